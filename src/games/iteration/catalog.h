/* Campaigns as the player meets them: in the browser, and as a story from level to level. */
#ifndef ITERATION_CATALOG_H
#define ITERATION_CATALOG_H

#include "engine/catalog.h"

/* Each is the Game's function of that name. */
bool level_catalog_list(Catalog *catalog, const char *path);
void level_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE]);
OpenFn level_catalog_open;
void level_catalog_advance(App *app, const Game *game, const Journal *won);

#endif
