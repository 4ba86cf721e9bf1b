/* Listing, banning, renaming and forgetting players. */
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/utf8.h"
#include "engine/play/daily.h"
#include "engine/report.h"
#include "host/admin/admin.h"
#include "host/filing.h"
#include "host/limits.h"
#include "host/store/legacy.h"
#include "host/store/players.h"
#include "host/store/presence.h"
#include "host/store/results.h"
#include "host/store/shelf.h"
#include "host/store/sweep.h"
#include "host/table/referee.h"

static void print_player(sqlite3_stmt *row, bool json)
{
	char name[NAME_SIZE];
	char joined[DATE_SIZE];
	char seen[DATE_SIZE];
	DB_COPY(row, 0, name);
	clock_date((int)(sqlite3_column_int64(row, 1) / DAY), joined);
	clock_date((int)(sqlite3_column_int64(row, 2) / DAY), seen);
	int keys = sqlite3_column_int(row, 3);
	int games = sqlite3_column_int(row, 4);
	int rating = sqlite3_column_int(row, 5);
	bool banned = sqlite3_column_int(row, 6);
	if (json) {
		report_print(json_pack("{so ss ss si si si sb}", "player", report_text(name),
				       "joined", joined, "seen", seen, "keys", keys, "games", games,
				       "rating", rating, "banned", banned),
			     stdout);
		return;
	}
	printf("%s  %s  %4d  %5d  %6d  ", joined, seen, keys, games, rating);
	utf8_print(stdout, name);
	puts(banned ? " (banned)" : "");
}

bool admin_list_players(Db *db, bool json, Diags *diags)
{
	if (!json)
		puts("joined      seen        keys  games  rating  name");
	sqlite3_stmt *row =
		db_query(db,
			 "SELECT name, joined, coalesce(seen, joined), count(fingerprint), games,"
			 " round(rating), banned FROM players LEFT JOIN keys ON player = name"
			 " GROUP BY name ORDER BY name COLLATE NOCASE",
			 "");
	while (db_next(db, row))
		print_player(row, json);
	return db_check(db, diags);
}

bool admin_list_keys(Db *db, const char *typed, Diags *diags)
{
	char name[NAME_SIZE];
	if (typed && !players_find(db, typed, name, diags))
		return false;
	sqlite3_stmt *row = db_query(
		db,
		"SELECT fingerprint || '  ' || player FROM keys WHERE player = coalesce(?, player)"
		" ORDER BY player COLLATE NOCASE, rowid",
		"s", typed ? name : NULL);
	while (db_next(db, row)) {
		char line[SENTENCE_SIZE];
		DB_COPY(row, 0, line);
		utf8_print(stdout, line);
		putchar('\n');
	}
	return db_check(db, diags);
}

bool admin_ban(Db *db, const char *typed, bool banned, Diags *diags)
{
	char name[NAME_SIZE];
	if (!players_find(db, typed, name, diags) || !players_ban(db, name, banned, diags))
		return false;
	if (banned)
		referee_resign_everywhere(db, name);
	return db_check(db, diags);
}

/* Every file and folder that bears a player's name, whether it is there or not. */
static Strings paths_of(const Db *db, const Strings *days, const char *name)
{
	static const char *const marks[] = {DAILY_ENTRY, DAILY_TRY, DAILY_HELPED};
	Strings paths = {0};
	Home home;
	home_open(&home, name);
	const char *folders[] = {home.config, home.data, home.state};
	for (int i = 0; i < COUNT(folders); i++)
		PUSH(paths.items, paths.count, mem_string(folders[i]));
	home_close(&home);
	PUSH(paths.items, paths.count, results_best_path(db, name));
	PUSH(paths.items, paths.count, mem_format("%s/" UNFILED_PREFIX "%s", db->folder, name));
	for (int i = 0; i < days->count * COUNT(marks); i++)
		if (clock_day_of(path_base(days->items[i / COUNT(marks)])))
			PUSH(paths.items, paths.count,
			     daily_file(days->items[i / COUNT(marks)], name,
					marks[i % COUNT(marks)]));
	return paths;
}

static void remove_files(const Db *db, const char *name, Diags *diags)
{
	Strings days = path_list(db->folder);
	Strings paths = paths_of(db, &days, name);
	for (int i = 0; i < paths.count; i++)
		if (path_exists(paths.items[i]) && !file_remove_tree(paths.items[i]))
			diag_warning(diags, (Place){.file = paths.items[i]},
				     "cannot remove all of it");
	strings_free(&paths);
	strings_free(&days);
}

