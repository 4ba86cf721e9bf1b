/* A puzzle being played. A move is the number of the cube to strike. */
#ifndef CUBES_RULES_RULES_H
#define CUBES_RULES_RULES_H

#include "engine/rules.h"
#include "games/cubes/solver/solver.h"

/* The content: a puzzle, set up as the player asked, and the answer that gives its par. */
typedef struct {
	Puzzle puzzle;
	CubeSolver *solver;
	Answer answer;
	int budget; /* the strikes allowed, or 0 for any number */
} PuzzleContent;

/* The state. */
typedef struct {
	const PuzzleContent *loaded;
	Pose pose;
	int strikes;
} PuzzleState;

extern const Rules puzzle_rules;

#endif
