/* Shortening a win, since the search waits and rewinds all it can to keep its options open. */
#ifndef ITERATION_POLISH_SOLVER_H
#define ITERATION_POLISH_SOLVER_H

#include "games/iteration/history_rules.h"
#include "games/iteration/search_solver.h"

/* Moves that win from there too, and are no more, as a new string. */
char *polish_moves(const History *from, const char *moves, int count, Effort *effort);

#endif
