/*
 * Cuts the changes of style in a frame down to those that show. Curses restates both colours at
 * every change, resets them at the end of each frame, and gives ink to blanks; on a step, that is
 * a third of the bytes. Anything that is not a plain ANSI style passes through as it is.
 */
#ifndef TERM_PEN_H
#define TERM_PEN_H

#include <stdbool.h>
#include <stdio.h>

enum { PEN_COLOR_SIZE = 24 };

/* Colours are kept as the terminal's own parameters: "31", "48;5;17", or "" for its default.
 * Zeros fill the rest, so that two styles can be compared whole. */
typedef struct {
	char fg[PEN_COLOR_SIZE], bg[PEN_COLOR_SIZE];
	unsigned attrs; /* a bit for each parameter from 1 to 9 */
} PenStyle;

/* Starts as {0}, for a terminal in its plain style. */
typedef struct {
	PenStyle wanted; /* what curses believes that it has set */
	PenStyle actual;
} Pen;

/* Writes a frame's bytes, which a NUL follows, to the same effect. */
void pen_write(Pen *pen, const char *bytes, size_t size, FILE *out);

/* Makes the terminal's style what curses believes, before curses writes to it directly. */
void pen_settle(Pen *pen, FILE *out);

#endif
