/* New levels from a seed. Each is proved to need a time machine, and comes with a win. */
#ifndef ITERATION_LEVEL_GENERATOR_H
#define ITERATION_LEVEL_GENERATOR_H

#include "base/params.h"
#include "base/work.h"
#include "games/iteration/level.h"

typedef enum { LEVEL_EASY, LEVEL_NORMAL, LEVEL_HARD } LevelDifficulty;

/* NULL only if the work is stopped. The caller frees the level, and its winning *moves. */
Level *level_generate(uint64_t seed, LevelDifficulty difficulty, Work *work, char **moves);

/* The Game's `generate`. */
bool level_generate_command(uint64_t seed, const Params *params, Work *work, FILE *out,
			    Diags *diags);

#endif
