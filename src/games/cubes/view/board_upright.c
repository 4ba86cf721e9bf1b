/*
 * Characters, and a handful of pixels, can't show a cube in perspective without ragged edges. So
 * these cubes are upright: an outline is a box with a top and a right side if there is room, and a
 * small painted cube is a square with a lid.
 */
#include "games/cubes/view/board.h"
#include "ui/board/pixels.h"

enum { EDGE_ACROSS, EDGE_UPRIGHT, EDGE_SLANT, EDGE_CORNER }; /* the frames of cubes.edge */
enum { LEAST_DEPTH = 2 };

/* From one corner to another, `length` steps away. */
static void draw_edge(Canvas box, const char *role, Point from, int edge, int length)
{
	Point step = {edge != EDGE_UPRIGHT, edge == EDGE_UPRIGHT ? 1 : -(edge == EDGE_SLANT)};
	for (int i = 0; i <= length; i++)
		canvas_text(box, from.x + i * step.x, from.y + i * step.y, role,
			    theme_glyph(box.theme, "cubes.edge", i % length ? edge : EDGE_CORNER));
}

/* With a `depth` of 0, the edges at the back fall on those at the front. */
static void draw_edges(Canvas box, const char *role, int depth)
{
	int right = box.width - depth - 1;
	int down = box.height - depth - 1;
	for (int y = 0; y < box.height; y++) {
		int left = MAX(depth - y, 0);
		canvas_clear(canvas_pane(box, left, y, box.width - left - MAX(y - down, 0), 1),
			     "ui.screen");
	}
	const Point across[] = {{0, depth}, {0, depth + down}, {depth, 0}};
	const Point upright[] = {{0, depth}, {right, depth}, {right + depth, 0}};
	const Point slanting[] = {{0, depth}, {right, depth}, {right, depth + down}};
	for (int i = 0; i < COUNT(across); i++) {
		draw_edge(box, role, across[i], EDGE_ACROSS, right);
		draw_edge(box, role, upright[i], EDGE_UPRIGHT, down);
		if (depth)
			draw_edge(box, role, slanting[i], EDGE_SLANT, depth);
	}
}

static void fill(Canvas canvas, const char *role, const char *glyph)
{
	for (int i = 0; i < canvas.width * canvas.height; i++)
		canvas_text(canvas, i % canvas.width, i / canvas.width, role, glyph);
}

/* Arrows go on the top, or on the front if there is no top. The marked face is shaded. */
static void draw_heading(Canvas box, Canvas face, int depth, const char *role, CubeHeading heading)
{
	const char *arrow = theme_glyph(face.theme, "cubes.heading", (int)heading);
	int margin = MAX(face.width / 4, 1);
	int band = heading == HEADING_TOWARD ? face.width : 1 + face.width / 8;
	for (int y = 1; y < depth; y++)
		fill(canvas_pane(box, depth - y + 1 + margin, y, face.width - 2 * margin, 1), role,
		     arrow);
	if (!depth)
		fill(canvas_inset(face, margin, face.height / 3), role, arrow);
	else if (heading != HEADING_AWAY)
		fill(canvas_pane(face, heading == HEADING_RIGHT ? face.width - band : 0, 0, band,
				 face.height),
		     role, theme_glyph(face.theme, "cubes.tone", TONE_HALF - 1));
}

static void draw_lamps(Canvas face, const char *role, int step)
{
	int width = MAX((face.width - LAMPS - 1) / LAMPS, 1);
	int pitch = width + (face.width > LAMPS + 1);
	Canvas row = canvas_centered(face, (LAMPS - 1) * pitch + width, MAX(face.height / 3, 1));
	for (int lamp = 0; lamp < LAMPS; lamp++)
		fill(canvas_pane(row, lamp * pitch, 0, width, row.height),
		     lamp <= step ? role : "cubes.socket",
		     theme_glyph(face.theme, "cubes.lamp", lamp <= step));
}

void puzzle_board_draw_outline(const PuzzleBoard *board, int cube, bool deep)
{
	Rect cells = lens_cells(&board->lens, cube, MEDIUM_LINES);
	int depth = deep ? MAX(MIN(cells.height, cells.width / 2) / 4, LEAST_DEPTH) : 0;
	Canvas box = canvas_pane(board->canvas, cells.x, cells.y, cells.width, cells.height);
	Canvas face = canvas_pane(box, 1, depth + 1, box.width - depth - 2, box.height - depth - 2);
	int step = board->pose->of[cube];
	draw_edges(box, puzzle_board_stone(board, cube, "cubes.edge"), depth);
	if (board->puzzle->type == TYPE_SPIN)
		draw_heading(box, face, depth, puzzle_board_mark(board),
			     lens_heading(board->puzzle, board->orbit, step));
	else
		draw_lamps(face, puzzle_board_mark(board), step);
}

void puzzle_board_draw_small(const PuzzleBoard *board, int cube)
{
	const Theme *theme = board->canvas.theme;
	Color stone = theme_role(theme, puzzle_board_stone(board, cube, "cubes.stone"))->ink;
	Color mark = theme_role(theme, puzzle_board_mark(board))->ink;
	CubeHeading heading = lens_heading(board->puzzle, board->orbit, board->pose->of[cube]);
	Rect cells = lens_cells(&board->lens, cube, MEDIUM_BLOCKS);
	/* The width is odd, so that the arrow can be in the middle. */
	int width = MAX((MIN(cells.width, 2 * cells.height) - 2) | 1, 3);
	int rows = MIN((width + 1) / 2, cells.height);
	Point at = {cells.x + (cells.width - width) / 2, cells.y + (cells.height - rows + 1) / 2};
	Canvas box = canvas_pane(board->canvas, at.x, at.y, width, rows);
	if (cube == board->chosen)
		pixels_fill(board->canvas, (Rect){at.x - 1, 2 * at.y - 1, width + 2, 2 * rows + 1},
			    theme_role(theme, "cubes.corner")->ink);
	pixels_fill(box, (Rect){0, 0, width, 2 * rows}, heading == HEADING_TOWARD ? mark : stone);
	if (heading != HEADING_AWAY)
		pixels_fill(box, (Rect){heading == HEADING_RIGHT ? width - 1 : 0, 0, 1, 2 * rows},
			    mark);
	if (heading == HEADING_TOWARD)
		pixels_fill(box, (Rect){width / 2, rows, 1, 2},
			    theme_role(theme, "cubes.socket")->ink);
	pixels_fill(box, (Rect){0, 0, width, 2}, color_shade(stone, SHADE_STEP));
	pixels_write(box, (Point){width / 2, 0}, theme->paper,
		     theme_character(theme, "cubes.heading", (int)heading));
}
