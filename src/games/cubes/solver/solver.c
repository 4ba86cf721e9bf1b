/*
 * Strikes commute, so an answer is a count for each cube, and a puzzle is a linear system modulo
 * 3 or 4. Each cube that can be struck gives a row in two halves: what its strike does, and a 1
 * in its own column. Any sum of rows then says, on the left, what the strikes on its right do.
 * Clearing the left half of (pose - goal) leaves an answer on the right. The rows of the Howell
 * form whose left half is empty are the idle combinations, which move nothing, and every other
 * answer is the first plus some of those. search.c finds the lightest.
 *
 * Twists price strikes unevenly and add goals, so for them every answer is priced in turn.
 */
#include "games/cubes/solver/solver.h"

#include <limits.h>
#include <string.h>

#include "games/cubes/solver/howell.h"

/* With twists, every sum of this many idlers is tried. With more, no answer is proved cheapest. */
enum { MOST_IDLERS_TRIED = 5, MOST_SLIPS = 3 };

struct CubeSolver {
	const Puzzle *puzzle;
	Howell howell;
	Idlers idlers;
};

CubeSolver *cube_solver_new(const Puzzle *puzzle)
{
	int count = puzzle->count;
	CubeSolver *solver = NEW(CubeSolver);
	Howell *howell = &solver->howell;
	solver->puzzle = puzzle;
	*howell = (Howell){.modulus = puzzle_steps(puzzle), .width = 2 * count};
	for (int cube = 0; cube < count; cube++) {
		if (!puzzle_can_strike(puzzle, cube))
			continue;
		Pose effect = puzzle_moved_by(puzzle, cube);
		Row row = howell_new_row(howell);
		memcpy(row, effect.of, (size_t)count);
		row_numbers(row)[count + cube] = 1;
		howell_insert(howell, row);
	}
	howell_thin(howell, count);
	solver->idlers = idlers_find(howell);
	return solver;
}

void cube_solver_free(CubeSolver *solver)
{
	if (!solver)
		return;
	idlers_free(&solver->idlers);
	howell_free(&solver->howell);
	free(solver);
}

/* Some strikes that lead from the pose to that goal, if any do. */
static bool reach(const CubeSolver *solver, const Pose *pose, int which, Pose *hits)
{
	const Puzzle *puzzle = solver->puzzle;
	int steps = puzzle_steps(puzzle);
	Pose goal = puzzle_goal(puzzle, which);
	Row row = howell_new_row(&solver->howell);
	for (int i = 0; i < puzzle->count; i++)
		row_numbers(row)[i] = (uint8_t)((pose->of[i] + steps - goal.of[i]) % steps);
	bool reached = howell_clear(&solver->howell, row, puzzle->count);
	memcpy(hits->of, row_numbers(row) + puzzle->count, (size_t)puzzle->count);
	free(row);
	return reached;
}

static Answer fewest_strikes(const CubeSolver *solver, const Pose *pose)
{
	const Puzzle *puzzle = solver->puzzle;
	Answer best = {0};
	if (puzzle_is_solved(puzzle, pose))
		return (Answer){.solvable = true, .shortest = true};
	bool proved = true;
	for (int which = 0; which < puzzle_goal_count(puzzle); which++) {
		Answer answer = {.solvable = true};
		if (!reach(solver, pose, which, &answer.hits))
			continue;
		proved = idlers_lighten(&solver->idlers, &answer.hits) && proved;
		for (int i = 0; i < puzzle->count; i++)
			answer.strikes += answer.hits.of[i];
		if (!best.solvable || answer.strikes < best.strikes)
			best = answer;
	}
	best.shortest = best.solvable && (proved || best.strikes == 1);
	return best;
}

typedef struct {
	const CubeSolver *solver;
	const StrikeTally *tally;
	int left;
	Answer best;
} Pricing;

/* Keeps the hits if they are the best yet: the least beyond `left`, then cheapest, then fewest. */
static void price(Pricing *pricing, const Pose *hits)
{
	const Puzzle *puzzle = pricing->solver->puzzle;
	Answer *best = &pricing->best;
	int needed;
	int cost = tally_cost(*pricing->tally, puzzle, hits, &needed);
	int strikes = 0;
	for (int i = 0; i < puzzle->count; i++)
		strikes += hits->of[i];
	int dearer = MAX(needed, pricing->left) - MAX(best->needed, pricing->left);
	dearer = dearer ? dearer : cost != best->cost ? cost - best->cost : strikes - best->strikes;
	if (!best->solvable || dearer < 0)
		*best = (Answer){true, false, strikes, cost, needed, *hits};
}

