#include "term/lag.h"

#include <string.h>

#include "base/mem.h"

enum {
	SLOW_BYTES_A_SECOND = 960,
	LAG_BYTES = 256,          /* what may be on its way before frames are held back */
	LONGEST_GUESS_MS = 1000,  /* that a silent terminal is taken to lag */
	FIRST_ANSWER_MS = 700,    /* after which it is taken to be silent */
	LONGEST_SILENCE_MS = 4000 /* beyond a frame's own time, before its answer counts as lost */
};

/*
 * A link is slow once a frame takes over SLOW_FRAME_MS, at under the slow rate. It is fast again
 * once a frame of over TELLING_BYTES beats the fast rate.
 */
enum { SLOW_FRAME_MS = 600, SLOW_BYTES_A_MS = 16, FAST_BYTES_A_MS = 64, TELLING_BYTES = 1000 };

static Millis slow_time(int size)
{
	return (Millis)size * 1000 / SLOW_BYTES_A_SECOND;
}

static Millis lost_at(const Lag *lag)
{
	return lag->heard + LONGEST_SILENCE_MS + MIN(slow_time(*lag->sizes), LONGEST_SILENCE_MS);
}

static bool is_late(const Lag *lag, Millis now)
{
	return lag->waiting && *lag->sizes > LAG_BYTES &&
	       now - lag->heard > MAX(SLOW_FRAME_MS, *lag->sizes / SLOW_BYTES_A_MS);
}

bool lag_is_slow(const Lag *lag, Millis now)
{
	return lag->slow || (lag->answers && is_late(lag, now));
}

bool lag_send(Lag *lag, int size, Millis now)
{
	lag->clear_at = MIN(MAX(lag->clear_at, now) + slow_time(size), now + LONGEST_GUESS_MS);
	lag->slow = lag_is_slow(lag, now);
	if (lag->answers && lag->waiting && now >= lost_at(lag))
		lag->waiting = 0;
	if ((lag->asked && !lag->answers) || lag->waiting == LAG_REQUESTS)
		return false;
	if (!lag->waiting)
		lag->heard = now;
	lag->sizes[lag->waiting++] = size;
	lag->asked = true;
	return true;
}

void lag_hear(Lag *lag, Millis now)
{
	Millis taken = now - lag->heard;
	int size = lag->waiting ? *lag->sizes : 0;
	if (is_late(lag, now))
		lag->slow = true;
	/* With others behind it, an answer may only have come in a bunch. */
	else if (size > TELLING_BYTES && lag->waiting == 1 && taken &&
		 taken < size / FAST_BYTES_A_MS)
		lag->slow = false;
	lag->answers = true;
	lag->heard = now;
	if (lag->waiting)
		memmove(lag->sizes, lag->sizes + 1, (size_t)--lag->waiting * sizeof(int));
}

Millis lag_free_at(const Lag *lag, FrameCause cause, Millis now)
{
	Millis at = 0;
	int behind = 0;
	for (int i = 0; i < lag->waiting; i++)
		behind += lag->sizes[i];
	/* The answer to a key may go right behind one large frame. */
	if (lag->answers && behind > LAG_BYTES && lag->waiting > (cause == FRAME_KEY))
		at = lost_at(lag);
	else if (!lag->answers && cause != FRAME_KEY)
		at = lag->clear_at - slow_time(LAG_BYTES);
	return at > now ? at : 0;
}

Millis lag_answer_due(const Lag *lag, Millis now)
{
	Millis due = lag->heard + (lag->answers ? LONGEST_SILENCE_MS : FIRST_ANSWER_MS);
	return lag->waiting && due > now ? due : 0;
}
