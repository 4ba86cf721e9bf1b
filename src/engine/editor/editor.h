/*
 * The frame that the editors share: two sets of keys, undo, the : commands, saving, drafts and test
 * play. A game's EditorKind supplies the document. The usual keys are in keys.c, and vim's in vim/,
 * which grammar.c joins to the rest.
 */
#ifndef ENGINE_EDITOR_EDITOR_H
#define ENGINE_EDITOR_EDITOR_H

#include "base/logfile.h"
#include "engine/editor/revisions.h"
#include "engine/game.h"
#include "ui/board/grid.h"

typedef struct Editor Editor;

typedef struct {
	const char *name;
	const char *arguments; /* for the help: "WIDTH HEIGHT"; "FILE" completes file names */
	const char *help;
	void (*run)(Editor *editor, const char *arguments);
	const char *words; /* what its first argument completes to, or NULL */
} EditorCommand;

struct EditorKind {
	const KeyTable *keys;          /* ahead of keys_editor */
	const KeyTable *more_keys;     /* optional: after keys_editor; shared with other screens */
	const EditorCommand *commands; /* up to one with no name */

	const char *rules; /* as Screen has it; the commands are added to it */
	bool makes_folder; /* saving makes the folder that the file is to be in */

	bool plays_saved; /* test play saves the file and plays that, as a campaign needs */

	/* A source with no bytes asks for a blank document. NULL, with errors, if faulty. */
	void *(*open)(const Source *source, const Params *params, Diags *diags);
	void (*close)(void *document);
	/* The bytes of a file of that name. */
	bool (*write)(void *document, const char *path, FILE *out, Diags *diags);
	/* Optional: the content that test play opens, where that is not the file itself. */
	bool (*write_trial)(void *document, const char *path, FILE *out, Diags *diags);

	/*
	 * Undo and drafts keep what `pack` writes: all that an edit can change, however faulty, and
	 * nothing else, such as the cursor. Drafts outlive releases and can be damaged, so `unpack`
	 * checks its bytes, and changes nothing if it returns false.
	 */
	void (*pack)(const void *document, FILE *out);
	bool (*unpack)(void *document, const Source *packed, Diags *diags);

	/* Sees every key before the frame does. After changing the document, call editor_commit. */
	bool (*input)(Editor *editor, const Input *input);
	/* Draws what is under the frame's header, and sets editor->screen.hints. */
	void (*draw)(Editor *editor, Canvas canvas);

	/* Optional: a mode of its own for the header to name, or NULL. */
	const char *(*mode)(const Editor *editor);
	/* Optional: what else the header should say, with two spaces after each item. */
	void (*status)(const void *document, FILE *out);
	/* For --plain: one tile, in sentences on one line. Optional for a grid. */
	void (*tell_tile)(const void *document, Point at, FILE *out);
	/* Optional, for --plain: whole lines that give the rest of what `draw` shows. */
	void (*tell_rest)(Editor *editor, FILE *out);
	/* Optional: with vim's keys, the hints that come first. */
	const char *(*vim_hints)(const void *document);
	/* Optional: the role in which editor_draw_marks should mark a tile, or NULL. */
	const char *(*mark)(const void *document, Point at, bool colour);
	/* Optional: editor->screen.wake_at has come. Any key sets that to 0. */
	void (*tick)(Editor *editor);
	/* Optional: the id of the part of the file being edited, for test play and :e to open. */
	const char *(*id)(const void *document);
	/* Optional: called once all of a key's changes are made, to look for faults. */
	void (*inspect)(void *document);
	/* Optional: the screens above the editor have closed. */
	void (*resume)(Editor *editor);

	/* Set one of these. A grid gets zoom and drawing tools, and a list has one row chosen. */
	Grid *(*grid)(void *document);
	int *(*chosen)(void *document);

	/*
	 * The document as tiles, for vim's grammar, and the reverse. `store` may tidy the tiles. It
	 * returns false if the document came out unlike them, and they are then loaded afresh.
	 */
	TileMap (*load)(void *document);
	bool (*store)(Editor *editor, TileMap *tiles);
};

/* What :w and its like ask for. */
typedef struct {
	char *path;
	bool force; /* overwrite without asking */
	bool copy;  /* go on editing the old file */
	bool then_quit;
} Saving;

