/* What is going to happen on the floor, found by playing it out on a copy. */
#ifndef RUN_RULES_FORECAST_H
#define RUN_RULES_FORECAST_H

#include "run/rules/state.h"

/*
 * A copy on which moves of the floor may be tried, and which is given to forecast_free. Unless it
 * is `exact`, it lacks the wanderers that the player doesn't know of, and has other dice.
 */
RunState *forecast_copy(const RunState *state, bool exact);
void forecast_free(RunState *trial);

/* What a wanderer will do if the player stays where they are. */
typedef struct {
	char word[TAG_SIZE]; /* "sleeps", "nears", "hits 3" */
	Point to;            /* where it will be */
	bool hits;
} Intent;

void forecast_intents(const RunState *state, Intent intents[MOST_WANDERERS]);
/* A sentence on what it would cost to walk up to a wanderer and trade blows. */
const char *forecast_fight(const RunState *state, const Wanderer *one, char text[SENTENCE_SIZE]);
/* Whether a step, a wait, a flare or a tool would end the run. */
bool forecast_is_fatal(const RunState *state, const char *move);
/* Whether the player has room for less than half of what a supply or a door's prize gives. */
bool forecast_is_wasted(const RunState *state, const Item *item);

#endif
