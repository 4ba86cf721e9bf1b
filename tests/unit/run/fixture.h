/* A small descent that is written out by hand, and ways to play it. */
#ifndef UNIT_RUN_FIXTURE_H
#define UNIT_RUN_FIXTURE_H

#include "run/rules/state.h"
#include "support/test.h"

/*
 * Each of its two floors is a corridor along row 1: the player at 1, a door at 2, oil at 3, and the
 * stairs at 4. The last has a keeper on its stairs. Any of these may be left out. They are JSON,
 * with ' for a quotation mark, and ` for one within a string.
 */
typedef struct {
	const char *effects;  /* of the one character, after 20 hp, 9 coins and an undo */
	const char *sections; /* more of the pack, each followed by a comma */
	const char *ground;   /* the first floor's corridor, from column 1 */
	const char *lairs;    /* of the first floor */
	const char *door;     /* what is behind each, in place of a lock that "0 0" opens */
	bool keeper;          /* the first floor's door is a keeper's, and so may take a wager */
	int tier;
} Corridor;

/* The character has been chosen. */
Match corridor_start(Corridor corridor);

/* A real run, as its second character. */
Match seeded_start(uint64_t seed);

const RunState *run_play(Match *match, const char *moves);
void assert_refused(Match *match, const char *move);

#endif
