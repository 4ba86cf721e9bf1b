#include "ui/board/square.h"

#include <math.h>

static const Zoom zooms[] = {
	[SQUARE_FAR] = {.step = {1, 1}, .size = {1, 1}},
	[SQUARE_NORMAL] = {.step = {2, 1}, .size = {2, 1}},
	[SQUARE_NEAR] = {.step = {4, 2}, .size = {4, 2}},
	[SQUARE_NEAREST] = {.step = {6, 3}, .size = {6, 3}},
	{.step = {8, 4}, .size = {8, 4}},
	{.step = {10, 5}, .size = {10, 5}},
	{.step = {12, 6}, .size = {12, 6}},
	{.step = {16, 8}, .size = {16, 8}},
};

const GridShape square_shape = {zooms, COUNT(zooms), SQUARE_NEAREST + 1};

/* In percent. */
enum { EDGE_DUSK = 48, REMEMBERED_DUSK = 62, SHADOW = 35, MARK_WASH = 45 };

enum { JOINS_UP = 1, JOINS_DOWN = 2, JOINS_LEFT = 4, JOINS_RIGHT = 8 };
enum { JOINS_ACROSS = JOINS_LEFT | JOINS_RIGHT, JOINS_UPRIGHT = JOINS_UP | JOINS_DOWN };

/* Where within a tile its walls meet and its glyph stands. */
static Point middle_of(Canvas tile)
{
	return (Point){(tile.width - 1) / 2, (tile.height - 1) / 2};
}

static bool is_wide(Canvas tile)
{
	return tile.width >= zooms[SQUARE_NEAR].size.x;
}

static Canvas face_of(Canvas tile)
{
	Point middle = middle_of(tile);
	return canvas_pane(tile, middle.x - is_wide(tile), middle.y, 1 + 2 * is_wide(tile), 1);
}

/* A wall joins nothing unseen, which would give that away. */
static SquareKind kind_at(const SquareBoard *board, Point at)
{
	SquareFace face = board->face_at(board->context, at);
	return face.visibility == TILE_UNSEEN ? SQUARE_OPEN : face.kind;
}

static bool is_solid(const SquareBoard *board, Point at)
{
	SquareKind kind = kind_at(board, at);
	return kind == SQUARE_WALL || kind == SQUARE_WINDOW;
}

/* Within a thick wall the joins would make a lattice, so a join with wall all round is left out. */
static bool is_buried(const SquareBoard *board, Point a, Point b)
{
	Point side = {b.y - a.y, b.x - a.x};
	for (int sign = -1; sign <= 1; sign += 2)
		if (!is_solid(board, (Point){a.x + sign * side.x, a.y + sign * side.y}) ||
		    !is_solid(board, (Point){b.x + sign * side.x, b.y + sign * side.y}))
			return false;
	return true;
}

