/*
 * Getting about a floor. Each function that returns a string is a move: it gives NULL if it was
 * made, or else why not, as a clause, having changed nothing.
 */
#ifndef RUN_RULES_WALK_H
#define RUN_RULES_WALK_H

#include "run/rules/state.h"

/* Puts the player at the start of the next floor. */
void walk_arrive(RunState *state);

/* A step, or a blow at whatever is in the way. */
const char *walk_step(RunState *state, int way);
const char *walk_wait(RunState *state);
const char *walk_shutter(RunState *state);
const char *walk_flare(RunState *state);
const char *walk_descend(RunState *state);

#endif
