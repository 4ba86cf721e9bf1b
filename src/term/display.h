/* The curses half of the terminal: it takes the screen, shows cells on it, and gives it back. */
#ifndef TERM_DISPLAY_H
#define TERM_DISPLAY_H

#include "base/cell.h"
#include "base/diag.h"
#include "base/geometry.h"

typedef struct Display Display;

/*
 * NULL, with an error, if the terminal can't show a screen. With `direct` it is taken to be an
 * xterm with direct colour, if terminfo knows of one.
 */
Display *display_open(bool direct, Diags *diags);
void display_close(Display *display);

/* The terminfo entry for its keys, which is TERM unless that is unknown here. */
const char *display_name(const Display *display);
ColorDepth display_depth(void);

/* Asks the terminal its size, and has the next frame drawn whole. */
Point display_reset(Display *display);

/* `cells` is of that size. Returns about how many bytes it sent, or 0 if nothing had changed. */
int display_show(Display *display, const Cell *cells, Caret caret);

/* Gives the screen back to the shell, until the next display_reset. */
void display_leave(void);

/* A new string that does the same, for a crash to write. */
char *display_parting(void);

#endif
