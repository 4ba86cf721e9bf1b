/*
 * New puzzles from a seed, the same on every machine. Each can be reasoned out to its par, and is
 * graded by the methods of reasoning.h that it needs.
 */
#ifndef CUBES_SOLVER_GENERATOR_H
#define CUBES_SOLVER_GENERATOR_H

#include "engine/difficulty.h"
#include "games/cubes/solver/shapes.h"

/* The rungs of the ladder count from 1. Those above RUNGS take the hardest grades in turn. */
enum { RUNGS = 12, TOP_RUNG = 1000000 };

/* All alike in any way; all like the last cube, which is fixed; all lit; or each its own way. */
typedef enum { GOAL_ALIKE, GOAL_MODEL, GOAL_LIT, GOAL_TARGETS } PuzzleGoal;

/* What is done to the links of a shape. */
typedef enum {
	LINKS_CUT,     /* some are cut, at random */
	LINKS_WHOLE,   /* none is */
	LINKS_ONE_WAY, /* none works both ways */
	LINKS_DRIVEN,  /* some are cut, and the last cube can't be struck */
	LINKS_MASTER,  /* some are cut, and nothing else moves the last cube */
	LINKS_FAR,     /* some are cut, and the first cube moves one that is no neighbour */
} PuzzleLinks;

/* What stays the same from one candidate to the next. */
typedef struct {
	PuzzleType type;
	Shape shape;
	PuzzleGoal goal;
	PuzzleLinks links;
	int count;
} PuzzlePlan;

/* The rung whose grade is most like that: first in guesses, then in comparisons, then in size. */
int puzzle_nearest_rung(int cubes, int comparisons, int guesses);

/* Each result is to be freed, and its `par` is proved. */
Puzzle puzzle_generate_rung(uint64_t seed, int rung);
Puzzle puzzle_generate(uint64_t seed, Difficulty difficulty);
/*
 * One to that plan, whose count is ignored, of the rung nearest to this that the plan can reach. It
 * starts with two cubes or more wrong.
 */
Puzzle puzzle_generate_planned(uint64_t seed, int rung, PuzzlePlan plan);

#endif
