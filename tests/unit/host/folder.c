/* The database, its limits, and what a host does with it. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/store/db.h"
#include "host/store/store.h"
#include "host/visit.h"
#include "support/pty.h"
#include "unit/host/fixture.h"

/* Leaves the database open. */
static sqlite3 *restore_sample(int version)
{
	const char *sample =
		project_path(keep(mem_format("tests/samples/stored/board-%d", version)));
	run_shell("rm -rf " HOST "; mkdir -p " HOST "/games; cp %s.journal " HOST "/games/1.save",
		  sample);
	sqlite3 *old;
	sqlite3_open(HOST "/" DB_FILE, &old);
	const char *dump = read_text(keep(mem_format("%s.sql", sample)));
	assert_int_equal(sqlite3_exec(old, dump, NULL, NULL, NULL), SQLITE_OK);
	return old;
}

TEST(host_opens_the_database_of_every_released_version)
{
	for (int version = 1; version <= schema_version; version++) {
		sqlite3_close(restore_sample(version));

		const char *out = host_log_in("SHA256:one", "ratings\nwatch t\nall\n").out;
		assert_contains(out, "You are ann");
		assert_contains(out, "1 ann: won 1 of 1; 1516");
		assert_contains(out, "A wins in round 1");
	}
}

TEST(host_migrates_a_database_whole_or_not_at_all_and_leaves_a_newer_one_alone)
{
	host_duel("");
	Db db;
	Diags diags = {0};
	const char **steps = NEW_ARRAY(const char *, schema_version + 2);
	memcpy(steps, schema_steps, (size_t)schema_version * sizeof *steps);
	steps[schema_version] = "ALTER TABLE players ADD motto TEXT DEFAULT 'onward'";
	steps[schema_version + 1] = "DELETE FROM seats; SELECT no_such_thing";
	assert_true(db_open(&db, HOST, DB_PATIENT_MS, &diags));
	assert_false(db_migrate(&db, steps, schema_version + 2, &diags));
	assert_int_equal(db_number(&db, "PRAGMA user_version", ""), schema_version);
	assert_int_equal(db_number(&db, "SELECT count(*) FROM seats", ""), 2);

	assert_true(db_migrate(&db, steps, schema_version + 1, &diags));
	assert_string_equal(keep(db_string(&db, "SELECT motto FROM players", "")), "onward");
	db_close(&db);
	assert_contains(host_plain("ann", "lobby", "").err, "a newer parlor made the database");
	assert_int_equal(host_plain("ann", "cubes", "").status, 0);
	diags_free(&diags);
	free(steps);
}

TEST(host_makes_one_database_for_many_first_comers_with_its_folders_permissions)
{
	Ran ran = run_shell(
		"mkdir -m 770 " HOST "; umask 077; for p in a b c d e f; do parlor lobby "
		"--plain --board " HOST " --player $p </dev/null >/dev/null & done; wait; "
		"stat -c %%a " HOST "/board.db " HOST "/games");
	assert_string_equal(ran.err, "");
	assert_string_equal(ran.out, "660\n770\n");
	assert_string_equal(host_sql("SELECT count(*) FROM players"), "6");
}

TEST(host_keeps_chat_as_text_and_within_its_limits)
{
	host_duel("");
	const char *typed =
		keep(mem_format("say '); DROP TABLE seats; -- %%s \033[2J\nsay %0201d\n", 0));
	const char *out = host_plain("ann", "join t", typed).out;
	assert_contains(out, "ann: '); DROP TABLE seats; -- %s ");
	assert_lacks(out, "\033");
	assert_contains(out, "200 characters at most, and that has 201");

	/* Dated ahead, so that a slow machine can't let them expire. */
	for (int i = 0; i < MOST_MESSAGES; i++)
		host_sql("INSERT INTO messages(sender, at) VALUES ('ann', " NOW " + 999)");
	assert_contains(host_plain("ann", "join t", "say more\n").out, "5 messages in 10 seconds");
	assert_contains(host_plain("bob", "lobby", "tell nobody hi\ntell ann hi\n").out,
			"Nobody here is called nobody");
	assert_contains(host_plain("ann", "lobby", "").out, "bob: hi\n");
	assert_lacks(host_plain("ann", "lobby", "").out, "bob: hi\n");
}

