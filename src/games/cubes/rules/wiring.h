/* Changes to a puzzle's cubes and connections, which the editor and the helper both make. */
#ifndef CUBES_RULES_WIRING_H
#define CUBES_RULES_WIRING_H

#include "base/rng.h"
#include "games/cubes/rules/puzzle.h"

/* What each strike moves besides its own cube: nothing, or its neighbours by number. */
typedef enum { WIRING_ALONE, WIRING_ROW, WIRING_RING } CubeWiring;

void wiring_apply(Puzzle *puzzle, CubeWiring wiring);

/* Adds a link, unless it is there. A link to itself lets a cube be struck. */
void wiring_link(Puzzle *puzzle, int from, int to);

/* Adds the link, or removes it; either way, `from` can be struck.  */
void wiring_toggle(Puzzle *puzzle, int from, int to);

/* As a new string, the others that a cube moves, as "0 2"; or "-" if it can't be struck. */
char *wiring_tell(const Puzzle *puzzle, int cube);

/* The reverse. False, with nothing changed, if the text names something that is no cube. */
bool wiring_parse(Puzzle *puzzle, int cube, const char *text);

/* Sets the start to what random strikes make of a goal, so that it can be solved. */
void wiring_scramble(Puzzle *puzzle, Rng *rng);

/* The new cube is the last, and moves only itself. */
void wiring_add_cube(Puzzle *puzzle, Vec position);

/* Renumbers those after it. */
void wiring_remove_cube(Puzzle *puzzle, int cube);

#endif
