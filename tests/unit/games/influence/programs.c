/* Programs in the seats, in the arena and in play. */
#include <signal.h>

#include "base/path.h"
#include "support/driver.h"
#include "support/test.h"

#define MAP "5,1,2\n6:1,0,8,1,4:2\n"
#define PASSER "while read -r line; do echo \"$line\" >>heard; echo end; done\n"

TEST(influence_a_program_hears_only_what_its_seat_may_see)
{
	write_text("m.csv", MAP);
	write_text("bot", PASSER);
	Ran ran = run_shell(
		"parlor arena m.csv --agents 'exec:sh bot,easy' --games 1 --fog --rounds 2 --json");
	assert_contains(ran.out, "\"forfeits\":[0,0]");
	assert_contains(
		run_shell("head -1 heard").out,
		"\"cells\":[[[1,6],[0,0],[],[],[]]],\"seat\":1,\"moves\":[\"end\",\"0,0/2\"],"
		"\"links\":[[[2],[2,5],[2,5],[2,5],[5]]],\"most\":[[8,8,8,8,8]],\"rounds\":2}");
	assert_string_equal(run_shell("grep -c links heard").out, "1\n");
	assert_contains(run_shell("tail -1 heard").out, "\"status\":\"over\"");
	assert_contains(run_shell("tail -1 heard").out, "\"moves\":[]");
}

TEST(influence_a_program_that_fails_forfeits_and_is_ended)
{
	static const char *const faults[][2] = {
		{"exit", "it exited"},
		{"echo 9/9; sleep 60", "\"9/9\" is not a legal move"},
		{"yes resign:2", "not a legal move"},
		{"yes | tr -d \\\\n", "not a legal move"}};
	write_text("m.csv", MAP);
	for (int i = 0; i < COUNT(faults); i++) {
		Ran ran = run_shell("parlor arena m.csv --agents 'exec:%s,easy' --games 1 --json",
				    faults[i][0]);
		assert_contains(ran.err, faults[i][1]);
		assert_contains(ran.out, "\"wins\":[0,1]");
		assert_contains(ran.out, "\"forfeits\":[1,0]");
	}
	Ran ran = run_shell("parlor arena m.csv --agents 'exec:echo $$ >pid; sleep 60,easy' "
			    "--games 1 --move-time 0.5");
	assert_contains(ran.err, "silent for 0.5 s");
	assert_int_equal(kill((pid_t)strtol(read_text("pid"), NULL, 10), 0), -1);
	assert_int_equal(run_shell("parlor arena m.csv --agents exec:,easy").status, 2);
	assert_int_equal(run_shell("parlor arena m.csv --move-time soon").status, 2);
}

TEST(influence_only_the_command_line_starts_a_program)
{
	write_text("m.csv", MAP);
	write_text("bot", PASSER);
	Ran ran = run_shell("echo end end | parlor m.csv --plain --agents 'person,exec:sh bot'");
	assert_contains(ran.out, "Round 2");
	assert_int_equal(remove("heard"), 0);

	assert_contains(run_shell("echo end end | parlor m.csv --plain").out,
			"name it with --agents");
	ran = run_shell("echo end end | parlor influence example --plain --kiosk --player ann "
			"--agents 'person,exec:sh bot'");
	assert_contains(ran.out, "none may run here");
	assert_false(path_exists("heard"));
	assert_contains(run_shell("echo | parlor m.csv --plain --agents 'person,exec:sh bot'").out,
			"Round 3");
}

TEST(influence_keys_work_while_a_program_or_expert_thinks)
{
	write_text("m.csv", MAP);
	write_text("bot", "read -r line; read -r never\n");
	assert_int_equal(run_shell("chmod +x bot").status, 0);
	static const char *const lines[] = {"m.csv --agents person,exec:./bot --move-time 600",
					    "influence continents --agents person,expert"};
	for (int i = 0; i < COUNT(lines); i++) {
		Driver *driver = driver_start(lines[i]);
		driver_keys(driver, "vv");
		driver_press(driver, (Key){.code = 's'});
		driver_wait(driver, 1);
		/* The expert thinks on a thread, so by now the turn may be a later opponent's. */
		assert_contains(driver_text(driver), "round 1 ");
		assert_lacks(driver_text(driver), "A attacks");
		driver_press(driver, (Key){.code = 'u'});
		assert_contains(driver_text(driver), "A attacks");
		driver_stop(driver);
	}
}

TEST(influence_a_program_moves_on_the_screen)
{
	write_text("m.csv", MAP);
	write_text("bot", "read -r line; echo 4,0/5; read -r line; echo nonsense\n");
	assert_int_equal(run_shell("chmod +x bot").status, 0);
	Driver *driver = driver_start("m.csv --agents person,exec:./bot");
	driver_keys(driver, "s");
	assert_contains(driver_text(driver), "B's 4 took a 1");
	assert_contains(driver_text(driver), "\"nonsense\" is not a legal move");
	assert_contains(driver_text(driver), "Victory");
	driver_stop(driver);
}

TEST(influence_show_gives_walls_maximums_and_the_round_limit)
{
	write_text("m.csv", "3,2,2\n6:1,0/2,1:2+/5\n1,,\n");
	assert_contains(run_shell("parlor show m.csv --json").out,
			"\"links\":[[[2,3],[4,5],[]],[[1,6],null,null]],"
			"\"most\":[[8,8,12],[8,null,null]],\"rounds\":null");
}
