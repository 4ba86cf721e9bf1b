#include "host/store/sweep.h"

#include <unistd.h>

#include "host/limits.h"

typedef struct {
	int *items;
	int count;
} Numbers;

static Numbers gather(Db *db, sqlite3_stmt *query)
{
	Numbers numbers = {0};
	while (db_next(db, query))
		PUSH(numbers.items, numbers.count, sqlite3_column_int(query, 0));
	return numbers;
}

/* Returns their size in all. */
static size_t visit_journals(const Db *db, int id, bool remove)
{
	size_t size = 0;
	for (int seat = NO_SEAT; seat <= MOST_SEATS; seat++) {
		char *path = tables_journal_path(db, id, seat);
		size += path_size(path);
		if (remove)
			unlink(path);
		free(path);
	}
	return size;
}

static void remove_files(const Db *db, int id)
{
	char *lock = tables_lock_path(db, id);
	visit_journals(db, id, true);
	unlink(lock);
	free(lock);
}

static void remove_table(Db *db, int id)
{
	db_run(db, "DELETE FROM messages WHERE table_id = ?", "i", id);
	db_run(db, "DELETE FROM news WHERE table_id = ?", "i", id);
	if (db_run(db, "DELETE FROM tables WHERE id = ?", "i", id))
		remove_files(db, id);
}

static void remove_unless_kept(Db *db, int id)
{
	if (db_number(db, "SELECT max(kept) = 0 FROM seats WHERE table_id = ?", "i", id))
		remove_table(db, id);
}

static void let_go_of_oldest(Db *db, const char *player)
{
	Numbers old = gather(db, db_query(db,
					  "UPDATE seats SET kept = 0 WHERE player = ?1 AND "
					  "table_id IN (SELECT id FROM"
					  " (SELECT id, sum(max(bytes, ?2)) OVER (ORDER BY turn_at "
					  "DESC, id DESC) AS total"
					  " FROM seats JOIN tables ON id = table_id WHERE player = "
					  "?1 AND kept AND stage = 2)"
					  " WHERE total > ?3) RETURNING table_id",
					  "sii", player, LEAST_KEPT_BYTES, MOST_KEPT_BYTES));
	for (int i = 0; i < old.count; i++)
		remove_unless_kept(db, old.items[i]);
	free(old.items);
}

void sweep_table(Db *db, int id)
{
	TableRow row;
	if (!tables_get(db, id, &row) || row.stage < STAGE_OVER)
		return;
	if (row.stage == STAGE_ABANDONED) {
		remove_files(db, id);
		return;
	}
	/* However long a game was, it can be played back until its players finish another. */
	db_run(db, "UPDATE tables SET bytes = ? WHERE id = ?", "li",
	       (int64_t)MIN(visit_journals(db, id, false), MOST_KEPT_BYTES), id);
	for (int i = 1; i <= MOST_SEATS; i++)
		if (*row.seats[i].player)
			let_go_of_oldest(db, row.seats[i].player);
	remove_unless_kept(db, id);
}

void sweep_called_off(Db *db, const char *opener)
{
	Numbers old =
		gather(db, db_query(db,
				    "SELECT id FROM tables WHERE stage = 3 AND (turn_at < " NOW
				    " - ? OR opener = ?)",
				    "is", HOUR, opener));
	for (int i = 0; i < old.count; i++)
		remove_table(db, old.items[i]);
	free(old.items);
}
