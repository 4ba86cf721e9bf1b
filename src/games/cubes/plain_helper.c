/* The helper under --plain: say what the cubes show and what they move, and read what to strike. */

#include "games/cubes/cubes.h"
#include "games/cubes/rules/rules.h"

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
			puzzle_free(puzzle);
			*puzzle = puzzle_blank(type, count);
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

static void print_answer(const PuzzleContent *loaded)
{
	const Answer *answer = &loaded->answer;
	char *text = answer->solvable ? cube_solver_tell(&loaded->puzzle, answer)
				      : cube_solver_slips(loaded->solver, &loaded->puzzle.start);
	if (answer->solvable)
		printf(answer->strikes ? "Strike cube %s.\n" : "They are solved.\n", text);
	else
		printf("No strikes solve this%s%s.\n", *text ? ". Some would if " : "", text);
	free(text);
}

static void change(Session *session, HelperEdit *edit, const char *words, const char *advice,
		   Diags *diags)
{
	const Match *match = session_match(session);
	if (!params_get(&match->journal.params, PARAM_HELPER)) {
		diag_error(diags, (Place){0},
			   "that is for the helper: parlor cubes helper --plain");
		return;
	}
	Puzzle puzzle = puzzle_copy(&((const PuzzleContent *)match->content)->puzzle);
	bool edited = edit(&puzzle, words) || diag_error(diags, (Place){0}, "%s", advice);
	Source source = puzzle_to_source(puzzle);
	if (edited && session_replace(session, &source, diags))
		print_answer(match->content);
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

const PlainCommand puzzle_plain_commands[] = {
	{"see", "CUBES", "in the helper", run_see},
	{"wire", "HOW", "in the helper", run_wire},
	{0},
};
