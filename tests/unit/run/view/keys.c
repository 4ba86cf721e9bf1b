/* What Enter and Tab choose on the floor. */
#include "run/view/keys.h"
#include "support/driver.h"
#include "unit/run/fixture.h"

TEST(run_enter_strikes_the_wounded_first_and_never_armour)
{
	Match match = corridor_start(
		(Corridor){.sections = "'wanderer rat':{'name':'rat','hp':'3'},"
				       "'wanderer bust':{'name':'bust','traits':'armored'},",
			   .lairs = "{'breed':0,'at':[6,1],'asleep':false},{'breed':0,'at':[8,1],'"
				    "asleep':false}"});
	RunState *state = match.state;
	Wanderer *west = &state->wanderers[0];
	Wanderer *east = &state->wanderers[1];
	state->at = (Point){7, 1};
	east->hunting = 1;
	assert_string_equal(run_way_names[run_way_to_strike(state)], "e");
	west->hp = 2;
	assert_string_equal(run_way_names[run_way_to_strike(state)], "w");
	west->breed = east->breed = &state->descent->pack.breeds[1];
	assert_int_equal(run_way_to_strike(state), -1);
	east->dazzled = 1;
	assert_string_equal(run_way_names[run_way_to_strike(state)], "e");
	match_close(&match);
}

TEST(run_tab_offers_a_flag_that_is_still_to_be_taken)
{
	Driver *driver = driver_start("run --seed 2");
	driver_settle(driver);
	driver_keys(driver, "Enter");
	Play *play = (Play *)driver_top(driver);
	RunState *state = (RunState *)play_state(play);
	const Pack *pack = &state->descent->pack;
	Point flag = {state->at.x + 1, state->at.y};
	memset(state->spent, true, sizeof state->spent);
	state->ground[flag.y][flag.x] =
		PACK_FIND(pack->terrains, pack->terrain_count, "their-flag");
	driver_keys(driver, "Tab");
	assert_true(((RunView *)play->view)->looking);
	assert_true(point_equal(((RunView *)play->view)->grid.cursor, flag));
	driver_stop(driver);
}
