/* Whole runs through the screens, and what they leave behind. */
#include "engine/play/play.h"
#include "engine/store/save.h"
#include "run/rules/items.h"
#include "run/rules/moves.h"
#include "run/rules/state.h"
#include "run/solver/bot.h"
#include "run/solver/generator.h"
#include "support/driver.h"
#include "support/test.h"

static Match played_by(BotKind kind, uint64_t seed)
{
	Source source;
	Match match;
	assert_true(descent_make(NULL, seed, 0, &source, &(Diags){0}));
	assert_true(match_start(&match, &run_rules, &source, &(Params){0}, &(Diags){0}));
	bot_play(&match, kind, seed);
	source_free(&source);
	return match;
}

/* The careful bot's first win, whichever seed the pack's balance makes that. */
static Match won_run(int *seed)
{
	for (*seed = 2; *seed < 10; ++*seed) {
		Match match = played_by(BOT_CAREFUL, (uint64_t)*seed);
		if (match_result(&match).status == STATUS_WON)
			return match;
		match_close(&match);
	}
	FAIL("the careful bot lost eight runs in a row");
}

/* Makes a bot's move on whichever screen a player would make it, unless the computer has. */
static void follow(Driver *driver, const Play *run, const Journal *journal)
{
	const RunState *state = play_state(run);
	const char *move = journal->moves[play_journal(run)->done].text;
	Play *top = (Play *)driver_top(driver);
	const Site *site = run_site_at(state, state->at);
	if (top != run && str_among(move, "undo hint")) {
		driver_keys(driver, str_equal(move, "undo") ? "C-u" : "C-g");
	} else if (top != run && str_equal(move, "leave")) {
		driver_keys(driver, play_result(top).status == STATUS_PLAYING ? "Esc W y" : "Esc");
	} else if (str_among(move, "enter wager") && site->encounter) {
		driver_keys(driver, *move == 'w' ? "w" : "Enter");
	} else {
		assert_true(play_relay(top, move));
		driver_settle(driver);
	}
}

/* Nothing in the sidebar is cut short, and what has just fired is named. Returns how many have. */
static int check_floor_screen(Driver *driver, const RunState *state)
{
	if (state->phase != RUN_WALKING)
		return 0;
	const char *text = driver_text(driver);
	const char *said = driver->shell.app.ui.message;
	int fired = 0;
	assert_lacks(text, "…\n");
	for (int i = 0; i < state->held_count; i++) {
		if (!run_has_fired(state, state->held[i]))
			continue;
		assert_non_null(said);
		assert_contains(said, state->held[i]->label.name);
		fired++;
	}
	return fired;
}

TEST(run_is_won_through_the_games_own_screens)
{
	int seed;
	Match bot = won_run(&seed);
	Driver *driver = driver_start(keep(mem_format("run --seed %d", seed)));
	driver_settle(driver);
	const Play *run = (Play *)driver_top(driver);
	int fired = 0;
	for (int i = 0; i < bot.journal.done && play_journal(run)->done < bot.journal.done; i++) {
		follow(driver, run, &bot.journal);
		fired += check_floor_screen(driver, play_state(run));
	}
	assert_true(fired > 0);
	assert_int_equal(run_score(play_state(run)), run_score(bot.state));
	assert_contains(driver_text(driver), "and came home");

	/* A spare Enter leaves the ending in sight. */
	driver_keys(driver, "Enter");
	assert_contains(driver_text(driver), "your best so far");
	assert_contains(driver_text(driver), "Tier 1 is unlocked.");
	assert_contains(driver_text(driver), keep(mem_format("seed %d: The ", seed)));
	driver_resize(driver, (Point){40, 15});
	for (int i = 0; i < 9 && !strstr(driver_text(driver), "8 The Foundations"); i++)
		driver_keys(driver, "v");
	assert_contains(driver_text(driver), "8 The Foundations");
	driver_keys(driver, "r");
	assert_contains(driver_text(driver), "Who goes down?");
	driver_stop(driver);
	assert_contains(run_shell("parlor scores").out,
			keep(mem_format(" %d ", run_score(bot.state))));
	const char *morgue = run_shell("cat .local/state/parlor/runs/%d-*.txt", seed).out;
	assert_contains(morgue, keep(mem_format("seed %d\nBeat ", seed)));
	assert_contains(morgue, "The Foundations");
	assert_contains(morgue, " to spare, for ");
	match_close(&bot);
}

static const RunState *state_of(const Driver *driver)
{
	return play_state((const Play *)driver->shell.app.ui.screens[0]);
}

