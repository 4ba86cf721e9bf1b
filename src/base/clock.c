#include "base/clock.h"

#include <stdio.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "base/rng.h"

Millis clock_now(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000 + 1;
}

int clock_today(void)
{
	return (int)(time(NULL) / DAY);
}

const char *clock_date(int day, char date[DATE_SIZE])
{
	time_t seconds = (time_t)day * DAY;
	struct tm parts;
	if (!gmtime_r(&seconds, &parts) || !strftime(date, DATE_SIZE, "%Y-%m-%d", &parts))
		date[0] = '\0';
	return date;
}

int clock_day_of(const char *text)
{
	struct tm date = {0};
	return strptime(text, "%Y-%m-%d", &date) ? (int)(timegm(&date) / DAY) : 0;
}

uint64_t clock_seed(void)
{
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	Rng rng =
		rng_stream((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec, (uint64_t)getpid());
	return rng_next(&rng) % 1000000000;
}

const char *clock_span(int64_t seconds, char text[SPAN_SIZE])
{
	static const int units[] = {DAY, HOUR, MINUTE, 1};
	int unit = 0;
	while (units[unit] > 1 && seconds < 2 * units[unit])
		unit++;
	snprintf(text, SPAN_SIZE, "%lld%c", (long long)(seconds > 0 ? seconds : 0) / units[unit],
		 "dhms"[unit]);
	return text;
}

/* Below 2^53, so that JSON holds them exactly. */
static const uint64_t first_reserved = 7300000000000000;
static const uint64_t reserved_count = 100000000000000;

uint64_t seed_reserved(uint64_t bits)
{
	return first_reserved + bits % reserved_count;
}

bool seed_is_reserved(uint64_t seed)
{
	return seed - first_reserved < reserved_count;
}

uint64_t seed_secret(void)
{
	uint64_t bits;
	return seed_reserved(getentropy(&bits, sizeof bits) == 0 ? bits : clock_seed());
}
