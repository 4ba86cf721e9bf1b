/* The referee's parts: a shared journal, the table's facts in it, and the rules of a race. */
#ifndef HOST_TABLE_PARTS_H
#define HOST_TABLE_PARTS_H

#include "engine/game.h"
#include "engine/play/match.h"
#include "engine/store/save.h"
#include "host/store/tables.h"

/* A match whose journal several processes keep, each in turn, under a lock. */
typedef struct {
	const Rules *rules;
	Match match; /* has no state until it has been read */
	Save save;
	int lock;
	int turn_move; /* how many moves were made when the present turn began */
} SharedMatch;

void shared_open(SharedMatch *shared, Db *db, int table, const Rules *rules);
void shared_close(SharedMatch *shared);
void shared_lock(const SharedMatch *shared, bool locked);
/*
 * Under the lock: catches up with the file. A damaged one is kept aside, and the match goes on from
 * as far as it was sound; *notice is then a new string that says so. If there is nothing to go on
 * from, the result is an error, and the match has no state.
 */
Soundness shared_read(SharedMatch *shared, char **notice, Diags *diags);
/* Call after each move, with the seat that was to move before it. */
void shared_note_turn(SharedMatch *shared, int before);
/* Under the lock: writes what has changed. If it can't, shared_read must follow. */
bool shared_write(SharedMatch *shared, Diags *diags);

/* Fills in the row's game and title, and whether it is a race. */
void facts_of_game(const Game *game, const Match *match, TableRow *row);
/* Brings the journal's notes up to the row, and marks it as revised if that changes them. */
void facts_write(const TableRow *row, Journal *journal);
/* Fills in what the notes say. False if they say nothing, as in a table that 2.0 opened. */
bool facts_read(const Journal *journal, TableRow *row);

/* Each tells the others in a race: how far a racer is, or that they are out. */
void race_note(Db *db, const TableRow *row, int seat, const Match *match);
void race_give_up(Db *db, const TableRow *row, int seat);
/* Puts out those whose time is up, and ends the race if nobody is left. Updates `row`. */
void race_judge(Db *db, TableRow *row);

#endif
