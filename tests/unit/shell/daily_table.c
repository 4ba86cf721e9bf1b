#include "engine/play/daily.h"
#include "engine/play/ranking.h"
#include "engine/play/session.h"
#include "shell/games.h"
#include "shell/screens.h"
#include "support/driver.h"
#include "support/test.h"

/* Wins today's puzzle by its hints, after wasting that many strikes, and may own up to one. */
static void win_daily(const char *player, int wasted, bool assisted)
{
	const Game *game = game_find("cubes");
	Driver *driver = driver_start(keep(mem_format("--player %s --board table", player)));
	Entry daily;
	Session session;
	assert_true(daily_find(&driver->shell.app, game, &daily, &(Diags){0}));
	assert_true(session_open(&session, &driver->shell.app, game, &daily, &(Diags){0}));
	if (assisted)
		match_spend_hint(&session.match);
	while (match_result(&session.match).status == STATUS_PLAYING) {
		Hint hint = {0};
		void *state = game->rules->copy(session.match.state);
		game->rules->hint(state, &(Work){0}, &hint);
		game->rules->release(state);
		/* Twelve strikes bring a cube of either type round to where it was. */
		for (int i = 0; i <= wasted; i++)
			match_move(&session.match, hint.move, true, NULL);
		wasted = 0;
	}
	session_sync(&session);
	session_close(&session);
	entry_free(&daily);
	driver_stop(driver);
}

static Driver *show_daily(const char *player)
{
	Driver *driver = driver_start(keep(mem_format("--player %s --board table", player)));
	driver_keys(driver, "d");
	for (int i = 0; i < game_count && !strstr(driver_text(driver), "▸ Cubes"); i++)
		driver_keys(driver, "j");
	return driver;
}

TEST(daily_screen_ranks_the_players_of_a_host)
{
	int today = clock_today();
	win_daily("amble", 12, false);
	win_daily("brisk", 0, false);
	win_daily("aided", 0, true);
	/* Having been shown the answer, they can't win it unassisted. */
	win_daily("aided", 0, false);
	Driver *driver = show_daily("amble");
	/* Unless midnight has just brought a new board. */
	if (clock_today() == today) {
		assert_contains(driver_text(driver), "streak 1");
		assert_contains(driver_text(driver), " 1 brisk");
		assert_contains(driver_text(driver), " 2 amble");
		assert_contains(driver_text(driver), " 3 aided");
		assert_contains(driver_text(driver), "assisted");
		assert_contains(driver_text(driver), "Cubes ★☆☆ in ");
	}
	driver_stop(driver);
}

TEST(daily_table_scrolls_and_keeps_your_own_row_in_sight)
{
	int today = clock_today();
	for (int i = 0; i < 24; i++)
		win_daily(keep(mem_format("p%02d", i)), 0, false);
	Driver *driver = show_daily("p12");
	for (int i = 0; i < 2 && clock_today() == today; i++) {
		driver_keys(driver, "Home");
		assert_contains(driver_text(driver), "p00");
		assert_contains(driver_text(driver), "p12");
		assert_lacks(driver_text(driver), "p23");
		driver_keys(driver, "End");
		assert_lacks(driver_text(driver), "p00");
		assert_contains(driver_text(driver), "p12");
		assert_contains(driver_text(driver), "p23");
		driver_resize(driver, (Point){40, 15});
		driver_keys(driver, "Right");
	}
	driver_stop(driver);
}

TEST(daily_calendar_joins_the_days_of_a_streak)
{
	enum { DECEMBER_25 = 20812 };
	write_text(".local/state/parlor/records",
		   read_text(project_path("tests/samples/stored/records-1-assisted")));
	Driver *driver = driver_start("");
	const App *app = &driver->shell.app;
	assert_int_equal(records_streak(&app->records, DECEMBER_25), 2);
	assert_int_equal(records_best_streak(&app->records, DECEMBER_25), 3);
	assert_string_equal(
		keep(daily_summary(&app->records, &app->ui.theme, game_find("cubes"), DECEMBER_25)),
		"parlor 2026-12-25 Cubes ★★☆ in 8, par 6, streak 2");

	Surface surface = {0};
	calendar_draw(&app->records, DECEMBER_25, 0,
		      surface_begin(&surface, &app->ui.theme, CALENDAR_WIDTH, CALENDAR_ROWS));
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	surface_print(&surface, DEPTH_NONE, out);
	fclose(out);
	assert_contains(keep(text), "December 2026");
	assert_contains(text, "14  15★─16☆─17★ 18  19  20");
	surface_free(&surface);
	driver_stop(driver);
}
