#include "unit/host/fixture.h"

#include <signal.h>

#include "host/visit.h"

Ran host_plain(const char *player, const char *arguments, const char *typed)
{
	write_text("typed", typed);
	return run_shell("parlor --board " HOST " --plain --player %s %s <typed", player,
			 arguments);
}

Ran host_log_in(const char *key, const char *typed)
{
	write_text("typed", typed);
	return run_shell("SSH_ORIGINAL_COMMAND=plain parlor host login %s --board " HOST
			 " --root . <typed 2>&1",
			 key);
}

void host_duel(const char *options)
{
	write_text("duel.csv", DUEL_MAP);
	Ran opened = host_plain("ann", keep(mem_format("duel.csv --table t %s", options)), "");
	assert_contains(opened.out, "waiting for 1 more");
	assert_contains(host_plain("bob", "join t", "").out, "ann to move");
}

Driver *host_driver(const char *player, const char *arguments)
{
	Driver *driver = driver_start(
		keep(mem_format("--board " HOST " --player %s %s", player, arguments)));
	visit_arrive(driver->shell.visit);
	return driver;
}

const char *host_screen(Driver *driver)
{
	ui_ready(&driver->shell.app.ui, driver->shell.visit->presence.fd);
	driver_wait(driver, 500);
	return driver_text(driver);
}

void host_press(Driver *driver, const char *keys)
{
	for (; *keys; keys++)
		driver_press(driver, (Key){.code = *keys == '\n'   ? K_ENTER
						   : *keys == '\t' ? K_TAB
								   : *keys});
}

Ran host_task(const char *arguments)
{
	return run_shell("parlor host %s --board " HOST, arguments);
}

const char *host_sql(const char *sql)
{
	Db db;
	Diags diags = {0};
	assert_true(db_open(&db, HOST, DB_PATIENT_MS, &diags));
	char *value = db_string(&db, sql, "");
	if (db.fault)
		FAIL("%s", db.fault);
	db_close(&db);
	return value ? keep(value) : "";
}

void host_let_time_pass(int seconds)
{
	host_sql(keep(mem_format("UPDATE tables SET turn_at = turn_at - %d", seconds)));
	host_sql(
		keep(mem_format("UPDATE seats SET arrived = arrived - %d WHERE arrived", seconds)));
}

void host_limit_files(rlim_t size)
{
	struct rlimit limit;
	getrlimit(RLIMIT_FSIZE, &limit);
	limit.rlim_cur = MIN(size, limit.rlim_max);
	signal(SIGXFSZ, SIG_IGN);
	setrlimit(RLIMIT_FSIZE, &limit);
}

void host_mock_accounts(const char *root)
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
	assert_int_equal(run_shell("set -e; mkdir -p mocks %s/etc; (cd %s/etc; : >passwd >shadow); "
				   "chmod +x mock; "
				   "for name in add del mod; do cp mock mocks/user$name; done",
				   root, root)
				 .status,
			 0);
	setenv("PATH", keep(mem_format("%s/mocks:%s", getenv("HOME"), getenv("PATH"))), true);
}
