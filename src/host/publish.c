/* Publishing a work: it is read, checked and shown to be winnable, and then goes on the shelf. */
#include <inttypes.h>
#include <string.h>

#include "base/file.h"
#include "base/rng.h"
#include "engine/catalog.h"
#include "engine/play/daily.h"
#include "engine/play/ledger.h"
#include "host/mend.h"
#include "host/store/store.h"
#include "host/works.h"
#include "ui/pager.h"

/* The "game" under which the records note that some content with dice has been won. */
#define RECORD_WON "won with dice"
#define SEARCHING "Looking for a way to win it"

/* Where there are dice, the hints may lose a game that can be won, so several seeds are tried. */
enum { PROOF_SEEDS = 20, PROOF_MOVES = 2000 };

/* A work on its way to the shelf. `prove` may run on a thread, and must not touch `visit`. */
typedef struct {
	Visit *visit;
	const Game *game;
	Edition edition;
	Catalog parts;       /* all that can be played in it */
	App author;          /* has only the player's home, and its own copy of their records */
	const char *content; /* the id, in the records, of the part that is being checked */
	bool won;            /* whether the records have a win of that part */
	Diags faults;
} Submission;

/*
 * In the records, a game with dice is identified by its content and its seed together. This names
 * the content alone, so that a win with any seed counts. For a pack, it hashes the whole folder.
 */
static void name_win(const Home *home, const Game *game, const char *key, const Source *source,
		     char name[CONTENT_ID_SIZE])
{
	Bundle files = {0};
	char *folder = game->find_folder ? game->find_folder(home, key, NULL) : NULL;
	uint64_t hash = folder ? 0 : table_hash_more(0, source->bytes, source->size);
	if (folder)
		bundle_read(&files, folder, DIAGS_IGNORED);
	for (int i = 0; i < files.count; i++)
		hash = table_hash_more(hash, files.items[i].bytes, files.items[i].size);
	snprintf(name, CONTENT_ID_SIZE, "%016" PRIx64, hash);
	bundle_free(&files);
	free(folder);
}

void works_note_win(App *app, const Journal *journal)
{
	char name[CONTENT_ID_SIZE];
	name_win(&app->home, game_find(journal->game), journal->key, &journal->source, name);
	if (!records_find(&app->records, RECORD_WON, name))
		records_add(&app->records, (RecordLine){.game = RECORD_WON, .key = name},
			    DIAGS_IGNORED);
}

static void look_for_win(void *context, const RecordLine *line)
{
	Submission *self = context;
	self->won |= line->result.status == STATUS_WON && str_equal(line->content, self->content);
}

static bool author_has_won(Submission *self, const Entry *part, Match *match)
{
	char name[CONTENT_ID_SIZE];
	Ledger ledger = ledger_open(&self->author, self->game, match);
	name_win(&self->author.home, self->game, part->key, &match->journal.source, name);
	self->content = ledger.content;
	self->won = records_find(&self->author.records, RECORD_WON, name);
	records_each(&self->author.home, look_for_win, self);
	self->content = NULL;
	return self->won;
}

/* Where a hint names no move, as when every choice is as safe, a random one is made. */
static bool hints_win(Match *match, Work *work)
{
	Rng rng = {match->journal.seed};
	char move[MOVE_SIZE];
	do {
		work_report(work, 0, SEARCHING);
		daily_follow_hints(match, work);
	} while (match_result(match).status == STATUS_PLAYING &&
		 match->journal.done < PROOF_MOVES && !work_should_stop(work) &&
		 match_move(match, match_any_move(match, &rng, NULL, move), true, NULL) ==
			 MOVE_DONE);
	return match_result(match).status == STATUS_WON;
}

/* A game with no solver is played by following its hints. */
static bool solver_wins(const Game *game, Journal *journal, Work *work)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	bool won = game->solve &&
		   game->solve(&journal->source, &(Params){0}, work, out, DIAGS_IGNORED);
	int seeds = !game->solve && game->rules->hint ? PROOF_SEEDS : 0;
	for (int i = 1; i <= seeds && !won && !work_should_stop(work); i++) {
		Match trial;
		journal->seed = (uint64_t)i;
		if (!match_open(&trial, game->rules, journal_copy(journal), DIAGS_IGNORED))
			break;
		won = hints_win(&trial, work);
		match_close(&trial);
	}
	fclose(out);
	free(text);
	return won;
}

