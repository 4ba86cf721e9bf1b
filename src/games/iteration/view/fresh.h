/* Levels that are made on the spot: their rows in the browser, and the wait while one is made. */
#ifndef ITERATION_VIEW_FRESH_H
#define ITERATION_VIEW_FRESH_H

#include "engine/catalog.h"

/* Adds a row for each difficulty. */
void fresh_list(Catalog *catalog);

/* If the game was of such a level, starts another as hard and returns true. */
bool fresh_advance(App *app, const Game *game, const Journal *won);

#endif
