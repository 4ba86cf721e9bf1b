/*
 * How far the terminal lags behind what was sent to it, so that frames are dropped and never
 * queue. Buffers in ssh and the kernel hide that, so each frame ends with a status request, and
 * the answer shows that the frame has been drawn. A terminal that never answers is taken to be
 * on a slow link, which costs it only some frames of animation.
 */
#ifndef TERM_LAG_H
#define TERM_LAG_H

#include <stdbool.h>

#include "base/clock.h"

/* Why a frame is wanted, from the least urgent. */
typedef enum { FRAME_NONE, FRAME_TICK, FRAME_REPEAT, FRAME_KEY } FrameCause;

enum { LAG_REQUESTS = 32 };

/* Starts as {0}. */
typedef struct {
	bool answers;
	bool slow;  /* a frame took long to arrive, and no large one has come quickly since */
	bool asked; /* at least once */
	int sizes[LAG_REQUESTS]; /* the bytes ahead of each unanswered request, oldest first */
	int waiting;
	Millis heard;    /* when the oldest of them became the oldest */
	Millis clear_at; /* when a slow link would have caught up */
} Lag;

/* Notes that `size` bytes went out. Returns whether a status request should follow them. */
bool lag_send(Lag *lag, int size, Millis now);
void lag_hear(Lag *lag, Millis now);
/* True as soon as an answer is late, so that the next frame need not be a large one too. */
bool lag_is_slow(const Lag *lag, Millis now);

/* 0 if a frame may go now; otherwise when it may, unless an answer comes sooner. */
Millis lag_free_at(const Lag *lag, FrameCause cause, Millis now);

/* Until when an answer is worth waiting for, to keep it out of the shell. 0 if none is. */
Millis lag_answer_due(const Lag *lag, Millis now);

#endif
