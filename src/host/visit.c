#include "host/visit.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "engine/play/daily.h"
#include "host/store/messages.h"
#include "host/store/players.h"
#include "host/store/publish.h"
#include "host/store/results.h"
#include "host/table/race.h"
#include "host/table/referee.h"

#define RUN_GAME "run"

char *visit_folder(const Params *options)
{
	const char *given = params_get(options, "board");
	if (given)
		return path_resolve(given);
	Home shared;
	home_open(&shared, NULL);
	char *folder = path_join(shared.state, BOARD_FOLDER);
	home_close(&shared);
	return folder;
}

static const Stop *last_stop(const Visit *visit)
{
	return visit->stop_count ? &visit->stops[visit->stop_count - 1] : NULL;
}

static void announce(Visit *visit)
{
	if (!visit->presence.id)
		return;
	Activity activity = last_stop(visit) ? last_stop(visit)->activity : (Activity){0};
	if (visit->match)
		activity = (Activity){.doing = DOING_GAME,
				      .game = visit->match->journal.game,
				      .title = visit->match->journal.title};
	presence_set(&visit->db, &visit->presence, activity);
	db_check(&visit->db, NULL);
}

/* A game is copied to the board only while somebody watches it. */
static void show_game(Visit *visit)
{
	char *path = presence_live_path(&visit->db, visit->presence.id);
	if (visit->watchers && visit->match &&
	    visit->match->journal.source.size <= MOST_TABLE_BYTES)
		publish_journal(&visit->db, path, &visit->match->journal, PUBLISH_QUICKLY);
	else
		unlink(path);
	free(path);
	db_check(&visit->db, NULL);
	wake_watchers(&visit->db, visit->presence.id);
	db_check(&visit->db, NULL);
}

static void count_watchers(Visit *visit)
{
	Db *db = &visit->db;
	char *names =
		db_string(db, "SELECT group_concat(player, ', ') FROM visits WHERE watching = ?",
			  "i", visit->presence.id);
	int before = visit->watchers;
	visit->watchers = (int)db_number(db, "SELECT count(*) FROM visits WHERE watching = ?", "i",
					 visit->presence.id);
	if (players_is_private(db, visit->name))
		visit->watchers = 0;
	if (names && visit->watchers > before)
		ui_say(&visit->app->ui, "Watching you: %s.", names);
	free(names);
	show_game(visit);
}

static void note_run(Visit *visit, const Match *match)
{
	char note[SENTENCE_SIZE];
	match_progress(match, note);
	char *points = strrchr(note, ',');
	if (points && strstr(points, "point"))
		*points = '\0';
	results_add_run(&visit->db, visit->name, &match->journal, match_outcome(match).status,
			match_points(match), note);
}

static void observe(void *context, const Match *match, GameEvent event)
{
	Visit *visit = context;
	const Match *before = visit->match;
	if (event != GAME_CLOSED)
		visit->match = match;
	else if (match == before)
		visit->match = NULL;
	if (!visit->presence.id)
		return;
	if (visit->match != before)
		announce(visit);
	if (visit->watchers && (visit->match != before || event == GAME_CHANGED))
		show_game(visit);
	if (event == GAME_RECORDED && str_equal(match->journal.game, RUN_GAME))
		note_run(visit, match);
}

Visit *visit_new(App *app)
{
	Visit *visit = NEW(Visit);
	visit->app = app;
	app->observer = (Observer){observe, visit};
	return visit;
}

void visit_free(Visit *visit)
{
	if (visit->presence.id)
		ui_unwatch(&visit->app->ui, visit->presence.fd);
	presence_end(&visit->db, &visit->presence);
	db_close(&visit->db);
	free(visit->name);
	free(visit->stops);
	free(visit->tables.items);
	visit->app->observer = (Observer){0};
	free(visit);
}

static void expel(Visit *visit, const char *why)
{
	Ui *ui = &visit->app->ui;
	if (!visit->expelled)
		diag_warning(&visit->app->losses, (Place){0}, "%s", why);
	visit->expelled = true;
	for (int i = 0; i < ui->count; i++)
		ui_close(ui->screens[i]);
}

/* The player's tables, after ending any turn whose time ran out while nobody was there. */
static TableRows find_tables(Visit *visit)
{
	TableRows rows = tables_of_player(&visit->db, visit->name);
	if (!referee_call_time(&visit->db, &rows))
		return rows;
	free(rows.items);
	return tables_of_player(&visit->db, visit->name);
}

static const TableRow *find_row(const TableRows *rows, int id)
{
	for (int i = 0; i < rows->count; i++)
		if (rows->items[i].id == id)
			return &rows->items[i];
	return NULL;
}

static void tell_table_news(Visit *visit, const TableRows *now)
{
	Ui *ui = &visit->app->ui;
	int here = last_stop(visit) ? last_stop(visit)->activity.table : 0;
	for (int i = 0; i < visit->tables.count; i++) {
		const TableRow *old = &visit->tables.items[i];
		if (old->id != here && !find_row(now, old->id))
			ui_say(ui, "Table %s has ended.", old->name);
	}
	for (int i = 0; i < now->count; i++) {
		const TableRow *row = &now->items[i];
		const TableRow *old = find_row(&visit->tables, row->id);
		bool invited = !old && row_invitation(row, visit->name);
		bool awaited =
			row_awaits(row, visit->name) &&
			!(old && row_awaits(old, visit->name) && old->turn_move == row->turn_move);
		ui->bell = ui->bell || invited || awaited;
		if (invited)
			ui_say(ui, "You are challenged to %s, at table %s.", row->title, row->name);
		else if (awaited && row->id != here)
			ui_say(ui, "Your move at table %s.", row->name);
	}
}

