#include "host/store/tables.h"

#include <dirent.h>
#include <limits.h>

#include "host/store/presence.h"
#include "host/store/store.h"

/* SQL that gives a row for each seat of the tables that the inner query names. */
#define WITH_SEATS(ids, order)                                                                     \
	"SELECT id, name, game, title, race, relay, rated, clock, stage, turn, turn_move,"         \
	" turn_at, rematch, undecided, undo_to, seat, player, invited, finished, arrived, moved,"  \
	" status, rank_by, score, assisted, progress FROM tables JOIN seats ON table_id = id"      \
	" WHERE id IN (" ids ") ORDER BY " order
#define SEATS_IN_USE " FROM tables CROSS JOIN seats ON table_id = id WHERE stage IN (0, 1)"

/* Numbers that index an array are clamped, since others may have written the database. */
static TableRows gather(Db *db, sqlite3_stmt *query)
{
	TableRows rows = {0};
	TableRow row = {0};
	Seat seat = {.exists = true};
	Result *result = &seat.result;
	int number;
	while (DB_NEXT(db, query, INTO(row.id), INTO(row.name), INTO(row.game), INTO(row.title),
		       INTO(row.race), INTO(row.relay), INTO(row.rated), INTO(row.clock),
		       INTO(row.stage), INTO(row.turn), INTO(row.turn_move), INTO(row.turn_at),
		       INTO(row.rematch), INTO(row.undecided), INTO(row.undo_to), INTO(number),
		       INTO(seat.player), INTO(seat.invited), INTO(seat.finished),
		       INTO(seat.arrived), INTO(seat.moved), INTO(result->status),
		       INTO(result->rank_by), INTO(result->score), INTO(result->assisted),
		       INTO(result->progress))) {
		row.stage = MIN(row.stage, STAGE_ABANDONED);
		row.turn = clamp(row.turn, NO_SEAT, MOST_SEATS);
		result->status = MIN(result->status, STATUS_DRAWN);
		if (!rows.count || rows.items[rows.count - 1].id != row.id)
			PUSH(rows.items, rows.count, row);
		rows.items[rows.count - 1].seats[clamp(number, 1, MOST_SEATS)] = seat;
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
	const char *sql = "SELECT id FROM tables WHERE name = ? COLLATE NOCASE"
			  " ORDER BY stage < 2 DESC, id DESC LIMIT 1";
	return (int)db_number(db, sql, "s", name);
}

TableRows tables_under_way(Db *db, const char *player)
{
	const char *sql = WITH_SEATS(
		"SELECT id" SEATS_IN_USE " AND (?1 IS NULL OR ?1 IN (player, invited))", "id");
	return gather(db, db_query(db, sql, "s", player));
}

TableRows tables_finished(Db *db)
{
	const char *sql =
		WITH_SEATS("SELECT id FROM tables WHERE stage = 2 ORDER BY turn_at DESC LIMIT 200",
			   "turn_at DESC, id DESC");
	return gather(db, db_query(db, sql, ""));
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

static bool is_taken(Db *db, const char *name)
{
	return db_number(db, "SELECT 1" SEATS_IN_USE " AND name = ? COLLATE NOCASE", "s", name);
}

static void check_seats_held(Db *db, const char *player)
{
	const char *sql = "SELECT count(*)" SEATS_IN_USE " AND player = ? AND NOT finished";
	if (db_number(db, sql, "s", player) >= MOST_TABLES_EACH)
		db_refuse(db, "you may sit at %d tables at once; finish or resign one first",
			  MOST_TABLES_EACH);
}

/* A database that was lost or restored doesn't know every journal, so the folder is asked too. */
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
	const char *add_table = "INSERT INTO tables(id, name, opener, game, title, race, clock,"
				" rated, stage, relay) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
	const char *add_seat = "INSERT INTO seats(table_id, seat, player, invited, status, rank_by,"
			       " score, assisted, finished, moved)"
			       " VALUES (?, ?, nullif(?, ''), nullif(?, ''), ?, ?, ?, ?, ?, ?)";
	db_run(db, "DELETE FROM tables WHERE id = ?", "i", row->id);
	db_run(db, add_table, "issssiiiii", row->id, row->name, opener, row->game, row->title,
	       row->race, row->clock, row->rated, row->stage, row->relay);
	for (int i = 1; i <= MOST_SEATS; i++) {
		const Seat *seat = &row->seats[i];
		if (seat->exists)
			db_run(db, add_seat, "iissiiiiii", row->id, i, seat->player, seat->invited,
			       seat->result.status, seat->result.rank_by, seat->result.score,
			       seat->result.assisted, seat->finished, seat->moved);
	}
}

void tables_add(Db *db, TableRow *row, const char *opener, int follows)
{
	bool unnamed = !*row->name;
	for (int i = 1; unnamed && (i == 1 || is_taken(db, row->name)); i++)
		snprintf(row->name, sizeof row->name, "%.20s-%d", opener, i);
	check_seats_held(db, opener);
	if (db_number(db, "SELECT count(*) FROM tables WHERE opener = ? AND opened > " NOW " - ?",
		      "si", opener, HOUR) >= MOST_NEW_TABLES)
		db_refuse(db, "you may open %d tables in an hour", MOST_NEW_TABLES);
	if (is_taken(db, row->name))
		db_refuse(db, "there is a table called %s already; join it, or choose another name",
			  row->name);
	row->id = next_number(db);
	row->stage = STAGE_OPEN;
	tables_put(db, row, opener);
	if (follows && !db_run(db, "UPDATE tables SET rematch = ? WHERE id = ? AND rematch IS NULL",
			       "ii", row->id, follows))
		db_refuse(db, "a rematch has been offered already");
}

bool tables_end(Db *db, int id, Stage stage)
{
	const char *sql = "UPDATE tables SET stage = ?, turn = 0, turn_at = " NOW
			  " WHERE id = ? AND stage < 2";
	return db_run(db, sql, "ii", stage, id);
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

/* Within a transaction. The game starts when its last seat is taken. */
static void take_seat(Db *db, const TableRow *row, const char *player)
{
	int seat = row_invitation(row, player) ? row_invitation(row, player) : row_open_seat(row);
	if (row->stage >= STAGE_OVER)
		db_refuse(db, "the game at table %s is over", row->name);
	if (!seat)
		db_refuse(db, "table %s has no free seat; you can watch it", row->name);
	check_seats_held(db, player);
	db_run(db, "UPDATE seats SET player = ?, invited = NULL WHERE table_id = ? AND seat = ?",
	       "sii", player, row->id, seat);
	if (row_empty_seats(row) == 1)
		db_run(db, "UPDATE tables SET stage = 1, turn_at = " NOW " WHERE id = ?", "i",
		       row->id);
}

bool tables_sit(Db *db, int id, const char *player, Diags *diags)
{
	TableRow row = {0};
	if (tables_get(db, id, &row) && row_seat_of(&row, player))
		return true;
	db_begin(db);
	if (tables_get(db, id, &row) && !row_seat_of(&row, player))
		take_seat(db, &row, player);
	if (!db_commit(db, diags))
		return false;
	tables_announce(db, &row);
	return true;
}

bool tables_stand(Db *db, int id, const char *player, Diags *diags)
{
	TableRow row = {0};
	db_begin(db);
	if (tables_get(db, id, &row) && row.stage != STAGE_OPEN)
		db_refuse(db, "the game at table %s has begun", row.name);
	if (!row_seat_of(&row, player) && !row_invitation(&row, player))
		db_refuse(db, "you have no seat at table %s", row.name);
	const char *sql = "UPDATE seats SET player = NULL, invited = NULL"
			  " WHERE table_id = ? AND ? IN (player, invited)";
	db_run(db, sql, "is", id, player);
	/* A challenge that is declined is over, as is a table that everyone has left. */
	bool declined = row_invitation(&row, player);
	if (declined ||
	    !db_number(db, "SELECT count(player) FROM seats WHERE table_id = ?", "i", id))
		tables_end(db, id, STAGE_ABANDONED);
	for (int i = 1; i <= MOST_SEATS && declined; i++)
		news_notify(db, news_item(row.seats[i].player, "called-off",
					  "had the %s at table %s declined",
					  row_is_dare(&row) ? "dare" : "challenge", row.name));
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

int row_open_seat(const TableRow *row)
{
	for (int i = 1; i <= MOST_SEATS; i++)
		if (row->seats[i].exists && !*row->seats[i].player && !*row->seats[i].invited)
			return i;
	return NO_SEAT;
}

int row_empty_seats(const TableRow *row)
{
	int count = 0;
	for (int i = 1; i <= MOST_SEATS; i++)
		count += row->seats[i].exists && !*row->seats[i].player;
	return count;
}

int row_seats_in_play(const TableRow *row)
{
	int seats = 0;
	for (int i = 1; i <= MOST_SEATS; i++)
		seats |= (row->seats[i].exists && !row->seats[i].finished) << i;
	return seats;
}

bool row_is_dare(const TableRow *row)
{
	const Seat *first = &row->seats[1];
	return row->race && first->finished == 1 && !first->moved &&
	       (first->result.status == STATUS_WON ||
		(first->result.rank_by == RANK_BY_POINTS && first->result.score));
}

const char *row_kind(const TableRow *row)
{
	return row_is_dare(row) ? "dare" : row->race ? "race" : row->relay ? "relay" : "table";
}

const char *row_request(const TableRow *row)
{
	return row->undo_to ? "undo" : "restart";
}

bool row_asks(const TableRow *row, const char *player)
{
	return row->undecided >> row_seat_of(row, player) & 1;
}

bool row_awaits(const TableRow *row, const char *player)
{
	int seat = row_seat_of(row, player);
	return seat && row->stage == STAGE_PLAYING &&
	       (row->race ? !row->seats[seat].finished
			  : row->turn == seat || row_asks(row, player));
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
