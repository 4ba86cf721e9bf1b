#include "ui/board/square.h"

#include "support/driver.h"
#include "support/test.h"
#include "ui/board/minimap.h"

/* A wall along the top, whose last two tiles are remembered and unseen. */
static SquareFace face_at(const void *context, Point tile)
{
	(void)context;
	bool wall = tile.y == 0 && tile.x >= 0 && tile.x < 4;
	return (SquareFace){.kind = wall ? SQUARE_WALL : SQUARE_OPEN,
			    .visibility = tile.x == 3   ? TILE_UNSEEN
					  : tile.x == 2 ? TILE_REMEMBERED
							: TILE_SEEN};
}

static MinimapDot dot_at(const void *context, Point tile)
{
	(void)context;
	return tile.x == 39 && tile.y == 19 ? (MinimapDot){2, "ui.text", '@'}
					    : (MinimapDot){1, "ui.text", '.'};
}

TEST(board_hides_what_is_unseen_and_sums_up_what_is_out_of_sight)
{
	Driver *driver = driver_start("");
	const Theme *theme = &driver->shell.app.ui.theme;
	Surface *surface = &driver->surface;
	Grid grid = {.shape = &square_shape, .size = {4, 1}};
	SquareBoard board = {.face_at = face_at, .wall = "iteration.wall"};
	square_draw(&grid, surface_begin(surface, theme, 4, 1), &board);
	assert_string_equal(driver_text(driver), "═══\n");
	assert_int_equal(surface->cells[2].style.fg, theme_style(theme, "ui.faint").fg);
	assert_int_not_equal(surface->cells[1].style.fg, surface->cells[2].style.fg);
	assert_false(minimap_is_needed(&grid));

	grid.size = (Point){40, 20};
	square_draw(&grid, surface_begin(surface, theme, 20, 10), &board);
	assert_true(minimap_is_needed(&grid));
	assert_int_equal(minimap_draw(&grid, surface_begin(surface, theme, 8, 2), dot_at, NULL), 2);
	assert_string_equal(driver_text(driver), "........\n.......@\n");
	assert_int_not_equal(surface->cells[0].style.bg, surface->cells[7].style.bg);
	driver_stop(driver);
}
