#include "ui/board/square.h"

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
enum { FOG_DUSK = 86, SHADOW = 35, MARK_WASH = 45, BLOCK_WASH = 60 };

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

static void restyle(Canvas canvas, const char *color, unsigned attrs)
{
	const Theme *theme = canvas.theme;
	Color fg = theme_color(theme, color, theme->depth);
	if (fg >= 0 && !theme_find_swatch(theme, color))
		fg = color_degrade(paint_named(theme, color, fg), theme->depth);
	for (int i = 0; i < canvas.width * canvas.height; i++) {
		Cell *cell = canvas_cell(&canvas, i % canvas.width, i / canvas.width);
		if (cell && fg != COLOR_UNSET && theme->depth >= DEPTH_16)
			cell->style.fg = fg;
		if (cell)
			cell->style.attrs |= attrs;
	}
}

void square_draw_glyph(Canvas canvas, const SquareFace *face)
{
	if (face->letter)
		canvas_put(canvas, canvas.width / 2, 0, theme_style(canvas.theme, face->role),
			   face->letter);
	else
		canvas_glyph(canvas, 0, 0, face->role, 2 * face->look + (canvas.width > 1));
	bool dim = face->dusk >= SQUARE_UNLIT && !face->bright && face->kind == SQUARE_OPEN;
	restyle(canvas, face->color, dim ? ATTR_DIM : 0);
}

void square_stand(SquareFace *face, const char *role)
{
	face->role = role;
	face->letter = 0;
	face->color = NULL;
	face->bright = true;
}

static void draw_tile(void *context, Point at, int zoom, Canvas tile)
{
	const SquareBoard *board = context;
	SquareFace face = board->face_at(board->context, at);
	if (face.visibility == TILE_UNSEEN)
		return;
	if (face.kind != SQUARE_OPEN) {
		draw_walls(board, at, face.kind, tile);
		restyle(tile, board->wall_color, 0);
	}
	if (face.role)
		square_draw_glyph(face_of(tile), &face);
	if (face.pointer.role)
		canvas_tint(face_of(tile), face.pointer.role);
	if (face.alarm) {
		canvas_tint(face_of(tile), face.alarm);
		restyle(face_of(tile), NULL, ATTR_REVERSE);
	}
	if (face.badge && zoom != SQUARE_FAR)
		canvas_text(tile, tile.width - 1, 0, "ui.faint", (char[]){face.badge, 0});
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
		pixels_write(tile, middle_of(tile),
			     paint_clear_of(tile.theme, paint_fade(tile.theme, paint->color, dusk),
					    pixels_color(tile, middle_of(tile), false)),
			     paint->glyph);
}

static void paint_grain(const SquareFace *face, Canvas tile)
{
	Point at = middle_of(tile);
	Style style = {color_degrade(face->grain_color, tile.theme->depth),
		       pixels_color(tile, at, false), 0};
	for (int i = 0; i < COUNT(face->grain); i++)
		if (face->grain[i])
			canvas_put(tile, at.x + i, at.y, style, face->grain[i]);
}

/* The light is from above: a wall has a bright rim, a face, and a shadow at its foot. */
static void paint_ground(const SquareBoard *board, Point at, SquareFace face, Canvas tile)
{
	Rect all = pixels_of(tile);
	bool solid = face.kind == SQUARE_WALL || face.kind == SQUARE_WINDOW;
	bool under_wall = is_solid(board, (Point){at.x, at.y - 1});
	face.dusk *= !face.ground_is_lit;
	Color color = paint_fade(tile.theme, face.ground.color, face.dusk);
	if (face.plaque && !is_wide(tile))
		color = paint_deep(tile.theme, theme_role(tile.theme, face.role)->ink);
	if (solid)
		face.ground.look = !is_solid(board, (Point){at.x, at.y + 1});
	pixels_fill(tile, all, color);
	if (solid && !is_wide(tile))
		pixels_fill(tile,
			    (Rect){0, 0, all.width,
				   all.height - (face.ground.look && !face.thing.color)},
			    paint_fade(tile.theme, color_shade(face.ground.color, -SHADE_STEP),
				       face.dusk));
	else if (!face.thing.color || (is_wide(tile) && !face.bright))
		paint_thing(tile, &face.ground, true, face.dusk);
	if (!is_wide(tile) || (face.speckled && !face.thing.color))
		paint_grain(&face, tile.width == zooms[SQUARE_NEAR].size.x
					   ? canvas_pane(tile, 0, 1, tile.width, 1)
					   : tile);
	if (solid && !under_wall && all.height > zooms[SQUARE_NEAR].size.x)
		pixels_fill(tile, (Rect){0, 0, all.width, 1}, color);
	else if (!solid && under_wall && is_wide(tile))
		pixels_wash(tile, (Rect){0, 0, all.width, (all.height + 1) / 5}, COLOR_RGB, SHADOW);
}

