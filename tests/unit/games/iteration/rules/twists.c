#include "engine/play/match.h"
#include "unit/games/iteration/fixture.h"

/* The plate is three steps from its door. */
static const char porter[] = "7\n1\nPY_..DT\nLink: Plate#1 => Door#1\n";

static LevelState play_twisted(Level *level, unsigned twists, const char *moves)
{
	level->twists = twists;
	return fixture_play(level, moves);
}

TEST(iteration_twist_linger_leaves_a_clone_on_its_plate)
{
	Level *level = fixture_level(porter);
	LevelState state = play_twisted(level, TWIST_LINGER, "rzxx");
	assert_int_equal(state.world.bodies[1].square, 1);
	level_state_free(&state);
	state = fixture_play(level, "rzxrrrrrrz");
	assert_int_equal(state.status, STATUS_WON);
	assert_int_equal(state.current, 0);
	level_state_free(&state);
	level_free(level);
}

TEST(iteration_twist_pocket_is_a_machine_on_bare_floor_once)
{
	Level *level = fixture_level(porter);
	LevelState state = play_twisted(level, TWIST_POCKET, "rr");
	assert_false(level_state_play(&state, 'z'));
	assert_int_equal(level_state_play_all(&state, "rzzzxxz", 7), 6);
	assert_int_equal(state.selves[1].origin, 3);
	assert_int_equal(state.selves[1].born, 0);
	assert_string_equal(level_state_refusal(&state, 'z'), "the pocket machine works only once");
	level_state_free(&state);
	level_free(level);
}

TEST(iteration_twist_sticky_keeps_a_plate_down_for_three_ticks)
{
	Level *level = fixture_level(porter);
	LevelState state = play_twisted(level, TWIST_STICKY, "rrrxx");
	assert_true(state.world.on[0]);
	level_state_play(&state, 'x');
	assert_false(state.world.on[0]);
	level_state_free(&state);
	level_free(level);
}

TEST(iteration_twist_wedge_keeps_a_door_open_until_it_is_left)
{
	Level *level = fixture_level("4\n1\nP_DT\nLink: Plate#1 => Door#1\n");
	LevelState state = play_twisted(level, TWIST_WEDGE, "rrxx");
	assert_true(state.world.on[0] && !level_state_body(&state)->dead);
	level_state_play(&state, 'r');
	assert_false(state.world.on[0]);
	level_state_free(&state);
	level_free(level);
}

/* Each of these levels can be won only with its twist. */
TEST(iteration_twists_are_used_by_the_solver_and_by_hints)
{
	static const struct {
		unsigned twist;
		const char *text, *hint;
	} cases[] = {
		{TWIST_LINGER, "7\n1\n_YP..DT\nLink: Plate#1 => Door#1\nTimelimit: 7\n",
		 "Left 2, wait 3."},
		{TWIST_POCKET, "5\n1\nP...T\nCritical: 2\n",
		 "take the pocket machine back to time"},
		{TWIST_STICKY, "6\n1\nP_..DT\nLink: Plate#1 => Door#1\n", "Right 5, then use"},
		{TWIST_WEDGE, "4\n1\nP_DT\nLink: Plate#1 => Door#1\n", "Right 3, then use"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Level *level = fixture_level(cases[i].text);
		for (int on = 0; on < 2; on++) {
			LevelState state = play_twisted(level, on ? cases[i].twist : 0, "");
			Hint hint = {0};
			level_hint(&state, &(Work){0}, &hint);
			if (on || cases[i].twist != TWIST_LINGER)
				assert_contains(hint.step,
						on ? cases[i].hint : "This position is lost.");
			level_state_free(&state);
		}
		level_free(level);
	}
}

static Match start_with(const char *name, const char *value)
{
	Match match;
	Params params = {0};
	Source source = source_from("l.txt", porter, strlen(porter));
	params_set(&params, "par", "20");
	params_set(&params, name, value);
	assert_true(match_start(&match, &level_rules, &source, &params, &(Diags){0}));
	params_free(&params);
	source_free(&source);
	return match;
}

TEST(iteration_a_win_with_twists_has_its_own_tag_and_no_par)
{
	Match match = start_with(OPTION_TWISTS, "wedge,sticky");
	assert_true(match_play(&match, "rrrrrrz", &(Diags){0}));
	Result result = match_result(&match);
	assert_int_equal(result.status, STATUS_WON);
	assert_string_equal(result.tag, "sticky,wedge");
	assert_int_equal(result.par, 0);
	match_close(&match);
}

TEST(iteration_an_undo_takes_back_a_whole_self_if_the_set_up_says_so)
{
	static const int left[] = {8, 3, 0};
	for (int whole = 0; whole < 2; whole++) {
		Match match = start_with(PARAM_WHOLE_UNDO, whole ? "1" : "0");
		assert_true(match_play(&match, "rxx zzx rx rl", &(Diags){0}));
		for (int i = 0; i < COUNT(left); i++) {
			assert_true(match_undo(&match));
			assert_int_equal(match.journal.done, whole ? left[i] : 9 - i);
		}
		assert_true(match_redo(&match));
		assert_int_equal(match.journal.done, whole ? 1 : 8);
		match_close(&match);
	}
}
