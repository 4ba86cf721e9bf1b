#include "games/cubes/solver/solver.h"
#include "base/rng.h"
#include "games/cubes/format/format.h"
#include "games/cubes/rules/puzzle.h"
#include "games/cubes/solver/generator.h"
#include "support/test.h"

enum { UNSOLVABLE = -1 };

/* Tries every count of strikes for each cube from `cube` on, and counts the answers. */
static int exhaust(const Puzzle *puzzle, Pose *pose, int cube, int *answers)
{
	if (cube == puzzle->count) {
		bool solved = puzzle_is_solved(puzzle, pose);
		*answers += solved;
		return solved ? 0 : UNSOLVABLE;
	}
	int best = UNSOLVABLE;
	for (int hits = 0; hits < (puzzle_can_strike(puzzle, cube) ? puzzle_steps(puzzle) : 1);
	     hits++) {
		int rest = exhaust(puzzle, pose, cube + 1, answers);
		if (rest != UNSOLVABLE && (best == UNSOLVABLE || rest + hits < best))
			best = rest + hits;
		puzzle_strike(puzzle, pose, cube);
	}
	return best;
}

static int fewest(const Puzzle *puzzle, Pose pose)
{
	return exhaust(puzzle, &pose, 0, &(int){0});
}

static Puzzle random_puzzle(Rng *rng, int count, int percent)
{
	Puzzle puzzle = puzzle_blank(rng_percent(rng, 60) ? TYPE_SPIN : TYPE_LIGHT, count);
	puzzle.connected = true;
	puzzle.forced = rng_percent(rng, 25);
	puzzle.all_lit = rng_percent(rng, 25);
	for (int i = 0; i < count; i++) {
		for (int j = 0; j < count; j++)
			if (rng_percent(rng, percent))
				wiring_link(&puzzle, i, j);
		puzzle.start.of[i] = (uint8_t)rng_below(rng, puzzle_steps(&puzzle));
		puzzle.target.of[i] = (uint8_t)rng_below(rng, puzzle_steps(&puzzle));
	}
	if (rng_percent(rng, 50))
		wiring_scramble(&puzzle, rng);
	return puzzle;
}

static void assert_wins(const Puzzle *puzzle, const Answer *answer)
{
	Pose pose = puzzle->start;
	int strikes = 0;
	for (int i = 0; i < puzzle->count; i++) {
		assert_true(!answer->hits.of[i] || puzzle_can_strike(puzzle, i));
		for (int hits = answer->hits.of[i]; hits > 0; hits--, strikes++)
			puzzle_strike(puzzle, &pose, i);
	}
	assert_true(answer->solvable && puzzle_is_solved(puzzle, &pose));
	assert_int_equal(strikes, answer->strikes);
}

TEST(cubes_solver_agrees_with_exhaustive_search)
{
	Rng rng = {1};
	int singular = 0;
	int unsolvable = 0;
	for (int i = 0; i < 3000; i++) {
		int count = rng_between(&rng, 1, i % 50 ? 6 : 8);
		Puzzle puzzle = random_puzzle(&rng, count, rng_between(&rng, 15, 90));
		Answer answer = cube_solver_once(&puzzle);
		Pose pose = puzzle.start;
		int answers = 0;
		assert_int_equal(answer.solvable ? answer.strikes : UNSOLVABLE,
				 exhaust(&puzzle, &pose, 0, &answers));
		assert_int_equal(answer.shortest, answer.solvable);
		if (answer.solvable)
			assert_wins(&puzzle, &answer);
		singular += puzzle.type == TYPE_SPIN && answers > puzzle_goal_count(&puzzle);
		unsolvable += !answer.solvable;
		puzzle_free(&puzzle);
	}
	assert_true(singular > 300 && unsolvable > 300);
}

TEST(cubes_solver_keeps_the_answers_that_need_a_two)
{
	/* Three strikes, one on each, move every cube twice: the determinant is 2. */
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, 3);
	for (int i = 0; i < 3; i++)
		wiring_link(&puzzle, i, (i + 1) % 3);
	puzzle.forced = true;
	puzzle.target = (Pose){{2, 0, 0}};
	Answer answer = cube_solver_once(&puzzle);
	assert_wins(&puzzle, &answer);
	assert_int_equal(answer.strikes, 5);
	puzzle.target = (Pose){{1, 0, 0}};
	assert_false(cube_solver_once(&puzzle).solvable);
	puzzle_free(&puzzle);
}

TEST(cubes_solver_answers_large_puzzles)
{
	Rng rng = {2};
	Puzzle puzzle = random_puzzle(&rng, 300, 2);
	wiring_scramble(&puzzle, &rng);
	Answer answer = cube_solver_once(&puzzle);
	assert_wins(&puzzle, &answer);
	puzzle_free(&puzzle);
}

