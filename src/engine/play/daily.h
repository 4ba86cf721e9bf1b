/*
 * The daily boards, generated from the date, and the table that the players of one host share.
 * An entry in the table is a name and the moves. Its score is found by replaying them.
 */
#ifndef ENGINE_PLAY_DAILY_H
#define ENGINE_PLAY_DAILY_H

#include "engine/game.h"
#include "engine/store/journal.h"

/* Makes a day's board. Slow enough to want a thread, and touches nothing shared. */
bool daily_make(const Game *game, int day, Work *work, Entry *entry);

/* A new string. */
char *daily_key(const Game *game, int day);

/* Adds a won game to the shared table, if it is a daily board and this host has a table. */
void daily_submit(const App *app, const Journal *journal, int score, Diags *diags);

typedef struct {
	char player[PLAYER_NAME_MAX + 1];
	int score;
} Standing;

typedef struct {
	Standing *items;
	int count;
} Standings;

/* Each player's best win on a board from daily_make, best first. The caller frees `items`. */
Standings daily_standings(const char *folder, const Game *game, const Entry *board, Work *work);

#endif
