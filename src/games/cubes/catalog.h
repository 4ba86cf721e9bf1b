/* What Cubes offers in the browser and the menu, and which screen each offer opens. */
#ifndef CUBES_CATALOG_H
#define CUBES_CATALOG_H

#include "engine/catalog.h"
#include "engine/store/journal.h"
#include "games/cubes/format/collection.h"

/* A puzzle of the file at `path`, with only its own text as the source. To be freed. */
Entry offers_entry(const Home *home, const char *path, const Collection *collection, int site);

/* These are as the Game table takes them. A file of several puzzles opens as an atlas. */
OpenFn offers_open;
bool offers_list(Catalog *catalog, const char *path);
void offers_list_extras(Catalog *catalog);
void offers_summarize(const App *app, char text[SENTENCE_SIZE]);
void offers_advance(App *app, const Journal *won);

#endif
