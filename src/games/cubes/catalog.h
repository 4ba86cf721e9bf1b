/* What Cubes offers in the browser and the menu, and which screen each offer opens. */
#ifndef CUBES_CATALOG_H
#define CUBES_CATALOG_H

#include "engine/catalog.h"
#include "engine/store/journal.h"

/* These are as the Game table takes them. A file of several puzzles opens as an atlas. */
OpenFn puzzle_catalog_open;
bool puzzle_catalog_list(Catalog *catalog, const char *path);
void puzzle_catalog_list_extras(Catalog *catalog);
void puzzle_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE]);
void puzzle_catalog_advance(App *app, const Game *game, const Journal *won);

#endif
