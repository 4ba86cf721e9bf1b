/* How fair a map is, found by having one opponent play every seat; and making it fairer. */
#ifndef INFLUENCE_SOLVER_BALANCE_H
#define INFLUENCE_SOLVER_BALANCE_H

#include "base/rng.h"
#include "base/work.h"
#include "games/influence/rules/lineup.h"

/* Shares and faults are in thousandths of the games played. */
enum { WHOLE = 1000, LONG_ROUNDS = 35 };

/* How the seats fared when one opponent played them all. */
typedef struct {
	int games;                    /* 0 if there was no trial */
	int permille[MOST_TEAMS + 1]; /* each team's share of the wins; a draw is shared out */
	int stray;                    /* the farthest from a fair share, in thousandths too */
	int rounds;                   /* on average */
} Shares;

typedef struct {
	Rng rng;
	Work *work;
	int64_t budget, spent; /* in cells times turns of `normal` */
	int rounds;            /* games that last longer are a fault too; LONG_ROUNDS at first */
	int threads;           /* as Arena has it */
	int fair[MOST_TEAMS + 1];
} Trial;

/* For maps with the teams that this one has. */
Trial trial_begin(const HexMap *map, uint64_t seed, int64_t budget, Work *work);
bool trial_may_go_on(const Trial *trial);

/* How far the farthest share is from its aim, with something added if the games are long. */
int trial_fault(const Trial *trial, const Shares *shares, const int *aim);

/* Plays up to `games`, but gives up once luck can't explain a fault over `to_beat`. */
Shares trial_run(Trial *trial, const HexMap *map, Agent agent, int games, const int *aim,
		 int to_beat);

/*
 * Whether the people in a game have an even chance. They must start alike, with as many cells and
 * allies and with no twist, among opponents of one strength. Unless it is a duel of equal
 * strengths, `normal` then plays every seat, and no person's may clearly win more than five games
 * for another's three.
 */
bool trial_is_even(const HexMap *map, const Lineup *lineup);

typedef struct {
	Shares normal, hard;
} Fairness;

/* A job of changing values near the starts. The caller sets `map`, and may set the next three. */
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
 * the map is the fairest found so far, and `after` describes it. The map is left alone unless both
 * its fault and the cure are more than chance could explain. The neutral cells keep every symmetry
 * that they have, and so do the teams' cells, unless a seat is far from its share.
 */
WorkFn hexmap_balance;

/* Evens out the seats for `normal` alone, which is quick, until the budget is spent. */
void balance_for_normal(Trial *trial, HexMap *map);

#endif
