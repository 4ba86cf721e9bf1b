/* What the editors do with vim's keys where vim itself can't say: tiles, links, tools and files. */
#include "engine/editor/editor.h"
#include "engine/editor/vim/pattern.h"
#include "games/cubes/solver/generator.h"
#include "games/iteration/editor/editor.h"
#include "support/driver.h"
#include "support/test.h"

static const char level[] = "8\n5\n########\n#P._.d.#\n#..##..#\n#l.#..T#\n########\n"
			    "Link: Plate#1 => Door#1\nLink: Lever#1 ~> Door#1\n";
static const char map[] = "4,3,2\n5:1,1,2,3\n4,0/2,0/5\n6,7,8,5:2\n";
static const char puzzle[] =
	"[{\"id\": \"a\", \"type\": \"SPIN\", \"count\": 3, \"direction\": [\"N\", \"E\", \"S\"],"
	" \"connection\": [[1], [2], [2]]}]";

static void press(Driver *driver, const char *text)
{
	Keys keys = keys_parse(text, true);
	for (int i = 0; i < keys.count && driver_top(driver); i++) {
		driver_press(driver, (Key){.code = keys.codes[i]});
		driver_settle(driver);
	}
	free(keys.codes);
}

/* The file after those keys and :wq. */
static const char *edited(const char *options, const char *file, const char *text, const char *keys)
{
	write_text(file, text);
	Driver *driver = driver_start(keep(mem_format("edit %s %s", options, file)));
	press(driver, keep(mem_format("%s:wq<CR>", keys)));
	assert_null(driver_top(driver));
	driver_stop(driver);
	return read_text(file);
}

static const char *level_after(const char *keys)
{
	return edited("--vim", "a.txt", level, keep(mem_format("gg0%s", keys)));
}

static const char *map_after(const char *keys)
{
	return edited("--vim", "a.csv", map, keep(mem_format("gg0%s", keys)));
}

TEST(editor_vim_changes_rows_in_place)
{
	const char *cases[][2] = {
		{"jlwdw", "#P _.d.#"},
		{"2jlcwWW<Esc>", "#WW##..#"},
		{"2jwde", "#  ##..#"},
		{"2j$bD", "#..##   \n"},
		{"2j4|yiw0lp", "#.###..#"},
		{"2jfx$R===<Esc>", "#..##..=\n"},
		{"2jlR==<BS><Esc>", "#=.##..#"},
		{"2jo#==<Esc>", "#..##..#\n#==     \n#l"},
		{"2jO##<Esc>.", "d.#\n##      \n##      \n#.."},
		{"2j6|<C-v>jc=<Esc>", "#..##=.#\n#l.#.=T#"},
		{":3s/##/W/<CR>", "#..W ..#"},
		{":3s/#/WW/g<CR>", "WW.WWW.W"},
		{"jfd~", "#P._.D.#"},
		{"2jlrP", "#.._.d.#\n#P.##"},
		{"2j6|virr=", "#P._.d=#\n#..##==#\n#l.#===#"},
		{"2jlvicr=", "#P=_.d.#\n#==##..#\n#l=#..T#"},
		{"jlqa\\Wlq2@a", "#WWW.d.#"},
		{"2jl\\Wl.", "#WW##..#"},
		{"qaqqaf#rW@aq@a", "#WWWWWWW\n"},
		{":nnoremap ,w rW<lt>Right><CR>,w,w", "WW######\n"},
	};
	for (int i = 0; i < COUNT(cases); i++)
		assert_contains(level_after(cases[i][0]), cases[i][1]);
}

TEST(editor_vim_links_follow_their_devices)
{
	const char *both = "Link: Plate#1 => Door#1\nLink: Lever#1 ~> Door#1\n";
	const char *keeping[] = {"jddp", ":2m4<CR>", "jfdxjP", "VG:flip<CR>", "jfdrD", "O<Esc>"};
	for (int i = 0; i < COUNT(keeping); i++)
		assert_contains(level_after(keeping[i]), both);
	assert_contains(
		level_after("jyyP"),
		"Link: Plate#2 => Door#2\nLink: Lever#1 ~> Door#2\nLink: Plate#1 => Door#1\n");
	assert_lacks(level_after("jfdr.rd"), "Link");
	assert_contains(level_after("3jl\\c2kf_\\c"), "Link: Lever#1 => Plate#1");
}

