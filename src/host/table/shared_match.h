/* A match whose journal several processes keep, each in turn, under a lock. */
#ifndef HOST_TABLE_SHARED_MATCH_H
#define HOST_TABLE_SHARED_MATCH_H

#include "engine/play/match.h"
#include "engine/store/save.h"
#include "host/store/tables.h"

typedef struct {
	const Rules *rules;
	Match match; /* has no state until it has been read */
	Save save;
	int lock;
	int turn_move; /* how many moves were made when the present turn began */
} SharedMatch;

bool shared_open(SharedMatch *shared, const Db *db, int table, const Rules *rules, Diags *diags);
void shared_close(SharedMatch *shared);

void shared_lock(const SharedMatch *shared);
void shared_unlock(const SharedMatch *shared);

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

#endif