TEST(run_hang_up_in_an_encounter_loses_no_move_and_returns_no_undo)
{
	Match bot = played_by(BOT_CAREFUL, 2);
	Driver *driver = driver_start("run --seed 2");
	driver_settle(driver);
	const Play *run = (Play *)driver_top(driver);
	while (state_of(driver)->inner.journal.done != 2 ||
	       !state_of(driver)->inner.journal.policy.undos ||
	       !str_equal(state_of(driver)->site->encounter->game, "cubes") ||
	       match_result(&state_of(driver)->inner).status != STATUS_PLAYING)
		follow(driver, run, &bot.journal);
	int undos = state_of(driver)->inner.journal.policy.undos;
	play_do((Play *)driver_top(driver), ACT_UNDO);
	driver_keys(driver, "F9");
	driver_stop(driver);

	driver = driver_start("run --seed 2");
	assert_contains(driver_text(driver), "This is not finished");
	assert_int_equal(state_of(driver)->inner.journal.done, 1);
	assert_int_equal(state_of(driver)->inner.journal.policy.undos, undos - 1);

	/* A second window goes on, and so the first may not. */
	driver_keys(driver, "Enter");
	Driver *second = driver_start("run --seed 2");
	driver_keys(second, "W y");
	play_do((Play *)driver_top(driver), ACT_UNDO);
	driver_keys(driver, "F9");
	assert_int_equal(driver->shell.app.ui.count, 1);
	assert_int_equal(state_of(driver)->hp, state_of(second)->hp);
	assert_int_equal(state_of(driver)->phase, RUN_WALKING);
	driver_stop(second);
	driver_stop(driver);
	match_close(&bot);
}

TEST(run_damaged_save_opens_as_far_as_it_is_sound)
{
	run_shell("printf '1\\nwait\\nwait\\nwait\\n' | parlor run --plain");
	run_shell("sed -i '$s/wait/fly/' .local/state/parlor/saves/*.save");
	Driver *driver = driver_start("run");
	driver_settle(driver);
	assert_contains(driver_text(driver), "The save was damaged");
	assert_int_equal(state_of(driver)->turns, 2);
	driver_stop(driver);

	run_shell("sed -i 's/\"rows\"/\"raws\"/' .local/state/parlor/saves/*.save");
	driver = driver_start("run");
	driver_settle(driver);
	assert_contains(driver_text(driver), "The save was damaged");
	assert_contains(driver_text(driver), "Who goes down?");
	driver_stop(driver);
}

TEST(run_daily_has_one_try_that_counts)
{
	for (int try = 0; try < 2; try++) {
		Driver *driver = driver_start("run");
		driver_keys(driver, "d");
		assert_contains(driver_text(driver), "Daily run");
		assert_int_equal(strstr(driver_text(driver), "(practice)") != NULL, try);
		driver_keys(driver, try ? "2 W y" : "1 W y");
		assert_contains(driver_text(driver), "Gave up");
		driver_stop(driver);
	}
	const char *scores = run_shell("parlor scores --json").out;
	assert_contains(scores, "\"daily\":true");
	assert_contains(scores, "The Tinker");
	assert_lacks(scores, "The Captain");
}

TEST(run_last_pedlar_sells_points_that_outlast_a_death)
{
	Match bot = played_by(BOT_CAREFUL, 2);
	RunState *state = bot.state;
	const Floor *floor = state->descent->floors[7];
	const Site *shop = floor->sites;
	while (shop->kind != SITE_SHOP)
		shop++;
	const Item *spoon = &state->descent->pack.items[shop->offer.items[shop->offer.count - 1]];
	state->phase = RUN_DEAD;
	int before = run_score(state);
	items_take(state, spoon);
	assert_int_equal(run_score(state), before + 200);
	match_close(&bot);
}

TEST(run_last_pedlar_describes_every_ware_at_any_size)
{
	int seed;
	Match bot = won_run(&seed);
	Driver *driver = driver_start(keep(mem_format("run --seed %d", seed)));
	driver_settle(driver);
	const Play *run = (Play *)driver_top(driver);
	while (state_of(driver)->phase != RUN_CHOOSING ||
	       !str_starts(state_of(driver)->site ? state_of(driver)->site->text : "",
			   "She goes no deeper"))
		follow(driver, run, &bot.journal);
	assert_contains(driver_text(driver), "+150 oil.");
	assert_contains(driver_text(driver), "whether or not you come home.");
	driver_resize(driver, (Point){40, 15});
	driver_keys(driver, "k");
	assert_contains(driver_text(driver), "come home.");
	driver_stop(driver);
	match_close(&bot);
}

