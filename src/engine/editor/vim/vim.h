/*
 * Vim's grammar, for rows of tiles: keys go in, and the cursor and the TileMap change. It knows no
 * game and no screen. Whoever hosts it supplies undo and the keys and commands that it doesn't
 * know.
 *
 * keys.c gathers keys into a VimOrder, and normal.c carries that out, with the help of motions.c,
 * search.c, operators.c, typing.c and marks.c. ex.c runs the : line, with substitute.c and tools.c.
 */
#ifndef ENGINE_EDITOR_VIM_VIM_H
#define ENGINE_EDITOR_VIM_VIM_H

#include "base/clock.h"
#include "base/key.h"
#include "engine/editor/vim/memory.h"

enum { VIM_LINE_SIZE = 1024, VIM_MESSAGE_SIZE = 160, MOST_JUMPS = 100, NAMED_MARKS = 26 };

/* After a to z. A mark that is not set has a negative row. */
enum {
	MARK_JUMP = NAMED_MARKS, /* where the last jump started */
	MARK_EARLIER_JUMP,       /* MARK_JUMP goes back to this if the jump doesn't move */
	MARK_CHANGE,
	MARK_TYPED,  /* where typing last stopped */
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

/* The jump list or the change list, oldest first. `at` is `count` until it is walked. */
typedef struct {
	Point items[MOST_JUMPS];
	int count, at;
} PlaceList;

typedef enum { HOST_UNKNOWN, HOST_FAILED, HOST_DONE, HOST_CHANGED } HostOutcome;

/* Any of these may call vim_load. A failure stops the macro or mapping that is running. */
typedef struct {
	/* Whether the host wants this key, at the start of a command, in place of the grammar. */
	bool (*claims)(void *context, int code);
	/* Gets each key that it claims, that vim lacks, or (`led`) that follows the leader. */
	HostOutcome (*key)(void *context, int code, int count, bool led);
	bool (*command)(void *context, const char *line);
	/* Undoes (-1) or redoes (1), and swaps *places as revisions_step does. */
	bool (*undo)(void *context, int step, Places *places);
	/* The tiles of another file, for :read. False, having said why, if there are none. */
	bool (*read)(void *context, const char *name, TileMap *tiles);
} VimHost;

/* One command, such as "a3dfY: a register, a count, a verb, a key and its argument. */
typedef struct {
	int name;
	int count; /* 0 if none was typed */
	int verb;  /* d, y or c; u, U or ~ for gu, gU or g~; or 0 */
	int key;
	int argument;      /* the key that followed; or g if that came first, as in gp */
	RegionShape shape; /* that the motion is forced to have, as in dVl */
} VimOrder;

typedef enum { AWAIT_KEY, AWAIT_ARGUMENT, AWAIT_LINE, AWAIT_TILES, AWAIT_ANSWER } Awaiting;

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
	int times;  /* to repeat the typing, for a count */
	int rows;   /* to repeat it on, for a block */
	bool opens; /* each time is on a new row, as after o */
	Keys keys;
	Tile under[MOST_COLUMNS]; /* the row as it was, for Backspace */
	bool moved;               /* nothing has been typed since an arrow or Ctrl-O */
	int lost;                 /* the symbols typed beyond the end of a row */

	/* Ctrl-O pauses typing. It resumes at `depth`, once at most `queued` keys wait. */
	bool paused;
	int depth, queued;
	int full_row; /* the row, if the cursor was past its end; else negative */
} Typing;

/* What :s makes of one match. */
typedef struct {
	Point at;
	int end;       /* the column after the match */
	char *symbols; /* owned */
	bool first;    /* of its :s, since :g may run many */
} Replacement;

/* The replacements that :s with the flag c asks about. */
typedef struct {
	Replacement *items;
	int count, at;
	int accepted;
} Offers;

