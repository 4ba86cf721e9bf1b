/* The search that uses time machines. If it finds no win, there may still be one. */
#ifndef ITERATION_SOLVER_TRAVEL_H
#define ITERATION_SOLVER_TRAVEL_H

#include "games/iteration/rules/state.h"
#include "games/iteration/solver/search.h"

/*
 * Winning moves as a new string, or NULL. It looks no later than the time `horizon`, which is
 * past every record and within the limit. After a win it spends `patience` more on a shorter one,
 * as far as the effort's total allows.
 */
char *travel_search(const LevelState *from, int horizon, int64_t patience, Effort *effort);

#endif
