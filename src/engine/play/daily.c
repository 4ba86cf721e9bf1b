#include "engine/play/daily.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/file.h"
#include "base/rng.h"
#include "engine/play/ranking.h"
#include "engine/store/save.h"

#define CONTENT_FILE "content.save"
#define SECRET_FILE "secret-dailies"
#define NOTE_PAR "par"

enum { PAR_TRIES = 5, MOST_PAR_MOVES = 2000, DAYS_KEPT = 30 };

char *daily_key(const Game *game, int day)
{
	char date[DATE_SIZE];
	return mem_format(DAILY_PREFIX "%s-%s", clock_date(day, date), game->name);
}

int daily_day_of(const char *key)
{
	return key && str_starts(key, DAILY_PREFIX) ? clock_day_of(key + strlen(DAILY_PREFIX)) : 0;
}

/* A member could rehearse as a guest, so guests get the public dailies and not the host's. */
char *daily_folder(const Home *home, const char *key)
{
	return home->guest ? mem_format("%s/" USUAL_HOST_FOLDER "/%s", home->state, path_base(key))
			   : path_join(home->host, path_base(key));
}

/*
 * An entry's name keeps the player's own capitals, for the ranking, and so must be searched for.
 * The other files are looked for at every move, so their names are simply in lower case.
 */
char *daily_file(const char *folder, const char *player, const char *extension)
{
	bool entry = str_equal(extension, DAILY_ENTRY);
	char *name = mem_format("%s%s", player, extension);
	char *path = path_join(folder, entry ? name : str_lower(name));
	Strings files = entry && !path_exists(path) ? path_list(folder) : (Strings){0};
	for (int i = 0; i < files.count; i++)
		if (strcasecmp(path_base(files.items[i]), name) == 0)
			mem_replace(&path, mem_string(files.items[i]));
	strings_free(&files);
	free(name);
	return path;
}

static char *player_file(const Home *home, const char *key, const char *extension)
{
	const char *player = home_player_name(home);
	char *path = daily_folder(home, key);
	mem_replace(&path, daily_file(path, player ? player : "you", extension));
	return path;
}

/* False only if it was there already. */
static bool touch(const char *path)
{
	Diags diags = {0};
	int fd = file_start(path, "", 0, WRITE_SHARED | WRITE_NEW, &diags);
	bool existed = fd < 0 && !diags.count;
	if (fd >= 0)
		close(fd);
	diags_free(&diags);
	return !existed;
}

bool daily_has_mark(const Home *home, const char *key, const char *extension)
{
	char *path = daily_day_of(key) ? player_file(home, key, extension) : NULL;
	bool found = path && path_exists(path);
	free(path);
	return found;
}

bool daily_add_mark(const Home *home, const char *key, const char *extension)
{
	char *path = daily_day_of(key) ? player_file(home, key, extension) : NULL;
	bool added = path && touch(path);
	free(path);
	return added;
}

void daily_keep_secret(const char *folder)
{
	char *path = path_join(folder, SECRET_FILE);
	if (!path_exists(path))
		touch(path);
	free(path);
}

int daily_follow_hints(Match *match, Work *work)
{
	while (match_result(match).status == STATUS_PLAYING) {
		if (work_should_stop(work) || match->journal.done > MOST_PAR_MOVES)
			return 0;
		if (match_computer_move(match))
			continue;
		Hint hint = match_hint(match, work);
		if (match_move(match, hint.move, true, NULL) != MOVE_DONE)
			return 0;
	}
	Result result = match_result(match);
	return result.status == STATUS_WON ? result.score : 0;
}

/*
 * Notes the par that the rules give. If they give none, par is the score of following the hints,
 * and goes in the set-up too. If the hints lose with the day's dice, the next seeds are tried.
 */
static void set_par(const Rules *rules, Journal *start, Work *work)
{
	for (int i = 0, par = 0; i < PAR_TRIES && !par; i++) {
		Match match;
		Journal trial = journal_copy(start);
		trial.seed += (uint64_t)i;
		if (!match_open(&match, rules, trial, DIAGS_IGNORED))
			break;
		Result result = match_result(&match);
		bool played_out = !result.par && result.rank_by == RANK_BY_FEWEST && rules->hint;
		par = played_out ? daily_follow_hints(&match, work) : result.par;
		match_close(&match);
		journal_note(start, NOTE_PAR, par);
		if (!played_out)
			break;
		if (par)
			params_set_int(&start->params, "par", par);
	}
}

