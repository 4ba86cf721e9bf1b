#include "run/format/sections.h"
#include "run/rules/items.h"
#include "run/rules/moves.h"
#include "run/solver/bot.h"
#include "run/solver/generator.h"
#include "support/bench.h"
#include "support/driver.h"

enum { SEEDS = 200, LENGTH_SEEDS = 40, OPENINGS = 20, STEPS = 200 };

typedef struct {
	int wins, points;
	int coins; /* left over after the wins */
	int deaths[MOST_FLOORS + 1];
	double slowest;
} Tally;

/* `relic` is the number of an item to start with, or -1. */
static void play(const Source *source, BotKind kind, int seed, int relic, Tally *tally)
{
	double start = bench_cpu();
	Match match;
	assert_true(match_start(&match, &run_rules, source, &(Params){0}, &(Diags){0}));
	RunState *state = match.state;
	assert_true(match_play(&match, (char[]){(char)('1' + seed % 3), '\0'}, &(Diags){0}));
	if (relic >= 0)
		items_take(state, &state->descent->pack.items[relic]);
	bot_play(&match, kind, (uint64_t)seed);
	assert_true(run_is_over(state));
	tally->wins += state->phase == RUN_WON;
	tally->points += run_score(state);
	tally->coins += state->phase == RUN_WON ? state->coins : 0;
	tally->deaths[state->depth] += state->phase == RUN_DEAD;
	tally->slowest = MAX(tally->slowest, bench_cpu() - start);
	match_close(&match);
}

static double percent(int count)
{
	return 100.0 * count / SEEDS;
}

BENCH(run_balance)
{
	Tally tallies[BOT_RANDOM + 1] = {0};
	for (int seed = 1; seed <= SEEDS; seed++) {
		Source source;
		assert_true(descent_make(NULL, (uint64_t)seed, 0, &source, &(Diags){0}));
		for (BotKind kind = 0; kind <= BOT_RANDOM; kind++)
			play(&source, kind, seed, -1, &tallies[kind]);
		source_free(&source);
	}
	const Tally *hasty = &tallies[BOT_HASTY];
	bench_at_least("careful wins", percent(tallies[BOT_CAREFUL].wins), 90, "%");
	bench_at_least("hasty wins", percent(hasty->wins), 15, "%");
	bench_at_most("hasty wins", percent(hasty->wins), 40, "%");
	bench_at_least("reckless wins", percent(tallies[BOT_RECKLESS].wins), 30, "%");
	bench_at_most("reckless wins", percent(tallies[BOT_RECKLESS].wins), 70, "%");
	bench_at_most("random wins", percent(tallies[BOT_RANDOM].wins), 0, "%");
	bench_figure("coins that careful brings home",
		     (double)tallies[BOT_CAREFUL].coins / MAX(tallies[BOT_CAREFUL].wins, 1), "");
	for (int depth = 1; depth <= MOST_FLOORS; depth++)
		if (hasty->deaths[depth])
			bench_figure(keep(mem_format("hasty dies on floor %d", depth)),
				     percent(hasty->deaths[depth]), "%");
	bench_at_most("the slowest bot's run", MAX(hasty->slowest, tallies[BOT_CAREFUL].slowest),
		      5000, "ms");
}

/* Hasty plays every seed again with each relic from the start, which is the most that it can do. */
BENCH(run_relics)
{
	Tally plain = {0};
	Tally with[MOST_ITEMS] = {0};
	int relics[MOST_ITEMS];
	int count = 0;
	Pack *pack = folder_read_pack(keep(folder_of_usual_pack()), &(Diags){0});
	assert_non_null(pack);
	for (int i = 0; i < pack->item_count; i++)
		if (pack->items[i].origin == FOUND_RELIC)
			relics[count++] = i;
	for (int seed = 1; seed <= SEEDS; seed++) {
		Source source;
		assert_true(descent_make(NULL, (uint64_t)seed, 0, &source, &(Diags){0}));
		play(&source, BOT_HASTY, seed, -1, &plain);
		for (int i = 0; i < count; i++)
			play(&source, BOT_HASTY, seed, relics[i], &with[i]);
		source_free(&source);
	}
	for (int i = 0; i < count; i++) {
		const char *name = pack->items[relics[i]].label.name;
		bench_at_most(keep(mem_format("%s adds to wins", name)),
			      percent(with[i].wins - plain.wins), 15, "points");
		bench_at_least(keep(mem_format("%s adds to the mean score", name)),
			       (double)(with[i].points - plain.points) / SEEDS, 1, "");
	}
	pack_free(pack);
	free(pack);
}

/* What a winning run asks of the player. */
typedef struct {
	double floor_moves, game_moves, encounters, words;
} Effort;

static int count_words(const Match *match)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	match->rules->narrate(match->state, match->seat, 0, out);
	fclose(out);
	int words = 0;
	for (size_t i = 1; i < size; i++)
		words += text[i] <= ' ' && text[i - 1] > ' ';
	free(text);
	return words;
}

static Effort effort_of(const Source *source, const Journal *journal)
{
	Effort effort = {0};
	Match match;
	assert_true(match_start(&match, &run_rules, source, &(Params){0}, &(Diags){0}));
	const RunState *state = match.state;
	for (const Move *move = journal->moves; move < journal->moves + journal->done; move++) {
		bool inside = state->phase == RUN_INSIDE;
		effort.floor_moves += !inside && move->leads;
		effort.game_moves += inside && move->leads;
		if (inside && str_equal(move->text, "leave") &&
		    str_equal(state->site->encounter->game, "morpheus"))
			effort.words += count_words(&state->inner);
		assert_true(match_take(&match, move->text, move->leads));
	}
	effort.encounters = state->met_count;
	match_close(&match);
	return effort;
}

