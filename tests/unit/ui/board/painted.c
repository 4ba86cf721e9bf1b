/* Boards in pixels: their size, their colours, and the sprites that a theme gives them. */
#include <glob.h>

#include "games/influence/view/view.h"
#include "games/iteration/view/draw.h"
#include "support/driver.h"
#include "support/test.h"
#include "ui/theme_file.h"

static Driver *start_painted(const char *arguments)
{
	run_shell("mkdir -p .config/parlor");
	write_text(".config/parlor/config.ini", "[display]\ndetail = full\n");
	return driver_start(arguments);
}

static void *view_of(Driver *driver)
{
	return ((Play *)driver_top(driver))->view;
}

static Color pixel_at(Driver *driver, int x, int y)
{
	Rect all = {0, 0, driver->size.x, driver->size.y};
	Canvas canvas = {
		&driver->surface, &driver->shell.app.ui.theme, 0, 0, all.width, all.height, all};
	return pixels_color(canvas, (Point){x, y / 2}, y % 2);
}

/* `frame` is what the screen can't do without: its header, its footer, and a few more rows. */
static void assert_fills(Driver *driver, const Grid *grid, Point frame)
{
	static const Point sizes[] = {{80, 24}, {120, 40}, {200, 60}};
	for (int i = 0; i < COUNT(sizes); i++) {
		driver_resize(driver, sizes[i]);
		Point extent = grid_extent(grid, grid->zoom);
		assert_true(grid->painted);
		assert_true(grid->zoom >=
			    grid_nearest_that_fits(
				    grid, (Point){sizes[i].x - frame.x, sizes[i].y - frame.y}));
		assert_true(extent.x <= grid->pane.width);
		assert_int_equal(grid->scroll.x, (extent.x - grid->pane.width) / 2);
		if (grid->zoom || extent.y <= grid->pane.height)
			assert_int_equal(grid->scroll.y, (extent.y - grid->pane.height) / 2);
	}
}

TEST(painted_boards_take_the_largest_zoom_that_fits)
{
	glob_t found;
	assert_int_equal(glob(project_path("levels/levels/*.txt"), 0, NULL, &found), 0);
	size_t levels = found.gl_pathc;
	assert_int_equal(glob(project_path("maps/*.map"), GLOB_APPEND, NULL, &found), 0);
	for (size_t i = 0; i < found.gl_pathc; i++) {
		Driver *driver = start_painted(keep(mem_format("--seed 1 %s", found.gl_pathv[i])));
		if (i < levels)
			assert_fills(driver, &((LevelView *)view_of(driver))->grid, (Point){2, 6});
		else
			assert_fills(driver, &((HexMapView *)view_of(driver))->grid, (Point){0, 5});
		driver_stop(driver);
	}
	globfree(&found);
}

/* The colour of a pixel of a tile, counted from the tile's middle. */
static Color tile_pixel(Driver *driver, const Grid *grid, Point tile, Point from_middle)
{
	Point middle = grid_middle_pixel(grid, tile);
	return pixel_at(driver, grid->pane.x + middle.x + from_middle.x,
			2 * grid->pane.y + middle.y + from_middle.y);
}

TEST(painted_doors_slide_and_the_walls_redden)
{
	enum { DOOR = 215, SLATE = 60, RED = 88, FLOOR = 236 };
	write_text("room.txt", "6\n3\n######\n#Pd.T#\n######\nTimelimit: 20\nCritical: 6\n");
	Driver *driver = start_painted("room.txt");
	const Grid *grid = &((LevelView *)view_of(driver))->grid;
	Point door = {2, 1};
	Point near_post = {-4, 1};
	Point near_latch = {4, 0};
	assert_int_equal(tile_pixel(driver, grid, door, near_latch), DOOR);
	driver_press(driver, (Key){.code = 'l'});
	assert_int_equal(tile_pixel(driver, grid, door, near_latch), FLOOR);
	assert_int_equal(tile_pixel(driver, grid, door, near_post), DOOR);
	driver_settle(driver);
	assert_int_equal(tile_pixel(driver, grid, door, near_post), FLOOR);

	assert_int_equal(tile_pixel(driver, grid, (Point){0, 1}, (Point){0, 0}), SLATE);
	driver_keys(driver, "xxxxx");
	assert_int_equal(tile_pixel(driver, grid, (Point){0, 1}, (Point){0, 0}), RED);
	driver_stop(driver);
}

TEST(painted_hexagons_show_strength_and_join_into_territories)
{
	enum { STRONG_BLUE = 75, WEAK_BLUE = 24, SEAM = 17, FRONT = 250 };
	write_text("row.csv", "5,1,2\n8:1,1:1,1:1,3:2,0\n");
	Driver *driver = start_painted("row.csv --agents person,person");
	const Grid *grid = &((HexMapView *)view_of(driver))->grid;
	int edge = hex_shape.zooms[grid->zoom].stagger;
	assert_int_equal(tile_pixel(driver, grid, (Point){0, 0}, (Point){1 - edge, 0}),
			 STRONG_BLUE);
	assert_int_equal(tile_pixel(driver, grid, (Point){1, 0}, (Point){1 - edge, 0}), WEAK_BLUE);
	assert_int_equal(tile_pixel(driver, grid, (Point){1, 0}, (Point){edge, 0}), SEAM);
	assert_int_equal(tile_pixel(driver, grid, (Point){2, 0}, (Point){edge, 0}), FRONT);
	driver_stop(driver);
}

