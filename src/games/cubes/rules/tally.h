/*
 * What strikes cost. Each costs one, unless a twist makes it free or pays it back, and that depends
 * on the strikes before it.
 */
#ifndef CUBES_RULES_TALLY_H
#define CUBES_RULES_TALLY_H

#include "games/cubes/rules/puzzle.h"

/* Starts as {0}. */
typedef struct {
	int latest; /* the cube that was struck last, plus one */
	/* With rewind: each cube's strikes since its last full turn, and what they cost. */
	uint8_t turns[MOST_TWISTED], paid[MOST_TWISTED];
} StrikeTally;

/* What that strike would cost, which is below 0 if it pays some back; and the same, making it. */
int tally_price(const StrikeTally *tally, const Puzzle *puzzle, int cube);
int tally_strike(StrikeTally *tally, const Puzzle *puzzle, int cube);

/*
 * Fills `order` with the cubes that have hits, and returns how many. Those that are free or pay
 * back come first, while there are strikes left to reach them.
 */
int tally_order(const StrikeTally *tally, const Puzzle *puzzle, const Pose *hits, int *order);

/* What the hits cost in that order. *needed is how many strikes must be left to make them all. */
int tally_cost(StrikeTally tally, const Puzzle *puzzle, const Pose *hits, int *needed);

#endif
