/* Several players' screens in one process, each hearing of what the others do. */
#include "engine/play/daily.h"
#include "engine/play/play.h"
#include "host/visit.h"
#include "shell/games.h"
#include "unit/host/fixture.h"

TEST(host_challenge_reaches_the_menu_and_turns_ring_the_bell)
{
	Driver *bob = host_driver("bob", "");
	Driver *ann = host_driver("ann", "lobby");
	host_press(ann, "\tjc");
	assert_contains(host_screen(ann), "Challenge bob");
	ui_finish_work(&ann->shell.app.ui);
	host_press(ann, "\n");
	assert_contains(host_screen(ann), "bob invited");
	assert_contains(host_screen(bob), "t a challenge at ann-1");
	assert_true(bob->shell.app.ui.bell);

	host_press(bob, "t\nThello\n");
	assert_contains(host_screen(ann), "bob: hello");
	host_press(bob, "qq");
	bob->shell.app.ui.bell = false;
	host_press(ann, "g");
	assert_lacks(host_screen(bob), "your move");
	assert_false(bob->shell.app.ui.bell);
	host_press(ann, "g");
	assert_contains(host_screen(bob), "t your move at ann-1");
	assert_true(bob->shell.app.ui.bell);
	assert_contains(run_shell("parlor who --json --board " HOST).out,
			"{\"player\":\"ann\",\"game\":\"influence\",\"table\":\"ann-1\"");
	driver_stop(ann);
	driver_stop(bob);
}

TEST(host_table_says_how_to_join_it_until_it_fills_and_shows_chat_once)
{
	Driver *ann = host_driver("ann", "influence example --table pier --agents person,person");
	assert_contains(host_screen(ann), "parlor join pier --player NAME --board");
	Driver *bob = host_driver("bob", "join pier");
	assert_lacks(host_screen(ann), "parlor join");
	host_press(bob, "Thello\n");
	const char *said = strstr(host_screen(ann), "bob: hello");
	assert_non_null(said);
	assert_lacks(said + 1, "bob: hello");
	driver_stop(ann);
	driver_stop(bob);
}

TEST(host_fog_is_kept_from_the_other_seat_and_from_watchers_until_the_end)
{
	write_text("duel.csv", "9,1,2\n3:1,0,0,0,0,0,0,0,7:2\n");
	host_plain("ann", "duel.csv --table t --fog", "");
	Driver *ann = host_driver("ann", "join t");
	assert_contains(host_screen(ann), "The board is shown when every seat is taken.");
	Driver *bob = host_driver("bob", "join t");
	Driver *cy = host_driver("cy", "watch ann");
	assert_contains(host_screen(ann), "3");
	assert_lacks(host_screen(ann), "7");
	assert_contains(host_screen(bob), "7");
	assert_lacks(host_screen(bob), "3");
	assert_contains(host_screen(cy), "played in fog");
	assert_lacks(host_plain("di", "watch t", "look\nhelp\n").out, "0,0");
	assert_contains(host_plain("di", "watch " HOST "/games/1.save", "").err, "played in fog");

	host_press(bob, "\x18y");
	assert_contains(host_screen(ann), "you won");
	assert_contains(host_screen(cy), "A wins");
	driver_stop(ann);
	driver_stop(bob);
	driver_stop(cy);
}

TEST(host_watcher_follows_a_game_at_their_own_size_until_the_player_opts_out)
{
	Driver *ann = host_driver("ann", "iteration night-shift");
	driver_keys(ann, "l l");
	Driver *bob = host_driver("bob", "watch ann");
	driver_resize(bob, (Point){120, 40});
	assert_contains(host_screen(ann), "Watching you: bob");
	assert_contains(host_screen(bob), "2 moves");
	driver_keys(ann, "l");
	assert_contains(host_screen(bob), "3 moves");
	driver_keys(ann, "u u");
	assert_contains(host_screen(bob), "1 move");
	host_press(bob, "lmgo east\n");
	assert_contains(host_screen(ann), "bob: go east");
	assert_contains(host_screen(bob), "1 move");

	host_plain("ann", "lobby", "private\n");
	host_screen(ann);
	assert_contains(host_screen(bob), "do not want to be watched");
	assert_string_equal(run_shell("find " HOST " -name '*.save'").out, "");
	assert_contains(host_plain("cy", "watch ann", "").err, "does not want to be watched");
	driver_stop(ann);
	assert_contains(host_screen(bob), "They have left");
	driver_stop(bob);
}

TEST(host_daily_is_hidden_from_a_watcher_who_has_not_finished_it)
{
	const Game *game = game_find("iteration");
	Driver *ann = host_driver("ann", "");
	Entry entry = {.source = source_from("a.txt", "9\n1\nP..T\n", 9),
		       .key = daily_key(game, clock_today())};
	assert_true(play_open(&ann->shell.app, game, &entry, &(Diags){0}));
	driver_keys(ann, "l");
	Driver *bob = host_driver("bob", "watch ann");
	host_screen(ann);
	assert_contains(host_screen(bob), "once you have won it");

	Journal given_up = {.game = "iteration",
			    .key = entry.key,
			    .title = "",
			    .source = entry.source,
			    .policy.limited = true};
	daily_submit(&bob->shell.app.home, &given_up, (Result){.status = STATUS_LOST, .score = 9},
		     &(Diags){0});
	driver_keys(ann, "l u");
	assert_contains(host_screen(bob), "once you have won it");
	daily_submit(&bob->shell.app.home, &given_up, (Result){.status = STATUS_WON, .score = 9},
		     &(Diags){0});
	driver_keys(ann, "l");
	assert_contains(host_screen(bob), "2 moves");
	entry_free(&entry);
	driver_stop(ann);
	driver_stop(bob);
}

