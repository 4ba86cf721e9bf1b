/* New maps: always connected, and with starts that trials in the arena show to be fair. */
#ifndef INFLUENCE_SOLVER_GENERATOR_H
#define INFLUENCE_SOLVER_GENERATOR_H

#include "base/params.h"
#include "base/work.h"
#include "games/influence/rules/hexmap.h"

typedef enum { SHAPE_AUTO, SHAPE_NONE, SHAPE_MIRROR, SHAPE_ROTATE, SHAPES } MapShape;

enum { LEAST_SIDE = 3, LEAST_DENSITY = 30, CELLS_FOR_A_TEAM = 3 };

typedef struct {
	Point size;
	int teams;
	int density; /* in percent */
	MapShape shape;
	bool quick; /* in a few milliseconds, and so only roughly fair */
} MapRecipe;

extern const MapRecipe hexmap_usual_recipe;

/* The usual one, as --size, --teams, --density and --symmetry change it. */
bool hexmap_read_recipe(MapRecipe *recipe, const Params *params, Diags *diags);

/* Whether the grid has room for the teams. */
bool hexmap_recipe_fits(MapRecipe recipe);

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
