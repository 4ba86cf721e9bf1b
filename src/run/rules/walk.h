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

/* These take many steps, and stop as soon as there is news or danger. */
const char *walk_run(RunState *state, int way);
const char *walk_travel(RunState *state, Point goal);
const char *walk_explore(RunState *state);

/* Spells the move that travels to a place, such as "12,5". Returns `move`. */
const char *walk_travel_move(Point goal, char move[MOVE_SIZE]);

/* The way of the first step towards a place, or -1 if the player knows of none. */
int walk_way_to(const RunState *state, Point from, Point goal);
/* Where exploring would go next. False if there is nowhere. */
bool walk_find_frontier(const RunState *state, Point *goal);

#endif
