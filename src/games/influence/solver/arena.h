/* Opponents against each other, many times over, with their seats rotated. */
#ifndef INFLUENCE_SOLVER_ARENA_H
#define INFLUENCE_SOLVER_ARENA_H

#include "base/work.h"
#include "games/influence/rules/lineup.h"

/* One game. */
typedef struct {
	int number; /* from 0 */
	uint64_t seed;
	int seats[MOST_TEAMS + 1]; /* for each team, a place in the arena's `agents` */
	int winner, rounds;        /* as Battle has them; no rounds if it was stopped */
	int64_t attacks;
	unsigned forfeits; /* a bit for each team */
} Bout;

/* The caller sets the first part, and the rest starts as 0. */
typedef struct {
	const HexMap *map;
	Lineup lineup;            /* but for its agents; it must have a round limit */
	Agent agents[MOST_TEAMS]; /* one for each team */
	int games;
	uint64_t seed;
	/* Optional: plays each game in place of the arena, as one with a program needs. */
	void (*referee)(void *context, Bout *bout);
	void *context;
	int threads; /* 0 for just the caller's. The results are the same with any number */

	int played, draws;
	int forfeits[MOST_TEAMS];      /* by the place in `agents` */
	int wins[MOST_TEAMS];          /* by the place in `agents` */
	int team_wins[MOST_TEAMS + 1]; /* by team */
	int64_t attacks, rounds;
} Arena;

/* One in which that agent has every seat. */
Arena arena_among(const HexMap *map, Agent agent, int games, int rounds);

/* How many threads would keep every core busy. */
int arena_cores(void);

/* Plays until `games` are played, or the work is stopped. */
void arena_run(Arena *arena, Work *work);

/* Where the true share of wins lies, with 95% confidence. */
typedef struct {
	double low, high;
} Interval;

Interval arena_interval(int wins, int games);

#endif
