/* Positions are whole tenths, so that no machine's rounding shows in the file. */
#include "games/cubes/solver/shapes.h"

#include "games/cubes/rules/wiring.h"

enum { TENTHS = 10, SPACING = 22, LONGEST_ROW = 6, LARGEST_RING = 8 };

/* Hundredths of the sine, at each 24th of a turn, up to a quarter. */
static int sine(int step)
{
	static const int quarter[] = {0, 26, 50, 71, 87, 97, 100};
	int at = modulo(step, 12);
	return quarter[at <= 6 ? at : 12 - at] * (modulo(step, 24) < 12 ? 1 : -1);
}

/* A SPIN puzzle stands on the floor, and a LIGHT one, seen from straight ahead, on the wall. */
static void place(Puzzle *puzzle, int cube, int across, int along)
{
	double x = (double)across / TENTHS;
	double away = (double)along / TENTHS;
	puzzle->cubes[cube].position =
		puzzle->type == TYPE_SPIN ? (Vec){x, 0, -away} : (Vec){x, away, 0};
}

static void join(Puzzle *puzzle, int a, int b)
{
	wiring_link(puzzle, a, b);
	wiring_link(puzzle, b, a);
}

static void lay_row(Puzzle *puzzle)
{
	wiring_apply(puzzle, WIRING_ROW);
	for (int i = 0; i < puzzle->count; i++) {
		int offset = 2 * i - (puzzle->count - 1);
		place(puzzle, i, offset * SPACING * 6 / 10, 6 - offset * offset / 2);
	}
}

static void lay_rim(Puzzle *puzzle, int count)
{
	int radius = 26 + 3 * puzzle->count;
	for (int i = 0; i < count; i++) {
		int step = (24 * i + 12 + count / 2) / count;
		place(puzzle, i, radius * sine(step) / 100, radius * sine(step + 6) / 170);
		join(puzzle, i, (i + 1) % count);
	}
}

static void lay_ring(Puzzle *puzzle)
{
	lay_rim(puzzle, puzzle->count);
}

static void lay_wheel(Puzzle *puzzle)
{
	int hub = puzzle->count - 1;
	lay_rim(puzzle, hub);
	place(puzzle, hub, 0, 0);
	for (int i = 0; i < hub; i++)
		join(puzzle, i, hub);
}

static void lay_grid(Puzzle *puzzle)
{
	int rows = puzzle->count > 6 && puzzle->count % 3 == 0 ? 3 : 2;
	int columns = puzzle->count / rows;
	for (int i = 0; i < puzzle->count; i++) {
		place(puzzle, i, (2 * (i % columns) - (columns - 1)) * SPACING * 3 / 4,
		      (rows - 1 - 2 * (i / columns)) * SPACING * 7 / 10);
		if (i % columns)
			join(puzzle, i, i - 1);
		if (i >= columns)
			join(puzzle, i, i - columns);
	}
}

static void lay_triangle(Puzzle *puzzle)
{
	for (int i = 0, row = 0; i < puzzle->count; row++) {
		for (int column = 0; column <= row; column++, i++) {
			place(puzzle, i, (2 * column - row) * SPACING * 3 / 2, (1 - row) * SPACING);
			if (column > 0)
				join(puzzle, i, i - row - 1);
			if (column > 0)
				join(puzzle, i, i - 1);
			if (column < row)
				join(puzzle, i, i - row);
		}
	}
}

static void lay_zigzag(Puzzle *puzzle)
{
	for (int i = 0; i < puzzle->count; i++) {
		place(puzzle, i, (2 * i - (puzzle->count - 1)) * SPACING * 4 / 10,
		      (i % 2 ? 1 : -1) * SPACING * 9 / 10);
		for (int before = MAX(i - 2, 0); before < i; before++)
			join(puzzle, i, before);
	}
}

static const struct {
	void (*lay)(Puzzle *puzzle);
	int least, most;
} shapes[SHAPES] = {
	[SHAPE_ROW] = {lay_row, 3, LONGEST_ROW}, [SHAPE_RING] = {lay_ring, 4, LARGEST_RING},
	[SHAPE_WHEEL] = {lay_wheel, 5, 7},       [SHAPE_GRID] = {lay_grid, 6, 10},
	[SHAPE_TRIANGLE] = {lay_triangle, 6, 6}, [SHAPE_ZIGZAG] = {lay_zigzag, 4, 9},
};

bool shape_fits(Shape shape, int count)
{
	return count >= shapes[shape].least && count <= shapes[shape].most &&
	       (shape != SHAPE_GRID || count % 2 == 0 || count % 3 == 0);
}

int shape_nearest_count(Shape shape, int count)
{
	count = clamp(count, shapes[shape].least, shapes[shape].most);
	return count - !shape_fits(shape, count);
}

void shape_lay_out(Shape shape, Puzzle *puzzle)
{
	puzzle->placed = true;
	puzzle->camera = shape == SHAPE_ROW ? (Vec){0, 6, 11} : (Vec){0, 12, 12};
	puzzle->ortho = 8;
	shapes[shape].lay(puzzle);
}