/* Looks for a win of each part. If it finds none for one, it leaves an error in `faults`. */
static void prove(void *data, Work *work)
{
	Submission *self = data;
	const Game *game = self->game;
	work->deadline = clock_now() + PROOF_MS;
	work->most_bytes = PROOF_BYTES;
	records_load(&self->author.records, &self->author.home);
	for (int i = 0; i < self->parts.count && !diags_errors(&self->faults) && !work->cancelled;
	     i++) {
		const Entry *part = &self->parts.entries[i];
		Source source = {0};
		Match match = {0};
		if (!part->open &&
		    game_read_entry(game, &self->author.home, part, &source, &self->faults) &&
		    match_start(&match, game->rules, &source, &part->params, &self->faults) &&
		    !author_has_won(self, part, &match) && !solver_wins(game, &match.journal, work))
			diag_error(&self->faults, (Place){.file = part->path},
				   "parlor found no way to win %s; win it yourself first",
				   part->title ? part->title : "this");
		match_close(&match);
		source_free(&source);
	}
	records_free(&self->author.records);
}

static bool find_parts(Submission *self, const char *path, Diags *diags)
{
	App *app = self->visit->app;
	Catalog *parts = &self->parts;
	if (!self->game->begin)
		*parts = catalog_open_folder(app, self->game, path);
	if (!parts->count &&
	    !game_entry_for(app, self->game, path, catalog_add(parts, NULL, NULL), diags))
		return false;
	const char *title = parts->count == 1 ? parts->entries->title : NULL;
	if (!self->edition.title)
		self->edition.title = mem_string(title ? title : self->edition.name);
	for (int i = 0; i < parts->count; i++)
		if (!parts->entries[i].open)
			return true;
	return diag_error(diags, (Place){.file = path},
			  "this has no %s to play, or too many to check", self->game->noun);
}

/* A single file is stored with all that it includes, so that it needs no other. */
static bool read_work(Submission *self, const char *path, Diags *diags)
{
	const Home *home = &self->author.home;
	Bundle *bundle = &self->edition.bundle;
	Place place = {.file = path};
	char *key = home_key(home, path);
	bool others = *key != '/' && strchr(key, '/') && !home_owns(home, path);
	free(key);
	if (others)
		return diag_error(diags, place,
				  "this came with parlor or from the shelf; publish your own");
	if (!home_is_player_name(self->edition.name))
		return diag_error(diags, place, "a work's name is " NAME_RULE "; rename it",
				  PLAYER_NAME_MAX);
	char *players = path_join(home->data, PLAYERS_FOLDER);
	bool holds_others = path_is_within(players, path);
	free(players);
	if (holds_others)
		return diag_error(
			diags, place,
			"this is the top of your files; give the work a folder of its own");
	if (!home_may_read(home, path, diags))
		return false;
	if (!path_exists(path))
		return diag_error(diags, place, "there is no such file");
	if (!bundle_read(bundle, path, diags))
		return false;
	Source *top = bundle->items;
	if (!top->bytes)
		return true;
	source_free(top);
	if (!game_read(self->game, home, path, top, diags))
		return false;
	mem_replace(&top->name, game_file_name(self->game, "", path_base(path)));
	bundle->bytes = MAX(top->size, bundle->bytes);
	return top->size <= MOST_WORK_BYTES ||
	       diag_error(diags, place, "a work is %d KiB at most", MOST_WORK_BYTES >> 10);
}

/* Checks the work and stages it. A staged folder lacks hidden files, so it is checked again. */
static bool check_and_stage(Submission *self, const char *path, Diags *diags)
{
	Db *db = &self->visit->db;
	Edition *edition = &self->edition;
	const Source *top = edition->bundle.items;
	if (self->game->check)
		self->game->check(path, &(Params){0}, diags);
	if (diags_errors(diags))
		return false;
	edition->staged = presence_path(db, self->visit->presence.id, VISIT_WORK);
	bundle_write(db, &edition->bundle, edition->staged);
	char *copy = path_join(edition->staged, top->name);
	Diags faults = {0};
	if (db_check(db, diags) && self->game->check && !top->bytes)
		self->game->check(copy, &(Params){0}, &faults);
	if (diags_errors(&faults))
		diag_error(diags, (Place){.file = top->name},
			   "this needs a file that is hidden or lies outside it: %s",
			   diags_worst(&faults)->message);
	diags_free(&faults);
	free(copy);
	return !diags_errors(diags);
}