/* A player whom the database has lost still has their folders, and the name with them. */
static bool find_or_restore(Db *db, const char *typed, char name[NAME_SIZE], Diags *diags)
{
	if (!home_is_player_name(typed))
		return diag_usage(diags, "\"%s\" is not a player's name", typed);
	Home home;
	home_open(&home, typed);
	if (!players_spell(db, typed, name) && (path_exists(home.state) || path_exists(home.data)))
		players_restore(db, typed, NULL);
	home_close(&home);
	return players_find(db, typed, name, diags);
}

static char *list_tables(Db *db, const char *name)
{
	return db_string(db, "SELECT group_concat(table_id, ' ') FROM seats WHERE player = ?", "s",
			 name);
}

/* Looking in at a table brings the names in its journal up to date. Takes the list over. */
static void look_in_at(Db *db, char *tables)
{
	Diags ignored = {0};
	char word[TAG_SIZE];
	int table;
	for (const char *rest = tables;
	     rest && str_word(&rest, word, sizeof word) && str_to_int(word, 1, INT_MAX, &table);) {
		referee_look_in(db, table, NULL, &ignored);
		sweep_table(db, table);
		db_check(db, NULL);
	}
	diags_free(&ignored);
	free(tables);
}

bool admin_forget(Db *db, const char *typed, Diags *diags)
{
	char name[NAME_SIZE];
	if (!find_or_restore(db, typed, name, diags))
		return false;
	referee_resign_everywhere(db, name);
	sweep_called_off(db, name);
	legacy_drop_records(db, name, NULL);
	for (char *work;
	     (work = db_string(db, "SELECT folder FROM works WHERE author = ?", "s", name));
	     free(work))
		shelf_remove(db, work);
	char *tables = list_tables(db, name);
	bool forgotten = players_forget(db, name, diags);
	look_in_at(db, tables);
	if (forgotten)
		remove_files(db, name, diags);
	return forgotten;
}

bool admin_is_listed_by_hand(const char *name, const char *root)
{
	bool found = false;
	Diags ignored = {0};
	Source keys;
	char *path = mem_format("%s" HAND_KEYS_FILE, root ? root : "");
	char *option = mem_format("--player %s", name);
	if (source_read(&keys, path, &ignored))
		for (const char *at = keys.bytes; (at = strcasestr(at, option)); at++)
			found = found || strchr(" \t\"", at[strlen(option)]);
	source_free(&keys);
	diags_free(&ignored);
	free(option);
	free(path);
	return found;
}

/* Moves all the files and commits, or else puts them back. */
static bool commit_with_files(Db *db, const Strings *from, const Strings *to, Diags *diags)
{
	int moved = 0;
	for (int i = 0; i < to->count; i++)
		if (path_exists(to->items[i]) && !str_equal(to->items[i], from->items[i]))
			db_refuse(db, "that name is taken: %s is in the way", to->items[i]);
	for (; !db->fault && moved < from->count; moved++)
		if (path_exists(from->items[moved]) &&
		    rename(from->items[moved], to->items[moved]) != 0)
			db_refuse(db, "cannot move %s: %s", from->items[moved], strerror(errno));
	bool done = db_commit(db, diags);
	while (!done && moved--)
		rename(to->items[moved], from->items[moved]);
	return done;
}

bool admin_rename(Db *db, const char *typed, const char *new_name, const char *root, Diags *diags)
{
	char name[NAME_SIZE];
	if (!home_is_player_name(new_name))
		return diag_usage(diags, "\"%s\" is not a player's name", new_name);
	if (!find_or_restore(db, typed, name, diags))
		return false;
	if (admin_is_listed_by_hand(name, root) || admin_is_listed_by_hand(new_name, root))
		return diag_error(diags, (Place){.file = HAND_KEYS_FILE},
				  "one of those names is in this file; take it out first");
	presence_sweep(db);
	Strings days = path_list(db->folder);
	Strings from = paths_of(db, &days, name);
	Strings to = paths_of(db, &days, new_name);
	db_begin(db);
	players_rename(db, name, new_name);
	bool done = commit_with_files(db, &from, &to, diags);
	if (done)
		look_in_at(db, list_tables(db, new_name));
	strings_free(&to);
	strings_free(&from);
	strings_free(&days);
	return done;
}

bool admin_make_code(Db *db, const char *typed, Diags *diags)
{
	char name[NAME_SIZE];
	char code[CODE_SIZE];
	if (!find_or_restore(db, typed, name, diags) ||
	    !players_make_code(db, name, HOST_CODE_SECONDS, code, diags))
		return false;
	printf("Within a day, %s can connect with a new key, and type +%s in place of a name.\n",
	       name, code);
	return true;
}