/* The counts are measured, from the careful bot's wins. A person's pace is only assumed. */
BENCH(run_length)
{
	static const struct {
		const char *name;
		Effort seconds; /* for one of each */
	} paces[] = {{"at a brisk pace", {1, 2, 30, 0.2}},
		     {"at a thoughtful pace", {2, 4, 60, 0.3}}};
	Effort sum = {0};
	int wins = 0;
	for (int seed = 1; seed <= LENGTH_SEEDS; seed++) {
		Source source;
		Match match;
		assert_true(descent_make(NULL, (uint64_t)seed, 0, &source, &(Diags){0}));
		assert_true(match_start(&match, &run_rules, &source, &(Params){0}, &(Diags){0}));
		bot_play(&match, BOT_CAREFUL, (uint64_t)seed);
		if (match_result(&match).status == STATUS_WON) {
			Effort one = effort_of(&source, &match.journal);
			sum = (Effort){sum.floor_moves + one.floor_moves,
				       sum.game_moves + one.game_moves,
				       sum.encounters + one.encounters, sum.words + one.words};
			wins++;
		}
		match_close(&match);
		source_free(&source);
	}
	assert_true(wins > 0);
	bench_figure("moves on the floors, in a mean win", sum.floor_moves / wins, "");
	bench_figure("moves in encounters", sum.game_moves / wins, "");
	bench_figure("encounters", sum.encounters / wins, "");
	bench_figure("words of dreams", sum.words / wins, "");
	for (int i = 0; i < COUNT(paces); i++) {
		const Effort *each = &paces[i].seconds;
		double seconds = sum.floor_moves * each->floor_moves +
				 sum.game_moves * each->game_moves +
				 sum.encounters * each->encounters + sum.words * each->words;
		bench_figure(paces[i].name, seconds / wins / 60, "minutes");
	}
}

static double time_key(Driver *driver, int code)
{
	double start = bench_cpu();
	driver_press(driver, (Key){.code = code});
	return bench_cpu() - start;
}

BENCH(run_speed)
{
	double times[STEPS];
	double firsts[OPENINGS];
	for (int i = 0; i < OPENINGS; i++) {
		double start = bench_cpu();
		Driver *driver = driver_start(keep(mem_format("run --seed %d", i + 1)));
		firsts[i] = bench_cpu() - start;
		driver_settle(driver);
		times[i] = bench_cpu() - start;
		driver_stop(driver);
	}
	bench_at_most("a new run's first screen", bench_quantile(firsts, OPENINGS, 0.5), 10, "ms");
	bench_at_most("a new run, all of its floors made", bench_quantile(times, OPENINGS, 0.5),
		      200, "ms");
	bench_figure("the slowest of 20", bench_quantile(times, OPENINGS, 1), "ms");

	Driver *driver = driver_start("run --seed 1");
	driver_keys(driver, "1");
	for (int i = 0; i < STEPS; i++)
		times[i] = time_key(driver, i % 2 ? 'h' : 'l');
	bench_at_most("a step, saved and drawn", bench_quantile(times, STEPS, 0.5), 1, "ms");
	driver_stop(driver);

	/* A whole run, to time its slowest move, and then opening its save at the end. */
	Source source;
	Match played;
	Match match;
	assert_true(descent_make(NULL, 1, 0, &source, &(Diags){0}));
	assert_true(match_start(&played, &run_rules, &source, &(Params){0}, &(Diags){0}));
	assert_true(match_start(&match, &run_rules, &source, &(Params){0}, &(Diags){0}));
	bot_play(&played, BOT_CAREFUL, 1);
	double slowest = 0;
	for (int i = 0; i < played.journal.done; i++) {
		double start = bench_cpu();
		assert_true(match_take(&match, played.journal.moves[i].text, true));
		slowest = MAX(slowest, bench_cpu() - start);
	}
	bench_at_most("the slowest move, doors and stairs included", slowest, 200, "ms");
	match_close(&match);
	double start = bench_cpu();
	assert_true(match_open(&match, &run_rules, journal_copy(&played.journal), &(Diags){0}));
	bench_at_most("replaying a whole run", bench_cpu() - start, 200, "ms");
	bench_at_most("memory", bench_peak_mb(), 16, "MB");
	match_close(&match);
	match_close(&played);
	source_free(&source);
}

BENCH(run_scores)
{
	enum { SCORES = 10000 };
	run_shell("printf '1\\nresign\\n' | parlor run --plain; cd .local/state/parlor; yes "
		  "\"$(tail -1 records)\" | head -%d >>records",
		  SCORES - 1);
	assert_string_equal(run_shell("parlor scores --json | wc -l").out, "10000\n");
	double start = bench_cpu();
	Driver *driver = driver_start("");
	bench_at_most("the menu, with 10,000 scores", bench_cpu() - start, 50, "ms");
	driver_stop(driver);
}

BENCH(run_painted_steps)
{
	static const int windows[][3] = {{80, 24, 2}, {200, 60, 5}};
	double times[STEPS];
	run_shell("mkdir -p .config/parlor; echo 'detail = full' >.config/parlor/config.ini");
	Driver *driver = driver_start("--theme default run --seed 1");
	driver_keys(driver, "1 x x x x x x x x");
	assert_true(driver->shell.app.ui.theme.painted);
	for (int w = 0; w < COUNT(windows); w++) {
		driver_resize(driver, (Point){windows[w][0], windows[w][1]});
		for (int i = 0; i < STEPS; i++)
			times[i] = time_key(driver, i % 2 ? 'h' : 'l');
		bench_at_most(keep(mem_format("a step at %dx%d", windows[w][0], windows[w][1])),
			      bench_quantile(times, STEPS, 0.5), windows[w][2], "ms");
	}
	driver_stop(driver);
}
