/* What the browser says of each cartridge, and which of its endings the player has found. */
#include "games/morpheus/morpheus.h"

#include "games/morpheus/format/format.h"

enum { MOST_NAMED = 12 };

int dream_endings_found(const Records *records, const char *key, const Dream *dream,
			const Card *reached, int most, char **names)
{
	int found = 0;
	for (int i = 0; i < dream->endings.count; i++) {
		const Card *ending = &dream->endings.cards[i];
		char tag[TAG_SIZE];
		dream_tag(ending, tag, sizeof tag);
		const Record *record = records_find(records, "morpheus", key);
		while (record && !(record->wins && str_equal(record->tag, tag)))
			record = records_next(records, record);
		bool is_found = record || (reached && ending == reached);
		if (is_found && ending != dream->death && found++ < most)
			mem_append(names, "%s%s.", *names ? " " : "", ending->name);
	}
	return found;
}

static void describe(const App *app, const Game *game, Entry *entry)
{
	Dream *dream = catalog_peek(app, game, entry->path);
	if (!dream)
		return;
	int found = dream_endings_found(&app->records, entry->key, dream, NULL, MOST_NAMED,
					&entry->about);
	int endings = dream_ending_count(dream);
	if (endings) {
		entry->progress = mem_format("%d/%d", found, endings);
		entry->note =
			mem_format("%d of %d ending%s found", found, endings, str_plural(endings));
	}
	dream_free(dream);
}

bool dream_catalog_list(Catalog *catalog, const char *path)
{
	catalog->by_name = true;
	/* The dreams of a run's pack are not listed, since they don't stand alone. */
	char *pack_file = path_join(path, PACK_FILE);
	bool is_pack = path_exists(pack_file);
	free(pack_file);
	if (is_pack || catalog->brief || path_is_folder(path))
		return is_pack;
	Entry *entry = catalog_add(catalog, path, NULL);
	entry->detail = describe;
	Source source;
	char *title = home_read(&catalog->app->home, &source, path, DIAGS_IGNORED)
			      ? dream_read_title(&source)
			      : NULL;
	if (title)
		mem_replace(&entry->title, title);
	source_free(&source);
	return true;
}
