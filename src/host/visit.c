#include "host/visit.h"

#include "engine/catalog.h"
#include "host/mend.h"
#include "host/store/store.h"
#include "host/words.h"
#include "host/works.h"

static const Stop *last_stop(const Visit *visit)
{
	return visit->stop_count ? &visit->stops[visit->stop_count - 1] : NULL;
}

/* Tells the others what the player is doing. */
static void announce(Visit *visit)
{
	const Match *match = visit->match;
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

/* Whether the host folder is open, or can be without keeping the player waiting. */
static bool is_at_hand(Visit *visit)
{
	bool open = visit->db.sqlite ||
		    (has_company(visit->app) && open_folder(visit, DB_HURRIED_MS, DIAGS_IGNORED));
	return open && !visit->expelled;
}

bool visit_check(Visit *visit)
{
	Diags diags = {0};
	bool sound = db_check(&visit->db, &diags);
	words_complain(visit->app, &diags);
	return sound;
}

void visit_say_last_words(Visit *visit, const char *words)
{
	if (!visit->grave)
		db_refuse(&visit->db, "you have no fresh grave");
	solo_set_last_words(&visit->db, visit->grave, words);
	if (visit_check(visit))
		ui_say(&visit->app->ui, "Others will read that on your grave.");
}

static void take_last_words(Screen *handle, const char *answer)
{
	if (*answer)
		visit_say_last_words((Visit *)handle, answer);
}

static void ask_for_last_words(Visit *visit)
{
	if (db_number(&visit->db, "SELECT count(*) FROM players WHERE NOT guest", "") < 2)
		return;
	if (params_get(&visit->app->options, "plain"))
		ui_say(&visit->app->ui, "To leave last words on your grave, type: epitaph WORDS");
	else
		question_ask(&visit->handle, "Last words, for your grave: ", "", take_last_words);
}

/* The host hears of every result that is ranked, unless the content was the player's own. */
static void note_result(Visit *visit, const Match *match)
{
	Result result = match_result(match);
	char work[TAG_SIZE];
	if (match->rules->chance && result.status == STATUS_WON && *match->journal.key == '/')
		works_note_win(visit->app, &match->journal);
	if (!result_is_ranked(&result) || visit->expelled || !has_company(visit->app) ||
	    (*match->journal.key == '/' && !shelf_folder_of(match->journal.key, work)))
		return;
	db_set_patience(&visit->db, DB_HURRIED_MS);
	if (!is_at_hand(visit) || !filing_enter(visit, match))
		filing_put_off(&visit->app->home, &match->journal);
	else if (visit->grave)
		ask_for_last_words(visit);
}

/* A game that is played alone is copied to the host folder only while somebody watches it. */
static void show_to_watchers(Visit *visit)
{
	Db *db = &visit->db;
	char *path = presence_path(db, visit->presence.id, VISIT_GAME);
	const Match *match = visit->match;
	if (visit->watchers && match && match->journal.source.size <= MOST_TABLE_BYTES)
		db_store_journal(db, path, &match->journal, true);
	else
		db_remove_file(path);
	wake_watchers(db, visit->presence.id);
	db_check(db, NULL);
}

static void count_watchers(Visit *visit)
{
	const char *sql =
		"SELECT count(*), group_concat(player, ', ') FROM visits WHERE watching = ?";
	int before = visit->watchers;
	char names[SENTENCE_SIZE] = "";
	DB_FIRST(&visit->db, db_query(&visit->db, sql, "i", visit->presence.id),
		 INTO(visit->watchers), INTO(names));
	if (players_is_private(&visit->db, visit->name))
		visit->watchers = 0;
	if (db_check(&visit->db, NULL) && visit->watchers > before)
		ui_say(&visit->app->ui, "Watching you: %s.", names);
	show_to_watchers(visit);
}

static void observe(void *context, const Match *match, GameEvent event)
{
	Visit *visit = context;
	const Match *before = visit->match;
	char work[TAG_SIZE];
	if (event != GAME_CLOSED || match == before)
		visit->match = event == GAME_CLOSED ? NULL : match;
	bool other = visit->match != before;
	if (other)
		announce(visit);
	if (other && visit->match && shelf_folder_of(match->journal.key, work) &&
	    is_at_hand(visit)) {
		shelf_note_play(&visit->db, work, visit->name, false);
		db_check(&visit->db, NULL);
	}
	if (visit->watchers && (other || event == GAME_CHANGED))
		show_to_watchers(visit);
	if (event == GAME_RECORDED)
		note_result(visit, match);
}

static void list_works(void *context, Catalog *catalog)
{
	Visit *visit = context;
	if (!db_exists(visit->app->home.host) || !is_at_hand(visit))
		return;
	Shelf shelf = shelf_list(&visit->db, visit->name, catalog->game->name, NULL, MOST_WORKS);
	for (const Published *work = shelf.items; work && work < shelf.items + shelf.count; work++)
		*catalog_add(catalog, NULL, NULL) =
			(Entry){.path = path_join(visit->db.folder, work->key),
				.key = mem_string(work->key),
				.title = mem_string(work->id),
				.note = mem_string(work->title),
				.about = works_describe(work)};
	free(shelf.items);
	db_check(&visit->db, NULL);
}

static bool publish(void *context, const Game *game, const char *path, Diags *diags)
{
	Visit *visit = context;
	return visit_begin(visit, diags) && works_publish(visit, game, path, diags);
}

static char *copy(void *context, const char *path, Diags *diags)
{
	Visit *visit = context;
	return open_folder(visit, DB_PATIENT_MS, diags) ? works_copy(visit, path, diags) : NULL;
}

static Graves find_graves(void *context, const char *game, int place)
{
	Visit *visit = context;
	if (!visit->db.sqlite)
		return (Graves){0};
	Graves graves = solo_graves(&visit->db, visit->name, game, place);
	db_check(&visit->db, NULL);
	return graves;
}

Visit *visit_new(App *app)
{
	Visit *visit = NEW(Visit);
	visit->app = app;
	visit->handle.ui = &app->ui;
	app->observer = (Observer){observe, list_works, publish, copy, find_graves, visit};
	return visit;
}

void visit_free(Visit *visit)
{
	db_set_patience(&visit->db, DB_HURRIED_MS);
	if (visit->db.sqlite && !visit->expelled)
		filing_catch_up(visit);
	if (visit->spare_is_behind)
		mend_keep_spare(&visit->db);
	if (visit->presence.id)
		ui_unwatch(&visit->app->ui, visit->presence.fd);
	presence_end(&visit->db, &visit->presence);
	db_close(&visit->db);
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

/* As a new string, why the player must leave; or NULL, also if the database can't be read. */
static char *find_refusal(Visit *visit)
{
	const char *lost_key =
		"SELECT ?1 NOTNULL AND NOT EXISTS (SELECT 1 FROM keys WHERE fingerprint = ?1)";
	Db *db = &visit->db;
	if (db_has_moved(db))
		return mem_string("the host's database has been rebuilt; start parlor again");
	if (players_is_banned(db, visit->name))
		return mem_format("%s is banned from this host", visit->name);
	if (db_number(db, "SELECT NOT count(*) FROM players WHERE name = ?", "s", visit->name))
		return mem_format("the host has removed %s", visit->name);
	if (db_number(db, lost_key, "s", getenv(KEY_VARIABLE)))
		return mem_string("the host has revoked the key that you connected with");
	int *visits = db_ids(db, "SELECT id FROM visits WHERE player = ? AND id <= ?", "si",
			     visit->name, visit->presence.id);
	int logins = 0;
	for (const int *id = visits; *id; id++)
		logins += presence_is_alive(db, *id);
	free(visits);
	if (visit->app->home.kiosk && visit->app->home.player && logins > MOST_LOGINS)
		return mem_format("a player may be logged in %d times at once; close one first",
				  MOST_LOGINS);
	return NULL;
}

void visit_wake(Visit *visit)
{
	int reasons = presence_reasons(&visit->presence);
	const Stop *stop = last_stop(visit);
	char *refusal = reasons & WAKE_BARRED ? find_refusal(visit) : NULL;
	if (refusal)
		expel(visit, refusal);
	free(refusal);
	if (reasons & WAKE_WATCHED)
		count_watchers(visit);
	if (reasons & WAKE_MAIL)
		inbox_read(visit, stop ? stop->activity.table : 0);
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
		inbox_read(visit, 0);
	return true;
}

bool visit_begin(Visit *visit, Diags *diags)
{
	return begin(visit, DB_PATIENT_MS, diags);
}

/* In a kiosk it waits for the database, since a ban can end only a visit that has begun. */
bool visit_arrive(Visit *visit)
{
	Diags diags = {0};
	int patience = visit->app->home.kiosk ? DB_PATIENT_MS : DB_HURRIED_MS;
	if (!visit->presence.id && has_company(visit->app) && !begin(visit, patience, &diags) &&
	    visit->expelled) {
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
	visit->stop_count = kept;
	announce(visit);
}
