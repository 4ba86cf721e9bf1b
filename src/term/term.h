/* The terminal: frames out, keys in, and the shell left as it was on every way out. */
#ifndef TERM_TERM_H
#define TERM_TERM_H

#include <poll.h>

#include "base/cell.h"
#include "base/diag.h"
#include "base/key.h"
#include "term/lag.h"

typedef struct Term Term;

typedef enum {
	TERM_IDLE, /* the time ran out, or the link has caught up */
	TERM_KEY,
	TERM_READY, /* one of the other descriptors has something to read */
	TERM_RESET, /* it has another size, or was used by another program: draw again */
	TERM_LIGHT, /* its background turns out to be light, or dark */
	TERM_DARK,
	TERM_SUSPEND, /* a signal asks for that */
	TERM_ENDED,   /* it has hung up, or a signal asks the program to end */
} TermEvent;

/* NULL, with an error of one sentence, if there is no terminal to play on. */
Term *term_open(Diags *diags);
void term_close(Term *term);

/* Whether the environment says that the terminal has direct colour, though TERM doesn't. */
bool term_claims_direct(void);
ColorDepth term_depth(void);
/* Whether frames have been taking long to arrive. */
bool term_is_slow(const Term *term);
Point term_size(const Term *term);
void term_use_mouse(Term *term, bool wanted);

/*
 * Sleeps until something happens, or until that time unless it is 0. The first of the `inputs` is
 * filled in here, and the rest are the caller's, which it sees by their `revents`.
 */
TermEvent term_wait(Term *term, Millis until, struct pollfd *inputs, int count, Key *key);

/* 0 if a frame may be shown now; otherwise when to try again. */
Millis term_free_at(const Term *term, FrameCause cause);

/* `cells` is of term_size().  */
void term_show(Term *term, const Cell *cells, Caret caret);

/* Has the next frame drawn whole. */
void term_repaint(Term *term);

void term_ring(void);

void term_suspend(Term *term);

/* Lends the terminal to a program, and returns its exit status. */
int term_run(Term *term, char *const arguments[]);

#endif
