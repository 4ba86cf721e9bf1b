#include "host/store/tables.h"

#include "host/limits.h"
#include "host/store/presence.h"
#include "host/store/publish.h"

/* A row for each seat of the tables that the inner query names. */
#define WITH_SEATS(ids, order)                                                                     \
	"SELECT id, name, game, title, race, clock, stage, turn, turn_move, turn_at, rematch,"     \
	" seat, player, invited, status, progress, points, assisted, finished"                     \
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
			.rematch = sqlite3_column_int(query, 10)};
	DB_COPY(query, 1, row.name);
	DB_COPY(query, 2, row.game);
	DB_COPY(query, 3, row.title);
	return row;
}

static void read_seat(sqlite3_stmt *query, TableRow *row)
{
	Seat *seat = &row->seats[clamp(sqlite3_column_int(query, 11), 1, MOST_SEATS)];
	*seat = (Seat){.exists = true,
		       .status = (Status)clamp(sqlite3_column_int(query, 14), 0, STATUS_DRAWN),
		       .points = sqlite3_column_int(query, 16),
		       .assisted = sqlite3_column_int(query, 17),
		       .finished = sqlite3_column_int(query, 18)};
	DB_COPY(query, 12, seat->player);
	DB_COPY(query, 13, seat->invited);
	DB_COPY(query, 15, seat->progress);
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
	return (int)db_number(db, "SELECT max(id) FROM tables WHERE name = ?", "s", name);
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

static bool is_taken(Db *db, const char *name)
{
	return db_number(db, "SELECT 1 FROM tables WHERE name = ? AND +stage < 2", "s", name);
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
	if (db_number(db,
		      "SELECT count(*) FROM tables WHERE opener = ? AND opened > unixepoch() - ?",
		      "si", opener, HOUR) >= MOST_NEW_TABLES)
		db_refuse(db, "you may open %d tables in an hour", MOST_NEW_TABLES);
	if (is_taken(db, row->name))
		db_refuse(db, "there is a table called %s already; join it, or choose another name",
			  row->name);
}

bool tables_add(Db *db, TableRow *row, const Journal *journal, const char *opener, int follows,
		Diags *diags)
{
	db_begin(db);
	bool unnamed = !*row->name;
	for (int i = 1; unnamed && (i == 1 || is_taken(db, row->name)); i++)
		snprintf(row->name, sizeof row->name, "%.20s-%d", opener, i);
	check_new_table(db, row, opener);
	row->id = (int)db_number(db,
				 "INSERT INTO tables(name, opener, game, title, race, clock)"
				 " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
				 "ssssii", row->name, opener, row->game, row->title, row->race,
				 row->clock);
	for (int i = 1; i <= MOST_SEATS; i++)
		if (row->seats[i].exists)
			db_run(db,
			       "INSERT INTO seats(table_id, seat, player, invited)"
			       " VALUES (?, ?, nullif(?, ''), nullif(?, ''))",
			       "iiss", row->id, i, row->seats[i].player, row->seats[i].invited);
	if (follows && !db_run(db, "UPDATE tables SET rematch = ? WHERE id = ? AND rematch IS NULL",
			       "ii", row->id, follows))
		db_refuse(db, "a rematch has been offered already");
	char *path = tables_journal_path(db, row->id, NO_SEAT);
	publish_journal(db, path, journal, PUBLISH_DURABLY);
	free(path);
	if (!db_commit(db, diags))
		return false;
	tables_announce(db, row);
	return true;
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
			db_run(db,
			       "UPDATE tables SET stage = ?, turn_at = unixepoch() WHERE id = ?",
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
	db_run(db,
	       "UPDATE seats SET player = NULL, invited = NULL"
	       " WHERE table_id = ? AND ? IN (player, invited)",
	       "is", id, player);
	/* A challenge that is declined is over, as is a table that everyone has left. */
	db_run(db,
	       "UPDATE tables SET stage = ?1 WHERE id = ?2 AND (?3 OR NOT EXISTS"
	       " (SELECT 1 FROM seats WHERE table_id = ?2 AND player IS NOT NULL))",
	       "iii", STAGE_ABANDONED, id, row_invitation(&row, player));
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

bool row_awaits(const TableRow *row, const char *player)
{
	int seat = row_seat_of(row, player);
	return seat && row->stage == STAGE_PLAYING &&
	       (row->race ? !row->seats[seat].finished : row->turn == seat);
}

int64_t row_deadline(const TableRow *row)
{
	return row->turn_at +
	       (row->clock && row->stage == STAGE_PLAYING ? row->clock : LONGEST_CLOCK);
}
