/* What a game has to offer: the content in its folders, ours and the player's. */
#ifndef ENGINE_CATALOG_H
#define ENGINE_CATALOG_H

#include "engine/app.h"
#include "engine/store/journal.h"

typedef struct Game Game;
typedef struct Entry Entry;

/* Pushes the screens for an entry. False, with errors, if it can't. */
typedef bool OpenFn(App *app, const Game *game, const Entry *entry, Diags *diags);

/* One thing to play or edit. Owns everything in it, and any of it may be left out. */
struct Entry {
	char *path;
	Source source; /* the content, if it isn't simply the file: one puzzle, a generated map */
	Params params; /* the set-up */
	char *key;     /* what saves and records know it by; with none, neither is kept */
	char *title;
	char *note;     /* a few words beside the title: its island, its size */
	char *about;    /* a paragraph under its picture */
	char *progress; /* shown in place of the stars: "2/4 endings" */
	int par;
	bool own;   /* the player's, not ours */
	bool fresh; /* start anew even if a game is in progress */
	/* Optional: fills in what is slow to find and needed only on the screen. Called once. */
	void (*detail)(const App *app, Entry *entry);
	OpenFn *open; /* in place of the game's; such an entry isn't counted as something to win */
};

/* An entry for a file, with its key. `id` names one part of the file, or is NULL. */
Entry entry_for(const Home *home, const char *path, const char *id);

/* The entry that resumes a game, whatever has become of its file. */
Entry entry_of_journal(const Journal *journal);

Entry entry_copy(const Entry *entry);
void entry_free(Entry *entry);

/* A copy of the entry's content, read from its file if need be. */
bool entry_read(const Home *home, const Entry *entry, Source *source, Diags *diags);

typedef struct {
	App *app;
	const Game *game;
	bool brief; /* the first frame is waiting, and needs no titles or notes */
	Entry *entries;
	int count;
} Catalog;

Catalog catalog_open(App *app, const Game *game, bool brief);
void catalog_close(Catalog *catalog);

/* A brief one that leaves the player's folders unread, for the menu's count at start-up. */
Catalog catalog_open_ours(App *app, const Game *game);

/* Adds entry_for(), titled by its id or file name, to be filled in. `path` NULL adds a blank. */
Entry *catalog_add(Catalog *catalog, const char *path, const char *id);

/*
 * A file's content, for its title and notes, to be unloaded. NULL if it is faulty, which the
 * browser's preview will explain.
 */
void *catalog_peek(const App *app, const Game *game, const char *path);

/* By file name, id or title. An exact match wins; unless `strict`, letter case may differ. */
const Entry *catalog_find(const Catalog *catalog, const char *name, bool strict);

/* Opens whatever follows that key in the game's browser. False if nothing does. */
bool catalog_open_next(App *app, const Game *game, const char *key);

#endif
