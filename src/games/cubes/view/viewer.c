#include "games/cubes/view/viewer.h"

enum { TURN_MS = 220, CHEER_MS = 900, EDGE_MARGIN = 2 };

#define OVERHANG 0.75 /* how far the chosen cube may stick out of the pane */

static const Binding bindings[] = {
	{ACT_NEXT_CUBE, "next", "Tab", "choose the next cube"},
	{ACT_PREVIOUS_CUBE, "previous", "S-Tab", "choose the cube before"},
	{ACT_ORBIT_LEFT, "orbit-left", "H", "walk round to the left"},
	{ACT_ORBIT_DOWN, "orbit-down", "J", "look from lower down"},
	{ACT_ORBIT_UP, "orbit-up", "K", "look from higher up"},
	{ACT_ORBIT_RIGHT, "orbit-right", "L", "walk round to the right"},
	{ACT_ABOVE, "above", "v", "switch to the view from above, and back"},
	{ACT_ZOOM_IN, "zoom-in", "+ >", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "- <", "zoom out"},
	{ACT_HOME_VIEW, "home-view", "=", "back to the puzzle's own view"},
};

const KeyTable keys_viewer = KEY_TABLE("cubes-view", "Looking at cubes", bindings);

/* Straying sideways counts for more than going on, so a step keeps to its row or column. */
double viewer_remoteness(Spot from, Spot to, Point step)
{
	Spot gap = {(to.x - from.x) / 2, to.y - from.y};
	double ahead = gap.x * step.x + gap.y * step.y;
	double aside = fabs(gap.x * step.y - gap.y * step.x);
	return ahead > aside / 8 ? ahead + 2.5 * aside : INFINITY;
}

static void choose_toward(Viewer *viewer, Point step)
{
	Spot from = viewer->lens.figures[viewer->chosen].center;
	double least = INFINITY;
	int best = viewer->chosen;
	for (int i = 0; i < viewer->lens.count; i++) {
		Spot to = viewer->lens.figures[i].center;
		double remoteness = viewer_remoteness(from, to, step);
		/* Cubes in one spot follow each other by number. */
		if (to.x == from.x && to.y == from.y &&
		    (i - viewer->chosen) * (step.x + step.y) > 0)
			remoteness = (double)abs(i - viewer->chosen) / MOST_CUBES;
		if (remoteness < least) {
			least = remoteness;
			best = i;
		}
	}
	viewer->chosen = best;
}

static int cube_at(const Viewer *viewer, Point screen)
{
	Point at = {screen.x - viewer->pane.x, screen.y - viewer->pane.y};
	int found = NO_CUBE;
	for (int i = 0; i < viewer->lens.count && rect_contains(viewer->pane, screen); i++) {
		const Figure *figure = &viewer->lens.figures[i];
		if (rect_contains(figure->label, at))
			return i;
		if (at.x + 1 > figure->box.left && at.x < figure->box.right &&
		    at.y + 1 > figure->box.top && at.y < figure->box.bottom &&
		    (found == NO_CUBE || figure->depth < viewer->lens.figures[found].depth))
			found = i;
	}
	return found;
}

static bool move_camera(Viewer *viewer, const Puzzle *puzzle, const Input *input)
{
	int action = input->action;
	int zoom = input_zoom(input) - input_wheel(input);
	Point step = input_step(input, ACT_ORBIT_LEFT);
	if (step.x || step.y)
		viewer->orbit = lens_orbit(puzzle, viewer->orbit, step);
	else if (zoom)
		viewer->orbit.zoom = clamp(viewer->orbit.zoom + zoom, 0, MOST_ZOOM);
	else if (action == ACT_ABOVE)
		viewer->orbit.above = !viewer->orbit.above;
	else if (action == ACT_HOME_VIEW)
		viewer->orbit = (Orbit){0};
	else
		return false;
	viewer->pan = (Point){0, 0};
	return true;
}

