/* The win that a draft was built for, worked out from its ideas instead of searched for. */
#ifndef ITERATION_SOLVER_PLAN_H
#define ITERATION_SOLVER_PLAN_H

#include "games/iteration/solver/ideas.h"

/* The shortest such win, checked by replay, as a new string; or NULL. */
char *plan_win(const Draft *draft);

#endif
