/* The helper, for a puzzle met in another game: enter what you see, and read what to strike. */
#include "games/cubes/cubes.h"
#include "games/cubes/view/helper_entry.h"
#include "ui/widgets.h"

enum { LEAST_ROWS = 3, STARTER_CUBES = 3, ANSWER_WIDTH = 28 };

enum {
	ACT_NORTH = ACT_AFTER_VIEWER,
	ACT_EAST,
	ACT_SOUTH,
	ACT_WEST,
	ACT_RETREAT,
	ACT_STEP,
	ACT_STEP_BACK,
	ACT_GOAL,
	ACT_FACE,
	ACT_LINKS,
	ACT_NEW,
	ACT_RESET,
	ACT_KEEP,
};

static const Binding bindings[] = {
	{ACT_NORTH, "north", "n N", "this cube points north"},
	{ACT_EAST, "east", "e E", "this cube points east"},
	{ACT_SOUTH, "south", "s S", "this cube points south"},
	{ACT_WEST, "west", "w W", "this cube points west"},
	{ACT_RETREAT, "retreat", "Backspace", "back to the cube entered before"},
	{ACT_UNDO, "undo", "u", "take back the cube just entered"},
	{ACT_REDO, "redo", "C-r", "enter it again"},
	{ACT_STEP, "step", ". i", "walk through the answer: make its next strike"},
	{ACT_STEP_BACK, "step-back", ",", "take that strike back"},
	{ACT_GOAL, "goal", "g", "switch between all alike and all lit"},
	{ACT_FACE, "face", "f", "change the way that you are facing"},
	{ACT_LINKS, "moves", "m", "say what striking this cube moves"},
	{ACT_NEW, "new", "o", "enter another puzzle"},
	{ACT_RESET, "reset", "r", "put the cubes back as they were"},
	{ACT_KEEP, "keep", "C-s", "keep this puzzle among your own"},
};

const KeyTable keys_helper = KEY_TABLE("cubes-helper", "In the helper", bindings);

/* Makes the strikes of the answer that have been walked through, and says which cube is next. */
static int walk(const Helper *helper, Pose *pose, Pose *left)
{
	*pose = helper->puzzle.start;
	*left = helper->answer.hits;
	for (int cube = 0, made = 0; cube < helper->puzzle.count; cube++) {
		for (; left->of[cube]; left->of[cube]--) {
			if (made++ == helper->walked)
				return cube;
			puzzle_strike(&helper->puzzle, pose, cube);
		}
	}
	return NO_CUBE;
}

/* Call before a change, so that the cubes turn from how they are shown now. */
static void animate(Helper *helper)
{
	Pose shown, left;
	walk(helper, &shown, &left);
	viewer_animate(&helper->viewer, &helper->app->ui, &shown, false);
}

static void take_step(Helper *helper, int step)
{
	Pose pose, left;
	animate(helper);
	helper->walked = clamp(helper->walked + step, 0, helper->answer.strikes);
	int next = walk(helper, &pose, &left);
	helper->viewer.chosen = next == NO_CUBE ? helper->viewer.chosen : next;
}

/* Chooses the next cube that the player may change, or with a `step` of -1 the one before. */
static void move_on(Helper *helper, int step)
{
	for (int i = 0; i < helper->puzzle.count; i++) {
		helper->viewer.chosen = modulo(helper->viewer.chosen + step, helper->puzzle.count);
		if (!helper->puzzle.cubes[helper->viewer.chosen].locked)
			return;
	}
}

static void remember(Helper *helper)
{
	PUSH(helper->steps, helper->done,
	     (HelperStep){helper->puzzle.start, helper->viewer.chosen});
	helper->step_count = helper->done;
}

/* Undoes or redoes by swapping the kept step with the present one. */
static void recall(Helper *helper, bool undoing)
{
	if (helper->done == (undoing ? 0 : helper->step_count)) {
		ui_say(&helper->app->ui, "Nothing to %s.", undoing ? "undo" : "redo");
		return;
	}
	HelperStep *kept = &helper->steps[undoing ? --helper->done : helper->done++];
	HelperStep present = {helper->puzzle.start, helper->viewer.chosen};
	helper->puzzle.start = kept->start;
	helper->viewer.chosen = kept->chosen;
	*kept = present;
	helper_solve(helper);
}

