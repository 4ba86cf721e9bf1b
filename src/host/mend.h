/* Rebuilding a host's database from the journals and the spare copy beside it. */
#ifndef HOST_MEND_H
#define HOST_MEND_H

#include "engine/game.h"
#include "engine/play/match.h"
#include "host/store/db.h"

/* Opens the game of a journal's file, quietly. NULL if it can't. */
const Game *mend_open_journal(const char *path, Match *match);

/* db_open; and if there was no database, adds what the spare copy and the journals have. */
bool mend_open(Db *db, const char *folder, int patience, Diags *diags);

/* Adds the tables and best games that only the journals have. Returns how many tables, or -1. */
int mend_restore(Db *db, Diags *diags);

/* Copies the lasting things that no journal has, such as bans and likes, to the spare file. */
void mend_keep_spare(Db *db);

/* Whether the database of that file fails SQLite's own check. */
bool mend_is_needed(const char *file);

/* Sets a damaged database aside, and makes a new one from all that is left. Prints what it did. */
bool mend_folder(const char *folder, Diags *diags);

#endif
