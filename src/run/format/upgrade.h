/* The reader of runs that version 2.0 saved. It is finished, and must never change. */
#ifndef RUN_FORMAT_UPGRADE_H
#define RUN_FORMAT_UPGRADE_H

#include "engine/store/journal.h"

/* The `upgrade` of the run's Rules. It leaves any other journal as it is. */
void run_upgrade(Journal *journal);

#endif
