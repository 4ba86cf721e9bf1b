/* Which run to play: the one in progress, a new one, a seed's or the day's. */
#ifndef RUN_CATALOG_H
#define RUN_CATALOG_H

#include "engine/game.h"

/* The run that --seed or --daily names, or else the usual one. The caller frees the entry. */
bool run_catalog_entry(const App *app, const Game *game, const Params *options, Entry *entry,
		       Diags *diags);
/* Opens that run, or puts the faults on the screen. */
bool run_catalog_start(App *app, const Game *game, const Params *options);
bool run_catalog_start_daily(App *app, const Game *game);

#endif
