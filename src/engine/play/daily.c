#include "engine/play/daily.h"

#include <limits.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/str.h"
#include "engine/play/match.h"

#define ENTRY_EXTENSION ".entry"

enum { ENTRY_LIMIT = 1 << 20, PAR_TRIES = 5, MOST_PAR_MOVES = 2000 };

char *daily_key(const Game *game, int day)
{
	char date[DATE_SIZE];
	return mem_format(DAILY_PREFIX "%s-%s", clock_date(day, date), game->name);
}

/* The score of a player who does whatever the hints say, or 0 if that doesn't win. */
static int follow_hints(Match *match, Work *work)
{
	while (match_outcome(match).status == STATUS_PLAYING) {
		if (work_should_stop(work) || match->journal.done > MOST_PAR_MOVES)
			return 0;
		if (match_computer_move(match))
			continue;
		Hint hint = {0};
		void *state = match->rules->copy(match->state);
		match->rules->hint(state, work, &hint);
		match->rules->release(state);
		if (match_move(match, hint.move, true, NULL) != MOVE_DONE)
			return 0;
	}
	Outcome outcome = match_outcome(match);
	return outcome.status == STATUS_WON ? outcome.score : 0;
}

/*
 * The par that the rules give. Failing that, it is what the hints can do, and the set-up keeps it.
 * Where the hints lose with the day's dice, they try again with those of the next seeds.
 */
static void set_par(const Game *game, Entry *board, uint64_t seed, Work *work)
{
	Params params = {0};
	Diags ignored = {0};
	for (int i = 0; i < PAR_TRIES && !board->par; i++) {
		Match match;
		params_set_int(&params, "seed", (int)seed + i);
		if (!match_start(&match, game->rules, &board->source, &params, &ignored))
			break;
		board->par = match_outcome(&match).par;
		if (!board->par && game->rules->hint && (board->par = follow_hints(&match, work)))
			params_set_int(&board->params, "par", board->par);
		match_close(&match);
	}
	diags_free(&ignored);
	params_free(&params);
}

uint64_t daily_seed(int day)
{
	char date[DATE_SIZE];
	uint64_t seed = 0;
	for (const char *digit = clock_date(day, date); *digit; digit++)
		seed = *digit == '-' ? seed : 10 * seed + (uint64_t)(*digit - '0');
	return seed;
}

bool daily_make(const Game *game, int day, Work *work, Entry *entry)
{
	char date[DATE_SIZE];
	clock_date(day, date);
	uint64_t seed = daily_seed(day);
	*entry = (Entry){.key = daily_key(game, day),
			 .title = mem_format("Daily %s, %s", game->noun, date),
			 .source.name = game_file_name(game, "", "daily"),
			 .policy.fixed = true};
	params_set_int(&entry->params, "seed", (int)seed);

	Diags ignored = {0};
	FILE *out = mem_stream(&entry->source.bytes, &entry->source.size);
	bool made = game->generate(seed, &(Params){0}, work, out, &ignored);
	fclose(out);
	diags_free(&ignored);
	if (made)
		set_par(game, entry, seed, work);
	return made;
}

bool daily_was_assisted(const Records *records, const Journal *journal)
{
	return journal->key && str_starts(journal->key, DAILY_PREFIX) &&
	       records_total(records, journal->game, journal->key).assisted;
}

char *daily_result(const Records *records, const Theme *theme, const Game *game, int day)
{
	char *key = daily_key(game, day);
	Record record = records_total(records, game->name, key);
	free(key);
	if (!record.wins)
		return NULL;
	char date[DATE_SIZE];
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out, "parlor %s %s ", clock_date(day, date), game->title);
	for (int i = 0; i < (record.par ? MOST_STARS : 1); i++)
		fputs(theme_glyph(theme, i < record_stars(&record) ? "ui.star" : "ui.no-star", 0),
		      out);
	fprintf(out, " in %d", record.best);
	if (record.par)
		fprintf(out, ", par %d", record.par);
	fprintf(out, "%s, streak %d", record_is_assisted(&record) ? ", assisted" : "",
		records_streak(records, day));
	fclose(out);
	return text;
}

const char *daily_player(const Home *home)
{
	const struct passwd *user = home->player ? NULL : getpwuid(getuid());
	return user ? user->pw_name : home->player;
}

/*
 * Plays an entry's own moves on the day's true board, with its true seed. The computer answers
 * for itself, so an entry can't choose a weaker opponent or move for it.
 */
