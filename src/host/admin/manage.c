/* Listing, banning, renaming and forgetting players. */
#include <errno.h>
#include <string.h>

#include "base/file.h"
#include "base/utf8.h"
#include "engine/play/daily.h"
#include "engine/report.h"
#include "host/admin/admin.h"
#include "host/store/shelf.h"
#include "host/store/store.h"
#include "host/table/referee.h"
#include "host/visit.h"

#define TABLES_OF_PLAYER "SELECT table_id FROM seats WHERE ? IN (player, invited)"

bool admin_list_players(Db *db, bool json, Diags *diags)
{
	const char *sql =
		"SELECT name, date(joined, 'unixepoch'), date(coalesce(seen, joined), 'unixepoch'),"
		" count(fingerprint), games, round(rating), banned FROM players"
		" LEFT JOIN keys ON player = name GROUP BY name ORDER BY name COLLATE NOCASE";
	sqlite3_stmt *query = db_query(db, sql, "");
	char name[NAME_SIZE];
	char joined[DATE_SIZE];
	char seen[DATE_SIZE];
	if (!json)
		puts("joined      seen        keys  games  rating  name");
	for (int keys, games, rating, banned;
	     DB_NEXT(db, query, INTO(name), INTO(joined), INTO(seen), INTO(keys), INTO(games),
		     INTO(rating), INTO(banned));)
		if (json)
			report_print(json_pack("{so ss ss si si si sb}", "player",
					       report_text(name), "joined", joined, "seen", seen,
					       "keys", keys, "games", games, "rating", rating,
					       "banned", banned),
				     stdout);
		else
			utf8_print_line(stdout, "%s  %s  %4d  %5d  %6d  %s%s", joined, seen, keys,
					games, rating, name, banned ? " (banned)" : "");
	return db_check(db, diags);
}

bool admin_list_keys(Db *db, const char *typed, Diags *diags)
{
	const char *sql =
		"SELECT fingerprint || '  ' || player FROM keys"
		" WHERE player = coalesce(?, player) ORDER BY player COLLATE NOCASE, rowid";
	char name[NAME_SIZE];
	if (typed)
		players_find(db, typed, name);
	sqlite3_stmt *query = db_query(db, sql, "s", typed ? name : NULL);
	for (char line[SENTENCE_SIZE]; DB_NEXT(db, query, INTO(line));)
		utf8_print_line(stdout, "%s", line);
	return db_check(db, diags);
}

static void resign_everywhere(Db *db, const char *name)
{
	TableRows rows = tables_under_way(db, name);
	for (int i = 0; i < rows.count; i++)
		referee_look_in(db, rows.items[i].id, name);
	free(rows.items);
}

bool admin_ban(Db *db, const char *typed, bool banned, Diags *diags)
{
	char name[NAME_SIZE];
	players_find(db, typed, name);
	db_run(db, "UPDATE players SET banned = ? WHERE name = ?", "is", banned, name);
	wake_player(db, name, WAKE_BARRED);
	wake_lobby(db);
	if (banned)
		resign_everywhere(db, name);
	return db_check(db, diags);
}

/* Every path that is named after a player, whether or not it exists. Their data folder is first. */
static Strings paths_of(const Db *db, const Strings *days, const char *name)
{
	static const char *const marks[] = {DAILY_ENTRY, DAILY_TRY, DAILY_HELPED};
	Strings paths = {0};
	Home home;
	home_open(&home, name);
	PUSH(paths.items, paths.count, mem_string(home.data));
	PUSH(paths.items, paths.count, mem_string(home.config));
	PUSH(paths.items, paths.count, mem_string(home.state));
	PUSH(paths.items, paths.count, results_best_path(db, name));
	PUSH(paths.items, paths.count, mem_format("%s/" UNFILED_PREFIX "%s", db->folder, name));
	home_close(&home);
	for (int i = 0; i < days->count; i++)
		for (int j = 0; j < COUNT(marks) && clock_day_of(path_base(days->items[i])); j++)
			PUSH(paths.items, paths.count, daily_file(days->items[i], name, marks[j]));
	return paths;
}

bool admin_has_folders(const char *name)
{
	Home home;
	home_open(&home, name);
	bool found = path_exists(home.state) || path_exists(home.data);
	home_close(&home);
	return found;
}

/* A player whom the database has lost still has their folders, and the name with them. */
static bool find_or_restore(Db *db, const char *typed, char name[NAME_SIZE], Diags *diags)
{
	if (!home_is_player_name(typed))
		return diag_usage(diags, "\"%s\" is not a player's name", typed);
	if (!players_spell(db, typed, name) && admin_has_folders(typed))
		players_restore(db, typed, NULL);
	players_find(db, typed, name);
	return db_check(db, diags);
}

