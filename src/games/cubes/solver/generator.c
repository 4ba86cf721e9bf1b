/*
 * A candidate is a shape whose neighbours move each other, with some links cut or made one-way,
 * and perhaps a cube that can't be struck. It is kept if working it out takes just the methods that
 * its grade asks for. It then starts solved and is scrambled by strikes, and is kept if most of its
 * cubes need striking and the way back is not too long.
 */
#include "games/cubes/solver/generator.h"

#include <limits.h>

#include <inttypes.h>

#include "games/cubes/rules/wiring.h"
#include "games/cubes/solver/reasoning.h"
#include "games/cubes/solver/shapes.h"
#include "games/cubes/solver/solver.h"

typedef struct {
	int least_cubes, most_cubes;
	int least_compared, most_compared; /* the uses of METHOD_COMPARE */
	int tries;                         /* and of METHOD_CHOOSE or METHOD_SUPPOSE */
} Grade;

static const Grade grades[RUNGS] = {
	{3, 4, 0, 0, 0}, {5, 5, 0, 0, 0}, {4, 5, 1, 1, 0},  {5, 6, 1, 1, 0},
	{5, 6, 2, 2, 0}, {6, 7, 2, 3, 0}, {6, 7, 3, 4, 0},  {7, 8, 4, 6, 0},
	{5, 6, 0, 1, 1}, {6, 7, 1, 3, 1}, {8, 10, 5, 9, 0}, {8, 9, 2, 6, 1},
};

static const struct {
	const char *name;
	int least_rung, most_rung;
} difficulties[] = {
	[DIFFICULTY_EASY] = {"easy", 1, 3},
	[DIFFICULTY_NORMAL] = {"normal", 5, 6},
	[DIFFICULTY_HARD] = {"hard", 8, 12},
};

enum { HARDEST_GRADES = 5, MOST_CUT_PERCENT = 40, MOST_MOVED = 4, SCRAMBLES = 8 };
enum { FIRST_PLANS = 6, PATIENCE = 200 /* candidates for each plan */ };

static int distance_from(int number, int least, int most)
{
	return abs(number - clamp(number, least, most));
}

int puzzle_nearest_rung(int cubes, int comparisons, int guesses)
{
	enum { WEIGHT = 1000 };
	int nearest = RUNGS;
	for (int i = 0, least = INT_MAX; i < RUNGS; i++) {
		const Grade *grade = &grades[i];
		int distance = WEIGHT * distance_from(comparisons, grade->least_compared,
						      grade->most_compared) +
			       distance_from(cubes, grade->least_cubes, grade->most_cubes);
		if (grade->tries == guesses && distance < least) {
			nearest = i + 1;
			least = distance;
		}
	}
	return nearest;
}

static void cut_links(Puzzle *puzzle, Rng *rng)
{
	int percent = rng_below(rng, MOST_CUT_PERCENT);
	for (int from = 0; from < puzzle->count; from++)
		for (int to = 0; to < puzzle->count; to++)
			if (to != from && puzzle_find_link(&puzzle->cubes[from], to) >= 0 &&
			    rng_percent(rng, percent))
				wiring_toggle(puzzle, from, to);
	if (puzzle->count > 3 && rng_percent(rng, percent))
		puzzle->cubes[rng_below(rng, puzzle->count)].link_count = 0;
}

static void rewire(Puzzle *puzzle, PuzzleLinks links, Rng *rng)
{
	int last = puzzle->count - 1;
	if (links != LINKS_WHOLE && links != LINKS_ONE_WAY)
		cut_links(puzzle, rng);
	for (int from = 0; from <= last; from++) {
		for (int to = 0; to <= last; to++) {
			if (to == from || puzzle_find_link(&puzzle->cubes[from], to) < 0)
				continue;
			bool both_ways = puzzle_find_link(&puzzle->cubes[to], from) >= 0;
			if (links == LINKS_MASTER ? to == last
						  : links == LINKS_ONE_WAY && both_ways &&
							    (from > to || rng_percent(rng, 25)))
				wiring_toggle(puzzle, from, to);
		}
	}
	if (links == LINKS_DRIVEN)
		puzzle->cubes[last].link_count = 0;
	if (links == LINKS_FAR)
		wiring_link(puzzle, 0, MAX(2, puzzle->count / 2));
}

static void set_goal(Puzzle *puzzle, PuzzleGoal goal, Rng *rng)
{
	int last = puzzle->count - 1;
	puzzle->forced = goal == GOAL_LIT || goal == GOAL_TARGETS;
	for (int i = 0; i <= last; i++) {
		puzzle->target.of[i] =
			(uint8_t)(goal == GOAL_TARGETS ? rng_below(rng, puzzle_steps(puzzle))
						       : LAMPS - 1);
		if (goal == GOAL_MODEL && puzzle_find_link(&puzzle->cubes[i], last) >= 0)
			wiring_toggle(puzzle, i, last);
	}
	if (goal == GOAL_MODEL)
		puzzle->cubes[last].link_count = 0;
}

/* How many cubes are joined to cube 0, by links that run either way. */
static int count_joined(const Puzzle *puzzle)
{
	uint64_t joined = 1;
	for (int pass = 0; pass < puzzle->count; pass++) {
		for (int i = 0; i < puzzle->count; i++) {
			uint64_t group = UINT64_C(1) << i;
			for (int j = 0; j < puzzle->cubes[i].link_count; j++)
				group |= UINT64_C(1) << puzzle->cubes[i].links[j];
			joined |= joined & group ? group : 0;
		}
	}
	return __builtin_popcountll(joined);
}

