/* What a table's journal says of the table itself, so that the database can be rebuilt from it. */
#ifndef HOST_TABLE_FACTS_H
#define HOST_TABLE_FACTS_H

#include "engine/game.h"
#include "engine/play/match.h"
#include "host/store/tables.h"

/* Fills in the row's game and title, and whether it is a race. */
void facts_of_game(const Game *game, const Match *match, TableRow *row);

/* Brings the journal's notes up to the row, and marks it as revised if that changes them. */
void facts_write(const TableRow *row, Journal *journal);
/* Fills in what the notes say. False if they say nothing, as in a table that 2.0 opened. */
bool facts_read(const Journal *journal, TableRow *row);

#endif
