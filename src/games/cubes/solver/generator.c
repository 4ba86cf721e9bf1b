/*
 * A candidate is a shape whose neighbours move each other, with some links cut or made one-way,
 * and perhaps a cube that can't be struck. It is kept if working it out takes just the methods that
 * its grade asks for. It then starts solved and is scrambled by strikes, and is kept if most of its
 * cubes need striking and the way back is not too long.
 */
#include "games/cubes/solver/generator.h"

#include <inttypes.h>
#include <limits.h>

#include "games/cubes/solver/solver.h"

/* What one rung of the ladder asks for. */
typedef struct {
	int least_cubes, most_cubes;
	int least_compared, most_compared;
	int guesses;
} Grade;

static const Grade grades[RUNGS] = {
	{3, 4, 0, 0, 0}, {5, 5, 0, 0, 0}, {4, 5, 1, 1, 0},  {5, 6, 1, 1, 0},
	{5, 6, 2, 2, 0}, {6, 7, 2, 3, 0}, {6, 7, 3, 4, 0},  {7, 8, 4, 6, 0},
	{5, 6, 0, 1, 1}, {6, 7, 1, 3, 1}, {8, 10, 5, 9, 0}, {8, 9, 2, 6, 1},
};

static const struct {
	const char *name;
	int least_rung, most_rung;
} difficulties[] = {{"easy", 1, 3}, {"normal", 5, 6}, {"hard", 8, 12}};

enum { HARDEST_GRADES = 5, MOST_CUT_PERCENT = 40, MOST_MOVED = 4, SCRAMBLES = 8 };
enum { FIRST_PLANS = 6, PATIENCE = 200 /* candidates for each plan */ };

static int distance_from(int number, int least, int most)
{
	return abs(number - clamp(number, least, most));
}

/* The rung must agree in guesses. It is then the nearest in comparisons, and then in size. */
PuzzleGrade puzzle_grade(const Puzzle *puzzle)
{
	enum { WEIGHT = 1000 };
	Reasoning reasoning = puzzle_reason(puzzle);
	PuzzleGrade found = {reasoning.uses[METHOD_COMPARE],
			     reasoning.uses[METHOD_CHOOSE] + reasoning.uses[METHOD_SUPPOSE],
			     reasoning.count ? RUNGS : 0};
	for (int i = 0, least = INT_MAX; i < RUNGS && found.rung; i++) {
		const Grade *grade = &grades[i];
		int distance = WEIGHT * distance_from(found.comparisons, grade->least_compared,
						      grade->most_compared) +
			       distance_from(puzzle->count, grade->least_cubes, grade->most_cubes);
		if (grade->guesses == found.guesses && distance < least) {
			found.rung = i + 1;
			least = distance;
		}
	}
	return found;
}

static void cut_links(Puzzle *puzzle, Rng *rng)
{
	int percent = rng_below(rng, MOST_CUT_PERCENT);
	for (int from = 0; from < puzzle->count; from++)
		for (int to = 0; to < puzzle->count; to++)
			if (puzzle_links(puzzle, from, to) && rng_percent(rng, percent))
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
			bool both_ways =
				puzzle_links(puzzle, from, to) && puzzle_links(puzzle, to, from);
			if (links == LINKS_MASTER ? to == last && puzzle_links(puzzle, from, to)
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
		if (goal == GOAL_MODEL && puzzle_links(puzzle, i, last))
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

/* The cubes must be all one piece, no strike may move too many, and most must move another. */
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
	PuzzleGrade found = puzzle_grade(puzzle);
	return found.guesses == grade->guesses &&
	       !distance_from(found.comparisons, grade->least_compared, grade->most_compared);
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
	if (grade->guesses)
		return "When nothing is forced, suppose something and follow it through.";
	if (grade->least_compared > 1)
		return "Compare cubes: what moves one of a pair, but not the other?";
	if (grade->least_compared)
		return "Find two cubes that nearly every strike moves together.";
	return "Find a cube that only one strike moves, and work on from there.";
}

/* A candidate that won't do has a `par` of 0. */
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

/* The `first` shape is tried several times, or the easiest shapes would nearly always win. */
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
		for (int i = 0;
		     i < PATIENCE && shape_nearest_count(plan.shape, plan.count) == plan.count;
		     i++) {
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
			if (puzzle.par && puzzle_count_wrong(&puzzle, &puzzle.start, &(int){0}) > 1)
				return puzzle;
			puzzle_free(&puzzle);
		}
	}
}
