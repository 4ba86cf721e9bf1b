/* The atlas: a map of a puzzle file, to search, to filter and to choose from. */
#ifndef CUBES_VIEW_ATLAS_H
#define CUBES_VIEW_ATLAS_H

#include "engine/catalog.h"
#include "games/cubes/view/chart.h"

extern const KeyTable keys_atlas;

/* Takes over the collection, which is what the entry's file holds, and isn't empty. */
void atlas_open(App *app, const Entry *entry, Collection collection);

/* Whether one is among the screens, so that a win leads back to it. */
bool atlas_is_open(const Ui *ui);

#endif
