/* What the player has finished, kept as a log that only grows, so that two panes can share it. */
#ifndef ENGINE_STORE_RECORDS_H
#define ENGINE_STORE_RECORDS_H

#include "base/home.h"
#include "base/table.h"
#include "engine/rules.h"

/* The "game" under which tips already shown are kept. */
#define RECORD_TIPS "tips"
/* A daily board's key is this, the date, a hyphen and the game. */
#define DAILY_PREFIX "daily/"

/* Everything that has happened on one piece of content with one tag. */
typedef struct {
	char *game, *key, *tag;
	int wins, losses, draws;
	int assisted;  /* how many of the wins had hints or a helper */
	int best, par; /* of the unassisted wins, if there are any; else of the others */
	int next;      /* the index of the same key's next tag, or TABLE_MISSING */
	char *name;    /* what the index knows it by */
} Record;

typedef struct {
	const Home *home;
	Record *items;
	int count;
	Table index;
	bool newer; /* a later release wrote the file, so it is left alone */
} Records;

/* Whether it has wins, and every one was assisted. */
static inline bool record_is_assisted(const Record *record)
{
	return record->wins && record->assisted == record->wins;
}

/* Those of its best win, or 0. */
int record_stars(const Record *record);

/* A line that can't be read is passed over. */
void records_load(Records *records, const Home *home);
void records_read(Records *records, const Source *source);
void records_free(Records *records);

/* Counts for this run even where it can't be stored, which is then an error. */
bool records_add(Records *records, const char *game, const char *key, Outcome outcome,
		 Diags *diags);

/* A key's first tag, then each further one; NULL after the last. A trial's NULL key has none. */
const Record *records_find(const Records *records, const char *game, const char *key);
const Record *records_next(const Records *records, const Record *record);

/* The sum over a key's tags, and over a whole game. Neither has any strings. */
Record records_total(const Records *records, const char *game, const char *key);
Record records_of_game(const Records *records, const char *game);

/* The sum of the wins on that day's boards. */
Record records_of_day(const Records *records, int day);

/* How many days in a row, up to today or yesterday, some daily board was won. */
int records_streak(const Records *records, int today);
/* The longest such run that there has been. */
int records_best_streak(const Records *records, int today);

#endif
