/* A new descent, from a pack and a seed. */
#ifndef RUN_SOLVER_GENERATOR_H
#define RUN_SOLVER_GENERATOR_H

#include "run/rules/pack.h"

/*
 * From the pack in that folder, or with NULL the usual one. The source is to be freed either way.
 */
bool descent_make(const char *folder, uint64_t seed, Source *source, Diags *diags);

#endif