static void tell_messages(Visit *visit)
{
	Messages messages = messages_take_new(&visit->db, visit->name);
	if (messages.count) {
		const Message *last = &messages.items[messages.count - 1];
		if (messages.count == 1)
			ui_say(&visit->app->ui, "%s: %s", last->sender, last->text);
		else
			ui_say(&visit->app->ui, "%s: %s (and %d more, in the lobby)", last->sender,
			       last->text, messages.count - 1);
		visit->app->ui.bell = true;
	}
	free(messages.items);
}

static void read_mail(Visit *visit, bool quietly)
{
	if (!players_may_stay(&visit->db, visit->name))
		expel(visit, "the host has taken you off this board");
	TableRows rows = find_tables(visit);
	if (!db_check(&visit->db, NULL)) {
		free(rows.items);
		return;
	}
	if (!quietly)
		tell_table_news(visit, &rows);
	free(visit->tables.items);
	visit->tables = rows;
	tell_messages(visit);
	db_check(&visit->db, NULL);
}

void visit_wake(Visit *visit)
{
	int reasons = presence_reasons(&visit->presence);
	if (reasons & WAKE_WATCHED)
		count_watchers(visit);
	if (reasons & WAKE_MAIL)
		read_mail(visit, false);
	const Stop *stop = last_stop(visit);
	if (stop && reasons && !visit->expelled)
		stop->woken(stop->context, reasons);
}

static void take_wake(Screen *handle, int fd)
{
	(void)fd;
	visit_wake((Visit *)handle);
}

/* Why the player may not be on the board, as a new string; or NULL. */
static char *find_refusal(Visit *visit)
{
	const Home *home = &visit->app->home;
	if (players_is_banned(&visit->db, visit->name))
		return mem_format("%s is banned from this board", visit->name);
	int logins = 0;
	sqlite3_stmt *row =
		db_query(&visit->db, "SELECT id FROM visits WHERE player = ? AND id <= ?", "si",
			 visit->name, visit->presence.id);
	while (db_next(&visit->db, row))
		logins += presence_is_alive(&visit->db, sqlite3_column_int(row, 0));
	if (home->kiosk && home->player && logins > MOST_LOGINS)
		return mem_format("a player may be logged in %d times at once; close one first",
				  MOST_LOGINS);
	return NULL;
}

static bool open_board(Visit *visit, Diags *diags)
{
	App *app = visit->app;
	bool given = params_get(&app->options, "board");
	/* A kiosk's nameless player is everyone at once, and nobody has asked for them to meet. */
	if (app->home.kiosk && !app->home.player && !given)
		return diag_error(diags, (Place){0}, "this host has no board for its guests");
	mem_replace(&visit->name, mem_string(daily_player(&app->home)));
	if (!visit->name || !home_is_player_name(visit->name))
		return diag_usage(diags, "say who you are, with --player NAME");

	char *folder = visit_folder(&app->options);
	bool opened = (given || file_make_folders(folder, FOLDER_PRIVATE, diags)) &&
		      db_open(&visit->db, folder, diags);
	if (opened && !given)
		params_set(&app->options, "board", folder);
	free(folder);
	return opened;
}

bool visit_begin(Visit *visit, Diags *diags)
{
	if (visit->presence.id)
		return true;
	if ((!visit->db.sqlite && !open_board(visit, diags)) ||
	    !presence_begin(&visit->db, &visit->presence, visit->name, diags))
		return false;
	char *refusal = find_refusal(visit);
	if (refusal) {
		presence_end(&visit->db, &visit->presence);
		visit->expelled = true;
		diag_error(diags, (Place){0}, "%s", refusal);
		free(refusal);
		return false;
	}
	ui_watch(&visit->app->ui, (Watch){&visit->handle, visit->presence.fd, take_wake});
	announce(visit);
	read_mail(visit, true);
	return true;
}

bool visit_arrive(Visit *visit)
{
	const App *app = visit->app;
	char *folder = visit_folder(&app->options);
	Diags diags = {0};
	bool company = params_get(&app->options, "board") || app->home.player || db_exists(folder);
	if (company && !visit_begin(visit, &diags) && visit->expelled) {
		visit->expelled = false;
		expel(visit, diags_worst(&diags)->message);
	}
	diags_free(&diags);
	free(folder);
	return visit->presence.id;
}

void visit_enter(Visit *visit, Stop stop)
{
	PUSH(visit->stops, visit->stop_count, stop);
	announce(visit);
}

void visit_leave(Visit *visit, const void *context)
{
	int kept = 0;
	for (int i = 0; i < visit->stop_count; i++)
		if (visit->stops[i].context != context)
			visit->stops[kept++] = visit->stops[i];
	if (kept == visit->stop_count)
		return;
	visit->stop_count = kept;
	announce(visit);
}

char *visit_summary(const Visit *visit)
{
	const TableRow *awaiting = NULL;
	const TableRow *inviting = NULL;
	int count = 0;
	for (int i = 0; i < visit->tables.count; i++) {
		const TableRow *row = &visit->tables.items[i];
		count += row_awaits(row, visit->name);
		awaiting = row_awaits(row, visit->name) ? row : awaiting;
		inviting = row_invitation(row, visit->name) ? row : inviting;
	}
	return count > 1  ? mem_format("your move at %d tables", count)
	       : awaiting ? mem_format("your move at %s", awaiting->name)
	       : inviting ? mem_format("a challenge at %s", inviting->name)
			  : NULL;
}