ViewerEvent viewer_input(Viewer *viewer, const Puzzle *puzzle, const Input *input, bool numbered)
{
	int code = input->key.code;
	int typed = viewer->typed;
	Point step = input_direction(input);
	viewer->typed = 0;
	viewer->lens.count = MIN(viewer->lens.count, puzzle->count);
	viewer->chosen = clamp(viewer->chosen, 0, puzzle->count - 1);
	if (code == K_CLICK || code == K_RIGHT_CLICK) {
		int cube = cube_at(viewer, input->key.at);
		viewer->chosen = cube == NO_CUBE ? viewer->chosen : cube;
		return cube != NO_CUBE && code == K_CLICK ? VIEWER_CLICKED : VIEWER_USED;
	}
	if (step.x || step.y) {
		for (int i = 0; i < MIN(input->count, puzzle->count); i++)
			choose_toward(viewer, step);
	} else if (input->action == ACT_NEXT_CUBE || input->action == ACT_PREVIOUS_CUBE) {
		viewer->chosen = modulo(viewer->chosen + (input->action == ACT_NEXT_CUBE ? 1 : -1),
					puzzle->count);
	} else if (numbered && input->action == ACT_NONE && code >= '0' && code <= '9') {
		/* A digit carries on from the last if together they name a cube: 1 then 2 is 12. */
		int joined = MAX(typed - 1, 0) * 10 + code - '0';
		int number = joined < puzzle->count ? joined : code - '0';
		if (number >= puzzle->count)
			return VIEWER_IGNORED; /* it may act as an arrow of the number pad */
		viewer->chosen = number;
		viewer->typed = number + 1;
	} else if (!move_camera(viewer, puzzle, input)) {
		return VIEWER_IGNORED;
	}
	return VIEWER_USED;
}

void viewer_animate(Viewer *viewer, Ui *ui, const Pose *before, bool won)
{
	viewer->before = *before;
	ui_animate(ui, &viewer->turning, TURN_MS);
	if (won && ui->theme.painted)
		ui_animate(ui, &viewer->cheer, CHEER_MS);
}

/*
 * The pan along one axis, given where the chosen cube and the whole picture begin and end. It
 * jumps only when that cube leaves the pane, so most steps repaint little.
 */
static int follow(int pan, const double cube[2], const double all[2], int size)
{
	double slack = cube[1] - cube[0] < size ? OVERHANG : cube[1] - cube[0];
	if (cube[0] + pan >= -slack && cube[1] + pan <= size + slack)
		return pan;
	double centered = (size - cube[0] - cube[1]) / 2;
	return (int)fmin(fmax(centered, size - all[1] - EDGE_MARGIN), EDGE_MARGIN - all[0]);
}

void viewer_draw(Viewer *viewer, const Ui *ui, PuzzleBoard *board, Canvas canvas)
{
	viewer->chosen = clamp(viewer->chosen, 0, board->puzzle->count - 1);
	board->chosen = board->chosen == NO_CUBE ? NO_CUBE : viewer->chosen;
	board->orbit = viewer->orbit;
	board->progress = ui_progress(ui, &viewer->turning);
	board->before = board->progress < 1 ? &viewer->before : NULL;
	board->cheer = ui_progress(ui, &viewer->cheer);
	puzzle_board_fit(board, canvas);

	if (canvas.width != viewer->pane.width || canvas.height != viewer->pane.height)
		viewer->pan = (Point){0, 0};
	const Figure *chosen = &board->lens.figures[viewer->chosen];
	Box all = board->lens.bounds;
	viewer->pan.x = follow(viewer->pan.x, (double[]){chosen->box.left, chosen->box.right},
			       (double[]){all.left, all.right}, canvas.width);
	viewer->pan.y = follow(viewer->pan.y, (double[]){chosen->box.top, chosen->box.bottom},
			       (double[]){all.top, all.bottom}, canvas.height);
	lens_shift(&board->lens, viewer->pan);
	puzzle_board_draw(board);
	canvas_caret(canvas, chosen->label.width ? chosen->label.x : (int)chosen->center.x,
		     chosen->label.width ? chosen->label.y : (int)chosen->center.y, false);
	viewer->pane = canvas_rect(canvas);
	viewer->lens = board->lens;
}

void viewer_picture(const Puzzle *puzzle, const Pose *pose, Canvas canvas)
{
	PuzzleBoard board = {puzzle, pose, NO_CUBE, .solved = puzzle_is_won(puzzle, pose)};
	puzzle_board_fit(&board, canvas);
	puzzle_board_draw(&board);
}
