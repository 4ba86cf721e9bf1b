/* Hints: the solver's next act put into words, or how far to undo. */
#ifndef ITERATION_SOLVER_HINT_H
#define ITERATION_SOLVER_HINT_H

#include "games/iteration/rules/state.h"

/* The Rules' `hint`. The hint's `move` is the number of the square that it speaks of. */
void level_hint(void *data, Work *work, Hint *hint);

#endif
