/*
 * Each cube gives an equation: the strikes that move it must bring it to the goal. Only which
 * unknowns are in it matters here, so an equation is a set of bits: one for each cube that moves
 * it, and one for the goal if any way of being alike will do. An equation with one unknown left
 * settles that one, and so do two equations that differ in only one.
 */
#include "games/cubes/solver/solver.h"

#define BIT(cube) (UINT64_C(1) << (cube))
#define GOAL BIT(MOST_REASONED)

typedef struct {
	uint64_t of[MOST_REASONED];
	int count;
	uint64_t open; /* the unknowns */
} Equations;

static Equations equations_of(const Puzzle *puzzle)
{
	Equations equations = {.count = puzzle->count,
			       .open = puzzle_goal_count(puzzle) > 1 ? GOAL : 0};
	for (int cube = 0; cube < puzzle->count; cube++)
		equations.of[cube] = equations.open;
	for (int cube = 0; cube < puzzle->count; cube++) {
		Pose moved = puzzle_moved_by(puzzle, cube);
		for (int i = 0; i < puzzle->count; i++)
			equations.of[i] |= moved.of[i] ? BIT(cube) : 0;
		equations.open |= moved.of[cube] ? BIT(cube) : 0;
	}
	return equations;
}

static bool is_single(uint64_t bits)
{
	return bits && !(bits & (bits - 1));
}

/* Finds a step that needs no guess. */
static bool deduce(Equations *equations, Deduction *step)
{
	/* A cube that nothing open moves shows what the goal is. */
	for (int i = 0; i < equations->count; i++)
		if ((equations->of[i] & equations->open) == GOAL)
			equations->open &= ~GOAL;
	for (int i = 0; i < equations->count; i++) {
		uint64_t left = equations->of[i] & equations->open;
		if (is_single(left)) {
			*step = (Deduction){METHOD_CHAIN, __builtin_ctzll(left), i, NO_CUBE};
			return true;
		}
	}
	for (int i = 0; i < equations->count; i++) {
		for (int j = 0; j < equations->count; j++) {
			uint64_t left = (equations->of[i] ^ equations->of[j]) & equations->open;
			if (is_single(left) && left & equations->of[i]) {
				*step = (Deduction){METHOD_COMPARE, __builtin_ctzll(left), i, j};
				return true;
			}
		}
	}
	return false;
}

/* How many unknowns are left once all that follows from this one is deduced. */
static int left_after(Equations equations, uint64_t unknown)
{
	equations.open &= ~unknown;
	for (Deduction step; deduce(&equations, &step);)
		equations.open &= ~BIT(step.cube);
	return __builtin_popcountll(equations.open);
}

/* The guess that settles the most. In a tie it is the goal, which is the easiest to think about. */
static Deduction best_try(const Equations *equations)
{
	Deduction best = {METHOD_CHOOSE, NO_CUBE, NO_CUBE, NO_CUBE};
	int least = equations->open & GOAL ? left_after(*equations, GOAL) : MOST_REASONED + 1;
	for (int cube = 0; cube < equations->count && least > 0; cube++) {
		int left = equations->open & BIT(cube) ? left_after(*equations, BIT(cube)) : least;
		if (left < least)
			best = (Deduction){METHOD_SUPPOSE, cube, NO_CUBE, NO_CUBE};
		least = MIN(least, left);
	}
	return best;
}

Reasoning puzzle_reason(const Puzzle *puzzle)
{
	Reasoning reasoning = {0};
	if (puzzle->count > MOST_REASONED)
		return reasoning;
	Equations equations = equations_of(puzzle);
	while (equations.open & ~GOAL) {
		Deduction step;
		if (!deduce(&equations, &step))
			step = best_try(&equations);
		equations.open &= step.cube == NO_CUBE ? ~GOAL : ~BIT(step.cube);
		reasoning.steps[reasoning.count++] = step;
		reasoning.uses[step.method]++;
	}
	return reasoning;
}
