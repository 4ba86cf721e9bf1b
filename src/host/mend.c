#include "host/mend.h"

#include <limits.h>
#include <string.h>

#include "host/store/presence.h"
#include "host/store/store.h"
#include "host/table/referee.h"

#define BEST_PREFIX "best-"

/* The tables worth saving, each after any that it refers to. The spare file has the first few. */
static const char *const lasting[] = {"settings", "players", "ignores",     "works",
				      "plays",    "records", "graves",      "dailies",
				      "keys",     "tables",  "seats",       "results",
				      "messages", "news",    "invitations", "watchers"};
enum { SPARED = 8 };

const Game *mend_open_journal(const char *path, Match *match)
{
	Journal journal;
	journal_load(&journal, path);
	const Game *game = game_find(journal.game);
	if (!game)
		journal_free(&journal);
	return game && match_open(match, game->rules, journal, DIAGS_IGNORED) ? game : NULL;
}

/* A journal that names no players is kept as a finished game, or as a table for any to join. */
static void guess_facts(const Match *match, TableRow *row)
{
	bool over = row->race || match_result(match).status != STATUS_PLAYING;
	snprintf(row->name, sizeof row->name, "table-%d", row->id);
	row->stage = over ? STAGE_OVER : STAGE_OPEN;
	for (int i = 1; i <= MOST_SEATS; i++) {
		Seat *seat = &row->seats[i];
		seat->exists = match->seats[i] == SEAT_HERE;
		if (seat->exists && over) {
			seat->result = match->rules->result(match->state, i);
			snprintf(seat->player, sizeof seat->player, FORGOTTEN);
		}
	}
}

/* False unless the file is a table's journal, and the database lacks that table or is behind it. */
static bool read_lost_table(Db *db, const char *path, TableRow *row)
{
	char *stem = path_stem(path);
	*row = (TableRow){0};
	bool numbered = str_equal(path_extension(path), SAVE_EXTENSION) &&
			str_to_int(stem, 1, INT_MAX - 1, &row->id);
	free(stem);
	int64_t known = db_number(db, "SELECT coalesce(max(stage), -1) FROM tables WHERE id = ?",
				  "i", row->id);
	Match match;
	const Game *game = numbered && known < STAGE_OVER ? mend_open_journal(path, &match) : NULL;
	if (!game)
		return false;
	facts_of_game(game, &match, row);
	if (!facts_read(&match.journal, row))
		guess_facts(&match, row);
	for (int i = 1; i <= MOST_SEATS && row->stage < STAGE_OVER && !row->race; i++)
		row->seats[i].moved = match.journal.count > 0;
	match_close(&match);
	return row->stage > known;
}

static int compare_ends(const void *left, const void *right)
{
	const TableRow *a = left;
	const TableRow *b = right;
	return a->turn_at != b->turn_at ? (a->turn_at > b->turn_at) - (a->turn_at < b->turn_at)
					: a->id - b->id;
}

/* With `rate`, a finished table is put back as under way, and then ended, so that it is rated. */
static void restore_table(Db *db, TableRow *row, bool rate)
{
	for (Seat *seat = row->seats; seat <= row->seats + MOST_SEATS; seat++) {
		if (str_starts(seat->invited, GUEST_PREFIX))
			*seat->invited = '\0';
		if (str_starts(seat->player, GUEST_PREFIX))
			snprintf(seat->player, sizeof seat->player, FORGOTTEN);
		if (home_is_player_name(seat->player))
			players_restore(db, seat->player, NULL);
		if (home_is_player_name(seat->invited))
			players_restore(db, seat->invited, NULL);
	}
	bool ends_now = row->stage == STAGE_OVER && rate;
	if (ends_now)
		row->stage = STAGE_PLAYING;
	tables_put(db, row, NULL);
	if (ends_now)
		results_end_table(db, row);
	db_run(db, "DELETE FROM news WHERE table_id = ?", "i", row->id);
	if (row->turn_at)
		db_run(db, "UPDATE tables SET turn_at = ? WHERE id = ?", "li", row->turn_at,
		       row->id);
}

static void restore_best(Db *db, const char *path)
{
	char *stem = path_stem(path);
	const char *player = str_starts(stem, BEST_PREFIX) ? stem + strlen(BEST_PREFIX) : "";
	Match match;
	if (home_is_player_name(player) && str_equal(path_extension(path), SAVE_EXTENSION) &&
	    mend_open_journal(path, &match)) {
		Result result = match_result(&match);
		players_restore(db, player, NULL);
		results_raise_best(db, player, &result);
		match_close(&match);
	}
	free(stem);
}

/*
 * Tables are rated in the order that they ended. But if a damaged database gave back its ratings
 * and none of its tables, those ratings have counted the tables already.
 */
int mend_restore(Db *db, Diags *diags)
{
	char *folder = path_join(db->folder, "games");
	Strings files = path_list(folder);
	TableRows rows = {0};
	db_begin(db);
	if (db_run(db, "DELETE FROM settings WHERE name = ?", "s", SETTING_UNFILLED))
		presence_dismiss_all(db);
	bool rate = db_number(
		db, "SELECT EXISTS (SELECT 1 FROM tables) OR NOT total(games) FROM players", "");
	for (int i = 0; i < files.count; i++) {
		TableRow row;
		if (read_lost_table(db, files.items[i], &row))
			PUSH(rows.items, rows.count, row);
		restore_best(db, files.items[i]);
	}
	if (rows.count)
		qsort(rows.items, (size_t)rows.count, sizeof(TableRow), compare_ends);
	for (int i = 0; i < rows.count; i++)
		restore_table(db, &rows.items[i], rate);
	bool done = db_commit(db, diags);
	for (int i = 0; done && i < rows.count; i++)
		if (!rows.items[i].turn_at && rows.items[i].stage == STAGE_PLAYING)
			referee_look_in(db, rows.items[i].id, NULL);
	free(rows.items);
	strings_free(&files);
	free(folder);
	return done ? rows.count : -1;
}

