/* The fewest strikes that solve a puzzle, how a person would find them, and hints. */
#ifndef CUBES_SOLVER_SOLVER_H
#define CUBES_SOLVER_SOLVER_H

#include "engine/rules.h"
#include "games/cubes/rules/puzzle.h"

typedef struct {
	bool solvable;
	bool shortest; /* it is proved that no answer is shorter */
	int strikes;
	int cost, needed; /* as tally_cost has them: with no twist, both are `strikes` */
	Pose hits;        /* how often to strike each cube */
} Answer;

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

/*
 * For a pose with no answer: up to three cubes, any one of which may have been misread. It is a new
 * string such as "cube 2 showed E, or cube 4 showed S", and is empty if no one change would do.
 */
char *cube_solver_slips(const CubeSolver *solver, const Pose *pose);

/* The answer from the puzzle's own start. */
Answer cube_solver_once(const Puzzle *puzzle);

/* As a new string: "1 once, 3 twice". */
char *cube_solver_tell(const Puzzle *puzzle, const Answer *answer);

enum { MOST_REASONED = 63 };

/* A cube is "open" until its count is known. */
typedef enum {
	METHOD_CHAIN,   /* the goal is known, and only one open cube moves the `clue` */
	METHOD_COMPARE, /* only one open cube moves the `clue` without the `other` */
	METHOD_CHOOSE,  /* nothing is certain until a goal is chosen, so each is tried */
	METHOD_SUPPOSE, /* nothing is certain, so each count for this cube is tried */
	METHODS
} Method;

typedef struct {
	Method method;
	int cube;        /* whose count this settles; NO_CUBE for METHOD_CHOOSE */
	int clue, other; /* the cubes to look at, or NO_CUBE */
} Deduction;

typedef struct {
	Deduction steps[MOST_REASONED + 1];
	int count;
	int uses[METHODS];
} Reasoning;

/*
 * How a person works a puzzle out: the order in which each cube's count of strikes becomes certain,
 * each by the simplest method that applies. Hints teach this, and the generator grades by it. It
 * never depends on how the cubes stand. A puzzle of over MOST_REASONED cubes gets no steps.
 */
Reasoning puzzle_reason(const Puzzle *puzzle);

/* `answer` is from `pose`, and has at least one strike. */
void puzzle_hint(const Puzzle *puzzle, const Pose *pose, const StrikeTally *tally,
		 const Answer *answer, Hint *hint);

#endif
