#include "engine/play/daily.h"
#include "engine/play/session.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"

/* Wins today's puzzle by its hints, after wasting that many strikes. */
static void win_daily(const char *player, int wasted)
{
	const Game *game = games_find("cubes");
	Driver *driver = driver_start(keep(mem_format("--player %s --board table", player)));
	Entry board;
	Session session;
	assert_true(daily_make(game, clock_today(), &(Work){0}, &board));
	assert_true(session_open(&session, &driver->shell.app, game, &board, &(Diags){0}));
	while (match_outcome(&session.match).status == STATUS_PLAYING) {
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
	session_close(&session, true);
	entry_free(&board);
	driver_stop(driver);
}

TEST(daily_screen_ranks_the_players_of_a_host)
{
	int today = clock_today();
	win_daily("amble", 12);
	win_daily("brisk", 0);
	Driver *driver = driver_start("--player amble --board table");
	driver_press(driver, (Key){.code = 'd'});
	driver_keys(driver, "j");
	/* Unless midnight has just brought a new board. */
	if (clock_today() == today) {
		assert_contains(driver_text(driver), "streak 1");
		assert_contains(driver_text(driver), " 1 brisk");
		assert_contains(driver_text(driver), " 2 amble");
	}
	driver_stop(driver);
}
