#include "host/audience.h"

#include <unistd.h>

#include "base/file.h"
#include "host/limits.h"
#include "host/store/players.h"

void audience_show(const Audience *audience, Db *db, int visit)
{
	char *path = presence_live_path(db, visit);
	const Journal *journal = audience->match ? &audience->match->journal : NULL;
	Diags ignored = {0};
	if (audience->watchers && journal && journal->source.size <= MOST_TABLE_BYTES)
		journal_store(journal, path, WRITE_SHARED | WRITE_QUICKLY, &ignored);
	else
		unlink(path);
	diags_free(&ignored);
	free(path);
	wake_watchers(db, visit);
	db_check(db, NULL);
}

void audience_count(Audience *audience, Db *db, int visit, const char *player, Ui *ui)
{
	char *names = db_string(
		db, "SELECT group_concat(player, ', ') FROM visits WHERE watching = ?", "i", visit);
	int before = audience->watchers;
	audience->watchers =
		(int)db_number(db, "SELECT count(*) FROM visits WHERE watching = ?", "i", visit);
	if (players_is_private(db, player))
		audience->watchers = 0;
	if (names && audience->watchers > before)
		ui_say(ui, "Watching you: %s.", names);
	free(names);
	db_check(db, NULL);
	audience_show(audience, db, visit);
}
