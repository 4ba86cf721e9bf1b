/* Nothing is lost to a second pane, a damaged file or a lost database. */
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "host/visit.h"
#include "unit/host/fixture.h"

#define JOURNAL HOST "/games/1.save"

static void open_race(void)
{
	write_text("a.txt", "40\n1\nP.................T\n");
	host_plain("ann", "a.txt --table r", "");
	host_plain("bob", "join r", "");
}

TEST(host_second_pane_goes_on_with_a_race_in_place_of_rewinding_it)
{
	open_race();
	Driver *one = host_driver("ann", "join r");
	Driver *two = host_driver("ann", "join r");
	for (int i = 0; i < 9; i++)
		driver_press(one, (Key){.code = 'l'});
	for (int i = 0; i < 2; i++)
		driver_press(two, (Key){.code = 'l'});
	driver_stop(one);
	driver_stop(two);
	assert_string_equal(run_shell("grep -c '^move ' " HOST "/games/1-1.save").out, "10\n");
}

TEST(host_keeps_a_damaged_table_aside_and_tells_its_players)
{
	static const char *const damage[] = {"\\000", "\\377", "x"};
	for (int i = 0; i < COUNT(damage); i++) {
		remove_tree(HOST);
		host_duel("");
		host_plain("ann", "join t", "end\nend\n");
		run_shell("printf 'move e%snd\\nmove end\\n' >>" JOURNAL "; cp " JOURNAL " before",
			  damage[i]);
		const char *out = host_plain("bob", "join t", "").out;
		assert_contains(out, "damaged");
		assert_contains(out, "Table t: your move");
		assert_contains(host_plain("ann", "join t", "").out, "damaged");
		assert_int_equal(run_shell("cmp before " JOURNAL ".damaged").status, 0);
	}
}

TEST(host_racer_with_a_damaged_journal_goes_on)
{
	open_race();
	host_plain("ann", "join r", "rrr\n");
	write_text(HOST "/games/1-1.save", "parlor save 1\n\001\n");
	assert_int_equal(host_plain("cy", "watch r", "").status, 0);
	Ran ran = host_plain("ann", "join r", "r\n");
	assert_int_equal(ran.status, 0);
	assert_contains(ran.out, "damaged");
	assert_true(path_exists(HOST "/games/1-1.save.damaged"));
}

TEST(host_rebuilds_a_deleted_database_from_the_journals)
{
	host_duel("");
	host_plain("ann", "join t", "end\nend\n");
	host_plain("bob", "join t", "end\nend\nresign\n");
	host_duel("");
	host_plain("ann", "join t", "end\nend\n");
	const char *first = read_text(JOURNAL);
	run_shell("rm " HOST "/" DB_FILE "*");
	assert_int_equal(host_plain("cy", "duel.csv --table u", "").status, 0);
	assert_string_equal(read_text(JOURNAL), first);
	assert_contains(host_plain("bob", "join t", "").out, "Table t: your move");
	assert_contains(host_plain("cy", "lobby", "ratings\n").out, "1 ann: won 1 of 1; 1516");
}

TEST(host_advises_on_a_damaged_database_and_mends_it)
{
	host_duel("");
	run_shell("rm " HOST "/" DB_FILE "*; yes | head -c 9000 >" HOST "/" DB_FILE);
	Ran ran = host_plain("ann", "lobby", "");
	assert_int_equal(ran.status, 1);
	assert_contains(ran.err, "file is not a database");
	assert_contains(ran.err, "parlor host mend");
	assert_int_equal(run_shell("parlor host mend --board " HOST).status, 0);
	assert_contains(host_plain("ann", "join t", "").out, "Table t: your move");
	assert_true(path_exists(HOST "/" DB_FILE ".damaged"));
}

TEST(host_lets_in_a_player_who_joined_after_the_backup)
{
	host_log_in("SHA256:one", "ann\n");
	run_shell("parlor host backup copy --board " HOST);
	host_log_in("SHA256:two", "bob\nplay iteration\nnight-shift\nl\n");
	run_shell("rm -r " HOST "; mv copy " HOST);
	assert_contains(host_log_in("SHA256:three", "BOB\n").out, "the name BOB is taken");
	assert_contains(host_log_in("SHA256:two", "").out, "You are bob");
}

TEST(host_gives_a_code_to_a_player_who_has_lost_their_key)
{
	host_log_in("SHA256:one", "ann\n");
	const char *out = run_shell("parlor host code ANN --board " HOST).out;
	assert_contains(out, "+");
	const char *code = keep(mem_copy(strchr(out, '+'), strlen("+ABCD-EFGH")));
	assert_contains(host_log_in("SHA256:two", keep(mem_format("%s\n", code))).out,
			"You are ann");
}

static int refuse_to_wait(void *waits, int count)
{
	(void)count;
	++*(int *)waits;
	return 0;
}

