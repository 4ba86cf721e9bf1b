/* New maps: always connected, and as fair to each team as their shape allows. */
#ifndef SOLVER_GENERATOR_H
#define SOLVER_GENERATOR_H

#include "base/rng.h"
#include "base/work.h"
#include "games/influence/rules/symmetry.h"

typedef enum { SHAPE_AUTO, SHAPE_NONE, SHAPE_MIRROR, SHAPE_ROTATE, SHAPES } MapShape;

enum { LEAST_SIDE = 3, LEAST_DENSITY = 30, CELLS_FOR_A_TEAM = 3, MOST_GUARD = 3 };

/* What kind of map to make. */
typedef struct {
	Point size;
	int teams;
	int density; /* in percent */
	MapShape shape;
} MapRecipe;

extern const MapRecipe hexmap_usual_recipe;

/* Whether the grid has room for the teams. */
bool hexmap_recipe_fits(MapRecipe recipe);

/* The recipe must fit. If the work is stopped the map is sound, but not the seed's own. */
HexMap hexmap_generate(MapRecipe recipe, uint64_t seed, Work *work);

/* What generator.c chooses among: connected land, walls and starts, not yet played on. */
typedef struct {
	HexMap map;        /* the caller's to free */
	Symmetry symmetry; /* of the land */
	bool alike;        /* whether the starts have that symmetry too */
	int starts[MOST_TEAMS + 1];
	int gates[MOST_TEAMS + 1]; /* the only cell beside each camp, if there are camps */
} MapDraft;

/* Each team starts in the open. */
MapDraft draft_open(MapRecipe recipe, Rng *rng);

/* Each team starts in a camp with a guarded gate. False, with no map, if they didn't fit. */
bool draft_with_camps(MapDraft *draft, MapRecipe recipe, Rng *rng);

#endif
