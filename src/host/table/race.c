#include "host/table/race.h"

#include <string.h>
#include <time.h>

#include "host/store/presence.h"
#include "host/store/publish.h"
#include "host/store/results.h"

/* The next place in the order of finishing, at table ?1. */
#define NEXT_FINISHED "(SELECT max(finished) + 1 FROM seats WHERE table_id = ?1)"
#define STILL_RACING " WHERE table_id = ?1 AND seat = ?2 AND NOT finished"

int match_points(const Match *match)
{
	json_t *report = json_object();
	match->rules->report(match->state, match->seat, report);
	int points = (int)json_integer_value(json_object_get(report, "score"));
	json_decref(report);
	return points;
}

void match_progress(const Match *match, char text[SENTENCE_SIZE])
{
	enum { LONGEST = 44 };
	match->rules->describe(match->state, text);
	/* A first word such as "playing:" is the status, which is shown apart. */
	size_t word = strcspn(text, " ");
	if (word && text[word] && text[word - 1] == ':')
		memmove(text, text + word + 1, strlen(text + word));
	text[strcspn(text, ";")] = '\0';
	for (char *comma; strlen(text) > LONGEST && (comma = strrchr(text, ','));)
		*comma = '\0';
}

Journal race_load(const Db *db, const TableRow *row, int seat, const Journal *start)
{
	char *path = tables_journal_path(db, row->id, seat);
	Journal journal;
	journal_load(&journal, path);
	free(path);
	return journal.game ? journal : journal_copy(start);
}

bool race_save(Db *db, const TableRow *row, int seat, const Match *match, Diags *diags)
{
	char progress[SENTENCE_SIZE];
	match_progress(match, progress);
	Status status = match_outcome(match).status;
	/* A loss is not the end for a racer who may undo it or start again. */
	bool finished =
		status == STATUS_WON || (status != STATUS_PLAYING && match->journal.policy.limited);
	char *path = tables_journal_path(db, row->id, seat);
	db_begin(db);
	if (time(NULL) < row_deadline(row) &&
	    db_run(db,
		   "UPDATE seats SET progress = ?3, points = ?4, assisted = assisted OR ?5,"
		   " status = ?6, finished = iif(?7, " NEXT_FINISHED ", 0)" STILL_RACING,
		   "iisiiii", row->id, seat, progress, match_points(match),
		   journal_is_assisted(&match->journal), finished ? status : STATUS_PLAYING,
		   finished))
		publish_journal(db, path, &match->journal,
				finished ? PUBLISH_DURABLY : PUBLISH_QUICKLY);
	else
		db_refuse(db, "your race is over");
	free(path);
	if (!db_commit(db, diags))
		return false;
	wake_table(db, row->id, 0, WAKE_GAME);
	db_check(db, NULL);
	return true;
}

static void finish_unplaced(Db *db, const TableRow *row, int seat)
{
	db_run(db, "UPDATE seats SET status = ?3, finished = " NEXT_FINISHED STILL_RACING, "iii",
	       row->id, seat, STATUS_LOST);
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
		if (row->seats[i].exists)
			finish_unplaced(db, row, i);
	if (tables_get(db, row->id, row))
		results_end_table(db, row);
	if (db_commit(db, NULL) && tables_get(db, row->id, row))
		tables_announce(db, row);
}
