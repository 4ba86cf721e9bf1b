/* A puzzle being played. A move is the number of the cube to strike. */
#ifndef CUBES_RULES_RULES_H
#define CUBES_RULES_RULES_H

#include "engine/rules.h"
#include "games/cubes/solver/solver.h"

/* The content: a puzzle, set up as the player asked, and the answer that gives its par. */
typedef struct {
	Puzzle puzzle;
	CubeSolver *solver;
	Answer answer; /* its `strikes` are only those that must be paid for */
	int budget;    /* the strikes allowed, or 0 for any number */
} PuzzleContent;

/* The state. */
typedef struct {
	const PuzzleContent *loaded;
	Pose pose;
	int strikes; /* less any that twists have made free or paid back */
	StrikeTally tally;
} PuzzleState;

/* INT_MAX if there is no budget. */
int puzzle_strikes_left(const PuzzleState *state);
/* The best way on from here. It may need more strikes than are left. */
Answer puzzle_state_answer(const PuzzleState *state);

/* For --plain: says what one cube shows and what striking it moves, with no line end. */
void puzzle_narrate_cube(const Puzzle *puzzle, const Pose *pose, int cube, CubeKind kind,
			 FILE *out);

extern const Rules puzzle_rules;

#endif
