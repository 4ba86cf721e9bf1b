/* Names in place of paths. */
#include "support/test.h"

TEST(names_work_wherever_a_path_does)
{
	assert_contains(run_shell("parlor show example --json").out, "\"phase\":\"attack\"");
	assert_contains(run_shell("parlor replay Example --moves end").out, "A to grow by 1");
	assert_contains(run_shell("parlor arena example.csv --games 2").out, "2 games");
	assert_contains(run_shell("parlor playtest lost-property --runs 2 --json").out,
			"\"runs\":2");
	assert_string_equal(run_shell("parlor check lost-property night-shift").out,
			    "lost-property: ok\nnight-shift: ok\n");
	assert_contains(run_shell("parlor convert example && ls").out, "teams\nexample.map\n");
	assert_contains(run_shell("parlor trefoil --plain </dev/null").out, "Round 1");
	assert_contains(run_shell("parlor edit ladder").err, "can't be edited");
	assert_contains(run_shell("parlor show trefiol").err, "did you mean trefoil?");
}

TEST(names_of_puzzles_choose_one_of_their_file)
{
	run_shell("mkdir puzzles");
	write_text("puzzles/two.json",
		   "[{\"id\":\"p\",\"type\":\"SPIN\",\"count\":2,\"connection\":[[0],[1]],"
		   "\"direction\":[\"N\",\"N\"]},{\"id\":\"q\",\"type\":\"SPIN\",\"count\":2,"
		   "\"connection\":[[0],[1]],\"direction\":[\"N\",\"E\"]}]");
	assert_string_equal(run_shell("parlor solve q").out,
			    "q: strike cube 0 once (1 strike, the fewest)\n");
}

TEST(names_that_two_games_have_are_refused_unless_the_command_tells)
{
	run_shell("mkdir levels");
	write_text("levels/example.txt", "4\n1\nP..T\n");
	Ran ran = run_shell("parlor show example");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "both a level and a map have that name");
	assert_contains(ran.err, "levels/example.txt or ");
	assert_contains(run_shell("parlor arena example --games 2").out, "2 games");
}

TEST(names_are_found_in_the_original_games_content_folder)
{
	run_shell("mkdir -p content/levels");
	write_text("content/outline.txt", "Level: lane.txt\n");
	write_text("content/levels/lane.txt", "4\n1\nP..T\nTitle: Old Lane\n");
	assert_contains(run_shell("parlor iteration --plain </dev/null").out,
			". Old Lane: yours\n");
}

TEST(names_and_layout_do_not_hide_a_hint_in_a_level)
{
	write_text("a.txt", "4\n1\nP..T\n");
	write_text("b.txt", "5\r\n1\r\n P..T\r\nTitle: Mine\r\n// a copy\r\n");
	run_shell("echo hint | parlor b.txt --plain");
	run_shell("echo rrrz | parlor a.txt --plain");
	assert_contains(run_shell("grep -rh a.txt $HOME/.local/state/parlor/records*").out,
			"assisted");
}

TEST(names_include_a_campaigns_title)
{
	run_shell("mkdir -p content/levels");
	write_text("content/outline.txt", "Title: My Tale\nLevel: lane.txt\n");
	write_text("content/levels/lane.txt", "4\n1\nP..T\nTitle: Old Lane\n");
	assert_contains(run_shell("parlor iteration 'My Tale' --plain </dev/null").out,
			"Old Lane\n");
	assert_contains(run_shell("parlor check 'my tale'").out, "my tale: ok\n");
	assert_contains(run_shell("parlor solve 'My Tale'").out, "lane");
}
