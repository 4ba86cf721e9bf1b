/* The helper under --plain: say what the cubes show and what they move, and read what to strike. */

#include "base/utf8.h"
#include "engine/play/match.h"
#include "games/cubes/cubes.h"
#include "games/cubes/rules/rules.h"
#include "games/cubes/view/helper_entry.h"

#define PARAM_HELPER "helper"

Entry puzzle_plain_helper(const App *app, const Game *game, const Entry *offer)
{
	(void)app, (void)game;
	Puzzle puzzle = puzzle_blank(TYPE_SPIN, 3);
	wiring_apply(&puzzle, WIRING_ROW);
	puzzle.start = (Pose){{1, 1, 0}};
	puzzle.description = mem_string(
		"This is the helper. Type what your cubes show, as in: see N E W, or see 1 3 2.\n"
		"Each strike moves a cube's neighbours, until you type wire ring, wire alone, or "
		"for one cube, wire 0 2 3.");
	Entry entry = {.source = puzzle_to_source(puzzle)};
	params_set(&entry.params, "goal", params_get(&offer->params, "goal"));
	params_set(&entry.params, PARAM_HELPER, "");
	return entry;
}

/* Changes the puzzle as the words say. False if they make no sense. */
typedef bool HelperEdit(Puzzle *puzzle, const char *words);

/* If the number of cubes changes, each goes back to moving its neighbours. */
static bool see(Puzzle *puzzle, const char *words)
{
	Pose pose = {0};
	for (PuzzleType type = TYPE_SPIN; type <= TYPE_LIGHT; type++) {
		int count = puzzle_parse_pose(type, words, &pose);
		if (count < 1 || count > MOST_CUBES)
			continue;
		if (count != puzzle->count) {
			bool all_lit = puzzle->all_lit;
			puzzle_free(puzzle);
			*puzzle = puzzle_blank(type, count);
			puzzle->all_lit = all_lit;
			wiring_apply(puzzle, WIRING_ROW);
		}
		puzzle->type = type;
		puzzle->start = pose;
		return true;
	}
	return false;
}

static bool wire(Puzzle *puzzle, const char *words)
{
	int which = str_index(words, "alone neighbours ring");
	if (which >= 0) {
		wiring_apply(puzzle, (CubeWiring)which);
		return true;
	}
	char word[TAG_SIZE];
	return str_word(&words, word, sizeof word) &&
	       str_to_int(word, 0, puzzle->count - 1, &which) && wiring_parse(puzzle, which, words);
}

static bool switch_goal(Puzzle *puzzle, const char *words)
{
	(void)words;
	puzzle->all_lit ^= puzzle->type == TYPE_LIGHT;
	return puzzle->type == TYPE_LIGHT;
}

/* From where the cubes stand now. */
static Answer find_answer(const PuzzleState *state)
{
	return cube_solver_answer(state->loaded->solver, &state->pose);
}

static void print_answer(const PuzzleState *state)
{
	Answer answer = find_answer(state);
	char *text = answer.solvable ? cube_solver_tell(&state->loaded->puzzle, &answer)
				     : cube_solver_slips(state->loaded->solver, &state->pose);
	if (answer.solvable)
		printf(answer.strikes ? "Strike cube %s.\n" : "They are solved.\n", text);
	else
		printf("No strikes solve this%s%s.\n", *text ? ". Some would if " : "", text);
	free(text);
}

/* False, with an error, in any other game. */
static bool is_helper(const Session *session, Diags *diags)
{
	return params_get(&session_match(session)->journal.params, PARAM_HELPER) ||
	       diag_error(diags, (Place){0}, "that is for the helper: parlor cubes helper --plain");
}

static const Puzzle *puzzle_of(const Session *session)
{
	return &((const PuzzleContent *)session_match(session)->content)->puzzle;
}

static void change(Session *session, HelperEdit *edit, const char *words, const char *advice,
		   Diags *diags)
{
	if (!is_helper(session, diags))
		return;
	Puzzle puzzle = puzzle_copy(puzzle_of(session));
	bool edited = edit(&puzzle, words) || diag_error(diags, (Place){0}, "%s", advice);
	/* The goal is no part of a puzzle's text. */
	if (edited)
		params_set(&session_change(session)->journal.params, "goal",
			   puzzle.all_lit ? "lit" : NULL);
	Source source = puzzle_to_source(puzzle);
	if (edited && session_replace(session, &source, diags))
		print_answer(session_match(session)->state);
	source_free(&source);
}

static void run_see(void *session, const char *words, Diags *diags)
{
	change(session, see, words, "give N, E, S or W for each cube, or 1, 2 or 3 for each",
	       diags);
}

static void run_wire(void *session, const char *words, Diags *diags)
{
	change(session, wire, words,
	       "give neighbours, ring or alone; or a cube, and then the others that it moves or -",
	       diags);
}

static void run_goal(void *session, const char *words, Diags *diags)
{
	change(session, switch_goal, words, "only LIGHT cubes can be all lit", diags);
}

static void run_step(void *session, const char *words, Diags *diags)
{
	(void)words;
	if (!is_helper(session, diags))
		return;
	Match *match = session_change(session);
	Answer answer = find_answer(match->state);
	int cube = 0;
	while (answer.strikes && !answer.hits.of[cube])
		cube++;
	char move[MOVE_SIZE];
	snprintf(move, sizeof move, "%d", cube);
	if (answer.strikes && match_play(match, move, diags))
		printf("Cube %d is struck. ", cube);
	print_answer(match->state);
}

static void run_keep(void *session, const char *name, Diags *diags)
{
	if (!is_helper(session, diags))
		return;
	Puzzle puzzle = puzzle_copy(puzzle_of(session));
	mem_replace(&puzzle.description, NULL);
	char *path = helper_keep(&session_app(session)->home, &puzzle, name, diags);
	if (path)
		utf8_print_line(stdout, "Kept as %s", path);
	free(path);
	puzzle_free(&puzzle);
}

/* As on the screen, this counts as a hint, and a game that limits hints has none. */
static void run_helper(void *session, const char *words, Diags *diags)
{
	const Match *match = session_match(session);
	(void)words;
	if (match->journal.policy.limited || !puzzle_is_playable(puzzle_of(session))) {
		diag_error(diags, (Place){0}, "there is no helper in this game");
		return;
	}
	if (match_result(match).status != STATUS_WON)
		match_spend_hint(session_change(session));
	print_answer(match->state);
}

const PlainCommand puzzle_plain_commands[] = {
	{"helper", NULL, "the whole answer", run_helper},
	{"see", "CUBES", "in the helper", run_see},
	{"wire", "HOW", "in the helper", run_wire},
	{"goal", NULL, "in the helper", run_goal},
	{"step", NULL, "in the helper", run_step},
	{"keep", "NAME", "in the helper", run_keep},
	{0},
};
