/* Opening a table: for a game that has seats for several people, or else as a race. */
#ifndef HOST_TABLE_OPENING_H
#define HOST_TABLE_OPENING_H

#include "host/table/referee.h"
#include "host/visit.h"

/* {0} is a table that is named after its opener, has no clock, and is open to anyone. */
typedef struct {
	const char *name;
	const char *invited; /* a seat is kept for this player */
	int clock;
	int racers; /* 2 if it is 0 */
} TablePlan;

/*
 * Each returns the table, at which the player then has a seat; or 0, with an error.
 * An entry with neither a path nor a source stands for content that the game generates.
 */
int opening_new(Visit *visit, const Game *game, const Entry *entry, TablePlan plan, Diags *diags);
/* The same game for the same people, each a seat further on. The first to ask opens it. */
int opening_rematch(Visit *visit, Referee *ended, Diags *diags);

/* Whether the game is one for several people, and so is not raced. */
bool opening_has_seats(const Game *game);

#endif
