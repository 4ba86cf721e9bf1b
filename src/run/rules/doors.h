/*
 * Going through a door, into another game, and coming out. The encounter is a match of its own
 * inside the run's state, and its moves are the run's moves too.
 */
#ifndef RUN_RULES_DOORS_H
#define RUN_RULES_DOORS_H

#include "run/rules/state.h"

/* A move that starts with this is undone together with the move before it. */
#define JOINED_MARK "&"

/* The hp that losing there would cost. */
int doors_stake(const RunState *state, const Site *site);
/* Whether it is the keeper of the last floor, who must be beaten. */
bool doors_is_last(const RunState *state, const Site *site);

/* False if the content won't load. */
bool doors_enter(RunState *state, const Site *site);
/* A move of the encounter's own, or "undo", "hint" or "leave". */
MoveResult doors_move(RunState *state, const char *move, const char **why);

#endif
