/*
 * Two editors on one file each keep their own unsaved work, and what an editor warns of on
 * opening.
 */
#include <time.h>
#include <utime.h>

#include "support/driver.h"
#include "support/test.h"

TEST(editor_leaves_the_draft_of_another_editor_alone)
{
	const char *endings[] = {":w Enter", ":q! Enter", ":title Space Other Enter :q! Enter"};
	for (int i = 0; i < COUNT(endings); i++) {
		write_text("a.txt", "3\n1\nP.T\n");
		Driver *first = driver_start("edit a.txt");
		Driver *second = driver_start("edit a.txt");
		driver_keys(first, ":title Space Early Enter :title Space Mine Enter");
		Driver *third = driver_start("edit a.txt");
		assert_contains(driver_text(third), "Another window has unsaved work");
		driver_stop(third);
		driver_keys(second, endings[i]);
		driver_stop(second);
		driver_stop(first);

		first = driver_start("edit a.txt");
		driver_keys(first, "y :w Enter");
		driver_stop(first);
		assert_contains(read_text("a.txt"), "Title: Mine");
	}
}

TEST(editor_says_when_a_draft_is_older_than_the_file)
{
	write_text("a.txt", "3\n1\nP.T\n");
	Driver *driver = driver_start("edit a.txt");
	driver_keys(driver, ":title Space Mine Enter");
	driver_stop(driver);
	driver = driver_start("edit a.txt");
	assert_contains(driver_text(driver), "unsaved work on this file");
	driver_stop(driver);

	utime("a.txt", &(struct utimbuf){.modtime = time(NULL) + 60});
	driver = driver_start("edit a.txt");
	assert_contains(driver_text(driver), "the file has changed since");
	driver_stop(driver);
}

TEST(editor_and_game_warn_of_a_file_that_is_not_utf8)
{
	const char *commands[] = {"edit a.txt", "a.txt"};
	write_text("a.txt", "3\n1\nP.T\nTitle: Caf\xe9\n");
	for (int i = 0; i < COUNT(commands); i++) {
		Driver *driver = driver_start(commands[i]);
		assert_contains(driver_text(driver), "a.txt: this is not UTF-8");
		driver_stop(driver);
	}
}
