#include "games/morpheus/shelf.h"

#include "base/str.h"
#include "games/morpheus/morpheus.h"

enum { MOST_NAMED = 12 };

bool shelf_has_found(const App *app, const char *key, const Card *ending)
{
	char tag[TAG_SIZE];
	dream_tag(ending, tag, sizeof tag);
	const Record *record = records_find(&app->records, morpheus_game.name, key);
	while (record && !(record->wins && str_equal(record->tag, tag)))
		record = records_next(&app->records, record);
	return record != NULL;
}

static void describe(const App *app, const Dream *dream, Entry *entry)
{
	int found = 0;
	for (int i = 0; i < dream->endings.count; i++) {
		const Card *ending = &dream->endings.cards[i];
		if (shelf_has_found(app, entry->key, ending) && found++ < MOST_NAMED)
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
	if (dream->title)
		mem_replace(&entry->title, mem_string(dream->title));
}

bool shelf_list(Catalog *catalog, const char *path)
{
	if (catalog->brief || path_is_folder(path))
		return false;
	Entry *entry = catalog_add(catalog, path, NULL);
	Dream *dream = catalog_peek(catalog, path);
	if (dream) {
		describe(catalog->app, dream, entry);
		dream_free(dream);
	}
	return true;
}