static void enter(Helper *helper, int step)
{
	Puzzle *puzzle = &helper->puzzle;
	int cube = helper->viewer.chosen;
	step = modulo(step, puzzle_steps(puzzle));
	if (puzzle->cubes[cube].locked && step != puzzle->start.of[cube]) {
		ui_say(&helper->app->ui, "Cube %d always starts as %s in this puzzle.", cube,
		       puzzle_step_name(puzzle->type, puzzle->start.of[cube]));
		return;
	}
	remember(helper);
	animate(helper);
	puzzle->start.of[cube] = (uint8_t)step;
	helper_solve(helper);
}

/* The step that a key names for this type of cube, or -1. */
static int step_typed(const Helper *helper, const Input *input)
{
	int code = input->key.code;
	if (helper->puzzle.type == TYPE_LIGHT)
		return input->action == ACT_NONE && code >= '1' && code <= '3' ? code - '1' : -1;
	return input->action >= ACT_NORTH && input->action <= ACT_WEST ? input->action - ACT_NORTH
								       : -1;
}

static bool obey(Helper *helper, int action)
{
	Puzzle *puzzle = &helper->puzzle;
	if (action == ACT_STEP || action == ACT_STEP_BACK) {
		take_step(helper, action == ACT_STEP ? 1 : -1);
	} else if (action == ACT_RETREAT) {
		move_on(helper, -1);
	} else if (action == ACT_GOAL && puzzle->type == TYPE_SPIN) {
		ui_say(&helper->app->ui, "Only LIGHT cubes can be all lit.");
	} else if (action == ACT_GOAL) {
		puzzle->all_lit = !puzzle->all_lit;
		helper_solve(helper);
	} else if (action == ACT_UNDO || action == ACT_REDO) {
		recall(helper, action == ACT_UNDO);
	} else if (action == ACT_RESET) {
		remember(helper);
		puzzle->start = helper->opened;
		helper_solve(helper);
	} else if (action == ACT_FACE) {
		puzzle->face = (puzzle->face + 1) % COMPASS_POINTS;
	} else if (action == ACT_LINKS) {
		(puzzle->connected ? helper_ask_links : helper_ask_wiring)(helper);
	} else if (action == ACT_NEW) {
		helper_ask_puzzle(helper);
	} else if (action == ACT_KEEP) {
		helper_ask_to_keep(helper);
	} else {
		return false;
	}
	return true;
}

static bool take_input(Screen *screen, const Input *input)
{
	Helper *helper = (Helper *)screen;
	Puzzle *puzzle = &helper->puzzle;
	int step = step_typed(helper, input);
	ViewerEvent event = viewer_input(&helper->viewer, puzzle, input, puzzle->type == TYPE_SPIN);
	helper->asking = false;
	if (step >= 0) {
		enter(helper, step);
		move_on(helper, 1);
	} else if (event == VIEWER_CLICKED || input->action == ACT_ACCEPT) {
		enter(helper, puzzle->start.of[helper->viewer.chosen] + 1);
	} else if (event == VIEWER_IGNORED) {
		return obey(helper, input->action);
	}
	return true;
}

/* As a new string: how far the answer has been walked through, or why there is none. */
static char *tell(const Helper *helper, int next)
{
	const Answer *answer = &helper->answer;
	if (!puzzle_is_playable(&helper->puzzle))
		return ui_expand(&helper->screen,
				 helper->app->ui.question.screen
					 ? ""
					 : "Press {moves} to say what a strike moves here.");
	if (answer->solvable && helper->walked == answer->strikes)
		return mem_string(answer->strikes ? "That solves it." : "It is solved already.");
	if (helper->walked)
		return mem_format("%d of %d made. Next, strike cube %d.", helper->walked,
				  answer->strikes, next);
	if (answer->solvable)
		return mem_string(answer->shortest ? "" : "There may be a shorter way.");
	if (*helper->slips)
		return mem_format("No answer. There would be one if %s.", helper->slips);
	return mem_string("No answer, even with any one cube changed. Check what each strike "
			  "moves, and the goal.");
}

/* One cube a line, in columns. Returns the rows that it took, or 0 if it doesn't all fit. */
static int draw_answer(const Helper *helper, Canvas canvas)
{
	const Pose *hits = &helper->answer.hits;
	int lines = 0;
	for (int cube = 0; cube < helper->puzzle.count; cube++)
		lines += hits->of[cube] > 0;
	if (lines > canvas.height * MAX(canvas.width / ANSWER_WIDTH, 1))
		return 0;
	for (int cube = 0, line = 0; line<lines; line += hits->of[cube++]> 0)
		if (hits->of[cube])
			canvas_printf(canvas, line / canvas.height * ANSWER_WIDTH,
				      line % canvas.height, "cubes.hits", "Strike cube %d %s.",
				      cube, puzzle_times_name(hits->of[cube]));
	return MIN(lines, canvas.height);
}

