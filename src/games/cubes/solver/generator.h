/* New puzzles from a seed: always solvable, never already solved, the same on every machine. */
#ifndef CUBES_SOLVER_GENERATOR_H
#define CUBES_SOLVER_GENERATOR_H

#include "engine/difficulty.h"
#include "games/cubes/rules/puzzle.h"

/* To be freed. Its `par` is proved. */
Puzzle puzzle_generate(uint64_t seed, Difficulty difficulty);

#endif