typedef struct Vim {
	/* For :normal. Runs the keys now, and cancels any command that they leave unfinished. */
	void (*play)(struct Vim *vim, const Keys *keys, bool mappable);
	const VimHost *host;
	void *context;
	VimMemory *memory;
	TileMap map;
	Point cursor; /* while selecting or typing, it may be just past the end of its row */
	RegionShape visual;
	Point anchor;
	int top, rows; /* the rows in sight; the host sets these, and scrolls if `top` changes */

	/* For the host to act on and clear. */
	bool complains; /* the message is an error */
	bool dirty;     /* the map differs from the document */
	bool changed;   /* a step of undo has begun */
	Places before;  /* the cursor and marks when it began */
	char message[VIM_MESSAGE_SIZE];
	char *listing; /* a title, and then lines that each have a label, a tab and a text */
	size_t listing_size;

	/* The command being typed. */
	Awaiting awaiting;
	VimOrder order;
	int digits;
	char line[VIM_LINE_SIZE];
	char shown[KEY_NAME_SIZE]; /* its keys so far */
	char given[KEY_NAME_SIZE]; /* the keys of the command that is running */
	Typing typing;
	Offers offers;
	bool zoomed; /* the last command was < or >, which in vim would take a text object */
	char refusal[VIM_MESSAGE_SIZE]; /* why keys are being ignored until Esc, or "" */

	QueuedKey *queue; /* the next key is the last */
	int queued;
	int depth;      /* of :normal within :normal */
	int steps;      /* of work since the last typed key */
	Millis started; /* the time of that key */
	int recording;  /* a register's name, or 0 */
	Keys recorded;

	int column; /* that j and k aim for */
	VimOrder find;
	Repeat repeat;
	Point marks[MARKS];
	PlaceList jumps, changes;
	bool change_listed; /* this step of undo is in `changes` */
	RegionShape last_visual;
	int last_column;
	Mask *mask;
	Region target;  /* of the : command that is running, if it has a shape */
	bool exhausted; /* the typed key has led to too much work */
	bool repeating;
	bool masked;      /* the selection is only the tiles in `mask` */
	bool last_masked; /* the same for the selection before */
	bool global;      /* :g is running, and has yet to visit the flagged rows */
	bool flagged[MOST_ROWS];
	bool highlighting; /* the last search's matches are shown */
} Vim;

void vim_open(Vim *vim, const VimHost *host, void *context, VimMemory *memory);
void vim_close(Vim *vim);

/* Takes over a map, in place of the one that it had. */
void vim_load(Vim *vim, TileMap map);
/* Forgets the marks, jumps and selection, which belong to another file. */
void vim_forget_places(Vim *vim);

/* A key that was typed. */
void vim_key(Vim *vim, int code);
/* Keys of the host's own, as keys_parse reads them, which are neither mapped nor recorded. */
void vim_feed(Vim *vim, const char *keys);
/* A line as typed after the colon. With no range, a tool works on the selection. */
bool vim_command(Vim *vim, const char *line);
/* Undoes (-1) or redoes (1). */
bool vim_undo(Vim *vim, int step, int times);
/* Starts the limit on the work that one key may set off. vim_key calls it itself. */
void vim_start_clock(Vim *vim);

typedef enum { SEARCH_NOT_FOUND, SEARCH_FOUND, SEARCH_TOO_SLOW } Search;

/* Where a search starts; and afterwards, the match that it found. */
typedef struct {
	Point at; /* a match's first tile; or with `by_end`, its last */
	bool backward, by_end;
	int other_end; /* a column */
} Seek;

Search vim_locate(const Vim *vim, const Pattern *pattern, Seek *seek);

/* Fills `text` with the row's symbols, and returns a match that is ready for pattern_next. */
PatternMatch vim_start_match(const Vim *vim, int row, char text[MOST_COLUMNS + 1]);

/*
 * Complains, and then ignores keys until Esc, since they were meant for a command that we lack.
 * Returns false.
 */
bool vim_refuse(Vim *vim, const char *why);

/* Puts the cursor there, or as near as the map allows. */
void vim_place(Vim *vim, Point at);

/* While tiles are being typed, goes on typing there, as after an arrow. */
void vim_move_typing(Vim *vim, Point at);

/* What an edit should apply to: a command's range, else the selection, else the cursor's tile. */
Region vim_target(const Vim *vim);
void vim_deselect(Vim *vim);

/* Call before changing the map's tiles. */
void vim_touch(Vim *vim);
/* If it is the host that changes the document, it calls these two instead. */
void vim_begin_change(Vim *vim);
void vim_note_change(Vim *vim, Point at);

/* Whether the next key's changes belong to the same step of undo as the last key's. */
bool vim_change_goes_on(const Vim *vim);

typedef struct ExCall ExCall; /* vim/parts.h */
typedef bool ExFn(Vim *vim, ExCall *call);

/* The grammar's : commands, up to one with no name. One with no help is an alias. */
typedef struct {
	const char *name;
	size_t shortest; /* the fewest letters that it may be cut to */
	ExFn *run;
	const char *arguments, *help;
} ExCommand;

extern const ExCommand ex_commands[];

#endif
