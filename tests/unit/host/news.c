/* What a host tells of its players, and whom it keeps quiet about. */
#include "engine/play/daily.h"
#include "host/limits.h"
#include "host/store/store.h"
#include "host/visit.h"
#include "host/words.h"
#include "unit/host/fixture.h"

static const char *print(const char *command, const char *player)
{
	return run_shell("parlor %s --board " HOST " --player %s", command, player).out;
}

static Ran ask(const char *key, const char *request)
{
	return run_shell("SSH_ORIGINAL_COMMAND='%s' parlor host login %s --board " HOST
			 " --root . </dev/null",
			 request, key);
}

static void win_a_level(const char *player)
{
	json_t *solved = json_loads(
		run_shell("parlor solve %s --json", project_path("levels/levels/night-shift.txt"))
			.out,
		0, NULL);
	assert_non_null(solved);
	host_plain(player, "iteration night-shift",
		   json_string_value(json_object_get(solved, "moves")));
	json_decref(solved);
}

static void lose_a_run(const char *player, const char *options)
{
	host_plain(player, keep(mem_format("run %s", options)), "1\nresign\n");
}

/* As if the player had just finished that day's daily of Cubes. */
static void finish_daily(const char *player, int day, int strikes, bool assisted)
{
	Db db;
	assert_true(db_open(&db, HOST, DB_PATIENT_MS, &(Diags){0}));
	db_run(&db, "INSERT OR IGNORE INTO players(name) VALUES (?)", "s", player);
	Journal journal = {.game = "cubes",
			   .key = keep(daily_key(game_find("cubes"), day)),
			   .title = "Daily puzzle"};
	Result result = {STATUS_WON, .score = strikes, .progress = "77 strikes",
			 .assisted = assisted};
	assert_true(results_add_alone(&db, words_for_result(player, &journal, &result), day,
				      &journal, &result));
	db_close(&db);
}

TEST(host_news_leads_to_the_level_that_was_won_and_the_run_that_was_lost)
{
	lose_a_run("ann", "--seed 3");
	win_a_level("ann");
	win_a_level("ann");
	assert_string_equal(host_sql("SELECT group_concat(kind) FROM news"), "member,death,win");
	Driver *bob = host_driver("bob", "lobby");
	assert_contains(host_screen(bob), "dead on floor 1");
	host_press(bob, "j\n");
	assert_contains(host_screen(bob), "Night Shift");
	assert_contains(host_screen(bob), "undo");
	driver_keys(bob, "Esc j Enter");
	driver_settle(bob);
	assert_contains(driver_text(bob), "the end");
	driver_keys(bob, "Esc o");
	assert_contains(host_screen(bob), "Lobby: ann");
	assert_contains(host_screen(bob), "Best run");
	driver_keys(bob, "Esc");
	assert_contains(host_screen(bob), "joined");
	assert_lacks(host_screen(bob), "Lobby: ann");
	driver_stop(bob);
	assert_contains(host_plain("bob", "lobby", "show 3\nall\n").out, "floor 1");
}

TEST(host_keeps_quiet_about_private_banned_ignored_and_forgotten_players)
{
	static const char *const ways[][2] = {{"ann", "private\n"}, {"bob", "ignore ann\n"}};
	lose_a_run("ann", "--seed 3");
	finish_daily("ann", clock_today() - 1, 5, false);
	host_log_in("SHA256:two", "bob\n");
	assert_contains(ask("SHA256:two", "news").out, "ann finished a run");
	assert_contains(ask("SHA256:two", "cast ann").out, "{\"version\":2");
	for (int i = 0; i < COUNT(ways); i++) {
		host_plain(ways[i][0], "lobby", ways[i][1]);
		assert_lacks(ask("SHA256:two", "news --json").out, "ann");
		const char *out = host_plain("bob", "lobby", "members ann\nmonths\n").out;
		assert_contains(out, "ann: has no page for you to see");
		assert_contains(out, "Nobody has standings");
		assert_contains(print("news", "ann"), "ann finished a run");
		assert_int_equal(ask("SHA256:two", "cast ann").status, i == 0);
		host_plain(ways[i][0], "lobby", ways[i][1]);
	}
	host_plain("ann", "lobby", "post hello\n");
	host_task("ban ann");
	assert_lacks(host_plain("bob", "lobby", "members\nwall\nmonths\n").out, "ann");
	assert_int_equal(ask("SHA256:two", "cast ann").status, 1);
	host_task("forget ann");
	assert_string_equal(run_shell("ls " HOST "/games").out, "");
	assert_string_equal(host_sql("SELECT count(*) FROM news WHERE player = 'ann'"), "0");
	assert_string_equal(host_sql("SELECT count(*) FROM dailies"), "0");
}

TEST(host_ignoring_hides_the_wall_mail_and_chat_and_stops_challenges)
{
	host_duel("");
	host_plain("bob", "lobby", "post on the wall\ntell ann by mail\n");
	host_plain("bob", "join t", "say at the table\n");
	const char *typed = "wall\nmail\njoin t\n";
	const char *out = host_plain("ann", "lobby", typed).out;
	assert_contains(out, "bob: on the wall; now");
	assert_contains(out, "bob: at the table");
	host_plain("ann", "lobby", "ignore BOB\n");
	assert_lacks(host_plain("ann", "lobby", typed).out, "bob: ");
	assert_contains(host_plain("bob", "duel.csv --challenge ann", "").err,
			"takes no challenges");
	assert_contains(host_log_in("", "post hi\n").out, "Only members");
}

