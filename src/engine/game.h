/* A game is this table. shell/games.c lists them; nothing else names one but its own commands. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/app.h"
#include "engine/catalog.h"
#include "engine/editor/editor.h"
#include "engine/play/play.h"
#include "engine/rules.h"

struct Game {
	const char *name;       /* "cubes": its command, and its word in saves and records */
	const char *title;      /* "Cubes" */
	const char *tagline;    /* a sentence for the menu */
	const char *noun;       /* "puzzle" */
	const char *folder;     /* "puzzles" */
	const char *extensions; /* ".csv .map"; a new file gets the first */
	const Rules *rules;
	const View *view;

	/* All that follows is optional. */

	const EditorKind *editor;
	const KeyTable *const *other_keys; /* of its own screens, up to a NULL, for rebinding */
	const char *options;               /* its own, among those that set up a game */
	const char *tags;                  /* what the records call its outcomes' tags: "Endings" */
	bool opens_folders;
	bool chosen_by_name; /* in its browser, letters type a name at once */

	/* Whether a file with no telling extension is this game's. A binary one has no `text`. */
	bool (*recognize)(const Source *source, const char *text);

	/*
	 * Adds what a file or folder offers to the browser, and returns true; or returns false for
	 * the usual: a file is one entry, and a folder is looked into.
	 */
	bool (*list)(Catalog *catalog, const char *path);
	/* Adds entries that are no file, above the rest: an atlas, a new generated map. */
	void (*list_extras)(Catalog *catalog);
	/* The menu's few words of progress, where "won / all" won't do. */
	void (*summarize)(const App *app, char text[SENTENCE_SIZE]);
	/* The menu's picture, where the first entry's won't do. */
	void (*preview)(Canvas canvas);

	/* These push screens. Without them they are play_open, editor_open, and nothing. */
	OpenFn *open;
	OpenFn *edit;
	void (*advance)(App *app, const Journal *won);

	/*
	 * The commands. Each returns false, with an error, for exit status 1. Without `check` the
	 * file is loaded, and without `show` its picture is printed.
	 */
	void (*check)(const char *path, const Params *params, Diags *diags);
	bool (*show)(const Source *source, const Params *params, FILE *out, Diags *diags);
	bool (*solve)(const Source *source, const Params *params, Work *work, FILE *out,
		      Diags *diags);
	/* With no params it makes the day's board, on a thread; `work` is only for cancelling. */
	bool (*generate)(uint64_t seed, const Params *params, Work *work, FILE *out, Diags *diags);
};

/* Opens an entry as its game wants: to play it, or to edit it. */
bool game_open(App *app, const Game *game, const Entry *entry, Diags *diags);
bool game_edit(App *app, const Game *game, const Entry *entry, Diags *diags);

/* Calls `open`, and puts its faults on the screen. */
bool game_try(App *app, const Game *game, const Entry *entry, OpenFn *open);

/* Prints the board alone, as large as its view likes in that much room. */
void game_print_picture(const Game *game, const void *state, const Theme *theme, Point room,
			FILE *out);

bool game_has_extension(const Game *game, const char *path);

/* A new string: `name` in `folder`, with the game's first extension unless it has one. */
char *game_file_name(const Game *game, const char *folder, const char *name);

#endif
