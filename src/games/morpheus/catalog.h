/* What the browser says of each cartridge, and which of its endings the player has found. */
#ifndef MORPHEUS_CATALOG_H
#define MORPHEUS_CATALOG_H

#include "engine/catalog.h"
#include "games/morpheus/rules/dream.h"

bool dream_catalog_list(Catalog *catalog, const char *path);

/* `key` is the cartridge's in the records, or NULL for a trial, which has found nothing. */
bool dream_catalog_has_found(const App *app, const Game *game, const char *key, const Card *ending);

#endif
