#include "unit/host/fixture.h"

#include <signal.h>

#include "host/visit.h"

Ran board_plain(const char *player, const char *arguments, const char *typed)
{
	write_text("typed", typed);
	return run_shell("parlor --board " BOARD " --plain --player %s %s <typed", player,
			 arguments);
}

void board_duel(const char *options)
{
	write_text("duel.csv", DUEL_MAP);
	Ran opened = board_plain("ann", keep(mem_format("duel.csv --table t %s", options)), "");
	assert_contains(opened.out, "waiting for 1 more");
	assert_contains(board_plain("bob", "join t", "").out, "ann to move");
}

Driver *board_driver(const char *player, const char *arguments)
{
	Driver *driver = driver_start(
		keep(mem_format("--board " BOARD " --player %s %s", player, arguments)));
	visit_arrive(driver->shell.visit);
	return driver;
}

const char *board_screen(Driver *driver)
{
	ui_ready(&driver->shell.app.ui, driver->shell.visit->presence.fd);
	driver_wait(driver, 500);
	return driver_text(driver);
}

const char *board_sql(const char *sql)
{
	Db db;
	Diags diags = {0};
	assert_true(db_open(&db, BOARD, &diags));
	char *value = db_string(&db, sql, "");
	if (db.fault)
		FAIL("%s", db.fault);
	db_close(&db);
	return value ? keep(value) : "";
}

void board_limit_files(rlim_t size)
{
	struct rlimit limit;
	getrlimit(RLIMIT_FSIZE, &limit);
	limit.rlim_cur = MIN(size, limit.rlim_max);
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &limit);
}

void board_mock_accounts(const char *root)
{
	write_text("mock", "#!/bin/sh\n"
			   "[ \"$1\" = --prefix ] || exit 1\n"
			   "for name; do :; done\n"
			   "echo \"${0##*/} $*\" >>\"$HOME/mocked\"\n"
			   "case $0 in\n"
			   "*useradd) echo \"$name:x:$(id -u):$(id -g):made by parlor host "
			   "setup:/:/bin/sh\" \\\n"
			   "    >>\"$2/etc/passwd\" ;;\n"
			   "*userdel) sed -i \"/^$name:/d\" \"$2/etc/passwd\" ;;\n"
			   "esac\n");
	assert_int_equal(
		run_shell("set -e; mkdir -p mocks %s/etc; : >%s/etc/passwd; chmod +x mock; "
			  "for name in add del mod; do cp mock mocks/user$name; done",
			  root, root)
			.status,
		0);
	setenv("PATH", keep(mem_format("%s/mocks:%s", getenv("HOME"), getenv("PATH"))), true);
}
