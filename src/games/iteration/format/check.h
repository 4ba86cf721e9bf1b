/* What `check` says of a level, beyond what stops it from loading. */
#ifndef ITERATION_FORMAT_CHECK_H
#define ITERATION_FORMAT_CHECK_H

#include "base/diag.h"
#include "games/iteration/rules/level.h"

/* Warns of what is legal but surely a slip. The level must have its start. */
void level_check(const Level *level, const char *file, Diags *diags);

#endif
