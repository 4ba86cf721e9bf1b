/*
 * New puzzles from a seed, the same on every machine. Each can be reasoned out to its par, and is
 * graded by the methods of reasoning.h that it needs.
 */
#ifndef CUBES_SOLVER_GENERATOR_H
#define CUBES_SOLVER_GENERATOR_H

#include "engine/difficulty.h"
#include "games/cubes/rules/puzzle.h"

/* The rungs of the ladder count from 1. Those above RUNGS take the hardest grades in turn. */
enum { RUNGS = 12, TOP_RUNG = 1000000 };

/* Each result is to be freed, and its `par` is proved. */
Puzzle puzzle_generate_rung(uint64_t seed, int rung);
Puzzle puzzle_generate(uint64_t seed, Difficulty difficulty);

#endif
