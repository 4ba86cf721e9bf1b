/* Finding a winning line for a level, shortening it, and proving what it needs. */
#ifndef GAMES_ITERATION_SOLVER_LINES_H
#define GAMES_ITERATION_SOLVER_LINES_H

#include "games/iteration/rules/state.h"
#include "games/iteration/solver/ideas.h"
#include "games/iteration/solver/search.h"

/*
 * The win that a draft was built for, worked out from its ideas instead of searched for. The
 * shortest such win, checked by replay, as a new string; or NULL.
 */
char *plan_win(const LevelDraft *draft);

/* The search that uses time machines. If it finds no win, there may still be one. */

/*
 * Winning moves as a new string, or NULL. It looks no later than the time `horizon`, which is
 * past every record and within the limit. After a win it spends `patience` more on a shorter one,
 * as far as the effort's total allows.
 */
char *travel_search(const LevelState *from, int horizon, int64_t patience, Effort *effort);

/*
 * Shortening a win, since the search waits and rewinds all it can to keep its options open. As a
 * new string, moves that also win from there, and are no longer than those given.
 */
char *polish_moves(const LevelState *from, const char *moves, int count, Effort *effort);

/*
 * Proofs that a draft can't be won without its ideas. They hold for every game, of any length.
 * False if any of the draft's ideas might be got round.
 */
bool proof_of_ideas(const LevelDraft *draft);

#endif
