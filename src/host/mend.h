/* Rebuilding a host's database from the journals beside it. */
#ifndef HOST_MEND_H
#define HOST_MEND_H

#include "engine/game.h"
#include "engine/play/match.h"
#include "host/store/db.h"

/* Opens the game of a journal's file, quietly. NULL if it can't. */
const Game *mend_open_journal(const char *path, Match *match);

/* db_open; and if there was no database, adds what the journals have. */
bool mend_open(Db *db, const char *folder, int patience, Diags *diags);

/* Copies what no journal has to a file of its own: the bans, the settings and the list of works. */
void mend_keep_spare(Db *db);

/* Whether the database of that file fails SQLite's own check. */
bool mend_is_needed(const char *file);

/*
 * Sets a damaged database aside, copies what can be read of it, and adds what only the journals
 * have. Says what it did on the standard output.
 */
bool mend_folder(const char *folder, Diags *diags);

#endif
