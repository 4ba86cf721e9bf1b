#include "host/works.h"

#include <string.h>

#include "base/file.h"
#include "base/quota.h"
#include "engine/catalog.h"
#include "engine/play/daily.h"
#include "engine/play/ledger.h"
#include "host/limits.h"
#include "host/mend.h"
#include "host/store/presence.h"

/* Where there are dice, the hints may lose a game that can be won. */
enum { PROOF_SEEDS = 20 };

typedef struct {
	const char *content;
	const char *key; /* where there are dice, since each game of those has content of its own */
	bool found;
} SoughtWin;

static void look_for_win(void *context, const RecordLine *line)
{
	SoughtWin *sought = context;
	sought->found |= line->result.status == STATUS_WON &&
			 (str_equal(line->content, sought->content) ||
			  (sought->key && str_equal(line->key, sought->key)));
}

static bool solver_wins(const Game *game, Match *match, Work *work)
{
	Diags ignored = {0};
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	bool won = game->solve &&
		   game->solve(&match->journal.source, &(Params){0}, work, out, &ignored);
	for (int i = 1; !game->solve && game->rules->hint && !won && i <= PROOF_SEEDS &&
			!work_should_stop(work);
	     i++) {
		Match trial;
		match->journal.seed = (uint64_t)i;
		if (!match_open(&trial, game->rules, journal_copy(&match->journal), &ignored))
			break;
		daily_follow_hints(&trial, work);
		won = match_result(&trial).status == STATUS_WON;
		match_close(&trial);
	}
	fclose(out);
	free(text);
	diags_free(&ignored);
	return won;
}

static bool prove(App *app, const Game *game, const Entry *entry, Work *work, Diags *diags)
{
	Source source;
	Match match;
	bool opened = game_read_entry(game, &app->home, entry, &source, diags) &&
		      match_start(&match, game->rules, &source, &entry->params, diags);
	source_free(&source);
	if (!opened)
		return false;
	Ledger ledger = ledger_open(app, game, &match);
	SoughtWin sought = {ledger.content, game->rules->chance ? entry->key : NULL, false};
	records_each(&app->home, look_for_win, &sought);
	bool won = sought.found || solver_wins(game, &match, work);
	match_close(&match);
	return won ||
	       diag_error(diags, (Place){.file = entry->path},
			  "parlor found no way to win %s; win it yourself, and then publish it",
			  entry->title ? entry->title : "this");
}

/* Everything in the work that can be played must be winnable. Returns its title, or NULL. */
static char *prove_all(App *app, const Game *game, const char *path, const char *name, Diags *diags)
{
	Work work = {.deadline = clock_now() + PROOF_MS, .most_bytes = PROOF_BYTES};
	Catalog catalog = game->begin ? (Catalog){0} : catalog_open_folder(app, game, path);
	bool sound = catalog.count ||
		     game_entry_for(app, game, path, catalog_add(&catalog, NULL, NULL), diags);
	int parts = 0;
	for (int i = 0; sound && i < catalog.count; i++) {
		parts += !catalog.entries[i].open;
		sound = catalog.entries[i].open ||
			prove(app, game, &catalog.entries[i], &work, diags);
	}
	if (sound && !parts)
		sound = diag_error(diags, (Place){.file = path},
				   "this has no %s to play, or too many to check", game->noun);
	const char *title = catalog.count == 1 ? catalog.entries->title : NULL;
	char *kept = sound ? mem_string(title ? title : name) : NULL;
	catalog_close(&catalog);
	return kept;
}

/* A single file is stored with all that it includes, so that it needs no other. */
static bool read_work(App *app, const Game *game, const char *path, Bundle *bundle, Diags *diags)
{
	if (!bundle_read(bundle, path, diags))
		return false;
	Source *top = bundle->items;
	if (!top->bytes)
		return true;
	source_free(top);
	if (!game_read(game, &app->home, path, top, diags))
		return false;
	mem_replace(&top->name, game_file_name(game, "", path_base(path)));
	bundle->bytes = MAX(top->size, bundle->bytes);
	return top->size <= MOST_WORK_BYTES ||
	       diag_error(diags, (Place){.file = path}, "a work is %d KiB at most",
			  MOST_WORK_BYTES >> 10);
}

