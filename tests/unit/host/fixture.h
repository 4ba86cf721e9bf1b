/* A board in the scratch folder, and the players who use it from within a test's own process. */
#ifndef UNIT_HOST_FIXTURE_H
#define UNIT_HOST_FIXTURE_H

#include <sys/resource.h>

#include "host/table/referee.h"
#include "support/driver.h"
#include "support/test.h"

#define BOARD "board"
/* Two teams, at either end of a row of five. */
#define DUEL_MAP "5,1,2\n3:1,0,0,0,3:2\n"

/* Runs parlor with --plain as that player on the board, with `typed` as its input. */
Ran board_plain(const char *player, const char *arguments, const char *typed);
/* Table 1, called "t", on DUEL_MAP with those further options; ann and bob have its seats. */
void board_duel(const char *options);

/* A screen of that player's on the board; and what it shows once it has heard all its news. */
Driver *board_driver(const char *player, const char *arguments);
const char *board_screen(Driver *driver);

/* Runs SQL on the board, and returns the first value that it gives, or "". */
const char *board_sql(const char *sql);

/* Stands for a full disk: no file may grow past that size. RLIM_INFINITY ends it. */
void board_limit_files(rlim_t size);

/* Stands in for useradd and its kin, and gives `root` a file of accounts for them to change. */
void board_mock_accounts(const char *root);

#endif
