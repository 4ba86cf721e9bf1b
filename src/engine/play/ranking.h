/* The ranking of one daily. An entry holds a player's moves, and is scored by replaying them. */
#ifndef ENGINE_PLAY_RANKING_H
#define ENGINE_PLAY_RANKING_H

#include "base/home.h"
#include "engine/play/match.h"

/* In the day's content: the release that made it. */
#define NOTE_RELEASE "release"

typedef struct {
	char player[PLAYER_NAME_MAX + 1];
	Result result;
	int rank; /* from 1; equal results share one */
} Standing;

/* Best first. The caller frees `items`. */
typedef struct {
	Standing *items;
	int count;
} Standings;

/* Writes the game as the entry at that path, unless the one there is as good. */
void ranking_enter(const char *path, const Journal *journal, Result result, Diags *diags);
bool ranking_has_win(const char *path);

/* The ranked entries of that folder, as they come out on the day's game. */
Standings ranking_load(const char *folder, const Rules *rules, const Journal *start, Work *work);

#endif