bool works_publish(App *app, Db *db, const char *author, const Game *game, const char *given,
		   Diags *diags)
{
	char *path = path_resolve(given);
	char *name = path_stem(path);
	Bundle bundle = {0};
	bool sound = (home_is_player_name(name) ||
		      diag_error(diags, (Place){.file = given},
				 "a work's name is up to %d letters, digits, dots, dashes and "
				 "underscores; rename it",
				 PLAYER_NAME_MAX)) &&
		     home_may_read(&app->home, path, diags) &&
		     read_work(app, game, path, &bundle, diags);
	if (sound && game->check)
		game->check(given, &(Params){0}, diags);
	char *title =
		sound && !diags_errors(diags) ? prove_all(app, game, path, name, diags) : NULL;
	bool done = title && shelf_put(db, author, name, game->name, title, &bundle, diags);
	if (done) {
		wake_lobby(db);
		mend_keep_spare(db);
		ui_say(&app->ui, "Published as %s/%s.", author, name);
	}
	bundle_free(&bundle);
	free(title);
	free(name);
	free(path);
	return done;
}

/* Returns the copy's path, or NULL. It leaves no part of a copy behind. */
static char *write_copy(const Home *home, const Game *game, const Bundle *bundle, Diags *diags)
{
	const char *name = bundle->items->name;
	char *stem = path_stem(name);
	char *top = mem_format("%s/%s/%s", home->data, game->folder, name);
	for (int i = 2; path_exists(top); i++)
		mem_replace(&top, mem_format("%s/%s/%s-%d%s", home->data, game->folder, stem, i,
					     path_extension(name)));
	bool written = true;
	for (const Source *file = bundle->items; written && file < bundle->items + bundle->count;
	     file++) {
		char *path = mem_format("%s%s", top, file->name + strlen(name));
		written = !file->bytes || quota_write(home, path, file->bytes, file->size, diags);
		free(path);
	}
	if (!written) {
		file_remove_tree(top);
		mem_replace(&top, NULL);
	}
	free(stem);
	return top;
}

char *works_copy(App *app, Db *db, const char *path, Diags *diags)
{
	char folder[TAG_SIZE] = "";
	shelf_folder_of(path, folder);
	char *game = db_string(db, "SELECT game FROM works WHERE folder = ?", "s", folder);
	char *top = db_string(db,
			      "SELECT ? || '/" SHELF_FOLDER
			      "/' || folder || '/' || file FROM works WHERE folder = ?",
			      "ss", db->folder, folder);
	char *real = path_resolve(path);
	Bundle bundle = {0};
	if (!game || !game_find(game) || !top || !str_starts(real, top))
		db_refuse(db, "that is no longer on the shelf");
	char *copy = db_check(db, diags) && top && bundle_read(&bundle, top, diags)
			     ? write_copy(&app->home, game_find(game), &bundle, diags)
			     : NULL;
	if (copy) {
		ui_say(&app->ui, "Your own copy is %s.",
		       app->home.kiosk ? copy + strlen(app->home.data) + 1 : copy);
		mem_replace(&copy, mem_format("%s%s", copy, real + strlen(top)));
	}
	bundle_free(&bundle);
	free(real);
	free(top);
	free(game);
	return copy;
}

bool works_withdraw(Db *db, const char *author, const char *id, Diags *diags)
{
	char *folder = db_string(db,
				 "SELECT folder FROM works WHERE author || '/' || name = ? COLLATE "
				 "NOCASE AND author = coalesce(?, author)",
				 "ss", id, author);
	if (folder)
		shelf_remove(db, folder);
	else
		db_refuse(db, "the shelf has nothing%s called %s", author ? " of yours" : "", id);
	free(folder);
	wake_lobby(db);
	if (!db_check(db, diags))
		return false;
	mend_keep_spare(db);
	return true;
}

char *works_describe(const Published *work)
{
	return mem_format("%d played, %d won, %d like%s%s%s", work->plays, work->wins, work->likes,
			  str_plural(work->likes), *work->record ? "; record: " : "", work->record);
}
