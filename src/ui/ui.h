/*
 * A stack of screens, and what they share: the theme, the keys, the message line, questions,
 * animation and background work. It knows of no terminal, so tests drive it as the shell does.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include "base/work.h"
#include "ui/question.h"

enum { UI_MIN_WIDTH = 40, UI_MIN_HEIGHT = 15, UI_FOOTER_ROWS = 2 };
enum { UI_MOST_BUTTONS = 24, UI_MOST_WATCHES = 16 };

/* Gets `data` back, to use and to free, whether or not a key cancelled the work. */
typedef void TaskDoneFn(Screen *screen, void *data, bool cancelled);

typedef struct {
	Job *job; /* NULL when there is none */
	Screen *screen;
	const char *label;
	TaskDoneFn *done;
	void *data;
	Millis started;
} Task;

/* A place on the screen where a click stands for a key. */
typedef struct {
	Rect area;
	int code;
} Button;

/* A descriptor that a screen waits on. `ready` must read from it, or the loop would spin. */
typedef struct {
	Screen *screen;
	int fd;
	void (*ready)(Screen *screen, int fd);
} Watch;

struct Ui {
	Theme theme;
	Params rebound;   /* the player's keys, as Keymap takes them */
	bool vim;         /* the player wants vim's keys: by --vim, the setting or :set vim */
	int pace;         /* how long animations last, in percent; 0 for none */
	bool kiosk;       /* as Keymap takes it */
	Millis work_time; /* a kiosk's limits on background work, or 0 */
	size_t work_bytes;
	bool bell;        /* set it to ring the terminal's bell with the next frame */
	bool typed_ahead; /* keys are waiting for the top screen to stop being busy */
	Millis now;       /* set by whoever drives it, before each key, tick and draw */

	Screen **screens;
	int count;
	bool too_small; /* the window was, when last drawn, so most keys are ignored */
	int prefix;     /* the first key of a stroke of two */
	int pasted;     /* the characters so far of a paste, and when the last came */
	Millis pasted_at;
	Button buttons[UI_MOST_BUTTONS]; /* as last drawn */
	int button_count;
	char *message;
	const char *message_role;
	Question question;
	Task task;
	Watch watches[UI_MOST_WATCHES];
	int watch_count;
	unsigned keys_seen;
	Millis animated_until;
};

void ui_close_all(Ui *ui);
/* Closes every screen first. */
void ui_free(Ui *ui);

/* `screen` is the first member of something from NEW(). */
void ui_push(Ui *ui, Screen *screen);
Screen *ui_top(const Ui *ui); /* NULL when the last has closed */

/* The screen is freed once the key or tick in hand is dealt with. */
void ui_close(Screen *screen);
/* Frees the closed screens, and resumes the one that they covered. */
void ui_sweep(Ui *ui);

/* Closes it and those below, down to an anchor. */
void ui_quit(Screen *screen);

/* Tells the top screen that an outside program has ended. */
void ui_resume(Ui *ui);

/* One line under the screen, until the next key. `ui_complain` is for what went wrong. */
void ui_say(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);
void ui_complain(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for our own words, where {name} stands for a key of that screen. */
void ui_advise(const Screen *screen, const char *text);

/* Asks for a line, starting from `text`. */
Question *question_ask(Screen *screen, const char *label, const char *text, AnswerFn *answer);

/* Asks for one of the lower-case letters in `choices`, which is answered as a string. */
Question *question_choose(Screen *screen, const char *label, const char *choices, AnswerFn *answer);

Keymap ui_keymap(const Screen *screen);

/* As a new string, what keymap_expand makes of the text on that screen. */
char *ui_expand(const Screen *screen, const char *text);

/* While drawing: a click on this canvas presses the key of that name, if it is one key's name. */
void ui_button(Ui *ui, Canvas canvas, const char *name);

/* Runs `run` on a thread, with `label` on the message line. Any key cancels it, and still acts. */
void ui_work(Screen *screen, const char *label, WorkFn *run, TaskDoneFn *done, void *data);

/* Waits for the work in hand, if any, and calls its `done`. */
void ui_finish_work(Ui *ui);
/* The same, but tells it to stop first. */
void ui_cancel_work(Ui *ui);

/* Wakes the screen, on top or not, whenever there is something to read, until it is unwatched. */
void ui_watch(Ui *ui, Watch watch);
void ui_unwatch(Ui *ui, int fd);
/* For whoever drives it: that descriptor is ready. */
void ui_ready(Ui *ui, int fd);

/* Starts as {0}, which is an animation that has ended. */
typedef struct {
	Millis start, length;
	unsigned keys_seen;
} Animation;

/* Has frames drawn for `length`, scaled by the player's pace. The next key skips to the end. */
void ui_animate(Ui *ui, Animation *animation, Millis length);

/* From 0 to 1, and exactly 1 once it has ended. */
double ui_progress(const Ui *ui, const Animation *animation);

/* `length` at the player's pace, for a screen that times its own steps with `wake_at`. */
Millis ui_paced(const Ui *ui, Millis length);

/* Hands a key to the top screen. Returns an action of keys_always for the caller, or ACT_NONE. */
int ui_key(Ui *ui, Key key);

/* Whether characters are text just now, and not commands. */
bool ui_is_typing(const Ui *ui);
/* Whether what the last key asked for is still going on. */
bool ui_is_busy(const Ui *ui);
/* When ui_tick is next due, or 0 if nothing happens until a key. */
Millis ui_next_tick(const Ui *ui);
void ui_tick(Ui *ui);

#endif
