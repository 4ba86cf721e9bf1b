/*
 * How a person works a puzzle out: the order in which each cube's count of strikes becomes certain,
 * and why. Hints teach it, and the generator grades by it. It depends on the connections and the
 * kind of goal, never on how the cubes stand.
 */
#ifndef GAMES_CUBES_SOLVER_REASONING_H
#define GAMES_CUBES_SOLVER_REASONING_H

#include "engine/rules.h"
#include "games/cubes/rules/puzzle.h"
#include "games/cubes/solver/solver.h"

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

/* Always by the simplest method that applies. A puzzle of over MOST_REASONED cubes has no steps. */
Reasoning puzzle_reason(const Puzzle *puzzle);

/*
 * A hint: first the reasoning that leads to the next strike, and then the strike. `answer` is from
 * `pose`, and has at least one strike.
 */
void puzzle_hint(const Puzzle *puzzle, const Pose *pose, const Answer *answer, Hint *hint);
/* Rewrites that hint where a twist is the better thing to think about. */
void puzzle_hint_twists(const Puzzle *puzzle, const Pose *pose, const StrikeTally *tally,
			const Answer *answer, Hint *hint);

#endif
