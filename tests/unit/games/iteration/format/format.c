#include "unit/games/iteration/fixture.h"

static const char clean[] = "6\n2\nPl.D.T\n###   \nTitle: A\nSubtitle1: B\nTimelimit: 9\n"
			    "Critical: 9\nLink: Lever#1 ~> Door#1\n";

TEST(iteration_reads_untidy_files_as_clean_ones)
{
	Level *level =
		fixture_level("\r\n 6 \r\n2\r\n\u00a0\r\nPl.D.T  \r\n###\r\n\r\ntitle : A\r\n"
			      "SUBTITLE:B\r\nTime limit:9\r\nlink:lever # 1~>door#1");
	assert_string_equal(fixture_written(level), clean);
	level_free(level);
}

TEST(iteration_check_names_the_place_and_the_cause)
{
	static const char *const cases[][2] = {
		{"257\n1\nP\n", "l.txt:1:1: error: the level's width"},
		{"3\n1\nP?T\n", "l.txt:3:2: error: \"?\" is no map symbol"},
		{"3\n1\nPPT\n", "l.txt:3:2: error: a second start"},
		{"2\n1\nP.T\n", "l.txt:3:3: error: this row is longer"},
		{"2\n2\nPT\nTitle: x\n", "l.txt:4:1: error: the map ends after 1 row"},
		{"2\n2\nPT\ntimelimit:9\n", "l.txt:4:1: error: the map ends after 1 row"},
		{"2\n2\nPT\nTitle:\tx\n", "l.txt:4:1: error: the map ends after 1 row"},
		{"3\n2\nP.T\n#:#\n", "l.txt:4:2: error: \":\" is no map symbol"},
		{"2\n1\nPT\n##\n", "l.txt:4:1: error: the map has more rows"},
		{"2\n1\nPT\nCritical: 41\n", "l.txt:4:11: error: Critical, 41, is above"},
		{"3\n1\nPlT\nLink: Lever#1 => Door#1\n", "l.txt:4:18: error: there is no Door#1"},
		{"2\n1\nPT\nTitel: x\n", "did you mean Title?"},
		{"3\n1\nP#T\n", "l.txt:3:3: warning: this terminal can't be reached;"},
		{"3\n1\nPTD\n", "l.txt:3:3: warning: nothing opens Door#1"},
		{"5\n1\nPllDT\nLink: Lever#1 => Door#1\nLink: Lever#2 => Door#1\n",
		 "l.txt:4:1: warning: a later link, from Lever#2, always overrides"},
		{"2\n1\nPT\nTimelimit: 76\n", "the original game could not open"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		write_text("l.txt", cases[i][0]);
		assert_contains(run_shell("parlor check l.txt").err, cases[i][1]);
	}
}

TEST(iteration_a_faulty_time_is_not_compared_as_its_default)
{
	static const char *const clocks[] = {"Timelimit: 10000\nCritical: 50",
					     "Timelimit: 9\nCritical: 1O"};
	for (int i = 0; i < COUNT(clocks); i++) {
		write_text("l.txt", keep(mem_format("2\n1\nPT\n%s\n", clocks[i])));
		Ran ran = run_shell("parlor check l.txt");
		assert_contains(ran.err, "must be a whole number");
		assert_lacks(ran.err, "is above");
	}
}

TEST(iteration_outline_names_stay_in_their_folder)
{
	write_text("secret.txt", clean);
	Ran ran = run_shell("mkdir -p c/levels && ln -s ../../secret.txt c/levels/a.txt && "
			    "printf 'Level: a.txt\\nScene: ../x\\nLevel: b.txt\\nLevel: /b.txt\\n' "
			    ">c/outline.txt && "
			    "parlor check c");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "outline.txt:1:8: error: levels/a.txt is a link that leaves");
	assert_contains(ran.err, "outline.txt:2:8: error: ../x leaves the folder");
	assert_contains(ran.err, "outline.txt:3:8: error: there is no file levels/b.txt");
	assert_contains(ran.err, "outline.txt:4:8: error: /b.txt leaves the folder");
}
