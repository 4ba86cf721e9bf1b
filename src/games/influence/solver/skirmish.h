/* The run's maps. Its saves hold only the seed, so what is made of a seed must never change. */
#ifndef INFLUENCE_SOLVER_SKIRMISH_H
#define INFLUENCE_SOLVER_SKIRMISH_H

#include "games/influence/solver/recipe.h"

/* A small map with open starts, made in a few milliseconds and so only roughly fair. */
HexMap skirmish_generate(MapRecipe recipe, uint64_t seed);

#endif
