/* Removing the tables that nobody keeps, so that what a visitor leaves has a bound and an end. */
#include "host/store/tables.h"

static void remove_files(const Db *db, int id)
{
	for (int seat = NO_SEAT; seat <= MOST_SEATS; seat++)
		db_remove_file(tables_journal_path(db, id, seat));
	db_remove_file(tables_lock_path(db, id));
}

/* Takes the list over. */
static void remove_tables(Db *db, int *ids)
{
	for (const int *id = ids; *id; id++) {
		db_run(db, "DELETE FROM messages WHERE table_id = ?", "i", *id);
		db_run(db, "DELETE FROM news WHERE table_id = ?", "i", *id);
		if (db_run(db, "DELETE FROM tables WHERE id = ?", "i", *id))
			remove_files(db, *id);
	}
	free(ids);
}

static void remove_unless_kept(Db *db, int id)
{
	const char *sql =
		"SELECT table_id FROM seats WHERE table_id = ? GROUP BY 1 HAVING NOT max(kept)";
	remove_tables(db, db_ids(db, sql, "i", id));
}

/* A player keeps their finished tables, newest first, until the sizes add up to the limit. */
static void let_go_of_oldest(Db *db, const char *player)
{
	const char *sql =
		"UPDATE seats SET kept = 0 WHERE player = ?1 AND table_id IN (SELECT id FROM"
		" (SELECT id, sum(max(bytes, ?2)) OVER (ORDER BY turn_at DESC, id DESC) AS total"
		" FROM seats JOIN tables ON id = table_id WHERE player = ?1 AND kept AND"
		" stage = 2) WHERE total > ?3) RETURNING table_id";
	int *old = db_ids(db, sql, "sii", player, LEAST_KEPT_BYTES, MOST_KEPT_BYTES);
	for (const int *id = old; *id; id++)
		remove_unless_kept(db, *id);
	free(old);
}

void sweep_table(Db *db, int id)
{
	TableRow row = {0};
	if (tables_get(db, id, &row) && row.stage == STAGE_ABANDONED)
		remove_files(db, id);
	if (row.stage != STAGE_OVER)
		return;
	size_t size = 0;
	for (int seat = NO_SEAT; seat <= MOST_SEATS; seat++) {
		char *path = tables_journal_path(db, id, seat);
		size += path_size(path);
		free(path);
	}
	/* However long a game was, it can be played back until its players finish another. */
	db_run(db, "UPDATE tables SET bytes = ? WHERE id = ?", "ii",
	       (int)MIN(size, MOST_KEPT_BYTES), id);
	for (int i = 1; i <= MOST_SEATS; i++)
		if (*row.seats[i].player)
			let_go_of_oldest(db, row.seats[i].player);
	remove_unless_kept(db, id);
}

void sweep_called_off(Db *db, const char *opener)
{
	const char *sql =
		"SELECT id FROM tables WHERE stage = 3 AND (turn_at < " NOW " - ? OR opener = ?)";
	remove_tables(db, db_ids(db, sql, "is", HOUR, opener));
}
