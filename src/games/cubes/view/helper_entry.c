/* Entering a puzzle that is in no file: how many cubes, of which type, and what each moves. */
#include <string.h>

#include "base/quota.h"
#include "games/cubes/format/format.h"
#include "games/cubes/view/helper_entry.h"

void helper_solve(Helper *helper)
{
	const Pose *pose = &helper->puzzle.start;
	helper->answer = cube_solver_answer(helper->solver, pose);
	mem_replace(&helper->slips,
		    helper->answer.solvable ? NULL : cube_solver_slips(helper->solver, pose));
	helper->walked = 0;
}

void helper_rewired(Helper *helper)
{
	cube_solver_free(helper->solver);
	helper->solver = cube_solver_new(&helper->puzzle);
	helper_solve(helper);
}

static void invite(const Helper *helper)
{
	ui_advise(&helper->screen,
		  helper->puzzle.type == TYPE_LIGHT
			  ? "Now type how many lamps each cube has lit: 1, 2 or 3."
			  : "Now type where each cube points: {north}, {east}, {south} or {west}.");
}

static void ask_links(Helper *helper, const char *lead, const char *text);

static void answer_links(Screen *screen, const char *answer)
{
	Helper *helper = (Helper *)screen;
	if (!wiring_parse(&helper->puzzle, helper->viewer.chosen, answer)) {
		ask_links(helper, "No such cube. ", answer);
		return;
	}
	helper->puzzle.special = false;
	helper_rewired(helper);
	if (!helper->asking)
		return;
	helper->viewer.chosen = (helper->viewer.chosen + 1) % helper->puzzle.count;
	if (helper->viewer.chosen)
		ask_links(helper, "", "");
	else
		invite(helper);
}

static void ask_links(Helper *helper, const char *lead, const char *text)
{
	bool roomy = helper->viewer.pane.width >= 60 && !*lead;
	char *label = mem_format(roomy ? "%sStriking %d also moves (- if it can't be struck): "
				       : "%s%d also moves (or -): ",
				 lead, helper->viewer.chosen);
	question_ask(&helper->screen, label, text, answer_links);
	free(label);
}

void helper_ask_links(Helper *helper)
{
	char *links = wiring_tell(&helper->puzzle, helper->viewer.chosen);
	ask_links(helper, "", links);
	free(links);
}

static void answer_wiring(Screen *screen, const char *answer)
{
	Helper *helper = (Helper *)screen;
	CubeWiring wiring = *answer == 'n'   ? WIRING_ROW
			    : *answer == 'r' ? WIRING_RING
					     : WIRING_ALONE;
	wiring_apply(&helper->puzzle, wiring);
	helper->puzzle.special = false;
	helper_rewired(helper);
	helper->viewer.chosen = 0;
	helper->asking = *answer == 'e';
	if (helper->asking)
		ask_links(helper, "", "");
	else
		invite(helper);
}

void helper_ask_wiring(Helper *helper)
{
	question_choose(
		&helper->screen,
		"A strike moves: (n) neighbours, (r) in a ring, (a) it alone, (e) ask for each",
		"nrae", answer_wiring);
}

static void replace(Helper *helper, PuzzleType type, int count)
{
	puzzle_free(&helper->puzzle);
	helper->puzzle = puzzle_blank(type, count);
	helper->opened = helper->puzzle.start;
	helper->step_count = helper->done = 0;
	helper->viewer = (Viewer){0};
	helper_rewired(helper);
}

static void answer_type(Screen *screen, const char *answer)
{
	Helper *helper = (Helper *)screen;
	replace(helper, *answer == 'l' ? TYPE_LIGHT : TYPE_SPIN, helper->puzzle.count);
	helper_ask_wiring(helper);
}

static void answer_count(Screen *screen, const char *answer)
{
	char word[PROMPT_SIZE] = "";
	int count;
	str_word(&answer, word, sizeof word);
	if (!str_to_int(word, 1, MOST_CUBES, &count)) {
		question_ask(screen, "How many, from 1 to 1024? ", "", answer_count);
		return;
	}
	replace((Helper *)screen, TYPE_SPIN, count);
	question_choose(screen, "Do they (s) spin, or (l) light up?", "sl", answer_type);
}

void helper_ask_puzzle(Helper *helper)
{
	question_ask(&helper->screen, "How many cubes? ", "", answer_count);
}

char *helper_keep(const Home *home, const Puzzle *entered, const char *name, Diags *diags)
{
	char *path = mem_format("%s/puzzles/%s.json", home->data, name);
	Puzzle puzzle = puzzle_copy(entered);
	mem_replace(&puzzle.id, mem_string(name));
	mem_replace(&puzzle.title, NULL);
	puzzle.par = 0;
	char *text = puzzle_write(&puzzle, "");
	mem_replace(&text, mem_format("%s\n", text));
	const char *refusal = strchr(name, '/') || *name == '.'
				      ? "a name can't hold a / or start with a dot"
			      : path_exists(path) ? "you have a puzzle of that name already"
						  : NULL;
	if (refusal)
		diag_error(diags, (Place){0}, "%s", refusal);
	if (refusal || !quota_write(home, path, text, strlen(text), diags))
		mem_replace(&path, NULL);
	free(text);
	puzzle_free(&puzzle);
	return path;
}

static void answer_name(Screen *screen, const char *name)
{
	Helper *helper = (Helper *)screen;
	Diags diags = {0};
	char *path = *name ? helper_keep(&helper->app->home, &helper->puzzle, name, &diags) : NULL;
	if (path)
		ui_say(screen->ui, "Kept as %s", path);
	app_complain(helper->app, &diags);
	free(path);
}

void helper_ask_to_keep(Helper *helper)
{
	question_ask(&helper->screen, "Keep it under the name: ", "", answer_name);
}