TEST(host_limits_each_players_tables_and_logins)
{
	write_text("duel.csv", DUEL_MAP);
	for (int i = 0; i < MOST_TABLES_EACH; i++)
		assert_int_equal(
			host_plain("ann", keep(mem_format("duel.csv --table t%d", i)), "").status,
			0);
	assert_contains(host_plain("ann", "duel.csv --table u", "").err, "10 tables at once");
	assert_contains(host_plain("bob", "duel.csv --table t0", "").err, "called t0 already");
	host_plain("ann", "join t0", "resign\n");
	assert_int_equal(host_plain("ann", "duel.csv --table u", "").status, 0);
	host_plain("bob", "duel.csv --table v", "");
	assert_contains(host_plain("ann", "join v", "").err, "10 tables at once");

	Driver *logins[MOST_LOGINS];
	for (int i = 0; i < MOST_LOGINS; i++)
		logins[i] = host_driver("ann", "");
	assert_contains(host_plain("ann", "--kiosk lobby", "").err, "logged in 4 times at once");
	assert_contains(host_plain("ann", "--kiosk cubes", "").err, "logged in 4 times at once");
	for (int i = 0; i < MOST_LOGINS; i++)
		driver_stop(logins[i]);
	assert_int_equal(host_plain("ann", "--kiosk lobby", "").status, 0);
}

TEST(host_signs_up_a_key_once_and_adds_another_by_a_code)
{
	run_shell("mkdir -p etc/ssh; echo 'command=\"parlor --player Zed --board b\" k' "
		  ">etc/ssh/parlor_keys");
	const char *out = host_log_in("SHA256:one", "a b\nzed\nguest-7\nann\nadd-key\n").out;
	assert_contains(out, "a name is up to 32");
	assert_contains(out, "the name zed is taken");
	assert_contains(out, "the name guest-7 is taken");
	assert_contains(out, "You are ann");
	const char *code = keep(mem_copy(strrchr(out, '+'), strlen("+ABCD-EFGH")));

	assert_contains(host_log_in("SHA256:one", "").out, "You are ann");
	assert_contains(host_log_in("SHA256:two", "ANN\n+AAAA-AAAA\n").out,
			"this key has no name here");
	assert_contains(host_log_in("SHA256:two", keep(mem_format("%s\r\n", code))).out,
			"You are ann");
	assert_contains(host_log_in("SHA256:three", keep(mem_format("%s\n", code))).out,
			"wrong, used or");
	assert_contains(host_task("players --json").out, "\"keys\":2");
}

TEST(host_limits_sign_ups_and_can_close_them)
{
	for (int i = 0; i < MOST_SIGN_UPS; i++)
		assert_contains(
			host_log_in(keep(mem_format("k%d", i)), keep(mem_format("p%d\n", i))).out,
			"You are p");
	assert_contains(host_log_in("k9", "p9\n").out, "5 players in a day");
	setenv("SSH_CONNECTION", "192.0.2.1 1 192.0.2.2 22", true);
	host_task("close sign-up");
	assert_contains(host_log_in("k9", "p9\n").out, "sign-up is closed");
	assert_contains(host_log_in("k1", "").out, "You are p1");
	host_task("open sign-up");
	assert_contains(host_log_in("k9", "p9\n").out, "You are p9");
}

