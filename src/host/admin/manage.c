/* Listing, banning and forgetting players. */
#include <ftw.h>
#include <unistd.h>

#include "base/utf8.h"
#include "engine/report.h"
#include "host/admin/admin.h"
#include "host/limits.h"
#include "host/store/players.h"
#include "host/store/presence.h"
#include "host/store/results.h"
#include "host/table/referee.h"

enum { OPEN_FOLDERS = 16 };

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

bool admin_ban(Db *db, const char *name, bool banned, Diags *diags)
{
	if (!players_ban(db, name, banned, diags))
		return false;
	if (banned)
		referee_resign_everywhere(db, name);
	return db_check(db, diags);
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
	(void)status, (void)kind, (void)place;
	return remove(path);
}

static void remove_files(const Db *db, const char *name, Diags *diags)
{
	Home home;
	home_open(&home, name);
	const char *folders[] = {home.config, home.data, home.state};
	for (int i = 0; i < COUNT(folders); i++)
		if (path_exists(folders[i]) &&
		    nftw(folders[i], remove_one, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0)
			diag_warning(diags, (Place){.file = folders[i]}, "cannot remove all of it");
	home_close(&home);

	char *path = results_run_path(db, name);
	unlink(path);
	Strings days = path_list(db->folder);
	for (int i = 0; i < days.count; i++) {
		mem_replace(&path, mem_format("%s/%s.entry", days.items[i], name));
		unlink(path);
	}
	strings_free(&days);
	free(path);
}

bool admin_forget(Db *db, const char *name, Diags *diags)
{
	if (!home_is_player_name(name))
		return diag_usage(diags, "\"%s\" is not a player's name", name);
	referee_resign_everywhere(db, name);
	if (!players_forget(db, name, diags))
		return false;
	remove_files(db, name, diags);
	return true;
}
