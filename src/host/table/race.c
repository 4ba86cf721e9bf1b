#include "host/table/race.h"

#include <string.h>
#include <time.h>

#include "host/store/presence.h"
#include "host/store/results.h"

/* The next place in the order of finishing, at table ?1. */
#define NEXT_FINISHED "(SELECT max(finished) + 1 FROM seats WHERE table_id = ?1)"
#define STILL_RACING " WHERE table_id = ?1 AND seat = ?2 AND NOT finished"

Journal race_load(const Db *db, const TableRow *row, int seat, const Journal *start)
{
	char *path = tables_journal_path(db, row->id, seat);
	Journal journal;
	journal_load(&journal, path);
	free(path);
	if (str_equal(journal.game, start->game))
		return journal;
	journal_free(&journal);
	return journal_copy(start);
}

bool race_note(Db *db, const TableRow *row, int seat, const Match *match, Diags *diags)
{
	Result result = match_result(match);
	/* A loss is not the end for a racer who may undo it or start again. */
	bool finished = result.status == STATUS_WON ||
			(result.status != STATUS_PLAYING && match->journal.policy.limited);
	if (time(NULL) >= row_seat_deadline(row, seat) ||
	    !db_run(db,
		    "UPDATE seats SET progress = ?3, rank_by = ?4, score = ?5,"
		    " assisted = assisted OR ?6, moved = moved OR ?7, status = ?8,"
		    " finished = iif(?8, " NEXT_FINISHED ", 0)" STILL_RACING,
		    "iisiiiii", row->id, seat, result.progress, result.rank_by, result.score,
		    result.assisted, match->journal.count > 0,
		    finished ? result.status : STATUS_PLAYING))
		db_refuse(db, "your race is over");
	wake_table(db, row->id, 0, WAKE_GAME);
	return db_check(db, diags);
}

/* False if they had finished already. */
static bool finish_unplaced(Db *db, const TableRow *row, int seat)
{
	return db_run(db, "UPDATE seats SET status = ?3, finished = " NEXT_FINISHED STILL_RACING,
		      "iii", row->id, seat, STATUS_LOST);
}

bool race_give_up(Db *db, const TableRow *row, int seat, Diags *diags)
{
	finish_unplaced(db, row, seat);
	wake_table(db, row->id, 0, WAKE_GAME);
	return db_check(db, diags);
}

void race_judge(Db *db, TableRow *row)
{
	bool racing = false;
	for (int i = 1; i <= MOST_SEATS; i++)
		racing = racing || (row->seats[i].exists && !row->seats[i].finished);
	if (racing && time(NULL) < row_deadline(row))
		return;
	db_begin(db);
	for (int i = 1; i <= MOST_SEATS; i++)
		if (row->seats[i].exists && time(NULL) >= row_seat_deadline(row, i) &&
		    finish_unplaced(db, row, i))
			results_note_time(db, row, i);
	if (db_number(db, "SELECT min(finished) FROM seats WHERE table_id = ?", "i", row->id) &&
	    tables_get(db, row->id, row))
		results_end_table(db, row);
	if (db_commit(db, NULL) && tables_get(db, row->id, row))
		tables_announce(db, row);
}