TEST(host_guest_is_a_player_of_their_own_who_leaves_nothing_behind)
{
	write_text("duel.csv", DUEL_MAP);
	host_plain("ann", "duel.csv --table t", "");
	assert_contains(host_log_in("", "join t\nquit\nplay iteration\nnight-shift\nl\n").out,
			"You are guest-1");
	assert_contains(host_log_in("", "").out, "You are guest-2");
	assert_false(path_exists(".local/state/parlor/players/guest-1"));
	assert_lacks(host_task("players").out, "guest");
	const char *out = host_plain("ann", "lobby", "games\nratings\n").out;
	assert_contains(out, "ann, (gone); you won");
	assert_contains(out, "Nobody is rated");
	host_task("close guests");
	assert_contains(host_log_in("", "").out, "takes no guests");
}

TEST(host_bans_and_forgets_players_who_are_on)
{
	host_duel("");
	Driver *bob = host_driver("bob", "iteration night-shift");
	driver_keys(bob, "l");
	assert_int_equal(host_task("ban bob").status, 0);
	host_screen(bob);
	assert_null(driver_top(bob));
	driver_stop(bob);
	assert_contains(host_plain("bob", "lobby", "").err, "bob is banned");
	assert_contains(host_task("players").out, "bob (banned)");
	assert_contains(host_plain("ann", "join t", "").out, "you won");
	host_task("unban bob");
	assert_int_equal(host_plain("bob", "lobby", "tell ann hi\n").status, 0);

	assert_true(path_exists(".local/state/parlor/players/bob"));
	assert_int_equal(host_task("forget bob").status, 0);
	assert_false(path_exists(".local/state/parlor/players/bob"));
	assert_lacks(host_plain("ann", "lobby", "games\nmail\nratings\n").out, "bob");
	assert_contains(host_task("forget bob").err, "nobody here is called bob");
	assert_int_equal(host_task("forget ..").status, 2);
}

TEST(host_backs_up_a_folder_that_is_in_use)
{
	host_duel("");
	Driver *ann = host_driver("ann", "join t");
	driver_press(ann, (Key){.code = 'g'});
	write_text(HOST "/secret-dailies", "");
	assert_int_equal(host_task("backup copy").status, 0);
	assert_string_equal(run_shell("ls copy").out, "board.db\ngames\nsecret-dailies\n");
	assert_contains(host_task("backup copy").err, "needs a new folder");
	assert_string_equal(run_shell("parlor who --json --board copy").out, "");
	assert_contains(run_shell("echo end | parlor join t --plain --player ann --board copy").out,
			"bob to move");
	assert_contains(host_screen(ann), "your move");
	driver_stop(ann);
}

static void stall(sqlite3_context *context, int count, sqlite3_value **values)
{
	(void)count, (void)values;
	if (write(*(int *)sqlite3_user_data(context), "", 1) == 1)
		pause();
}

/* The last step never ends, so the kill falls after version 2's changes and before their commit. */
static void migrate_for_ever(int ready)
{
	const char *steps[] = {schema_steps[0], schema_steps[1], "SELECT stall()"};
	Db db = {.folder = HOST};
	sqlite3_open(HOST "/" DB_FILE, &db.sqlite);
	sqlite3_exec(db.sqlite, "PRAGMA cache_size = 1", NULL, NULL, NULL);
	sqlite3_create_function(db.sqlite, "stall", 0, SQLITE_UTF8, &ready, stall, NULL, NULL);
	db_migrate(&db, steps, COUNT(steps), NULL);
	_exit(EXIT_FAILURE);
}

TEST(host_migration_of_a_released_database_loses_nothing_to_a_kill)
{
	sqlite3 *old = restore_sample(1);
	sqlite3_exec(
		old,
		"WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 5000)"
		" INSERT INTO results(player, game, points, at) SELECT 'ann', 'run', i, 0 FROM n",
		NULL, NULL, NULL);
	sqlite3_close(old);
	int ends[2];
	assert_int_equal(pipe(ends), 0);
	pid_t child = fork();
	if (!child)
		migrate_for_ever(ends[1]);
	close(ends[1]);
	assert_int_equal(read(ends[0], &(char){0}, 1), 1);
	close(ends[0]);
	assert_true(path_size(HOST "/" DB_FILE "-wal") > 0);
	kill(child, SIGKILL);
	waitpid(child, NULL, 0);

	Db db = {.folder = HOST};
	sqlite3_open(HOST "/" DB_FILE, &db.sqlite);
	assert_int_equal(db_number(&db, "PRAGMA user_version", ""), 1);
	assert_int_equal(db_number(&db, "SELECT sum(points) FROM results WHERE game = 'run'", ""),
			 12502500);
	sqlite3_close(db.sqlite);
	assert_contains(host_log_in("SHA256:one", "ratings\n").out, "1 ann: won 1 of 1; 1516");
	assert_string_equal(host_sql("SELECT sum(score) FROM results WHERE rank_by"), "12502500");
	assert_string_equal(host_sql("PRAGMA integrity_check"), "ok");
}

