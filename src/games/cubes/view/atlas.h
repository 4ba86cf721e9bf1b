/* The atlas: a map of a puzzle file, to search, to filter and to choose from. */
#ifndef CUBES_VIEW_ATLAS_H
#define CUBES_VIEW_ATLAS_H

#include "engine/catalog.h"
#include "games/cubes/view/chart.h"

extern const KeyTable keys_atlas;

/* A puzzle of the file at `path`, with only its own text as the source. To be freed. */
Entry atlas_entry(const Home *home, const char *path, const Collection *collection, int site);
/* Takes over the collection, which is what the entry's file holds, and isn't empty. */
void atlas_open(App *app, const Game *game, const Entry *entry, Collection collection);

/* Whether one is among the screens, so that a win leads back to it. */
bool atlas_is_open(const Ui *ui);

#endif
