/*
 * The daily boards, generated from the date, and the table that the players of one host share.
 * An entry in the table is a name and the moves. Its score is found by replaying them.
 */
#ifndef ENGINE_PLAY_DAILY_H
#define ENGINE_PLAY_DAILY_H

#include "engine/game.h"
#include "engine/store/journal.h"

/* 2030-01-31 is seed 20300131, which `parlor generate` can be given too. */
uint64_t daily_seed(int day);

/* Makes a day's board, with its par. Slow enough to want a thread, and touches nothing shared. */
bool daily_make(const Game *game, int day, Work *work, Entry *entry);

/* A new string. */
char *daily_key(const Game *game, int day);

/* Whether this is a daily board that the player has won with help, and so knows the answer to. */
bool daily_was_assisted(const Records *records, const Journal *journal);

/* A new string to paste, which gives nothing away; or NULL if that day's board is not won. */
char *daily_result(const Records *records, const Theme *theme, const Game *game, int day);

/* The name that the shared table knows this player by, or NULL. */
const char *daily_player(const Home *home);

/* Adds a won game to the shared table, if it is a daily board and this host has a table. */
void daily_submit(const App *app, const Journal *journal, Outcome outcome, Diags *diags);

typedef struct {
	char player[PLAYER_NAME_MAX + 1];
	int score;
	bool assisted;
	/*
	 * Won under the first release, whose board for that day was another. It can't be checked.
	 */
	bool earlier;
	int rank; /* from 1; equal results share one. 0 for an earlier one */
} Standing;

typedef struct {
	Standing *items;
	int count;
} Standings;

/*
 * Each player's best win on a board from daily_make: the unassisted first, and then by score.
 * Earlier ones come last. The caller frees `items`.
 */
Standings daily_standings(const char *folder, const Game *game, const Entry *board, Work *work);

#endif
