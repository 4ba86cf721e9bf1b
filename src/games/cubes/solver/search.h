/* The search for the fewest strikes among all the answers that reach one goal. */
#ifndef CUBES_SOLVER_SEARCH_H
#define CUBES_SOLVER_SEARCH_H

#include "games/cubes/rules/puzzle.h"
#include "games/cubes/solver/howell.h"

/* A puzzle's idle combinations: sets of strikes that together move nothing. */
typedef struct Idlers Idlers;

/* From the rows that lead in the last `cubes` columns. */
Idlers *idlers_new(const Howell *howell, int cubes);
void idlers_free(Idlers *idlers);

/* Adds idle combinations to make the hits as few as it can. Returns whether none can be fewer. */
bool idlers_lighten(const Idlers *idlers, Pose *hits);

#endif
