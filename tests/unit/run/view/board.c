/* The floor as it is painted: its light, its zooms, and what it says of the wanderers. */

#include "run/view/parts.h"
#include "support/driver.h"
#include "support/test.h"

static Driver *start_painted(void)
{
	run_shell("mkdir -p .config/parlor");
	write_text(".config/parlor/config.ini", "[display]\ndetail = full\n");
	Driver *driver = driver_start("--theme default run --seed 2");
	driver_settle(driver);
	driver_keys(driver, "Enter");
	return driver;
}

static RunView *view_of(Driver *driver)
{
	return ((Play *)driver_top(driver))->view;
}

/* One row of bare floor, all of it known, with the player at its left end and six tiles lit. */
static RunState *clear_a_row(Driver *driver)
{
	RunState *state = (RunState *)play_state((Play *)driver_top(driver));
	const Terrain *floor = run_ground(state, state->at);
	state->at = (Point){1, 0};
	for (int x = 0; x < FLOOR_WIDTH; x++) {
		state->ground[0][x] = floor;
		state->known[0][x] = true;
		state->lit[0][x] = state->beam[0][x] = x <= 7;
	}
	return state;
}

static Cell cell_at(Driver *driver, Point tile, int column)
{
	const Grid *grid = &view_of(driver)->grid;
	Point at = grid_middle(grid, tile);
	return driver->surface
		.cells[(grid->pane.y + at.y) * driver->size.x + grid->pane.x + at.x + column];
}

TEST(painted_floor_fades_from_the_lamp)
{
	static const int greys[][2] = {{1, 0x58}, {3, 0x44}, {5, 0x3a}, {7, 0x26}, {9, 0x1c}};
	Driver *driver = start_painted();
	clear_a_row(driver);
	driver_keys(driver, "F9");
	for (int i = 0; i < COUNT(greys); i++)
		assert_int_equal(
			color_brightness(cell_at(driver, (Point){greys[i][0], 0}, 0).style.bg),
			greys[i][1]);
	driver_stop(driver);
}

TEST(painted_floor_shows_what_a_wanderer_will_do)
{
	Driver *driver = start_painted();
	RunState *state = clear_a_row(driver);
	Wanderer *rat = state->wanderers;
	*rat = (Wanderer){
		.breed = state->descent->pack.breeds, .at = {5, 0}, .hp = 2, .asleep = true};
	driver_keys(driver, "F9");
	assert_int_equal(cell_at(driver, rat->at, 0).code, 'r');
	assert_int_equal(cell_at(driver, rat->at, 1).code, 'z');
	*rat = (Wanderer){.breed = rat->breed, .at = {2, 0}, .hp = 2, .hunting = 9};
	driver_keys(driver, "F9");
	assert_int_equal(cell_at(driver, rat->at, 1).code, '!');
	assert_int_equal(color_rgb(cell_at(driver, state->at, 0).style.bg), 0xaf0000);
	driver_stop(driver);
}

TEST(painted_floor_grows_with_the_window_and_zooms)
{
	Driver *driver = start_painted();
	const Grid *grid = &view_of(driver)->grid;
	assert_int_equal(grid->zoom, SQUARE_NORMAL);
	driver_resize(driver, (Point){120, 40});
	assert_int_equal(grid->zoom, SQUARE_NEAR);
	driver_resize(driver, (Point){200, 60});
	assert_int_equal(grid->zoom, SQUARE_NEAREST);
	driver_resize(driver, (Point){80, 24});
	driver_keys(driver, "+ + -");
	assert_int_equal(grid->zoom, SQUARE_NEAR);
	Point player = grid_middle(grid, grid->cursor);
	assert_true(rect_contains((Rect){0, 0, grid->pane.width, grid->pane.height}, player));
	driver_stop(driver);
}

TEST(painted_floor_has_a_sprite_for_every_wanderer)
{
	Driver *driver = start_painted();
	const Pack *pack =
		&((const RunState *)play_state((Play *)driver_top(driver)))->descent->pack;
	const Theme *theme = &driver->shell.app.ui.theme;
	for (int i = 0; i < pack->breed_count; i++)
		assert_int_equal(
			sprite_find(theme_role(theme, pack->breeds[i].likeness.look)->sprites, 4, 0)
				.side,
			4);
	driver_stop(driver);
}

TEST(painted_death_is_shown_until_a_key_skips_it)
{
	Driver *driver = start_painted();
	RunState *state = clear_a_row(driver);
	*state->wanderers = (Wanderer){
		.breed = state->descent->pack.breeds, .at = {2, 0}, .hp = 2, .hunting = 9};
	state->hp = 1;
	driver->shell.app.ui.pace = 100;
	driver_keys(driver, ".");
	driver_press(driver, (Key){.code = 'y'});
	assert_int_equal(((const RunState *)play_state((Play *)driver_top(driver)))->phase,
			 RUN_DEAD);
	const Ui *ui = &driver->shell.app.ui;
	assert_true(ui_progress(ui, &view_of(driver)->animation) < 1);
	assert_int_equal(cell_at(driver, (Point){2, 0}, 0).code, 'r');
	driver_press(driver, (Key){.code = K_ENTER});
	assert_true(ui_progress(ui, &view_of(driver)->animation) == 1);
	assert_int_not_equal(cell_at(driver, (Point){2, 0}, 0).code, 'r');
	driver_stop(driver);
}
