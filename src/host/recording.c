#include "host/recording.h"

#include <ctype.h>
#include <string.h>

#include "host/follow.h"
#include "host/sight.h"
#include "host/store/players.h"
#include "host/store/results.h"
#include "host/table/referee.h"

enum { PERSON_MS = 450, COMPUTER_MS = 150 };

Millis recording_pause(const Move *move)
{
	return move->leads ? PERSON_MS : COMPUTER_MS;
}

/* `open` is for a finished table, which hides nothing. Nor does a game that they played alone. */
static bool load(Recording *recording, const App *app, const char *path, bool open, Diags *diags)
{
	*recording = (Recording){0};
	Journal journal;
	Soundness soundness = journal_load(&journal, path);
	if (!journal.game)
		return diag_error(diags, (Place){.file = path}, "%s",
				  soundness == STORED_MISSING ? "there is no such recording"
				  : soundness == STORED_NEWER ? "a newer parlor made this save"
							      : "this is not a save of parlor's");
	recording->game = game_named(journal.game, diags);
	Match match;
	if (!recording->game)
		journal_free(&journal);
	if (!recording->game || !match_open(&match, recording->game->rules, journal, diags))
		return false;
	if (soundness == STORED_DAMAGED || match_is_cut_short(&match))
		diag_warning(diags, (Place){.file = path}, "it %s after move %d",
			     match.strayed ? "no longer replays as it was played," : "is damaged",
			     match.journal.done);
	char words[SENTENCE_SIZE];
	bool own = match.journal.key && path_is_within(path, app->home.state) &&
		   !path_is_within(path, app->home.host) && match_people(&match) == 1;
	const char *veil = open || own ? NULL : sight_veil(app, &match, words);
	if (veil) {
		diag_error(diags, (Place){0}, "%c%.*s", tolower((unsigned char)*veil),
			   (int)strlen(veil) - 2, veil + 1);
	} else {
		recording->journal = journal_copy(&match.journal);
		recording->journal.count = recording->journal.done;
		recording->seat = sight_seat(&match);
	}
	match_close(&match);
	return !veil;
}

bool recording_of_file(Recording *recording, const App *app, const char *path, Diags *diags)
{
	char *saves = path_join(app->home.state, "saves");
	bool allowed = path_is_within(path, saves) || home_may_read(&app->home, path, diags);
	free(saves);
	return allowed && load(recording, app, path, false, diags);
}

static bool may_see(Visit *visit, const char *player, Diags *diags)
{
	if (!str_equal(player, visit->name) && players_is_private(&visit->db, player))
		db_refuse(&visit->db, "the player %s does not want to be watched", player);
	return db_check(&visit->db, diags);
}

bool recording_of_table(Recording *recording, Visit *visit, int table, Diags *diags)
{
	TableRow row = {0};
	if (tables_get(&visit->db, table, &row) && row.stage < STAGE_OVER)
		db_refuse(&visit->db, "the game at table %s is still going on", row.name);
	bool allowed = db_check(&visit->db, diags);
	int racer = NO_SEAT;
	for (int i = MOST_SEATS; i > NO_SEAT && allowed; i--) {
		if (!row.seats[i].exists)
			continue;
		allowed = row_seat_of(&row, visit->name) ||
			  may_see(visit, row.seats[i].player, diags);
		racer = row.race && results_place(&row, i) == 1 ? i : racer;
	}
	char *path = tables_journal_path(&visit->db, table, racer);
	if (racer && !path_exists(path))
		mem_replace(&path, tables_journal_path(&visit->db, table, NO_SEAT));
	bool loaded = allowed && load(recording, visit->app, path, true, diags);
	free(path);
	return loaded;
}

bool recording_of_player(Recording *recording, Visit *visit, const char *player, const char *path,
			 Diags *diags)
{
	if (players_is_banned(&visit->db, player))
		db_refuse(&visit->db, "there is no such recording");
	return may_see(visit, player, diags) &&
	       load(recording, visit->app, path, str_equal(player, visit->name), diags);
}

static bool find_live(Visit *visit, const char *name, Spectacle *found, Diags *diags)
{
	TableRow row = {0};
	found->table = tables_find(&visit->db, name);
	found->live = found->table && tables_get(&visit->db, found->table, &row) &&
		      row.stage < STAGE_OVER;
	if (!db_check(&visit->db, diags))
		return false;
	if (!found->live && follow_find(visit, name, &found->person)) {
		found->table = found->person.table_id;
		found->live = true;
	}
	return true;
}

bool recording_or_live(Visit *visit, const char *name, Spectacle *found, Diags *diags)
{
	*found = (Spectacle){0};
	bool file = !home_is_player_name(name) ||
		    (str_equal(path_extension(name), SAVE_EXTENSION) && path_exists(name));
	if (!file && (!visit_begin(visit, diags) || !find_live(visit, name, found, diags)))
		return false;
	if (found->live || found->table)
		return found->live ||
		       recording_of_table(&found->recording, visit, found->table, diags);
	if (!file && !path_exists(name))
		return diag_error(diags, (Place){0},
				  "no table, file or player who is on is called \"%s\"", name);
	return recording_of_file(&found->recording, visit->app, name, diags);
}

bool ghost_open(Ghost *ghost, Session *session, App *app, const char *holder,
		const Recording *record, Diags *diags)
{
	if (!match_open(&ghost->match, record->game->rules, journal_copy(&record->journal), diags))
		return false;
	snprintf(ghost->holder, sizeof ghost->holder, "%s", holder);
	ghost->score = match_result(&ghost->match).score;
	Entry entry = entry_of_journal(&record->journal);
	entry.policy = (Policy){0};
	bool opened = session_open(session, app, record->game, &entry, diags);
	if (!opened)
		match_close(&ghost->match);
	entry_free(&entry);
	return opened;
}

char *ghost_keep_pace(Ghost *ghost, int done, Result own)
{
	match_seek(&ghost->match, MIN(done, ghost->match.journal.count));
	Result result = match_result(&ghost->match);
	const char *verdict = own.status != STATUS_WON
				      ? result.status == STATUS_WON ? "it has won" : result.progress
			      : own.assisted              ? "you had help"
			      : own.score < ghost->score  ? "you beat it"
			      : own.score == ghost->score ? "you tie, and it keeps the record"
							  : "it beat you";
	return mem_format("%s's ghost wins in %d%s %s.", ghost->holder, ghost->score,
			  own.status == STATUS_WON || result.status == STATUS_WON ? ":"
										  : ". So far:",
			  verdict);
}