TEST(editor_vim_keeps_teams_and_walls_on_a_map)
{
	assert_contains(map_after("r9"), "9:1+,1,2,3\n4,0/2,0/5");
	assert_contains(map_after("2<C-a>lx"), "7:1,,2,3\n");
	assert_contains(map_after("jddP"), "5:1,1,2,3\n4,0/2,0/5,\n6,7,8,5:2");
	assert_contains(map_after("jV:flip<CR>"), "0/2,0/5,4,");
	assert_contains(map_after(":symmetry halves<CR>r3"), "8,3:2");
	assert_contains(map_after("v:enclose<CR>"), "5:1/23,1/5,2,3\n4/6,");
	assert_contains(map_after("lvl:owner b<CR>gv:value 12<CR>"), "5:1,12:2+,12:2+,3");
	assert_contains(map_after("l<C-v>2jl:line 3<CR>"), "5:1,3,2,3\n4,3/2,0/5,\n6,7,3,");
	assert_contains(map_after("jl<C-v>l:turn<CR>"), "4,0/3,,\n6,7,0/6,");
}

TEST(editor_vim_edits_a_list_of_cubes)
{
	Driver *driver = driver_start("edit --vim new.json");
	press(driver, "ggyyp:%s/./W/<CR>G<C-x>");
	char row[MOST_COLUMNS + 1];
	const TileMap *tiles = &((Editor *)driver_top(driver))->vim.map;
	assert_int_equal(tiles->height, 4);
	assert_string_equal(tilemap_row_text(tiles, 3, row), "S");
	driver_stop(driver);
	const char *swapped = edited("--vim", "a.json", puzzle, "ggddp");
	assert_contains(swapped, "[\"E\", \"N\", \"S\"]");
	assert_contains(swapped, "[[2], [0], [2]]");
}

