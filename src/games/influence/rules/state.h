/* A game of Influence as the engine plays it: a battle, its dice, and what has happened so far. */
#ifndef INFLUENCE_RULES_STATE_H
#define INFLUENCE_RULES_STATE_H

#include "games/influence/solver/turn.h"

/* What a team held at the end of a round. */
typedef struct {
	int cells, strength;
} Sample;

/* The last order given, and what came of it. */
typedef struct {
	Order order;
	int team;
	Hex from, to; /* of an attack, as they were before it */
	bool taken;
} Deed;

typedef struct {
	Battle battle;
	uint64_t seed;
	Deed last;
	int viewer; /* the person who moved last, or will move first; 0 if there is none */

	Sample *samples; /* a row of one for each team: at the start, and after each round */
	int sample_count;

	/* An opponent plans its whole turn from `opening`, so a resumed game goes the same way. */
	Battle opening;
	int made; /* orders given since then */
	Orders plan;
} Contest;

/* Their state is a Contest. */
extern const Rules contest_rules;

/* Whether the game is over, or lost by every person who was playing it. */
bool contest_is_over(const Contest *contest);

/* Whether the viewer may see a cell. */
bool contest_shows(const Contest *contest, int cell);

/* What `agent` would do with the rest of the turn, on dice that are not the game's. */
Orders contest_advice(const Contest *contest, Agent agent);

/* "A wins", "A and C win", "A draw": for a contest that is over. */
void contest_verdict(const Contest *contest, char text[SENTENCE_SIZE]);

#endif
