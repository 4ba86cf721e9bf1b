/*
 * Characters can't draw a small cube in perspective without ragged edges, so an outline is always
 * upright: a box, with a top and a right side where there is room for them.
 */
#include "games/cubes/view/board.h"

enum { EDGE_ACROSS, EDGE_UPRIGHT, EDGE_SLANT, EDGE_CORNER }; /* the frames of cubes.edge */
enum { LEAST_DEPTH = 2, HALF_TONE = TONE_HALF - 1 };
enum { AWAY, RIGHT, TOWARD, LEFT }; /* as lens_heading gives them */

typedef struct {
	Canvas canvas; /* of the whole outline */
	Style style;
	int depth;
	Point front; /* the size of the front face, edges included */
} CubeOutline;

static void put_edge(const CubeOutline *self, int x, int y, int edge)
{
	canvas_put(self->canvas, x, y, self->style,
		   theme_character(self->canvas.theme, "cubes.edge", edge));
}

/* From one corner to another, `length` steps away. */
static void draw_edge(const CubeOutline *self, Point from, int edge, int length)
{
	Point step = {edge != EDGE_UPRIGHT, edge == EDGE_UPRIGHT ? 1 : -(edge == EDGE_SLANT)};
	for (int i = 0; i <= length; i++)
		put_edge(self, from.x + i * step.x, from.y + i * step.y,
			 i % length ? edge : EDGE_CORNER);
}

static void draw_edges(const CubeOutline *self)
{
	int depth = self->depth;
	int right = self->front.x - 1;
	int down = self->front.y - 1;
	for (int y = 0; y < self->canvas.height; y++) {
		int left = MAX(depth - y, 0);
		canvas_clear(canvas_pane(self->canvas, left, y,
					 self->canvas.width - left - MAX(y - down, 0), 1),
			     "ui.screen");
	}
	draw_edge(self, (Point){0, depth}, EDGE_ACROSS, right);
	draw_edge(self, (Point){0, depth + down}, EDGE_ACROSS, right);
	draw_edge(self, (Point){0, depth}, EDGE_UPRIGHT, down);
	draw_edge(self, (Point){right, depth}, EDGE_UPRIGHT, down);
	if (!depth)
		return;
	draw_edge(self, (Point){depth, 0}, EDGE_ACROSS, right);
	draw_edge(self, (Point){right + depth, 0}, EDGE_UPRIGHT, down);
	draw_edge(self, (Point){0, depth}, EDGE_SLANT, depth);
	draw_edge(self, (Point){right, depth}, EDGE_SLANT, depth);
	draw_edge(self, (Point){right, depth + down}, EDGE_SLANT, depth);
}

static void fill(Canvas canvas, const char *role, uint32_t code)
{
	for (int y = 0; y < canvas.height; y++)
		for (int x = 0; x < canvas.width; x++)
			canvas_put(canvas, x, y, theme_style(canvas.theme, role), code);
}

/* The middle of a face: about half of it each way, with equal margins. */
static Canvas middle_of(Canvas face)
{
	return canvas_inset(face, MAX(face.width / 4, 1), face.height / 3);
}

static void draw_heading(const CubeOutline *self, Canvas face, const char *role, int heading)
{
	uint32_t arrow = theme_character(face.theme, "cubes.heading", heading);
	uint32_t mark = theme_character(face.theme, "cubes.tone", HALF_TONE);
	int band = 1 + face.width / 8;
	if (!self->depth) {
		fill(middle_of(face), role, arrow);
		return;
	}
	for (int y = 1; y < self->depth; y++)
		fill(middle_of(canvas_pane(self->canvas, self->depth - y + 1, y, face.width, 1)),
		     role, arrow);
	if (heading != AWAY)
		fill(canvas_pane(face, heading == RIGHT ? face.width - band : 0, 0,
				 heading == TOWARD ? face.width : band, face.height),
		     role, mark);
}

static void draw_lamps(Canvas face, const char *role, int step)
{
	int width = MAX((face.width - LAMPS - 1) / LAMPS, 1);
	int pitch = width + (face.width > LAMPS + 1);
	Canvas row = canvas_centered(face, (LAMPS - 1) * pitch + width, MAX(face.height / 3, 1));
	for (int lamp = 0; lamp < LAMPS; lamp++)
		fill(canvas_pane(row, lamp * pitch, 0, width, row.height),
		     lamp <= step ? role : "cubes.socket",
		     theme_character(face.theme, "cubes.lamp", lamp <= step));
}

void puzzle_board_draw_outline(const PuzzleBoard *board, const Lens *lens, int cube, CubeKind kind,
			       bool deep, Canvas canvas)
{
	static const char *const edges[] = {"cubes.edge", "cubes.driven", "cubes.fixed"};
	Rect cells = lens_cells(lens, cube, MEDIUM_LINES);
	int depth = deep ? MAX(MIN(cells.height, cells.width / 2) / 4, LEAST_DEPTH) : 0;
	CubeOutline self = {
		.canvas = canvas_pane(canvas, cells.x, cells.y, cells.width, cells.height),
		.style = theme_style(canvas.theme, edges[kind]),
		.depth = depth,
		.front = {cells.width - depth, cells.height - depth}};
	Canvas face = canvas_pane(self.canvas, 1, depth + 1, self.front.x - 2, self.front.y - 2);
	int step = board->pose->of[cube];
	draw_edges(&self);
	if (board->puzzle->type == TYPE_SPIN)
		draw_heading(&self, face, puzzle_board_mark(board),
			     lens_heading(board->puzzle, board->orbit, step));
	else
		draw_lamps(face, puzzle_board_mark(board), step);
}
