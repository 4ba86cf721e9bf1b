/* A descent as its save holds it, which is JSON. solver/generator.c writes it. */
#ifndef RUN_FORMAT_FORMAT_H
#define RUN_FORMAT_FORMAT_H

#include "engine/store/journal.h"
#include "run/rules/descent.h"

enum { DESCENT_VERSION = 2 };

/* NULL, with an error, unless every part of it is sound. */
Descent *descent_read(const Source *source, Diags *diags);
void descent_free(Descent *descent);

/*
 * The reader of runs that version 2.0 saved. It is finished, and must never change. The `upgrade`
 * of the run's Rules. It leaves any other journal as it is.
 */
void run_upgrade(Journal *journal);

#endif