TEST(host_invitation_lets_one_person_into_a_closed_host)
{
	host_log_in("SHA256:one", "ann\n");
	host_task("close sign-up");
	const char *code =
		keep(mem_copy(strchr(host_task("invite").out, '+'), strlen("+ABCD-EFGH")));
	const char *out =
		host_log_in("SHA256:two", keep(mem_format("bob\n%s\nann\nbob\n", code))).out;
	assert_contains(out, "sign-up is closed");
	assert_contains(out, "the name ann is taken");
	assert_contains(out, "You are bob");
	assert_contains(host_log_in("SHA256:three", keep(mem_format("%s\ncy\n", code))).out,
			"has no name here");
}

TEST(host_revoked_key_does_not_come_back)
{
	host_log_in("SHA256:one", "ann\n");
	const char *code =
		keep(mem_copy(strchr(host_task("code ann").out, '+'), strlen("+ABCD-EFGH")));
	host_log_in("SHA256:two", keep(mem_format("%s\n", code)));
	assert_string_equal(host_task("keys ann").out, "SHA256:one  ann\nSHA256:two  ann\n");
	assert_int_equal(host_task("revoke SHA256:one").status, 0);
	assert_contains(host_log_in("SHA256:one", "").out, "has no name here");
	assert_string_equal(host_task("keys").out, "SHA256:two  ann\n");
	assert_contains(host_task("revoke SHA256:one").err, "nobody here has that key");
}

TEST(host_renamed_player_keeps_their_key_seat_news_and_saves)
{
	host_log_in("SHA256:one", "ann\nplay iteration\nnight-shift\nl\n");
	host_duel("");
	assert_contains(host_task("rename ann BOB").err, "the name BOB is taken");
	assert_int_equal(host_task("rename ann").status, 2);
	Driver *on = host_driver("ann", "");
	assert_contains(host_task("rename ann anna").err, "is on just now");
	driver_stop(on);
	assert_string_equal(host_task("rename ann anna").err, "");
	const char *out = host_log_in("SHA256:one", "games\n").out;
	assert_contains(out, "You are anna");
	assert_contains(out, "anna joined");
	assert_contains(out, "anna, bob; your move");
	assert_contains(out, "; 1 move");
	assert_contains(read_text(HOST "/games/1.save"), "seat-1 anna ");
	assert_false(path_exists(".local/state/parlor/players/ann"));
}

TEST(host_revoking_a_key_ends_the_sessions_of_that_key_alone)
{
	host_log_in("SHA256:one", "ann\n");
	host_sql("INSERT INTO keys VALUES ('SHA256:two', 'ann')");
	host_duel("");
	Pty *sessions[2];
	for (int i = 0; i < 2; i++) {
		sessions[i] = pty_start(
			keep(mem_format("parlor host login SHA256:%s --board " HOST " --root .",
					i ? "two" : "one")));
		pty_expect(sessions[i], "your move at t");
	}
	assert_int_equal(host_task("revoke SHA256:one").status, 0);
	pty_expect(sessions[0], "the host has revoked the key");
	host_plain("bob", "lobby", "tell ann still there\n");
	pty_expect(sessions[1], "bob: still there");
	assert_string_equal(host_sql("SELECT stage FROM tables"), "1");
	pty_stop(sessions[0]);
	pty_stop(sessions[1]);
}

