/* The match as a referee, and a game that is played inside something else. */
#include "engine/play/play.h"
#include "shell/games.h"
#include "support/driver.h"
#include "support/test.h"

static int changes;
static Result handed_back;

static void note_change(Screen *screen, const Match *match)
{
	(void)screen, (void)match;
	changes++;
}

static void note_end(Screen *screen, const Match *match)
{
	(void)screen;
	handed_back = match_result(match);
}

static Journal journal_of(const char *game, const char *name, const char *text)
{
	return (Journal){.game = mem_string(game),
			 .title = mem_string("Inside"),
			 .source = source_from(name, text, strlen(text))};
}

TEST(play_footer_says_what_the_act_key_does_unless_the_link_is_slow)
{
	write_text("a.txt", "4\n1\nP..T\n");
	Driver *driver = driver_start("a.txt");
	driver->shell.app.ui.theme.lean = false;
	driver_keys(driver, "l l l");
	assert_contains(driver_text(driver), "z use terminal  ");
	driver->shell.app.ui.theme.lean = true;
	driver_keys(driver, "x");
	assert_contains(driver_text(driver), "z act  ");
	driver_stop(driver);
}

TEST(play_inside_keeps_to_its_policy_and_hands_back_the_outcome)
{
	Driver *driver = driver_start("");
	Screen *menu = driver_top(driver);
	Journal journal = journal_of("iteration", "a.txt", "4\n1\nP..T\n");
	journal.policy = (Policy){.limited = true, .undos = 1};
	assert_true(play_inside(
		&driver->shell.app, game_find("iteration"), journal,
		(PlayHost){.screen = menu, .changed = note_change, .left = note_end}, &(Diags){0}));
	driver_keys(driver, "l");
	assert_contains(driver_text(driver), "go to  u undo  ");
	assert_null(strstr(driver_text(driver), "i hint"));
	driver_keys(driver, "l u");
	assert_null(strstr(driver_text(driver), "u undo"));
	assert_int_equal(changes, 3);
	const char *refused[][2] = {
		{"u", "no undos"}, {"i", "no hints"}, {"r", "can't be restarted"}};
	for (int i = 0; i < COUNT(refused); i++) {
		driver_keys(driver, refused[i][0]);
		assert_contains(driver_text(driver), refused[i][1]);
	}
	driver_keys(driver, "l l z Enter");
	assert_true(driver_top(driver) == menu);
	assert_int_equal(handed_back.status, STATUS_WON);
	assert_int_equal(handed_back.score, 4);
	assert_false(path_exists(".local/state/parlor/saves"));
	driver_stop(driver);
}

TEST(match_keeps_each_seat_to_its_own_turn_and_view)
{
	Journal journal = journal_of("influence", "a.csv", "5,1,2\n3:1,0,0,0,3:2\n");
	params_set(&journal.params, "fog", "");
	Match match;
	assert_true(match_open(&match, game_find("influence")->rules, journal, &(Diags){0}));
	json_t *seen = json_object();
	match.rules->report(match.state, match.seat, seen);
	assert_contains(keep(json_dumps(seen, JSON_COMPACT)), "[[[1,3],[0,0],[],[],[]]]");
	json_decref(seen);

	assert_true(match_play(&match, "end end", &(Diags){0}));
	assert_true(match_awaits_computer(&match));
	assert_int_equal(match_move(&match, "end", true, NULL), MOVE_ILLEGAL);
	assert_int_equal(match.seat, 1);
	match_close(&match);
}
