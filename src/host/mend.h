/* Rebuilding a host's database from the journals beside it. */
#ifndef HOST_MEND_H
#define HOST_MEND_H

#include "host/store/db.h"

/* db_open; and if there was no database, adds what the journals have. */
bool mend_open(Db *db, const char *folder, int patience, Diags *diags);

/* Whether the database of that file fails SQLite's own check. */
bool mend_is_needed(const char *file);

/*
 * Sets a damaged database aside, copies what can be read of it, and adds what only the journals
 * have. Says what it did on the standard output.
 */
bool mend_folder(const char *folder, Diags *diags);

#endif
