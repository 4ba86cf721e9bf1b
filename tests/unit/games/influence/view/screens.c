#include "support/driver.h"
#include "unit/games/influence/fixture.h"

#define LANE "5,1,2\n6:1,0,2,1,4:2\n"

TEST(influence_plain_says_what_to_type)
{
	write_text("lane.csv", LANE);
	Ran ran = run_shell("printf 'help\\nhint\\n0,0/2 end\\nhelp\\n' | parlor lane.csv --plain");
	assert_contains(ran.out, "0,0/2: your 6 attacks a neutral 0, right; 100% to take.");
	assert_contains(ran.out, "Type 0,0/2\n");
	assert_contains(ran.out, "1,0+: your 5 at the front grows.");
}

TEST(influence_plain_watches_on_once_the_person_is_out)
{
	write_text("m.csv", "19,1,3\n1:1,8:2,8,8,8,0,0,0,0,0,0,0,0,0,0,0,0,0,2:3\n");
	Ran ran = run_shell("printf 'end end\\nwatch\\nfinish\\n' | "
			    "parlor m.csv --plain --seed 1 --agents person,normal");
	assert_contains(ran.out, "Round 1: you are out. Type watch");
	assert_contains(ran.out, "Round 2: you are out.");
	assert_contains(strstr(ran.out, "Type watch"), "C's 2 at 18,0 took a neutral 0 at 17,0.");
	assert_contains(strstr(ran.out, "Type watch"), " wins in round ");
}

/* Where a team's colour is the cursor's, the cursor must still show on that team's cells. */
TEST(influence_cursor_shows_in_a_theme_of_one_colour)
{
	write_text("lane.csv", "2,1,2\n6:1,4:2\n");
	Driver *driver = driver_start("lane.csv --theme amber");
	Theme *theme = &driver->shell.app.ui.theme;
	theme_adapt(theme, DEPTH_256, false);
	driver_text(driver);
	int reversed = 0;
	for (int i = 0; i < driver->size.x * driver->size.y; i++) {
		Cell cell = driver->surface.cells[i];
		reversed += cell.code == '6' && cell.style.attrs & ATTR_REVERSE;
	}
	assert_int_equal(reversed, 1);
	driver_stop(driver);
}

TEST(influence_drumming_on_enter_stops_at_the_result)
{
	write_text("lane.csv", "2,1,2\n6:1,1:2\n");
	Driver *driver = driver_start("lane.csv");
	for (int i = 0; i < 20; i++) {
		driver_press(driver, (Key){.code = K_ENTER});
		driver_wait(driver, 100);
	}
	assert_contains(driver_text(driver), "Victory");
	driver_wait(driver, 1000);
	driver_keys(driver, "Enter");
	assert_lacks(driver_text(driver), "Cells, up to 2");
	driver_stop(driver);
}

/* On the driver's own clock. The person's cell is walled in, and so outlasts the others' war. */
TEST(influence_a_round_of_opponents_is_shown_in_two_seconds)
{
	Ran ran = run_shell("parlor generate map --size 40x30 --teams 6 --seed 1");
	HexMap map = maps_from_text(ran.out);
	for (int i = 0; i < map.count; i++)
		for (HexLink link = 0; map.hexes[i].team == 1 && link < LINKS; link++)
			hexmap_set_link(&map, hexmap_point(&map, i), link, false);
	write_text("m.csv", maps_to_text(&map, DIALECT_DOCUMENTED));
	hexmap_free(&map);

	Driver *driver = driver_start("m.csv --seed 1");
	driver_keys(driver, "vv ssssssssssss vv");
	Millis start = driver->shell.app.ui.now;
	driver_keys(driver, "s");
	assert_contains(driver_text(driver), "round 14");
	assert_in_range(driver->shell.app.ui.now - start, 500, 2000);
	driver_stop(driver);
}
