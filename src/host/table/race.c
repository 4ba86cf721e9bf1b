/* A race: everyone at the table plays the same game alone, and the first to win it is first. */
#include <time.h>

#include "host/store/presence.h"
#include "host/store/store.h"
#include "host/table/parts.h"

/* SQL: the next place in the order of finishing at table ?1, and seat ?2 if it still races. */
#define NEXT_FINISHED "(SELECT max(finished) + 1 FROM seats WHERE table_id = ?1)"
#define STILL_RACING " WHERE table_id = ?1 AND seat = ?2 AND NOT finished"

void race_note(Db *db, const TableRow *row, int seat, const Match *match)
{
	const char *sql = "UPDATE seats SET progress = ?3, rank_by = ?4, score = ?5,"
			  " assisted = assisted OR ?6, moved = moved OR ?7, status = ?8,"
			  " finished = iif(?8, " NEXT_FINISHED ", 0)" STILL_RACING;
	Result result = match_result(match);
	/* A loss is not the end for a racer who may undo it or start again. */
	if (result.status != STATUS_WON && !match->journal.policy.limited)
		result.status = STATUS_PLAYING;
	if (time(NULL) >= row_seat_deadline(row, seat) ||
	    !db_run(db, sql, "iisiiiii", row->id, seat, result.progress, result.rank_by,
		    result.score, result.assisted, match->journal.count > 0, result.status))
		db_refuse(db, "your race is over");
	wake_table(db, row->id, 0, WAKE_GAME);
}

/* False if they had finished already. */
static bool put_out(Db *db, const TableRow *row, int seat)
{
	return db_run(db, "UPDATE seats SET status = ?3, finished = " NEXT_FINISHED STILL_RACING,
		      "iii", row->id, seat, STATUS_LOST);
}

void race_give_up(Db *db, const TableRow *row, int seat)
{
	put_out(db, row, seat);
	wake_table(db, row->id, 0, WAKE_GAME);
}

void race_judge(Db *db, TableRow *row)
{
	if (row_seats_in_play(row) && time(NULL) < row_deadline(row))
		return;
	db_begin(db);
	for (int i = 1; i <= MOST_SEATS; i++)
		if (row->seats[i].exists && time(NULL) >= row_seat_deadline(row, i) &&
		    put_out(db, row, i))
			results_note_time(db, row, i);
	if (tables_get(db, row->id, row) && !row_seats_in_play(row))
		results_end_table(db, row);
	if (db_commit(db, NULL) && tables_get(db, row->id, row))
		tables_announce(db, row);
}
