#include "host/store/tables.h"

#include <dirent.h>
#include <limits.h>

#include "host/limits.h"
#include "host/store/presence.h"

/* A row for each seat of the tables that the inner query names. */
#define WITH_SEATS(ids, order)                                                                     \
	"SELECT id, name, game, title, race, clock, stage, turn, turn_move, turn_at, rematch,"     \
	" seat, player, invited, status, progress, score, assisted, finished, rank_by, arrived,"   \
	" moved, rated, relay, undecided, undo_to"                                                 \
	" FROM tables JOIN seats ON table_id = id WHERE id IN (" ids ") ORDER BY " order

/* The tables under way at which player ?1 sits. */
#define SEATED                                                                                     \
	" FROM tables CROSS JOIN seats ON table_id = id WHERE stage IN (0, 1) AND player = ?1"

static TableRow read_table(sqlite3_stmt *query)
{
	TableRow row = {.id = sqlite3_column_int(query, 0),
			.race = sqlite3_column_int(query, 4),
			.clock = sqlite3_column_int(query, 5),
			.stage = (Stage)clamp(sqlite3_column_int(query, 6), 0, STAGE_ABANDONED),
			.turn = clamp(sqlite3_column_int(query, 7), NO_SEAT, MOST_SEATS),
			.turn_move = sqlite3_column_int(query, 8),
			.turn_at = sqlite3_column_int64(query, 9),
			.rematch = sqlite3_column_int(query, 10),
			.rated = sqlite3_column_int(query, 22),
			.relay = sqlite3_column_int(query, 23),
			.undecided = sqlite3_column_int(query, 24),
			.undo_to = sqlite3_column_int(query, 25)};
	DB_COPY(query, 1, row.name);
	DB_COPY(query, 2, row.game);
	DB_COPY(query, 3, row.title);
	return row;
}

static void read_seat(sqlite3_stmt *query, TableRow *row)
{
	Seat *seat = &row->seats[clamp(sqlite3_column_int(query, 11), 1, MOST_SEATS)];
	*seat = (Seat){.exists = true,
		       .result = {(Status)clamp(sqlite3_column_int(query, 14), 0, STATUS_DRAWN),
				  (RankBy)clamp(sqlite3_column_int(query, 19), 0, RANK_BY_WIN),
				  sqlite3_column_int(query, 16),
				  .assisted = sqlite3_column_int(query, 17)},
		       .finished = sqlite3_column_int(query, 18),
		       .arrived = sqlite3_column_int64(query, 20),
		       .moved = sqlite3_column_int(query, 21)};
	DB_COPY(query, 12, seat->player);
	DB_COPY(query, 13, seat->invited);
	DB_COPY(query, 15, seat->result.progress);
}

static TableRows gather(Db *db, sqlite3_stmt *query)
{
	TableRows rows = {0};
	while (db_next(db, query)) {
		if (!rows.count || rows.items[rows.count - 1].id != sqlite3_column_int(query, 0))
			PUSH(rows.items, rows.count, read_table(query));
		read_seat(query, &rows.items[rows.count - 1]);
	}
	return rows;
}

bool tables_get(Db *db, int id, TableRow *row)
{
	TableRows rows = gather(db, db_query(db, WITH_SEATS("?", "id"), "i", id));
	if (rows.count)
		*row = rows.items[0];
	else
		db_refuse(db, "that table is gone");
	free(rows.items);
	return rows.count;
}

int tables_find(Db *db, const char *name)
{
	return (int)db_number(db,
			      "SELECT id FROM tables WHERE name = ? COLLATE NOCASE ORDER BY stage "
			      "< 2 DESC, id DESC LIMIT 1",
			      "s", name);
}

TableRows tables_under_way(Db *db)
{
	return gather(
		db,
		db_query(db, WITH_SEATS("SELECT id FROM tables WHERE stage IN (0, 1)", "stage, id"),
			 ""));
}

TableRows tables_of_player(Db *db, const char *player)
{
	return gather(db,
		      db_query(db,
			       WITH_SEATS("SELECT id FROM tables CROSS JOIN seats ON table_id = id"
					  " WHERE stage IN (0, 1) AND ?1 IN (player, invited)",
					  "id"),
			       "s", player));
}

TableRows tables_finished(Db *db)
{
	return gather(db, db_query(db,
				   WITH_SEATS("SELECT id FROM tables WHERE stage = 2"
					      " ORDER BY turn_at DESC LIMIT 200",
					      "turn_at DESC, id DESC"),
				   ""));
}

