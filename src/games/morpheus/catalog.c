/* What the browser says of each cartridge, and which of its endings the player has found. */
#include "games/morpheus/morpheus.h"

#include "base/str.h"
#include "engine/encounter.h"
#include "games/morpheus/format/meta.h"

enum { MOST_NAMED = 12 };

bool dream_catalog_has_found(const App *app, const Game *game, const char *key, const Card *ending)
{
	char tag[TAG_SIZE];
	dream_tag(ending, tag, sizeof tag);
	const Record *record = records_find(&app->records, game->name, key);
	while (record && !(record->wins && str_equal(record->tag, tag)))
		record = records_next(&app->records, record);
	return record != NULL;
}

static void describe(const App *app, const Game *game, Entry *entry)
{
	Dream *dream = catalog_peek(app, game, entry->path);
	if (!dream)
		return;
	int found = 0;
	for (int i = 0; i < dream->endings.count; i++) {
		const Card *ending = &dream->endings.cards[i];
		if (dream_catalog_has_found(app, game, entry->key, ending) && found++ < MOST_NAMED)
			mem_replace(&entry->about,
				    entry->about ? mem_format("%s %s.", entry->about, ending->name)
						 : mem_format("%s.", ending->name));
	}
	int endings = dream_ending_count(dream);
	if (endings) {
		entry->progress = mem_format("%d/%d", found, endings);
		entry->note =
			mem_format("%d of %d ending%s found", found, endings, str_plural(endings));
	}
	dream_free(dream);
}

/* A pack's encounters are no stories to read by themselves. */
static bool is_a_pack(const char *path)
{
	char *sign = path_join(path, PACK_FILE);
	bool found = path_exists(sign);
	free(sign);
	return found;
}

bool dream_catalog_list(Catalog *catalog, const char *path)
{
	catalog->by_name = true;
	if (is_a_pack(path))
		return true;
	if (catalog->brief || path_is_folder(path))
		return false;
	Entry *entry = catalog_add(catalog, path, NULL);
	entry->detail = describe;
	Diags ignored = {0};
	Source source;
	char *title = home_read(&catalog->app->home, &source, path, &ignored)
			      ? dream_read_title(&source)
			      : NULL;
	if (title)
		mem_replace(&entry->title, title);
	source_free(&source);
	diags_free(&ignored);
	return true;
}
