#include "run/rules/moves.h"
#include "run/solver/bot.h"
#include "run/solver/generator.h"
#include "support/bench.h"
#include "support/driver.h"

enum { SEEDS = 200, LENGTH_SEEDS = 40, OPENINGS = 20, STEPS = 200 };

typedef struct {
	int wins;
	int coins, undos; /* left over after the wins */
	int deaths[MOST_FLOORS + 1];
	double slowest;
} Tally;

/* A tier changes nothing that a seed holds, so one descent serves for all. */
static void play(const Source *source, BotKind kind, int seed, int tier, Tally *tally)
{
	double start = bench_cpu();
	Match match;
	assert_true(match_start(&match, &run_rules, source, &(Params){0}, &(Diags){0}));
	RunState *state = match.state;
	((Descent *)match.content)->tier = tier;
	bot_play(&match, kind, (uint64_t)seed);
	assert_true(run_is_over(state));
	tally->wins += state->phase == RUN_WON;
	tally->coins += state->phase == RUN_WON ? state->coins : 0;
	tally->undos += state->phase == RUN_WON ? state->undos : 0;
	tally->deaths[state->depth] += state->phase == RUN_DEAD;
	tally->slowest = MAX(tally->slowest, bench_cpu() - start);
	match_close(&match);
}

static double percent(int count)
{
	return 100.0 * count / SEEDS;
}

static const struct {
	const char *name;
	BotKind kind;
	int tier;
	double least, most;
} aims[] = {
	{"careful wins", BOT_CAREFUL, 0, 90, 100},
	{"hasty wins", BOT_HASTY, 0, 15, 40},
	{"reckless wins", BOT_RECKLESS, 0, 30, 70},
	{"random wins", BOT_RANDOM, 0, 0, 0},
	{"reckless wins at tier 5", BOT_RECKLESS, 5, 0, 4.9},
	{"careful wins at tier 10", BOT_CAREFUL, 10, 10, 50},
};

/* The first four aims are in the order of BotKind. */
BENCH(run_balance)
{
	Tally tallies[COUNT(aims)] = {0};
	for (int seed = 1; seed <= SEEDS; seed++) {
		Source source;
		assert_true(descent_make(NULL, (uint64_t)seed, 0, &source, &(Diags){0}));
		for (int i = 0; i < COUNT(aims); i++)
			play(&source, aims[i].kind, seed, aims[i].tier, &tallies[i]);
		source_free(&source);
	}
	for (int i = 0; i < COUNT(aims); i++) {
		if (aims[i].least > 0)
			bench_at_least(aims[i].name, percent(tallies[i].wins), aims[i].least, "%");
		if (aims[i].most < 100)
			bench_at_most(aims[i].name, percent(tallies[i].wins), aims[i].most, "%");
	}
	const Tally *careful = &tallies[BOT_CAREFUL];
	const Tally *hasty = &tallies[BOT_HASTY];
	bench_figure("coins that careful brings home",
		     (double)careful->coins / MAX(careful->wins, 1), "");
	bench_figure("undos that careful, who uses none, brings home",
		     (double)careful->undos / MAX(careful->wins, 1), "");
	for (int depth = 1; depth <= MOST_FLOORS; depth++)
		if (hasty->deaths[depth])
			bench_figure(keep(mem_format("hasty dies on floor %d", depth)),
				     percent(hasty->deaths[depth]), "%");
	bench_at_most("the slowest bot's run", MAX(hasty->slowest, tallies[BOT_CAREFUL].slowest),
		      5000, "ms");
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
