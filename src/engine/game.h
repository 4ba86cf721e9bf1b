/* A game is this table. shell/games.c lists them, and nothing else includes one. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/command.h"
#include "engine/entry.h"
#include "engine/rules.h"

typedef struct Encounter Encounter;       /* engine/encounter.h */
typedef struct Session Session;           /* engine/play/session.h */
typedef struct View View;                 /* engine/play/play.h */
typedef struct EditorKind EditorKind;     /* engine/editor/editor.h */
typedef struct PlainCommand PlainCommand; /* engine/play/plain_command.h */

struct Game {
	const char *name;       /* "cubes": its command, and its word in saves and records */
	const char *title;      /* "Cubes" */
	const char *tagline;    /* a sentence for the menu */
	const char *noun;       /* "puzzle" */
	const char *folder;     /* "puzzles" */
	const char *extensions; /* ".csv .map"; a new file gets the first, and "/" is a folder */
	const Rules *rules;
	const View *view;
	OpenFn *open; /* play_open, unless the game has screens of its own to show first */

	/* All that follows is optional. Each list ends at a NULL, or an entry with no name. */
	OpenFn *edit; /* most often editor_open, which needs `editor` */
	const EditorKind *editor;
	const Encounter *encounter;        /* what it offers to the run */
	const KeyTable *const *other_keys; /* of its own screens, for rebinding */
	const SetupField *fields;          /* its set-up */
	const Option *options;             /* any others */
	/* its own words under --plain; they are given the Session */
	const PlainCommand *plain_commands;
	/* Under --plain, what depends on the player's records: said after each position is told. */
	void (*plain_notes)(const App *app, const Match *match, FILE *out);
	/* And why the player may not make those moves, as a new string; or NULL. */
	char *(*plain_refusal)(const App *app, const Match *match, const char *moves);
	const Command *commands;
	const char *old_folder; /* where the original game kept its content, listed if it is here */
	const char *tags;       /* what the records call its outcomes' tags: "Endings" */

	/*
	 * For a game with no browser: the entry that those options ask for, which the caller frees.
	 */
	bool (*begin)(const App *app, const Game *game, const Params *options, Entry *entry,
		      Diags *diags);

	/* Whether a file with no telling extension is this game's. A binary one has no `text`. */
	bool (*recognize)(const Source *source, const char *text);
	/*
	 * A hash of all in loaded content that matters to play, and not of its words or layout.
	 * With it, help had in a copy counts in the original too.
	 */
	uint64_t (*fingerprint)(const void *content);
	/*
	 * Whether loaded content, with its set-up, gives all the people in it an even chance, so
	 * that their game may be rated. It may take a few tenths of a second.
	 */
	bool (*is_even)(const void *content);
	/* Adds to a file just read the files that it includes, so that a save holds them all. */
	bool (*gather)(const Home *home, Source *source, Diags *diags);
	/*
	 * Adds what a file or folder offers to the browser, and returns true; or returns false for
	 * the usual: a file is one entry, and a folder is looked into.
	 */
	bool (*list)(Catalog *catalog, const char *path);
	/* Adds entries that are no file, above the rest: an atlas, a new generated map. */
	void (*list_extras)(Catalog *catalog);
	/* The menu's few words of progress, where "won / all" won't do. */
	void (*summarize)(const App *app, const Game *game, char text[SENTENCE_SIZE]);
	/* The menu's picture, where the first entry's won't do. */
	void (*preview)(Canvas canvas);
	/* Pushes the screen that follows a win. */
	void (*advance)(App *app, const Game *game, const Journal *won);
	/* What follows a win, for `next` under --plain. With no path and no `make`, nothing does.
	 */
	Entry (*sequel)(App *app, const Journal *won);
	/*
	 * What `open` is to the screen, for --plain: prints all that comes before play, and makes
	 * the entry the one to play, or an empty one if there is none. False, with errors, if it
	 * can't.
	 */
	bool (*plain_open)(const App *app, const Game *game, Entry *entry, FILE *out, Diags *diags);
	/* Keeps files of a game that has just ended. Returns JSON for its line of the records. */
	json_t *(*finish)(const App *app, const Match *match, Diags *diags);

	/* For the shared commands. Each fails with an error. Without `check` the file is loaded. */
	void (*check)(const char *path, const Params *params, Diags *diags);
	bool (*solve)(const Source *source, const Params *params, Work *work, FILE *out,
		      Diags *diags);
	/* With no params it makes the daily, on a thread; `work` is only for cancelling. */
	bool (*generate)(uint64_t seed, const Params *params, Work *work, FILE *out, Diags *diags);
};

/* For plain_commands: the app, the match in play, and starting another in its place. */
const App *session_app(const Session *session);
const Match *session_match(const Session *session);
bool session_replace(Session *session, const Source *source, Diags *diags);

/* Reads one of the game's files, with any that it includes. */
bool game_read(const Game *game, const Home *home, const char *path, Source *source, Diags *diags);
/* The same for an entry, which may hold its content already. */
bool game_read_entry(const Game *game, const Home *home, const Entry *entry, Source *source,
		     Diags *diags);

/* Every game and then the run, up to a NULL. shell/games.c defines it. */
extern const Game *const games[];
/* By its name or its noun. NULL if there is none. */
const Game *game_find(const char *name);

/* Opens an entry as its game wants: to play it, or to edit it. */
bool game_open(App *app, const Game *game, const Entry *entry, Diags *diags);
bool game_edit(App *app, const Game *game, const Entry *entry, Diags *diags);
/* False where its files can be written only in the player's own editor, which a kiosk lacks. */
bool game_is_editable(const App *app, const Game *game);
/* Calls `open`, and puts its faults on the screen. */
bool game_try(App *app, const Game *game, const Entry *entry, OpenFn *open);

/* The entry for a file or a folder, even of a game that has no browser. */
bool game_entry_for(const App *app, const Game *game, const char *path, Entry *entry, Diags *diags);

/* Opens what a game with no browser begins with those options, or puts the faults on the screen. */
bool game_begin(App *app, const Game *game, const Params *options);

/* Runs the game's generator, and gives what it made as a source to be freed. */
bool game_generate(const Game *game, uint64_t seed, const Params *params, Work *work,
		   Source *source, Diags *diags);

/*
 * Which of `count` ideas, 64 at most and listed from the simplest, a run's encounter of that number
 * has. None comes again until all have come, and each is drawn from the simplest few that are left.
 */
int game_deal_idea(uint64_t run_seed, int serial, int count);

/* Its field of that kind, or NULL. With SETUP_PLAYERS, people share a game in place of racing. */
const SetupField *game_field(const Game *game, SetupKind kind);
/* The option of each field and then each other option, up to a NULL. */
const Option *game_option_at(const Game *game, int index);

/* False, with an error, if the game has twists and the set-up names one that it lacks. */
bool game_check_twists(const Game *game, const Params *params, Diags *diags);
/*
 * The app's options name the twists that were chosen last, on the command line or on a screen. As a
 * new string, what that key is with those.
 */
char *game_chosen_key(const App *app, const Game *game, const char *key);

/* The game's own of that name, or NULL. */
const Option *game_option(const Game *game, const char *name);
const Command *game_command(const Game *game, const char *name);

bool game_has_extension(const Game *game, const char *path);
bool game_opens_folders(const Game *game);
/* A new string: `name` in `folder`, with the game's first extension unless it has one. */
char *game_file_name(const Game *game, const char *folder, const char *name);

#endif