/* Looking in at a table brings the names in its journal up to date. Takes the list over. */
static void look_in_at(Db *db, int *tables)
{
	for (const int *table = tables; *table; table++)
		referee_look_in(db, *table, NULL);
	free(tables);
}

bool admin_forget(Db *db, const char *typed, Diags *diags)
{
	const char *any_work = "SELECT folder FROM works WHERE author = ?";
	char name[NAME_SIZE];
	if (!find_or_restore(db, typed, name, diags))
		return false;
	resign_everywhere(db, name);
	sweep_called_off(db, name);
	solo_drop_records(db, name, NULL, 0);
	for (char *work; (work = db_string(db, any_work, "s", name)); free(work))
		shelf_remove(db, work);
	int *tables = db_ids(db, TABLES_OF_PLAYER, "s", name);
	players_forget(db, name);
	bool forgotten = db_check(db, diags);
	look_in_at(db, tables);
	Strings days = path_list(db->folder);
	Strings paths = paths_of(db, &days, name);
	for (int i = 0; forgotten && i < paths.count; i++)
		if (!file_remove_tree(paths.items[i]))
			diag_warning(diags, (Place){.file = paths.items[i]},
				     "cannot remove all of it");
	strings_free(&paths);
	strings_free(&days);
	return forgotten;
}

bool admin_is_listed_by_hand(const char *name, const char *root)
{
	bool found = false;
	Source keys;
	char *path = mem_format("%s" HAND_KEYS_FILE, root ? root : "");
	char *option = mem_format("--player %s", name);
	if (stored_read(&keys, path))
		for (const char *at = keys.bytes; (at = strcasestr(at, option)); at++)
			found = found || strchr(" \t\"", at[strlen(option)]);
	source_free(&keys);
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

/* Replaces `from` throughout a stored file. Returns the first key that this changes, or NULL. */
static char *replace_in_file(const char *path, const char *from, const char *to)
{
	Source source;
	char *text;
	size_t size;
	if (!stored_read(&source, path))
		return NULL;
	const char *rest = source.bytes;
	const char *at = strstr(rest, from);
	char *key = at ? mem_format("%s%.*s", to, (int)strcspn(at + strlen(from), "\n"),
				    at + strlen(from))
		       : NULL;
	FILE *out = mem_stream(&text, &size);
	for (; (at = strstr(rest, from)); rest = at + strlen(from))
		fprintf(out, "%.*s%s", (int)(at - rest), rest, to);
	fwrite(rest, 1, source.size - (size_t)(rest - source.bytes), out);
	fclose(out);
	if (key && !file_write(path, text, size, DIAGS_IGNORED))
		mem_replace(&key, NULL);
	free(text);
	source_free(&source);
	return key;
}

/* Records, saves and drafts know a player's own files by their paths, which a new name changes. */
static void follow_own_files(const char *old_data, const char *name)
{
	Home home;
	home_open(&home, name);
	char *from = path_resolve(old_data);
	char *to = path_resolve(home.data);
	mem_append(&from, "/");
	mem_append(&to, "/");
	char *path = path_join(home.state, "records");
	free(replace_in_file(path, from, to));
	mem_replace(&path, path_join(home.state, "saves"));
	Strings saves = path_list(path);
	for (int i = 0; i < saves.count; i++) {
		char *key = replace_in_file(saves.items[i], from, to);
		if (key && stored_unescape(key)) {
			/* Its name has a hash of the key, and then an ending that stays. */
			mem_replace(&path, stored_path(&home, key, ""));
			mem_append(&path, "%s",
				   saves.items[i] + MIN(strlen(path), strlen(saves.items[i])));
			rename(saves.items[i], path);
		}
		free(key);
	}
	strings_free(&saves);
	free(path);
	free(to);
	free(from);
	home_close(&home);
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
	if (done) {
		look_in_at(db, db_ids(db, TABLES_OF_PLAYER, "s", new_name));
		follow_own_files(from.items[0], new_name);
	}
	strings_free(&to);
	strings_free(&from);
	strings_free(&days);
	return done;
}

bool admin_make_code(Db *db, const char *typed, Diags *diags)
{
	char name[NAME_SIZE];
	char code[CODE_SIZE];
	if (!find_or_restore(db, typed, name, diags))
		return false;
	players_make_code(db, name, HOST_CODE_SECONDS, code);
	if (!db_check(db, diags))
		return false;
	printf("Within a day, %s can connect with a new key, and type +%s in place of a name.\n",
	       name, code);
	return true;
}
