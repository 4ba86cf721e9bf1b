/* Dotted lines between the cubes that move each other. A one-way link has an arrowhead. */
#include "games/cubes/view/board.h"

/* With more wires or more cubes than this, lines would hide more than they tell. */
enum { MOST_WIRES_EACH = 3, MOST_WIRED = 64 };
enum { HEAD_UP, HEAD_RIGHT, HEAD_DOWN, HEAD_LEFT }; /* the frames of cubes.arrowhead */

#define HEAD_AT 0.6 /* of the way along the part that shows */

typedef struct {
	Spot from, to;
	bool one_way;
} CubeWire;

/* Returns how many wires there are to draw. */
static int find_wires(const PuzzleBoard *board, CubeWire wires[MOST_WIRES_EACH * MOST_WIRED])
{
	const Puzzle *puzzle = board->puzzle;
	const Figure *figures = board->lens.figures;
	int count = 0;
	for (int a = 0; a < puzzle->count && puzzle->count <= MOST_WIRED && !puzzle->special; a++) {
		for (int b = 0; b < puzzle->count; b++) {
			bool one_way = !puzzle_links(puzzle, b, a);
			if (!puzzle_links(puzzle, a, b) || (!one_way && b < a))
				continue;
			if (count == MOST_WIRES_EACH * puzzle->count)
				return 0;
			wires[count++] = (CubeWire){figures[a].center, figures[b].center, one_way};
		}
	}
	return count;
}

/* Lists the cells of a wire that no cube or label hides. Returns how many. */
static int find_shown(const PuzzleBoard *board, CubeWire wire, Point cells[LONGEST_TRACE])
{
	int count = raster_trace(wire.from, wire.to, (Point){1, 1}, cells);
	for (int cube = 0; cube < board->lens.count; cube++) {
		Rect body = lens_cells(&board->lens, cube, board->medium);
		int kept = 0;
		for (int i = 0; i < count; i++)
			if (!rect_contains(body, cells[i]) &&
			    !rect_contains(board->lens.figures[cube].label, cells[i]))
				cells[kept++] = cells[i];
		count = kept;
	}
	return count;
}

int puzzle_board_wires_show(const PuzzleBoard *board)
{
	CubeWire wires[MOST_WIRES_EACH * MOST_WIRED];
	Point cells[LONGEST_TRACE];
	int least = LONGEST_TRACE;
	for (int i = find_wires(board, wires) - 1; i >= 0 && least; i--)
		least = clamp(find_shown(board, wires[i], cells), 0, least);
	return least;
}

void puzzle_board_draw_wires(const PuzzleBoard *board)
{
	CubeWire wires[MOST_WIRES_EACH * MOST_WIRED];
	int count = find_wires(board, wires);
	for (int i = 0; i < count; i++)
		raster_dotted_line(board->canvas, wires[i].from, wires[i].to, "cubes.wire");
	for (int i = 0; i < count; i++) {
		Point cells[LONGEST_TRACE];
		int shown = wires[i].one_way ? find_shown(board, wires[i], cells) : 0;
		Spot way = {wires[i].to.x - wires[i].from.x, 2 * (wires[i].to.y - wires[i].from.y)};
		int head = fabs(way.x) >= fabs(way.y) ? (way.x > 0 ? HEAD_RIGHT : HEAD_LEFT)
						      : (way.y > 0 ? HEAD_DOWN : HEAD_UP);
		const Point *at = &cells[(int)(shown * HEAD_AT)];
		if (shown)
			canvas_glyph(board->canvas, at->x, at->y, "cubes.arrowhead", head);
	}
}
