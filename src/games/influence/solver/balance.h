/* Evens out a map's seats, by changing the values of the teams' cells and of those near them. */
#ifndef INFLUENCE_SOLVER_BALANCE_H
#define INFLUENCE_SOLVER_BALANCE_H

#include "games/influence/solver/trial.h"

typedef struct {
	Shares normal, hard;
} Fairness;

/* The caller sets `map`, and may set the rest of the first part. */
typedef struct {
	HexMap map; /* the caller's to free; changed in place */
	uint64_t seed;
	int effort;  /* in percent of the usual, which is some seconds' work */
	int threads; /* as Arena has it */

	Fairness before, after;
	int changed; /* how many cells have another value */
} Balance;

/*
 * `data` is a Balance. The same map, seed and effort give the same result. If the work is stopped,
 * the map is the fairest found so far, and `after` describes it. The map keeps every symmetry that
 * it has, and is left alone unless both its fault and the cure are more than chance could explain.
 */
WorkFn hexmap_balance;

/* The quick half of that: evens out the seats for `normal` alone, until the budget is spent. */
void balance_for_normal(Trial *trial, HexMap *map);

#endif