/*
 * The copy omits guests, addresses and codes, which expire, and ratings, which the journals give.
 * A damaged copy is removed, so that the next process to open the host folder makes a new one.
 */
void mend_keep_spare(Db *db)
{
	if (db_has_moved(db))
		return;
	char *file = path_join(db->folder, SPARE_FILE);
	char *sql = mem_format("BEGIN; PRAGMA spare.user_version = %d;", schema_version);
	for (int i = 0; i < SPARED; i++)
		mem_append(&sql,
			   "DROP TABLE IF EXISTS spare.%s; CREATE TABLE spare.%s AS SELECT * FROM "
			   "main.%s;",
			   lasting[i], lasting[i], lasting[i]);
	db_make_file(db, file);
	db_run(db, "ATTACH ? AS spare", "s", file);
	db_execute(db, sql);
	db_execute(db, "DELETE FROM spare.players WHERE guest; UPDATE spare.players"
		       " SET address = NULL, code = NULL, rating = 1500, games = 0, wins = 0");
	if (!db_commit(db, NULL) && mend_is_needed(file))
		remove(file);
	db_execute(db, "DETACH spare");
	db_check(db, NULL);
	free(sql);
	free(file);
}

/* Forgets a fault of a damaged file, and is true if there was one. A lock or a full disk stays. */
static bool forgive_damage(Db *db)
{
	int code = sqlite3_errcode(db->sqlite);
	return code != SQLITE_BUSY && code != SQLITE_FULL && !db_check(db, NULL);
}

/* Adds the rows of the first `count` tables of another database, of this version or an earlier. */
static void salvage(Db *db, const char *file, int count, bool quietly)
{
	const char *shared_columns =
		"SELECT group_concat(name) FROM pragma_table_info(?1, 'main')"
		" WHERE cid < (SELECT count(*) FROM pragma_table_info(?1, 'old'))";
	db_run(db, "ATTACH ? AS old", "s", file);
	if (forgive_damage(db))
		return;
	if (db_number(db, "PRAGMA old.user_version", "") > schema_version)
		db_refuse(db, "a newer parlor made %s; it is left as it is", file);
	for (int i = 0; i < count && !db->fault; i++) {
		char *columns = db_string(db, shared_columns, "s", lasting[i]);
		char *sql =
			mem_format("INSERT OR IGNORE INTO %s(%s) SELECT * FROM old.%s NOT INDEXED",
				   lasting[i], columns ? columns : "", lasting[i]);
		db_execute(db, columns ? sql : "");
		if (forgive_damage(db) && !quietly)
			printf("Its %s could not be read.\n", lasting[i]);
		free(sql);
		free(columns);
	}
	/* If messages were lost, new ones will have numbers that players had read up to. */
	db_execute(db,
		   "DETACH old; DELETE FROM tables WHERE id NOT IN (SELECT table_id FROM seats);"
		   "UPDATE players SET read_to = min(read_to, (SELECT ifnull(max(id), 0) FROM "
		   "messages))");
}

/* Fills a new database from the spare; or gives an old one a spare. Returns whether it is new. */
static bool use_spare(Db *db)
{
	char *spare = path_join(db->folder, SPARE_FILE);
	bool unfilled = db_is_set(db, SETTING_UNFILLED);
	if (unfilled && path_size(spare))
		salvage(db, spare, SPARED, true);
	else if (!unfilled && !db->fault && !path_size(spare))
		mend_keep_spare(db);
	free(spare);
	return unfilled;
}

bool mend_open(Db *db, const char *folder, int patience, Diags *diags)
{
	bool opened = db_open(db, folder, patience, diags) &&
		      (use_spare(db) ? mend_restore(db, diags) >= 0 : db_check(db, diags));
	if (!opened)
		db_close(db);
	return opened;
}

bool mend_is_needed(const char *file)
{
	Db db = {.folder = mem_string(file)};
	sqlite3_open_v2(file, &db.sqlite, SQLITE_OPEN_READWRITE, NULL);
	char *verdict = db_string(&db, "PRAGMA integrity_check", "");
	int code = sqlite3_errcode(db.sqlite);
	bool damaged = verdict ? !str_equal(verdict, "ok")
			       : code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
	free(verdict);
	db_close(&db);
	return damaged;
}

bool mend_folder(const char *folder, Diags *diags)
{
	static const char *const logs[] = {"-wal", "-shm", "-journal"};
	char *file = path_join(folder, DB_FILE);
	char *aside = mend_is_needed(file) ? stored_keep_aside(file) : NULL;
	for (int i = 0; aside && i < COUNT(logs); i++) {
		char *to = mem_format("%s%s", aside, logs[i]);
		mem_replace(&file, mem_format("%s/" DB_FILE "%s", folder, logs[i]));
		rename(file, to);
		free(to);
	}
	if (aside)
		printf("The database was damaged, and is kept as %s.\n", aside);
	Db db;
	int tables = -1;
	if (db_open(&db, folder, DB_PATIENT_MS, diags)) {
		if (aside)
			salvage(&db, aside, COUNT(lasting), false);
		use_spare(&db);
		tables = mend_restore(&db, diags);
	}
	if (tables >= 0)
		printf("%d table%s came back from the journals.\nA player whose key was lost gets "
		       "it back when they next connect, or else with: parlor host code NAME\n",
		       tables, str_plural(tables));
	db_close(&db);
	free(aside);
	free(file);
	return tables >= 0;
}
