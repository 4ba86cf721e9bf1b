#include <string.h>

#include "support/test.h"

TEST(cubes_helper_answers_under_plain)
{
	Ran ran =
		run_shell("printf 'see N E W S N\\nwire ring\\nsee 1 3 2\\nwire 0 -\\nwire 9\\n' | "
			  "parlor cubes helper --plain");
	assert_contains(ran.out, "No strikes solve this. Some would if cube 0 showed W, or");
	assert_contains(ran.out, "Strike cube 0 twice, 4 once.");
	assert_contains(ran.out, "Strike cube 0 twice, 2 once.");
	assert_contains(ran.out, "Cube 0 shows 1, and can't be struck.");
	assert_contains(ran.out, "Give neighbours, ring or alone");
}

TEST(cubes_ladder_is_climbed_under_plain)
{
	Ran first = run_shell("echo see N | parlor cubes ladder --plain");
	assert_contains(first.out, "That is for the helper");
	assert_contains(first.out, "playing after 0 strikes: S E W W");
	assert_contains(run_shell("echo 0 2 2 2 1 1 | parlor cubes ladder --plain").out,
			"won after 6 strikes");
	assert_null(strstr(run_shell("parlor cubes ladder --plain </dev/null").out, "S E W W"));
}

TEST(cubes_hint_in_a_copy_counts_in_the_original)
{
	write_text("a.json", "{\"id\":\"a\",\"type\":\"SPIN\",\"count\":2,"
			     "\"connection\":[[0],[1]],\"direction\":[\"N\",\"E\"]}");
	write_text("b.json",
		   "// mine\r\n{ \"id\": \"b\", \"title\": \"B\", \"type\": \"SPIN\",\r\n"
		   "\"count\":2,\"connection\":[[0],[1]],\"direction\":[\"N\",\"E\"]}\r\n");
	run_shell("echo hint | parlor b.json --plain");
	assert_contains(run_shell("echo 0 | parlor a.json --plain").out, "won after 1 strike");
	assert_contains(run_shell("grep -rh a.json $HOME/.local/state/parlor/records*").out,
			"assisted");
}

TEST(cubes_helper_under_plain_steps_switches_the_goal_and_keeps)
{
	write_text("typed", "goal\nsee 1 1 1\ngoal\nsee 2 2\nstep\nkeep pair\nkeep pair\n");
	const char *out = run_shell("parlor cubes helper --plain <typed").out;
	assert_contains(out, "> Only LIGHT cubes can be all lit.\n> They are solved.\n");
	assert_contains(out, "> Strike cube 1 twice.\n");
	assert_contains(out, "> Cube 0 is struck. They are solved.\n");
	assert_contains(out, "> You have a puzzle of that name already.\n");
	assert_contains(run_shell("parlor cubes pair --plain </dev/null").out, "strikes: 2 2\n");
}

TEST(cubes_helper_under_plain_answers_the_puzzle_in_play_as_a_hint)
{
	write_text("a.json", "{\"id\":\"a\",\"type\":\"SPIN\",\"count\":2,"
			     "\"connection\":[[0],[1]],\"direction\":[\"N\",\"S\"]}");
	assert_contains(run_shell("printf '0\\nhelper\\n0\\n' | parlor a.json --plain").out,
			"strike: E S\n> Strike cube 0 once.\n");
	assert_contains(run_shell("grep -rh a.json $HOME/.local/state/parlor/records*").out,
			"assisted");
}
