/* What the editors do with vim's keys where vim itself can't say: tiles, links and tools. */
#include "engine/editor/editor.h"
#include "support/editing.h"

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
	driver_feed(driver, "ggyyp:%s/./W/<CR>G<C-x>");
	char row[MOST_COLUMNS + 1];
	const TileMap *tiles = &((Editor *)driver_top(driver))->vim.map;
	assert_int_equal(tiles->height, 4);
	assert_string_equal(tilemap_row_text(tiles, 3, row), "S");
	driver_stop(driver);
	const char *swapped = edited("--vim", "a.json", editing_puzzle, "ggddp");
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
	assert_contains(edited("", "a.txt", editing_level, "gg0iWW<Esc>G0,"), "#\nWW######\n");
	assert_contains(edited("", "a.txt", editing_level, "gg0iWW<Esc>u"), "5\n########\n");
	assert_contains(edited("", "a.csv", editing_map, "gg^gu\"x@ur3Zx"), "5:1,1,2,3\n4,0/2");
	write_text("a.csv", editing_map);
	Driver *driver = driver_start("edit a.csv");
	driver_feed(driver, "gg^3");
	assert_contains(driver_text(driver), "Cut the link down and right. z undoes.");
	driver_feed(driver, ":set vim<CR>ur7");
	assert_contains(driver_text(driver), "A       1        7");
	driver_stop(driver);
}

TEST(editor_vim_keeps_registers_and_takes_mappings_from_the_settings)
{
	write_text("other.txt", "3\n1\nP.T\n");
	level_after("2j\"ayy:e other.txt<CR>\"ap");
	assert_contains(read_text("other.txt"), "P.T\n#..\n");
	run_shell("mkdir -p .config/parlor");
	write_text(".config/parlor/config.ini",
		   "[display]\nvim = on\n[vim]\nnnoremap = Q rWl\nset = ignorecase\n");
	assert_contains(edited("", "a.txt", editing_level, "gg0QQ/t<CR>r="),
			"WW######\n#P._.d.#\n#..##..#\n#l.#..=#");
}

TEST(editor_vim_stops_what_would_never_end)
{
	const char *endless[] = {"qa@aq@a", "qa:normal @a<CR>q@a",
				 "/\\(\\(\\(.*\\)\\{99}\\)\\{99}\\)\\{99}<CR>"};
	const char *said[] = {"Stopped", "Stopped", "repeats too much"};
	for (int i = 0; i < COUNT(endless); i++) {
		Driver *driver = driver_start("edit --vim new.txt");
		driver_feed(driver, endless[i]);
		assert_contains(driver_text(driver), said[i]);
		driver_stop(driver);
	}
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
			shown("--vim", "a.txt", editing_level, keep(mem_format("yl%s", lacked[i])));
		assert_lacks(screen, "[+]");
		assert_contains(screen, "keys are ignored");
	}
	assert_contains(shown("--vim", "a.txt", editing_level, "<C-w>x"), "no command <C-w>x here");
	assert_contains(level_after("JgJ<C-w>xrWcip<Esc>lrW"), "5\nWW######\n#P._");
	assert_contains(level_after("qa}<Esc>q@arW"), "5\nW#######\n");
	assert_contains(shown("--vim", "a.txt", editing_level, ":2,3w part<CR>"),
			"Only the whole file");
	assert_contains(shown("--vim", "a.txt", editing_level, ":w !sort<CR>"),
			"only a file's name");
}

TEST(editor_typing_loses_nothing_without_a_word)
{
	assert_contains(level_after("GR===<CR>...<Esc>"),
			"6\n########\n#P._.d.#\n#..##..#\n#l.#..T#\n===#####\n...     \n");
	assert_contains(level_after("dGi###<CR>#PT<CR>###<Esc>"),
			"3\n###     \n#PT     \n###     \n");
	assert_contains(edited("", "a.txt", editing_level, "G0i=<CR>W<Esc>"),
			"=#######\nW       \n");
	assert_contains(shown("--vim", "a.txt", editing_level, "gg$R===<CR>=<Esc>"),
			"2 tiles fell off");
	assert_contains(shown("--vim", "a.txt", editing_level, "gg0y3l$P"), "2 tiles fell off");
	assert_contains(edited("", "a.txt", editing_level, ":size 2 255<CR>G0i#<CR>=<Esc>"),
			"\n# \n");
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
	assert_contains(edited("", "a.txt", editing_level, ":%s/#/W/gc<CR>nyq"), "5\n#W######");
	assert_contains(shown("--vim", "a.txt", editing_level, ":%s/d/D/c<CR>"),
			"Replace with \"D\"?");
}

TEST(editor_vim_works_on_a_maps_teams)
{
	assert_contains(map_after(":layer teams<CR>/B<CR>hrA:1s/-/B/<CR>"),
			"5:1,1:2,2,3\n4,0/2,0/5,\n6,7,8:1,5:2");
	assert_contains(map_after(":layer<CR>:%s/[AB]/-/g<CR>:layer<CR>ggr7"),
			"7,1,2,3\n4,0/2,0/5,\n6,7,8,5\n");
	assert_contains(map_after("yl:layer teams<CR>p:value 2<CR>lrC"), "4,3,3\n5:1,2:1,2:3,3");
}

TEST(editor_vim_changes_a_rows_case_and_zooms_without_editing)
{
	const char *cases[] = {"gUU", "gUgU", "g~~", "g~g~", "VU", "gUUguu", "gUUgugu"};
	for (int i = 0; i < COUNT(cases); i++)
		assert_contains(shown("--vim", "a.txt", editing_level,
				      keep(mem_format("3G0l%s", cases[i]))),
				"Changed the case of 0 tiles.");
	assert_contains(level_after("4G0lgUgU"), "#L.#..T#");
	assert_lacks(shown("--vim", "a.txt", editing_level, "gU"), "Caps Lock");
	assert_contains(shown("--vim", "a.txt", editing_level, ">ap"), "take no text object");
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

TEST(editor_vim_searches_for_any_symbol_under_the_cursor)
{
	for (const char *symbol = "$*[\\."; *symbol; symbol++) {
		const char *keys = keep(mem_format("gg0R#%c#%c<Esc>0l*", *symbol, *symbol));
		assert_contains(shown("--vim", "a.room", "#####\n", keys), "col 4");
	}
}

TEST(editor_types_on_from_where_a_click_lands)
{
	write_text("a.txt", "3\n2\nP.T\n###\n");
	Driver *driver = driver_start("edit --vim a.txt");
	driver_feed(driver, "gg0i");
	const Grid *grid = editor_grid(editor_of(driver_top(driver)));
	Point at = grid_middle(grid, (Point){2, 1});
	driver_press(driver,
		     (Key){.code = K_CLICK, .at = {grid->pane.x + at.x, grid->pane.y + at.y}});
	driver_feed(driver, "<BS><Right>W<Esc>:wq<CR>");
	driver_stop(driver);
	assert_contains(read_text("a.txt"), "P.T\n##W\n");
}
