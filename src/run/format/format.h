/* A descent as its save holds it, which is JSON. solver/generator.c writes it. */
#ifndef RUN_FORMAT_FORMAT_H
#define RUN_FORMAT_FORMAT_H

#include "engine/store/journal.h"
#include "run/rules/descent.h"

enum { DESCENT_VERSION = 2 };

/* NULL, with an error, unless every part of it is sound. */
Descent *descent_read(const Source *source, Diags *diags);
void descent_free(Descent *descent);

void descent_write(const json_t *json, FILE *out);
/* The same run at another tier, as a new source. */
Source descent_at_tier(const Descent *descent, int tier);

/*
 * Rewrites a run that version 2.0 saved, and leaves any other journal as it is. What it does must
 * never change.
 */
void run_upgrade(Journal *journal);

#endif
