/* Opening a table: for a game that has seats for several people, or as a race or a relay. */
#ifndef HOST_TABLE_OPENING_H
#define HOST_TABLE_OPENING_H

#include "host/table/referee.h"
#include "host/watching.h"

/* The table's own set-up, for the lobby's form. */
extern const SetupField opening_fields[];

/*
 * Each returns the table, at which the player then has a seat; or 0, with an error. An entry with
 * neither a path nor a source stands for content that the game generates. `options` may have the
 * game's own, and --table, --challenge, --clock, --seats, --relay and --seed.
 */
int opening_new(Visit *visit, const Game *game, const Entry *entry, const Params *options,
		Diags *diags);
/* The same game for the same people, each a seat further on. The first to ask opens it. */
int opening_rematch(Visit *visit, Referee *ended, Diags *diags);

/* Challenges a rival to beat this player's finished game, from the same seed, in their own time. */
int opening_dare(Visit *visit, const Recording *own, const char *rival, Diags *diags);

#endif
