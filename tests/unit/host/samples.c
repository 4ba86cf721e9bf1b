/*
 * What a release left on a host must open in every later one.
 *
 * stored/host-2/ is a host that version 3.0 made, with its two databases as SQL, and the files that
 * the host keeps among its players' own. The recording of its news is a link, since it is the same
 * as the best run. stored/setup-1/ and setup-2/ hold what `host setup` wrote in 2.0 and in 3.0.
 */
#include "engine/play/daily.h"
#include "unit/host/fixture.h"

#define SAMPLE "tests/samples/stored/host-2/"
#define PLAYERS ".local/state/parlor/players"

static void load_database(const char *file, const char *dump, const char *then)
{
	sqlite3 *database;
	sqlite3_open(file, &database);
	const char *sql = keep(mem_format("%s%s", read_text(project_path(dump)), then));
	assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
	sqlite3_close(database);
}

/* Its times are moved to the present, so that nothing in it has expired. */
static void restore_host(bool with_database)
{
	run_shell("mkdir -p .local/state/parlor; cp -RL %s " HOST "; cp -R %s " PLAYERS,
		  project_path(SAMPLE "host"), project_path(SAMPLE "players"));
	load_database(HOST "/" SPARE_FILE, SAMPLE "spare.sql", "UPDATE graves SET at = " NOW);
	if (with_database)
		load_database(HOST "/" DB_FILE, SAMPLE "board.sql",
			      "UPDATE graves SET at = " NOW "; UPDATE news SET at = " NOW ";"
			      "UPDATE messages SET at = " NOW "; UPDATE tables SET turn_at = " NOW);
}

static void check_players(void)
{
	const char *out = host_log_in("SHA256:two", "ratings\nruns\n").out;
	assert_contains(out, "You are ann");
	assert_contains(out, "Welcome\n");
	assert_contains(out, "1 ann: won 1 of 1; 1516\n2 bob: won 0 of 1; 1484\n");
	assert_contains(out, "1 bob: dead on floor 1; 0\n");
	assert_contains(host_log_in("SHA256:five", "").out, "eve is banned");
	assert_contains(host_log_in("", "").out, "no guests");
	assert_string_equal(host_sql("SELECT group_concat(name) FROM players WHERE private"),
			    "eve");
	assert_string_equal(host_sql("SELECT player || ' ' || ignored FROM ignores"), "eve ann");
	assert_contains(host_plain("di", "run --seed 4", "1\n").out, "Here lies bob: alas");
}

static void check_shelf(void)
{
	assert_string_equal(
		host_plain("di", "shelf", "").out,
		"bob/tale                 morpheus   The Cellar (0 played, 0 won, 0 likes)\n"
		"ann/saga                 iteration  The Long Night (0 played, 0 won, 0 likes)\n"
		"ann/hall                 iteration  hall (1 played, 1 won, 1 like; record: bob, "
		"6)\n");
	assert_contains(host_plain("di", "bob/tale", "").out, "It is dark down here.");
	host_plain("di", "shelf copy ann/saga", "");
	assert_string_equal(read_text(".local/share/parlor/players/di/levels/saga/levels/one.txt"),
			    "9\n1\nP.T\n");
	const char *out = host_plain("di", "lobby", "shelf ann/hall\nshow 6\nxxrrrrz\n").out;
	assert_contains(out, "bob: hall, in version 1; won in 4\n");
	assert_contains(out, "bob's ghost wins in 6: it beat you.");
	assert_string_equal(host_sql("SELECT player FROM records WHERE version = 2"), "bob");

	/* A game of cy's is waiting to be entered. */
	host_plain("cy", "lobby", "");
	assert_string_equal(host_sql("SELECT won FROM plays WHERE player = 'cy'"), "1");
	assert_false(path_exists(HOST "/unfiled-cy"));
}

static void check_tables(void)
{
	assert_contains(host_plain("di", "lobby", "").out,
			"going: duel: ann, bob; bob to move\n"
			"challenge: duel: ann; waiting for 1 more\n"
			"race: race, lane: ann, bob; racing\n"
			"relay: relay, lane: ann, cy; ann to move\n"
			"bob-1: dare, hall, unrated: bob; cy dared to beat 6\n");
	assert_contains(host_plain("di", "watch won", "").out,
			"B resigned.\nA has 1 cell, of strength 4.");
	assert_contains(host_plain("bob", "join going", "").out, "your move; time left 2");
	assert_contains(host_plain("di", "join challenge", "").err, "no free seat");
	assert_contains(host_plain("cy", "join challenge", "").out, "ann to move");
	assert_contains(host_plain("bob", "join race", "rrrrz\n").out, "Table race: ann won.");
	assert_contains(host_plain("ann", "join relay", "rrrz\n").out, "won together");
	assert_contains(host_plain("cy", "join bob-1", "rrrrz\n").out, "Table bob-1: you won.");
}

TEST(stored_host_opens_whole)
{
	restore_host(true);
	const char *out = host_plain("bob", "lobby", "wall\nmembers bob\nshow 3\n").out;
	assert_contains(out, "ann: rematch?\n");
	assert_contains(out, "ann: hello; now\n");
	assert_contains(out, "ann published the campaign The Long Night (ann/saga); now\n");
	assert_contains(out, "Below Stairs, played back.\nMove 0 of 2.");
	check_players();
	check_shelf();
	assert_contains(host_plain("cy", "lobby", "tell ann attack\n").out, "You have watched ann");
	check_tables();
}

TEST(stored_host_is_rebuilt_without_its_database)
{
	restore_host(false);
	check_players();
	check_shelf();
	check_tables();
	assert_string_equal(host_task("keys").out, "SHA256:two  ann\nSHA256:five  eve\n");
}

TEST(stored_marks_of_a_daily_and_a_win_with_dice_are_known)
{
	restore_host(false);
	Home home = {.host = HOST, .player = "cy"};
	assert_true(daily_has_mark(&home, DAILY_PREFIX "2026-12-31-cubes", DAILY_HELPED));
	assert_true(daily_has_mark(&home, DAILY_PREFIX "2026-12-31-influence", DAILY_TRY));
	assert_true(daily_has_mark(&home, DAILY_PREFIX "2026-12-31-influence", DAILY_ENTRY));

	/* The same win again finds its line, and adds no other. */
	write_text("short.csv", "2,1,2\n8:1,1:2\n");
	assert_contains(host_plain("ann", "short.csv", "0,0/2\n").out, "A wins");
	assert_string_equal(run_shell("grep -c 'won with dice' " PLAYERS "/ann/records").out,
			    "1\n");
}

TEST(stored_setup_is_known_again_and_keeps_its_folder_and_limits)
{
	static const char *const limits[] = {" --idle 300\n", " --quota 99 --idle 7\n"};
	for (int i = 0; i < COUNT(limits); i++) {
		remove_tree("root");
		host_mock_accounts("root");
		run_shell("cd root; mkdir -p etc/ssh/sshd_config.d usr/local/bin; from=%s%d; "
			  "cp $from/parlor.conf etc/ssh/sshd_config.d; cp $from/parlor-guest "
			  "usr/local/bin",
			  project_path("tests/samples/stored/setup-"), i + 1);
		assert_int_equal(run_shell("parlor host setup --root root --yes --guests").status,
				 0);
		assert_contains(read_text("root/etc/ssh/sshd_config.d/parlor.conf"),
				"/root/srv/club ");
		assert_contains(read_text("root/usr/local/bin/parlor-guest"), limits[i]);
		assert_string_equal(run_shell("find root -name '*.before-setup'").out, "");
	}
}
