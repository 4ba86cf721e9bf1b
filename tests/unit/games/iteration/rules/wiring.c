#include "games/iteration/rules/log.h"
#include "unit/games/iteration/fixture.h"

TEST(iteration_wiring_follows_chains_and_finds_rings)
{
	enum { LATE_DOOR, LONE_DOOR, RING_DOOR, LEVER, RING_LEVER, PLATE };
	Level *level = fixture_level("7\n1\nPDDDll_\n"
				     "Link: Lever#1 ~> Door#1\nLink: Plate#1 => Lever#1\n"
				     "Link: Lever#2 => Door#3\nLink: Door#3 ~> Lever#2\n");
	Wiring wiring = wiring_trace(level);
	const Wire *wires = wiring.wires;
	assert_int_equal(wiring.count, 2);
	assert_int_equal(wires[LATE_DOOR].source, PLATE);
	assert_int_equal(wires[LATE_DOOR].delay, 1);
	assert_true(wires[LATE_DOOR].inverse);
	assert_int_equal(wires[RING_DOOR].source, NOWHERE);
	assert_string_equal(wiring_name(&wiring, level, LEVER).text, "lever a");
	assert_string_equal(wiring_name(&wiring, level, RING_LEVER).text, "lever b");
	assert_string_equal(wiring_name(&wiring, level, LONE_DOOR).text, "a door");
	wiring_free(&wiring);
	level_free(level);
}

TEST(iteration_log_tells_a_crushing_in_order)
{
	static const char *const lines[] = {"B steps out", "B pulls lever a", "door a shuts",
					    "A is crushed by door a", "B vanishes"};
	static const int times[] = {0, 2, 2, 2, 3};
	Level *level = fixture_level("4\n1\nPDYL\nLink: Lever#1 => Door#1\n");
	LevelState state = fixture_play(level, "xrrzzzxrzx");
	Wiring wiring = wiring_trace(level);
	LevelLog log = level_log(&state, &wiring);
	assert_int_equal(log.count, COUNT(lines));
	for (int i = 0; i < COUNT(lines); i++) {
		assert_string_equal(level_event_describe(&log.events[i], level, &wiring).text,
				    lines[i]);
		assert_int_equal(log.events[i].time, times[i]);
	}
	level_log_free(&log);
	wiring_free(&wiring);
	level_state_free(&state);
	level_free(level);
}

TEST(iteration_plain_play_tells_the_wiring_and_what_happens)
{
	const char *out = run_shell("parlor iteration airlock --plain </dev/null; "
				    "echo lllllz | parlor iteration interlock --plain")
				  .out;
	assert_contains(out, "The door at 6,2 is shut by lever a at 8,2.");
	assert_contains(out, "At 6, A pulls lever a.");
	assert_contains(out, "# . @a. : . . . :a. T . #");
}