/* It is one piece, no strike moves too many to follow, and few cubes fail to move another. */
static bool is_well_linked(const Puzzle *puzzle, PuzzleGoal goal)
{
	int idle = 0;
	for (int i = 0; i < puzzle->count; i++) {
		const Cube *cube = &puzzle->cubes[i];
		if (cube->link_count > MOST_MOVED)
			return false;
		idle += !cube->link_count || *cube->links == i;
	}
	int fixed = goal == GOAL_MODEL;
	return idle <= 1 + fixed && count_joined(puzzle) + fixed == puzzle->count;
}

static bool has_grade(const Puzzle *puzzle, const Grade *grade)
{
	Reasoning reasoning = puzzle_reason(puzzle);
	const int *uses = reasoning.uses;
	return uses[METHOD_COMPARE] >= grade->least_compared &&
	       uses[METHOD_COMPARE] <= grade->most_compared &&
	       uses[METHOD_CHOOSE] + uses[METHOD_SUPPOSE] == grade->tries;
}

/* Sets the start and the par. False if no scramble made a good one. */
static bool scramble(Puzzle *puzzle, Rng *rng)
{
	CubeSolver *solver = cube_solver_new(puzzle);
	for (int i = 0; i < SCRAMBLES && !puzzle->par; i++) {
		wiring_scramble(puzzle, rng);
		Answer answer = cube_solver_answer(solver, &puzzle->start);
		int struck = 0;
		for (int cube = 0; cube < puzzle->count; cube++)
			struck += answer.hits.of[cube] > 0;
		if (answer.shortest && 3 * struck >= 2 * puzzle->count &&
		    2 * answer.strikes <= 3 * puzzle->count)
			puzzle->par = answer.strikes;
	}
	cube_solver_free(solver);
	return puzzle->par > 0;
}

/* Says which method is needed, but not where. */
static const char *advice_for(const Grade *grade)
{
	if (grade->tries)
		return "When nothing is forced, suppose something and follow it through.";
	if (grade->least_compared > 1)
		return "Compare cubes: what moves one of a pair, but not the other?";
	if (grade->least_compared)
		return "Find two cubes that nearly every strike moves together.";
	return "Find a cube that only one strike moves, and work on from there.";
}

/* Its `par` is 0 if it won't do. */
static Puzzle draw_candidate(const Grade *grade, PuzzlePlan plan, Rng *rng)
{
	Puzzle puzzle = puzzle_blank(plan.type, plan.count);
	shape_lay_out(plan.shape, &puzzle);
	rewire(&puzzle, plan.links, rng);
	set_goal(&puzzle, plan.goal, rng);
	if (is_well_linked(&puzzle, plan.goal) && has_grade(&puzzle, grade) &&
	    scramble(&puzzle, rng))
		puzzle.description = mem_string(advice_for(grade));
	return puzzle;
}

/* The first shape gets several plans, or those that make the grade easily would crowd it out. */
static Puzzle generate(int rung, Shape first, Rng *rng)
{
	const Grade *grade =
		&grades[rung <= RUNGS ? rung - 1
				      : RUNGS - 1 - modulo(RUNGS - rung, HARDEST_GRADES)];
	PuzzlePlan plan = {.type = rng_percent(rng, 50) ? TYPE_SPIN : TYPE_LIGHT};
	for (int plans = 0;; plans++) {
		plan.shape = plans < FIRST_PLANS ? first : (Shape)rng_below(rng, SHAPES);
		plan.count = rng_between(rng, grade->least_cubes, grade->most_cubes);
		plan.goal = (PuzzleGoal)rng_below(rng, plan.type == TYPE_LIGHT ? GOAL_TARGETS
									       : GOAL_LIT);
		for (int i = 0; i < PATIENCE && shape_fits(plan.shape, plan.count); i++) {
			Puzzle puzzle = draw_candidate(grade, plan, rng);
			if (puzzle.par)
				return puzzle;
			puzzle_free(&puzzle);
		}
	}
}

Puzzle puzzle_generate_rung(uint64_t seed, int rung)
{
	Rng rng = rng_stream(seed, (uint64_t)(COUNT(difficulties) + rung));
	Puzzle puzzle = generate(rung, (Shape)((seed + (uint64_t)rung) % SHAPES), &rng);
	puzzle.id = mem_format("rung-%d-%" PRIu64, rung, seed);
	puzzle.title = mem_format("Rung %d", rung);
	return puzzle;
}

Puzzle puzzle_generate(uint64_t seed, Difficulty difficulty)
{
	Rng rng = rng_stream(seed, difficulty);
	int rung = rng_between(&rng, difficulties[difficulty].least_rung,
			       difficulties[difficulty].most_rung);
	Puzzle puzzle = generate(rung, (Shape)(seed % SHAPES), &rng);
	puzzle.id = mem_format("%s-%" PRIu64, difficulties[difficulty].name, seed);
	return puzzle;
}

static bool is_nearly_solved(Puzzle puzzle)
{
	puzzle.twists = 1U << TWIST_STRAY;
	return puzzle_is_solved(&puzzle, &puzzle.start);
}

/* The rungs are tried outwards: this one, the one below, the one above, and so on. */
Puzzle puzzle_generate_planned(uint64_t seed, int rung, PuzzlePlan plan)
{
	Rng rng = {seed};
	for (int away = 0;; away = (away + 1) % (2 * RUNGS)) {
		int index = rung - 1 + (away % 2 ? -(away + 1) / 2 : away / 2);
		for (int i = 0; i < PATIENCE && index >= 0 && index < RUNGS; i++) {
			const Grade *grade = &grades[index];
			plan.count = shape_nearest_count(
				plan.shape,
				rng_between(&rng, grade->least_cubes, grade->most_cubes));
			Puzzle puzzle = draw_candidate(grade, plan, &rng);
			if (puzzle.par && !is_nearly_solved(puzzle))
				return puzzle;
			puzzle_free(&puzzle);
		}
	}
}
