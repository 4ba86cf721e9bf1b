#include "engine/catalog.h"

#include <string.h>
#include <strings.h>

enum { DEEPEST_FOLDER = 3 };

Entry *catalog_add(Catalog *catalog, const char *path, const char *id)
{
	Entry entry = {0};
	if (path) {
		entry = entry_for(&catalog->app->home, path, id);
		entry.title = id ? mem_string(id) : path_stem(path);
	}
	PUSH(catalog->entries, catalog->count, entry);
	return &catalog->entries[catalog->count - 1];
}

void *catalog_peek(const App *app, const Game *game, const char *path)
{
	Source source;
	void *content = game_read(game, &app->home, path, &source, DIAGS_IGNORED)
				? game->rules->load(&source, &(Params){0}, DIAGS_IGNORED)
				: NULL;
	source_free(&source);
	return content;
}

static void add_path(Catalog *catalog, const char *path, int depth)
{
	const Game *game = catalog->game;
	bool folder = path_is_folder(path);
	bool wanted = (folder || game_has_extension(game, path)) &&
		      home_may_read(&catalog->app->home, path, DIAGS_IGNORED);
	if (!wanted || (game->list && game->list(catalog, path)))
		return;
	if (!folder) {
		catalog_add(catalog, path, NULL);
	} else if (depth < DEEPEST_FOLDER) {
		Strings inside = path_list(path);
		for (int i = 0; i < inside.count; i++)
			add_path(catalog, inside.items[i], depth + 1);
		strings_free(&inside);
	}
}

Catalog catalog_open_folder(App *app, const Game *game, const char *folder)
{
	Catalog catalog = {.app = app, .game = game, .only = folder};
	add_path(&catalog, folder, 0);
	return catalog;
}

Catalog catalog_open_ours(App *app, const Game *game)
{
	Catalog catalog = {.app = app, .game = game, .brief = true};
	char *ours = path_join(app->home.installed, game->folder);
	add_path(&catalog, ours, 0);
	free(ours);
	return catalog;
}

static void add_folders(Catalog *catalog)
{
	char *ours = path_join(catalog->app->home.installed, catalog->game->folder);
	mem_replace(&ours, path_resolve(ours));
	add_path(catalog, ours, 0);
	Strings folders = home_folders(&catalog->app->home, catalog->game->folder);
	for (int i = 0; i < folders.count; i++)
		if (!str_equal(folders.items[i], ours))
			add_path(catalog, folders.items[i], 0);
	const Game *game = catalog->game;
	if (game->old_folder && !catalog->app->home.kiosk && path_is_folder(game->old_folder))
		game->list(catalog, game->old_folder);
	strings_free(&folders);
	free(ours);
	const Observer *host = &catalog->app->observer;
	if (host->list_works && !catalog->brief)
		host->list_works(host->context, catalog);
}

Catalog catalog_open(App *app, const Game *game)
{
	Catalog catalog = {.app = app, .game = game};
	if (game->list_extras)
		game->list_extras(&catalog);
	add_folders(&catalog);
	return catalog;
}

Catalog catalog_open_for(App *app, const Game *game, const char *name)
{
	Catalog catalog = {.app = app, .game = game, .brief = true, .sought = name};
	add_folders(&catalog);
	return catalog;
}

void catalog_close(Catalog *catalog)
{
	for (int i = 0; i < catalog->count; i++)
		entry_free(&catalog->entries[i]);
	free(catalog->entries);
	*catalog = (Catalog){0};
}

static bool is_named(const Entry *entry, const char *name,
		     int (*compare)(const char *, const char *))
{
	const char *id = params_get(&entry->params, "id");
	char *stem = entry->path && !id ? path_stem(entry->path) : NULL;
	const char *names[] = {id, stem, stem ? path_base(entry->path) : NULL, entry->title};
	bool named = false;
	for (int i = 0; i < COUNT(names); i++)
		named = named || (names[i] && compare(names[i], name) == 0);
	free(stem);
	return named;
}

const Entry *catalog_find(const Catalog *catalog, const char *name, bool strict)
{
	/* Each way of comparing has two passes, so that the player's own come before ours. */
	for (int pass = 0; pass < (strict ? 2 : 4); pass++)
		for (int i = 0; i < catalog->count; i++)
			if (catalog->entries[i].own == (pass % 2 == 0) &&
			    is_named(&catalog->entries[i], name, pass < 2 ? strcmp : strcasecmp))
				return &catalog->entries[i];
	return NULL;
}

Entry catalog_next(App *app, const Game *game, const char *key)
{
	Catalog catalog = catalog_open(app, game);
	Entry next = {0};
	char *plain = twists_key(NULL, 0, key);
	for (int i = 0; key && i + 1 < catalog.count && !next.title; i++)
		if (str_equal(catalog.entries[i].key, plain) && !catalog.entries[i + 1].open)
			next = entry_copy(&catalog.entries[i + 1]);
	free(plain);
	catalog_close(&catalog);
	return next;
}

bool catalog_open_next(App *app, const Game *game, const char *key)
{
	Entry next = catalog_next(app, game, key);
	bool opened = (next.path || next.source.bytes) && game_try(app, game, &next, game_open);
	entry_free(&next);
	return opened;
}
