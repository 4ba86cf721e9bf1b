/* What the level editor's commands say and show. */
#include "games/iteration/editor/editor.h"
#include "support/editing.h"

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
