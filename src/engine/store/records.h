/*
 * The one place where a player's results are kept: a log that only grows, so that several panes can
 * share it. It also notes the content that they had help with, and the tips that they have seen.
 */
#ifndef ENGINE_STORE_RECORDS_H
#define ENGINE_STORE_RECORDS_H

#include "base/home.h"
#include "base/logfile.h"
#include "base/table.h"
#include "engine/rules.h"

#define RECORDS_FILE "records" /* in the state folder */

/* The "game" under which tips already shown are kept. */
#define RECORD_TIPS "tips"

/* A daily's key is this, the date, a hyphen and the game. */
#define DAILY_PREFIX "daily/"

enum { CONTENT_ID_SIZE = 17 };

/* One line of the log. It borrows its strings, and the last two may be NULL. */
typedef struct {
	const char *date; /* NULL for today */
	const char *game, *key;
	Result result; /* STATUS_PLAYING is a tip that was seen, or with `assisted` some help */
	const char *content; /* a hash of the level or puzzle, whatever its file is called */
	const char *details; /* JSON, of the game's own */
} RecordLine;

/* The help that the player has had with one piece of content. */
typedef struct {
	int times;
	bool since_a_win;
} Help;

/* Everything that has happened on one piece of content with one tag. */
typedef struct {
	char *game, *key, *tag;
	int wins, losses, draws;
	int assisted;  /* how many of the wins had hints or a helper */
	int best, par; /* of the unassisted wins, if there are any; else of the others */
	int points;    /* the most, of the results that are ranked by points */
	Help help;     /* only in the records that records_help reads */
	int next;      /* the index of the same key's next tag, or TABLE_MISSING */
	char *name;    /* what the index knows it by */
} Record;

typedef struct {
	const Home *home;
	Record *items;
	int count;
	Table index;
	LogFile file; /* never opened; it only tells when another process has added a line */
	bool newer;   /* a later release wrote the file, so it is left alone */
} Records;

enum { MOST_GRAVES = 3, LAST_WORDS_MAX = 60 };

/* Where another player died. A view may draw it, but the rules never hear of it. */
typedef struct {
	char player[PLAYER_NAME_MAX + 1];
	char words[4 * LAST_WORDS_MAX + 1]; /* theirs, and so only text; may be empty */
} Grave;

typedef struct {
	Grave items[MOST_GRAVES];
	int count;
} Graves;

/* Whether it has wins, and every one was assisted. */
static inline bool record_is_assisted(const Record *record)
{
	return record->wins && record->assisted == record->wins;
}

static inline int record_games(const Record *record)
{
	return record->wins + record->losses + record->draws;
}

/* The stars of its best win, or 0. */
int record_stars(const Record *record);

/* A line that can't be read is passed over. */
void records_load(Records *records, const Home *home);
/* Loads them again if another pane has added to them. */
void records_refresh(Records *records);
void records_free(Records *records);

/* False, with an error, if the line can't be stored. It still counts until parlor ends. */
bool records_add(Records *records, RecordLine line, Diags *diags);
/* The part of that which writes. Returns the bytes added; or 0, with an error. */
size_t record_file_add(const Home *home, const char *path, const RecordLine *line, Diags *diags);

/* Gives `take` each stored line, oldest first. False if a later release wrote the file. */
typedef void RecordLineFn(void *context, const RecordLine *line);
bool records_each(const Home *home, RecordLineFn *take, void *context);

Help records_help(const Records *records, const char *content);

/* These go through a key's records, one for each tag, up to a NULL. The key may be NULL. */
const Record *records_find(const Records *records, const char *game, const char *key);
const Record *records_next(const Records *records, const Record *record);

/* The sum over a key's tags, and over a whole game. Neither has any strings. */
Record records_total(const Records *records, const char *game, const char *key);
Record records_of_game(const Records *records, const char *game);

/* The sum of the wins at that day's dailies. */
Record records_of_day(const Records *records, int day);
/* How many days in a row, up to today or yesterday, some daily was won. */
int records_streak(const Records *records, int today);
/* The longest such run that there has been. */
int records_best_streak(const Records *records, int today);

#endif
