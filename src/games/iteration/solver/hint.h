/* Hints: the solver's next deed put into words, or how far to undo. */
#ifndef ITERATION_SOLVER_HINT_H
#define ITERATION_SOLVER_HINT_H

#include "games/iteration/rules/state.h"

/* The Rules' `hint`. The hint's `move` is the number of the square that it speaks of. */
void hint_for_level(void *state, Work *work, Hint *hint);

#endif
