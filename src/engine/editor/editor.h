/*
 * The frame that the editors share: vim's motions, counts, visual block, yank and put, repeat,
 * undo, the : commands, saving, drafts and test play. A game's EditorKind supplies the document.
 */
#ifndef ENGINE_EDITOR_EDITOR_H
#define ENGINE_EDITOR_EDITOR_H

#include <time.h>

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

	/* A source with no bytes asks for a blank document. NULL, with errors, if faulty. */
	void *(*open)(const Source *source, const Params *params, Diags *diags);
	void (*close)(void *document);
	/* The bytes of a file of that name. */
	bool (*write)(void *document, const char *path, FILE *out, Diags *diags);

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

	/* Optional: the document's grid, which gives it motions, zoom and the visual block. */
	Grid *(*grid)(void *document);
	/* Optional, with a grid. A clip is one allocation, which the frame frees. */
	void *(*yank)(const void *document, Rect block);
	void (*put)(void *document, Point at, const void *clip);
};

struct Editor {
	Screen screen;
	App *app;
	const Game *game;
	const EditorKind *kind;
	void *document;
	char *path;

	bool visual;
	Point anchor; /* the visual block's other corner */
	int count;    /* being typed; 0 if none is */
	bool counting;
	bool escaped; /* the last key was an Esc with nothing to cancel */
	void *clip;
	Input repeat; /* the last key that changed the document, and the size of its block */
	Point repeat_size;
	int commits;

	Revisions revisions;
	Source saved;            /* as packed when last read or written */
	struct timespec written; /* the file's time then */
	Params params;           /* for reading the file again, and for trying it out */
	LogFile draft;
	char *draft_failure; /* why none is being kept, or NULL */
	char *pending_path;  /* while asking whether to overwrite it */
	bool quit_after_save;
	Strings history;
	char *rules;
};

extern const KeyTable keys_editor, keys_editor_grid;

OpenFn editor_open;

/* The document's grid, or NULL. */
Grid *editor_grid(const Editor *editor);
/* The visual block, or the cursor's tile: where an edit should apply. */
Rect editor_block(const Editor *editor);

/* Makes whatever changed since the last call one step of undo, and ends the visual block. */
void editor_commit(Editor *editor);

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

/* Opens the command line with `text` already in it. */
void editor_prompt(Editor *editor, const char *text);

/* What test play would open; free it with entry_free. False, having said why, if there is none. */
bool editor_trial_entry(Editor *editor, Entry *entry);

#endif
