/* The exact value of each trait that a wanderer or a terrain may have. */
#include "unit/run/fixture.h"

/* It is beside the player, has noticed them, and attacks at the next move. */
static Match beset(const char *traits, const char *first_moves)
{
	Match match = corridor_start((Corridor){
		.sections = keep(mem_format(
			"'wanderer "
			"it':{'name':'it','letter':'i','hp':'1','pace':'2','traits':'%s'},",
			traits)),
		.lairs = "{'breed':0,'at':[2,1],'asleep':false}"});
	Wanderer *one = ((RunState *)match.state)->wanderers;
	run_play(&match, first_moves);
	one->at = (Point){2, 1};
	one->hunting = 9;
	return match;
}

TEST(run_traits_of_an_attack_take_their_amounts)
{
	static const struct {
		const char *traits;
		int hp, oil, coins, left;
	} cases[] = {
		{"bites 3", 17, 299, 9, 1},
		{"drinks 25", 20, 274, 9, 1},
		{"steals 4", 20, 299, 5, 1},
		{"steals 40, bites 3", 20, 299, 0, 1},
		{"bites 2, drinks 5, vanishes", 18, 294, 9, 0},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Match match = beset(cases[i].traits, "");
		const RunState *state = run_play(&match, "wait");
		int now[] = {state->hp, state->oil, state->coins, state->wanderers->hp};
		assert_memory_equal(now, &cases[i].hp, sizeof now);
		match_close(&match);
	}
}

TEST(run_traits_thief_can_be_caught_with_its_loot_and_what_it_drops)
{
	Match match = beset("steals 5, drops 7", "");
	const RunState *state = run_play(&match, "wait");
	assert_int_equal(state->coins, 4);
	for (int i = 0; i < FLOOR_WIDTH && state->wanderers->hp; i++)
		run_play(&match, "e");
	assert_int_equal(state->coins, 9 + 7);
	match_close(&match);
}

TEST(run_traits_one_that_needs_light_loses_a_shuttered_lamp)
{
	for (int needs = 0; needs < 2; needs++) {
		Match match = beset(needs ? "needs-light" : "", "shutter");
		assert_int_equal(run_play(&match, "wait")->wanderers->hunting, needs ? 8 : 6);
		match_close(&match);
	}
}

TEST(run_traits_one_that_forgets_gives_up_when_the_lamp_is_dark)
{
	Match match = beset("needs-light, forgets", "shutter");
	const RunState *state = run_play(&match, "wait");
	assert_int_equal(state->wanderers->hunting, 0);
	match_close(&match);
}

static Match facing(const char *traits)
{
	return corridor_start((Corridor){
		.sections = keep(mem_format(
			"'terrain it':{'name':'it','letter':'~','traits':'%s'},", traits)),
		.ground = ".....~"});
}

TEST(run_traits_of_the_ground_take_their_amounts)
{
	Match match = facing("hurts 3");
	const RunState *state = run_play(&match, "4,1 e+");
	assert_int_equal(state->at.x, 5);
	assert_int_equal(run_play(&match, "e")->hp, 17);
	assert_int_equal(run_play(&match, "wait")->hp, 14);
	match_close(&match);
}

TEST(run_traits_of_the_ground_stop_steps_light_and_running)
{
	Match match = facing("solid");
	assert_true(run_is_lit(run_play(&match, "5,1"), (Point){7, 1}));
	assert_refused(&match, "e");
	match_close(&match);

	match = facing("opaque");
	assert_false(run_is_lit(run_play(&match, "5,1"), (Point){7, 1}));
	assert_int_equal(run_play(&match, "e+")->at.x, 11);
	match_close(&match);

	match = facing("doorway");
	assert_int_equal(run_play(&match, "4,1 e+")->at.x, 5);
	match_close(&match);
}
