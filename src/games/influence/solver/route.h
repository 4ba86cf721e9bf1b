/* A turn's attacks worked out cell by cell, where tactics.h looks only one attack ahead. */
#ifndef INFLUENCE_SOLVER_ROUTE_H
#define INFLUENCE_SOLVER_ROUTE_H

#include "base/rng.h"
#include "games/influence/solver/turn.h"

/* {0} is no route. */
typedef struct {
	int *sources; /* the cells that can attack, in the order that they do */
	int count;
	uint8_t *ways; /* for each cell of the map: the link that an attack from it takes */
} Route;

/* Tries that many changes, by a taste in positions that is drawn from `whim`. */
Route route_find(const Battle *seen, int tries, Rng *whim);
void route_free(Route *route);

/* Makes the attacks, and ends the phase. */
void route_follow(Turn *turn, const Route *route);

#endif
