#include "support/test.h"

#define ANSWERS "ATTACK : a\nRUN : r\nIGNORE : i\nTALK : k\n"
#define MAIN(name) "[META]\nFORMAT : parlor 2\nINCLUDE : " name "\n[ORDER]\n1 : a 2 : a 3 : a\n"
#define PART "[EVENTS]\n@a\nTEXT : In the cellar.\n" ANSWERS

static const char *run(const char *command)
{
	Ran ran = run_shell("%s", command);
	return keep(mem_format("%s%s", ran.out, ran.err));
}

TEST(morpheus_a_save_holds_the_included_files)
{
	run("mkdir -p story/parts");
	write_text("story/a.dream", MAIN("parts/cellar.scenes"));
	write_text("story/parts/cellar.scenes", PART);
	assert_string_equal(run("parlor check story/a.dream"), "story/a.dream: ok\n");
	assert_contains(run("echo r | parlor story/a.dream --plain"), "In the cellar.");
	write_text("story/parts/cellar.scenes", "[EVENTS]\n@a\nTEXT : Rewritten.\n" ANSWERS);
	assert_contains(run("parlor story/a.dream --plain </dev/null"), "In the cellar.");
	assert_contains(run("echo restart | parlor story/a.dream --plain"), "Rewritten.");
}

TEST(morpheus_a_fault_in_an_included_file_names_it)
{
	write_text("a.dream", MAIN("b.scenes"));
	write_text("b.scenes", PART "RUN_CONSEQUENCE : runevent x\n[META]\nINCLUDE : a.dream\n");
	const char *out = run("parlor check a.dream");
	assert_contains(out, "b.scenes:8:28: error: there is no event \"x\"");
	assert_contains(out, "b.scenes:10:11: error: this was not read");
}

TEST(morpheus_includes_stay_in_the_cartridges_folder)
{
	write_text("outside.scenes", PART);
	run("mkdir story; ln -s ../outside.scenes story/link.scenes");
	const char *const texts[] = {MAIN("../outside.scenes"), MAIN("link.scenes"),
				     MAIN("/outside.scenes")};
	for (int i = 0; i < COUNT(texts); i++) {
		write_text("story/a.dream", texts[i]);
		assert_contains(run("parlor replay story/a.dream"), "leads out of the cartridge's");
	}
	write_text("story/a.dream", MAIN("missing.scenes"));
	assert_contains(run("parlor show story/a.dream"),
			"3:11: error: \"missing.scenes\" is no file");
}

TEST(morpheus_show_and_playtest_take_installed_names)
{
	assert_contains(run("parlor show 'wet floor'"), "Wet Floor: ");
	assert_contains(run("parlor playtest lost-property --runs 3"), "3 random dreamers");
	assert_contains(run("parlor show nothing-such"), "there is no such file");
}

TEST(morpheus_hints_weigh_counters)
{
	const char *text = "[META]\n%s\n[COUNTERS]\nfame : 0 %s\n[ORDER]\n1 : a\n" PART
			   "RUN_CONSEQUENCE : +2 fame\nTALK_CONSEQUENCE : -1 fame\n";
	const char *const cases[][3] = {{"FORMAT : parlor 2", "shown", "would RUN"},
					{"FORMAT : parlor 2", "shown bad", "would TALK"},
					{"", "shown", "RUN may bring +2 fame."}};
	for (int i = 0; i < COUNT(cases); i++) {
		write_text("a.dream", keep(mem_format(text, cases[i][0], cases[i][1])));
		assert_contains(run("echo hint | parlor a.dream --from a --plain"), cases[i][2]);
	}
}

TEST(morpheus_plain_has_the_sheet_bookmarks_and_the_transcript)
{
	const char *out =
		run("printf 'a\\nmark\\nt\\nsheet\\nbookmarks\\nbookmarks 1\\ntranscript "
		    "t.txt\\ntranscript t.txt\\nmark 10\\n' | parlor morpheus lost-property "
		    "--plain");
	assert_contains(out, "TRAIT: Punctual\nhp: 40\nxp: 20\n");
	assert_contains(out, "1: at umbrella");
	assert_contains(out, "That file exists");
	assert_contains(out, "from 1 to 9");
	assert_contains(read_text("t.txt"), "> ATTACK");
	assert_lacks(read_text("t.txt"), "> TALK");
}

static const char *rolls(const char *lines, const char *options)
{
	write_text("a.dream", "[META]\nFORMAT : parlor 2\n[ORDER]\n1 : a 2 : a\n" PART
			      "BEFORE : set n = d100 * 1000000 + d100 * 1000 + d100\n"
			      "TEXT if 1 : rolled {n}\n");
	return run(keep(
		mem_format("printf '%s' | parlor a.dream --from a --plain %s | grep -o 'rolled.*' "
			   "| sort -u | wc -l",
			   lines, options)));
}

TEST(morpheus_restart_deals_anew_and_can_be_undone)
{
	assert_string_equal(rolls("restart\\n", ""), "2\n");
	assert_string_equal(rolls("restart\\n", "--seed 1"), "1\n");
	assert_string_equal(rolls("r\\nrestart\\nundo\\nundo\\n", ""), "3\n");
}
