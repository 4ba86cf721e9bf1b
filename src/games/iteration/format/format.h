/* The level file, as parlor-level(5) describes it. */
#ifndef GAMES_ITERATION_FORMAT_FORMAT_H
#define GAMES_ITERATION_FORMAT_FORMAT_H

#include "base/diag.h"
#include "base/source.h"
#include "games/iteration/rules/level.h"

/* NULL, with errors, for a faulty file. */
Level *level_read(const Source *source, Diags *diags);

/* The same, but a level may lack its start, as one does in the middle of an edit. */
Level *level_read_unfinished(const Source *source, Diags *diags);

void level_write(const Level *level, FILE *out);

/* Whether the text starts as a level does, with two numbers on lines of their own. */
bool level_recognize(const char *text);

/*
 * What `check` says of a level, beyond what stops it from loading. Warns of what is legal but
 * surely a slip. The level must have its start.
 */
void level_check(const Level *level, const char *file, Diags *diags);

#endif
