/* Hints: the solver's next deed put into words, or how far to undo. */
#ifndef ITERATION_HINT_SOLVER_H
#define ITERATION_HINT_SOLVER_H

#include "games/iteration/history_rules.h"

/* The Rules' `hint`. The hint's `move` is the number of the square that it speaks of. */
void hint_for_level(void *state, Work *work, Hint *hint);

#endif
