/* A race: everyone at the table plays the same game alone, and the first to win it is first. */
#ifndef HOST_TABLE_RACE_H
#define HOST_TABLE_RACE_H

#include "engine/play/match.h"
#include "host/store/tables.h"

/* A racer's game so far; or a copy of `start`, if they have not moved. */
Journal race_load(const Db *db, const TableRow *row, int seat, const Journal *start);
/* Saves a racer's game and tells the others how far it is. False, with an error, if it can't. */
bool race_save(Db *db, const TableRow *row, int seat, const Match *match, Diags *diags);
bool race_give_up(Db *db, const TableRow *row, int seat, Diags *diags);
/* Ends the race, and updates `row`, if everyone has finished or the time is up. */
void race_judge(Db *db, TableRow *row);

/* How far a game has come, in the first few clauses of its description. */
void match_progress(const Match *match, char text[SENTENCE_SIZE]);
/* The points of a game that has them, as a run does; otherwise 0. Higher is better. */
int match_points(const Match *match);

#endif
