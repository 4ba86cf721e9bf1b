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
	/* Draws the picture that stands for the game on the menu. */
	void (*preview)(Canvas canvas);

	/* All that follows is optional. Each list ends at a NULL, or an entry with no name. */
	OpenFn *edit; /* most often editor_open, which needs `editor` */
	const EditorKind *editor;
	const Encounter *encounter; /* what it offers to the run */
	/* The keys of its own screens, so that they can be rebound. */
	const KeyTable *const *other_keys;
	const SetupField *fields; /* its set-up, as options and as a form */
	const Option *options;    /* its options that are on no form */
	const Command *commands;  /* those that it adds to the command line */
	const char *tags; /* the heading over its Result.tags on the records screen: "Endings" */

	/* Files. */

	/* Whether a file is this game's, by its content. `text` is NULL if the file is binary. */
	bool (*recognize)(const Source *source, const char *text);
	/* Appends to a file the files that it includes, so that a save holds them all. */
	bool (*gather)(const Home *home, Source *source, Diags *diags);
	/*
	 * Hashes what affects play in loaded content, and leaves out titles and layout. Copies then
	 * have the same hash, so a hint taken in a copy also counts against the original.
	 */
	uint64_t (*fingerprint)(const void *content);
	/*
	 * Whether every person has an even chance with this content and set-up. Only then is a
	 * table rated. It may take a few tenths of a second.
	 */
	bool (*is_even)(const void *content);
	/*
	 * For a game that can publish a whole folder, which it calls a `folder_noun`. Returns, as a
	 * new string, the folder that a resolved path or a key stands for; or NULL if it is only a
	 * file. If `title` is not NULL, *title may be set to a new string.
	 */
	char *(*find_folder)(const Home *home, const char *path, char **title);
	const char *folder_noun; /* "campaign" */

	/* The browser and the menu. */

	/*
	 * Adds the entries for one file or folder to the catalog, and returns true. If it returns
	 * false, a file becomes one entry and a folder is searched.
	 */
	bool (*list)(Catalog *catalog, const char *path);
	/* Adds the entries at the top of the browser that are not files, such as a new puzzle. */
	void (*list_extras)(Catalog *catalog);
	/* The original game's folder of content, which is listed if it is in the current folder. */
	const char *old_folder;
	/* Writes the player's progress for the menu. Without this, it is wins out of entries. */
	void (*summarize)(const App *app, const Game *game, char text[SENTENCE_SIZE]);
	/*
	 * A game that has this has no browser, and starts as soon as it is chosen. It fills in the
	 * entry to play with those options, which the caller frees.
	 */
	bool (*begin)(const App *app, const Game *game, const Params *options, Entry *entry,
		      Diags *diags);

	/* The end of a game. */

	/*
	 * Called when a saved game ends, to write any files about it. Returns JSON to be stored
	 * with its result in the records, or NULL.
	 */
	json_t *(*finish)(const App *app, const Match *match, Diags *diags);
	/* Pushes the screen that follows a win, such as the next level. */
	void (*advance)(App *app, const Game *game, const Journal *won);
	/* The same for --plain: returns the entry that `next` plays, or an empty one. */
	Entry (*sequel)(App *app, const Journal *won);

	/* --plain. */

	/* More words that the player may type. Their context is the Session. */
	const PlainCommand *plain_commands;
	/*
	 * Prints what `open` would show before play, such as a scene. Then it replaces the entry
	 * with the one to play, or with an empty one if nothing follows. False, with errors, if
	 * not.
	 */
	bool (*plain_open)(const App *app, const Game *game, Entry *entry, FILE *out, Diags *diags);
	/* Follows Rules.narrate with what the rules can't know, such as what is still locked. */
	void (*plain_notes)(const App *app, const Match *match, FILE *out);
	/* Returns, as a new string, why this player may not make moves that are legal; or NULL. */
	char *(*plain_refusal)(const App *app, const Match *match, const char *moves);

	/* The commands of these names. Each fails with an error. */

	/* Reports every fault in a file or folder. Without this, Rules.load reports them. */
	void (*check)(const char *path, const Params *params, Diags *diags);
	bool (*solve)(const Source *source, const Params *params, Work *work, FILE *out,
		      Diags *diags);
	/* This also makes the daily, with no params. It may run on a thread, until `work` stops. */
	bool (*generate)(uint64_t seed, const Params *params, Work *work, FILE *out, Diags *diags);
};

/* For plain_commands: the app, the match in play, and starting another in its place. */
const App *session_app(const Session *session);
const Match *session_match(const Session *session);
bool session_replace(Session *session, const Source *source, Diags *diags);
/* The match, to be changed. It is saved and told again after the command. */
Match *session_change(Session *session);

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

/* Starts a game that has no browser, with those options; or puts the faults on the screen. */
bool game_begin(App *app, const Game *game, const Params *options);

/* Runs the game's generator, and gives what it made as a source to be freed. */
bool game_generate(const Game *game, uint64_t seed, const Params *params, Work *work,
		   Source *source, Diags *diags);

/*
 * Chooses the idea for a run's encounter number `serial`, among `count` ideas (64 at most) that are
 * listed simplest first. It draws from the simplest few that are unused, until all have been used.
 */
int game_deal_idea(uint64_t run_seed, int serial, int count);

/* Its field of that kind, or NULL. With SETUP_PLAYERS, people share a game in place of racing. */
const SetupField *game_field(const Game *game, SetupKind kind);
/* Counts through the game's options, those of its fields first. NULL past the last. */
const Option *game_option_at(const Game *game, int index);

/* False, with an error, if the game has twists and the set-up names one that it lacks. */
bool game_check_twists(const Game *game, const Params *params, Diags *diags);
/* As a new string, the key of the same content played with the twists that were chosen last. */
char *game_chosen_key(const App *app, const Game *game, const char *key);

/* The game's own of that name, or NULL. */
const Option *game_option(const Game *game, const char *name);
const Command *game_command(const Game *game, const char *name);

bool game_has_extension(const Game *game, const char *path);
bool game_opens_folders(const Game *game);
/* A new string: `name` in `folder`, with the game's first extension unless it has one. */
char *game_file_name(const Game *game, const char *folder, const char *name);

#endif