struct Editor {
	Screen screen;
	App *app;
	const Game *game;
	const EditorKind *kind;
	void *document;
	char *path;
	const char *command; /* the whole name of the : command that is running */

	Vim vim;         /* holds the selection and the registers, whichever keys are in use */
	Point cursor;    /* the document's, as the grammar last saw it */
	int top;         /* the first row in sight, likewise */
	Pattern preview; /* the search that is being typed */
	int running;     /* the depth of nested calls to grammar_enter */
	bool unrecorded; /* the document differs from its last revision */
	bool joining;    /* the next change joins the last revision, as typing does */
	bool undone;     /* there has been an undo or a redo since the draft was written */
	int commits;     /* counts changes, so that a caller can tell whether there was one */

	/* For the usual keys. */
	int count; /* being typed; 0 if none is */
	bool counting;
	bool escaped; /* the last key was an Esc with nothing to cancel */
	int stray;    /* the last key, if it starts a command in vim but does nothing here */
	Input repeat; /* the last key that changed the document, and the size of its block */
	Point repeat_size;

	Revisions revisions;
	Source saved;    /* as packed when last read or written */
	int64_t written; /* the file's time then, or 0 */
	Params params;   /* for reading the file again, and for trying it out */
	LogFile draft;
	char *draft_failure; /* why none is being kept, or NULL */
	Saving pending;      /* while asking whether to overwrite */
	Strings history, searches;
	char *rules;
	char hints[SENTENCE_SIZE];
};

extern const KeyTable keys_editor, keys_editor_grid, keys_editor_tools;

/* Opens the game's usual editor; or one of another kind, such as the campaign editor. */
OpenFn editor_open;
bool editor_open_kind(App *app, const Game *game, const EditorKind *kind, const Entry *entry,
		      Diags *diags);

/* NULL if the screen is no editor. */
Editor *editor_of(Screen *screen);

/* Whether the document differs from the file, as that was last read or written. */
bool editor_is_modified(const Editor *editor);
/* Whether the file exists, and holds the document as it is. */
bool editor_is_saved(const Editor *editor);

/* The file that the game's browser knows by a bare name. Free the entry, which may be empty. */
Entry editor_find(const Editor *editor, const char *name);

/* The document's grid, or NULL. */
Grid *editor_grid(const Editor *editor);
/* Where an edit applies: the rectangle round a command's range, the selection or the cursor. */
Rect editor_block(const Editor *editor);

/* Ends any selection. With `home`, the cursor goes to its first corner, as after an edit. */
void editor_deselect(Editor *editor, bool home);
void editor_yank(Editor *editor, Rect block);

/* After drawing the grid: marks the selection, and what a search matches, in those roles. */
typedef void MarkFn(const Grid *grid, Canvas pane, Point tile, const char *role);
void editor_draw_marks(const Editor *editor, Canvas pane, MarkFn *mark, const char *selected,
		       const char *matched);

/* Loads the tiles again, as when the editor turns to another part of the document. */
void editor_reload(Editor *editor);

/* Call after changing the document. One key's changes are one step of undo. Ends any selection. */
void editor_commit(Editor *editor);
/* The same but far faster, for an edit that changed only that one tile, and no tie. */
void editor_commit_tile(Editor *editor, Point at, Tile tile);

/* Undoes that many steps and forgets them. Compare `revisions.done` to learn how many. */
void editor_take_back(Editor *editor, int steps);

/*
 * Reads a command's arguments as one or two whole numbers, with spaces, commas or an x between.
 * False, having said what the command takes, if they are anything else.
 */
bool editor_numbers(Editor *editor, const char *arguments, int low, int high, int count,
		    int *numbers);

/* Runs a line as if typed after the colon. */
void editor_run(Editor *editor, const char *line);

/* The keys that may follow the leader: each action's name or `help`, and then its keys. */
Params editor_led_keys(const Editor *editor, bool help);

/* Types vim's keys, written as in a mapping. */
void editor_feed(Editor *editor, const char *keys);

/* Opens the command line with `text` already in it. */
void editor_prompt(Editor *editor, const char *text);

/* What test play would open. False, having said why, if it can't. Either way, free the entry. */
bool editor_trial_entry(Editor *editor, Entry *entry);

#endif
