/* What one run leaves to the next: tiers, characters and the codex. */
#include "run/format/career.h"
#include "engine/play/play.h"
#include "run/rules/moves.h"
#include "support/driver.h"
#include "support/test.h"
#include "unit/run/fixture.h"

static const RunState *state_of(const Driver *driver)
{
	return play_state((const Play *)driver->shell.app.ui.screens[0]);
}

/* Records a run that has brought those marks, each in quotation marks. */
static void record_firsts(const char *marks)
{
	run_shell("printf '1\\nresign\\n' | parlor run --plain --seed 9");
	run_shell("sed -i 's|\"firsts\":\\[|&%s,|' .local/state/parlor/records", marks);
}

TEST(run_tier_is_locked_to_players_but_not_to_bots)
{
	assert_contains(run_shell("parlor run --tier 1 --plain </dev/null").err,
			"tier 1 is locked; win a run at tier 0");
	assert_contains(run_shell("parlor run --tier 10 --moves 6 --json").out, "\"tier\":10");
	assert_int_equal(run_shell("parlor run --tier 11 --moves 1").status, 2);
	assert_int_equal(run_shell("parlor run --tier 1 --daily --moves 1").status, 2);

	record_firsts("\"tier/2\"");
	const char *said =
		run_shell("printf 'tier 3\\ntier 2\\n1\\n' | parlor run --plain 2>&1").out;
	assert_contains(said, "Tier 3 is locked");
	assert_contains(said, "This is tier 2.");
	assert_contains(run_shell("parlor run --tier 1 --plain </dev/null").err,
			"in the middle of a run at tier 2");
	run_shell("echo resign | parlor run --plain --tier 2");
	assert_contains(run_shell("parlor scores").out, ", tier 2)");
}

TEST(run_tier_is_chosen_on_the_opening_page_and_changes_no_floor)
{
	record_firsts("\"tier/2\"");
	Driver *driver = driver_start("run --seed 7");
	driver_keys(driver, "j h");
	assert_contains(driver_text(driver), "Tier 2");
	const char *chosen =
		keep(mem_string(play_journal((Play *)driver_top(driver))->source.bytes));
	driver_keys(driver, "Enter");
	assert_string_equal(state_of(driver)->character->label.name, "The Captain");
	driver_stop(driver);

	driver = driver_start("run --seed 7");
	assert_int_equal(state_of(driver)->descent->tier, 2);
	driver_keys(driver, "W y r");
	assert_contains(driver_text(driver), "Tier 2");
	driver_stop(driver);
	Match usual = seeded_start(7);
	assert_string_equal(strstr(chosen, "\"seed\""),
			    strstr(usual.journal.source.bytes, "\"seed\""));
	match_close(&usual);
}

TEST(run_character_is_locked_until_its_deed_is_recorded)
{
	Driver *driver = driver_start("run");
	driver_keys(driver, "4");
	assert_contains(driver_text(driver), "The Cardsharp is locked.");
	assert_null(state_of(driver)->character);
	driver_stop(driver);
	assert_lacks(run_shell("echo '4 wait' | parlor run --plain").out, "Floor 1");

	record_firsts("\"earned/cardsharp\"");
	driver = driver_start("run");
	driver_keys(driver, "5 4");
	assert_string_equal(state_of(driver)->character->label.name, "The Cardsharp");
	driver_stop(driver);
}

TEST(run_deed_is_marked_when_it_is_done_and_only_once)
{
	Match match = seeded_start(7);
	RunState *state = match.state;
	const Pack *pack = &state->descent->pack;
	const Item *sweep = PACK_FIND(pack->items, pack->item_count, "sweep");
	Career career = {json_object()};
	state->tallies[sweep->deed.moment] = sweep->deed.times - 1;
	json_decref(career_add(&career, state));
	assert_false(career_has(&career, MARK_EARNED, "sweep"));
	state->tallies[sweep->deed.moment]++;
	json_t *firsts = career_add(&career, state);
	assert_string_equal(keep(json_dumps(firsts, 0)), "[\"earned/sweep\"]");
	json_decref(firsts);
	career_free(&career);
	match_close(&match);
}

TEST(run_codex_has_what_was_met_in_finished_runs_and_in_saves)
{
	assert_string_equal(run_shell("parlor codex --json").out, "");
	assert_string_equal(
		run_shell("parlor codex --all --json | cut -d'\"' -f4 | uniq | xargs").out,
		"character keeper relic tool wanderer floor terrain\n");
	run_shell("printf '1\\nresign\\n' | parlor run --plain --seed 9");
	run_shell("echo 2 | parlor run --plain --seed 8");
	assert_string_equal(run_shell("parlor codex --json | grep character | cut -d'\"' -f8").out,
			    "The Tinker\nThe Captain\n");
	assert_contains(run_shell("parlor codex").out, "Characters, 2 of 6 met");
	Driver *driver = driver_start("run");
	driver_keys(driver, "C");
	assert_contains(driver_text(driver), "Floors, 1 of ");
	driver_stop(driver);
}

TEST(run_win_from_before_tiers_unlocks_the_first)
{
	run_shell("mkdir -p .local/state/parlor/runs; cp '%s' .local/state/parlor/runs/scores",
		  project_path("tests/samples/stored/run-scores-1"));
	assert_contains(run_shell("parlor run --plain </dev/null").out, "a number up to 1 ");
}

TEST(career_unlocks_no_tier_for_a_run_that_is_lost)
{
	run_shell("printf '1\\nresign\\n' | parlor run --plain --seed 1");
	assert_contains(run_shell("parlor run --plain --tier 1 </dev/null").err,
			"tier 1 is locked");
}

TEST(run_bag_log_and_scores_are_read_out_without_a_screen)
{
	const char *said = run_shell("printf 'bag\\n1\\nflare\\nbag\\nresign\\nscores\\nlog\\n' | "
				     "parlor run --plain --seed 1")
				   .out;
	assert_contains(said, "40 of 40 hp, 280 oil, 10 coins, 4 undos and 3 hints.");
	assert_contains(said, " 1     0: Gave up.");
	assert_contains(said, "The Scullery\nGave up.\n");
}