/* Prices the hits plus each sum of the idlers from that one on. */
static void price_sums(Pricing *pricing, Pose *hits, int index)
{
	const Idlers *idlers = &pricing->solver->idlers;
	if (index == MIN(idlers->count, MOST_IDLERS_TRIED)) {
		price(pricing, hits);
		return;
	}
	const Idler *idler = &idlers->items[index];
	for (int times = 0; times < idlers->modulus; times++) {
		price_sums(pricing, hits, index + 1);
		for (const SearchTerm *term = idler->terms;
		     term && term < idler->terms + idler->count; term++)
			hits->of[term->cube] =
				(uint8_t)((hits->of[term->cube] + term->hits) % idlers->modulus);
	}
}

static void price_goals(Pricing *pricing, const Pose *pose)
{
	Pose hits = {0};
	for (int which = 0; which < puzzle_goal_count(pricing->solver->puzzle); which++)
		if (reach(pricing->solver, pose, which, &hits))
			price_sums(pricing, &hits, 0);
}

/* For the stray twist, each cube in turn is taken to stand each other way. */
Answer cube_solver_cheapest(const CubeSolver *solver, const Pose *pose, const StrikeTally *tally,
			    int left)
{
	const Puzzle *puzzle = solver->puzzle;
	Answer plain = fewest_strikes(solver, pose);
	plain.cost = plain.needed = plain.strikes;
	if (!(puzzle->twists & ~(1U << TWIST_LOOSE)) || puzzle_is_solved(puzzle, pose))
		return plain;
	Pricing pricing = {solver, tally, .left = left};
	if (plain.solvable)
		price(&pricing, &plain.hits);
	price_goals(&pricing, pose);
	for (int cube = 0; cube < puzzle->count && puzzle_has_twist(puzzle, TWIST_STRAY); cube++) {
		Pose other = *pose;
		for (int turn = 1; turn < puzzle_steps(puzzle); turn++) {
			other.of[cube] = (uint8_t)((pose->of[cube] + turn) % puzzle_steps(puzzle));
			price_goals(&pricing, &other);
		}
	}
	pricing.best.shortest = pricing.best.solvable && solver->idlers.count <= MOST_IDLERS_TRIED;
	return pricing.best;
}

Answer cube_solver_answer(const CubeSolver *solver, const Pose *pose)
{
	return cube_solver_cheapest(solver, pose, &(StrikeTally){0}, INT_MAX);
}

/* How else that cube could stand, for the puzzle to have an answer; or -1. */
static int find_slip(const CubeSolver *solver, Pose pose, int cube)
{
	Pose hits;
	for (int turn = 1; turn < puzzle_steps(solver->puzzle); turn++) {
		pose.of[cube] = (uint8_t)((pose.of[cube] + 1) % puzzle_steps(solver->puzzle));
		for (int which = 0; which < puzzle_goal_count(solver->puzzle); which++)
			if (reach(solver, &pose, which, &hits))
				return pose.of[cube];
	}
	return -1;
}

char *cube_solver_slips(const CubeSolver *solver, const Pose *pose)
{
	const Puzzle *puzzle = solver->puzzle;
	char *text = mem_string("");
	for (int cube = 0, found = 0; cube < puzzle->count && found < MOST_SLIPS; cube++) {
		int step = puzzle->cubes[cube].locked ? -1 : find_slip(solver, *pose, cube);
		if (step >= 0)
			mem_append(&text, "%scube %d showed %s", found++ ? ", or " : "", cube,
				   puzzle_step_name(puzzle->type, step));
	}
	return text;
}

Answer cube_solver_once(const Puzzle *puzzle)
{
	CubeSolver *solver = cube_solver_new(puzzle);
	Answer answer = cube_solver_answer(solver, &puzzle->start);
	cube_solver_free(solver);
	return answer;
}

char *cube_solver_tell(const Puzzle *puzzle, const Answer *answer)
{
	char *text = mem_string("");
	for (int i = 0; i < puzzle->count; i++)
		if (answer->hits.of[i])
			mem_append(&text, "%s%d %s", *text ? ", " : "", i,
				   puzzle_times_name(answer->hits.of[i]));
	return text;
}
