/* The computer's players. Their effort is counted in work, so a seed always gives the same game. */
#ifndef GAMES_INFLUENCE_SOLVER_OPPONENT_H
#define GAMES_INFLUENCE_SOLVER_OPPONENT_H

#include "games/influence/solver/tactics.h"

/*
 * Plays the rest of the turn of the team to move, and returns how many attacks it made. `seed` is
 * the game's. The orders given join `log`, unless that is NULL.
 */
int opponent_play(Battle *battle, Agent agent, uint64_t seed, Orders *log);

/* The same, but once the work is cancelled it stops thinking, and plays badly. */
int opponent_work(Battle *battle, Agent agent, uint64_t seed, Orders *log, const Work *work);

/* Whether a turn takes long enough to keep a key waiting. */
bool opponent_is_slow(const Battle *battle, Agent agent);

#endif