static bool verify(const Game *game, const Entry *board, const Journal *claim, Work *work,
		   Standing *standing)
{
	Diags ignored = {0};
	Match match;
	bool sound = match_start(&match, game->rules, &board->source, &board->params, &ignored);
	diags_free(&ignored);
	if (!sound)
		return false;
	for (int i = 0; sound && i < claim->done; i++) {
		const char *move = claim->moves[i].text;
		if (match_awaits_computer(&match))
			sound = str_equal(match_computer_move(&match), move);
		else
			sound = match_move(&match, move, true, NULL) == MOVE_DONE;
		sound = sound && !work_should_stop(work);
	}
	Outcome outcome = match_outcome(&match);
	match_close(&match);
	standing->score = outcome.score;
	standing->assisted = journal_is_assisted(claim);
	return sound && outcome.status == STATUS_WON;
}

/* Only the first release gave its boards this option. */
static bool is_earlier(const Journal *journal)
{
	return params_get(&journal->params, "daily");
}

/* What an entry says of itself. */
static bool read_claim(const Journal *entry, Standing *standing)
{
	const char *score = params_get(&entry->params, "score");
	standing->assisted = journal_is_assisted(entry);
	standing->earlier = is_earlier(entry);
	return score && str_to_int(score, 0, INT_MAX, &standing->score);
}

static bool score_entry(const char *path, const Game *game, const Entry *board, Work *work,
			Standing *standing)
{
	Diags ignored = {0};
	Source source;
	Journal claim = {0};
	bool won = source_read_up_to(&source, path, ENTRY_LIMIT, &ignored) &&
		   journal_read(&claim, &source) == STORED_SOUND &&
		   (verify(game, board, &claim, work, standing) ||
		    (read_claim(&claim, standing) && standing->earlier));
	journal_free(&claim);
	source_free(&source);
	diags_free(&ignored);
	return won;
}

/* Below 0 if `a` is the better result, and 0 if they are equal. */
static int compare_results(const Standing *a, const Standing *b)
{
	if (a->earlier != b->earlier)
		return a->earlier - b->earlier;
	return a->assisted != b->assisted ? a->assisted - b->assisted : a->score - b->score;
}

/* Each player has a file of their own, replaced whole, so that writers never meet. */
void daily_submit(const App *app, const Journal *journal, Outcome outcome, Diags *diags)
{
	const char *folder = params_get(&app->options, "board");
	const char *player = folder ? daily_player(&app->home) : NULL;
	if (!player || !home_is_player_name(player) || !str_starts(journal->key, DAILY_PREFIX))
		return;

	char *path =
		mem_format("%s/%s/%s" ENTRY_EXTENSION, folder, path_base(journal->key), player);
	Journal before;
	journal_load(&before, path);
	Standing best;
	Standing now = {.score = outcome.score,
			.assisted = outcome.assisted,
			.earlier = is_earlier(journal)};
	if (!read_claim(&before, &best) || compare_results(&now, &best) < 0) {
		Journal entry = journal_copy(journal);
		entry.count = entry.done;
		entry.source.size = 0;
		params_set_int(&entry.params, "score", outcome.score);
		char *text;
		size_t size;
		FILE *out = mem_stream(&text, &size);
		journal_write(&entry, out);
		fclose(out);
		if (size <= ENTRY_LIMIT && file_make_folders(path, FOLDER_SHARED, diags))
			file_write(path, text, size, diags);
		free(text);
		journal_free(&entry);
	}
	journal_free(&before);
	free(path);
}

static int compare_standings(const void *left, const void *right)
{
	const Standing *a = left;
	const Standing *b = right;
	int order = compare_results(a, b);
	return order ? order : strcmp(a->player, b->player);
}

Standings daily_standings(const char *folder, const Game *game, const Entry *board, Work *work)
{
	Standings standings = {0};
	char *day = path_join(folder, path_base(board->key));
	Strings files = path_list(day);
	for (int i = 0; i < files.count && !work_should_stop(work); i++) {
		char *player = path_stem(files.items[i]);
		Standing standing = {0};
		snprintf(standing.player, sizeof standing.player, "%s", player);
		if (str_equal(path_extension(files.items[i]), ENTRY_EXTENSION) &&
		    home_is_player_name(player) &&
		    score_entry(files.items[i], game, board, work, &standing))
			PUSH(standings.items, standings.count, standing);
		work_report(work, (double)i / files.count, "%d entries", i);
		free(player);
	}
	if (standings.count)
		qsort(standings.items, (size_t)standings.count, sizeof(Standing),
		      compare_standings);
	for (int i = 0; i < standings.count && !standings.items[i].earlier; i++) {
		Standing *row = &standings.items[i];
		row->rank = i && !compare_results(row - 1, row) ? row[-1].rank : i + 1;
	}
	strings_free(&files);
	free(day);
	return standings;
}
