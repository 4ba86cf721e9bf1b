#include "games/iteration/editor/editor.h"
#include "base/rng.h"
#include "engine/editor/vim/tilemap.h"
#include "support/driver.h"
#include "unit/games/iteration/fixture.h"

static void edit_at_random(Level *level, Rng *rng)
{
	Point a = level_point(level, rng_below(rng, level_area(level)));
	Point b = level_point(level, rng_below(rng, level_area(level)));
	int choice = rng_below(rng, 20);
	if (choice == 0) {
		level_edit_room(level, rect_between(a, b));
	} else if (choice == 1) {
		TileMap tiles = level_edit_tiles(level);
		Region region = region_between(REGION_BLOCK, a, b);
		Clip clip = clip_take(&tiles, &region);
		clip_put(&clip, &tiles, b, false);
		level_edit_take_tiles(level, &tiles);
		clip_free(&clip);
		tilemap_free(&tiles);
	} else if (choice == 2) {
		level_reframe(level, (Rect){a.x % 3 - 1, a.y % 3 - 1, 4 + b.x % 5, 4 + b.y % 5});
	} else if (choice < 12) {
		level_edit_link(level, a, b, choice % 2);
	} else {
		level_edit_fill(level, (Rect){a.x, a.y, 3, 1},
				LEVEL_SYMBOLS[rng_below(rng, sizeof LEVEL_SYMBOLS - 1)]);
	}
}

TEST(iteration_editor_save_then_load_changes_nothing)
{
	for (uint64_t seed = 0; seed < 100; seed++) {
		Rng rng = {seed};
		Level *level = level_edit_blank();
		for (int i = 0; i < 100; i++)
			edit_at_random(level, &rng);
		level_edit_fill(level, (Rect){0, 0, 1, 1}, SYMBOL_START);
		Level *loaded = fixture_level(fixture_written(level));
		assert_string_equal(loaded->map, level->map);
		assert_string_equal(fixture_written(loaded), fixture_written(level));
		level_free(loaded);
		level_free(level);
	}
}

TEST(iteration_editor_links_follow_renumbered_devices)
{
	write_text("l.txt", "7\n1\nP.....T\n");
	Driver *driver = driver_start("edit l.txt");
	driver_keys(driver, "3l / 2l D 2h c Tab c 0 l d l L :w Enter");
	assert_contains(read_text("l.txt"), "PdLl.DT\n");
	assert_contains(read_text("l.txt"), "Link: Lever#2 => Door#2\n");
	driver_keys(driver, ":solve Enter");
	assert_contains(driver_text(driver), "Won in 9 moves by 1 self: rrrrzrrrz");
	driver_stop(driver);
}

TEST(iteration_editor_check_gives_a_link_by_row_and_column)
{
	write_text("l.txt",
		   "5\n2\nPl_..\n...DT\nLink: Lever#1 => Door#1\nLink: Plate#1 => Door#1\n");
	Driver *driver = driver_start("edit l.txt");
	driver_keys(driver, ":check Enter");
	assert_contains(driver_text(driver), "row 2 col 4      a later link, from Plate#1, always");
	assert_lacks(driver_text(driver), "line");
	driver_stop(driver);
}

TEST(iteration_editor_of_campaigns_offers_only_what_can_be_done)
{
	for (int kiosk = 0; kiosk < 2; kiosk++) {
		Driver *driver = driver_start(kiosk ? "edit tale/outline.txt --kiosk"
						    : "edit tale/outline.txt");
		driver_resize(driver, (Point){100, 200});
		driver_keys(driver, "?");
		const char *help = driver_text(driver);
		assert_int_equal(!strstr(help, "own text editor"), kiosk);
		assert_contains(help, ":move");
		assert_lacks(help, ":outline");
		assert_lacks(help, ":read");
		driver_stop(driver);
	}
}

TEST(iteration_key_leads_to_the_rest_when_it_is_cut_short)
{
	run_shell("mkdir -p .config/parlor");
	write_text(".config/parlor/config.ini", "[display]\ndetail = full\n");
	Driver *driver = driver_start("iteration the-core");
	assert_contains(driver_text(driver), "m more");
	driver_keys(driver, "m");
	assert_contains(driver_text(driver), "secure door");
	assert_contains(driver_text(driver), "radiation");
	assert_lacks(driver_text(driver), "m more");
	driver_stop(driver);
}
