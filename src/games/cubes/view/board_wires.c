/* Dotted lines between the cubes that move each other. A one-way link has an arrowhead. */
#include "games/cubes/view/board.h"

/* With more than this many for each cube, lines would hide more than they tell. */
enum { MOST_WIRES_EACH = 3, MOST_WIRED = 64, LONGEST = 400 };
enum { HEAD_UP, HEAD_RIGHT, HEAD_DOWN, HEAD_LEFT };

#define HEAD_AT 0.6 /* of the way along the part that shows */

typedef struct {
	const PuzzleBoard *board;
	const BoardLayout *layout;
	Canvas canvas;
} Wires;

static bool moves(const Puzzle *puzzle, int from, int to)
{
	return from != to && puzzle_find_link(&puzzle->cubes[from], to) >= 0;
}

static bool is_crowded(const Puzzle *puzzle)
{
	int wires = 0;
	for (int a = 0; a < puzzle->count && puzzle->count <= MOST_WIRED; a++)
		for (int b = 0; b < a; b++)
			wires += moves(puzzle, a, b) || moves(puzzle, b, a);
	return puzzle->count > MOST_WIRED || wires > MOST_WIRES_EACH * puzzle->count;
}

/* Fills in a spot for each of the `grain`'s samples that the wire crosses. Returns how many. */
static int trace(const Wires *self, int from, int to, Point grain, Spot spots[LONGEST])
{
	Spot a = self->layout->lens.figures[from].center;
	Spot b = self->layout->lens.figures[to].center;
	int count = (int)fmin(ceil(fmax(fabs(b.x - a.x) * grain.x, fabs(b.y - a.y) * grain.y)),
			      LONGEST);
	for (int i = 0; i < count; i++)
		spots[i] = (Spot){a.x + (b.x - a.x) * i / count, a.y + (b.y - a.y) * i / count};
	return count;
}

static bool is_hidden(const Wires *self, Point at)
{
	const Lens *lens = &self->layout->lens;
	Medium medium = raster_medium(self->canvas.theme);
	for (int i = 0; i < lens->count; i++)
		if (rect_contains(self->layout->labels[i], at) ||
		    (lens->scale > 0 && rect_contains(lens_cells(lens, i, medium), at)))
			return true;
	return false;
}

/* Fills in the cells where the wire shows. Returns how many. */
static int find_shown(const Wires *self, int from, int to, Point shown[LONGEST])
{
	Spot spots[LONGEST];
	int count = trace(self, from, to, (Point){1, 1}, spots);
	int seen = 0;
	for (int i = 0; i < count; i++) {
		shown[seen] = (Point){(int)floor(spots[i].x), (int)floor(spots[i].y)};
		seen += !is_hidden(self, shown[seen]);
	}
	return seen;
}

int puzzle_board_wires_show(const PuzzleBoard *board, const BoardLayout *layout, Canvas canvas)
{
	const Puzzle *puzzle = board->puzzle;
	Wires self = {board, layout, canvas};
	bool crowded = is_crowded(puzzle);
	Point shown[LONGEST];
	int least = LONGEST;
	for (int a = 0; a < puzzle->count && least && !crowded; a++) {
		for (int b = 0; b < a; b++) {
			int seen = moves(puzzle, a, b) || moves(puzzle, b, a)
					   ? find_shown(&self, a, b, shown)
					   : least;
			least = MIN(least, seen);
		}
	}
	return least;
}

static void draw_head(const Wires *self, int from, int to)
{
	Point shown[LONGEST];
	int seen = find_shown(self, from, to, shown);
	if (!seen)
		return;
	Spot a = self->layout->lens.figures[from].center;
	Spot b = self->layout->lens.figures[to].center;
	Spot way = {b.x - a.x, 2 * (b.y - a.y)};
	int head = fabs(way.x) >= fabs(way.y) ? (way.x > 0 ? HEAD_RIGHT : HEAD_LEFT)
					      : (way.y > 0 ? HEAD_DOWN : HEAD_UP);
	Point at = shown[(int)(seen * HEAD_AT)];
	Style style = theme_style(self->canvas.theme, "cubes.arrowhead");
	canvas_put(self->canvas, at.x, at.y, style,
		   theme_character(self->canvas.theme, "cubes.arrowhead", head));
}

static void draw_line(const Wires *self, Raster *raster, int from, int to)
{
	Spot spots[LONGEST];
	int ink = raster_ink(raster, "cubes.wire", 0, TONE_SPARSE);
	int count = trace(self, MIN(from, to), MAX(from, to), raster->grain, spots);
	for (int i = 0; i < count; i += raster->medium == MEDIUM_LINES ? 1 : 2)
		raster_dot(raster, spots[i], ink);
}

/* Draws the lines on the raster; or with no raster, the arrowheads. */
static void draw_all(const Wires *self, Raster *raster)
{
	const Puzzle *puzzle = self->board->puzzle;
	for (int from = 0; from < puzzle->count; from++) {
		const Cube *cube = &puzzle->cubes[from];
		for (int i = 0; i < cube->link_count; i++) {
			int to = cube->links[i];
			if (raster)
				draw_line(self, raster, from, to);
			else if (to != from && !moves(puzzle, to, from))
				draw_head(self, from, to);
		}
	}
}

void puzzle_board_draw_wires(const PuzzleBoard *board, const BoardLayout *layout, Canvas canvas)
{
	if (board->puzzle->special || is_crowded(board->puzzle))
		return;
	Wires self = {board, layout, canvas};
	Raster raster;
	raster_begin(&raster, canvas, MEDIUM_DOTS);
	draw_all(&self, &raster);
	raster_end(&raster);
	draw_all(&self, NULL);
}