TEST(host_race_shows_the_others_progress_beside_the_board)
{
	write_text("a.txt", "9\n1\nP..T\n");
	Driver *ann = host_driver("ann", "a.txt --table r");
	assert_contains(host_screen(ann), "starts when every seat is taken");
	Driver *bob = host_driver("bob", "join r");
	host_press(bob, "ll");
	assert_contains(host_screen(ann), "time 2");
	host_press(bob, "lz");
	assert_contains(host_screen(ann), "bob 1st");
	host_press(ann, "l");
	host_screen(bob);
	host_press(bob, "\t");
	assert_contains(host_screen(bob), "·     @     ·");
	driver_stop(ann);
	driver_stop(bob);
}

TEST(host_race_of_runs_shows_the_points_of_a_run_that_has_ended)
{
	Driver *ann = host_driver("ann", "run --table r");
	host_plain("bob", "join r", "1\n");
	host_sql(keep(mem_format("UPDATE seats SET score = 35, status = %d, finished = 1"
				 " WHERE player = 'bob'",
				 STATUS_LOST)));
	host_press(ann, "Thello\n");
	assert_contains(host_screen(ann), "bob 35 points");
	driver_stop(ann);
}

TEST(host_ratings_scroll_and_keep_your_own_row_in_sight)
{
	host_sql("WITH RECURSIVE n(i) AS (VALUES (1) UNION SELECT i + 1 FROM n WHERE i < 99) "
		 "INSERT INTO players(name, rating, games) SELECT 'p' || i, 2000 - i, 1 FROM n");
	Driver *driver = host_driver("p50", "lobby");
	host_press(driver, "\t\t\t\t\t\t");
	assert_contains(host_screen(driver), " 1 p1 ");
	assert_contains(host_screen(driver), "* 50 p50");
	host_press(driver, "G");
	assert_lacks(host_screen(driver), " 1 p1 ");
	assert_contains(host_screen(driver), "99 p99");
	assert_contains(host_screen(driver), "* 50 p50");
	run_shell("parlor host notice 'Back at six' --board " HOST);
	assert_contains(host_screen(driver), "Back at six");
	driver_stop(driver);
}

TEST(host_plays_back_every_stored_save_and_exports_it)
{
	Strings files = path_list(project_path("tests/samples/stored"));
	int played = 0;
	for (int i = 0; i < files.count; i++) {
		if (!str_equal(path_extension(files.items[i]), ".save"))
			continue;
		Driver *driver = driver_start(keep(mem_format("watch %s", files.items[i])));
		driver_settle(driver);
		assert_contains(driver_text(driver), "the end");
		driver_keys(driver, "g g l l h");
		assert_contains(driver_text(driver), " 1/");
		driver_stop(driver);

		char *cast = run_shell("TERM=dumb parlor watch %s --cast -", files.items[i]).out;
		assert_contains(cast, "38;5;");
		assert_string_equal(cast, run_shell("TERM=xterm-direct parlor watch %s --cast -",
						    files.items[i])
						  .out);
		json_t *header = json_loads(strsep(&cast, "\n"), 0, NULL);
		assert_int_equal(json_integer_value(json_object_get(header, "version")), 2);
		json_decref(header);
		double before = 0;
		for (const char *line; *(line = strsep(&cast, "\n"));) {
			json_t *event = json_loads(line, 0, NULL);
			double at = json_number_value(json_array_get(event, 0));
			assert_true(json_array_size(event) == 3 && at >= before);
			before = at;
			json_decref(event);
		}
		played += before > 2;
	}
	assert_true(played >= 4);
	strings_free(&files);
}

TEST(host_players_on_a_full_disk_do_not_keep_waking_each_other)
{
	host_duel("--clock 600");
	Driver *players[] = {host_driver("ann", "join t"), host_driver("bob", "join t")};
	host_let_time_pass(601);
	const Visit *visit = players[0]->shell.visit;
	wake_visit(&visit->db, visit->presence.id, WAKE_GAME);
	host_limit_files(path_size(HOST "/games/1.save"));
	for (int i = 0; i < 6; i++)
		host_screen(players[i % 2]);
	host_limit_files(RLIM_INFINITY);
	assert_int_equal(presence_reasons(&visit->presence), 0);
	assert_contains(host_screen(players[1]), "can't be saved");

	driver_wait(players[1], 6000);
	assert_contains(host_screen(players[1]), "you won");
	driver_stop(players[0]);
	driver_stop(players[1]);
}

TEST(host_empty_lobby_tells_a_friend_which_folder_to_use)
{
	Driver *ann = host_driver("ann", "lobby");
	driver_resize(ann, (Point){200, 30});
	assert_contains(
		host_screen(ann),
		keep(mem_format("parlor lobby --player NAME --board %s/" HOST, getenv("HOME"))));
	driver_stop(ann);
	ann = driver_start("lobby --player ann");
	assert_contains(driver_text(ann), "parlor lobby --player NAME  ");
	driver_stop(ann);
}
