/* Shortening a win, since the search waits and rewinds all it can to keep its options open. */
#ifndef ITERATION_SOLVER_POLISH_H
#define ITERATION_SOLVER_POLISH_H

#include "games/iteration/rules/state.h"
#include "games/iteration/solver/search.h"

/* As a new string, moves that also win from there, and are no longer than those given. */
char *polish_moves(const LevelState *from, const char *moves, int count, Effort *effort);

#endif
