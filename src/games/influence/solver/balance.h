/* Evens out a map's seats, by changing the values of the teams' cells and of those near them. */
#ifndef INFLUENCE_SOLVER_BALANCE_H
#define INFLUENCE_SOLVER_BALANCE_H

#include "base/work.h"
#include "games/influence/rules/hexmap.h"

/* How the seats fared when one opponent played them all. */
typedef struct {
	int games;                    /* 0 if there was no trial */
	int permille[MOST_TEAMS + 1]; /* each team's share of the wins; a draw is shared out */
	int stray;                    /* the farthest from a fair share, in thousandths too */
	int rounds;                   /* on average */
} Shares;

typedef struct {
	Shares normal, hard;
} Fairness;

/* The caller sets `map`, and may set the rest of the first part. */
typedef struct {
	HexMap map; /* the caller's to free; changed in place */
	uint64_t seed;
	int effort;    /* in percent of the usual, which is some seconds' work */
	int tolerance; /* the stray at which it stops; 50 unless set */
	int threads;   /* as Arena has it */

	Fairness before, after;
	int changed; /* how many cells have another value */
} Balance;

/*
 * `data` is a Balance. The same map, seed and effort give the same result. If the work is stopped,
 * the map is the fairest found so far, and `after` describes it.
 */
WorkFn hexmap_balance;

#endif
