#include "base/rng.h"
#include "engine/editor/vim/clip.h"
#include "games/iteration/editor/edits.h"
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
