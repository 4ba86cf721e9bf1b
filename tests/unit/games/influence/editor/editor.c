/* The map editor, and through it the frame that the editors share. */
#include <sys/stat.h>

#include "games/influence/editor/editor.h"
#include "support/driver.h"
#include "unit/games/influence/fixture.h"

#define SMALL "3,3,2\n4:1,0,0\n0,0,\n0,0,5:2\n"

static Driver *edit(const char *csv)
{
	write_text("m.csv", csv);
	return driver_start("-e m.csv");
}

static const HexMap *map_of(Driver *driver)
{
	return &((HexMapDocument *)((Editor *)driver_top(driver))->document)->edited.map;
}

static void assert_map(Driver *driver, const char *csv)
{
	assert_string_equal(maps_to_text(map_of(driver), DIALECT_DOCUMENTED), csv);
}

static void assert_keys_make(const char *keys, const char *csv)
{
	Driver *driver = edit(SMALL);
	driver_keys(driver, keys);
	assert_map(driver, csv);
	driver_keys(driver, "ZQ");
	driver_stop(driver);
}

TEST(influence_editor_has_the_originals_keys)
{
	assert_keys_make("l t t uuu U", "3,3,2\n4:1,2:2,0\n0,0,\n0,0,5:2\n");
	assert_keys_make("l T j T T", "3,3,2\n4:1,,0\n0,0:2,\n0,0,5:2\n");
	assert_keys_make("j 1 2 2", "3,3,2\n4:1,0/4,0\n0/1,0,\n0,0,5:2\n");
	assert_keys_make("0", "3,3,2\n4:1/23,0/5,0\n0/6,0,\n0,0,5:2\n");
	assert_keys_make("w4 Enter e1 Enter n1 Enter", "4,1,1\n4:1,0,0,0\n");
}

TEST(influence_editor_h_moves_toggles_or_sets_the_height)
{
	assert_keys_make("l h 2 u", "3,3,2\n5:1/2,0/5,0\n0,0,\n0,0,5:2\n");
	assert_keys_make("l h 2 Enter u", "3,2,2\n4:1,1,0\n0,0,\n");
	assert_keys_make("l h 2 Enter z", SMALL);
	assert_keys_make("l h 2 j Enter 4 4", "3,3,2\n4:1/2,0/5,0\n0,0,\n0,0,5:2\n");

	Driver *driver = edit(SMALL);
	driver_keys(driver, "h 1 9");
	assert_contains(driver_text(driver), "Enter now sets the height to 19");
	driver_keys(driver, "Enter");
	assert_int_equal(map_of(driver)->height, 19);
	driver_stop(driver);
}

TEST(influence_editor_has_vims_motions_counts_and_repeat)
{
	assert_keys_make("G $ U gg u ^ #3u", "3,3,2\n7:1,0,1\n0,0,\n0,0,4:2\n");
	assert_keys_make("#2j #2u l . #2G +", "3,3,2\n4:1,0,0\n0,0+,\n2,2,5:2\n");
	assert_keys_make("v l u G .", "3,3,2\n5:1,1,0\n0,0,\n1,1,5:2\n");
	assert_keys_make("+ #9u + j x", "3,3,2\n8:1,0,0\n,0,\n0,0,5:2\n");
}

TEST(influence_editor_puts_a_block_in_its_own_shape)
{
	assert_keys_make("3 j u k v j y j p", "3,3,2\n4:1,0,0\n4:1/3,0,\n0,1/6,5:2\n");
}

TEST(influence_editor_draws_in_mirror_for_the_other_team)
{
	assert_keys_make("m u 2", "3,3,2\n5:1/2,0/25,5:2/5\n0,0,\n0,0,5:2\n");
	assert_keys_make("mmm j t", "3,3,2\n4:1,0,0\n0:1,0:2,\n0,0,5:2\n");
}

TEST(influence_editor_shows_faults_as_they_are_drawn)
{
	Driver *driver = edit(SMALL);
	assert_contains(driver_text(driver), "No faults");
	driver_keys(driver, "T");
	assert_contains(driver_text(driver), "No cell for A");
	driver_keys(driver, "z 0");
	assert_contains(driver_text(driver), "1 cell cut off");
	driver_stop(driver);
}

TEST(influence_editor_keys_keep_links_coherent_and_undo_exactly)
{
	static const char *const keys[] = {
		"h",        "j",        "k",        "l",        "t",        "T",
		"u",        "U",        "+",        "x",        "0",        "1",
		"2",        "3",        "4",        "5",        "6",        "v",
		"v",        "y",        "p",        ".",        "m",        "G",
		"gg",       "$",        "#3",       "z",        "C-r",      "w4 Enter",
		"w7 Enter", "e6 Enter", "h3 Enter", "n1 Enter", "n4 Enter", "w1 Enter"};
	Rng rng = {4};
	for (int run = 0; run < 20; run++) {
		HexMap first = maps_at_random(&rng, 7);
		Driver *driver = edit(maps_to_text(&first, DIALECT_DOCUMENTED));
		for (int i = 0; i < 80; i++) {
			driver_keys(driver, keys[rng_below(&rng, COUNT(keys))]);
			maps_assert_coherent(map_of(driver));
		}
		driver_keys(driver, "l #999 C-r");
		HexMap last = hexmap_copy(map_of(driver));
		driver_keys(driver, "#999z");
		assert_true(hexmap_equal(&first, map_of(driver)));
		driver_keys(driver, "#999 C-r");
		assert_true(hexmap_equal(&last, map_of(driver)));
		driver_keys(driver, "ZQ");
		driver_stop(driver);
		hexmap_free(&first);
		hexmap_free(&last);
	}
}

