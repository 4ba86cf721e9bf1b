/*
 * Exploring, travelling and running: each is turned into single steps before the rules see it. So
 * how they choose their way can change without changing any save.
 */
#ifndef RUN_SOLVER_TRAVEL_H
#define RUN_SOLVER_TRAVEL_H

#include "run/rules/state.h"

/* The `expand` of the run's Rules. */
char *travel_expand(const void *data, const char *word, const char **why);

enum { LONGEST_ROUTE = FLOOR_WIDTH * FLOOR_HEIGHT };

/* The places on the way to a goal, the first step first. Returns how many; 0 if there is no way. */
int travel_route(const RunState *state, Point goal, Point route[LONGEST_ROUTE]);

/* Whether all that is left to explore lies by a sleeper or over ice, and needs the shutter. */
bool travel_is_kept_back(const RunState *state);

/* Whether that is bad ground which changes with time, such as mist, and so no place to stop. */
bool travel_is_worsening(const RunState *state, Point at);

/* Spells the word that travels to a place, such as "12,5". Returns `word`. */
const char *travel_word(Point goal, char word[MOVE_SIZE]);

#endif
