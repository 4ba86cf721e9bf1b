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
} LastOrder;

typedef struct {
	Battle battle;
	uint64_t seed;
	LastOrder last;

	Sample *samples; /* a row of one for each team: at the start, and after each round */
	int sample_count;

	/* An opponent plans its whole turn from `opening`, so a resumed game goes the same way. */
	Battle opening;
	int made; /* orders given since then */
	Orders plan;
} HexMapState;

/* What `agent` would do with the rest of the turn, on dice that are not the game's. */
Orders hexmap_state_advice(const HexMapState *state, Agent agent);

/* "A wins", "A and C win", "A draw": for a game that is over. */
void hexmap_state_verdict(const HexMapState *state, char text[SENTENCE_SIZE]);

#endif