TEST(painted_teams_keep_their_own_shades_in_a_theme_of_one_hue)
{
	enum { GLARE = 222, LIT = 172 };
	write_text("row.csv", "5,1,2\n8:1,1:1,1:1,3:2,0\n");
	Driver *driver = start_painted("--theme amber row.csv --agents person,person");
	const Grid *grid = &((HexMapView *)view_of(driver))->grid;
	Point inside = {1 - hex_shape.zooms[grid->zoom].stagger, 0};
	assert_int_equal(tile_pixel(driver, grid, (Point){1, 0}, inside), GLARE);
	assert_int_equal(tile_pixel(driver, grid, (Point){3, 0}, inside), LIT);
	driver_stop(driver);
}

/* A corridor with a lamp at one end, in a colour and with a sprite that no theme knows of. */
static SquareFace lamplit(const void *context, Point tile)
{
	static const char *const rows[] = {"55", "5."};
	(void)context;
	return (SquareFace){.ground.color = COLOR_RGB | 0xc86400,
			    .thing = {tile.x ? 0 : COLOR_RGB | 0x0000c8, {rows, COUNT(rows)}},
			    .dusk = square_dusk(tile, 3),
			    .visibility = tile.x > 3 ? TILE_REMEMBERED : TILE_SEEN};
}

TEST(painted_tiles_take_a_callers_colours_and_fade_from_the_lamp)
{
	static const int colors[] = {0xc86400, 0xb05800, 0x984c00, 0x804000, 0x4c2600};
	Driver *driver = start_painted("");
	Theme *theme = &driver->shell.app.ui.theme;
	theme_adapt(theme, DEPTH_DIRECT, false);
	Grid grid = {.shape = &square_shape, .size = {COUNT(colors), 1}};
	driver->size = (Point){4 * COUNT(colors), 2};
	square_draw(&grid, surface_begin(&driver->surface, theme, driver->size.x, driver->size.y),
		    &(SquareBoard){.face_at = lamplit, .has_grounds = true});
	assert_int_equal(pixel_at(driver, 1, 3), COLOR_RGB | 0x0000c8);
	for (int x = 0; x < COUNT(colors); x++)
		assert_int_equal(pixel_at(driver, 4 * x + 2, 2), COLOR_RGB | colors[x]);
	driver_stop(driver);
}

static Theme theme_of(const char *lines, Diags *diags)
{
	Source source = text_source("t.ini", keep(mem_format("[iteration]\n%s", lines)));
	Theme theme = theme_read(&(Home){0}, &source, diags);
	return theme;
}

TEST(painted_sprites_come_from_the_theme_and_faulty_ones_are_passed_over)
{
	static const char *const faults[][2] = {
		{"door.sprite = 55\ndoor.sprite = 5x\n", "t.ini:3:1: error: a pixel is"},
		{"door.sprite = 55\ndoor.sprite = 555\n", "t.ini:3:1: error: sprites are square"},
		{"door.sprite = 555\ndoor.sprite = 555\n", "t.ini:2:1: error: sprites are square"},
		{"door.sprite = 5 55\ndoor.sprite = 55\n", "the largest come first"},
		{"door.sprite = 55555555555555555\n", "16 pixels wide at most"},
	};
	Diags diags = {0};
	Theme theme = theme_of("door.sprite =  55  W.\t7 # a note\ndoor.sprite = 5. "
			       "kk\nlever.glyph = a [a] b [b]\n",
			       &diags);
	assert_int_equal(diags.count, 0);
	Sprite open = sprite_find(theme_role(&theme, "iteration.door")->sprites, 3, 1);
	assert_int_equal(open.side, 2);
	assert_string_equal(open.rows[0] + open.left, "w. 7");
	assert_int_equal(theme_role(&theme, "iteration.lever")->sprites.count, 0);
	theme_free(&theme);
	for (int i = 0; i < COUNT(faults); i++) {
		theme = theme_of(faults[i][0], &diags);
		assert_diag(&diags, faults[i][1]);
		assert_int_equal(theme_role(&theme, "iteration.door")->sprites.count, 12);
		theme_free(&theme);
		diags_free(&diags);
	}
}

TEST(stored_theme_with_sprites_opens)
{
	Diags diags = {0};
	Source source = text_source(
		"t.ini", read_text(project_path("tests/samples/stored/theme-1-sprites.ini")));
	Theme theme = theme_read(&(Home){0}, &source, &diags);
	assert_int_equal(diags.count, 0);
	Sprite open = sprite_find(theme_role(&theme, "iteration.door")->sprites, 3, 1);
	assert_int_equal(open.side, 2);
	assert_string_equal(open.rows[1] + open.left, ".3");
	theme_free(&theme);
}
