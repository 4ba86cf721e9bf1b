/*
 * Every game's daily. Each has a folder in the host folder, which holds the day's content as it was
 * first made, and a few files for each player. A daily that can't be restarted has one try.
 */
#ifndef ENGINE_PLAY_DAILY_H
#define ENGINE_PLAY_DAILY_H

#include "engine/game.h"
#include "engine/play/ranking.h"

/* A player's files: an empty one when they begin, another if they have help, and their moves. */
#define DAILY_TRY ".try"
#define DAILY_HELPED ".helped"
#define DAILY_ENTRY ".entry"

/* A new string. */
char *daily_key(const Game *game, int day);
/* The day that a key names; or 0 if it is NULL, or not a daily's. */
int daily_day_of(const char *key);

/* From now on the dailies of that host folder have seeds that nobody can work out. */
void daily_keep_secret(const char *folder);

/*
 * The day's game before its first move, which is made and kept if nobody has asked for it yet. That
 * is slow enough to want a thread. False, with an error unless it was cancelled, if it can't.
 */
bool daily_load(const Home *home, const Game *game, int day, Work *work, Journal *start,
		Diags *diags);
int daily_par(const Journal *start);

/* What to open for this player: their game in progress, their first try, or practice. */
Entry daily_entry(const App *app, const Game *game, const Journal *start);
/* The day of an earlier try that the player has not finished; or 0. */
int daily_unfinished(const Home *home, const Game *game);
/* The entry for that try if there is one, and else for today's. */
bool daily_find(const App *app, const Game *game, Entry *entry, Diags *diags);

/* As a new string, a player's file in a daily's folder. The name's letter case doesn't matter. */
char *daily_file(const char *folder, const char *player, const char *extension);
/* The score of a player who does whatever the hints say, or 0 if that doesn't win. */
int daily_follow_hints(Match *match, Work *work);

/* Whether the player has that file for the daily of that key. Any other key has none. */
bool daily_has_mark(const Home *home, const char *key, const char *extension);
/* Makes that file. False if they had it already. */
bool daily_add_mark(const Home *home, const char *key, const char *extension);

/* Enters a finished game, if it is a daily and the player's best. */
void daily_submit(const Home *home, const Journal *journal, Result result, Diags *diags);
Standings daily_standings(const Home *home, const Game *game, const Journal *start, Work *work);
/* Whether watching someone else play that daily could give this player an unfair advantage. */
bool daily_would_spoil(const Home *home, const char *key);

/* As a new string, the folder of that daily. */
char *daily_folder(const Home *home, const char *key);

/* A new string to paste, which gives nothing away; or NULL if the player has no ranked result. */
char *daily_summary(const Records *records, const Theme *theme, const Game *game, int day);

#endif
