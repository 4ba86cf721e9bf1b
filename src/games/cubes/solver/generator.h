/*
 * New puzzles from a seed, the same on every machine. Each can be reasoned out to its par, and is
 * graded by the methods of reasoning.h that it needs.
 */
#ifndef CUBES_SOLVER_GENERATOR_H
#define CUBES_SOLVER_GENERATOR_H

#include "engine/difficulty.h"
#include "games/cubes/rules/puzzle.h"

typedef enum {
	SHAPE_ROW,
	SHAPE_RING,
	SHAPE_WHEEL,
	SHAPE_GRID,
	SHAPE_TRIANGLE,
	SHAPE_ZIGZAG,
	SHAPES
} Shape;

/* The nearest number of cubes that make the shape, and are few enough to be seen in it. */
int shape_nearest_count(Shape shape, int count);

/* Places the cubes of a blank puzzle, and links all neighbours both ways. */
void shape_lay_out(Shape shape, Puzzle *puzzle);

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

/* A grade is how much reasoning a puzzle needs. */
typedef struct {
	int comparisons, guesses;
	int rung; /* whose puzzles are most like it; 0 if it is too large to reason about */
} PuzzleGrade;

PuzzleGrade puzzle_grade(const Puzzle *puzzle);

/* Each result is to be freed, and its `par` is proved. */
Puzzle puzzle_generate_rung(uint64_t seed, int rung);
Puzzle puzzle_generate(uint64_t seed, Difficulty difficulty);
/*
 * A puzzle to that plan, but of any count. It is of the rung nearest to this that the plan can
 * reach, and starts with at least two cubes wrong.
 */
Puzzle puzzle_generate_planned(uint64_t seed, int rung, PuzzlePlan plan);

#endif
