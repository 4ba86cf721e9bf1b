/* The fewest strikes that solve a puzzle, and the likely slip where none do. */
#ifndef CUBES_SOLVER_SOLVER_H
#define CUBES_SOLVER_SOLVER_H

#include "games/cubes/rules/puzzle.h"

typedef struct {
	bool solvable;
	bool shortest; /* proved to be */
	int strikes;
	Pose hits; /* how often to strike each cube */
} Answer;

/* A cube that, standing another way, would make the puzzle solvable. */
typedef struct {
	int cube, step;
} Slip;

/* The work that depends on the connections alone, so that each further answer is quick. */
typedef struct CubeSolver CubeSolver;

/* Borrows the puzzle, whose start and goal may change meanwhile, but not its connections. */
CubeSolver *cube_solver_new(const Puzzle *puzzle);
void cube_solver_free(CubeSolver *solver);

Answer cube_solver_answer(const CubeSolver *solver, const Pose *pose);

/* Fills in up to `most` slips among the cubes that `edit` allows, and returns how many. */
int cube_solver_slips(const CubeSolver *solver, const Pose *pose, Slip *slips, int most);

/* The answer from the puzzle's own start. */
Answer cube_solver_once(const Puzzle *puzzle);

/* As new strings: "1 once, 3 twice", and "cube 2 showed E, or cube 4 showed S". */
char *cube_solver_tell(const Puzzle *puzzle, const Answer *answer);
char *cube_solver_tell_slips(const Puzzle *puzzle, const Slip *slips, int count);

#endif
