/* Proofs that a draft can't be won without its ideas. They hold for every game, of any length. */
#ifndef ITERATION_SOLVER_PROOF_H
#define ITERATION_SOLVER_PROOF_H

#include "games/iteration/solver/ideas.h"

/* False if any of the draft's ideas might be got round. */
bool proof_of_ideas(const Draft *draft);

#endif
