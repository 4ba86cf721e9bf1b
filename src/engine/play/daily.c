#include "engine/play/daily.h"

#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/str.h"
#include "engine/play/match.h"

#define ENTRY_EXTENSION ".entry"

enum { ENTRY_LIMIT = 1 << 20 };

char *daily_key(const Game *game, int day)
{
	char date[DATE_SIZE];
	return mem_format(DAILY_PREFIX "%s-%s", clock_date(day, date), game->name);
}

bool daily_make(const Game *game, int day, Work *work, Entry *entry)
{
	char date[DATE_SIZE];
	clock_date(day, date);
	/* 2030-01-31 is seed 20300131, which `parlor generate` can be given too. */
	char seed[DATE_SIZE];
	snprintf(seed, sizeof seed, "%.4s%.2s%.2s", date, date + 5, date + 8);

	*entry = (Entry){.key = daily_key(game, day),
			 .title = mem_format("Daily %s, %s", game->noun, date),
			 .source.name = game_file_name(game, "", "daily"),
			 .policy.fixed = true};
	params_set(&entry->params, "seed", seed);

	Diags ignored = {0};
	FILE *out = mem_stream(&entry->source.bytes, &entry->source.size);
	bool made = game->generate(strtoull(seed, NULL, 10), &(Params){0}, work, out, &ignored);
	fclose(out);
	diags_free(&ignored);
	return made;
}

static const char *player_name(const Home *home)
{
	const struct passwd *user = home->player ? NULL : getpwuid(getuid());
	return user ? user->pw_name : home->player;
}

/*
 * Plays an entry's own moves on the day's true board, with its true seed. The computer answers
 * for itself, so an entry can't choose a weaker opponent or move for it.
 */
static bool verify(const Game *game, const Entry *board, const Journal *claim, Work *work,
		   int *score)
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
	*score = outcome.score;
	return sound && outcome.status == STATUS_WON;
}

static bool score_entry(const char *path, const Game *game, const Entry *board, Work *work,
			int *score)
{
	Diags ignored = {0};
	Source source;
	Journal claim = {0};
	bool won = source_read_up_to(&source, path, ENTRY_LIMIT, &ignored) &&
		   journal_read(&claim, &source) == STORED_SOUND &&
		   verify(game, board, &claim, work, score);
	journal_free(&claim);
	source_free(&source);
	diags_free(&ignored);
	return won;
}

/* Each player has a file of their own, replaced whole, so that writers never meet. */
void daily_submit(const App *app, const Journal *journal, int score, Diags *diags)
{
	const char *folder = params_get(&app->options, "board");
	const char *player = folder ? player_name(&app->home) : NULL;
	if (!player || !home_is_player_name(player) || !str_starts(journal->key, DAILY_PREFIX))
		return;

	char *path =
		mem_format("%s/%s/%s" ENTRY_EXTENSION, folder, path_base(journal->key), player);
	Journal before;
	int best = 0;
	journal_load(&before, path);
	const char *claimed = params_get(&before.params, "score");
	if (!claimed || !str_to_int(claimed, 0, score, &best)) {
		Journal entry = journal_copy(journal);
		entry.count = entry.done;
		entry.source.size = 0;
		params_set_int(&entry.params, "score", score);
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
	return a->score != b->score ? a->score - b->score : strcmp(a->player, b->player);
}

Standings daily_standings(const char *folder, const Game *game, const Entry *board, Work *work)
{
	Standings standings = {0};
	char *day = path_join(folder, path_base(board->key));
	Strings files = path_list(day);
	for (int i = 0; i < files.count && !work_should_stop(work); i++) {
		char *player = path_stem(files.items[i]);
		Standing standing;
		snprintf(standing.player, sizeof standing.player, "%s", player);
		if (str_equal(path_extension(files.items[i]), ENTRY_EXTENSION) &&
		    home_is_player_name(player) &&
		    score_entry(files.items[i], game, board, work, &standing.score))
			PUSH(standings.items, standings.count, standing);
		work_report(work, (double)i / files.count, "%d entries", i);
		free(player);
	}
	if (standings.count)
		qsort(standings.items, (size_t)standings.count, sizeof(Standing),
		      compare_standings);
	strings_free(&files);
	free(day);
	return standings;
}
