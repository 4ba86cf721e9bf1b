/* Playing a dream without a reader: weighing actions, giving hints, and playtests. */
#ifndef MORPHEUS_SOLVER_SOLVER_H
#define MORPHEUS_SOLVER_SOLVER_H

#include "games/morpheus/rules/state.h"

/* The action that leaves the party best off, judged by `tries` rolls of dice drawn from `rng`. */
Action dream_best_action(const DreamState *state, int tries, Rng *rng);

/* The rules' `hint`: first the action that costs most just now, and then the one that pays best. */
void dream_hint(void *data, Work *work, Hint *hint);

/* The runs of a playtest that came to one outcome, and the shortest of them. */
typedef struct {
	const Card *card; /* the ending that they reached or the event that they died at; or NULL */
	int runs;
	uint64_t seed;
	int moves;
} Tally;

typedef struct {
	const Dream *dream; /* borrowed */
	bool careful;       /* the dreamers take the best action, and not a random one */
	int runs;
	int64_t moves;
	Tally finished, dead, endless;
	Tally unnamed; /* finished at the end of the order */
	Tally *by_card;
	bool *reached; /* for each event */
} Playtest;

/* Sends that many dreamers through the dream, with the seeds from `seed` up. */
Playtest playtest_run(const Dream *dream, bool careful, uint64_t seed, int runs, Work *work);
void playtest_free(Playtest *playtest);

/* As a new string, the moves of the run with that seed, as `replay` takes them. */
char *playtest_moves(const Playtest *playtest, uint64_t seed);

#endif