TEST(host_locked_database_does_not_hold_up_a_game_played_alone)
{
	host_duel("");
	Driver *ann = host_driver("ann", "iteration night-shift");
	sqlite3_stmt *query;
	sqlite3 *own = ann->shell.visit->db.sqlite;
	sqlite3_prepare_v2(own, "PRAGMA busy_timeout", -1, &query, NULL);
	sqlite3_step(query);
	assert_int_equal(sqlite3_column_int(query, 0), DB_HURRIED_MS);
	sqlite3_finalize(query);

	Db rival;
	int waits = 0;
	assert_true(db_open(&rival, HOST, DB_PATIENT_MS, &(Diags){0}));
	db_begin(&rival);
	sqlite3_busy_handler(own, refuse_to_wait, &waits);
	driver_keys(ann, "l l l");
	assert_contains(driver_text(ann), "3 moves");
	assert_int_equal(waits, 0);
	driver_stop(ann);
	db_close(&rival);
}

TEST(host_keeps_nothing_of_the_runs_that_guests_call_off)
{
	host_log_in("", "");
	const char *typed = "";
	for (int i = 0; i < 6; i++)
		typed = keep(mem_format("%sopen run\nresign\nquit\n", typed));
	assert_contains(host_log_in("", typed).out, "waiting for 1 more");
	assert_string_equal(run_shell("find " HOST "/games .local -type f").out, "");
	assert_string_equal(host_sql("SELECT count(*) FROM tables"), "0");
}

TEST(host_bans_settings_and_works_outlast_the_database)
{
	host_log_in("SHA256:one", "eve\n");
	run_shell("cp %s .; parlor publish night-shift.txt --board " HOST " --player ann",
		  project_path("levels/levels/night-shift.txt"));
	host_task("ban eve");
	host_task("close sign-up");
	host_task("close guests");
	host_task("notice Welcome");
	run_shell("rm " HOST "/board.db*");
	assert_contains(host_log_in("SHA256:one", "").out, "eve is banned");
	assert_contains(host_log_in("SHA256:two", "").out, "sign-up is closed");
	assert_contains(host_log_in("", "").out, "no guests");
	const char *lobby = host_plain("bob", "lobby", "shelf\n").out;
	assert_contains(lobby, "Welcome");
	assert_contains(lobby, "ann/night-shift");
}

TEST(host_result_waits_in_a_file_while_the_database_is_locked)
{
	Db rival;
	assert_true(db_open(&rival, HOST, DB_PATIENT_MS, &(Diags){0}));
	db_begin(&rival);
	host_plain("ann", "run --seed 3", "1\nresign\n");
	db_close(&rival);
	assert_true(path_exists(HOST "/unfiled-ann"));
	host_plain("ann", "lobby", "");
	assert_string_equal(host_sql("SELECT group_concat(player) FROM results"), "ann");
	assert_false(path_exists(HOST "/unfiled-ann"));
}

TEST(host_tells_everyone_of_a_lost_journal)
{
	host_duel("");
	run_shell("rm " HOST "/games/1.save");
	host_plain("ann", "join t", "");
	assert_contains(host_plain("bob", "lobby", "").out, "had table t called off");

	host_plain("ann", "run --table r", "");
	host_plain("bob", "join r", "1\n");
	run_shell("rm " HOST "/games/2-2.save");
	host_plain("bob", "join r", "1\n");
	assert_contains(host_plain("ann", "join r", "").out, "bob's race is lost, so they are out");
	assert_string_equal(host_sql("SELECT finished FROM seats WHERE table_id = 2 AND seat = 2"),
			    "1");
}

TEST(host_likes_records_graves_and_privacy_outlast_the_database)
{
	run_shell("cp %s hall.txt; parlor publish hall.txt --board " HOST " --player ann",
		  project_path("levels/levels/night-shift.txt"));
	host_plain("bob", "ann/hall", run_shell("parlor solve hall.txt").out);
	host_plain("bob", "shelf like ann/hall", "");
	host_plain("cy", "lobby", "private\nignore ann\n");
	host_plain("bob", "run --seed 3", "1\nresign\nepitaph alas\n");
	const char *shelf = host_plain("di", "shelf", "").out;
	assert_contains(shelf, "1 played, 1 won, 1 like; record: bob, ");
	run_shell("rm " HOST "/board.db*");
	assert_int_equal(host_task("mend").status, 0);
	assert_string_equal(host_plain("di", "shelf", "").out, shelf);
	assert_string_equal(host_sql("SELECT player || ' ' || words FROM graves"), "bob alas");
	assert_string_equal(host_sql("SELECT group_concat(name) FROM players WHERE private"), "cy");
	assert_string_equal(host_sql("SELECT player || ' ' || ignored FROM ignores"), "cy ann");
}

TEST(host_mend_keeps_what_a_damaged_database_still_holds)
{
	host_duel("");
	host_plain("ann", "lobby", "post hello\n");
	const char *page = host_sql("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'news'");
	run_shell("yes | dd of=" HOST "/" DB_FILE " bs=%s seek=%s count=1 conv=notrunc",
		  host_sql("PRAGMA page_size"), page);
	const char *out = host_task("mend").out;
	assert_contains(out, "Its news could not be read.\n0 tables came back");
	assert_contains(host_plain("bob", "lobby", "wall\n").out, "ann: hello");
}

