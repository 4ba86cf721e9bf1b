/* Lower bounds on when anyone can stand on each square, and distances across a level. */
#ifndef ITERATION_SOLVER_BOUNDS_H
#define ITERATION_SOLVER_BOUNDS_H

#include "games/iteration/rules/level.h"

enum { BOUND_NEVER = 1 << 29 };

/*
 * For each square, a time before which no self can be on it, or BOUND_NEVER. A machine counts
 * if it is reached before `limit`. The caller frees the array.
 */
int *bounds_earliest(const Level *level, int limit);

/* Whether the bounds leave any hope of reaching a terminal before Critical. */
bool bounds_allow_win(const Level *level);

/* For each square, the steps to the nearest of `symbols` with every door open. To be freed. */
int *bounds_distances(const Level *level, const char *symbols);

/* The same, to one square. */
int *bounds_distances_to(const Level *level, Point to);

/* The steps from one square to another with every door open, or BOUND_NEVER. */
int bounds_steps(const Level *level, Point from, Point to);

#endif
