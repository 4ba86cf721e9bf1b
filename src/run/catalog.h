/* Which run to play: the one in progress, a new one, a seed's or another pack's. */
#ifndef RUN_CATALOG_H
#define RUN_CATALOG_H

#include "engine/game.h"

/* The run's `begin`, which reads --seed and --pack. */
bool run_begin(const App *app, const Game *game, const Params *options, Entry *entry, Diags *diags);

/* As a new string, the key of that pack's run without a seed. NULL is the usual pack. */
char *run_key_of(const char *pack);

/* The run's `check`: every fault of the pack in that folder, and of the content beside it. */
void run_check_pack(const char *folder, const Params *params, Diags *diags);

#endif