TEST(host_rebuilt_ratings_count_each_game_once_whatever_the_spare_has)
{
	for (int i = 0; i < 2; i++) {
		host_task("notice Hello");
		host_duel("");
		host_plain("ann", "join t", "end\nend\n");
		host_plain("bob", "join t", "end\nend\nresign\n");
	}
	run_shell("rm " HOST "/" DB_FILE "*");
	assert_contains(host_plain("cy", "lobby", "ratings\n").out, "1 ann: won 2 of 2; 1531\n");
}

TEST(host_rebuild_that_was_cut_short_is_finished_by_the_next_comer)
{
	host_duel("");
	host_task("ban bob");
	run_shell("rm " HOST "/" DB_FILE "*");
	/* This makes the new database, and stops there. */
	assert_string_equal(host_sql("SELECT count(*) FROM players"), "0");
	assert_int_equal(host_task("notice Hello").status, 0);
	assert_contains(host_plain("bob", "lobby", "").err, "bob is banned");
}

TEST(host_rebuild_sends_away_those_who_use_the_old_database)
{
	Driver *ann = host_driver("ann", "lobby");
	ann->shell.visit->spare_is_behind = true;
	run_shell("rm " HOST "/" DB_FILE "*");
	Driver *bob = host_driver("bob", "lobby");
	host_task("notice Hello");
	host_screen(ann);
	assert_null(driver_top(ann));
	assert_diag(&ann->shell.app.losses, "has been rebuilt");
	driver_stop(ann);
	assert_contains(host_plain("cy", "who", "").out, "bob ");
	driver_stop(bob);
	run_shell("rm " HOST "/" DB_FILE "*");
	assert_contains(host_plain("cy", "lobby", "").out, "Hello");
}

TEST(host_rebuilt_challenge_is_kept_for_a_player_who_was_renamed)
{
	host_plain("bob", "lobby", "");
	host_plain("ann", "influence example --table t --challenge bob", "");
	host_task("rename bob rob");
	run_shell("rm " HOST "/" DB_FILE "*");
	assert_contains(host_plain("cy", "join t", "").err, "no free seat");
	assert_string_equal(host_plain("rob", "status", "").out, "a challenge at t\n");
}

TEST(host_tells_of_new_mail_after_the_old_was_lost)
{
	host_plain("bob", "lobby", "");
	host_plain("ann", "lobby", "tell bob one\ntell bob two\n");
	host_plain("bob", "lobby", "");
	const char *page =
		host_sql("SELECT rootpage - 1 FROM sqlite_master WHERE name = 'messages'");
	run_shell("yes | dd of=" HOST "/" DB_FILE " bs=%s seek=%s count=1 conv=notrunc",
		  host_sql("PRAGMA page_size"), page);
	assert_contains(host_task("mend").out, "Its messages could not be read.");
	host_plain("ann", "lobby", "tell bob three\n");
	assert_string_equal(host_plain("bob", "status", "").out, "1 message\n");
}

static void change_spare(const char *sql)
{
	sqlite3 *spare;
	sqlite3_open(HOST "/" SPARE_FILE, &spare);
	assert_int_equal(sqlite3_exec(spare, sql, NULL, NULL, NULL), SQLITE_OK);
	sqlite3_close(spare);
}

TEST(host_spare_is_remade_if_damaged_read_if_older_and_left_if_newer)
{
	host_plain("eve", "lobby", "");
	run_shell("yes | head -c 9000 >" HOST "/" SPARE_FILE);
	host_task("ban eve");
	host_plain("ann", "lobby", "");
	change_spare("ALTER TABLE players DROP read_to; PRAGMA user_version = 99");
	run_shell("rm " HOST "/" DB_FILE "*");
	assert_contains(host_plain("ann", "lobby", "").err, "a newer parlor made");
	change_spare("PRAGMA user_version = 1");
	assert_contains(host_plain("eve", "lobby", "").err, "eve is banned");
}

TEST(host_new_guest_gets_no_files_of_one_whom_the_database_has_lost)
{
	write_text(".local/state/parlor/players/guest-1/records", "");
	assert_contains(host_log_in("", "").out, "You are guest-2");
	assert_false(path_exists(".local/state/parlor/players/guest-1"));
}

TEST(host_unfiled_game_is_left_to_the_pane_that_has_it_or_to_a_later_release)
{
	host_plain("ann", "run --seed 3", "1\nresign\n");
	write_text(HOST "/unfiled-ann/a.save", "parlor save 99\n");
	run_shell("cp " HOST "/games/best-ann.save " HOST "/unfiled-ann/b.save");
	host_sql("DELETE FROM results");
	int other_pane = open(HOST "/unfiled-ann", O_RDONLY | O_CLOEXEC);
	flock(other_pane, LOCK_EX);
	host_plain("ann", "lobby", "");
	assert_string_equal(host_sql("SELECT count(*) FROM results"), "0");
	close(other_pane);
	host_plain("ann", "lobby", "");
	assert_string_equal(host_sql("SELECT count(*) FROM results"), "1");
	assert_string_equal(run_shell("ls " HOST "/unfiled-ann").out, "a.save\n");
}
