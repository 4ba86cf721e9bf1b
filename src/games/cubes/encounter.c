/* A lock: a puzzle with only so many strikes. The margin is the strikes that were left. */
#include "games/cubes/cubes.h"

#include "games/cubes/rules/rules.h"
#include "games/cubes/solver/generator.h"

static const EncounterTerm terms[] = {{"strikes", "# strikes"}, {0}};

enum { TIGHT_GRADE, LEAST_SPARE };
static const Dial dials[] = {{"tight-grade", 7, 1, MOST_GRADE + 1}, {"least-spare", 2, 0, 99}, {0}};

/* The rung of the ladder for each grade. */
static const int rungs[MOST_GRADE] = {1, 1, 3, 4, 5, 6, 7, 8, 12, 12};

typedef struct {
	const char *name, *title;
	PuzzlePlan plan;
	const char *about;
} LockIdea;

#define PLAN(type, shape, goal, wiring)                                                            \
	{                                                                                          \
		TYPE_##type, SHAPE_##shape, GOAL_##goal, .links = LINKS_##wiring                   \
	}

/* The simplest come first. */
static const LockIdea ideas[] = {
	{"dominoes", "Domino", PLAN(SPIN, ROW, ALIKE, ONE_WAY), "Every link works one way."},
	{"candles", "Candle", PLAN(LIGHT, ROW, LIT, CUT), "Being alike is not enough."},
	{"model", "Copycat", PLAN(SPIN, ROW, MODEL, CUT),
	 "The last cube never moves, so the rest must come to it."},
	{"out-of-reach", "Top Shelf", PLAN(LIGHT, ZIGZAG, ALIKE, DRIVEN),
	 "The last cube can be moved only through the others."},
	{"combination", "Combination", PLAN(SPIN, ROW, TARGETS, CUT),
	 "Each cube has a setting of its own."},
	{"neighbours", "Gossip", PLAN(LIGHT, ROW, ALIKE, WHOLE), "Each cube tells its neighbours."},
	{"carousel", "Carousel", PLAN(SPIN, RING, ALIKE, ONE_WAY),
	 "Every link of the ring works one way."},
	{"bell-pull", "Bell Pull", PLAN(LIGHT, ROW, ALIKE, FAR),
	 "A cord runs from cube 0 to one that is no neighbour."},
	{"master", "Master", PLAN(SPIN, WHEEL, ALIKE, MASTER), "Nothing else moves the hub."},
	{"wreath", "Wreath", PLAN(LIGHT, RING, LIT, CUT), "The ring has no end to start from."},
	{"laces", "Bootlace", PLAN(SPIN, ZIGZAG, ALIKE, CUT),
	 "Links run along each side, and across."},
	{"chandelier", "Chandelier", PLAN(LIGHT, WHEEL, LIT, DRIVEN),
	 "The hub can be lit only from the rim."},
	{"compass", "Compass", PLAN(SPIN, WHEEL, MODEL, CUT),
	 "The hub shows the way, and never moves."},
	{"window", "Window", PLAN(LIGHT, GRID, LIT, CUT), "Each pane lights those beside it."},
	{"pyramid", "Pyramid", PLAN(SPIN, TRIANGLE, ALIKE, CUT),
	 "The corners have the fewest links."},
	{"signal", "Signal", PLAN(LIGHT, ZIGZAG, TARGETS, CUT),
	 "The lamps must spell out a pattern."},
	{"crossed-wires", "Cat's Cradle", PLAN(SPIN, RING, ALIKE, FAR),
	 "One link crosses the ring."},
	{"cascade", "Fountain", PLAN(LIGHT, TRIANGLE, ALIKE, ONE_WAY),
	 "Nothing flows back the way that it came."},
	{"safe", "Strongbox", PLAN(SPIN, GRID, TARGETS, DRIVEN),
	 "Each dial has a setting, and the last can't be struck."},
	{"mosaic", "Mosaic", PLAN(LIGHT, GRID, MODEL, CUT),
	 "One corner is set, and the rest must match it."},
};

/* The answer's moves, in their cheapest order, as a new string. */
static char *spell(const Puzzle *puzzle, const StrikeTally *tally, const Answer *answer)
{
	int order[MOST_CUBES];
	int count = tally_order(tally, puzzle, &answer->hits, order);
	char *text = mem_string("");
	for (int i = 0; i < count; i++)
		for (int hit = 0; hit < answer->hits.of[order[i]]; hit++)
			mem_append(&text, "%s%d", *text ? " " : "", order[i]);
	return text;
}

static void tell_goal(const Puzzle *puzzle, int left, int needed, char text[SENTENCE_SIZE])
{
	snprintf(text, SENTENCE_SIZE, "Solve %d cubes%s in %d strike%s. It takes %d.",
		 puzzle->count, puzzle_has_twist(puzzle, TWIST_STRAY) ? ", all but one," : "", left,
		 str_plural(left), needed);
}

/* Mending a wrong strike takes a whole turn of its cube. Grades below the tight one allow that. */
static bool make(const ChallengeOrder *order, Challenge *challenge, Diags *diags)
{
	const LockIdea *idea = &ideas[game_deal_idea(order->run_seed, order->serial, COUNT(ideas))];
	Puzzle puzzle = puzzle_generate_planned(order->seed, rungs[order->grade - 1], idea->plan);
	puzzle.id = mem_string(idea->name);
	mem_replace(&puzzle.description, mem_format("%s %s", idea->about, puzzle.description));
	puzzle.twists = order->twists;
	Answer answer = cube_solver_once(&puzzle);
	int forgiven = puzzle_steps(&puzzle) * (order->serial ? 1 : 2);
	challenge->par =
		order->grade < order->dials[TIGHT_GRADE] ? forgiven : order->dials[LEAST_SPARE];
	int budget = answer.needed + challenge->par;
	(void)diags;
	challenge->title = mem_format("The %s Lock", idea->title);
	challenge->idea = mem_string(idea->name);
	challenge->goal = NEW_ARRAY(char, SENTENCE_SIZE);
	tell_goal(&puzzle, budget, answer.needed, challenge->goal);
	challenge->line = spell(&puzzle, &(StrikeTally){0}, &answer);
	challenge->source = puzzle_to_source(puzzle);
	mem_replace(&challenge->source.name, mem_string("lock.json"));
	params_set_int(&challenge->params, "strikes", budget);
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

static void goal(const void *data, char text[SENTENCE_SIZE])
{
	const PuzzleState *state = data;
	tell_goal(&state->loaded->puzzle, state->loaded->budget - state->strikes,
		  puzzle_state_answer(state).needed, text);
}

static char *plan(const void *data)
{
	const PuzzleState *state = data;
	Answer answer = puzzle_state_answer(state);
	bool within = answer.solvable && answer.needed <= puzzle_strikes_left(state);
	return within ? spell(&state->loaded->puzzle, &state->tally, &answer) : NULL;
}

const Encounter puzzle_encounter = {
	.game = "cubes",
	.title = "Cubes",
	.rules = &puzzle_rules,
	.noun = "lock",
	.role = "run.lock",
	.margin = "# strikes to spare",
	.terms = terms,
	.dials = dials,
	.lesson = "Striking a cube moves it and those linked to it. The order doesn't matter, so "
		  "count before you strike, until they all agree.",
	.make = make,
	.stage = stage,
	.settle = settle,
	.goal = goal,
	.plan = plan,
};
