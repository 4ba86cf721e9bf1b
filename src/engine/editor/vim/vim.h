/*
 * Vim's grammar, for rows of tiles: keys go in, and the cursor and the TileMap change. It knows no
 * game and no screen. Whoever hosts it supplies undo and the keys and commands that it doesn't
 * know.
 *
 * keys.c gathers keys into an Order, and normal.c carries that out, with the help of motions.c,
 * operators.c, typing.c and marks.c. ex.c reads the : line, for substitute.c, options.c and
 * tools.c.
 */
#ifndef ENGINE_EDITOR_VIM_VIM_H
#define ENGINE_EDITOR_VIM_VIM_H

#include <time.h>

#include "base/key.h"
#include "engine/editor/vim/memory.h"

enum { VIM_LINE_SIZE = 1024, VIM_MESSAGE_SIZE = 160, MOST_JUMPS = 100, NAMED_MARKS = 26 };

/* After a to z. A mark that is not set has a negative row. */
enum {
	MARK_JUMP = NAMED_MARKS, /* where the last jump started */
	MARK_EARLIER_JUMP,       /* comes back if that jump goes nowhere */
	MARK_CHANGE,
	MARK_ANCHOR, /* the two ends of the last selection */
	MARK_END,
	MARKS
};

/* What undo brings back besides the tiles. */
typedef struct {
	Point cursor;
	Point marks[MARKS];
	int row, rows_added; /* where rows first came or went, and how many came in all */
} Places;

typedef enum { HOST_FAILED, HOST_DONE, HOST_CHANGED } HostOutcome;

/* Any of these may call vim_load. A failure stops the macro or mapping that is running. */
typedef struct {
	/* Whether the host wants this key, at the start of a command, in place of the grammar. */
	bool (*claims)(void *context, int code);
	/* A key that it claimed, that has no meaning in vim, or (`led`) that followed the leader.
	 */
	HostOutcome (*key)(void *context, int code, int count, bool led);
	bool (*command)(void *context, const char *line);
	/* Steps back (-1) or forward (1), gives that change's cursor, and swaps the marks. */
	bool (*undo)(void *context, int step, Places *places);
} VimHost;

/* One command, such as "a3dfY: a register, a count, a verb, a key and its argument. */
typedef struct {
	int name;
	int count; /* 0 if none was typed */
	int verb;  /* d, y or c, or 0 */
	int key, argument;
} VimOrder;

typedef enum { AWAIT_KEY, AWAIT_ARGUMENT, AWAIT_LINE, AWAIT_TILES } Awaiting;

typedef struct {
	int code;
	bool mappable;
} QueuedKey;

/* The last change, for the . key. */
typedef struct {
	VimOrder order;
	Region selection; /* that it was made on, if it has a shape */
	char *line;       /* of its search */
	Keys typed;
} Repeat;

typedef struct {
	Point start;
	int times, rows; /* to type it all: for a count, and down a block */
	bool opens;      /* each time on a new row */
	Keys keys;
	Tile under[MOST_COLUMNS]; /* the row as it was, for Backspace */
} Typing;

typedef struct {
	const VimHost *host;
	void *context;
	VimMemory *memory;
	TileMap map;
	Point cursor; /* while selecting or typing, it may be just past the end of its row */
	RegionShape visual;
	Point anchor;
	int top, rows; /* those in sight; the host sets them, and sees whether `top` has moved */

	/* For the host to act on and clear. */
	bool complains; /* in the message */
	bool dirty;     /* the map differs from the document */
	bool changed;   /* a step of undo has begun, */
	Places before;  /* from here */
	char message[VIM_MESSAGE_SIZE];
	char *listing; /* a title, and then lines that each have a label, a tab and a text */

	/* The command being typed. */
	Awaiting awaiting;
	VimOrder order;
	int digits;
	char line[VIM_LINE_SIZE];
	char shown[KEY_NAME_SIZE]; /* its keys so far */
	Typing typing;

	QueuedKey *queue; /* the next key is the last */
	int queued;
	int depth; /* of :normal within :normal */
	int steps; /* since the last typed key, and the processor time then */
	clock_t started;
	int recording; /* a register's name, or 0 */
	Keys recorded;

	int column; /* that j and k aim for */
	VimOrder find;
	Repeat repeat;
	Point marks[MARKS];
	Point jumps[MOST_JUMPS];
	int jump_count, jump_at;
	RegionShape last_visual;
	int last_column;
	Mask *mask;
	Region target;  /* of the : command that is running, if it has a shape */
	bool exhausted; /* the typed key has led to too much work */
	bool repeating;
	bool masked, last_masked; /* the selection is the mask's tiles; and the last one was */
	bool global;              /* :g is running, and has yet to visit the flagged rows */
	bool flagged[MOST_ROWS];
	bool lit; /* the last search's matches are shown */
} Vim;

void vim_open(Vim *vim, const VimHost *host, void *context, VimMemory *memory);
void vim_close(Vim *vim);

/* Takes over a map, in place of the one that it had. */
void vim_load(Vim *vim, TileMap map);
/* For another file. */
void vim_forget_places(Vim *vim);

/* A key that was typed. */
void vim_key(Vim *vim, int code);
/* Keys of the host's own, as keys_parse reads them, which are neither mapped nor recorded. */
void vim_feed(Vim *vim, const char *keys);
/* A line as typed after the colon. With no range, a tool works on the selection. */
bool vim_command(Vim *vim, const char *line);
/* Back (-1) or forward (1). */
bool vim_undo(Vim *vim, int step, int times);
/* The work that one key may set off is limited. vim_key starts the count; for the rest, this. */
void vim_start_clock(Vim *vim);

/* Moves `at` to the pattern's next match, if there is one. */
bool vim_locate(const Vim *vim, const Pattern *pattern, Point *at, bool backward);

/* Puts the cursor there, or as near as the map allows. */
void vim_place(Vim *vim, Point at);

/* What an edit should apply to: a command's range, else the selection, else the cursor's tile. */
Region vim_target(const Vim *vim);
void vim_deselect(Vim *vim);

/* Call before changing the map's tiles; and before changing only the document. */
void vim_touch(Vim *vim);
void vim_begin_change(Vim *vim);

/* The grammar's : commands, for help and completion. `name` is NULL past the last. */
typedef struct {
	const char *name, *arguments, *help;
} VimCommandHelp;

VimCommandHelp vim_command_help(int index);

#endif
