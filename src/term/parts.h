/*
 * What term.c is built from. display.c has curses take the screen, show cells on it and give it
 * back. signals.c turns signals into flags, and restores the terminal after a crash.
 */
#ifndef TERM_PARTS_H
#define TERM_PARTS_H

#include <poll.h>
#include <termios.h>

#include "base/cell.h"
#include "base/diag.h"

typedef struct {
	void *screen; /* curses' own */
	const char
		*name; /* the terminfo entry for its keys, which is TERM unless that is unknown */
	Point size;
	Caret caret;
	int pairs; /* of colours, that curses has given out */
	Cell *shown;
} Display;

/*
 * False, with an error and nothing to close, if the terminal can't show a screen. With `direct` it
 * is taken to be an xterm with direct colour, if terminfo knows of one.
 */
bool display_open(Display *display, bool direct, Diags *diags);
void display_close(Display *display);
ColorDepth display_depth(void);

/* Asks the terminal its size, and has the next frame drawn whole. */
void display_reset(Display *display);

/* `cells` is of that size. Returns about how many bytes it sent, or 0 if nothing had changed. */
int display_show(Display *display, const Cell *cells, Caret caret);

/* Gives the screen back to the shell, until the next display_reset. */
void display_leave(void);

/* As a new string, the control sequences that do the same, for a crash to write. */
char *display_parting(void);

void signals_catch(void);

/* Whether that signal has come since it was last taken. */
bool signals_take(int number);

/* poll(2), but returns -1 at once if a signal has come since the last call. */
int signals_poll(struct pollfd *inputs, int count, int timeout);

/* What a crash writes to the terminal, and the settings it puts back. NULL for nothing. */
void signals_on_crash(const char *sequence, const struct termios *settings);

/* Stops the process group as Ctrl-Z does, and returns when it is continued. */
void signals_stop(void);

#endif
