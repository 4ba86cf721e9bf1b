/*
 * The screen on which every game is played. It owns undo, redo, restart, hints, saving and the
 * computer's turns; a game's View turns the other keys into moves, and draws.
 */
#ifndef ENGINE_PLAY_PLAY_H
#define ENGINE_PLAY_PLAY_H

#include "engine/game.h"
#include "engine/play/match.h"

/* As much of the screen as a view may touch. For the rest it asks the functions below. */
typedef struct {
	Screen screen;
	App *app;
	const Game *game;
	void *view; /* the view's own, as its functions are given it */
	Hint hint;
	int hint_level; /* 0 with no hint for this position, 1 for the nudge, 2 for the step */
	Millis pause; /* the view's to set: how long to show the board before the computer moves */
	bool hurried; /* a key skipped the computer's turn */
} Play;

typedef enum {
	CHANGE_OPENED,   /* a new or resumed game, perhaps of new content: start afresh */
	CHANGE_MOVED,    /* by the player */
	CHANGE_COMPUTER, /* one of the computer's moves */
	CHANGE_JUMPED,   /* undo, redo or restart */
} Change;

struct View {
	const KeyTable *keys;      /* ahead of keys_play */
	const KeyTable *more_keys; /* optional: after keys_play; shared with other screens */
	const char *rules;         /* as Screen has it */

	/* `view` is this many bytes, zeroed, for the view's own use. */
	size_t size;
	/* Optional: frees what the view holds. */
	void (*release)(void *view);
	/* Optional. The state may be at a new address, so a view keeps no pointer into it. */
	void (*changed)(Play *play, void *view, Change change);
	/* Optional: `play->hint` has just been shown, so that a cursor may go to its move. */
	void (*hinted)(Play *play, void *view);
	/* Sees every key before the frame does. Returns whether it used it. */
	bool (*input)(Play *play, void *view, const Input *input);
	/* Draws the whole screen for play_seat, header included, and sets play->screen.hints. */
	void (*draw)(Play *play, void *view, Canvas canvas);

	/* The board alone, for `show` and previews: the size it would like, and drawn to fit. */
	Point (*measure)(const void *state, Point room);
	void (*picture)(const void *state, int seat, Canvas canvas);
	bool fills_room; /* where boards are painted, the picture takes all the room, unmeasured */
	/* Optional, for several seats: the role in which that one is drawn. */
	const char *(*seat_role)(int seat);
};

extern const KeyTable keys_play;

/* Resumes the entry's game in progress, or starts one. */
OpenFn play_open;

/* What a screen adds to a game that lies above it and would hide it, as a table adds its chat. */
typedef struct {
	Screen *screen; /* NULL if there is none */
	const KeyTable *keys;
	const char *hints; /* for those keys, ahead of the game's own */
	/* Called whenever the game wakes. False closes the game. */
	bool (*tick)(Screen *screen);
	/* Sees each key first, and says if it used it. */
	bool (*input)(Screen *screen, const Input *input);
	/* Returns the part of the canvas that is left for the game. It may set above->wake_at. */
	Canvas (*draw)(Screen *screen, Screen *above, Canvas canvas);
} Surround;

/* The screen that a game is played inside, such as a run or a table. It must not keep the match. */
typedef struct {
	Screen *screen;
	/* The journal has changed: a move, an undo or a hint. This comes before it is shown. */
	void (*changed)(Screen *screen, const Match *match);
	/* The player went back, whether or not the game is over. Not called on quitting. */
	void (*left)(Screen *screen, const Match *match);
	/* Optional: sees each move first. Returns the move to make, or NULL with *why set. */
	const char *(*submit)(Screen *screen, const char *move, const char **why);
	/* Optional: who sits in that seat, or "". */
	const char *(*name_of)(const Screen *screen, int seat);
	/* Optional: more keys, and a function that sees each key first and says if it used it. */
	const KeyTable *keys;
	bool (*input)(Screen *screen, const Input *input);
	/* Optional: draws a row above the game. */
	void (*draw_strip)(const Screen *screen, Canvas row);
	bool deadly;       /* a loss here would end the host's own game */
	Surround surround; /* optional: for play_inside to put round the game */
} PlayHost;

/*
 * Plays a journal that is held in memory, under its policy and from its moves so far. Nothing is
 * saved or recorded, unless by the host. Takes the journal over, even if the result is false.
 */
bool play_inside(App *app, const Game *game, Journal journal, PlayHost host, Diags *diags);

/* What this game's own host puts round any game that is opened from it. */
Surround play_surround(const Play *play);
const void *play_state(const Play *play);
int play_seat(const Play *play);
/* The name of the person in a seat at a table; otherwise "". */
const char *play_name_of(const Play *play, int seat);
Result play_result(const Play *play);
/* The title, the key, the set-up, the policy and the moves. */
const Journal *play_journal(const Play *play);
/* Whether somebody else is to move. */
bool play_is_waiting(const Play *play);
bool play_is_strict(const Play *play);
bool play_was_resumed(const Play *play);
/* The player's record on this content, or zeros. A win counts once its key is dealt with. */
Record play_record(const Play *play);

/* For the header: the content's title, and the names of the twists that are on. */
const char *play_title(const Play *play);

/* Makes a move, or says why not. All that one key makes are undone together. */
bool play_move(Play *play, const char *move);
/*
 * Makes and saves a move that no key of this screen made: the answer to a question, or a move of
 * any seat in a game played inside this one. False if it is refused, or another window has moved.
 */
bool play_relay(Play *play, const char *move);
/* play_move, for a move that the player typed, whose spelling --strict may refuse. */
bool play_typed_move(Play *play, const char *typed, const char *move);
/* Does ACT_UNDO, ACT_REDO, ACT_RESTART, ACT_HINT, ACT_BACK or ACT_QUIT, as its key would. */
void play_do(Play *play, int action);
/* Call when the view gives help of its own, so that it counts as a hint. */
void play_spend_hint(Play *play);
/* Lets the computer play on when the people here are out. False if it has no move to make. */
bool play_watch_on(Play *play);
/* app_tip, under this game's name. */
void play_tip(Play *play, const char *name, const char *text);

/* Starts the game afresh with other content, under the same key. */
void play_replace(Play *play, const Source *source);

/* Reads the content's file again and replays the moves; and opens $VISUAL there before that. */
void play_reload(Play *play);
void play_edit_file(Play *play, Place place);

/* Bookmarks, from 1 to PLAY_BOOKMARKS. Each says what it did, or why it couldn't. */
enum { PLAY_BOOKMARKS = 9 };
bool play_set_bookmark(Play *play, int slot);
bool play_go_to_bookmark(Play *play, int slot);
/* False if the slot is free. */
bool play_describe_bookmark(const Play *play, int slot, char text[SENTENCE_SIZE]);

#endif
