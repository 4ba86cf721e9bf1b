#include "host/watching.h"

#include <ctype.h>
#include <string.h>

#include "host/store/store.h"

enum { PERSON_MS = 450, COMPUTER_MS = 150 };

Millis recording_pause(const Move *move)
{
	return move->leads ? PERSON_MS : COMPUTER_MS;
}

/* Refuses a game that sight_veil hides, unless it is `open` or is the player's own solo save. */
static bool load(Recording *recording, const App *app, const char *path, bool open, Diags *diags)
{
	Place place = {.file = path};
	Journal journal;
	Soundness soundness = journal_load(&journal, path);
	*recording = (Recording){.game = game_find(journal.game)};
	if (!recording->game) {
		journal_free(&journal);
		return diag_error(diags, place, "%s",
				  soundness == STORED_MISSING   ? "there is no such recording"
				  : soundness == STORED_DAMAGED ? "this is not a save of parlor's"
								: "a newer parlor made this save");
	}
	Match match;
	if (!match_open(&match, recording->game->rules, journal, diags))
		return false;
	if (soundness == STORED_DAMAGED || match_is_cut_short(&match))
		diag_warning(diags, place, "it %s after move %d",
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

static void check_privacy(Visit *visit, const char *player)
{
	if (!str_equal(player, visit->name) && players_is_private(&visit->db, player))
		db_refuse(&visit->db, "the player %s does not want to be watched", player);
}

bool recording_of_table(Recording *recording, Visit *visit, int table, Diags *diags)
{
	TableRow row = {0};
	if (tables_get(&visit->db, table, &row) && row.stage < STAGE_OVER)
		db_refuse(&visit->db, "the game at table %s is still going on", row.name);
	int racer = NO_SEAT;
	for (int i = MOST_SEATS; i > NO_SEAT; i--) {
		if (row.seats[i].exists && !row_seat_of(&row, visit->name))
			check_privacy(visit, row.seats[i].player);
		if (row.seats[i].exists && row.race && results_place(&row, i) == 1)
			racer = i;
	}
	char *path = tables_journal_path(&visit->db, table, racer);
	if (racer && !path_exists(path))
		mem_replace(&path, tables_journal_path(&visit->db, table, NO_SEAT));
	bool loaded = db_check(&visit->db, diags) && load(recording, visit->app, path, true, diags);
	free(path);
	return loaded;
}

bool recording_of_player(Recording *recording, Visit *visit, const char *player, const char *path,
			 Diags *diags)
{
	if (players_is_banned(&visit->db, player))
		db_refuse(&visit->db, "there is no such recording");
	check_privacy(visit, player);
	return db_check(&visit->db, diags) &&
	       load(recording, visit->app, path, str_equal(player, visit->name), diags);
}

bool recording_or_live(Visit *visit, const char *name, Spectacle *found, Diags *diags)
{
	*found = (Spectacle){0};
	if (!home_is_player_name(name) ||
	    (str_equal(path_extension(name), SAVE_EXTENSION) && path_exists(name)))
		return recording_of_file(&found->recording, visit->app, name, diags);
	if (!visit_begin(visit, diags))
		return false;
	TableRow row;
	found->table = tables_find(&visit->db, name);
	found->live = found->table && tables_get(&visit->db, found->table, &row) &&
		      row.stage < STAGE_OVER;
	if (!db_check(&visit->db, diags) || found->live)
		return found->live;
	if ((found->live = follow_find(visit, name, &found->person))) {
		found->table = found->person.table_id;
		return true;
	}
	if (found->table)
		return recording_of_table(&found->recording, visit, found->table, diags);
	if (path_exists(name))
		return recording_of_file(&found->recording, visit->app, name, diags);
	return diag_error(diags, (Place){0}, "no table, file or player who is on is called \"%s\"",
			  name);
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
	if (own.status != STATUS_WON && result.status != STATUS_WON)
		return mem_format("%s's ghost wins in %d. So far: %s.", ghost->holder, ghost->score,
				  result.progress);
	const char *verdict = own.status != STATUS_WON    ? "it has won"
			      : own.assisted              ? "you had help"
			      : own.score < ghost->score  ? "you beat it"
			      : own.score == ghost->score ? "you tie, and it keeps the record"
							  : "it beat you";
	return mem_format("%s's ghost wins in %d: %s.", ghost->holder, ghost->score, verdict);
}