TEST(influence_editor_writes_either_format_and_keeps_the_dialect)
{
	Driver *driver = edit("1,3,2\n1:4,0,2:5\n");
	driver_keys(driver, "u s S m.map Enter ZZ");
	assert_null(driver_top(driver));
	assert_string_equal(read_text("m.csv"), "1,3,2\n1:5,0,2:5\n");
	assert_memory_equal(read_text("m.map"), "\1\0\3\0\2\0\x21\x51\x25\0\x05\x52", 12);
	driver_stop(driver);
}

TEST(influence_editor_asks_before_losing_anything)
{
	write_text("other.csv", "kept");
	Driver *driver = edit(SMALL);
	driver_keys(driver, "u :w Space other Enter");
	assert_contains(driver_text(driver), "other.csv exists. Overwrite it?");
	driver_keys(driver, "n :e Space other Enter");
	assert_contains(driver_text(driver), "unsaved changes");
	assert_string_equal(read_text("other.csv"), "kept");
	driver_keys(driver, "q");
	assert_contains(driver_text(driver), "Save your changes");
	driver_keys(driver, "Esc :w Space other Enter y :q Enter");
	assert_null(driver_top(driver));
	assert_contains(read_text("other.csv"), "5:1");
	assert_string_equal(read_text("m.csv"), SMALL);
	driver_stop(driver);
}

TEST(influence_editor_asks_if_the_file_changed_meanwhile)
{
	Driver *driver = edit(SMALL);
	assert_int_equal(run_shell("touch -d 2001-01-01 m.csv").status, 0);
	driver_keys(driver, "u s");
	assert_contains(driver_text(driver), "has changed since it was read");
	driver_stop(driver);
}

TEST(influence_editor_stays_open_when_a_write_fails)
{
	Driver *driver = edit(SMALL);
	driver_keys(driver, "u :wq Space m.csv/inside.csv Enter");
	assert_contains(driver_text(driver), "m.csv [+]");
	assert_string_equal(read_text("m.csv"), SMALL);
	driver_stop(driver);
}

TEST(influence_editor_offers_unsaved_work_after_a_hang_up)
{
	Driver *driver = edit(SMALL);
	driver_keys(driver, "uu");
	driver_stop(driver);

	driver = driver_start("-e m.csv");
	assert_contains(driver_text(driver), "Bring it back?");
	driver_keys(driver, "y");
	assert_int_equal(map_of(driver)->hexes[0].value, 6);
	driver_keys(driver, ":q! Enter");
	driver_stop(driver);

	driver = driver_start("-e m.csv");
	assert_lacks(driver_text(driver), "Bring it back?");
	assert_map(driver, SMALL);
	driver_stop(driver);
}

TEST(influence_editor_keeps_a_draft_whose_offer_was_not_answered)
{
	Driver *driver = edit(SMALL);
	driver_keys(driver, "uu");
	driver_stop(driver);
	driver = driver_start("-e m.csv");
	driver_keys(driver, "Esc");
	assert_null(driver_top(driver));
	driver_stop(driver);
	driver = driver_start("-e m.csv");
	assert_contains(driver_text(driver), "Bring it back?");
	driver_stop(driver);
}

TEST(influence_editor_command_line_completes_and_remembers)
{
	assert_int_equal(mkdir("deep", 0700), 0);
	write_text("deep/inner.csv", "2,1,2\n4:1,5:2\n");
	Driver *driver = edit(SMALL);
	driver_keys(driver, ":res Tab Space 4x1 Enter z :wid Space 2 Enter z : Up Up");
	assert_contains(driver_text(driver), ":resize 4x1");
	driver_keys(driver, "Esc :e Space d Tab Tab");
	assert_contains(driver_text(driver), ":e deep/inner.csv");
	driver_keys(driver, "Enter");
	assert_map(driver, "2,1,2\n4:1,5:2\n");
	driver_keys(driver, ":nonsense Enter");
	assert_contains(driver_text(driver), "no command :nonsense");
	driver_stop(driver);
}

TEST(influence_editor_tries_a_map_out)
{
	Driver *driver = edit(SMALL);
	driver_keys(driver, "u C-p");
	assert_contains(driver_text(driver), "A attacks");
	driver_keys(driver, "d q :arena Space 20 Enter");
	assert_contains(driver_text(driver), "normal played itself 20 times");
	driver_keys(driver, "Esc :generate Space 1 Enter z");
	assert_map(driver, "3,3,2\n5:1,0,0\n0,0,\n0,0,5:2\n");
	driver_stop(driver);
}
