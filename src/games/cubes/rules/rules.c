#include "games/cubes/rules/rules.h"

#include <limits.h>

#include "base/utf8.h"
#include "games/cubes/format/format.h"

enum { LARGEST_BUDGET = 9999 };

static void unload(void *content)
{
	PuzzleContent *loaded = content;
	cube_solver_free(loaded->solver);
	puzzle_free(&loaded->puzzle);
	free(loaded);
}

static void *load(const Source *source, const Params *params, Diags *diags)
{
	Collection collection;
	int site = collection_read(&collection, source, diags)
			   ? collection_find(&collection, params_get(params, "id"), diags)
			   : NO_SITE;
	PuzzleContent *loaded = NEW(PuzzleContent);
	if (site != NO_SITE)
		loaded->puzzle = collection_puzzle(&collection, site);
	collection_free(&collection);
	if (site == NO_SITE || !puzzle_set_up(&loaded->puzzle, params, diags) ||
	    !params_int(params, "strikes", 1, LARGEST_BUDGET, &loaded->budget, diags)) {
		unload(loaded);
		return NULL;
	}

	loaded->solver = cube_solver_new(&loaded->puzzle);
	loaded->answer = cube_solver_answer(loaded->solver, &loaded->puzzle.start);
	loaded->answer.strikes = loaded->answer.cost;
	return loaded;
}

static const char *title(const void *content)
{
	return puzzle_name(&((const PuzzleContent *)content)->puzzle);
}

/* Each goal and each budget has a save and a record of its own. */
static char *key_suffix(const void *content)
{
	const PuzzleContent *loaded = content;
	bool lit = loaded->puzzle.all_lit && loaded->puzzle.type == TYPE_LIGHT;
	char *suffix = mem_string(lit ? " (lit)" : NULL);
	if (loaded->budget)
		mem_append(&suffix, " (in %d)", loaded->budget);
	return suffix;
}

static void *copy(const void *state)
{
	return mem_copy(state, sizeof(PuzzleState));
}

static void *start(const void *content, uint64_t seed)
{
	const PuzzleContent *loaded = content;
	(void)seed;
	return copy(&(PuzzleState){loaded, loaded->puzzle.start, .strikes = 0});
}

int puzzle_strikes_left(const PuzzleState *state)
{
	return state->loaded->budget ? state->loaded->budget - state->strikes : INT_MAX;
}

static bool can_afford(const PuzzleState *state, int cube)
{
	return tally_price(&state->tally, &state->loaded->puzzle, cube) <=
	       puzzle_strikes_left(state);
}

/* With no strikes left, the game goes on if free ones can still win it, or win some back. */
static bool is_spent(const PuzzleState *state)
{
	const Puzzle *puzzle = &state->loaded->puzzle;
	for (int cube = 0; cube < puzzle->count && !puzzle_strikes_left(state); cube++) {
		StrikeTally tally = state->tally;
		Pose pose = state->pose;
		for (int hits = 1, price; hits < puzzle_steps(puzzle) &&
					  (price = tally_strike(&tally, puzzle, cube)) <= 0;
		     hits++) {
			puzzle_strike(puzzle, &pose, cube);
			if (price < 0 || puzzle_is_solved(puzzle, &pose))
				return false;
		}
	}
	return !puzzle_strikes_left(state);
}

Answer puzzle_state_answer(const PuzzleState *state)
{
	return cube_solver_cheapest(state->loaded->solver, &state->pose, &state->tally,
				    puzzle_strikes_left(state));
}

static MoveResult apply(void *data, const char *move, const char **why)
{
	PuzzleState *state = data;
	const Puzzle *puzzle = &state->loaded->puzzle;
	int cube;
	if (!puzzle_is_playable(puzzle)) {
		*why = "the file doesn't say what a strike does here, so it can only be shown";
	} else if (is_spent(state)) {
		*why = "you have no strikes left";
	} else if (!str_to_int(move, 0, puzzle->count - 1, &cube)) {
		*why = "there is no such cube; they are numbered from 0, with spaces between";
	} else if (!puzzle_can_strike(puzzle, cube)) {
		*why = puzzle_kinds(puzzle).of[cube] == CUBE_FIXED
			       ? "that cube can't be struck, and nothing moves it"
			       : "that cube can't be struck; only others move it";
	} else if (!can_afford(state, cube)) {
		*why = "you have no strikes left, but a twist makes one on another cube free";
	} else {
		puzzle_strike(puzzle, &state->pose, cube);
		state->strikes += tally_strike(&state->tally, puzzle, cube);
		return MOVE_DONE;
	}
	return MOVE_ILLEGAL;
}

static Status status_of(const PuzzleState *state)
{
	if (puzzle_is_won(&state->loaded->puzzle, &state->pose))
		return STATUS_WON;
	return is_spent(state) ? STATUS_LOST : STATUS_PLAYING;
}

static const char *status_word(const PuzzleState *state)
{
	static const char *const words[] = {"playing", "won", "lost"};
	return words[status_of(state)];
}

/* A solved puzzle can still be struck. */
static int to_move(const void *data)
{
	const PuzzleState *state = data;
	return puzzle_is_playable(&state->loaded->puzzle) && !is_spent(state) ? 1 : NO_SEAT;
}