TEST(host_revokes_a_key_that_only_its_players_folder_knows)
{
	host_log_in("SHA256:one", "ann\n");
	host_sql("DELETE FROM keys");
	assert_int_equal(host_task("revoke SHA256:one").status, 0);
	assert_contains(host_log_in("SHA256:one", "").out, "has no name here");
}

TEST(host_declined_challenge_loses_its_journal_at_once)
{
	host_plain("bob", "lobby", "");
	host_plain("ann", "influence example --table t --challenge bob", "");
	assert_contains(host_plain("cy", "lobby", "decline t\n").out,
			"You have no seat at table t");
	host_plain("bob", "lobby", "decline t\n");
	assert_string_equal(run_shell("ls " HOST "/games").out, "");
}

TEST(host_renamed_player_keeps_their_progress_in_their_own_files)
{
	const char *ours = ".local/share/parlor/players/%s/levels/%s.txt";
	write_text(keep(mem_format(ours, "ann", "won")), "9\n1\nP..T\n");
	write_text(keep(mem_format(ours, "ann", "begun")), "9\n1\nP...T\n");
	host_plain("ann", "iteration won", "rrrz\n");
	host_plain("ann", "iteration begun", "rr\n");
	assert_string_equal(host_task("rename ann anna").err, "");
	const char *out = host_plain("anna", "iteration begun", "").out;
	assert_contains(out, "Resumed");
	assert_contains(out, "ime 2");
	const char *records = read_text(".local/state/parlor/players/anna/records");
	assert_contains(records, keep(mem_format(ours, "anna", "won")));
	assert_lacks(records, "/ann/");
}

TEST(host_rebuilds_a_database_from_the_sample_of_a_spare)
{
	sqlite3 *spare;
	run_shell("mkdir " HOST);
	sqlite3_open(HOST "/spare.db", &spare);
	const char *dump = read_text(project_path("tests/samples/stored/spare-2.sql"));
	assert_int_equal(sqlite3_exec(spare, dump, NULL, NULL, NULL), SQLITE_OK);
	sqlite3_close(spare);
	assert_contains(host_plain("eve", "lobby", "").err, "eve is banned");
	const char *out = host_plain("di", "lobby", "shelf\n").out;
	assert_contains(out, "Welcome\n");
	assert_contains(out, "ann/hall: level: hall; 1 played, 1 won, 1 like; record: bob, 4\n");
	assert_string_equal(host_sql("SELECT words FROM graves"), "alas");
}

TEST(host_code_for_a_key_runs_out)
{
	host_log_in("SHA256:one", "ann\n");
	const char *code =
		keep(mem_copy(strchr(host_task("code ann").out, '+'), strlen("+ABCD-EFGH")));
	host_sql(keep(mem_format("UPDATE players SET code_until = code_until - %d", DAY)));
	assert_contains(host_log_in("SHA256:two", keep(mem_format("%s\n", code))).out, "too old");
	assert_string_equal(host_task("keys").out, "SHA256:one  ann\n");
}

TEST(host_forgotten_player_leaves_no_name_on_their_tables)
{
	write_text("duel.csv", DUEL_MAP);
	host_plain("ann", "lobby", "");
	host_plain("bob", "duel.csv --challenge ann", "");
	host_plain("ann", "join bob-1", "");
	host_task("forget bob");
	assert_contains(host_plain("ann", "lobby", "games\n").out, "table-1: duel: (gone), ann;");
	assert_lacks(read_text(HOST "/games/1.save"), "bob");
}

TEST(host_kiosk_waits_for_the_database_so_that_a_ban_can_reach_it)
{
	host_plain("ann", "lobby", "");
	Driver *ann = host_driver("ann", "--kiosk");
	assert_int_equal(db_number(&ann->shell.visit->db, "PRAGMA busy_timeout", ""),
			 DB_PATIENT_MS);
	driver_stop(ann);
}
