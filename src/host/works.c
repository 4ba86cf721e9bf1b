#include "host/works.h"

#include <inttypes.h>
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
	bool found;
} SoughtWin;

static void look_for_win(void *context, const RecordLine *line)
{
	SoughtWin *sought = context;
	sought->found |=
		line->result.status == STATUS_WON && str_equal(line->content, sought->content);
}

/*
 * The records know a game with dice by its seed too, so an empty file stands for a win of such
 * content. This is its path, as a new string. A pack, whose key is FOLDER#run, is all its files.
 */
static char *win_path(const Home *home, const Game *game, const char *key, const Source *source)
{
	Bundle pack = {0};
	Diags ignored = {0};
	char *folder = game->begin ? mem_copy(key, strlen(key) - strlen(game->name) - 1) : NULL;
	uint64_t hash = folder ? 0 : table_hash_more(0, source->bytes, source->size);
	if (folder)
		bundle_read(&pack, folder, &ignored);
	for (int i = 0; i < pack.count; i++)
		hash = table_hash_more(hash, pack.items[i].bytes, pack.items[i].size);
	bundle_free(&pack);
	diags_free(&ignored);
	free(folder);
	return mem_format("%s/wins/%016" PRIx64, home->state, hash);
}

void works_note_win(const Home *home, const Journal *journal)
{
	Diags ignored = {0};
	char *path = win_path(home, game_find(journal->game), journal->key, &journal->source);
	if (file_make_folders(path, 0700, &ignored))
		file_write(path, "", 0, &ignored);
	diags_free(&ignored);
	free(path);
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
	char *noted = win_path(&app->home, game, entry->key, &match.journal.source);
	SoughtWin sought = {ledger.content, path_exists(noted)};
	free(noted);
	records_each(&app->home, look_for_win, &sought);
	bool won = sought.found || solver_wins(game, &match, work);
	match_close(&match);
	return won ||
	       diag_error(diags, (Place){.file = entry->path},
			  "parlor found no way to win %s; win it yourself, and then publish it",
			  entry->title ? entry->title : "this");
}

/* A campaign's first entry is an offer to play it, by its title if it has one. */
static const char *title_of(const Catalog *catalog)
{
	static const char *const offers[] = {"Play ", "Go on with "};
	const char *title = catalog->entries->title;
	for (int i = 0; i < COUNT(offers) && catalog->entries->open; i++)
		if (str_starts(title, offers[i]) &&
		    !str_equal(title + strlen(offers[i]), "the story"))
			return title + strlen(offers[i]);
	return catalog->count == 1 ? title : NULL;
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
	const char *title = sound ? title_of(&catalog) : NULL;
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

/* As a new string. An outline stands for its campaign, and a pack's file for the pack. */
static char *find_whole(const Game *game, const char *given)
{
	char *path = path_resolve(given);
	bool outline = game_opens_folders(game) && str_among(path_base(path), "outline.txt");
	if ((outline || game->begin) && !path_is_folder(path))
		mem_replace(&path, path_folder(path));
	if (outline && str_equal(path_base(path), "content"))
		mem_replace(&path, path_folder(path));
	return path;
}

static bool may_publish(const Home *home, const char *path, const char *name, Diags *diags)
{
	char *key = home_key(home, path);
	bool others = *key != '/' && strchr(key, '/') && !home_owns(home, path);
	free(key);
	if (others)
		return diag_error(
			diags, (Place){.file = path},
			"this came with parlor or from the shelf; publish a file of your own");
	if (!home_is_player_name(name))
		return diag_error(diags, (Place){.file = path},
				  "a work's name is up to %d letters, digits, dots, dashes and "
				  "underscores; rename it",
				  PLAYER_NAME_MAX);
	return home_may_read(home, path, diags);
}

/* On the shelf, a work has no hidden files and nothing round it. */
static bool check_as_stored(Db *db, const Game *game, const Bundle *bundle, Diags *diags)
{
	char *folder = mem_format("%s/.trial-%016" PRIx64, db->folder, seed_secret());
	char *path = path_join(folder, bundle->items->name);
	Diags faults = {0};
	bundle_write(db, bundle, folder);
	if (db_check(db, diags) && game->check)
		game->check(path, &(Params){0}, &faults);
	if (diags_errors(&faults))
		diag_error(diags, (Place){.file = bundle->items->name},
			   "this needs a file that is hidden or lies outside it: %s",
			   diags_worst(&faults)->message);
	file_remove_tree(folder);
	diags_free(&faults);
	free(path);
	free(folder);
	return !diags_errors(diags);
}

static bool is_unchanged(const Db *db, const Published *work, const Bundle *bundle)
{
	char *path = path_join(db->folder, work->key);
	Diags ignored = {0};
	Bundle old;
	bool same = bundle_read(&old, path, &ignored) && old.count == bundle->count;
	for (int i = 0; same && i < old.count; i++)
		same = str_equal(old.items[i].name, bundle->items[i].name) &&
		       old.items[i].size == bundle->items[i].size &&
		       (!old.items[i].size || source_equal(&old.items[i], &bundle->items[i]));
	bundle_free(&old);
	diags_free(&ignored);
	free(path);
	return same;
}

bool works_publish(App *app, Db *db, const char *author, const Game *game, const char *given,
		   Diags *diags)
{
	char *path = find_whole(game, given);
	char *name = path_stem(path);
	char *id = mem_format("%s/%s", author, name);
	Bundle bundle = {0};
	Published old = {0};
	shelf_find(db, author, id, &old);
	db_check(db, NULL);
	bool sound = may_publish(&app->home, path, name, diags) &&
		     read_work(app, game, path, &bundle, diags);
	bool same = sound && old.version && is_unchanged(db, &old, &bundle);
	if (sound && !same && game->check)
		game->check(path_is_folder(path) ? path : given, &(Params){0}, diags);
	sound = sound && !same && !diags_errors(diags) && check_as_stored(db, game, &bundle, diags);
	char *title = sound ? prove_all(app, game, path, name, diags) : NULL;
	const char *kind = game->begin ? "pack" : path_is_folder(path) ? "campaign" : game->noun;
	bool done = title && shelf_put(db, author, name, game->name, kind, title, &bundle, diags);
	if (done) {
		wake_lobby(db);
		mend_keep_spare(db);
	}
	if (same)
		ui_say(&app->ui, "%s is unchanged.", old.id);
	else if (done && old.version)
		ui_say(&app->ui, "Published as %s, version %d; records start afresh.", id,
		       old.version + 1);
	else if (done)
		ui_say(&app->ui, "Published as %s.", id);
	bundle_free(&bundle);
	free(title);
	free(id);
	free(name);
	free(path);
	return done || same;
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
