#include "games/cubes/rules/puzzle.h"
#include "games/cubes/solver/generator.h"
#include "games/cubes/solver/solver.h"
#include "support/test.h"

static bool looks_right(const Puzzle *puzzle, const Pose *pose, const Deduction *step,
			const Pose *goal)
{
	int gap = pose->of[step->clue] - goal->of[step->clue];
	if (step->method == METHOD_COMPARE)
		gap -= pose->of[step->other] - goal->of[step->other];
	return modulo(gap, puzzle_steps(puzzle)) == 0;
}

/* The fewest strikes of a player who does just as the steps say, and tries what they say to try. */
static int reason_out(const Puzzle *puzzle, const Reasoning *reasoning, int at, Pose pose,
		      const Pose *goal)
{
	enum { FAILED = 1000 };
	if (at == reasoning->count)
		return memcmp(pose.of, goal->of, (size_t)puzzle->count) ? FAILED : 0;
	const Deduction *step = &reasoning->steps[at];
	if (step->method == METHOD_CHOOSE)
		return reason_out(puzzle, reasoning, at + 1, pose, goal);
	int best = FAILED;
	for (int hits = 0; hits < puzzle_steps(puzzle); hits++) {
		if (step->method == METHOD_SUPPOSE || looks_right(puzzle, &pose, step, goal)) {
			int rest = reason_out(puzzle, reasoning, at + 1, pose, goal);
			best = MIN(best, hits + rest);
		}
		puzzle_strike(puzzle, &pose, step->cube);
	}
	return best;
}

TEST(cubes_every_rung_can_be_reasoned_out_to_its_par)
{
	for (int i = 0; i < 400; i++) {
		int rung = 1 + i % 20;
		Puzzle puzzle = puzzle_generate_rung((uint64_t)i, rung);
		Reasoning reasoning = puzzle_reason(&puzzle);
		int best = MOST_CUBES;
		for (int which = 0; which < puzzle_goal_count(&puzzle); which++) {
			Pose goal = puzzle_goal(&puzzle, which);
			int strikes = reason_out(&puzzle, &reasoning, 0, puzzle.start, &goal);
			best = MIN(best, strikes);
		}
		assert_int_equal(best, puzzle.par);
		assert_in_range(reasoning.uses[METHOD_CHOOSE] + reasoning.uses[METHOD_SUPPOSE], 0,
				rung > 8);
		assert_true(rung > 8 || (reasoning.uses[METHOD_COMPARE] > 0) == (rung > 2));
		puzzle_free(&puzzle);
	}
}

static void assert_hint(CubeWiring wiring, const char *state, const char *nudge, const char *step)
{
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, (int)strlen(state));
	wiring_apply(&puzzle, wiring);
	for (int i = 0; i < puzzle.count; i++)
		puzzle.start.of[i] = (uint8_t)(state[i] - '0');
	Answer answer = cube_solver_once(&puzzle);
	Hint hint = {0};
	puzzle_hint(&puzzle, &puzzle.start, &(StrikeTally){0}, &answer, &hint);
	assert_contains(hint.nudge, nudge);
	assert_lacks(hint.nudge, "Strike");
	assert_contains(hint.step, step);
	puzzle_free(&puzzle);
}

TEST(cubes_a_hint_names_the_method_before_the_strike)
{
	assert_hint(WIRING_ALONE, "212", "the best is as cube 0 is now. Only one cube moves cube 1",
		    "Strike cube 1 once, and");
	assert_hint(WIRING_ROW, "022", "Compare cubes 0 and 1", "Strike cube 2 twice");
	assert_hint(WIRING_RING, "33003330", "Nothing is forced", "Strike cube");
}
