/* What kind of map to generate, and the options that say so. */
#ifndef INFLUENCE_SOLVER_RECIPE_H
#define INFLUENCE_SOLVER_RECIPE_H

#include "base/params.h"
#include "games/influence/rules/hexmap.h"

typedef enum { SHAPE_AUTO, SHAPE_NONE, SHAPE_MIRROR, SHAPE_ROTATE, SHAPES } MapShape;

enum { LEAST_SIDE = 3, LEAST_DENSITY = 30, CELLS_FOR_A_TEAM = 3 };

typedef struct {
	Point size;
	int teams;
	int density; /* in percent */
	MapShape shape;
} MapRecipe;

extern const MapRecipe hexmap_usual_recipe;

/* The usual one, as --size, --teams, --density and --symmetry change it. */
bool hexmap_read_recipe(MapRecipe *recipe, const Params *params, Diags *diags);

/* Whether the grid has room for the teams. */
bool hexmap_recipe_fits(MapRecipe recipe);

#endif