TEST(run_scores_come_best_first_and_survive_a_torn_line)
{
	run_shell("mkdir -p .local/state/parlor/runs; cp '%s' .local/state/parlor/runs/scores",
		  project_path("tests/samples/stored/run-scores-1"));
	run_shell("printf '{\"score\":9' >>.local/state/parlor/runs/scores");
	run_shell("printf '3\\nresign\\n' | parlor run --plain --seed 4");
	assert_string_equal(run_shell("parlor scores | awk '{ print $2, $4 }'").out,
			    "4100 Captain,\n350 Tinker,\n0 Sleepwalker,\n");
}

TEST(run_is_played_in_plain_lines_in_a_kiosk)
{
	Match bot = played_by(BOT_HASTY, 3);
	FILE *out = fopen("typed", "w");
	assert_non_null(out);
	for (match_seek(&bot, 0); bot.journal.done < bot.journal.count;
	     match_seek(&bot, bot.journal.done + 1))
		if (!match_awaits_computer(&bot))
			fprintf(out, "%s\n", bot.journal.moves[bot.journal.done].text);
	fclose(out);
	const char *said = run_shell("parlor run --plain --kiosk --seed 3 <typed").out;
	assert_contains(said, "Who goes down?");
	assert_contains(said, "You may also type undo");
	assert_lacks(said, "is illegal");
	assert_contains(said, keep(mem_format("over, with %d points", run_score(bot.state))));
	match_close(&bot);
}

TEST(run_held_key_stops_when_it_costs_hp)
{
	Driver *driver = driver_start("run --seed 1");
	driver_keys(driver, "1");
	for (int i = 0; i < 600; i++) {
		driver_press(driver, (Key){.code = '.'});
		driver_wait(driver, 30);
	}
	int hp = state_of(driver)->hp;
	assert_in_range(hp, 38, 39);
	for (int i = 0; i < 9; i++) {
		driver_wait(driver, 2000);
		driver_press(driver, (Key){.code = '.'});
	}
	assert_true(state_of(driver)->hp < hp);
	driver_stop(driver);
}

TEST(run_pack_is_named_by_any_of_its_ini_files)
{
	run_shell("cp -r '%s' mine", project_path("cartridges/run"));
	assert_string_equal(run_shell("parlor check mine/pack.ini mine/tools.ini").out,
			    "mine/pack.ini: ok\nmine/tools.ini: ok\n");
	assert_contains(run_shell("parlor mine/pack.ini --plain </dev/null").out, "Who goes down?");
	run_shell("printf '[relic odd]\\nhue = 1\\n' >>mine/relics.ini");
	assert_contains(run_shell("cd mine; parlor check pack.ini").err, "has no key \"hue\"");
}

TEST(run_pack_with_a_faulty_dream_is_refused_to_bots_too)
{
	run_shell("cp -r '%s' mine; echo garbage >mine/shallow/cat.dream",
		  project_path("cartridges/run"));
	assert_int_equal(run_shell("parlor run --pack mine --bot random").status, 1);
	assert_contains(run_shell("parlor run --pack mine --moves 1").err, "cat.dream:1");
}

/* The figures are in the strip even at the smallest size. */
TEST(run_every_game_has_the_strip_and_the_same_keys)
{
	Match bot = played_by(BOT_RECKLESS, 2);
	for (int i = 0; encounter_at(i); i++) {
		run_shell("rm -rf .local");
		Driver *driver = driver_start("run --seed 2");
		driver_settle(driver);
		const Play *run = (Play *)driver_top(driver);
		const RunState *state = play_state(run);
		while (state->phase != RUN_INSIDE || state->site->encounter != encounter_at(i) ||
		       !state->inner.journal.done || !state->inner.journal.policy.undos ||
		       !state->inner.journal.policy.hints ||
		       match_result(&state->inner).status != STATUS_PLAYING)
			follow(driver, run, &bot.journal);
		Policy had = state->inner.journal.policy;
		driver_resize(driver, (Point){40, 15});
		driver_keys(driver, "C-u C-g");
		assert_contains(
			driver_text(driver),
			keep(mem_format("undos %d hints %d", had.undos - 1, had.hints - 1)));
		driver_keys(driver, "C-x");
		assert_contains(driver_text(driver), "Your bag");
		driver_stop(driver);
	}
	match_close(&bot);
}
