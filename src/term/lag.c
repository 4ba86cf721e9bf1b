#include "term/lag.h"

#include <string.h>

#include "base/mem.h"

enum {
	SLOW_BYTES_A_SECOND = 960,
	LAG_BYTES = 256,          /* what may be on its way before frames are held back */
	LONGEST_GUESS_MS = 1000,  /* that a silent terminal is taken to lag */
	FIRST_ANSWER_MS = 700,    /* after which it is taken to be silent */
	LONGEST_SILENCE_MS = 4000 /* after which an answer is taken to be lost */
};

static Millis slow_time(int size)
{
	return (Millis)size * 1000 / SLOW_BYTES_A_SECOND;
}

bool link_send(Link *link, int size, Millis now)
{
	link->clear_at = MIN(MAX(link->clear_at, now) + slow_time(size), now + LONGEST_GUESS_MS);
	if (link->answers && link->waiting && now >= link->heard + LONGEST_SILENCE_MS)
		link->waiting = 0;
	if ((link->asked && !link->answers) || link->waiting == LINK_REQUESTS)
		return false;
	if (!link->waiting)
		link->heard = now;
	link->sizes[link->waiting++] = size;
	link->asked = true;
	return true;
}

void link_hear(Link *link, Millis now)
{
	link->answers = true;
	link->heard = now;
	if (link->waiting)
		memmove(link->sizes, link->sizes + 1, (size_t)--link->waiting * sizeof(int));
}

Millis link_free_at(const Link *link, FrameCause cause, Millis now)
{
	Millis at = 0;
	int lag = 0;
	for (int i = 0; i < link->waiting; i++)
		lag += link->sizes[i];
	/* The answer to a key may go right behind one large frame. */
	if (link->answers && lag > LAG_BYTES && link->waiting > (cause == FRAME_KEY))
		at = link->heard + LONGEST_SILENCE_MS;
	else if (!link->answers && cause != FRAME_KEY)
		at = link->clear_at - slow_time(LAG_BYTES);
	return at > now ? at : 0;
}

Millis link_answer_due(const Link *link, Millis now)
{
	Millis due = link->heard + (link->answers ? LONGEST_SILENCE_MS : FIRST_ANSWER_MS);
	return link->waiting && due > now ? due : 0;
}
