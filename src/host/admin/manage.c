/* Listing, banning and forgetting players. */
#include <unistd.h>

#include "base/file.h"
#include "base/utf8.h"
#include "engine/play/daily.h"
#include "engine/report.h"
#include "host/admin/admin.h"
#include "host/limits.h"
#include "host/store/players.h"
#include "host/store/presence.h"
#include "host/store/results.h"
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

bool admin_ban(Db *db, const char *typed, bool banned, Diags *diags)
{
	char name[NAME_SIZE];
	if (!players_find(db, typed, name, diags) || !players_ban(db, name, banned, diags))
		return false;
	if (banned)
		referee_resign_everywhere(db, name);
	return db_check(db, diags);
}

static void remove_files(const Db *db, const char *name, Diags *diags)
{
	Home home;
	home_open(&home, name);
	const char *folders[] = {home.config, home.data, home.state};
	for (int i = 0; i < COUNT(folders); i++)
		if (!file_remove_tree(folders[i]))
			diag_warning(diags, (Place){.file = folders[i]}, "cannot remove all of it");
	home_close(&home);

	char *path = results_best_path(db, name);
	unlink(path);
	Strings days = path_list(db->folder);
	static const char *const marks[] = {DAILY_ENTRY, DAILY_TRY, DAILY_HELPED};
	for (int i = 0; i < days.count * COUNT(marks); i++) {
		mem_replace(&path, mem_format("%s/%s%s", days.items[i / COUNT(marks)], name,
					      marks[i % COUNT(marks)]));
		unlink(path);
	}
	strings_free(&days);
	free(path);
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

/* Looking in at a table takes the name out of its journal too. */
bool admin_forget(Db *db, const char *typed, Diags *diags)
{
	char name[NAME_SIZE];
	if (!find_or_restore(db, typed, name, diags))
		return false;
	referee_resign_everywhere(db, name);
	sweep_called_off(db, name);
	int *tables = NULL;
	int count = 0;
	for (sqlite3_stmt *row =
		     db_query(db, "SELECT table_id FROM seats WHERE player = ?", "s", name);
	     db_next(db, row);)
		PUSH(tables, count, sqlite3_column_int(row, 0));
	bool forgotten = players_forget(db, name, diags);
	Diags ignored = {0};
	for (int i = 0; forgotten && i < count; i++) {
		referee_look_in(db, tables[i], NULL, &ignored);
		sweep_table(db, tables[i]);
		db_check(db, NULL);
	}
	diags_free(&ignored);
	free(tables);
	if (forgotten)
		remove_files(db, name, diags);
	return forgotten;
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
