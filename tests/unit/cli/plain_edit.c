/* The editors with --plain. */
#include "support/test.h"

static const char *converse(const char *arguments, const char *typed)
{
	write_text("typed", typed);
	Ran ran = run_shell("parlor %s --plain --board host <typed", arguments);
	assert_string_equal(ran.err, "");
	assert_int_equal(ran.status, 0);
	return ran.out;
}

TEST(plain_editor_has_ways_to_end_a_scene)
{
	const char *endings[] = {"\n.\n:wq",    "\nEsc\n:wq", "\n<Esc>\n:wq", "\nback\n:wq",
				 "\nquit\n:wq", "\n:wq",      "<Esc>:wq",     "\033\n:wq"};
	for (int i = 0; i < COUNT(endings); i++) {
		run_shell("rm -rf tale");
		converse("edit tale/outline.txt",
			 keep(mem_format(":scene a\none\n\ntwo%s\n", endings[i])));
		assert_string_equal(read_text("tale/scenes/a.txt"), "one\n\ntwo\n");
		assert_contains(read_text("tale/outline.txt"), "Scene: a.txt\n");
	}
	const char *out = converse("edit tale", "j\n:open\n\n\nthree\n.\n");
	assert_contains(out, "edit> one\ntwo\nRow 2: Scene, a.txt.\n");
	assert_contains(out, "An empty line keeps this: two\nLine 3 (a full stop alone ends): ");
	assert_string_equal(read_text("tale/scenes/a.txt"), "one\n\nthree\n");
}

TEST(plain_editor_takes_a_whole_word_as_an_answer)
{
	converse("edit a.room", "2G0lr$\n");
	converse("edit a.room", "no\nlook\n:w\nback\n");
	assert_string_equal(read_text("a.room"), "#######\n#.....#\n#.....#\n#.....#\n###+###\n");
}

TEST(plain_editor_tells_all_about_a_cell_and_a_device)
{
	const char *out = converse("edit a.csv", "jl\n:owner A\n\\+\n\\\n\\2\nd\nj\n");
	assert_contains(out, "\n\\2: to the right.\n");
	assert_contains(out,
			"Row 2, column 2: value 0 of at most 12, team A. Walls: to the right.\n");
	assert_contains(out, "d is only the start of a command.");
	assert_contains(out, "> Row 3, column 2: value 0 of at most 8, neutral. No walls.\n");
	write_text("a.txt", "4\n1\nP_dT\nLink: Plate#1 => Door#1\n");
	assert_contains(converse("edit a.txt", "0fd\n"),
			"Row 1, column 3: Door#1, shut; follows Plate#1.\n");
}

TEST(plain_editor_tells_a_puzzle_in_sentences)
{
	write_text("a.json", "[{\"id\": \"a\", \"type\": \"SPIN\", \"count\": 2, "
			     "\"direction\": [\"N\", \"E\"], \"connection\": [[1], [1]]}]");
	const char *out = converse("edit a.json", "l\nrN\n");
	assert_contains(out, "\nRow 1: Cube 0 shows N. Striking it moves 0, 1. It is at ");
	assert_contains(out, "\nVerdict: solvable in 3");
	assert_contains(out, "edit> Row 2: Cube 1 shows E. Striking it moves 1. ");
	assert_contains(out, "edit> Verdict: already solved.\nRow 2: Cube 1 shows N. ");
}

TEST(plain_editor_of_a_story_plays_its_events_and_lists_its_errors)
{
	const char *out = converse("morpheus", "new s\ngarden\nback\ncheck\n");
	assert_contains(out, "s.dream, no faults.\n1. stairs: ");
	assert_contains(out, "s.dream> It is noon in the garden.\n\nATTACK");
	assert_contains(out, "s.dream> Checked: no faults.");
	run_shell("echo '2 : nowhere' >>.local/share/parlor/cartridges/s.dream");
	out = converse("morpheus", "new s\nplay\n1\n");
	assert_contains(out, "s.dream, 1 error");
	assert_contains(out, "nowhere");
	assert_contains(out, "s.dream> Mend the errors first.\ns.dream> Open ");
}

TEST(plain_editor_starts_a_story_from_the_command_line)
{
	assert_contains(converse("edit s.dream", "garden\n"), "s.dream> It is noon in the garden.");
	assert_contains(read_text("s.dream"), "TITLE : A New Dream");
}