static int joins_of(const SquareBoard *board, Point at, bool here)
{
	static const Point steps[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
	int joins = 0;
	for (int i = 0; i < COUNT(steps); i++) {
		Point next = {at.x + steps[i].x, at.y + steps[i].y};
		bool there = is_solid(board, next);
		if (here && there ? !is_buried(board, at, next)
				  : there || (here && kind_at(board, next) == SQUARE_DOOR))
			joins |= 1 << i;
	}
	return joins;
}

static void draw_walls(const SquareBoard *board, Point at, SquareKind kind, Canvas tile)
{
	const Theme *theme = tile.theme;
	const char *role = board->wall_tint ? board->wall_tint : board->wall;
	const char *across = theme_glyph(theme, board->wall, JOINS_ACROSS);
	const char *upright = theme_glyph(theme, board->wall, JOINS_UPRIGHT);
	int joins = joins_of(board, at, kind != SQUARE_DOOR);
	Point middle = middle_of(tile);
	for (int x = 0; x < tile.width; x++)
		if (joins & (x < middle.x ? JOINS_LEFT : JOINS_RIGHT))
			canvas_text(tile, x, middle.y, role, across);
	for (int y = 0; y < tile.height; y++)
		if (joins & (y < middle.y ? JOINS_UP : JOINS_DOWN))
			canvas_text(tile, middle.x, y, role, upright);

	bool within = !joins && is_solid(board, (Point){at.x, at.y - 1});
	if (kind == SQUARE_WALL && !within)
		canvas_text(tile, middle.x, middle.y, role, theme_glyph(theme, board->wall, joins));
	for (int x = 0; kind == SQUARE_WINDOW && x < tile.width; x++)
		canvas_text(tile, x, middle.y, board->window,
			    joins & JOINS_ACROSS ? theme_glyph(theme, board->window, 0)
			    : x == middle.x      ? theme_glyph(theme, board->window, 1)
						 : " ");
}

static void draw_tile(void *context, Point at, int zoom, Canvas tile)
{
	const SquareBoard *board = context;
	SquareFace face = board->face_at(board->context, at);
	if (face.visibility == TILE_UNSEEN)
		return;
	if (face.kind != SQUARE_OPEN)
		draw_walls(board, at, face.kind, tile);
	if (face.letter)
		canvas_text(tile, middle_of(tile).x, middle_of(tile).y, face.role,
			    (char[]){face.letter, 0});
	else if (face.role)
		canvas_glyph(face_of(tile), 0, 0, face.role, 2 * face.look + (zoom >= SQUARE_NEAR));
	if (face.visibility == TILE_REMEMBERED)
		canvas_tint(tile, "ui.faint");
}

/* Pixels across and down; at the farthest zoom a tile is not square. */
static Rect pixels_of(Canvas tile)
{
	return (Rect){0, 0, tile.width, 2 * tile.height};
}

static void paint_thing(Canvas tile, const Paint *paint, bool stretched, int dusk)
{
	if (!pixels_sprite(tile, pixels_of(tile), paint, stretched, dusk) && paint->glyph > ' ')
		pixels_write(tile, middle_of(tile), paint_fade(tile.theme, paint->color, dusk),
			     paint->glyph);
}

/* The light is from above: a wall has a bright rim, a face, and a shadow at its foot. */
static void paint_ground(const SquareBoard *board, Point at, SquareFace face, Canvas tile)
{
	Rect all = pixels_of(tile);
	bool solid = face.kind == SQUARE_WALL || face.kind == SQUARE_WINDOW;
	bool under_wall = is_solid(board, (Point){at.x, at.y - 1});
	Color color = paint_fade(tile.theme, face.ground.color, face.dusk);
	if (solid)
		face.ground.look = !is_solid(board, (Point){at.x, at.y + 1});
	pixels_fill(tile, all, color);
	if (solid && !is_wide(tile))
		pixels_fill(tile,
			    (Rect){0, 0, all.width,
				   all.height - (face.ground.look && !face.thing.color)},
			    paint_fade(tile.theme, color_shade(face.ground.color, -SHADE_STEP),
				       face.dusk));
	else if (!face.thing.color || is_wide(tile))
		paint_thing(tile, &face.ground, true, face.dusk);
	if (!is_wide(tile))
		return;
	if (solid && !under_wall && all.height > zooms[SQUARE_NEAR].size.x)
		pixels_fill(tile, (Rect){0, 0, all.width, 1}, color);
	else if (!solid && under_wall)
		pixels_wash(tile, (Rect){0, 0, all.width, (all.height + 1) / 5}, COLOR_RGB, SHADOW);
}

static void paint_tile(void *context, Point at, int zoom, Canvas tile)
{
	(void)zoom;
	const SquareBoard *board = context;
	SquareFace face = board->face_at(board->context, at);
	if (face.visibility == TILE_UNSEEN)
		return;
	if (face.visibility == TILE_REMEMBERED)
		face.dusk = MAX(face.dusk, REMEMBERED_DUSK);
	if (!face.thing.color && face.role)
		face.thing = paint_of(tile.theme, face.role, face.look);
	if (face.letter)
		face.thing = (Paint){.color = face.thing.color, .glyph = (uint32_t)face.letter};
	if (face.ground.color)
		paint_ground(board, at, face, tile);
	/* What stands in the dusk must still be seen. */
	if (face.thing.color)
		paint_thing(tile, &face.thing, face.kind != SQUARE_OPEN, face.dusk / 2);
}

void square_draw(Grid *grid, Canvas pane, const SquareBoard *board)
{
	/* One column a tile distorts the rooms, and is worth that only if it shows them all. */
	grid->farthest = grid->size.x <= pane.width && grid->size.y <= pane.height ? SQUARE_FAR
										   : SQUARE_NORMAL;
	grid->painted = pane.theme->painted && board->has_grounds;
	SquareBoard context = *board;
	grid_draw(grid, pane, grid->painted ? paint_tile : draw_tile, &context);
}

/* In a few steps, so that most tiles stay as they are when the lamp moves. */
int square_dusk(Point from_lamp, int radius)
{
	enum { STEPS = 4 };
	double share = hypot(from_lamp.x, from_lamp.y) / (radius + 1);
	return MIN((int)(share * (STEPS + 1)), STEPS) * EDGE_DUSK / STEPS;
}

void square_paint(const Grid *grid, Canvas pane, Point tile, Paint paint)
{
	paint_thing(grid_tile(grid, pane, tile), &paint, false, 0);
}

void square_label(const Grid *grid, Canvas pane, Point tile, bool left, Color color, uint32_t code)
{
	Canvas canvas = grid_tile(grid, pane, tile);
	if (grid->zoom != SQUARE_FAR)
		pixels_write(canvas, (Point){left ? 0 : canvas.width - 1, 0}, color, code);
}

void square_put(const Grid *grid, Canvas pane, Point tile, const char *role, const char *glyph)
{
	Point middle = grid_middle(grid, tile);
	canvas_text(canvas_pane(pane, middle.x, middle.y, 1, 1), 0, 0, role, glyph);
}

Canvas square_face(const Grid *grid, Canvas pane, Point tile)
{
	return face_of(grid_tile(grid, pane, tile));
}

void square_mark(const Grid *grid, Canvas pane, Point tile, const char *role)
{
	Canvas canvas = grid_tile(grid, pane, tile);
	Paint frame = paint_of(pane.theme, "sprite.cursor", 0);
	frame.color = paint_of_mark(pane.theme, role);
	if (grid->painted && is_wide(canvas)) {
		pixels_wash(canvas, pixels_of(canvas), frame.color, MARK_WASH / 2);
		pixels_sprite(canvas, pixels_of(canvas), &frame, true, 0);
	} else {
		canvas_tint(is_wide(canvas) ? face_of(canvas) : canvas, role);
	}
}

void square_mark_block(const Grid *grid, Canvas pane, Rect block, const char *role)
{
	Canvas first = grid_tile(grid, pane, (Point){block.x, block.y});
	Canvas all = canvas_pane(pane, first.left - pane.left, first.top - pane.top,
				 block.width * first.width, block.height * first.height);
	if (grid->painted)
		pixels_wash(all, pixels_of(all), paint_of_mark(pane.theme, role), MARK_WASH);
	else
		canvas_tint(all, role);
}
