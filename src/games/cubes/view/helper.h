/* The helper, for a puzzle met in another game: enter what you see, and read what to strike. */
#ifndef CUBES_VIEW_HELPER_H
#define CUBES_VIEW_HELPER_H

#include "engine/catalog.h"
#include "games/cubes/rules/puzzle.h"

extern const KeyTable keys_helper;

/* Takes the puzzle over. One with no cubes is asked for: count, type and connections. */
void helper_open(App *app, Puzzle puzzle);

#endif
