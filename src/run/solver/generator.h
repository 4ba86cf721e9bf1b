/* A new descent from a seed: two floors for each game, and a keeper on every second one. */
#ifndef RUN_SOLVER_GENERATOR_H
#define RUN_SOLVER_GENERATOR_H

#include "base/params.h"
#include "base/source.h"
#include "base/work.h"

/* The Game's `generate`. */
bool descent_generate(uint64_t seed, const Params *params, Work *work, FILE *out, Diags *diags);
/* The same, as a source to be freed. */
bool descent_make(uint64_t seed, Source *source, Diags *diags);

#endif
