/* Dotted lines between the cubes that move each other, behind the solids. */
#include "games/cubes/view/board.h"

/* With more than this many for each cube, lines would hide more than they tell. */
enum { MOST_WIRES_EACH = 3, MOST_WIRED = 64 };

#define DOT_GAP 1.5 /* in columns */

static bool are_wired(const Puzzle *puzzle, int a, int b)
{
	return puzzle_find_link(&puzzle->cubes[a], b) >= 0 ||
	       puzzle_find_link(&puzzle->cubes[b], a) >= 0;
}

static void draw_wire(Raster *raster, Spot from, Spot to, int ink)
{
	double length = hypot(to.x - from.x, 2 * (to.y - from.y));
	int dots = (int)(fmin(length, 4.0 * raster->canvas.width) / DOT_GAP * raster->grain.x / 2);
	for (int i = 1; i < dots; i++)
		raster_dot(raster,
			   (Spot){from.x + (to.x - from.x) * i / dots,
				  from.y + (to.y - from.y) * i / dots},
			   ink);
}

void puzzle_board_draw_wires(const PuzzleBoard *board, const Lens *lens, Canvas canvas)
{
	const Puzzle *puzzle = board->puzzle;
	int wires = 0;
	if (puzzle->count > MOST_WIRED || puzzle->special)
		return;
	for (int a = 0; a < puzzle->count; a++)
		for (int b = 0; b < a; b++)
			wires += are_wired(puzzle, a, b);
	if (wires > MOST_WIRES_EACH * puzzle->count)
		return;

	Raster raster;
	raster_begin(&raster, canvas, MEDIUM_DOTS);
	int ink = raster_ink(&raster, "cubes.wire", 0, TONE_SPARSE);
	for (int a = 0; a < puzzle->count; a++)
		for (int b = 0; b < a; b++)
			if (are_wired(puzzle, a, b))
				draw_wire(&raster, lens->figures[a].center, lens->figures[b].center,
					  ink);
	raster_end(&raster);
}
