/* A lock: a puzzle with only so many strikes. The margin is the strikes that were left. */
#include "games/cubes/cubes.h"

#include "games/cubes/format/format.h"
#include "games/cubes/rules/rules.h"
#include "games/cubes/solver/generator.h"

static const EncounterTerm terms[] = {{"strikes", "# strikes"}, {0}};

enum { TIGHT_GRADE, LEAST_SPARE };
static const Dial dials[] = {{"tight-grade", 7, 1, MOST_GRADE + 1}, {"least-spare", 2, 0, 99}, {0}};

/* As a new string. */
static char *spell(const Puzzle *puzzle, const Answer *answer)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	for (int cube = 0, told = 0; cube < puzzle->count; cube++)
		for (int i = 0; i < answer->hits.of[cube]; i++)
			fprintf(out, "%s%d", told++ ? " " : "", cube);
	fclose(out);
	return text;
}

/* A wrong strike costs a whole turn of its cube. Until deep down, the budget forgives that. */
static bool make(const ChallengeOrder *order, Challenge *challenge, Diags *diags)
{
	static const char *const names[] = {"Pantry", "Linen", "Silver", "Coal",  "Spice",
					    "Boot",   "China", "Candle", "Cheese"};
	Puzzle puzzle = puzzle_generate_rung(order->seed, 1 + (order->grade - 1) * 2 / 3);
	mem_replace(&puzzle.title, NULL);
	Answer answer = cube_solver_once(&puzzle);
	int forgiven = puzzle_steps(&puzzle) * (order->serial ? 1 : 2);
	int budget =
		answer.strikes +
		(order->grade < order->dials[TIGHT_GRADE] ? forgiven : order->dials[LEAST_SPARE]);
	(void)diags;
	challenge->title = mem_format(
		"The %s Lock", names[(order->run_seed + (uint64_t)order->serial) % COUNT(names)]);
	challenge->goal = mem_format("Solve %d cubes in %d strikes. It takes %d.", puzzle.count,
				     budget, answer.strikes);
	challenge->line = spell(&puzzle, &answer);
	challenge->source =
		(Source){.name = mem_string("lock.json"), .bytes = puzzle_write(&puzzle, "")};
	params_set_int(&challenge->params, "strikes", budget);
	puzzle_free(&puzzle);
	return true;
}

static void stage(Journal *journal, const Params *terms)
{
	int budget = encounter_term(&journal->params, "strikes") + encounter_term(terms, "strikes");
	params_set_int(&journal->params, "strikes", MAX(1, budget));
}

static void settle(const void *data, Params *terms)
{
	const PuzzleState *state = data;
	params_set_int(terms, "spare", state->loaded->budget - state->strikes);
}

static char *plan(const void *data)
{
	const PuzzleState *state = data;
	Answer answer = cube_solver_answer(state->loaded->solver, &state->pose);
	bool within = answer.solvable && state->strikes + answer.strikes <= state->loaded->budget;
	return within ? spell(&state->loaded->puzzle, &answer) : NULL;
}

const Encounter puzzle_encounter = {
	.game = "cubes",
	.title = "Cubes",
	.rules = &puzzle_rules,
	.noun = "lock",
	.role = "run.lock",
	.terms = terms,
	.dials = dials,
	.lesson = "Striking a cube moves it and those linked to it. The order doesn't matter, so "
		  "count before you strike, until they all agree.",
	.make = make,
	.stage = stage,
	.settle = settle,
	.plan = plan,
};
