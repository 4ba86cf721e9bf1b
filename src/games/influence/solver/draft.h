/* A first draft of a map: connected land, walls and starts, which no game has been played on. */
#ifndef INFLUENCE_SOLVER_DRAFT_H
#define INFLUENCE_SOLVER_DRAFT_H

#include "base/rng.h"
#include "games/influence/rules/symmetry.h"
#include "games/influence/solver/recipe.h"

enum { MOST_GUARD = 3 };

typedef struct {
	HexMap map;        /* the caller's to free */
	Symmetry symmetry; /* of the land */
	bool alike;        /* whether the starts have that symmetry too */
	int starts[MOST_TEAMS + 1];
	int gates[MOST_TEAMS + 1]; /* the only cell beside each camp, if there are camps */
} MapDraft;

/* Each team starts in the open. The run's saves depend on what this makes of a seed. */
MapDraft draft_open(MapRecipe recipe, Rng *rng);

/* Each team starts in a camp with a guarded gate. False, with no map, if they didn't fit. */
bool draft_with_camps(MapDraft *draft, MapRecipe recipe, Rng *rng);

#endif
