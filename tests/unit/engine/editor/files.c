/* Saving, reading and naming files from an editor. */
#include "support/editing.h"

TEST(editor_saves_unfinished_work_and_undoes_a_reload)
{
	assert_contains(level_after("jlx"), "# ._.d.#");
	assert_contains(level_after("rW:e!<CR>u"), "W#######");
	assert_contains(level_after("rW:e!<CR>"), "5\n########");
	assert_contains(level_after("rW:saveas b.txt<CR>lrW"), "5\n########");
	assert_contains(read_text("b.txt"), "WW######");
}

TEST(editor_names_files_beside_its_own)
{
	run_shell("mkdir maps");
	write_text("here.csv", "4,1,3\n1:3,2,3,4\n");
	edited("--vim", "maps/a.csv", editing_map, ":w copy<CR>:w two.csv<CR>:w ./three<CR>");
	assert_string_equal(run_shell("ls maps/* three*").out,
			    "maps/a.csv\nmaps/copy.csv\nmaps/two.csv\nthree.csv\n");
	assert_contains(edited("", "maps/a.csv", editing_map, ":e here.csv<CR>gg^u"), "5:1,1,2,3");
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
	assert_contains(edited("", "a.txt", editing_level, "G:r room.txt<CR>"),
			"########\n_.D     \n");
	assert_contains(shown("--vim", "a.txt", editing_level, ":r wide<CR>"), "needs 9 columns");
	assert_contains(shown("--vim", "a.txt", editing_level, ":r none<CR>"), "none.txt");
	write_text("row.csv", "3,1,3\n1:3,2,3\n");
	assert_contains(map_after(":layer teams<CR>:$r row<CR>"),
			"4,4,3\n5:1,1,2,3\n4,0/2,0/5,\n6,7,8,5:2\n1:3,2,3");
}

TEST(editor_finds_files_by_name_and_says_which_are_new)
{
	assert_contains(shown("--vim", "a.txt", editing_level, ":e night-shift<CR>"),
			"night-shift.txt");
	assert_lacks(shown("--vim", "a.txt", editing_level, ":e night-shift<CR>"), "new file");
	assert_contains(shown("--vim", "a.txt", editing_level, ":r night-shift<CR>"),
			"needs 15 columns");
	assert_contains(shown("--vim", "a.txt", editing_level, ":e other<CR>"),
			"other.txt is a new file.");
	run_shell("mkdir tale");
	assert_contains(
		shown("--vim", "tale/outline.txt", "Title: Tale\n", ":level night-shift<CR>"),
		"Copied it into the campaign");
}

TEST(editor_neither_writes_nor_reads_in_the_file_of_another_editor)
{
	const char *lines[] = {":w b.csv", ":w! c.room", ":wq d.json", ":saveas e.dream",
			       ":r f.map"};
	for (int i = 0; i < COUNT(lines); i++) {
		const char *keys = keep(mem_format("%s<CR>", lines[i]));
		assert_contains(shown("--vim", "a.txt", editing_level, keys), " file belongs to ");
		assert_false(path_exists(strchr(lines[i], ' ') + 1));
	}
	edited("--vim", "a.csv", editing_map, ":w b.map<CR>:w b.txt<CR>:w b.bak<CR>");
	assert_true(path_exists("b.map") && path_exists("b.bak") && !path_exists("b.txt"));
	edited("--vim", "map.txt", editing_map, ":w c.txt<CR>");
	assert_true(path_exists("c.txt"));
}

TEST(editor_turns_to_the_editor_that_a_file_needs)
{
	write_text("b.csv", editing_map);
	level_after(":e b.csv<CR>gg0r9");
	assert_contains(read_text("b.csv"), "9:1+,1,2,3");
	assert_contains(level_after("rW:e b.csv<CR>"), "5\nW#######");
	assert_contains(level_after("rW:e! b.csv<CR>:e a.txt<CR>gg0lr="), "5\n#=######");

	write_text("bad.csv", "nonsense\n");
	assert_contains(shown("--vim", "a.txt", editing_level, "rW:e! bad.csv<CR>"), "a.txt [+]");

	run_shell("mkdir -p tale/levels; cp a.txt tale/levels");
	write_text("tale/outline.txt", "Title: builtin\nLevel: a.txt\n");
	level_after(":e tale/outline.txt<CR>:e tale/levels/a.txt<CR>gg0rW");
	assert_contains(read_text("tale/levels/a.txt"), "5\nW#######");
}

TEST(editor_does_not_take_a_folder_for_a_file)
{
	run_shell("mkdir d");
	assert_lacks(shown("--vim", "a.csv", editing_map, ":w d/<CR>"), "Overwrite");
	assert_contains(shown("--vim", "a.csv", editing_map, ":e .<CR>"), "this is a folder");
}