TEST(cubes_solver_proves_many_small_choices_apart)
{
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, 400);
	puzzle.forced = true;
	for (int i = 0; i < puzzle.count; i++) {
		wiring_link(&puzzle, i, i ^ 1);
		puzzle.target.of[i] = 1;
	}
	Answer answer = cube_solver_once(&puzzle);
	assert_true(answer.shortest);
	assert_int_equal(answer.strikes, 200);
	puzzle_free(&puzzle);
}

TEST(cubes_solver_claims_no_proof_when_the_answers_are_too_many)
{
	/* Every strike moves the whole first half, and some of forty cubes that can't be struck. */
	Rng rng = {3};
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, 140);
	for (int i = 0; i < 100; i++)
		for (int j = 0; j < puzzle.count; j++)
			if (j < 100 || rng_percent(&rng, 50))
				wiring_link(&puzzle, i, j);
	wiring_scramble(&puzzle, &rng);
	Answer answer = cube_solver_once(&puzzle);
	assert_wins(&puzzle, &answer);
	assert_false(answer.shortest);
	puzzle_free(&puzzle);
}

static bool one_change_solves(const Puzzle *puzzle, int cube)
{
	Pose pose = puzzle->start;
	for (pose.of[cube] = 0; pose.of[cube] < puzzle_steps(puzzle); pose.of[cube]++)
		if (fewest(puzzle, pose) != UNSOLVABLE)
			return true;
	return false;
}

TEST(cubes_slips_are_just_the_single_changes_that_solve)
{
	Rng rng = {4};
	int slips_seen = 0;
	for (int i = 0; i < 300; i++) {
		Puzzle puzzle = random_puzzle(&rng, 4, 45);
		puzzle.cubes[1].locked = true;
		CubeSolver *solver = cube_solver_new(&puzzle);
		const char *slips = keep(cube_solver_slips(solver, &puzzle.start));
		for (int cube = 0; cube < 4 && fewest(&puzzle, puzzle.start) == UNSOLVABLE;
		     cube++) {
			const char *named =
				strstr(slips, keep(mem_format("cube %d showed ", cube)));
			assert_int_equal(named != NULL,
					 cube != 1 && one_change_solves(&puzzle, cube));
			if (!named)
				continue;
			Pose pose = puzzle.start;
			const char word[] = {named[strlen("cube 0 showed ")], '\0'};
			pose.of[cube] = (uint8_t)puzzle_step_parse(puzzle.type, word);
			assert_true(fewest(&puzzle, pose) != UNSOLVABLE);
			slips_seen++;
		}
		cube_solver_free(solver);
		puzzle_free(&puzzle);
	}
	assert_true(slips_seen > 50);
}

TEST(cubes_generator_makes_puzzles_that_need_solving)
{
	static const int least_pars[] = {2, 4, 4};
	for (int i = 0; i < 600; i++) {
		Difficulty difficulty = (Difficulty)(i % 3);
		Puzzle made = puzzle_generate((uint64_t)i, difficulty);
		Diags diags = {0};
		Puzzle read;
		char *text = keep(puzzle_write(&made, ""));
		JsonValue *entry = jsontext_parse(&(JsonText){0}, text, &diags);
		assert_true(entry && puzzle_read(&read, &(JsonText){0}, entry, &diags) &&
			    !diags.count);
		free(entry);
		Answer answer = cube_solver_once(&read);
		assert_wins(&read, &answer);
		assert_true(answer.shortest && answer.strikes == read.par);
		assert_true(read.par >= least_pars[difficulty]);
		puzzle_free(&made);
		puzzle_free(&read);
	}
}

TEST(cubes_generator_gives_a_seed_the_same_puzzle_for_ever)
{
	assert_string_equal(run_shell("parlor generate puzzle --seed 7 --difficulty hard").out,
			    read_text(project_path("tests/samples/cubes/hard-7.json")));
	assert_int_equal(run_shell("parlor generate puzzle --seed 7 --difficulty cruel").status, 2);
}

TEST(cubes_every_puzzle_of_ours_has_its_par)
{
	Diags diags = {0};
	Source source;
	Collection ours;
	assert_true(source_read(&source, project_path("puzzles/archipelago.json"), &diags));
	assert_true(collection_check(&ours, &source, &diags) && !diags.count && ours.count >= 48);
	for (int i = 0; i < ours.count; i++) {
		Puzzle puzzle = collection_puzzle(&ours, i);
		Answer answer = cube_solver_once(&puzzle);
		assert_wins(&puzzle, &answer);
		assert_true(answer.shortest && puzzle.par > 0);
		assert_int_equal(answer.strikes, puzzle.par);
		assert_true(puzzle.title && puzzle.description && puzzle.island && puzzle.on_map);
		if (puzzle.count <= 8)
			assert_int_equal(fewest(&puzzle, puzzle.start), puzzle.par);
		puzzle_free(&puzzle);
	}
	collection_free(&ours);
	source_free(&source);
}
