/* What a game has to offer: the content in its folders, ours and the player's. */
#ifndef ENGINE_CATALOG_H
#define ENGINE_CATALOG_H

#include "engine/game.h"

struct Catalog {
	App *app;
	const Game *game;
	bool brief;       /* titles and notes are not needed, so files need not be read for them */
	const char *only; /* the one file or folder that is being listed, or NULL */
	/* The name being looked for, or NULL. A game may leave out entries that have another. */
	const char *sought;
	bool by_name; /* the game sets this to have letters type a name at once in the browser */
	Entry *entries;
	int count;
};

Catalog catalog_open(App *app, const Game *game);
void catalog_close(Catalog *catalog);

/* A brief one that leaves the player's folders unread, for the menu's count at start-up. */
Catalog catalog_open_ours(App *app, const Game *game);

/* A brief one, in which to find that name. */
Catalog catalog_open_for(App *app, const Game *game, const char *name);
/* Only what one folder or file offers. The path must outlast the catalog. */
Catalog catalog_open_folder(App *app, const Game *game, const char *folder);

/* Adds entry_for(), titled by its id or file name, to be filled in. `path` NULL adds a blank. */
Entry *catalog_add(Catalog *catalog, const char *path, const char *id);

/*
 * A file's content, for its title and notes, to be unloaded. NULL if it is faulty, which the
 * browser's preview will explain.
 */
void *catalog_peek(const App *app, const Game *game, const char *path);

/* By file name, id or title. An exact match wins; unless `strict`, letter case may differ. */
const Entry *catalog_find(const Catalog *catalog, const char *name, bool strict);

/* A copy of whatever follows that key in the game's browser; an empty entry if nothing does. */
Entry catalog_next(App *app, const Game *game, const char *key);
/* Opens that. False if there is none. */
bool catalog_open_next(App *app, const Game *game, const char *key);

#endif
