/* How `hard` and `expert` play: they imagine where many plans would lead, and follow the best. */
#ifndef INFLUENCE_SOLVER_SEARCH_H
#define INFLUENCE_SOLVER_SEARCH_H

#include "base/rng.h"
#include "games/influence/solver/turn.h"

/* Each plays the rest of the turn. */
void search_play_hard(Turn *turn, Rng *whim);
void search_play_expert(Turn *turn, Rng *whim);

#endif