TEST(host_tells_of_a_game_lost_on_time_until_the_news_is_read)
{
	assert_string_equal(print("status", "ann"), "");
	host_duel("--clock 60");
	host_plain("ann", "join t", "");
	host_plain("bob", "lobby", "tell ann hurry\n");
	Driver *cy = host_driver("cy", "");
	assert_string_equal(print("status", "ann"), "your move at t, 1 message, 1 on\n");
	driver_stop(cy);
	host_let_time_pass(61);
	Driver *ann = host_driver("ann", "");
	assert_contains(host_screen(ann), "you lost duel on time");
	assert_string_equal(print("status", "bob"), "1 result, 1 on\n");
	assert_lacks(print("news", "bob"), "on time");
	host_press(ann, "t");
	assert_contains(host_screen(ann), "new, now");
	driver_keys(ann, "Esc");
	assert_lacks(host_screen(ann), "on time");
	driver_stop(ann);
	assert_string_equal(print("status", "ann"), "");
}

TEST(host_news_gives_nothing_of_a_daily_away)
{
	lose_a_run("ann", "--daily");
	finish_daily("ann", clock_today(), 77, false);
	const char *news = print("news", "bob");
	assert_contains(news, "ann played Daily run");
	assert_contains(news, "ann won Daily puzzle\n");
	assert_lacks(news, "floor");
	host_log_in("SHA256:two", "bob\n");
	assert_contains(ask("SHA256:two", "cast ann").err, "this is a daily");
}

TEST(host_standings_add_up_the_places_of_a_month)
{
	char date[DATE_SIZE];
	int day = clock_today() - 70;
	day -= (int)strtol(clock_date(day, date) + strlen("2000-01-"), NULL, 10) - 1;
	finish_daily("cy", day - 1, 1, false);
	finish_daily("ann", day, 9, false);
	finish_daily("bob", day, 8, false);
	finish_daily("cy", day, 1, true);
	finish_daily("ann", day + 1, 9, false);
	finish_daily("bob", day + 1, 9, false);
	clock_date(day, date);
	const char *out =
		host_plain("cy", "lobby", keep(mem_format("months\nmonths %.7s\n", date))).out;
	assert_contains(out, keep(mem_format("%.7s: bob 10, ann 8, cy 2; you: 3 of 3\n", date)));
	assert_contains(out, "1 bob: first in 2 of 2; 10\n");
	assert_contains(out, keep(mem_format("bob: Cubes; %s\n", date)));
	assert_lacks(out, keep(mem_format("ann: Cubes; %s\n", date)));
}

TEST(host_news_has_a_bound_and_an_end)
{
	Db db;
	assert_true(db_open(&db, HOST, DB_PATIENT_MS, &(Diags){0}));
	db_run(&db, "INSERT INTO players(name) VALUES ('ann')", "");
	db_run(&db, "INSERT INTO news(player, at) VALUES ('bob', " NOW " - ?)", "i", NEWS_LIFE + 1);
	Journal journal = {.game = "run", .title = "", .source = {.name = "", .bytes = ""}};
	for (int i = 0; i <= MOST_NEWS; i++)
		news_add(&db, news_item("ann", "win", "won %d", i), i % 20 ? NULL : &journal);
	assert_int_equal(db_number(&db, "SELECT count(*) FROM news", ""), MOST_NEWS);
	db_close(&db);
	assert_string_equal(run_shell("ls " HOST "/games | wc -l").out, "5\n");
	assert_string_equal(run_shell("parlor news --board " HOST " | wc -l").out, "3\n");
}

TEST(host_ssh_words_only_print)
{
	assert_contains(ask("SHA256:one", "status").err, "connect once with no command");
	host_log_in("SHA256:one", "ann\n");
	assert_contains(ask("SHA256:one", "morgue").err, "you have finished no run");
	lose_a_run("ann", "--seed 3");
	host_plain("bob", "lobby", "tell ann hi\n");
	assert_contains(ask("SHA256:one", "morgue").out, "seed 3\n");
	assert_contains(ask("SHA256:one", "cast").out, "{\"version\":2");
	assert_contains(ask("SHA256:one", "cast " HOST "/games/best-ann.save").err,
			"no table or player");
	assert_int_equal(ask("SHA256:one", "news --player bob").status, 2);
	assert_string_equal(ask("SHA256:one", "status").out, "1 message\n");
	assert_contains(ask("", "news").out, "bob joined");
	assert_contains(host_log_in("", "").out, "your saves go when you leave");
}

TEST(host_watcher_counts_as_active_while_the_game_moves)
{
	Driver *ann = host_driver("ann", "iteration night-shift");
	Driver *bob = host_driver("bob", "watch ann");
	host_screen(ann);
	host_screen(bob);
	bob->shell.visit->watched_at = 0;
	Millis before = clock_now();
	driver_keys(ann, "l");
	host_screen(bob);
	assert_true(bob->shell.visit->watched_at >= before);
	assert_int_equal(ann->shell.visit->watched_at, 0);
	driver_stop(ann);
	driver_stop(bob);
}

TEST(host_race_for_points_that_is_won_at_the_bell_is_news_of_a_win)
{
	host_plain("ann", "run --table r --clock 60", "");
	host_plain("bob", "join r", "1\n");
	host_plain("ann", "join r", "1\n");
	host_sql("UPDATE seats SET score = 5 WHERE player = 'bob'");
	host_let_time_pass(61);
	assert_contains(host_plain("ann", "join r", "").out, "Table r: bob won.");
	assert_string_equal(
		host_sql("SELECT group_concat(player || ' ' || kind) FROM news WHERE table_id"),
		"ann time,bob win");
}
