/* New puzzles from a seed: always solvable, never already solved, the same on every machine. */
#ifndef CUBES_GENERATOR_H
#define CUBES_GENERATOR_H

#include "games/cubes/puzzle.h"

#define DIFFICULTIES "easy normal hard"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

/* To be freed. Its `par` is proved. */
Puzzle cubes_generate(uint64_t seed, Difficulty difficulty);

#endif
