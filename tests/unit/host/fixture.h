/* A host folder in the scratch folder, and the players who use it within a test's own process. */
#ifndef UNIT_HOST_FIXTURE_H
#define UNIT_HOST_FIXTURE_H

#include <sys/resource.h>

#include "host/table/referee.h"
#include "support/driver.h"
#include "support/test.h"

#define HOST "host"
/* Two teams, at either end of a row of five. */
#define DUEL_MAP "5,1,2\n3:1,0,1,4,3:2\n"

/* Runs parlor with --plain as that player on the host, with `typed` as its input. */
Ran host_plain(const char *player, const char *arguments, const char *typed);
/* Logs in as sshd would have it, with that key's fingerprint or "" for a guest, and --plain. */
Ran host_log_in(const char *key, const char *typed);

/* Table 1, called "t", on DUEL_MAP with those further options; ann and bob have its seats. */
void host_duel(const char *options);

/* A screen of that player's on the host; and what it shows once it has heard all its news. */
Driver *host_driver(const char *player, const char *arguments);
const char *host_screen(Driver *driver);

/* With no time passing, since a table always has a time at which it will next look. */
void host_press(Driver *driver, const char *keys);

/* Runs `parlor host` on the host. */
Ran host_task(const char *arguments);

/* Runs SQL on the host's database, and returns the first value that it gives, or "". */
const char *host_sql(const char *sql);

/* Moves every table's clock on. */
void host_let_time_pass(int seconds);

/* Stands for a full disk: no file may grow past that size. RLIM_INFINITY ends it. */
void host_limit_files(rlim_t size);

/* Stands in for useradd and its kin, and gives `root` a file of accounts for them to change. */
void host_mock_accounts(const char *root);

#endif
