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
	int viewer; /* the person who moved last, or will move first; 0 if there is none */

	Sample *samples; /* a row of one for each team: at the start, and after each round */
	int sample_count;

	/* An opponent plans its whole turn from `opening`, so a resumed game goes the same way. */
	Battle opening;
	int made; /* orders given since then */
	Orders plan;
} HexMapState;

/* Their state is a HexMapState. */
extern const Rules hexmap_rules;

/* Whether the game is over, or lost by every person who was playing it. */
bool hexmap_state_is_over(const HexMapState *state);

/* Whether the viewer may see a cell. */
bool hexmap_state_shows(const HexMapState *state, int cell);

/* What `agent` would do with the rest of the turn, on dice that are not the game's. */
Orders hexmap_state_advice(const HexMapState *state, Agent agent);

/* "A wins", "A and C win", "A draw": for a contest that is over. */
void hexmap_state_verdict(const HexMapState *state, char text[SENTENCE_SIZE]);

#endif
