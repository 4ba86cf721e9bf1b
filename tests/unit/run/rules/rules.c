/* The floor's rules, on a small descent. */
#include "unit/run/fixture.h"

#define DOG                                                                                        \
	"'wanderer dog':{'name':'dog','attack':'bites','letter':'d','hp':'3','traits':'bites 2'},"

enum { LAMP_OIL = 300, DOOR_OIL = 10, FLARE_OIL = 20 };

static Match start(const char *lairs)
{
	return corridor_start((Corridor){.sections = DOG, .lairs = lairs});
}

TEST(run_win_breaks_a_seal_and_the_last_keeper_ends_it)
{
	Match match = start("");
	const RunState *state = run_play(&match, "e enter 0 0 leave");
	assert_int_equal(state->phase, RUN_CHOOSING);
	assert_int_equal(state->oil, LAMP_OIL - 1 - DOOR_OIL);
	run_play(&match, "leave 4,1 enter");
	assert_int_equal(state->depth, 2);
	assert_int_equal(state->hp, 20);
	run_play(&match, "4,1 enter leave");
	assert_int_equal(state->hp, 13);
	run_play(&match, "enter 0 0 leave");
	assert_int_equal(match_result(&match).status, STATUS_WON);
	assert_refused(&match, "wait");
	match_close(&match);
}

TEST(run_loss_costs_the_stake_and_the_door_and_stairs_can_be_forced)
{
	Match match = start("");
	const RunState *state = run_play(&match, "e enter 0 1 0 leave");
	assert_int_equal(state->hp, 13);
	assert_refused(&match, "enter");
	run_play(&match, "4,1 enter 4,1 enter leave");
	assert_int_equal(state->phase, RUN_DEAD);
	assert_string_equal(state->cause, "Killed by Boss");
	match_close(&match);
}

TEST(run_undos_come_out_of_the_bag_after_the_free_ones)
{
	Match match = start("");
	const RunState *state = run_play(&match, "e enter 0 0 leave 1 4,1 enter e enter");
	assert_int_equal(state->inner.journal.done, 1);
	assert_refused(&match, "undo");
	assert_refused(&match, "hint");
	run_play(&match, "1 undo 0 leave leave");
	assert_int_equal(state->undos, 1);
	run_play(&match, "4,1 enter 1 &1 undo 1 undo 1");
	assert_refused(&match, "undo");
	run_play(&match, "leave");
	assert_int_equal(state->undos, 0);
	match_close(&match);
}

TEST(run_margin_of_a_win_feeds_a_relic)
{
	Match match = start("");
	const RunState *state = run_play(&match, "e enter 0 0 leave 2 4,1 enter e enter");
	assert_string_equal(params_get(&state->inner.journal.params, "strikes"), "5");
	match_close(&match);
}

TEST(run_wanderers_hunt_by_the_light_and_a_flare_stops_them)
{
	Match match = start("{'breed':0,'at':[5,1],'asleep':false}");
	const RunState *state = run_play(&match, "wait wait wait wait wait wait");
	assert_true(state->hp < 20);
	int hp = state->hp;
	run_play(&match, "flare e e e");
	assert_int_equal(state->hp, hp);
	assert_int_equal(state->wanderers[0].hp, 0);
	assert_int_equal(state->oil, LAMP_OIL - FLARE_OIL - 9);
	match_close(&match);
}

TEST(run_shuttered_lamp_wakes_nothing_and_a_sleeper_takes_a_triple_blow)
{
	Match match = start("{'breed':0,'at':[3,1],'asleep':true}");
	const RunState *state =
		run_play(&match, "shutter e wait wait wait wait wait wait wait wait wait");
	assert_true(state->wanderers[0].asleep);
	assert_int_equal(state->oil, LAMP_OIL - 5);
	assert_false(run_is_lit(state, (Point){4, 1}));
	run_play(&match, "e");
	assert_int_equal(state->wanderers[0].hp, 0);
	match_close(&match);
}

TEST(run_dark_kills)
{
	Match match = start("");
	const RunState *state = match.state;
	while (!run_is_over(state))
		run_play(&match, "wait");
	assert_string_equal(state->cause, "Killed by the dark");
	assert_int_equal(state->turns, LAMP_OIL + 3 * 20);
	match_close(&match);
}
