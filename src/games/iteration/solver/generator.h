/* New levels from a seed. Each is proved to need a time machine, and comes with a win. */
#ifndef ITERATION_SOLVER_GENERATOR_H
#define ITERATION_SOLVER_GENERATOR_H

#include "base/params.h"
#include "base/work.h"
#include "engine/difficulty.h"
#include "games/iteration/rules/level.h"

/* NULL only if the work is stopped. The caller frees the level, and its winning *moves. */
Level *level_generate(uint64_t seed, Difficulty difficulty, Work *work, char **moves);

/* The Game's `generate`. */
bool level_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			    Diags *diags);

#endif
