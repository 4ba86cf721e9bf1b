#include "host/visit.h"

#include "engine/play/daily.h"
#include "host/limits.h"
#include "host/mend.h"
#include "host/store/news.h"
#include "host/store/players.h"
#include "host/store/results.h"
#include "host/words.h"

static const Stop *last_stop(const Visit *visit)
{
	return visit->stop_count ? &visit->stops[visit->stop_count - 1] : NULL;
}

static void announce(Visit *visit)
{
	const Match *match = visit->audience.match;
	if (!visit->presence.id)
		return;
	Activity activity = last_stop(visit) ? last_stop(visit)->activity : (Activity){0};
	if (match)
		activity = (Activity){DOING_GAME, match->journal.game, match->journal.title, 0, 0};
	db_set_patience(&visit->db, last_stop(visit) && !match ? DB_PATIENT_MS : DB_HURRIED_MS);
	presence_set(&visit->db, &visit->presence, activity);
	db_check(&visit->db, NULL);
}

static bool has_company(const App *app)
{
	return params_get(&app->options, "board") || app->home.player || db_exists(app->home.host);
}

/* A name that differs only in letter case from one that the host knows is that player's. */
static bool open_folder(Visit *visit, int patience, Diags *diags)
{
	App *app = visit->app;
	const char *name = home_player_name(&app->home);
	db_set_patience(&visit->db, patience);
	if (visit->db.sqlite)
		return true;
	/* A kiosk's nameless player is everyone at once, and nobody has asked for them to meet. */
	if (app->home.kiosk && !app->home.player && !params_get(&app->options, "board"))
		return diag_error(diags, (Place){0}, "this host has no lobby for its guests");
	if (!name)
		return diag_usage(diags, "say who you are, with --player NAME");
	if (!mend_open(&visit->db, app->home.host, patience, diags))
		return false;
	params_set(&app->options, "board", visit->db.folder);
	players_spell(&visit->db, name, visit->name);
	return true;
}

static void file_results(Visit *visit, int patience)
{
	Diags ignored = {0};
	while (visit->unfiled_count && open_folder(visit, patience, &ignored)) {
		Unfiled *last = &visit->unfiled[visit->unfiled_count - 1];
		players_restore(&visit->db, visit->name, NULL);
		NewsItem item = words_for_result(visit->name, &last->journal, &last->result);
		if (!results_add_alone(&visit->db, item, daily_day_of(last->journal.key),
				       &last->journal, &last->result))
			break;
		journal_free(&last->journal);
		visit->unfiled_count--;
	}
	diags_free(&ignored);
}

/* The host hears of every result that is ranked, unless the content was the player's own. */
static void note_result(Visit *visit, const Match *match)
{
	Result result = match_result(match);
	if (!result_is_ranked(&result) || *match->journal.key == '/' || visit->expelled ||
	    !has_company(visit->app))
		return;
	PUSH(visit->unfiled, visit->unfiled_count,
	     (Unfiled){journal_copy(&match->journal), result});
	file_results(visit, DB_HURRIED_MS);
}

static void observe(void *context, const Match *match, GameEvent event)
{
	Visit *visit = context;
	Audience *audience = &visit->audience;
	const Match *before = audience->match;
	if (event != GAME_CLOSED)
		audience->match = match;
	else if (match == before)
		audience->match = NULL;
	if (audience->match != before)
		announce(visit);
	if (audience->watchers && (audience->match != before || event == GAME_CHANGED))
		audience_show(audience, &visit->db, visit->presence.id);
	if (event == GAME_RECORDED)
		note_result(visit, match);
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
	file_results(visit, DB_PATIENT_MS);
	db_set_patience(&visit->db, DB_HURRIED_MS);
	if (visit->presence.id)
		ui_unwatch(&visit->app->ui, visit->presence.fd);
	presence_end(&visit->db, &visit->presence);
	db_close(&visit->db);
	for (int i = 0; i < visit->unfiled_count; i++)
		journal_free(&visit->unfiled[i].journal);
	free(visit->unfiled);
	free(visit->stops);
	free(visit->inbox.tables.items);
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

static void read_mail(Visit *visit)
{
	if (!players_may_stay(&visit->db, visit->name))
		expel(visit, "the host has shut you out");
	inbox_read(&visit->inbox, &visit->db, visit->name,
		   last_stop(visit) ? last_stop(visit)->activity.table : 0, &visit->app->ui);
}

void visit_wake(Visit *visit)
{
	int reasons = presence_reasons(&visit->presence);
	if (reasons & WAKE_WATCHED)
		audience_count(&visit->audience, &visit->db, visit->presence.id, visit->name,
			       &visit->app->ui);
	if (reasons & WAKE_MAIL)
		read_mail(visit);
	const Stop *stop = last_stop(visit);
	if (stop && stop->activity.doing == DOING_WATCH && reasons & WAKE_GAME)
		visit->watched_at = clock_now();
	if (stop && reasons && !visit->expelled)
		stop->woken(stop->context, reasons);
}

static void take_wake(Screen *handle, int fd)
{
	(void)fd;
	visit_wake((Visit *)handle);
}

/* Why the player may not stay, as a new string; or NULL. */
static char *find_refusal(Visit *visit)
{
	const Home *home = &visit->app->home;
	if (players_is_banned(&visit->db, visit->name))
		return mem_format("%s is banned from this host", visit->name);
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

static bool begin(Visit *visit, int patience, Diags *diags)
{
	if (!open_folder(visit, patience, diags))
		return false;
	if (visit->presence.id)
		return true;
	bool known =
		db_number(&visit->db, "SELECT seen FROM players WHERE name = ?", "s", visit->name);
	if (!presence_begin(&visit->db, &visit->presence, visit->name, diags))
		return false;
	if (!known)
		news_add(&visit->db, news_item(visit->name, "member", "joined"), NULL);
	if (visit->app->home.guest)
		ui_say(&visit->app->ui, "You are a guest: your saves go when you leave. Connect as "
					"play to keep them.");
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
	db_set_patience(&visit->db, patience);
	if (!visit->passing)
		read_mail(visit);
	return true;
}

bool visit_begin(Visit *visit, Diags *diags)
{
	return begin(visit, DB_PATIENT_MS, diags);
}

bool visit_arrive(Visit *visit)
{
	Diags diags = {0};
	if (!visit->presence.id && has_company(visit->app) &&
	    !begin(visit, DB_HURRIED_MS, &diags) && visit->expelled) {
		visit->expelled = false;
		expel(visit, diags_worst(&diags)->message);
	}
	diags_free(&diags);
	return visit->presence.id;
}

int visit_find_table(Visit *visit, const char *name, Diags *diags)
{
	if (!visit_begin(visit, diags))
		return 0;
	int table = tables_find(&visit->db, name);
	if (!table)
		db_refuse(&visit->db, "there is no table called \"%s\"; the lobby lists them",
			  name);
	db_check(&visit->db, diags);
	return table;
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