int daily_par(const Journal *start)
{
	return journal_noted(start, NOTE_PAR);
}

/* A game with no generator plays one of the files that came with it. */
static bool choose_file(const Home *home, const Game *game, Journal *start, Diags *diags)
{
	char *folder = path_join(home->installed, game->folder);
	Strings files = path_list(folder);
	Rng rng = {start->seed};
	const char *chosen = NULL;
	for (int i = 0, seen = 0; i < files.count; i++)
		if (game_has_extension(game, files.items[i]) && rng_below(&rng, ++seen) == 0)
			chosen = files.items[i];
	bool read = chosen ? game_read(game, home, chosen, &start->source, diags)
			   : diag_error(diags, (Place){.file = folder}, "there is no %s here",
					game->noun);
	strings_free(&files);
	free(folder);
	return read;
}

/* Version 2.0 kept entries but no content. If there are any, the day keeps the seed they have. */
static void choose_seed(const char *folder, const Game *game, int day, Journal *start)
{
	char *secret = path_folder(folder);
	mem_replace(&secret, path_join(secret, SECRET_FILE));
	Rng rng = rng_stream((uint64_t)day, table_hash(game->name));
	start->seed = path_exists(secret) ? seed_secret() : seed_reserved(rng_next(&rng));
	params_set(&start->notes, NOTE_RELEASE, PARLOR_VERSION);
	Strings files = path_list(folder);
	for (int i = 0; i < files.count; i++) {
		Journal entry = {0};
		if (str_equal(path_extension(files.items[i]), DAILY_ENTRY))
			journal_load(&entry, files.items[i]);
		if (entry.game) {
			start->seed = entry.seed;
			params_set(&start->notes, NOTE_RELEASE, NULL);
		}
		journal_free(&entry);
	}
	strings_free(&files);
	free(secret);
}

static bool make(const Home *home, const Game *game, int day, Work *work, Journal *start,
		 Diags *diags)
{
	char date[DATE_SIZE];
	*start = (Journal){.game = mem_string(game->name),
			   .key = daily_key(game, day),
			   .title = mem_format("Daily %s, %s", game->noun, clock_date(day, date)),
			   .policy = {.limited = game->rules->chance, .fixed = true}};
	char *folder = daily_folder(home, start->key);
	choose_seed(folder, game, day, start);
	free(folder);
	bool made = game->generate ? game_generate(game, start->seed, &(Params){0}, work,
						   &start->source, diags)
				   : choose_file(home, game, start, diags);
	mem_replace(&start->source.name, game_file_name(game, "", "daily"));
	if (made)
		set_par(game->rules, start, work);
	return made && !work_should_stop(work);
}

static void remove_old_days(const char *host)
{
	Strings folders = path_list(host);
	for (int i = 0; i < folders.count; i++) {
		int day = clock_day_of(path_base(folders.items[i]));
		char *content = path_join(folders.items[i], CONTENT_FILE);
		if (day && day < clock_today() - DAYS_KEPT && path_exists(content))
			file_remove_tree(folders.items[i]);
		free(content);
	}
	strings_free(&folders);
}

/* Stores the daily. If another player stored one first, that replaces ours. Failing is harmless. */
static void keep(const char *host, const char *path, Journal *start)
{
	Journal theirs;
	if (home_make_host_folder(host, DIAGS_IGNORED) &&
	    journal_store(start, path, WRITE_SHARED | WRITE_NEW, DIAGS_IGNORED)) {
		remove_old_days(host);
	} else if (journal_load(&theirs, path) == STORED_SOUND) {
		journal_free(start);
		*start = theirs;
	} else {
		journal_free(&theirs);
	}
}

