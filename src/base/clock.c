#include "base/clock.h"

#include <time.h>
#include <unistd.h>

#include "base/rng.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

Millis clock_now(void)
{
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000 + 1;
}

int clock_today(void)
{
	return (int)(time(NULL) / SECONDS_A_DAY);
}

const char *clock_date(int day, char date[DATE_SIZE])
{
	time_t seconds = (time_t)day * SECONDS_A_DAY;
	struct tm parts;
	if (!gmtime_r(&seconds, &parts) || !strftime(date, DATE_SIZE, "%Y-%m-%d", &parts))
		date[0] = '\0';
	return date;
}

uint64_t clock_seed(void)
{
	struct timespec now;
	clock_gettime(CLOCK_REALTIME, &now);
	Rng rng =
		rng_stream((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec, (uint64_t)getpid());
	return rng_next(&rng) % 1000000000;
}