static void list_moves(const void *data, MoveFn *take, void *context)
{
	const Puzzle *puzzle = &((const PuzzleState *)data)->loaded->puzzle;
	for (int cube = 0; cube < puzzle->count && to_move(data); cube++) {
		char move[MOVE_SIZE];
		snprintf(move, sizeof move, "%d", cube);
		if (puzzle_can_strike(puzzle, cube) && can_afford(data, cube))
			take(context, move, NULL);
	}
}

static Result result_of(const void *data, int seat)
{
	(void)seat;
	const PuzzleState *state = data;
	Result result = {status_of(state), .score = state->strikes,
			 .par = state->loaded->answer.strikes};
	snprintf(result.progress, sizeof result.progress, "%d strike%s", state->strikes,
		 str_plural(state->strikes));
	return result;
}

static void describe(const void *data, char text[SENTENCE_SIZE])
{
	const PuzzleState *state = data;
	const Puzzle *puzzle = &state->loaded->puzzle;
	int size = snprintf(text, SENTENCE_SIZE, "%s after %d strike%s:", status_word(state),
			    state->strikes, str_plural(state->strikes));
	int fit = (SENTENCE_SIZE - size - (int)sizeof " ...") / 2;
	for (int i = 0; i < puzzle->count && i <= fit; i++)
		size += snprintf(text + size, (size_t)(SENTENCE_SIZE - size), " %s",
				 i == fit ? "..."
					  : puzzle_step_name(puzzle->type, state->pose.of[i]));
}

static void report(const void *data, int seat, json_t *object)
{
	(void)seat;
	const PuzzleState *state = data;
	const Puzzle *puzzle = &state->loaded->puzzle;
	json_t *steps = json_array();
	for (int i = 0; i < puzzle->count; i++)
		json_array_append_new(
			steps, json_string(puzzle_step_name(puzzle->type, state->pose.of[i])));
	json_object_update_new(object, json_pack("{ss so si si}", "status", status_word(state),
						 "state", steps, "strikes", state->strikes, "par",
						 state->loaded->answer.strikes));
	if (state->loaded->budget)
		json_object_set_new(object, "strikes_left",
				    json_integer(puzzle_strikes_left(state)));
}

static void hint(void *data, Work *work, Hint *given)
{
	const PuzzleState *state = data;
	const Puzzle *puzzle = &state->loaded->puzzle;
	Answer answer = puzzle_state_answer(state);
	int left = puzzle_strikes_left(state);
	(void)work;
	if (answer.strikes && answer.shortest && answer.needed > left)
		snprintf(given->nudge, SENTENCE_SIZE, "It needs %d more, and you have %d left.",
			 answer.needed, left);
	else if (answer.strikes)
		puzzle_hint(puzzle, &state->pose, &state->tally, &answer, given);
	else if (puzzle_is_playable(puzzle))
		snprintf(given->nudge, SENTENCE_SIZE, "%s",
			 answer.solvable ? "It is solved." : "No strikes can solve this puzzle.");
}

void puzzle_narrate_cube(const Puzzle *puzzle, const Pose *pose, int cube, CubeKind kind, FILE *out)
{
	Pose moved = puzzle_moved_by(puzzle, cube);
	fprintf(out, "Cube %d shows %s", cube, puzzle_step_name(puzzle->type, pose->of[cube]));
	if (puzzle_has_targets(puzzle))
		fprintf(out, ", for %s", puzzle_step_name(puzzle->type, puzzle->target.of[cube]));
	fputs(kind == CUBE_FIXED    ? ", and is fixed"
	      : kind == CUBE_DRIVEN ? ", and can't be struck"
				    : ". Striking it moves",
	      out);
	for (int i = 0, told = 0; i < puzzle->count; i++)
		if (moved.of[i])
			fprintf(out, "%s %d", told++ ? "," : "", i);
	fputc('.', out);
}

static int narrate(const void *data, int seat, int told, FILE *out)
{
	(void)seat;
	const PuzzleState *state = data;
	const Puzzle *puzzle = &state->loaded->puzzle;
	if (told == 0 && puzzle->description) {
		utf8_print(out, puzzle->description);
		fputc('\n', out);
	}
	if (told <= 0) {
		Pose kinds = puzzle_kinds(puzzle);
		fprintf(out, "%s. Type a cube's number to strike it.\n", puzzle_goal_text(puzzle));
		for (int i = 0; i < puzzle->count; i++) {
			puzzle_narrate_cube(puzzle, &state->pose, i, kinds.of[i], out);
			fputc('\n', out);
		}
	}
	char text[SENTENCE_SIZE];
	describe(data, text);
	fprintf(out, "%s\n", text);
	if (state->loaded->budget && status_of(state) == STATUS_PLAYING)
		fprintf(out, "Strikes left: %d.\n", puzzle_strikes_left(state));
	return state->strikes + 1;
}

const Rules puzzle_rules = {
	.load = load,
	.unload = unload,
	.title = title,
	.key_suffix = key_suffix,
	.start = start,
	.copy = copy,
	.release = free,
	.twists = puzzle_twists,
	.to_move = to_move,
	.moves = list_moves,
	.apply = apply,
	.result = result_of,
	.describe = describe,
	.report = report,
	.hint = hint,
	.narrate = narrate,
};