bool daily_load(const Home *home, const Game *game, int day, Work *work, Journal *start,
		Diags *diags)
{
	char *key = daily_key(game, day);
	char *folder = daily_folder(home, key);
	char *host = path_folder(folder);
	char *path = path_join(folder, CONTENT_FILE);
	Soundness soundness = journal_load(start, path);
	bool loaded = soundness == STORED_SOUND;
	if (soundness == STORED_NEWER) {
		diag_error(diags, (Place){.file = path}, "a newer parlor made this daily");
	} else if (!loaded) {
		if (soundness == STORED_DAMAGED)
			free(stored_keep_aside(path));
		journal_free(start);
		if (home->kiosk && !home->guest && !home_is_usual_host_folder(host))
			daily_keep_secret(host);
		if ((loaded = make(home, game, day, work, start, diags)))
			keep(host, path, start);
	}
	if (!loaded)
		journal_free(start);
	free(path);
	free(host);
	free(folder);
	free(key);
	return loaded;
}

Entry daily_entry(const App *app, const Game *game, const Journal *start)
{
	Entry entry = entry_of_journal(start);
	entry.par = daily_par(start);
	if (!start->policy.limited || entry_resume(&app->home, game->rules, &entry))
		return entry;
	Record record = records_total(&app->records, game->name, entry.key);
	entry.policy.uncounted =
		record_games(&record) || daily_has_mark(&app->home, entry.key, DAILY_TRY);
	if (entry.policy.uncounted)
		mem_replace(&entry.title, mem_format("%s (practice)", entry.title));
	return entry;
}

int daily_unfinished(const Home *home, const Game *game)
{
	for (int day = clock_today() - 1; game->rules->chance && day >= clock_today() - DAYS_KEPT;
	     day--) {
		Entry entry = {.key = daily_key(game, day)};
		bool going = entry_resume(home, game->rules, &entry) && !entry.policy.uncounted;
		entry_free(&entry);
		if (going)
			return day;
	}
	return 0;
}

bool daily_find(const App *app, const Game *game, Entry *entry, Diags *diags)
{
	int day = daily_unfinished(&app->home, game);
	Journal start;
	*entry = (Entry){.key = daily_key(game, day ? day : clock_today())};
	if (game->rules->chance && entry_resume(&app->home, game->rules, entry))
		return true;
	if (!daily_load(&app->home, game, clock_today(), &(Work){0}, &start, diags))
		return false;
	entry_free(entry);
	*entry = daily_entry(app, game, &start);
	journal_free(&start);
	return true;
}

/* Each player has a file of their own, replaced whole, so that writers never meet. */
void daily_submit(const Home *home, const Journal *journal, Result result, Diags *diags)
{
	if (!daily_day_of(journal->key) || !(result_is_ranked(&result) || journal->policy.limited))
		return;
	char *path = player_file(home, journal->key, DAILY_ENTRY);
	char *host = home->guest ? NULL : home->host;
	if (!host || home_make_host_folder(host, diags))
		ranking_enter(path, journal, result, diags);
	free(path);
}

Standings daily_standings(const Home *home, const Game *game, const Journal *start, Work *work)
{
	char *folder = daily_folder(home, start->key);
	Standings standings = ranking_load(folder, game->rules, start, work);
	free(folder);
	return standings;
}

bool daily_would_spoil(const Home *home, const char *key)
{
	int day = daily_day_of(key);
	if (day < clock_today())
		return day && save_exists(home, key) && !daily_has_mark(home, key, DAILY_ENTRY);
	char *path = player_file(home, key, DAILY_ENTRY);
	bool won = !home->guest && ranking_has_win(path);
	free(path);
	return !won;
}

char *daily_summary(const Records *records, const Theme *theme, const Game *game, int day)
{
	char *key = daily_key(game, day);
	Record record = records_total(records, game->name, key);
	free(key);
	if (!record.wins && !record.points)
		return NULL;
	char date[DATE_SIZE];
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out, "parlor %s %s ", clock_date(day, date), game->title);
	for (int i = 0; i < (record.par ? MOST_STARS : 1); i++)
		fputs(theme_glyph(theme, i < record_stars(&record) ? "ui.star" : "ui.no-star", 0),
		      out);
	if (record.points)
		fprintf(out, " %d points", record.points);
	else if (record.best)
		fprintf(out, " in %d", record.best);
	if (record.par)
		fprintf(out, ", par %d", record.par);
	fprintf(out, "%s, streak %d", record_is_assisted(&record) ? ", assisted" : "",
		records_streak(records, day));
	fclose(out);
	return text;
}
