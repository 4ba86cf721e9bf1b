/* Puts a journal where other processes can read it: a racer's, a watched game's, a best run's. */
#ifndef HOST_STORE_PUBLISH_H
#define HOST_STORE_PUBLISH_H

#include "engine/store/journal.h"
#include "host/store/db.h"

/* Whether to wait until the file is on the disk, and so safe from a power cut. */
typedef enum { PUBLISH_QUICKLY, PUBLISH_DURABLY } Publishing;

/* Replaces the file at one stroke. A failure is the Db's fault. */
void publish_journal(Db *db, const char *path, const Journal *journal, Publishing how);

#endif
