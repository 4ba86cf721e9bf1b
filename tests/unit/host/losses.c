/* Nothing is lost to a second pane, a damaged file or a lost database. */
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
	assert_contains(host_log_in("SHA256:three", "bob\n").out, "the name bob is taken");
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