static Canvas draw_header(const Helper *helper, Canvas canvas)
{
	const Puzzle *puzzle = &helper->puzzle;
	const char *name = puzzle_name(puzzle);
	const char *goal = puzzle_has_targets(puzzle)       ? "targets"
			   : puzzle_goal_count(puzzle) == 1 ? "all lit"
							    : "all alike";
	int strikes = helper->answer.strikes;
	char *title = mem_format("Helper%s%s", *name ? ": " : "", name);
	char *status = helper->answer.solvable
			       ? mem_format("%s in %d strike%s", goal, strikes, str_plural(strikes))
			       : mem_format("%s: no answer", goal);
	canvas = widget_header(canvas, title, puzzle_is_playable(puzzle) ? status : NULL);
	free(title);
	free(status);
	return canvas;
}

static void draw(Screen *screen, Canvas canvas)
{
	Helper *helper = (Helper *)screen;
	const Puzzle *puzzle = &helper->puzzle;
	Pose pose, left;
	char *text = tell(helper, walk(helper, &pose, &left));
	Panes panes = caption_draw(draw_header(helper, canvas), puzzle, helper->viewer.orbit,
				   MAX(LEAST_ROWS, puzzle->count));
	viewer_draw(&helper->viewer, screen->ui,
		    &(PuzzleBoard){puzzle, &pose, .hits = &left,
				   .solved = puzzle_is_won(puzzle, &pose)},
		    panes.picture);

	Canvas words = panes.words;
	bool lists = helper->answer.strikes && !helper->walked;
	int listed = lists ? draw_answer(helper, words) : 0;
	words = canvas_pane(words, 0, listed, words.width, words.height - listed);
	/* Half an answer would mislead. */
	if (lists && !listed)
		mem_replace(&text, ui_expand(screen, "Strike each as often as its label says. "
						     "Press {step} to walk through it."));
	const char *role = helper->answer.solvable ? "cubes.hits" : "ui.bad";
	int rows = text_wrap(words, puzzle_is_playable(puzzle) ? role : "ui.warn", text);
	if (puzzle->description &&
	    rows + text_rows(puzzle->description, words.width) <= words.height)
		text_wrap(canvas_pane(words, 0, rows, words.width, words.height - rows), "ui.faint",
			  puzzle->description);
	free(text);
	screen->hints =
		puzzle->type == TYPE_LIGHT
			? "123 enter  {step} walk  {goal} goal  {undo} undo  {accept} change  "
			  "{moves} moves  {new} new  {move} choose"
			: "{north}{east}{south}{west} enter  {step} walk  {undo} undo  "
			  "{accept} turn  {face} face  {moves} moves  {new} new  {move} choose";
}

static void release(Screen *screen)
{
	Helper *helper = (Helper *)screen;
	cube_solver_free(helper->solver);
	puzzle_free(&helper->puzzle);
	free(helper->steps);
	free(helper->slips);
}

void helper_open(App *app, Puzzle puzzle)
{
	static const ScreenOps ops = {.draw = draw, .input = take_input, .release = release};
	Helper *helper = NEW(Helper);
	bool blank = puzzle.count == 0;
	helper->app = app;
	helper->puzzle = blank ? puzzle_blank(TYPE_SPIN, STARTER_CUBES) : puzzle;
	helper->opened = puzzle.start;
	helper->screen = (Screen){
		.ops = &ops,
		.keys = {&keys_helper, &keys_viewer},
		.rules = "Enter the cubes as you see them, one after another: {north}, {east}, "
			 "{south} or {west} for where each points, or 1, 2 or 3 for its lamps. Or "
			 "turn the chosen one with {accept} or a click until the picture matches.\n"
			 "The answer follows every key: each label says how often to strike that "
			 "cube, in any order. Press {step} to walk through it a strike at a time.\n"
			 "Where there is no answer, the helper names the cubes that would give one "
			 "if they stood another way. One of them was probably misread.",
	};
	ui_push(&app->ui, &helper->screen);
	helper_rewired(helper);
	if (helper->puzzle.cubes->locked)
		move_on(helper, 1);
	if (blank)
		helper_ask_puzzle(helper);
	else
		app_tip(app, &helper->screen, "cubes/helper",
			"Type what each cube shows, in order. The answer follows each key.");
}
