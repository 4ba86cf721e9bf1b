/*
 * A label must not cover a cube. If there is no room for labels and links in the puzzle's own view,
 * the cubes are drawn smaller and further apart, then the labels are shortened, and at last the
 * labels stand in for the cubes. Nothing that a strike or a choice changes affects any of this.
 */
#include "games/cubes/view/board.h"

#include "ui/board/pixels.h"
#include "ui/widgets.h"

/* More cubes than this are left as they are, and scroll. */
enum { MOST_FITTED = 16 };
enum { DEEP_ROWS = 5, DEEP_WIDTH = 8 };
enum { ENOUGH_WIRE = 3 }; /* in cells */

#define SMALL_ROWS 6.0 /* of a SPIN cube, below which perspective is ragged */
#define LEAST_ROWS 1.5 /* of a solid that is worth drawing */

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

/* Solids must not be too small. Outlines can't be, but must be whole and apart. */
static bool are_legible(const Lens *lens, Canvas canvas)
{
	bool outlines = raster_medium(canvas.theme) == MEDIUM_LINES;
	for (int i = 0; i < lens->count && lens->scale > 0; i++) {
		Box box = lens->figures[i].box;
		Rect cells = lens_cells(lens, i, MEDIUM_LINES);
		if (outlines ? cells.x < 0 || cells.y < 0 || cells.x + cells.width > canvas.width ||
				       cells.y + cells.height > canvas.height
			     : box.bottom - box.top < LEAST_ROWS)
			return false;
		for (int j = 0; j < i && outlines; j++)
			if (overlap(cells, lens_cells(lens, j, MEDIUM_LINES)))
				return false;
	}
	return true;
}

/* How well the layout does: a point if it can be read, and more as the links show. */
static int judge(const PuzzleBoard *board, BoardLayout *layout, Canvas canvas)
{
	if (!are_legible(&layout->lens, canvas) ||
	    !puzzle_board_place_labels(board, layout, canvas))
		return 0;
	int shown = layout->lens.scale > 0 ? puzzle_board_wires_show(board, layout, canvas) : 0;
	return 1 + MIN(shown, ENOUGH_WIRE);
}

static void attempt(BoardLayout *layout, const Lens *whole, int index, Point pane)
{
	lens_free(&layout->lens);
	layout->lens = *whole;
	layout->lens.figures = CLONE(whole->figures, whole->count);
	layout->brief = attempts[index].brief;
	if (index > 0)
		lens_spread(&layout->lens, attempts[index].size, pane, attempts[index].margin);
}

void puzzle_board_fit(const PuzzleBoard *board, Canvas canvas, BoardLayout *layout)
{
	Point pane = {canvas.width, canvas.height};
	Lens whole = lens_fit(board->puzzle, board->orbit, pane);
	layout->lens = whole;
	layout->brief = whole.count > MOST_FITTED && !board->orbit.zoom;
	if (board->orbit.zoom || whole.count > MOST_FITTED)
		return;
	layout->lens = (Lens){0};
	int best = COUNT(attempts) - 1;
	for (int i = 0, most = 0; i < COUNT(attempts) && most <= ENOUGH_WIRE; i++) {
		/* Short labels are worth it only to bring a hidden link into sight. */
		if (attempts[i].brief && most > 1)
			break;
		attempt(layout, &whole, i, pane);
		int points = judge(board, layout, canvas);
		best = points > most ? i : best;
		most = MAX(most, points);
	}
	attempt(layout, &whole, best, pane);
	lens_free(&whole);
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

static void draw_cubes(const PuzzleBoard *board, const Lens *lens, Canvas canvas)
{
	const Figure *order[MOST_CUBES];
	int count = 0;
	for (const Figure *figure = lens->figures; figure < lens->figures + lens->count; figure++)
		if (figure->box.right > 0 && figure->box.left < canvas.width &&
		    figure->box.bottom > 0 && figure->box.top < canvas.height)
			order[count++] = figure;
	qsort(order, (size_t)count, sizeof *order, farther_first);

	/* Outlines have a top and a side only if there is room for that in all of them. */
	bool deep = true;
	bool small = canvas.theme->painted && board->puzzle->type == TYPE_SPIN;
	for (int i = 0; i < lens->count; i++) {
		Rect cells = lens_cells(lens, i, MEDIUM_LINES);
		small = small &&
			lens->figures[i].box.bottom - lens->figures[i].box.top < SMALL_ROWS;
		deep = deep && cells.height >= DEEP_ROWS && cells.width >= DEEP_WIDTH;
	}
	Raster raster;
	Pose kinds = puzzle_kinds(board->puzzle);
	raster_begin(&raster, canvas, MEDIUM_BLOCKS);
	for (int i = 0; i < count; i++) {
		int cube = (int)(order[i] - lens->figures);
		if (raster.medium == MEDIUM_LINES)
			puzzle_board_draw_outline(board, lens, cube, kinds.of[cube], deep, canvas);
		else if (small)
			puzzle_board_draw_small(board, lens, cube, kinds.of[cube], canvas);
		else
			puzzle_board_draw_solid(board, lens, cube, kinds.of[cube], &raster);
	}
	raster_end(&raster);
}

/* Only a painted board puts a halo round the cube instead, since that sends kilobytes at every
 * step. */
static void mark_chosen(Rect cube, Canvas canvas)
{
	canvas_glyph(canvas, MAX(cube.x - 1, 0), MAX(cube.y, 0), "cubes.corner", 0);
	canvas_glyph(canvas, MIN(cube.x + cube.width, canvas.width - 1), MAX(cube.y, 0),
		     "cubes.corner", 1);
}

static void mark_edges(const Lens *lens, Canvas canvas)
{
	for (const Figure *figure = lens->figures; figure < lens->figures + lens->count; figure++) {
		Spot at = figure->center;
		if (at.x < 0 || at.x >= canvas.width)
			widget_more(canvas, at.x < 0 ? MORE_LEFT : MORE_RIGHT);
		if (at.y < 0 || at.y >= canvas.height)
			widget_more(canvas, at.y < 0 ? MORE_ABOVE : MORE_BELOW);
	}
}

void puzzle_board_draw(PuzzleBoard board, BoardLayout *layout, Canvas canvas)
{
	Lens *lens = &layout->lens;
	Pose moved =
		board.chosen == NO_CUBE ? (Pose){0} : puzzle_moved_by(board.puzzle, board.chosen);
	board.moved = board.moved ? board.moved : &moved;

	puzzle_board_place_labels(&board, layout, canvas);
	for (int i = 0; i < lens->count && lens->scale == 0; i++) {
		Rect label = layout->labels[i];
		if (label.width)
			lens->figures[i].center =
				(Spot){label.x + (label.width + 1) / 2.0, label.y + 0.5};
	}
	puzzle_board_draw_wires(&board, layout, canvas);
	if (lens->scale > 0)
		draw_cubes(&board, lens, canvas);
	if (board.cheer > 0 && board.cheer < 1 && canvas.theme->painted)
		pixels_ring(canvas,
			    (Ring){color_shade(theme_role(canvas.theme, "cubes.solved")->ink,
					       2 * SHADE_STEP),
				   {canvas.width / 2, canvas.height},
				   canvas.width / 2.0 + canvas.height,
				   board.cheer,
				   0});
	if (lens->scale > 0 && board.chosen != NO_CUBE && !canvas.theme->painted)
		mark_chosen(lens_cells(lens, board.chosen, raster_medium(canvas.theme)), canvas);
	puzzle_board_draw_labels(&board, layout, canvas);
	mark_edges(lens, canvas);
}
