/*
 * The screen on which every game is played. It owns undo, redo, restart, hints, saving and the
 * computer's turns; a game's View turns the other keys into moves, and draws.
 */
#ifndef ENGINE_PLAY_PLAY_H
#define ENGINE_PLAY_PLAY_H

#include "engine/play/session.h"

typedef struct Play Play;

typedef enum {
	CHANGE_OPENED,   /* a new or resumed game, perhaps of new content: start afresh */
	CHANGE_MOVED,    /* by the player */
	CHANGE_COMPUTER, /* one of the computer's moves */
	CHANGE_JUMPED,   /* undo, redo or restart */
} Change;

typedef struct {
	const KeyTable *keys;      /* ahead of keys_play */
	const KeyTable *more_keys; /* optional: after keys_play; shared with other screens */
	const char *rules;         /* as Screen has it */

	/* `view` is this many bytes, zeroed, for the view's own use. */
	size_t size;
	/* Optional: frees what the view holds. */
	void (*release)(void *view);
	/*
	 * Optional. `move` is NULL unless one was made. The state may be at a new address, so a
	 * view keeps no pointer into it.
	 */
	void (*changed)(Play *play, void *view, Change change, const char *move);
	/* Optional: `play->hint` has just been shown, so that a cursor may go to its move. */
	void (*hinted)(Play *play, void *view);

	/* Sees every key before the frame does. Returns whether it used it. */
	bool (*input)(Play *play, void *view, const Input *input);
	/* Draws the whole screen, header included, and sets play->screen.hints. */
	void (*draw)(Play *play, void *view, Canvas canvas);
	/* Optional: how long to show the board before the computer's next move. */
	Millis (*pause)(Play *play, void *view);
	/* Optional: a screen above has closed, or an outside program has ended. */
	void (*resume)(Play *play, void *view);

	/* The board alone, for `show` and previews: the size it would like, and drawn to fit. */
	Point (*measure)(const void *state, Point room);
	void (*picture)(const void *state, Canvas canvas);
} View;

struct Play {
	Screen screen;
	App *app;
	Session session;
	void *view;
	Hint hint;
	int hint_level; /* 0 with no hint for this position, 1 for the nudge, 2 for the step */
	bool moved;     /* the key in hand has made a move, so further ones join its step */
	bool played;    /* a person has moved, so there is one to wait for the computer */
	bool hurried;   /* a key skipped the computer's turn */
	bool left;
	char *warning;
};

extern const KeyTable keys_play;

OpenFn play_open;

static inline const void *play_state(const Play *play)
{
	return play->session.match.state;
}

static inline const char *play_title(const Play *play)
{
	return play->session.match.journal.title;
}

/* Makes a move, or says why not. All that one key makes are undone together. */
bool play_move(Play *play, const char *move);

/* ACT_UNDO, ACT_REDO, ACT_RESTART or ACT_HINT, for a view that has other ways to ask for them. */
void play_do(Play *play, int action);

/* Call after session_reload or session_recall has replaced the match. */
void play_reopened(Play *play);

/* app_tip, under this game's name. */
void play_tip(Play *play, const char *name, const char *text);

/* The player's record on this content, or zeros. A win counts once its key is dealt with. */
Record play_record(const Play *play);

#endif