TEST(editor_tools_work_in_both_sets_of_keys)
{
	const char *blank = "5\n4\nP....\n.....\n.....\n....T\n";
	const char *cases[][3] = {
		{"lv2j2l", "\\#<CR>", "P#...\n..#..\n...#.\n"},
		{"lv2j2l", "O#<CR>", "P###.\n.#.#.\n.###.\n"},
		{"l", "F=<CR>", "P====\n=====\n=====\n====T\n"},
		{"j2lv", "B", "P###.\n.#.#.\n.###.\n"},
		{"v2l", "|", "..P..\n"},
		{"v2j", "-", ".....\n.....\nP....\n"},
		{"v2lj", "%", ".P ..\n.. ..\n.....\n"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		assert_contains(edited("", "a.txt", blank,
				       keep(mem_format("gg0%s%s", cases[i][0], cases[i][1]))),
				cases[i][2]);
		char *keys = keep(mem_format("gg0%s\\%s", cases[i][0], cases[i][1]));
		for (char *key = keys; (key = strchr(key, 'v'));)
			*key = K_CTRL('v');
		assert_contains(edited("--vim", "a.txt", blank, keys), cases[i][2]);
	}
}

TEST(editor_usual_keys_repeat_typing_and_drop_stray_keys)
{
	assert_contains(edited("", "a.txt", level, "gg0iWW<Esc>G0,"), "#\nWW######\n");
	assert_contains(edited("", "a.txt", level, "gg0iWW<Esc>u"), "5\n########\n");
	assert_contains(edited("", "a.csv", map, "gg^gu\"x@ur3Zx"), "5:1,1,2,3\n4,0/2");
	write_text("a.csv", map);
	Driver *driver = driver_start("edit a.csv");
	press(driver, "gg^3");
	assert_contains(driver_text(driver), "Cut the link down and right. z undoes.");
	press(driver, ":set vim<CR>ur7");
	assert_contains(driver_text(driver), "A       1        7");
	driver_stop(driver);
}

TEST(editor_saves_unfinished_work_and_undoes_a_reload)
{
	assert_contains(level_after("jlx"), "# ._.d.#");
	assert_contains(level_after("rW:e!<CR>u"), "W#######");
	assert_contains(level_after("rW:e!<CR>"), "5\n########");
	assert_contains(level_after("rW:saveas b.txt<CR>lrW"), "5\n########");
	assert_contains(read_text("b.txt"), "WW######");
}

TEST(editor_vim_keeps_registers_and_takes_mappings_from_the_settings)
{
	write_text("other.txt", "3\n1\nP.T\n");
	level_after("2j\"ayy:e other.txt<CR>\"ap");
	assert_contains(read_text("other.txt"), "P.T\n#..\n");
	run_shell("mkdir -p .config/parlor");
	write_text(".config/parlor/config.ini",
		   "[display]\nvim = on\n[vim]\nnnoremap = Q rWl\nset = ignorecase\n");
	assert_contains(edited("", "a.txt", level, "gg0QQ/t<CR>r="),
			"WW######\n#P._.d.#\n#..##..#\n#l.#..=#");
}

TEST(editor_vim_stops_what_would_never_end)
{
	const char *endless[] = {"qa@aq@a", "qa:normal @a<CR>q@a",
				 "/\\(\\(\\(.*\\)\\{99}\\)\\{99}\\)\\{99}<CR>"};
	const char *said[] = {"Stopped", "Stopped", "repeats too much"};
	for (int i = 0; i < COUNT(endless); i++) {
		Driver *driver = driver_start("edit --vim new.txt");
		press(driver, endless[i]);
		assert_contains(driver_text(driver), said[i]);
		driver_stop(driver);
	}
}

TEST(editor_makes_a_campaign_that_plays)
{
	write_text("a.txt", "3\n1\nP.T\n");
	Driver *driver = driver_start("edit a.txt");
	press(driver,
	      ":par<CR>:w<CR>:campaign tale<CR>sopening<CR>It is late.<CR><CR>  Hurry.<CR><Esc>K");
	press(driver, "Gasecond<CR>:par 9<CR>:wq<CR>:wq<CR>");
	driver_stop(driver);
	assert_string_equal(
		read_text("tale/outline.txt"),
		"Title: builtin\nScene: opening.txt\nLevel: a.txt\nLevel: second.txt\n");
	assert_string_equal(read_text("tale/scenes/opening.txt"), "It is late.\n\n  Hurry.\n");
	assert_contains(read_text("tale/levels/a.txt"), "Par: ");
	assert_contains(read_text("tale/levels/second.txt"), "Par: 9");
	assert_int_equal(run_shell("parlor check tale").status, 0);

	driver = driver_start("edit --vim tale");
	press(driver, "Gddkp:wq<CR>");
	driver_stop(driver);
	assert_contains(read_text("tale/outline.txt"),
			"opening.txt\nLevel: second.txt\nLevel: a.txt\n");
	driver = driver_start("tale");
	press(driver, "<CR>");
	assert_contains(driver_text(driver), "It is late.");
	driver_stop(driver);
}

/* The grammar's tiles must follow an edit made by a leader key, or its next change undoes that. */
TEST(vim_keys_see_what_the_editors_own_keys_did)
{
	assert_contains(level_after("3G2|\\Ygg/Y<CR>lr="), "#Y=##..#");
	assert_contains(level_after("2G4|\\=G0rW"), "Link: Alarm#1 => Door#1");
	assert_lacks(level_after("2G4|\\.r_"), "Plate#1");
	assert_contains(level_after("2G3|\\PG0rW"), "#.P_.d.#");
	assert_contains(map_after("l\\t\\ugg0/2<CR>lr7"), "5:1,2:1,7,3");
}

TEST(editor_patterns_mean_what_they_do_in_vim)
{
	static const char *const cases[][3] = {
		{"\\V.d.", "#.d#.d.", "4-7"},       {"#\\zs_\\+\\ze\\.", "_#__.", "2-4"},
		{"\\v(.)\\1", "#.__", "2-4"},       {"#.\\{-1,}#", "#.#.#", "0-3"},
		{"[==\\]]\\+", ".=]=", "1-4"},      {"^*$\\|T$", "T.T", "2-3"},
		{"\\v%(d|D)+\\ze_|T", "dT", "1-2"}, {"\\c\\l\\U", "DDd.", "2-4"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Pattern pattern = {0};
		PatternMatch match = {0};
		assert_null(pattern_set(&pattern, cases[i][0], false));
		assert_true(pattern_next(&pattern, cases[i][1], &match));
		assert_string_equal(keep(mem_format("%d-%d", match.start, match.end)), cases[i][2]);
		pattern_free(&pattern);
	}
	const char *lacked[] = {"#\\&.",        "~",      "[\\d35]", "\\%[ab]",
				"\\(#\\ze\\).", "\\n",    "\\_.",    "\\(#*\\)\\@<=.",
				"[[=a=]]",      "\\%d35", "\\%"};
	for (int i = 0; i < COUNT(lacked); i++)
		assert_string_equal(pattern_set(&(Pattern){0}, lacked[i], false), PATTERN_LACKED);
}

TEST(editor_gives_up_on_a_pattern_that_would_take_for_ever)
{
	const char *row = keep(mem_format("%0255d", 0));
	const char *hard[] = {"\\v(0|00)+(0|00)+\\1x|y", "\\v(.*)(.*)(.*)(.*)\\4\\3[x-z]"};
	for (int i = 0; i < COUNT(hard); i++) {
		Pattern pattern = {0};
		PatternMatch match = {0};
		assert_null(pattern_set(&pattern, hard[i], false));
		assert_false(pattern_next(&pattern, row, &match));
		assert_true(match.gave_up);
		pattern_free(&pattern);
	}
	write_text("a.txt", "40\n1\nP......................................T\n");
	Driver *driver = driver_start("edit --vim a.txt");
	press(driver, ":%s/\\v(.|..)+(.|..)+[WY]/#/g<CR>");
	assert_contains(driver_text(driver), "takes too long");
	driver_stop(driver);
}

/* The screen after those keys. */
static const char *shown(const char *options, const char *file, const char *text, const char *keys)
{
	write_text(file, text);
	Driver *driver = driver_start(keep(mem_format("edit %s %s", options, file)));
	press(driver, keys);
	const char *screen = keep(mem_string(driver_text(driver)));
	press(driver, "<Esc><Esc>:q!<CR>");
	driver_stop(driver);
	return screen;
}

TEST(editor_vim_refuses_what_it_lacks_and_the_keys_that_go_with_it)
{
	const char *lacked[] = {"<C-w>2x",
				"gqap#",
				"=iW",
				"!!sed x<CR>",
				"cip##",
				"c}x",
				"ci(dd",
				"vipd",
				"v}r=",
				"\"+p",
				"\"=1<CR>p",
				"]p",
				"[P",
				"%x",
				"}dd",
				"zfap",
				"gh==",
				"gQdd",
				"q:dd",
				"`[x",
				"d]]p",
				"r<C-v>x",
				"i<C-r>d",
				"i<C-k>dd",
				"/#\\&#<CR>x",
				"/#/;/d<CR>x",
				":%s/~/W/c<CR>a##",
				":s/#/\\=1<CR>",
				":s/#/\\r<CR>",
				":append<CR>dd"};
	for (int i = 0; i < COUNT(lacked); i++) {
		const char *screen =
			shown("--vim", "a.txt", level, keep(mem_format("yl%s", lacked[i])));
		assert_lacks(screen, "[+]");
		assert_contains(screen, "keys are ignored");
	}
	assert_contains(shown("--vim", "a.txt", level, "<C-w>x"), "no command <C-w>x here");
	assert_contains(level_after("JgJ<C-w>xrWcip<Esc>lrW"), "5\nWW######\n#P._");
	assert_contains(level_after("qa}<Esc>q@arW"), "5\nW#######\n");
	assert_contains(shown("--vim", "a.txt", level, ":2,3w part<CR>"), "Only the whole file");
	assert_contains(shown("--vim", "a.txt", level, ":w !sort<CR>"), "only a file's name");
}

TEST(editor_typing_loses_nothing_without_a_word)
{
	assert_contains(level_after("GR===<CR>...<Esc>"),
			"6\n########\n#P._.d.#\n#..##..#\n#l.#..T#\n===#####\n...     \n");
	assert_contains(level_after("dGi###<CR>#PT<CR>###<Esc>"),
			"3\n###     \n#PT     \n###     \n");
	assert_contains(edited("", "a.txt", level, "G0i=<CR>W<Esc>"), "=#######\nW       \n");
	assert_contains(shown("--vim", "a.txt", level, "gg$R===<CR>=<Esc>"), "2 tiles fell off");
	assert_contains(shown("--vim", "a.txt", level, "gg0y3l$P"), "2 tiles fell off");
	assert_contains(edited("", "a.txt", level, ":size 2 255<CR>G0i#<CR>=<Esc>"), "\n# \n");
}

TEST(editor_vim_has_the_relatives_of_its_commands)
{
	const char *cases[][2] = {
		{"jgUU", "#P._.D.#"},
		{"3jgUfT0g~l", "#L.#..T#"},
		{"jfd~0gugu", "#P._.d.#"},
		{":%s/[dl]/\\u&/<CR>", "#P._.D.#\n#..##..#\n#L"},
		{"2j4|d<C-v>j", "#.. #..#\n#l. ..T#"},
		{"2jlR=<Esc>GgiW<Esc>", "#=W##..#"},
		{"2jlqallq0R=<C-o>@aW<Esc>", "=..W#..#"},
		{"2jR=<C-o>$W<Esc>", "=..##..#"},
		{"/##<CR>:%s/#/W/gc<CR>yyyqu", "5\n########"},
		{"/\\.\\.<CR>dgn.", "#  ##  #"},
	};
	for (int i = 0; i < COUNT(cases); i++)
		assert_contains(level_after(cases[i][0]), cases[i][1]);
	assert_contains(edited("", "a.txt", level, ":%s/#/W/gc<CR>nyq"), "5\n#W######");
	assert_contains(shown("--vim", "a.txt", level, ":%s/d/D/c<CR>"), "Replace with \"D\"?");
}

TEST(editor_names_files_beside_its_own)
{
	run_shell("mkdir maps");
	write_text("here.csv", "4,1,3\n1:3,2,3,4\n");
	edited("--vim", "maps/a.csv", map, ":w copy<CR>:w two.csv<CR>:w ./three<CR>");
	assert_string_equal(run_shell("ls maps/* three*").out,
			    "maps/a.csv\nmaps/copy.csv\nmaps/two.csv\nthree.csv\n");
	assert_contains(edited("", "maps/a.csv", map, ":e here.csv<CR>gg^u"), "5:1,1,2,3");
	assert_contains(read_text("here.csv"), "2:3,2,3,4");
}

TEST(editor_reads_the_rows_of_another_file)
{
	write_text("room.txt", "3\n1\n_.D\nLink: Plate#1 => Door#1\n");
	write_text("wide.txt", "9\n1\nP.......T\n");
	const char *text = level_after(":0r room<CR>");
	assert_contains(text, "6\n_.D     \n########\n");
	assert_contains(
		text,
		"Link: Plate#2 => Door#2\nLink: Lever#1 ~> Door#2\nLink: Plate#1 => Door#1\n");
	assert_contains(edited("", "a.txt", level, "G:r room.txt<CR>"), "########\n_.D     \n");
	assert_contains(shown("--vim", "a.txt", level, ":r wide<CR>"), "needs 9 columns");
	assert_contains(shown("--vim", "a.txt", level, ":r none<CR>"), "none.txt");
	write_text("row.csv", "3,1,3\n1:3,2,3\n");
	assert_contains(map_after(":layer teams<CR>:$r row<CR>"),
			"4,4,3\n5:1,1,2,3\n4,0/2,0/5,\n6,7,8,5:2\n1:3,2,3");
}

TEST(editor_vim_works_on_a_maps_teams)
{
	assert_contains(map_after(":layer teams<CR>/B<CR>hrA:1s/-/B/<CR>"),
			"5:1,1:2,2,3\n4,0/2,0/5,\n6,7,8:1,5:2");
	assert_contains(map_after(":layer<CR>:%s/[AB]/-/g<CR>:layer<CR>ggr7"),
			"7,1,2,3\n4,0/2,0/5,\n6,7,8,5\n");
	assert_contains(map_after("yl:layer teams<CR>p:value 2<CR>lrC"), "4,3,3\n5:1,2:1,2:3,3");
}

TEST(editor_shows_cells_with_no_twin_and_cuts_a_hexagon)
{
	const char *square = "5,5,3\n0,0,0,0,0\n0,0,0,0\n0,0,0,0,0\n0,0,0,0\n0,0,0,0,0\n";
	assert_contains(shown("--vim", "a.csv", square, ":symmetry thirds<CR>"), "4 with no twin");
	assert_contains(shown("--vim", "a.csv", square, ":symmetry thirds<CR>gg0r5"),
			"copies of that fell off");
	assert_contains(shown("", "a.csv", square, ":symmetry thirds<CR>gg^u"),
			"copies of that fell off");
	assert_contains(edited("--vim", "a.csv", square,
			       ":symmetry thirds<CR>:shape hex<CR>ggr5:owner a<CR>"),
			"5,5,3\n,5:1,0,0,\n0,0,0,0,\n0,0,0,0,5:2\n0,0,0,0,\n,5:3,0,0,\n");
	assert_contains(edited("", "a.csv", square, ":shape hex<CR>:shape rectangle<CR>"),
			"3\n0,0,0,0,0\n");
}

TEST(editor_counts_a_levels_rows_and_columns_in_one_way)
{
	const char *locked = "5\n2\nP_dDT\n#####\nLink: Plate#1 => Door#1\n";
	assert_contains(shown("", "a.txt", locked, "3l"), "row 1   col 4");
	assert_contains(shown("", "a.txt", locked, ":links<CR>"),
			"Plate#1 at row 1 col 2 => Door#1 at row 1 col 3");
	assert_contains(shown("", "a.txt", locked, ":check<CR>"),
			"row 1 col 4      nothing opens Door#2");
}

TEST(editor_plays_the_solvers_answer_until_a_key)
{
	write_text("a.txt", "6\n1\nP....T\n");
	Driver *driver = driver_start("edit --ascii a.txt");
	driver_keys(driver, ":solve");
	driver_press(driver, (Key){.code = K_ENTER});
	ui_finish_work(&driver->shell.app.ui);
	while (!strstr(driver_text(driver), "Move 2 of")) {
		assert_true(driver_top(driver)->wake_at);
		driver_wait(driver, 50);
	}
	assert_contains(driver_text(driver), "at time 2");
	driver_press(driver, (Key){.code = 'h'});
	assert_lacks(driver_text(driver), "Move");
	assert_int_equal(driver_top(driver)->wake_at, 0);
	assert_lacks(driver_text(driver), "[+]");
	driver_stop(driver);

	write_text("a.txt", "7\n1\n_.PY.DT\nLink: Plate#1 => Door#1\n");
	driver = driver_start("edit a.txt");
	driver_keys(driver, ":solve Enter");
	assert_contains(driver_text(driver), "by 2 selves");
	assert_int_equal(
		((LevelDocument *)((Editor *)driver_top(driver))->document)->showing.state.status,
		STATUS_WON);
	driver_stop(driver);
}

/* Neighbouring rungs overlap, and a puzzle gets the lower. */
TEST(editor_grades_the_ladders_puzzles_as_the_ladder_does)
{
	for (int rung = 1; rung <= RUNGS; rung++) {
		for (uint64_t seed = 1; seed <= 4; seed++) {
			Puzzle made = puzzle_generate_rung(seed, rung);
			assert_in_range(puzzle_grade(&made).rung, rung == 11 ? 8 : MAX(rung - 1, 1),
					rung);
			puzzle_free(&made);
		}
	}
	assert_contains(shown("", "a.json", puzzle, ":grade<CR>"),
			"As hard as rung 9 of 12: 3 cubes, 1 comparison and 1 guess");
}

TEST(editor_says_when_symmetry_works_against_an_edit)
{
	assert_contains(shown("--vim", "a.csv", map, ":symmetry halves<CR>:layer<CR>:%s/B/A/g<CR>"),
			"swapped the teams");
	assert_contains(shown("--vim", "a.csv", map, ":symmetry halves<CR>:2owner a<CR>"),
			"part of that was undone");
	assert_contains(shown("", "a.csv", map, ":symmetry across<CR>gg^v$u"),
			"part of that was undone");
	assert_lacks(shown("--vim", "a.csv", map, ":symmetry halves<CR>ggVGr3"), ":symmetry off");
}

TEST(editor_symmetry_brings_the_teams_that_it_needs)
{
	const char *square = "5,5,2\n0,0,0,0,0\n0,0,0,0\n0,0,0,0,0\n0,0,0,0\n0,0,0,0,0\n";
	assert_contains(shown("--vim", "a.csv", square, ":symmetry thirds<CR>"), "Now 3 teams.");
	assert_contains(edited("--vim", "a.csv", square,
			       ":symmetry thirds<CR>:shape hex<CR>ggr5:owner a<CR>"),
			"5,5,3\n,5:1,0,0,\n0,0,0,0,\n0,0,0,0,5:2\n0,0,0,0,\n,5:3,0,0,\n");
	assert_contains(edited("", "a.csv", square, "mmmmmmm"), "5,5,2\n");
	assert_contains(
		shown("--vim", "a.csv", square, ":symmetry thirds<CR>:teams 2<CR>ggl:owner a<CR>"),
		"evenly");
}

TEST(editor_finds_files_by_name_and_says_which_are_new)
{
	assert_contains(shown("--vim", "a.txt", level, ":e night-shift<CR>"), "night-shift.txt");
	assert_lacks(shown("--vim", "a.txt", level, ":e night-shift<CR>"), "new file");
	assert_contains(shown("--vim", "a.txt", level, ":r night-shift<CR>"), "needs 15 columns");
	assert_contains(shown("--vim", "a.txt", level, ":e other<CR>"), "other.txt is a new file.");
	run_shell("mkdir tale");
	assert_contains(
		shown("--vim", "tale/outline.txt", "Title: Tale\n", ":level night-shift<CR>"),
		"Copied it into the campaign");
}

TEST(editor_vim_changes_a_rows_case_and_zooms_without_editing)
{
	const char *cases[] = {"gUU", "gUgU", "g~~", "g~g~", "VU", "gUUguu", "gUUgugu"};
	for (int i = 0; i < COUNT(cases); i++)
		assert_contains(
			shown("--vim", "a.txt", level, keep(mem_format("3G0l%s", cases[i]))),
			"Changed the case of 0 tiles.");
	assert_contains(level_after("4G0lgUgU"), "#L.#..T#");
	assert_lacks(shown("--vim", "a.txt", level, "gU"), "Caps Lock");
	assert_contains(shown("--vim", "a.txt", level, ">ap"), "take no text object");
	assert_contains(level_after("rWl>a=<Esc><lt>2i=<Esc>>>l.Vj><Esc>"),
			"5\nW#######\n#P._.d.#");
	assert_contains(level_after("><Esc>i=<Esc>"), "5\n=#######\n");
}

TEST(editor_vim_ignores_what_was_to_be_typed_after_a_refusal)
{
	char *room = NULL;
	for (int i = 0; i < 11; i++)
		mem_append(&room, "#........#\n");
	keep(room);
	assert_contains(shown("--vim", "a.room", room, "10Go#..dd"), "at most 11 rows");
	/* A ? is a tile of a room, so it must not start a search. */
	assert_string_equal(edited("--vim", "a.room", room, "10GO#?.<CR>dd..r.#<Esc>"), room);
	assert_lacks(shown("--vim", "outline.txt", "", ":scene a<CR><Esc>:w<CR>:scene .b<CR>dd"),
		     "[+]");
}

TEST(editor_keeps_the_line_of_a_scene_that_escape_ends)
{
	edited("--vim", "outline.txt", "", ":scene a<CR>hello<CR>second line<Esc>");
	assert_string_equal(read_text("scenes/a.txt"), "hello\nsecond line\n");
	const char *outline = read_text("outline.txt");
	edited("", "outline.txt", outline, "j<CR>!<Esc><CR><C-u><Esc><CR><CR><CR><Esc>");
	assert_contains(read_text("scenes/a.txt"), "hello!\nsecond line\n");
}

TEST(editor_refuses_the_file_of_another_editor)
{
	const char *lines[] = {":e k.csv",   ":w b.csv",        ":w! c.room",
			       ":wq d.json", ":saveas e.dream", ":r f.map"};
	for (int i = 0; i < COUNT(lines); i++) {
		const char *keys = keep(mem_format("%s<CR>", lines[i]));
		assert_contains(shown("--vim", "a.txt", level, keys), " file belongs to ");
		assert_false(path_exists(strchr(lines[i], ' ') + 1));
	}
	edited("--vim", "a.csv", map, ":w b.map<CR>:w b.txt<CR>:w b.bak<CR>");
	assert_true(path_exists("b.map") && path_exists("b.bak") && !path_exists("b.txt"));
	edited("--vim", "map.txt", map, ":w c.txt<CR>");
	assert_true(path_exists("c.txt"));
}
