#include "games/iteration/solver/solver.h"
#include "support/driver.h"
#include "unit/games/iteration/fixture.h"

typedef char *ShortcutFn(const LevelState *state);

static char *after(const char *text, const char *moves, ShortcutFn *shortcut)
{
	Level *level = fixture_level(text);
	LevelState state = fixture_play(level, moves);
	char *letters = keep(shortcut(&state));
	level_state_free(&state);
	level_free(level);
	return letters;
}

static char *run_right(const LevelState *state)
{
	return shortcut_run(state, WAY_RIGHT);
}

static char *wait_long(const LevelState *state)
{
	return shortcut_repeat(state, 'x', 99);
}

static char *to_terminal(const LevelState *state)
{
	const char *map = state->level->map;
	bool wanted[64] = {0};
	wanted[strchr(map, SYMBOL_TERMINAL) - map] = true;
	return shortcut_travel(state, wanted);
}

#define HELD "7\n1\nPY_..DT\nLink: Plate#1 => Door#1\n"

TEST(iteration_a_run_stops_at_things_gaps_doors_and_alarms)
{
	assert_string_equal(after("6\n1\nP..l..\n", "", run_right), "rrr");
	assert_string_equal(after("6\n2\nP.....\n##.###\n", "", run_right), "rr");
	assert_string_equal(after("6\n1\nP..d..\n", "", run_right), "rr");
	assert_string_equal(after("6\n1\nP..d..\n", "rr", run_right), "rrrr");
	assert_string_equal(after("6\n1\nP..=..\n", "", run_right), "rr");
	assert_string_equal(after("6\n1\nP..=..\n", "rr", run_right), "r");
}

TEST(iteration_a_long_wait_ends_at_a_change_and_never_at_the_meltdown)
{
	assert_string_equal(after(HELD, "rxxxrxxlzzzzzzzzx", shortcut_wait), "xxxxx");
	assert_string_equal(after(HELD, "rxxxzzzzx", shortcut_wait), "xxxx");
	assert_string_equal(after(HELD, "rr", shortcut_wait), "");
	assert_string_equal(after("2\n1\nPT\nTimelimit: 4\n", "", wait_long), "xxx");
}

TEST(iteration_travel_goes_round_alarms_and_waits_for_doors)
{
	assert_string_equal(after("4\n2\nP=TD\n...#\nLink: Alarm#1 ~> Door#1\n", "", to_terminal),
			    "drru");
	assert_string_equal(after("5\n1\nP.=DT\nLink: Alarm#1 => Door#1\n", "", to_terminal), "");
	assert_string_equal(after("6\n1\nP.=.TD\nLink: Alarm#1 => Door#1\n", "", to_terminal), "r");
	assert_string_equal(after(HELD, "", to_terminal), "");
	assert_string_equal(after(HELD, "rxxxrxxlzzzzzzzzx", to_terminal), "rrrxxrr");
}

TEST(iteration_shift_and_an_arrow_runs_and_is_one_undo)
{
	Driver *driver = driver_start("iteration errand");
	driver_press(driver, (Key){.code = K_LEFT, .shifted = true});
	assert_contains(driver_text(driver), "5 moves");
	driver_keys(driver, "u");
	assert_contains(driver_text(driver), "0 moves");
	driver_stop(driver);
}