char *tables_journal_path(const Db *db, int id, int seat)
{
	return seat ? mem_format("%s/games/%d-%d.save", db->folder, id, seat)
		    : mem_format("%s/games/%d.save", db->folder, id);
}

char *tables_lock_path(const Db *db, int id)
{
	return mem_format("%s/games/%d.lock", db->folder, id);
}

int tables_number_of(const char *path)
{
	char *stem = path_stem(path);
	int number = 0;
	if (str_equal(path_extension(path), ".save"))
		str_to_int(stem, 1, INT_MAX - 1, &number);
	free(stem);
	return number;
}

static bool is_taken(Db *db, const char *name)
{
	return db_number(db,
			 "SELECT 1 FROM tables WHERE stage IN (0, 1) AND name = ? COLLATE NOCASE",
			 "s", name);
}

static void check_seats_held(Db *db, const char *player)
{
	if (db_number(db, "SELECT count(*)" SEATED " AND NOT finished", "s", player) >=
	    MOST_TABLES_EACH)
		db_refuse(db, "you may sit at %d tables at once; finish or resign one first",
			  MOST_TABLES_EACH);
}

static void check_new_table(Db *db, const TableRow *row, const char *opener)
{
	check_seats_held(db, opener);
	if (db_number(db, "SELECT count(*) FROM tables WHERE opener = ? AND opened > " NOW " - ?",
		      "si", opener, HOUR) >= MOST_NEW_TABLES)
		db_refuse(db, "you may open %d tables in an hour", MOST_NEW_TABLES);
	if (is_taken(db, row->name))
		db_refuse(db, "there is a table called %s already; join it, or choose another name",
			  row->name);
}

/*
 * A database that was lost or restored doesn't know of every journal, so the folder is asked too.
 */
static int next_number(Db *db)
{
	long last =
		(long)db_number(db, "SELECT seq FROM sqlite_sequence WHERE name = 'tables'", "");
	char *path = path_join(db->folder, "games");
	DIR *folder = opendir(path);
	for (const struct dirent *entry; folder && (entry = readdir(folder));) {
		long number = strtol(entry->d_name, NULL, 10);
		last = number < INT_MAX / 2 ? MAX(last, number) : last;
	}
	if (folder)
		closedir(folder);
	free(path);
	return (int)last + 1;
}

void tables_put(Db *db, const TableRow *row, const char *opener)
{
	db_run(db, "DELETE FROM tables WHERE id = ?", "i", row->id);
	db_run(db,
	       "INSERT INTO tables(id, name, opener, game, title, race, clock, rated, stage, relay)"
	       " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
	       "issssiiiii", row->id, row->name, opener, row->game, row->title, row->race,
	       row->clock, row->rated, row->stage, row->relay);
	for (int i = 1; i <= MOST_SEATS; i++) {
		const Seat *seat = &row->seats[i];
		if (seat->exists)
			db_run(db,
			       "INSERT INTO seats(table_id, seat, player, invited, status, "
			       "rank_by, score,"
			       " assisted, finished, moved)"
			       " VALUES (?, ?, nullif(?, ''), nullif(?, ''), ?, ?, ?, ?, ?, ?)",
			       "iissiiiiii", row->id, i, seat->player, seat->invited,
			       seat->result.status, seat->result.rank_by, seat->result.score,
			       seat->result.assisted, seat->finished, seat->moved);
	}
}

void tables_add(Db *db, TableRow *row, const char *opener, int follows)
{
	bool unnamed = !*row->name;
	for (int i = 1; unnamed && (i == 1 || is_taken(db, row->name)); i++)
		snprintf(row->name, sizeof row->name, "%.20s-%d", opener, i);
	check_new_table(db, row, opener);
	row->id = next_number(db);
	row->stage = STAGE_OPEN;
	tables_put(db, row, opener);
	if (follows && !db_run(db, "UPDATE tables SET rematch = ? WHERE id = ? AND rematch IS NULL",
			       "ii", row->id, follows))
		db_refuse(db, "a rematch has been offered already");
}

void tables_call_off(Db *db, int id)
{
	db_run(db,
	       "UPDATE tables SET stage = ?, turn = 0, turn_at = " NOW
	       " WHERE id = ? AND stage < ?",
	       "iii", STAGE_ABANDONED, id, STAGE_OVER);
}

void tables_announce(Db *db, const TableRow *row)
{
	wake_table(db, row->id, 0, WAKE_TABLE);
	for (const Seat *seat = row->seats; seat <= row->seats + MOST_SEATS; seat++)
		if (*seat->player || *seat->invited)
			wake_player(db, *seat->player ? seat->player : seat->invited, WAKE_MAIL);
	wake_lobby(db);
	db_check(db, NULL);
}

