#include "host/mend.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "host/store/players.h"
#include "host/store/results.h"
#include "host/table/facts.h"
#include "host/table/referee.h"

#define BEST_PREFIX "best-"
#define SPARE_FILE "spare.db"

const Game *mend_open_journal(const char *path, Match *match)
{
	Diags ignored = {0};
	Journal journal;
	journal_load(&journal, path);
	const Game *game = journal.game ? game_find(journal.game) : NULL;
	if (!game)
		journal_free(&journal);
	bool opened = game && match_open(match, game->rules, journal, &ignored);
	diags_free(&ignored);
	return opened ? game : NULL;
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

static bool read_table(const char *path, TableRow *row)
{
	Match match;
	*row = (TableRow){.id = tables_number_of(path)};
	const Game *game = row->id ? mend_open_journal(path, &match) : NULL;
	if (!game)
		return false;
	facts_of_game(game, &match, row);
	if (!facts_read(&match.journal, row))
		guess_facts(&match, row);
	for (int i = 1; i <= MOST_SEATS && row->stage < STAGE_OVER && !row->race; i++)
		row->seats[i].moved = match.journal.count > 0;
	match_close(&match);
	return true;
}

static int compare_ends(const void *left, const void *right)
{
	const TableRow *a = left;
	const TableRow *b = right;
	return a->turn_at != b->turn_at ? (a->turn_at > b->turn_at) - (a->turn_at < b->turn_at)
					: a->id - b->id;
}

/* The tables that the database lacks or is behind with, in the order that they ended. */
static TableRows find_lost_tables(Db *db, const Strings *files)
{
	TableRows rows = {0};
	for (int i = 0; i < files->count; i++) {
		TableRow row;
		int64_t stage = db_number(db, "SELECT stage + 1 FROM tables WHERE id = ?", "i",
					  tables_number_of(files->items[i])) -
				1;
		if (stage < STAGE_OVER && read_table(files->items[i], &row) && row.stage > stage)
			PUSH(rows.items, rows.count, row);
	}
	if (rows.count)
		qsort(rows.items, (size_t)rows.count, sizeof(TableRow), compare_ends);
	return rows;
}

static void restore_table(Db *db, TableRow *row, bool unrated)
{
	for (Seat *seat = row->seats; seat <= row->seats + MOST_SEATS; seat++) {
		if (str_starts(seat->player, GUEST_PREFIX))
			snprintf(seat->player, sizeof seat->player, FORGOTTEN);
		if (home_is_player_name(seat->player))
			players_restore(db, seat->player, NULL);
	}
	bool ends_now = row->stage == STAGE_OVER && unrated;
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
	const char *player =
		stem + (str_starts(stem, BEST_PREFIX) ? strlen(BEST_PREFIX) : strlen(stem));
	Match match;
	if (home_is_player_name(player) && str_equal(path_extension(path), SAVE_EXTENSION) &&
	    mend_open_journal(path, &match)) {
		Result result = match_result(&match);
		players_restore(db, player, NULL);
		db_run(db,
		       "UPDATE players SET best_score = ?1, best_progress = ?2 WHERE name = ?3 AND "
		       "(best_score IS NULL OR best_score < ?1)",
		       "iss", result.score, result.progress, player);
		match_close(&match);
	}
	free(stem);
}

/*
 * Returns how many tables it added. Ratings that outlived their tables have counted them already.
 */
static int restore(Db *db, Diags *diags)
{
	char *folder = path_join(db->folder, "games");
	Strings files = path_list(folder);
	db_begin(db);
	bool unrated = db_number(
		db, "SELECT EXISTS (SELECT 1 FROM tables) OR NOT total(games) FROM players", "");
	TableRows rows = find_lost_tables(db, &files);
	for (int i = 0; i < rows.count; i++)
		restore_table(db, &rows.items[i], unrated);
	for (int i = 0; i < files.count; i++)
		restore_best(db, files.items[i]);
	bool done = db_commit(db, diags);
	Diags ignored = {0};
	for (int i = 0; done && i < rows.count; i++)
		if (!rows.items[i].turn_at && rows.items[i].stage == STAGE_PLAYING)
			referee_look_in(db, rows.items[i].id, NULL, &ignored);
	diags_free(&ignored);
	free(rows.items);
	strings_free(&files);
	free(folder);
	return done ? rows.count : -1;
}

/* Runs the statements, up to a NULL, as one transaction with the spare attached. */
static void use_spare(Db *db, const char *const *statements)
{
	char *path = path_join(db->folder, SPARE_FILE);
	int made = db_open_file(db, path, O_WRONLY | O_CREAT | O_EXCL);
	if (made >= 0)
		close(made);
	db_run(db, "ATTACH ? AS spare", "s", path);
	db_begin(db);
	for (; *statements; statements++)
		db_run(db, *statements, "");
	db_commit(db, NULL);
	db_run(db, "DETACH spare", "");
	db_check(db, NULL);
	free(path);
}

void mend_keep_spare(Db *db)
{
	use_spare(db, (const char *[]){
			      "DROP TABLE IF EXISTS spare.settings",
			      "DROP TABLE IF EXISTS spare.bans", "DROP TABLE IF EXISTS spare.works",
			      "CREATE TABLE spare.settings AS SELECT * FROM main.settings",
			      "CREATE TABLE spare.bans AS SELECT name FROM players WHERE banned",
			      "CREATE TABLE spare.works AS SELECT * FROM main.works", NULL});
}

static void restore_from_spare(Db *db)
{
	use_spare(db, (const char *[]){
			      "INSERT OR IGNORE INTO main.settings SELECT * FROM spare.settings",
			      "INSERT OR IGNORE INTO main.works SELECT * FROM spare.works",
			      "INSERT OR IGNORE INTO players(name) SELECT name FROM bans",
			      "INSERT OR IGNORE INTO players(name) SELECT author FROM main.works",
			      "UPDATE players SET banned = 1 WHERE name IN bans", NULL});
}

bool mend_open(Db *db, const char *folder, int patience, Diags *diags)
{
	if (!db_open(db, folder, patience, diags))
		return false;
	char *spare = path_join(db->folder, SPARE_FILE);
	if (db->fresh && path_size(spare))
		restore_from_spare(db);
	else if (!db->fresh && !path_size(spare))
		mend_keep_spare(db);
	free(spare);
	return !db->fresh || restore(db, diags) >= 0;
}

bool mend_is_needed(const char *file)
{
	sqlite3 *sqlite;
	sqlite3_stmt *query = NULL;
	int code = sqlite3_open_v2(file, &sqlite, SQLITE_OPEN_READWRITE, NULL);
	if (code == SQLITE_OK && (code = sqlite3_prepare_v2(sqlite, "PRAGMA integrity_check", -1,
							    &query, NULL)) == SQLITE_OK)
		code = sqlite3_step(query);
	bool damaged = code == SQLITE_ROW
			       ? !str_equal((const char *)sqlite3_column_text(query, 0), "ok")
			       : code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
	sqlite3_finalize(query);
	sqlite3_close(sqlite);
	return damaged;
}

/* Returns its new name. Its log goes with it. */
static char *set_aside(const char *file)
{
	char *aside = stored_keep_aside(file);
	static const char *const logs[] = {"-wal", "-shm", "-journal"};
	for (int i = 0; i < COUNT(logs); i++) {
		char *from = mem_format("%s%s", file, logs[i]);
		char *to = mem_format("%s%s", aside, logs[i]);
		rename(from, to);
		free(to);
		free(from);
	}
	return aside;
}

/* A table with damage in it gives nothing, but the others are whole. */
static void salvage(Db *db, const char *aside)
{
	static const char *const names[] = {"settings", "players", "keys",        "tables",
					    "seats",    "results", "messages",    "news",
					    "dailies",  "ignores", "invitations", "watchers",
					    "works",    "plays",   "records",     "graves"};
	db_run(db, "ATTACH ? AS old", "s", aside);
	for (int i = 0; i < COUNT(names) && !db->fault; i++) {
		char *sql = mem_format("INSERT OR IGNORE INTO %s SELECT * FROM old.%s NOT INDEXED",
				       names[i], names[i]);
		db_run(db, sql, "");
		if (!db_check(db, NULL))
			printf("Its %s could not be read.\n", names[i]);
		free(sql);
	}
	db_run(db, "DETACH old", "");
	db_check(db, NULL);
	db_run(db, "DELETE FROM tables WHERE id NOT IN (SELECT table_id FROM seats)", "");
}

bool mend_folder(const char *folder, Diags *diags)
{
	char *file = path_join(folder, DB_FILE);
	char *aside = mend_is_needed(file) ? set_aside(file) : NULL;
	Db db;
	bool opened = db_open(&db, folder, DB_PATIENT_MS, diags);
	if (aside)
		printf("The database was damaged, and is kept as %s.\n", aside);
	if (opened && aside)
		salvage(&db, aside);
	if (opened && db.fresh)
		restore_from_spare(&db);
	int tables = opened ? restore(&db, diags) : -1;
	if (tables >= 0)
		printf("%d table%s came back from the journals.\nA player whose key was lost gets "
		       "it back when they next connect, or else with: parlor host code NAME\n",
		       tables, str_plural(tables));
	db_close(&db);
	free(aside);
	free(file);
	return tables >= 0;
}
