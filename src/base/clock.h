/* Time: a steady clock for animation and limits, the calendar for dailies, and fresh seeds. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Millis;

enum { DATE_SIZE = sizeof "2000-01-01" };

/* Milliseconds from some moment in the past. Never 0, so 0 can mean "never". */
Millis clock_now(void);

/* The earlier of two times, either of which may be never. */
static inline Millis clock_sooner(Millis a, Millis b)
{
	return a && (!b || a < b) ? a : b;
}

/* Days since 1970 in UTC, so that players of one host share a day wherever they are. */
int clock_today(void);
const char *clock_date(int day, char date[DATE_SIZE]);
/* The day of the date that the text starts with, or 0. */
int clock_day_of(const char *text);

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, SPAN_SIZE = 24 };

/* "45s", "12m", "3h", "2d": rounded down to the largest unit of which there are two. */
const char *clock_span(int64_t seconds, char text[SPAN_SIZE]);

/* A seed that differs from run to run, short enough to read out. */
uint64_t clock_seed(void);

/* Dailies and rated races take their seeds from a range that --seed refuses. */
uint64_t seed_reserved(uint64_t bits);
bool seed_is_reserved(uint64_t seed);
/* A seed from that range which nobody can guess. */
uint64_t seed_secret(void);

#endif
