/* The lobby's lines, and what a player can do with them. */
#include "host/lobby.h"

#include "engine/catalog.h"
#include "host/mend.h"
#include "host/store/store.h"
#include "host/table/opening.h"
#include "host/words.h"
#include "host/works.h"

Line *listing_add(Listing *listing, Link link, const char *player, const char *label, char *text,
		  char *note)
{
	Line line = {.link = link, .own = str_equal(player, listing->reader)};
	line.columns[0] = mem_string(label);
	line.columns[1] = text ? text : mem_string("");
	line.columns[2] = note ? note : mem_string("");
	snprintf(line.player, sizeof line.player, "%s", player);
	PUSH(listing->items, listing->count, line);
	return &listing->items[listing->count - 1];
}

void listing_add_heading(Listing *listing, const char *text)
{
	listing_add(listing, LINK_NONE, "", text, NULL, NULL)->heading = true;
}

void listing_free(Listing *listing)
{
	for (int i = 0; i < listing->count; i++) {
		for (int j = 0; j < LINE_COLUMNS; j++)
			free(listing->items[i].columns[j]);
		free(listing->items[i].subject);
	}
	free(listing->items);
	*listing = (Listing){0};
}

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
		free(works_copy(visit, path, diags));
		free(path);
	} else if (deed == LINK_WITHDRAW) {
		if (works_withdraw(db, visit->name, id, diags))
			ui_say(&visit->app->ui, "You have withdrawn %s.", work.id);
	} else {
		if (visit->app->home.guest || str_equal(work.author, visit->name))
			db_refuse(db, "likes are for members, and for the works of others");
		shelf_set_liked(db, work.folder, visit->name, !work.liked);
		visit->spare_is_behind = true;
		if (db_check(db, diags))
			ui_say(&visit->app->ui, "You %slike %s.", work.liked ? "no longer " : "",
			       work.id);
	}
	return !diags_errors(diags);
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
		db_run(&visit->db, "UPDATE news SET unread = 0 WHERE player = ? AND unread", "s",
		       visit->name);
	if (db_check(&visit->db, NULL))
		visit->inbox.missed = 0;
}

void lobby_toggle_ignoring(Visit *visit, const char *player)
{
	char name[NAME_SIZE];
	players_find(&visit->db, player, name);
	bool ignored = !players_ignores(&visit->db, visit->name, name);
	players_set_ignored(&visit->db, visit->name, name, ignored);
	visit->spare_is_behind = true;
	if (visit_check(visit))
		ui_say(&visit->app->ui, "You %s ignore %s.", ignored ? "now" : "no longer", name);
}

void lobby_post(Visit *visit, const char *text)
{
	message_post(&visit->db, visit->name, text);
	if (visit_check(visit))
		ui_say(&visit->app->ui, "It is on the wall.");
}

void lobby_toggle_privacy(Visit *visit)
{
	bool private = !players_is_private(&visit->db, visit->name);
	players_set_private(&visit->db, visit->name, private);
	if (visit_check(visit))
		ui_say(&visit->app->ui, "%s",
		       private ? "Nobody can watch your games now, or read your news."
			       : "Others can watch your games now.");
	mend_keep_spare(&visit->db);
}

char *lobby_make_code(Visit *visit)
{
	char code[CODE_SIZE];
	players_make_code(&visit->db, visit->name, CODE_SECONDS, code);
	if (!visit_check(visit))
		return NULL;
	return mem_format(
		"Within %d minutes, connect with only the new key, since a client offers its "
		"usual one first:\n  " SSH_WITH_ONE_KEY "\nThen type +%s in place of a name.",
		CODE_SECONDS / MINUTE, code);
}

void lobby_decline(Visit *visit, int table)
{
	Diags diags = {0};
	if (tables_stand(&visit->db, table, visit->name, &diags))
		referee_look_in(&visit->db, table, NULL);
	words_complain(visit->app, &diags);
}

void lobby_send(Visit *visit, const char *recipient, const char *text)
{
	char name[NAME_SIZE];
	players_find(&visit->db, recipient, name);
	message_send(&visit->db, visit->name, name, text);
	if (visit_check(visit))
		ui_say(&visit->app->ui, "Sent to %s.", name);
}
