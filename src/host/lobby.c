/* What a player can do in the lobby. */
#include "host/lobby.h"

#include "engine/catalog.h"
#include "host/store/messages.h"
#include "host/store/news.h"
#include "host/store/players.h"
#include "host/table/opening.h"
#include "host/table/referee.h"
#include "host/words.h"
#include "host/works.h"

bool lobby_find_recording(Visit *visit, const Line *line, Recording *recording, Diags *diags)
{
	if (line->table)
		return recording_of_table(recording, visit, line->table, diags);
	return *line->player
		       ? recording_of_player(recording, visit, line->player, line->subject, diags)
		       : recording_of_file(recording, visit->app, line->subject, diags);
}

bool lobby_find_entry(Visit *visit, const Line *line, Entry *entry, Diags *diags)
{
	Published work;
	if (line->link != LINK_GAME) {
		char *path = shelf_find(&visit->db, visit->name, line->subject, &work)
				     ? path_join(visit->db.folder, work.key)
				     : NULL;
		bool found = db_check(&visit->db, diags) &&
			     game_entry_for(visit->app, line->game, path, entry, diags);
		free(path);
		return found;
	}
	Catalog catalog = catalog_open(visit->app, line->game);
	int at = 0;
	while (at < catalog.count && !str_equal(catalog.entries[at].key, line->subject))
		at++;
	bool found = at < catalog.count;
	if (found)
		*entry = entry_copy(&catalog.entries[at]);
	catalog_close(&catalog);
	return found ||
	       diag_error(diags, (Place){0}, "that %s is not among yours", line->game->noun);
}

int lobby_open_table(Visit *visit, const Line *line, Diags *diags)
{
	Entry entry = {0};
	int table = lobby_find_entry(visit, line, &entry, diags)
			    ? opening_new(visit, line->game, &entry, &(Params){0}, diags)
			    : 0;
	entry_free(&entry);
	return table;
}

bool lobby_do_to_work(Visit *visit, Link deed, const char *id, Diags *diags)
{
	Db *db = &visit->db;
	Published work;
	if (!shelf_find(db, visit->name, id, &work))
		return db_check(db, diags);
	if (deed == LINK_COPY) {
		char *path = path_join(db->folder, work.key);
		mem_replace(&path, works_copy(visit->app, db, path, diags));
		free(path);
		return !diags_errors(diags);
	}
	if (deed == LINK_LIKE && (visit->app->home.guest || str_equal(work.author, visit->name)))
		db_refuse(db, "likes are for members, and for the works of others");
	if (deed == LINK_LIKE)
		shelf_set_liked(db, work.folder, visit->name, !work.liked);
	bool done = deed == LINK_LIKE ? db_check(db, diags)
				      : works_withdraw(db, visit->name, id, diags);
	if (done)
		ui_say(&visit->app->ui, "You %s %s.",
		       deed != LINK_LIKE ? "have withdrawn"
		       : work.liked      ? "no longer like"
					 : "like",
		       work.id);
	return done;
}

void lobby_dare(Visit *visit, const Line *line, const char *rival)
{
	Diags diags = {0};
	Recording own = {0};
	if (!lobby_may_dare(line))
		diag_error(&diags, (Place){0},
			   "choose one of your own runs or records to dare them with");
	else if (lobby_find_recording(visit, line, &own, &diags) &&
		 opening_dare(visit, &own, rival, &diags))
		ui_say(&visit->app->ui, "You dare %s to beat that, from the same seed.", rival);
	journal_free(&own.journal);
	words_complain(visit->app, &diags);
}

void lobby_mark_read(Visit *visit)
{
	if (visit->inbox.missed)
		news_mark_read(&visit->db, visit->name);
	if (db_check(&visit->db, NULL))
		visit->inbox.missed = 0;
}

void lobby_toggle_ignoring(Visit *visit, const char *player)
{
	Diags diags = {0};
	char name[NAME_SIZE];
	if (players_find(&visit->db, player, name, &diags)) {
		bool ignored = !players_ignores(&visit->db, visit->name, name);
		players_set_ignored(&visit->db, visit->name, name, ignored);
		if (db_check(&visit->db, &diags))
			ui_say(&visit->app->ui, "You %s %s.",
			       ignored ? "now ignore" : "no longer ignore", name);
	}
	words_complain(visit->app, &diags);
}

void lobby_post(Visit *visit, const char *text)
{
	Diags diags = {0};
	if (message_post(&visit->db, visit->name, text, &diags))
		ui_say(&visit->app->ui, "It is on the wall.");
	words_complain(visit->app, &diags);
}

void lobby_toggle_privacy(Visit *visit)
{
	Diags diags = {0};
	bool private = !players_is_private(&visit->db, visit->name);
	players_set_private(&visit->db, visit->name, private);
	if (db_check(&visit->db, &diags))
		ui_say(&visit->app->ui, "%s",
		       private ? "Nobody can watch your games now, or read your news."
			       : "Others can watch your games now.");
	words_complain(visit->app, &diags);
}

char *lobby_make_code(Visit *visit)
{
	Diags diags = {0};
	char code[CODE_SIZE];
	bool made = players_make_code(&visit->db, visit->name, CODE_SECONDS, code, &diags);
	words_complain(visit->app, &diags);
	return made ? mem_format("Within %d minutes, connect with only the new key, since a client "
				 "offers its usual one first:\n  " SSH_WITH_ONE_KEY
				 "\nThen type +%s in place of a name.",
				 CODE_SECONDS / MINUTE, code)
		    : NULL;
}

void lobby_decline(Visit *visit, int table)
{
	Diags diags = {0};
	TableRow row;
	if (tables_get(&visit->db, table, &row) && row.stage != STAGE_OPEN)
		db_refuse(&visit->db, "the game at table %s has begun", row.name);
	if (db_check(&visit->db, &diags))
		referee_look_in(&visit->db, table, visit->name, &diags);
	words_complain(visit->app, &diags);
}

void lobby_send(Visit *visit, const char *recipient, const char *text)
{
	Diags diags = {0};
	char name[NAME_SIZE];
	if (players_find(&visit->db, recipient, name, &diags) &&
	    message_send(&visit->db, visit->name, name, text, &diags))
		ui_say(&visit->app->ui, "Sent to %s.", name);
	words_complain(visit->app, &diags);
}