static bool is_on_shelf_already(Db *db, const Edition *edition)
{
	const Bundle *bundle = &edition->bundle;
	char *path = db_string(db, "SELECT " WORK_PATH " FROM works WHERE author = ? AND name = ?",
			       "sss", db->folder, edition->author, edition->name);
	Bundle old = {0};
	bool same = path && bundle_read(&old, path, DIAGS_IGNORED) && old.count == bundle->count;
	for (int i = 0; same && i < old.count; i++)
		same = str_equal(old.items[i].name, bundle->items[i].name) &&
		       old.items[i].size == bundle->items[i].size &&
		       (!old.items[i].size || source_equal(&old.items[i], &bundle->items[i]));
	bundle_free(&old);
	free(path);
	return same;
}

static void submission_free(Submission *self)
{
	if (self->edition.staged)
		db_remove_file(self->edition.staged);
	catalog_close(&self->parts);
	bundle_free(&self->edition.bundle);
	diags_free(&self->faults);
	free(self->edition.name);
	free(self->edition.title);
	free(self);
}

/* Call after `prove`. If the work is refused, `faults` says why. */
static bool shelve(Submission *self)
{
	Db *db = &self->visit->db;
	Ui *ui = &self->visit->app->ui;
	const Edition *edition = &self->edition;
	int version = diags_errors(&self->faults) ? 0 : shelf_put(db, edition);
	if (!db_check(db, &self->faults) || !version)
		return false;
	wake_lobby(db);
	mend_keep_spare(db);
	if (version > 1)
		ui_say(ui, "Published as %s/%s, version %d; records start afresh.", edition->author,
		       edition->name, version);
	else
		ui_say(ui, "Published as %s/%s.", edition->author, edition->name);
	return true;
}

static void take_proof(Screen *screen, void *data, bool cancelled)
{
	Submission *self = data;
	if (cancelled || self->visit->expelled)
		ui_say(screen->ui, "Stopped; it is not published.");
	else if (!shelve(self))
		pager_push_diags(screen->ui, "That is not published", &self->faults);
	submission_free(self);
}

bool works_publish(Visit *visit, const Game *game, const char *given, Diags *diags)
{
	Ui *ui = &visit->app->ui;
	char *path = path_resolve(given);
	char *title = NULL;
	char *folder =
		game->find_folder ? game->find_folder(&visit->app->home, path, &title) : NULL;
	if (folder)
		mem_replace(&path, folder);
	const char *kind =
		game->folder_noun && path_is_folder(path) ? game->folder_noun : game->noun;
	Submission *self = NEW(Submission);
	*self = (Submission){.visit = visit, .game = game, .author.home = visit->app->home};
	self->edition =
		(Edition){visit->name, game->name, kind, .name = path_stem(path), .title = title};
	bool read = read_work(self, path, diags);
	bool same = read && is_on_shelf_already(&visit->db, &self->edition);
	bool sound = read && !same &&
		     check_and_stage(self, path_is_folder(path) ? path : given, diags) &&
		     find_parts(self, path, diags);
	free(path);
	if (sound && ui_top(ui) && !params_get(&visit->app->options, "plain")) {
		ui_work(ui_top(ui), SEARCHING, prove, take_proof, self);
		return true;
	}
	if (same)
		ui_say(ui, "%s/%s is unchanged.", visit->name, self->edition.name);
	Work work = {.watcher = visit->passing ? progress_bar_show : NULL};
	if (sound)
		prove(self, &work);
	progress_bar_clear(&work);
	if (sound && !shelve(self))
		sound = diag_error(diags, (Place){.file = given}, "%s",
				   diags_worst(&self->faults)->message);
	submission_free(self);
	return sound || same;
}
