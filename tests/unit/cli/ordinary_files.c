/* Files and command lines that people really write, and what each must come to. */
#include "support/test.h"

static Ran replay(const char *name, const char *text, const char *moves)
{
	write_text(name, text);
	Ran ran = run_shell("parlor replay %s --json --moves '%s'", name, moves);
	if (ran.status)
		FAIL("%s", ran.err);
	return ran;
}

TEST(files_level_that_lost_its_blank_last_row_opens_with_a_warning)
{
	Ran ran = replay("a.txt", "4\n4\n####\n#PT#\n####\n", "rz");
	assert_contains(ran.out, "won");
	assert_contains(ran.err, "warning: the map ends after 3 rows");
	write_text("a.txt", "4\n4\n####\n#PT#\n");
	assert_int_equal(run_shell("parlor check a.txt").status, 1);
}

TEST(files_map_may_lack_its_teams_or_end_in_a_blank_row)
{
	assert_contains(replay("a.csv", "4,1\n2:1,2:3,,2:2\n", "end end").out, "\"team\":2");
	Ran ran = replay("a.csv", "3,2,2\n2:1,0,2:2\n\n", "");
	assert_contains(ran.out, "[[[1,2],[0,0],[2,2]],[null,null,null]]");
	assert_contains(ran.err, "warning: a blank line at the end");
}

TEST(files_dream_takes_words_for_stats_and_slashes_between_consequences)
{
	Ran ran = replay("a.dream",
			 "[PARTY]\nINT : keen\n[EVENTS]\n@a :\nTEXT : .\nATTACK : .\nRUN : "
			 ".\nIGNORE : .\nTALK : .\n"
			 "RUN_CONSEQUENCE : -2 hp / None / +3 xp\n[ORDER]\n1 : a\n",
			 "RUN");
	assert_contains(ran.out, "\"hp\":98,\"xp\":3");
	assert_contains(ran.err, "\"keen\" is no number, so INT counts as 5");
	assert_contains(run_shell("parlor a.dream --plain").out, "INT keen");
}

TEST(files_check_finds_a_theme_that_is_not_there)
{
	write_text("config.ini", "[display]\ntheme = nowhere\n");
	Ran ran = run_shell("parlor check config.ini");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "config.ini:2:1: error");
}

TEST(options_of_another_game_are_ignored_with_a_warning)
{
	Ran ran = run_shell("echo end | parlor influence example --from x --plain; ls "
			    ".local/state/parlor/saves");
	assert_contains(ran.err, "warning: --from is not an option of Influence");
	assert_contains(ran.out, ".save");
}

TEST(options_board_is_checked_at_the_start)
{
	write_text("file", "");
	Ran ran = run_shell("parlor cubes --plain --kiosk --board file/below");
	assert_int_equal(ran.status, 2);
	assert_contains(ran.err, "file is a file");
}

TEST(plain_never_moves_for_the_computer)
{
	write_text("a.csv", "3,1,2\n2:1,0,2:2\n");
	Ran ran = run_shell("echo end end end end | parlor a.csv --plain --seed 1");
	assert_contains(ran.out, "move 3, \"end\", is illegal: it is not your turn");
}

TEST(plain_kiosk_ends_a_game_between_computers_at_its_limit)
{
	Ran ran = run_shell("mkdir -p .local/share/parlor; parlor generate map --seed 1 --size "
			    "120x120 >.local/share/parlor/a.csv;"
			    "parlor a.csv --plain --kiosk --agents random");
	assert_contains(ran.out, "as long as the host allows");
}

TEST(files_dream_keeps_a_slash_in_a_word_that_it_sets)
{
	Ran ran = replay("a.dream",
			 "[EVENTS]\n@a :\nTEXT : .\nATTACK : .\nRUN : .\nIGNORE : .\nTALK : .\n"
			 "RUN_CONSEQUENCE : set TRAIT = tall / 5 xp\n[ORDER]\n1 : a\n",
			 "RUN");
	assert_contains(ran.out, "\"xp\":0");
}
