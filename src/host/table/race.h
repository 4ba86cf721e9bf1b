/* A race: everyone at the table plays the same game alone, and the first to win it is first. */
#ifndef HOST_TABLE_RACE_H
#define HOST_TABLE_RACE_H

#include "engine/play/match.h"
#include "host/store/tables.h"

/* For a watcher: a racer's game so far; or a copy of `start`, if there is none to be read. */
Journal race_load(const Db *db, const TableRow *row, int seat, const Journal *start);

/* Each tells the others: how far a racer is, or that they are out. False, with an error, if not. */
bool race_note(Db *db, const TableRow *row, int seat, const Match *match, Diags *diags);
bool race_give_up(Db *db, const TableRow *row, int seat, Diags *diags);

/* Puts out those whose time is up, and ends the race if nobody is left. Updates `row`. */
void race_judge(Db *db, TableRow *row);

#endif
