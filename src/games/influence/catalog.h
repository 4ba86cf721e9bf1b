/* What Influence offers in the browser and the menu. Each is the Game's function of that name. */
#ifndef INFLUENCE_CATALOG_H
#define INFLUENCE_CATALOG_H

#include "engine/catalog.h"

bool hexmap_catalog_list(Catalog *catalog, const char *path);
void hexmap_catalog_list_extras(Catalog *catalog);
void hexmap_catalog_summarize(const App *app, const Game *game, char text[SENTENCE_SIZE]);
OpenFn hexmap_catalog_open;

#endif
