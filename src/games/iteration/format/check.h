/* What `check` says of levels and campaigns, beyond what stops them from loading. */
#ifndef ITERATION_FORMAT_CHECK_H
#define ITERATION_FORMAT_CHECK_H

#include "base/params.h"
#include "games/iteration/rules/level.h"

/* Warns of what is legal but surely a slip. The level must have its start. */
void level_check(const Level *level, const char *file, Diags *diags);

/* A level, a scene, or a whole campaign by its folder or its outline. */
void level_check_path(const char *path, const Params *params, Diags *diags);

#endif
