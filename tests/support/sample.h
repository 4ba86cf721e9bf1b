/* A way into each game and editor, and keys that do something there, for tests of them all. */
#ifndef SUPPORT_SAMPLE_H
#define SUPPORT_SAMPLE_H

#include "support/pty.h"

typedef struct {
	const char *name;
	const char *arguments;
	const char *opening;  /* the bytes that lead to the board, if it doesn't open at once */
	const char *change;   /* those of a move or an edit */
	const char *shown;    /* what is on the screen after that, and not before */
	const char *steps[2]; /* a step or a cursor move, and one that goes back */
	bool editor;
} Sample;

/* The first is a game. */
extern const Sample samples[];
extern const int sample_count;

/* Starts it with those further options, and waits for its first screen. */
Pty *sample_start(const Sample *sample, const char *options);

/* Makes the change, and waits until it is shown. */
void sample_change(const Sample *sample, Pty *pty);

#endif
