/* Playing a puzzle: choosing cubes and striking them, against par. */
#include "games/cubes/cubes.h"

#include "base/str.h"
#include "games/cubes/rules/rules.h"
#include "games/cubes/view/viewer.h"
#include "ui/widgets.h"

enum { SHOWN_WIDTH = 100, SHOWN_HEIGHT = 30, MOST_ABOUT_ROWS = 4, NARROW = 60 };

enum { ACT_HELPER = ACT_AFTER_VIEWER };

static const Binding bindings[] = {
	{ACT_HELPER, "helper", "a", "open the helper, which shows the whole answer"},
};

static const KeyTable keys = KEY_TABLE("cubes", "Cubes", bindings);

typedef struct {
	Viewer viewer;
	Pose shown; /* the pose before the latest change, to turn the cubes from */
} PuzzleView;

static const PuzzleState *state_of(const Play *play)
{
	return play_state(play);
}

static void greet(Play *play, PuzzleView *view)
{
	const Puzzle *puzzle = &state_of(play)->loaded->puzzle;
	view->viewer.chosen = 0;
	for (int i = puzzle->count - 1; i >= 0; i--)
		view->viewer.chosen = puzzle_can_strike(puzzle, i) ? i : view->viewer.chosen;
	if (!puzzle_is_playable(puzzle))
		return;
	play_tip(play, "strike", "Choose a cube with {move} or its number. {accept} strikes it.");
	if (puzzle->type == TYPE_LIGHT)
		play_tip(play, "lamps",
			 "A strike lights one more lamp. After three comes one again.");
	if (puzzle_has_targets(puzzle))
		play_tip(play, "targets", "Here each label ends with how that cube must finish.");
	play_tip(play, "orbit",
		 "{orbit-left} and {orbit-right} walk round the cubes, and {above} looks from "
		 "above.");
}

static void changed(Play *play, void *data, Change change)
{
	PuzzleView *view = data;
	const PuzzleState *state = state_of(play);
	Status status = play_result(play).status;
	if (change == CHANGE_OPENED)
		greet(play, view);
	else
		viewer_animate(&view->viewer, &play->app->ui, &view->shown,
			       change == CHANGE_MOVED && status == STATUS_WON);
	view->shown = state->pose;
	if (change == CHANGE_MOVED && status == STATUS_PLAYING &&
	    !play_journal(play)->policy.limited && state->strikes > state->loaded->answer.strikes)
		play_tip(play, "hint", "Order never matters, only how often. {hint} gives a hint.");
}

static void hinted(Play *play, void *data)
{
	PuzzleView *view = data;
	int last = state_of(play)->loaded->puzzle.count - 1;
	if (play->hint_level > 1)
		str_to_int(play->hint.move, 0, last, &view->viewer.chosen);
}

/* The helper shows the whole answer, so a game that limits hints has none. */
static void open_helper(Play *play)
{
	if (play_journal(play)->policy.limited) {
		ui_say(&play->app->ui, "There is no helper in this game.");
		return;
	}
	if (play_result(play).status != STATUS_WON)
		play_spend_hint(play);
	Puzzle copy = puzzle_copy(&state_of(play)->loaded->puzzle);
	copy.start = state_of(play)->pose;
	helper_open(play->app, copy);
}

static bool take_input(Play *play, void *data, const Input *input)
{
	Viewer *viewer = &((PuzzleView *)data)->viewer;
	ViewerEvent event = viewer_input(viewer, &state_of(play)->loaded->puzzle, input, true);
	bool strikes = event == VIEWER_CLICKED || input->action == ACT_ACCEPT;
	char move[MOVE_SIZE];
	snprintf(move, sizeof move, "%d", viewer->chosen);
	if (input->action == ACT_HELPER)
		open_helper(play);
	else if (strikes && play_result(play).status == STATUS_PLAYING)
		play_move(play, move);
	else
		return event != VIEWER_IGNORED;
	return true;
}

/* Behind a run's door only the strikes that are left count, so there is no par and no stars. */
static bool is_lock(const Play *play)
{
	return play_journal(play)->policy.limited && state_of(play)->loaded->budget;
}

static Canvas draw_header(const Play *play, Canvas canvas)
{
	const PuzzleState *state = state_of(play);
	const Answer *answer = &state->loaded->answer;
	Record record = play_record(play);
	int budget = state->loaded->budget;
	int count = budget ? budget - state->strikes : state->strikes;
	char *status = mem_format("%d strike%s%s", count, str_plural(count), budget ? " left" : "");
	bool rated = answer->solvable && !is_lock(play);
	if (rated)
		mem_append(&status, ", par %d", answer->strikes);
	if (record.wins > record.assisted && canvas.width >= NARROW)
		mem_append(&status, ", best %d", record.best);
	int room = rated ? MOST_STARS + 1 : 0;
	widget_header(canvas_pane(canvas, 0, 0, canvas.width - room, 1), play_title(play),
		      puzzle_is_playable(&state->loaded->puzzle) ? status : NULL);
	if (rated && play_result(play).status != STATUS_LOST)
		widget_stars(canvas, canvas.width - room, 0, result_stars(play_result(play)),
			     MOST_STARS);
	free(status);
	return canvas_pane(canvas, 0, 1, canvas.width, canvas.height - 1);
}

