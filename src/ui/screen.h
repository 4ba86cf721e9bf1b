/*
 * A screen: one full-window thing that takes keys and draws. Each kind embeds a Screen as its
 * first member, and is pushed on a Ui, which then owns it.
 */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/clock.h"
#include "ui/canvas.h"
#include "ui/keymap.h"

typedef struct Ui Ui;
typedef struct Screen Screen;

typedef struct {
	Key key;
	int action;   /* what the screen's tables bind it to, or ACT_NONE */
	int count;    /* typed before it in an editor; otherwise 1 */
	int stray;    /* the first key of a stroke of two, if this key failed to complete it */
	bool skipped; /* it cut an animation short */
} Input;

typedef struct {
	/* The canvas is the window less the two bottom rows: the message and the hints. */
	void (*draw)(Screen *screen, Canvas canvas);
	/* Returns whether it used the key. An unused back or quit key leaves the screen. */
	bool (*input)(Screen *screen, const Input *input);
	/* Optional: `wake_at` has come, and is 0 again. */
	void (*tick)(Screen *screen);
	/* Optional: the screens above this one have closed, or an outside program has ended. */
	void (*resume)(Screen *screen);
	/* Optional: frees what the screen holds. The Ui frees the screen itself. */
	void (*release)(Screen *screen);
} ScreenOps;

enum { SCREEN_TABLES = MOST_KEY_TABLES - 2 };

/* A screen may change any of this at any time, drawing included. */
struct Screen {
	const ScreenOps *ops;
	const KeyTable *keys[SCREEN_TABLES]; /* ahead of keys_common and keys_always */
	/* "{up}{down} choose  {accept} play": two spaces between items, the least useful last. */
	const char *hints;
	/*
	 * For the help screen: a paragraph a line, "# " before a heading, a tab between a label and
	 * its text, and {name} for a key.
	 */
	const char *rules;
	bool typing; /* characters and pastes come as text, with no action */
	int untyped; /* a character that keeps its action even so, such as '?' */
	bool anchor; /* quitting a screen above stops here */
	bool busy;   /* it is doing what the last key asked for, so keys typed ahead should wait */
	const char *warning; /* why its work is not being saved, shown until it is NULL again */
	bool is_help;        /* it is the help screen, so the help key goes to it */
	Millis wake_at;      /* by ui->now; 0 for never */

	Ui *ui; /* set by ui_push */
	bool closed;
};

/* The step that the input asks for, or {0, 0}. The four actions are left, down, up and right. */
static inline Point input_step(const Input *input, int left)
{
	int which = input->action - left;
	return (Point){(which == 3) - (which == 0), (which == 1) - (which == 2)};
}

static inline Point input_direction(const Input *input)
{
	return input_step(input, ACT_LEFT);
}

/* The rows that a paging key goes down by, where a page has that many; 0 for any other input. */
static inline int input_paging(const Input *input, int page)
{
	int action = input->action;
	page = MAX(page, 1);
	return page * ((action == ACT_PAGE_DOWN) - (action == ACT_PAGE_UP)) +
	       (page + 1) / 2 * ((action == ACT_HALF_DOWN) - (action == ACT_HALF_UP));
}

/* The same, but the keys for the top and the bottom go all the way through `total` rows. */
static inline int input_jump(const Input *input, int page, int total)
{
	return input_paging(input, page) +
	       MAX(total, 1) * ((input->action == ACT_BOTTOM) - (input->action == ACT_TOP));
}

/* How far one notch of the wheel scrolls. */
enum { WHEEL_ROWS = 3 };

/* -1 for the wheel turned up, 1 for down, and 0 for any other input. */
static inline int input_wheel(const Input *input)
{
	return (input->key.code == K_WHEEL_DOWN) - (input->key.code == K_WHEEL_UP);
}

/* 1 for the key that zooms in, -1 for the one that zooms out, and 0 for any other input. */
static inline int input_zoom(const Input *input)
{
	return (input->action == ACT_ZOOM_IN) - (input->action == ACT_ZOOM_OUT);
}

#endif
