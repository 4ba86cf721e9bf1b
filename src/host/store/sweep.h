/* Removing the tables that nobody keeps, so that what a visitor leaves has a bound and an end. */
#ifndef HOST_STORE_SWEEP_H
#define HOST_STORE_SWEEP_H

#include "host/store/tables.h"

/*
 * Call when a table has ended, or one of its players has been forgotten. One that was called off
 * loses its journal. One that was played is kept while it is among the latest of one of its
 * players.
 */
void sweep_table(Db *db, int id);
/* Removes the tables that were called off an hour ago, or that this player opened, if not NULL. */
void sweep_called_off(Db *db, const char *opener);

#endif