static int seat_to_take(Db *db, const TableRow *row, const char *player)
{
	int seat = row_invitation(row, player);
	for (int i = 1; !seat && i <= MOST_SEATS; i++)
		if (row->seats[i].exists && !*row->seats[i].player && !*row->seats[i].invited)
			seat = i;
	if (row->stage >= STAGE_OVER)
		db_refuse(db, "the game at table %s is over", row->name);
	else if (!seat)
		db_refuse(db, "table %s has no free seat; you can watch it", row->name);
	check_seats_held(db, player);
	return seat;
}

int tables_sit(Db *db, int id, const char *player, Diags *diags)
{
	TableRow row = {0};
	if (tables_get(db, id, &row) && row_seat_of(&row, player))
		return row_seat_of(&row, player);
	db_begin(db);
	tables_get(db, id, &row);
	int seat = row_seat_of(&row, player);
	if (!seat) {
		seat = seat_to_take(db, &row, player);
		db_run(db,
		       "UPDATE seats SET player = ?, invited = NULL"
		       " WHERE table_id = ? AND seat = ?",
		       "sii", player, id, seat);
		if (row_free_seats(&row) == 1)
			db_run(db, "UPDATE tables SET stage = ?, turn_at = " NOW " WHERE id = ?",
			       "ii", STAGE_PLAYING, id);
	}
	if (!db_commit(db, diags))
		return NO_SEAT;
	tables_announce(db, &row);
	return seat;
}

bool tables_stand(Db *db, int id, const char *player, Diags *diags)
{
	TableRow row = {0};
	db_begin(db);
	if (tables_get(db, id, &row) && row.stage != STAGE_OPEN)
		db_refuse(db, "the game at table %s has begun", row.name);
	if (!row_seat_of(&row, player) && !row_invitation(&row, player))
		db_refuse(db, "you have no seat at table %s", row.name);
	db_run(db,
	       "UPDATE seats SET player = NULL, invited = NULL"
	       " WHERE table_id = ? AND ? IN (player, invited)",
	       "is", id, player);
	/* A challenge that is declined is over, as is a table that everyone has left. */
	if (row_invitation(&row, player) ||
	    !db_number(db, "SELECT count(player) FROM seats WHERE table_id = ?", "i", id))
		tables_call_off(db, id);
	if (!db_commit(db, diags))
		return false;
	tables_announce(db, &row);
	return true;
}

int row_seat_of(const TableRow *row, const char *player)
{
	for (int i = 1; i <= MOST_SEATS; i++)
		if (str_equal(row->seats[i].player, player))
			return i;
	return NO_SEAT;
}

int row_invitation(const TableRow *row, const char *player)
{
	for (int i = 1; i <= MOST_SEATS; i++)
		if (str_equal(row->seats[i].invited, player))
			return i;
	return NO_SEAT;
}

int row_free_seats(const TableRow *row)
{
	int count = 0;
	for (int i = 1; i <= MOST_SEATS; i++)
		count += row->seats[i].exists && !*row->seats[i].player;
	return count;
}

bool row_is_dare(const TableRow *row)
{
	const Seat *first = &row->seats[1];
	return row->race && first->finished == 1 && !first->moved &&
	       (first->result.status == STATUS_WON ||
		(first->result.rank_by == RANK_BY_POINTS && first->result.score));
}

const char *row_request(const TableRow *row)
{
	return row->undo_to ? "undo" : "restart";
}

bool row_awaits(const TableRow *row, const char *player)
{
	int seat = row_seat_of(row, player);
	return seat && row->stage == STAGE_PLAYING &&
	       (row->race ? !row->seats[seat].finished
			  : row->turn == seat || row->undecided >> seat & 1);
}

int64_t row_seat_deadline(const TableRow *row, int seat)
{
	int64_t arrived = row->seats[seat].arrived;
	return row->clock && arrived ? MAX(row->turn_at, arrived) + row->clock
				     : row->turn_at + LONGEST_CLOCK;
}

int64_t row_deadline(const TableRow *row)
{
	int64_t first = INT64_MAX;
	for (int i = 1; i <= MOST_SEATS && row->stage == STAGE_PLAYING; i++)
		if (row->seats[i].exists && (row->race ? !row->seats[i].finished : row->turn == i))
			first = MIN(first, row_seat_deadline(row, i));
	return first == INT64_MAX ? row->turn_at + LONGEST_CLOCK : first;
}