static void draw_verdict(const Play *play, Canvas words)
{
	const PuzzleState *state = state_of(play);
	const Answer *answer = &state->loaded->answer;
	int over = state->strikes - answer->strikes;
	if (is_lock(play)) {
		int spare = state->loaded->budget - state->strikes;
		canvas_printf(words, 0, 0, "ui.good", "Solved, with %d strike%s to spare.", spare,
			      str_plural(spare));
		return;
	}
	int x = widget_stars(words, 0, 0, result_stars(play_result(play)), MOST_STARS);
	x = canvas_printf(words, x + 1, 0, "ui.good", "Solved in %d strike%s", state->strikes,
			  str_plural(state->strikes));
	if (play_result(play).assisted)
		canvas_text(words, x, 0, "ui.good", ", assisted.");
	else if (over > 0)
		canvas_printf(words, x, 0, "ui.good", ", %d over par.", over);
	else
		canvas_text(words, x, 0, "ui.good", answer->shortest ? ": the fewest." : ".");
}

static void draw_brief(const PuzzleContent *loaded, Canvas words)
{
	const Puzzle *puzzle = &loaded->puzzle;
	if (!puzzle_is_playable(puzzle))
		text_fit(words, 0, 0, "ui.warn", "Nobody has said what a strike does here.");
	else if (!loaded->answer.solvable)
		text_fit(words, 0, 0, "ui.warn", "This has no solution as it stands.");
	else
		canvas_printf(words, 0, 0, "ui.strong", "%s.", puzzle_goal_text(puzzle));
	if (puzzle->description)
		text_wrap(canvas_pane(words, 0, 1, words.width, words.height - 1), "ui.text",
			  puzzle->description);
}

static const char *key_hints(Status status, bool limited)
{
	if (status == STATUS_PLAYING)
		return limited ? "{accept} strike  {move} choose  {undo} undo  {hint} hint  "
				 "{above} above"
			       : "{accept} strike  {move} choose  {undo} undo  {hint} hint  "
				 "{helper} helper  {above} above  {restart} restart";
	return status == STATUS_WON ? "{accept} go on  {restart} again  {undo} undo  {back} back"
				    : "{accept} try again  {undo} undo  {back} back";
}

static void draw(Play *play, void *data, Canvas canvas)
{
	PuzzleView *view = data;
	const PuzzleState *state = state_of(play);
	const Puzzle *puzzle = &state->loaded->puzzle;
	Status status = play_result(play).status;
	bool won = status == STATUS_WON;
	int about = text_rows(puzzle->description ? puzzle->description : "",
			      caption_width(canvas.width));
	Panes panes = caption_draw(draw_header(play, canvas), puzzle, view->viewer.orbit,
				   1 + MIN(about, MOST_ABOUT_ROWS));
	viewer_draw(&view->viewer, &play->app->ui,
		    &(PuzzleBoard){puzzle, &state->pose, won ? NO_CUBE : 0, .solved = won},
		    panes.picture);
	if (won)
		draw_verdict(play, panes.words);
	else if (status != STATUS_PLAYING)
		text_fit(panes.words, 0, 0, "ui.warn", "You are out of strikes.");
	else
		draw_brief(state->loaded, panes.words);
	play->screen.hints = key_hints(status, play_journal(play)->policy.limited);
}

static Point measure(const void *state, Point room)
{
	(void)state;
	return (Point){MIN(room.x, SHOWN_WIDTH), MIN(room.y * 3 / 4, SHOWN_HEIGHT)};
}

static void picture(const void *data, int seat, Canvas canvas)
{
	(void)seat;
	const PuzzleState *state = data;
	viewer_picture(&state->loaded->puzzle, &state->pose, canvas);
}

const View puzzle_view = {
	.keys = &keys,
	.more_keys = &keys_viewer,
	.rules = "Striking a cube advances it one step, and with it every cube that it is "
		 "connected to. SPIN cubes turn N, E, S, W and round again. LIGHT cubes light one, "
		 "two, then three lamps, and then one again.\n"
		 "Make all the cubes alike; or, where the labels give targets, bring each to its "
		 "own. The order of strikes never matters. Par is the fewest that will do.\n"
		 "Choose a cube with {move}, or by typing its number, and strike it with {accept}. "
		 "The chosen cube has a halo, or marks at its corners. "
		 "A click strikes a cube, and a right click only chooses it.\n"
		 "# Labels\n"
		 "[3]\tcube 3, which can be struck\n"
		 "(3)\tit can't be struck, but others move it\n"
		 "=3=\tit is fixed: nothing moves it\n"
		 "{cubes.moved:0} {cubes.moved:1}\tstriking the chosen cube would move it\n"
		 "After the number come the lamps, or an arrow for where the marked face points: "
		 "up is away from you. A dotted line joins two cubes that move each other. With an "
		 "arrowhead, it works only that way. ",
	.size = sizeof(PuzzleView),
	.changed = changed,
	.hinted = hinted,
	.input = take_input,
	.draw = draw,
	.measure = measure,
	.picture = picture,
};
