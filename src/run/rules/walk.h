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
/* Uses up a tool: on the door here if it bears on that, and otherwise on the floor at a place. */
const char *walk_use(RunState *state, int tool, Point at);

/* Whether that tool would be used on the door here. */
bool walk_fits_door(const RunState *state, const Item *tool);
/* The same, unless its bonus would be past the door's limit. */
bool walk_helps_at_door(const RunState *state, const Item *tool);
/* Where it lands if the player doesn't say: a thrown one at the nearest wanderer in sight. */
Point walk_target(const RunState *state, const Item *tool);

#endif
