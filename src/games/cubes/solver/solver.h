/* The fewest strikes that solve a puzzle, and the likely slip where none do. */
#ifndef CUBES_SOLVER_SOLVER_H
#define CUBES_SOLVER_SOLVER_H

#include "games/cubes/rules/tally.h"

typedef struct {
	bool solvable;
	bool shortest; /* proved to be */
	int strikes;
	int cost, needed; /* as tally_cost has them: with no twist, both are `strikes` */
	Pose hits;        /* how often to strike each cube */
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

/*
 * The same in the middle of a game, where twists make the cost depend on what has been struck. One
 * that needs no more than `left` strikes is preferred.
 */
Answer cube_solver_cheapest(const CubeSolver *solver, const Pose *pose, const StrikeTally *tally,
			    int left);

/* Fills in up to `most` slips among the cubes that `edit` allows, and returns how many. */
int cube_solver_slips(const CubeSolver *solver, const Pose *pose, Slip *slips, int most);

/* The answer from the puzzle's own start. */
Answer cube_solver_once(const Puzzle *puzzle);

/* As new strings: "1 once, 3 twice", and "cube 2 showed E, or cube 4 showed S". */
char *cube_solver_tell(const Puzzle *puzzle, const Answer *answer);
char *cube_solver_tell_slips(const Puzzle *puzzle, const Slip *slips, int count);

#endif
