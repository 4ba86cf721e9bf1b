/* Two editors on one file each keep their own unsaved work. */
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
