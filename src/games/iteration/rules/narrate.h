/* A game as plain lines: the wiring in words, what has happened, and the map. */
#ifndef ITERATION_RULES_NARRATE_H
#define ITERATION_RULES_NARRATE_H

#include "games/iteration/rules/state.h"

/* Leaves out what happened before the time `since`. From 0 it explains the level first. */
void level_narrate(const LevelState *state, int since, FILE *out);

#endif
