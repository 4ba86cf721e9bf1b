#include "support/test.h"

TEST(cli_exits_2_for_a_wrong_command_line_and_says_what_is_wrong)
{
	const char *cases[][2] = {
		{"--jsno", "did you mean --json?"},
		{"-x", "no option -x"},
		{"solve", "parlor solve PATH"},
		{"sovle a.txt", "did you mean solve?"},
		{"replay a.txt --moves", "--moves needs a value"},
		{"check a.txt --moves x", "check takes no --moves"},
		{"generate map --seed -1", "--seed takes a whole number"},
		{"generate map --difficulty silly", "easy normal hard"},
		{"generate story", "level|puzzle|map"},
		{"--player ../x", "a player's name"},
		{"--kiosk check a.txt", "a kiosk only plays and edits"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Ran ran = run_shell("parlor %s", cases[i][0]);
		assert_contains(ran.err, cases[i][1]);
		assert_int_equal(ran.status, 2);
		assert_string_equal(ran.out, "");
	}
}

TEST(cli_help_is_one_screen_and_names_the_manual)
{
	assert_contains(run_shell("parlor --help").out, "man parlor\n");
	assert_contains(run_shell("parlor cubes --help").out, "man parlor-cubes\n");
	assert_string_equal(run_shell("parlor --help | awk 'length > 80 || NR > 28'").out, "");
	assert_contains(run_shell("parlor cubes --help").out, "--goal alike|lit ");
	assert_contains(run_shell("parlor --version").out, "parlor 3.");
}

TEST(cli_knows_a_file_by_its_content_when_its_name_says_nothing)
{
	const char *makers[] = {"parlor generate level --seed 1 --difficulty easy",
				"parlor generate puzzle --seed 1", "parlor generate map --seed 1",
				"cat \"$PARLOR_DATA/maps/example.map\"",
				"cat \"$PARLOR_DATA/cartridges/lost-property.dream\""};
	for (int i = 0; i < COUNT(makers); i++)
		assert_string_equal(
			run_shell("%s >a; cp a b.txt; parlor check a b.txt", makers[i]).out,
			"a: ok\nb.txt: ok\n");
	assert_contains(run_shell("echo hello >c; parlor c").err,
			"c: error: no game knows this kind of file");
}

TEST(cli_refuses_a_folder_a_pipe_a_device_or_binary_data_of_every_kind)
{
	const char *extensions[] = {"txt", "json", "csv", "map", "dream", "ini"};
	const char *makers[] = {"mkdir", "mkfifo", "ln -s /dev/zero",
				"printf '\\177ELF\\0\\1\\2' >", "truncate -s 65M"};
	const char *commands[] = {"check", "show", "replay", "solve", "--plain"};
	for (int i = 0; i < COUNT(extensions) * COUNT(makers); i++) {
		const char *name = keep(mem_format("f%d.%s", i, extensions[i / COUNT(makers)]));
		assert_int_equal(run_shell("%s %s", makers[i % COUNT(makers)], name).status, 0);
		for (int j = 0; j < COUNT(commands); j++) {
			Ran ran = run_shell("parlor %s %s", commands[j], name);
			assert_contains(ran.err, name);
			assert_int_equal(ran.status, 1);
		}
	}
}

TEST(cli_keeps_a_hostile_file_name_as_text)
{
	write_text("a\033[2J\xff\".dream", "");
	Ran ran = run_shell("parlor check a*.dream; parlor check --json a*.dream");
	assert_lacks(ran.out, "\033");
	assert_lacks(ran.err, "\033");
	assert_contains(ran.out, "{\"file\":\"a\\u001B[2J\\uFFFD\\\".dream\",\"sound\":false,");
}

TEST(cli_says_when_its_result_cannot_be_written)
{
	Ran ran = run_shell("parlor generate map --seed 1 >/dev/full");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "cannot write the result");
}

TEST(cli_looks_for_a_name_here_then_in_the_players_folder_then_among_ours)
{
	const char *level = "4\n3\n####\n#PT#\n####\nTimelimit: %d\n";
	const char *command = "parlor iteration night-shift --plain </dev/null";
	assert_contains(run_shell("%s", command).out, "of 30");
	write_text(".local/share/parlor/levels/night-shift.txt", keep(mem_format(level, 71)));
	assert_contains(run_shell("%s", command).out, "of 71");
	write_text("levels/night-shift.txt", keep(mem_format(level, 72)));
	assert_contains(run_shell("%s", command).out, "of 72");
	assert_int_equal(run_shell("parlor influence example.map --plain").status, 0);
}

TEST(cli_show_gives_a_board_as_json)
{
	write_text("l.txt", "3\n1\nP.T\n");
	Ran shown = run_shell("parlor show l.txt --moves r --json");
	assert_contains(shown.out, "\"time\"");
	assert_string_equal(shown.out, run_shell("parlor replay l.txt --moves r --json").out);
}
