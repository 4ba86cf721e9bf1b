/* New levels from a seed. Each is proved to need a machine and its ideas, and comes with a win. */
#ifndef ITERATION_SOLVER_GENERATOR_H
#define ITERATION_SOLVER_GENERATOR_H

#include "base/work.h"
#include "engine/difficulty.h"
#include "games/iteration/solver/ideas.h"

typedef struct {
	Difficulty difficulty; /* one idea, two or three */
	bool small;            /* a shorter win and a kinder clock, made far more quickly */
	unsigned ideas;        /* a bit for the Idea that it must have, or 0; some are never easy */
} LevelOrder;

/*
 * NULL only if the work is stopped. The caller frees the level and its winning *moves, whose
 * number is the level's par.
 */
Level *level_generate(uint64_t seed, LevelOrder order, Work *work, char **moves);

/*
 * A small level of just those ideas, a bit for each, which must be a set that ideas_for_vault can
 * give. Its *moves win with any of the twists on, and so may be more than its par.
 */
Level *level_generate_vault(uint64_t seed, unsigned ideas, char **moves);

/*
 * A bit for each idea of a run's vault. `serial` counts the vaults before it, and one that is
 * `deep` may get two ideas sooner than it otherwise would.
 */
unsigned ideas_for_vault(uint64_t run_seed, int serial, bool deep);

#endif
