/* The exhaustive search, over every way of going on that enters no machine. */
#ifndef ITERATION_SOLVER_SWEEP_H
#define ITERATION_SOLVER_SWEEP_H

#include "games/iteration/rules/state.h"
#include "games/iteration/solver/search.h"

typedef struct {
	char *moves;   /* the shortest such win, to be freed; or NULL */
	bool finished; /* so that if there are no moves, there is no such win */
	bool machine;  /* one could have been entered */
} Sweep;

/* The history is still in play, and not inside a machine. */
Sweep sweep_search(const LevelState *from, Effort *effort);

#endif
