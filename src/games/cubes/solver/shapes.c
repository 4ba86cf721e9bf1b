/* The shapes of generated puzzles. Positions are whole tenths, so every machine writes the same. */
#include "games/cubes/solver/generator.h"

enum { TENTHS = 10, SPACING = 22 };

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

/* With a hub, which is the last cube, the ring is a wheel. */
static void lay_ring(Puzzle *puzzle, bool has_hub)
{
	int count = puzzle->count - has_hub;
	int radius = 26 + 3 * puzzle->count;
	for (int i = 0; i < count; i++) {
		int step = (24 * i + 12 + count / 2) / count;
		place(puzzle, i, radius * sine(step) / 100, radius * sine(step + 6) / 170);
		join(puzzle, i, (i + 1) % count);
		if (has_hub)
			join(puzzle, i, count);
	}
	if (has_hub)
		place(puzzle, count, 0, 0);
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
			if (column > 0) {
				join(puzzle, i, i - row - 1);
				join(puzzle, i, i - 1);
			}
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

int shape_nearest_count(Shape shape, int count)
{
	static const int limits[SHAPES][2] = {
		[SHAPE_ROW] = {3, 6},   [SHAPE_RING] = {4, 8},     [SHAPE_WHEEL] = {5, 7},
		[SHAPE_GRID] = {6, 10}, [SHAPE_TRIANGLE] = {6, 6}, [SHAPE_ZIGZAG] = {4, 9},
	};
	count = clamp(count, limits[shape][0], limits[shape][1]);
	return shape == SHAPE_GRID && count % 2 && count % 3 ? count - 1 : count;
}

void shape_lay_out(Shape shape, Puzzle *puzzle)
{
	puzzle->placed = true;
	puzzle->camera = shape == SHAPE_ROW ? (Vec){0, 6, 11} : (Vec){0, 12, 12};
	puzzle->ortho = 8;
	if (shape == SHAPE_RING || shape == SHAPE_WHEEL)
		lay_ring(puzzle, shape == SHAPE_WHEEL);
	else if (shape == SHAPE_ROW)
		lay_row(puzzle);
	else if (shape == SHAPE_GRID)
		lay_grid(puzzle);
	else if (shape == SHAPE_TRIANGLE)
		lay_triangle(puzzle);
	else
		lay_zigzag(puzzle);
}