/* On a narrow or occupied tile the pointer goes in the last column, so that it hides nothing. */
static void paint_pointer(const SquareFace *face, Canvas tile)
{
	const Theme *theme = tile.theme;
	Color color = theme_role(theme, face->pointer.role)->ink;
	bool aside = !is_wide(tile) || face->thing.color;
	Point cell = aside ? (Point){tile.width - 1, 0} : middle_of(tile);
	if (tile.width == 1 && face->thing.color)
		return;
	pixels_write(tile, cell, paint_clear_of(theme, color, pixels_color(tile, cell, false)),
		     theme_character(theme, face->pointer.role, face->pointer.glyph));
}

static void paint_fog(Paint fog, Canvas tile)
{
	const Theme *theme = tile.theme;
	Style style = {color_degrade(paint_fade(theme, fog.color, FOG_DUSK), theme->depth),
		       color_degrade(theme->paper, theme->depth), 0};
	for (int i = 0; i < tile.width * tile.height; i++)
		canvas_put(tile, i % tile.width, i / tile.width, style, fog.glyph);
}

static void paint_tile(void *context, Point at, int zoom, Canvas tile)
{
	const SquareBoard *board = context;
	SquareFace face = board->face_at(board->context, at);
	if (face.visibility == TILE_UNSEEN) {
		if (board->fog)
			paint_fog(paint_of(tile.theme, board->fog, 0), tile);
		return;
	}
	if (face.visibility == TILE_REMEMBERED)
		face.dusk = MAX(face.dusk, SQUARE_UNLIT);
	if (!face.thing.color && face.role)
		face.thing = paint_of(tile.theme, face.role, face.look);
	if (face.role)
		face.thing.color = paint_named(tile.theme, face.color, face.thing.color);
	if (face.role && face.bright)
		face.thing.color = paint_brighten(tile.theme, face.thing.color);
	if (face.role && face.letter)
		face.thing = (Paint){.color = face.thing.color, .glyph = face.letter};
	if (face.ground.color)
		paint_ground(board, at, face, tile);
	if (face.pointer.role)
		pixels_fill(tile, pixels_of(tile),
			    paint_deep(tile.theme, theme_role(tile.theme, face.pointer.role)->ink));
	if (face.alarm)
		pixels_fill(tile, pixels_of(tile),
			    color_shade(theme_role(tile.theme, face.alarm)->ink,
					-2 * SHADE_STEP * paint_emphasis(tile.theme)));
	/* What stands in the dusk must still be seen. */
	if (face.thing.color)
		paint_thing(tile, &face.thing, face.kind != SQUARE_OPEN,
			    face.bright ? 0 : face.dusk / 2);
	if (face.pointer.role)
		paint_pointer(&face, tile);
	if (face.badge && zoom != SQUARE_FAR)
		pixels_write(tile, (Point){tile.width - 1, 0}, face.thing.color,
			     (uint32_t)face.badge);
}

void square_draw(Grid *grid, Canvas pane, const SquareBoard *board)
{
	/* Tiles of one column distort the rooms, so use them only if they make the board fit. */
	grid->farthest = grid->size.x <= pane.width && grid->size.y <= pane.height ? SQUARE_FAR
										   : SQUARE_NORMAL;
	grid->painted = pane.theme->painted && board->has_grounds;
	SquareBoard context = *board;
	grid_draw(grid, pane, grid->painted ? paint_tile : draw_tile, &context);
}

Point square_fit(Grid *grid, const Theme *theme, Point room)
{
	enum { SLACK_PERCENT = 20 };
	grid->painted = theme->painted;
	grid->farthest = SQUARE_NORMAL;
	grid->slack = theme->painted ? SLACK_PERCENT : 0;
	return grid_extent(grid, grid->zoomed ? grid->zoom : grid_nearest_that_fits(grid, room));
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
	} else if (grid->painted && frame.color != theme_role(pane.theme, role)->fill) {
		pixels_wash(canvas, pixels_of(canvas), paint_deep(pane.theme, frame.color), 100);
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
		pixels_wash(all, pixels_of(all), color_vivid(paint_of_mark(pane.theme, role)),
			    BLOCK_WASH);
	else
		canvas_tint(all, role);
}

void square_flash(const Grid *grid, Canvas pane, Flash flash, double progress)
{
	if (progress < 1 && flash.role)
		pixels_ring(pane, (Ring){theme_role(pane.theme, flash.role)->ink,
					 grid_middle_pixel(grid, flash.at),
					 flash.reach * zooms[grid->zoom].step.x, progress, 0});
}
