/*
 * A label must not cover a cube. If there is no room for labels and links in the puzzle's own view,
 * the cubes are drawn smaller and further apart, then the labels are shortened, and at last the
 * labels stand in for the cubes. Nothing that a strike or a choice changes affects any of this.
 */
#include "games/cubes/view/board.h"

#include "ui/board/pixels.h"
#include "ui/widgets.h"

enum { MOST_FITTED = 16 };              /* a puzzle of more cubes scrolls instead */
enum { DEEP_ROWS = 5, DEEP_WIDTH = 8 }; /* the least outline that has a top and a side */
enum { ENOUGH_WIRE = 3 };               /* in cells */

#define SMALL_ROWS 6.0 /* a SPIN cube of fewer rows looks ragged in perspective */
#define LEAST_ROWS 1.5 /* a solid of fewer is not worth drawing */

static const struct {
	double size; /* of the cubes */
	Spot margin;
	bool brief;
} attempts[] = {
	{1, {0, 0}, false},     {0.95, {1, 0}, false}, {0.85, {1, 0}, false}, {0.85, {7, 0}, false},
	{0.7, {1, 0.5}, false}, {0.7, {7, 0}, false},  {0.6, {7, 0}, false},  {0.9, {1, 0}, true},
	{0.75, {1, 0}, true},   {0.75, {4, 0}, true},  {0.6, {4, 0}, true},   {0.5, {4, 0}, true},
	{0, {4, 0.5}, false},   {0, {3, 0.5}, true},
};

static bool overlap(Rect a, Rect b)
{
	return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
	       b.y < a.y + a.height;
}

/* A solid must not be too small. An outline must be wholly in sight, and clear of the others. */
static bool is_legible(const PuzzleBoard *board, int cube)
{
	Box box = board->lens.figures[cube].box;
	if (board->medium != MEDIUM_LINES)
		return box.bottom - box.top >= LEAST_ROWS;
	Rect cells = lens_cells(&board->lens, cube, MEDIUM_LINES);
	for (int other = 0; other < cube; other++)
		if (overlap(cells, lens_cells(&board->lens, other, MEDIUM_LINES)))
			return false;
	return cells.x >= 0 && cells.y >= 0 && cells.x + cells.width <= board->canvas.width &&
	       cells.y + cells.height <= board->canvas.height;
}

/* Lays the board out in one of the `attempts`. Scores 1 if it is legible, more if links show. */
static int attempt(PuzzleBoard *board, const Lens *whole, int index)
{
	Point pane = {board->canvas.width, board->canvas.height};
	board->lens = *whole;
	board->brief = attempts[index].brief;
	if (index > 0)
		lens_spread(&board->lens, attempts[index].size, pane, attempts[index].margin);
	bool has_cubes = board->lens.scale > 0;
	for (int cube = 0; cube < whole->count && has_cubes; cube++)
		if (!is_legible(board, cube))
			return 0;
	if (!puzzle_board_place_labels(board))
		return 0;
	return 1 + (has_cubes ? clamp(puzzle_board_wires_show(board), 0, ENOUGH_WIRE) : 0);
}

void puzzle_board_fit(PuzzleBoard *board, Canvas canvas)
{
	Lens whole = lens_fit(board->puzzle, board->orbit, (Point){canvas.width, canvas.height});
	board->canvas = canvas;
	board->medium = raster_medium(canvas.theme);
	board->kinds = puzzle_kinds(board->puzzle);
	if (board->orbit.zoom || whole.count > MOST_FITTED) {
		board->lens = whole;
		board->brief = !board->orbit.zoom;
		return;
	}
	int best = COUNT(attempts) - 1;
	/* Short labels are tried only if there is no layout yet, or it hides a link altogether. */
	for (int i = 0, most = 0; i < COUNT(attempts) && !(attempts[i].brief && most > 1); i++) {
		int points = attempt(board, &whole, i);
		if (points > ENOUGH_WIRE)
			return;
		best = points > most ? i : best;
		most = MAX(most, points);
	}
	attempt(board, &whole, best);
}

static int farther_first(const void *left, const void *right)
{
	const Figure *a = *(const Figure *const *)left;
	const Figure *b = *(const Figure *const *)right;
	/* Level cubes in a flat view overlap on their slanted sides, above and to the right. */
	double order = b->depth - a->depth;
	if (order == 0)
		order = (a->center.x - a->center.y) - (b->center.x - b->center.y);
	return order < 0 ? -1 : order > 0 ? 1 : (a > b) - (a < b);
}

static void draw_cubes(const PuzzleBoard *board)
{
	const Lens *lens = &board->lens;
	const Figure *order[MOST_CUBES];
	int count = 0;
	/* All the cubes are drawn in the same way. */
	bool deep = true;
	bool small = board->canvas.theme->painted && board->puzzle->type == TYPE_SPIN;
	for (int i = 0; i < lens->count; i++) {
		Box box = lens->figures[i].box;
		Rect cells = lens_cells(lens, i, MEDIUM_LINES);
		small = small && box.bottom - box.top < SMALL_ROWS;
		deep = deep && cells.height >= DEEP_ROWS && cells.width >= DEEP_WIDTH;
		if (box.right > 0 && box.left < board->canvas.width && box.bottom > 0 &&
		    box.top < board->canvas.height)
			order[count++] = &lens->figures[i];
	}
	qsort(order, (size_t)count, sizeof *order, farther_first);
	Raster raster = raster_begin(board->canvas);
	for (int i = 0; i < count; i++) {
		int cube = (int)(order[i] - lens->figures);
		if (board->medium == MEDIUM_LINES)
			puzzle_board_draw_outline(board, cube, deep);
		else if (small)
			puzzle_board_draw_small(board, cube);
		else
			puzzle_board_draw_solid(board, cube, &raster);
	}
	raster_end(&raster);
}

void puzzle_board_draw(PuzzleBoard *board)
{
	Lens *lens = &board->lens;
	Canvas canvas = board->canvas;
	puzzle_board_place_labels(board);
	/* Where labels stand in for the cubes, the links run between the labels. */
	for (Figure *figure = lens->figures; figure < lens->figures + lens->count; figure++) {
		Rect label = figure->label;
		if (label.width && lens->scale == 0)
			figure->center = (Spot){label.x + (label.width + 1) / 2.0, label.y + 0.5};
	}
	puzzle_board_draw_wires(board);
	if (lens->scale > 0)
		draw_cubes(board);
	if (board->cheer > 0 && board->cheer < 1 && canvas.theme->painted)
		pixels_ring(canvas,
			    (Ring){color_shade(theme_role(canvas.theme, "cubes.solved")->ink,
					       2 * SHADE_STEP),
				   {canvas.width / 2, canvas.height},
				   canvas.width / 2.0 + canvas.height,
				   board->cheer,
				   0});
	/* Line art marks the chosen cube's corners, since a halo would cost kilobytes. */
	if (lens->scale > 0 && board->chosen != NO_CUBE && !canvas.theme->painted) {
		Rect cube = lens_cells(lens, board->chosen, board->medium);
		canvas_glyph(canvas, MAX(cube.x - 1, 0), MAX(cube.y, 0), "cubes.corner", 0);
		canvas_glyph(canvas, MIN(cube.x + cube.width, canvas.width - 1), MAX(cube.y, 0),
			     "cubes.corner", 1);
	}
	puzzle_board_draw_labels(board);
	unsigned edges = 0;
	for (int i = 0; i < lens->count; i++)
		edges |= widget_edges_beyond(canvas, lens->figures[i].center);
	widget_more_edges(canvas, edges);
}
