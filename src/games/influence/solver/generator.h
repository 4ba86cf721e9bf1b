/* New maps: always connected, and as fair to each team as their shape allows. */
#ifndef GAMES_INFLUENCE_SOLVER_GENERATOR_H
#define GAMES_INFLUENCE_SOLVER_GENERATOR_H

#include "base/work.h"
#include "games/influence/solver/recipe.h"

/* The recipe must fit. If the work is stopped the map is sound, but not the seed's own. */
HexMap hexmap_generate(MapRecipe recipe, uint64_t seed, Work *work);

/* The same, as work for a thread. */
typedef struct {
	MapRecipe recipe;
	uint64_t seed;
	HexMap map;
} MapJob;

WorkFn hexmap_run_job;

#endif
