#include "host/mend.h"

#include <limits.h>
#include <string.h>

#include "host/store/players.h"
#include "host/store/results.h"
#include "host/table/referee.h"

#define BEST_PREFIX "best-"
#define SPARE_FILE "spare.db"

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
		if (str_starts(seat->player, GUEST_PREFIX))
			snprintf(seat->player, sizeof seat->player, FORGOTTEN);
		if (home_is_player_name(seat->player))
			players_restore(db, seat->player, NULL);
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
 * Adds the tables and best games that only the journals have, and returns how many tables; or -1.
 * Tables are rated in the order that they ended. But if the ratings were saved and every table was
 * lost, the ratings have counted those tables already.
 */
static int restore(Db *db, Diags *diags)
{
	char *folder = path_join(db->folder, "games");
	Strings files = path_list(folder);
	TableRows rows = {0};
	db_begin(db);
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

/* The copy omits guests, addresses and codes, which expire, and ratings, which journals give. */
void mend_keep_spare(Db *db)
{
	char *text = path_join(db->folder, SPARE_FILE);
	db_make_file(db, text);
	db_run(db, "ATTACH ? AS spare", "s", text);
	db_run(db, "BEGIN", "");
	for (int i = 0; i < SPARED; i++) {
		mem_replace(&text, mem_format("DROP TABLE IF EXISTS spare.%s", lasting[i]));
		db_run(db, text, "");
		mem_replace(&text, mem_format("CREATE TABLE spare.%s AS SELECT * FROM main.%s",
					      lasting[i], lasting[i]));
		db_run(db, text, "");
	}
	db_run(db, "DELETE FROM spare.players WHERE guest", "");
	db_run(db, "UPDATE spare.players SET address = NULL, code = NULL, read_to = 0", "");
	db_run(db, "UPDATE spare.players SET rating = 1500, games = 0, wins = 0", "");
	db_commit(db, NULL);
	db_run(db, "DETACH spare", "");
	db_check(db, NULL);
	free(text);
}

/* Adds the rows of the first `count` tables of another database. A damaged table gives nothing. */
static void salvage(Db *db, const char *file, int count, bool quietly)
{
	db_run(db, "ATTACH ? AS old", "s", file);
	for (int i = 0; i < count && !db->fault; i++) {
		char *sql = mem_format("INSERT OR IGNORE INTO %s SELECT * FROM old.%s NOT INDEXED",
				       lasting[i], lasting[i]);
		db_run(db, sql, "");
		if (!db_check(db, NULL) && !quietly)
			printf("Its %s could not be read.\n", lasting[i]);
		free(sql);
	}
	db_run(db, "DETACH old", "");
	db_check(db, NULL);
	db_run(db, "DELETE FROM tables WHERE id NOT IN (SELECT table_id FROM seats)", "");
}

/* Fills a new database from the spare; or gives an old one a spare, if it has none. */
static void use_spare(Db *db)
{
	char *spare = path_join(db->folder, SPARE_FILE);
	if (db->fresh && path_size(spare))
		salvage(db, spare, SPARED, true);
	else if (!db->fresh && !path_size(spare))
		mend_keep_spare(db);
	free(spare);
}

bool mend_open(Db *db, const char *folder, int patience, Diags *diags)
{
	if (!db_open(db, folder, patience, diags))
		return false;
	use_spare(db);
	return !db->fresh || restore(db, diags) >= 0;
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
		tables = restore(&db, diags);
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
