#include "games/cubes/rules/rules.h"

#include "base/str.h"
#include "base/utf8.h"
#include "games/cubes/format/collection.h"

static void unload(void *content)
{
	Challenge *challenge = content;
	cube_solver_free(challenge->solver);
	puzzle_free(&challenge->puzzle);
	free(challenge);
}

static void *load(const Source *source, const Params *params, Diags *diags)
{
	Collection collection;
	int site = collection_read(&collection, source, diags)
			   ? collection_find(&collection, params_get(params, "id"), diags)
			   : NO_SITE;
	Challenge *challenge = NEW(Challenge);
	if (site != NO_SITE)
		challenge->puzzle = collection_puzzle(&collection, site);
	collection_free(&collection);
	if (site == NO_SITE || !puzzle_set_up(&challenge->puzzle, params, diags)) {
		unload(challenge);
		return NULL;
	}
	/* Whoever opens a daily board has named it for its day. */
	if (params_get(params, "daily")) {
		mem_replace(&challenge->puzzle.title, NULL);
		mem_replace(&challenge->puzzle.id, NULL);
	}
	challenge->solver = cube_solver_new(&challenge->puzzle);
	challenge->answer = cube_solver_answer(challenge->solver, &challenge->puzzle.start);
	return challenge;
}

static const char *title(const void *content)
{
	return puzzle_name(&((const Challenge *)content)->puzzle);
}

static void *copy(const void *state)
{
	return mem_copy(state, sizeof(Attempt));
}

static void *start(const void *content, uint64_t seed)
{
	const Challenge *challenge = content;
	(void)seed;
	return copy(&(Attempt){challenge, challenge->puzzle.start, 0});
}

static MoveResult apply(void *state, const char *move, const char **why)
{
	Attempt *attempt = state;
	const Puzzle *puzzle = &attempt->challenge->puzzle;
	int cube;
	if (!puzzle_is_playable(puzzle)) {
		*why = "the file doesn't say what a strike does here, so it can only be shown";
	} else if (!str_to_int(move, 0, puzzle->count - 1, &cube)) {
		*why = "there is no such cube; they are numbered from 0, with spaces between";
	} else if (!puzzle_can_strike(puzzle, cube)) {
		*why = puzzle_kinds(puzzle).of[cube] == CUBE_FIXED
			       ? "that cube can't be struck, and nothing moves it"
			       : "that cube can't be struck; only others move it";
	} else {
		puzzle_strike(puzzle, &attempt->pose, cube);
		attempt->strikes++;
		return MOVE_DONE;
	}
	return MOVE_ILLEGAL;
}

static bool is_won(const Attempt *attempt)
{
	const Puzzle *puzzle = &attempt->challenge->puzzle;
	return puzzle_is_playable(puzzle) && puzzle_is_solved(puzzle, &attempt->pose);
}

static Outcome outcome(const void *state)
{
	const Attempt *attempt = state;
	return (Outcome){.status = is_won(attempt) ? STATUS_WON : STATUS_PLAYING,
			 .score = attempt->strikes,
			 .par = attempt->challenge->answer.strikes};
}

static void describe(const void *state, char text[SENTENCE_SIZE])
{
	const Attempt *attempt = state;
	const Puzzle *puzzle = &attempt->challenge->puzzle;
	int size = snprintf(text, SENTENCE_SIZE,
			    "%s after %d strike%s:", is_won(attempt) ? "won" : "playing",
			    attempt->strikes, str_plural(attempt->strikes));
	for (int i = 0; i < puzzle->count && size < SENTENCE_SIZE; i++) {
		bool last = size + (int)sizeof " N ..." > SENTENCE_SIZE;
		size += snprintf(text + size, (size_t)(SENTENCE_SIZE - size), " %s",
				 last ? "..."
				      : puzzle_step_name(puzzle->type, attempt->pose.of[i]));
		if (last)
			break;
	}
}

static void report(const void *state, json_t *object)
{
	const Attempt *attempt = state;
	const Puzzle *puzzle = &attempt->challenge->puzzle;
	json_t *steps = json_array();
	for (int i = 0; i < puzzle->count; i++)
		json_array_append_new(
			steps, json_string(puzzle_step_name(puzzle->type, attempt->pose.of[i])));
	json_object_update_new(object, json_pack("{ss so si si}", "status",
						 is_won(attempt) ? "won" : "playing", "state",
						 steps, "strikes", attempt->strikes, "par",
						 attempt->challenge->answer.strikes));
}

static void hint(void *state, Work *work, Hint *given)
{
	const Attempt *attempt = state;
	Answer answer = cube_solver_answer(attempt->challenge->solver, &attempt->pose);
	(void)work;
	if (!puzzle_is_playable(&attempt->challenge->puzzle))
		return;
	if (!answer.strikes) {
		snprintf(given->nudge, SENTENCE_SIZE, "%s",
			 answer.solvable ? "It is solved." : "No strikes can solve this puzzle.");
		return;
	}
	int cube = 0;
	while (!answer.hits.of[cube])
		cube++;
	if (answer.strikes == 1)
		snprintf(given->step, SENTENCE_SIZE, "Strike cube %d, and it is solved.", cube);
	else
		snprintf(given->step, SENTENCE_SIZE, "Strike cube %d. %s%d strikes to go.", cube,
			 answer.shortest ? "" : "At most ", answer.strikes);
	snprintf(given->move, MOVE_SIZE, "%d", cube);
}

static void narrate_cube(const Attempt *attempt, int cube, CubeKind kind, FILE *out)
{
	const Puzzle *puzzle = &attempt->challenge->puzzle;
	Pose moved = {0};
	puzzle_strike(puzzle, &moved, cube);
	fprintf(out, "Cube %d shows %s", cube,
		puzzle_step_name(puzzle->type, attempt->pose.of[cube]));
	if (puzzle_has_targets(puzzle))
		fprintf(out, ", for %s", puzzle_step_name(puzzle->type, puzzle->target.of[cube]));
	fputs(kind == CUBE_FIXED    ? ", and is fixed"
	      : kind == CUBE_DRIVEN ? ", and can't be struck"
				    : ". Striking it moves",
	      out);
	for (int i = 0, told = 0; i < puzzle->count; i++)
		if (moved.of[i])
			fprintf(out, "%s %d", told++ ? "," : "", i);
	fputs(".\n", out);
}

static int narrate(const void *state, int told, FILE *out)
{
	const Attempt *attempt = state;
	const Puzzle *puzzle = &attempt->challenge->puzzle;
	if (told == 0 && puzzle->description) {
		utf8_print(out, puzzle->description);
		fputc('\n', out);
	}
	if (told <= 0) {
		Pose kinds = puzzle_kinds(puzzle);
		fprintf(out, "%s. Type a cube's number to strike it.\n", puzzle_goal_text(puzzle));
		for (int i = 0; i < puzzle->count; i++)
			narrate_cube(attempt, i, kinds.of[i], out);
	}
	char text[SENTENCE_SIZE];
	describe(state, text);
	fprintf(out, "%s\n", text);
	return attempt->strikes + 1;
}

const Rules cubes_rules = {
	.load = load,
	.unload = unload,
	.title = title,
	.start = start,
	.copy = copy,
	.release = free,
	.apply = apply,
	.outcome = outcome,
	.describe = describe,
	.report = report,
	.hint = hint,
	.narrate = narrate,
};
