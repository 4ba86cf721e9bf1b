/* The campaign editor, and its scenes. */
#include "support/editing.h"

TEST(editor_makes_a_campaign_that_plays)
{
	write_text("a.txt", "3\n1\nP.T\n");
	Driver *driver = driver_start("edit a.txt");
	driver_feed(driver, ":par<CR>:w<CR>:campaign tale<CR>sopening<CR>It is late.<CR><CR>  "
			    "Hurry.<CR><Esc>K");
	driver_feed(driver, "Gasecond<CR>:par 9<CR>:wq<CR>:wq<CR>");
	driver_stop(driver);
	assert_string_equal(
		read_text("tale/outline.txt"),
		"Title: builtin\nScene: opening.txt\nLevel: a.txt\nLevel: second.txt\n");
	assert_string_equal(read_text("tale/scenes/opening.txt"), "It is late.\n\n  Hurry.\n");
	assert_contains(read_text("tale/levels/a.txt"), "Par: ");
	assert_contains(read_text("tale/levels/second.txt"), "Par: 9");
	assert_int_equal(run_shell("parlor check tale").status, 0);

	driver = driver_start("edit --vim tale");
	driver_feed(driver, "Gddkp:wq<CR>");
	driver_stop(driver);
	assert_contains(read_text("tale/outline.txt"),
			"opening.txt\nLevel: second.txt\nLevel: a.txt\n");
	driver = driver_start("tale");
	driver_feed(driver, "<CR>");
	assert_contains(driver_text(driver), "It is late.");
	driver_stop(driver);
}

TEST(editor_keeps_the_line_of_a_scene_that_escape_ends)
{
	edited("--vim", "outline.txt", "", ":scene a<CR>hello<CR>second line<Esc>");
	assert_string_equal(read_text("scenes/a.txt"), "hello\nsecond line\n");
	const char *outline = read_text("outline.txt");
	edited("", "outline.txt", outline, "j<CR>!<Esc><CR><C-u><Esc><CR><CR><CR><Esc>");
	assert_contains(read_text("scenes/a.txt"), "hello!\nsecond line\n");
}
