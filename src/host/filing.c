/* What a host makes of a game that was played alone: its news, plays, record and grave. */
#include <fcntl.h>
#include <inttypes.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "engine/catalog.h"
#include "engine/play/daily.h"
#include "host/mend.h"
#include "host/store/shelf.h"
#include "host/store/store.h"
#include "host/visit.h"
#include "host/words.h"

/* Whether the game is just what the browser offers under its key: no twist, and no old version. */
static bool is_as_listed(App *app, const Journal *journal)
{
	const Game *game = game_find(journal->game);
	Catalog catalog = catalog_open_folder(app, game, journal->source.name);
	Source source = {0};
	for (int i = 0; i < catalog.count && !source.bytes; i++)
		if (str_equal(catalog.entries[i].key, journal->key))
			game_read_entry(game, &app->home, &catalog.entries[i], &source,
					DIAGS_IGNORED);
	bool same = source.bytes && source_equal(&source, &journal->source);
	source_free(&source);
	catalog_close(&catalog);
	return same;
}

bool filing_enter(Visit *visit, const Match *match)
{
	App *app = visit->app;
	Db *db = &visit->db;
	const char *player = visit->name;
	const Journal *journal = &match->journal;
	Result result = match_result(match);
	int day = daily_day_of(journal->key);
	char folder[TAG_SIZE];
	const char *work = shelf_folder_of(journal->key, folder) ? folder : NULL;
	visit->grave = 0;
	players_restore(db, player, NULL);
	if (work)
		shelf_note_play(db, work, player, result.status == STATUS_WON);
	if (db->fault || *journal->key == '/')
		return db_check(db, NULL);

	NewsItem item = words_for_result(player, journal, &result);
	bool eligible = !day && !match->rules->chance && result.rank_by == RANK_BY_FEWEST &&
			!result.assisted && is_as_listed(app, journal);
	RecordClaim claim = eligible ? solo_claim_record(db, player, work, journal, result.score)
				     : RECORD_MISSED;
	if (claim) {
		item = news_item(player, "record", "%s the record of %s, in %d",
				 claim == RECORD_TAKEN ? "took" : "set", journal->title,
				 result.score);
		ui_say(&app->ui, "You %s.", item.text);
	}
	visit->spare_is_behind |= work || claim || day || result.place;
	if (!results_add_alone(db, item, day, journal, &result))
		return false;
	/* A grave would give away how far somebody got in a daily. */
	if (result.status == STATUS_LOST && result.place && !day)
		visit->grave = solo_dig_grave(db, player, journal->game, result.place);
	db_check(db, NULL);
	return true;
}

void filing_put_off(const Home *home, const Journal *journal)
{
	const char *player = home_player_name(home);
	if (!player || !db_exists(home->host))
		return;
	char *path = mem_format("%s/" UNFILED_PREFIX "%s/%016" PRIx64 ".save", home->host, player,
				seed_secret());
	journal_store(journal, path, WRITE_SHARED, DIAGS_IGNORED);
	free(path);
}

/*
 * The lock keeps two panes that close together from both entering a game. A file that this parlor
 * can't replay to its end is left, since a later release may have written it.
 */
void filing_catch_up(Visit *visit)
{
	const Home *home = &visit->app->home;
	char *folder = mem_format("%s/" UNFILED_PREFIX "%s", home->host, home_player_name(home));
	int lock = db_open_file(&visit->db, folder, O_RDONLY);
	Strings files =
		lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0 ? path_list(folder) : (Strings){0};
	bool busy = false;
	for (int i = 0; !busy && i < files.count; i++) {
		Match match = {0};
		Result result = mend_open_journal(files.items[i], &match) && match.journal.key
					? match_result(&match)
					: (Result){0};
		if (result.status != STATUS_PLAYING && !(busy = !filing_enter(visit, &match)))
			unlink(files.items[i]);
		match_close(&match);
	}
	if (lock >= 0) {
		rmdir(folder);
		close(lock);
	}
	strings_free(&files);
	free(folder);
}
