#include "ui/board/hex.h"

/* The frames of hex.edge, hex.front, hex.wall and hex.border. A slope runs from its foot up. */
enum { SLOPE_LOW, SLOPE_MIDDLE, SLOPE_HIGH, UPRIGHT, CORNER_LOW, CORNER_HIGH };
/* Steeper slopes rise or fall. They are one character long, or two: a low one and a high one. */
enum { RISING = CORNER_HIGH + 1, FALLING, RISING_LOW, FALLING_LOW, RISING_HIGH, FALLING_HIGH };

/* A frame of hex.junction is the sum of the arms that it has. */
enum { ARM_UP = 1, ARM_LEFT = 2, ARM_RIGHT = 4, ARM_DOWN = 8 };

enum { LABEL_WIDTH = 3 };

/* At the far zoom a tile's size leaves out its slopes, so the board's outermost may be cut off. */
static const Zoom zooms[] = {
	[HEX_FAR] = {.step = {4, 2}, .size = {5, 1}, .stagger = 2},
	[HEX_MIDDLE] = {.step = {6, 2}, .size = {7, 3}, .stagger = 3},
	[HEX_NEAR] = {.step = {8, 3}, .size = {9, 4}, .stagger = 4},
	{.step = {10, 4}, .size = {11, 5}, .stagger = 5},
	{.step = {12, 5}, .size = {13, 7}, .stagger = 6},
	{.step = {14, 6}, .size = {15, 8}, .stagger = 7},
	{.step = {16, 7}, .size = {17, 9}, .stagger = 8},
	{.step = {20, 9}, .size = {21, 12}, .stagger = 10},
	{.step = {24, 11}, .size = {25, 15}, .stagger = 12},
};

const GridShape hex_shape = {zooms, COUNT(zooms), HEX_NEAR + 1};

/* A role, looked up once a frame and not once a tile. */
typedef struct {
	Style style;
	uint32_t glyphs[16];
} Pen;

typedef struct {
	const Grid *grid;
	Canvas pane;
	HexFaceFn *face_at;
	const void *context;
	Pen junction, edge, front, wall, border, changed;
} Painter;

/* Where one hexagon lies. Its canvas starts at the row of its upper slopes. */
typedef struct {
	Canvas canvas;
	int middle; /* its middle column, and so one more than the length of a slope */
	int rows;   /* between its slopes; the last has the number */
} HexOutline;

static HexOutline outline_of(const Grid *grid, Canvas pane, Point tile)
{
	const Zoom *zoom = &zooms[grid->zoom];
	Canvas canvas = grid_tile(grid, pane, tile);
	canvas.top -= grid->zoom == HEX_FAR;
	canvas.height = zoom->step.y + 1;
	canvas.clip = pane.clip;
	return (HexOutline){canvas, zoom->stagger, zoom->step.y - 1};
}

static Pen pen_for(const Theme *theme, const char *role)
{
	Pen pen = {.style = theme_style(theme, role)};
	for (int i = 0; i < COUNT(pen.glyphs); i++)
		pen.glyphs[i] = theme_character(theme, role, i);
	return pen;
}

static Point hex_beside(Point tile, int side)
{
	int dy = (side == HEX_LOWER_RIGHT || side == HEX_LOWER_LEFT) -
		 (side == HEX_UPPER_RIGHT || side == HEX_UPPER_LEFT);
	int dx = side < HEX_LOWER_LEFT ? 1 : -1;
	return (Point){dy ? tile.x + (tile.y & 1) - (dx < 0) : tile.x + dx, tile.y + dy};
}

static Color fill_of(const HexFace *face)
{
	return face->present ? face->style.bg : COLOR_UNSET;
}

/* Whether tiles can be solid shapes of colour, or must be drawn in outline. */
static bool is_solid(const Painter *painter)
{
	return painter->border.glyphs[0] != ' ' && painter->pane.theme->depth != DEPTH_NONE;
}

/* One character of the edge between two tiles: `first` is the lower or the left one. */
typedef struct {
	Point at;
	int frame;
	int line_frame; /* the same, where it is drawn as a line */
	const HexFace *first, *second;
} Piece;

/* A territory has a line round it and none inside, and the land that is nobody's a faint mesh. */
static void paint_line(const Painter *painter, Canvas canvas, Piece piece)
{
	const HexFace *owner = piece.first->letter ? piece.first : piece.second;
	if (piece.first->letter != piece.second->letter) {
		Style style = painter->front.style;
		if (!(piece.first->letter && piece.second->letter) && fill_of(owner) != COLOR_UNSET)
			style.fg = fill_of(owner);
		canvas_put(canvas, piece.at.x, piece.at.y, style,
			   painter->front.glyphs[piece.line_frame]);
	} else if (owner->letter) {
		canvas_put(canvas, piece.at.x, piece.at.y, owner->style, ' ');
	} else if (piece.frame == UPRIGHT || painter->grid->zoom != HEX_FAR ||
		   piece.first->present != piece.second->present) {
		canvas_put(canvas, piece.at.x, piece.at.y, painter->edge.style,
			   painter->edge.glyphs[piece.line_frame]);
	}
}

/*
 * Where two fills differ, a partial block in one colour on the other makes the slope, so that the
 * hexagons fit together. Within one fill there is a fine line.
 */
static void paint_edge(const Painter *painter, Canvas canvas, Piece piece)
{
	Color fill = fill_of(piece.first);
	Color other = fill_of(piece.second);
	Style style = {fill, other, 0};
	uint32_t code = painter->border.glyphs[piece.frame];
	if (!is_solid(painter)) {
		paint_line(painter, canvas, piece);
		return;
	}
	if (fill == other || (fill <= COLOR_DEFAULT && other <= COLOR_DEFAULT)) {
		style = piece.first->letter ? (Style){piece.first->style.fg, fill, ATTR_DIM}
					    : painter->edge.style;
		style.bg = fill;
		code = piece.first->letter && painter->grid->zoom != HEX_NEAR
			       ? ' '
			       : painter->edge.glyphs[piece.line_frame];
	} else if (fill <= COLOR_DEFAULT) {
		style = (Style){other, COLOR_UNSET, ATTR_REVERSE};
	}
	canvas_put(canvas, piece.at.x, piece.at.y, style, code);
}

/*
 * Where a slope is too short to be drawn as one, walls run square and join by their `arms`. Inside
 * a territory a wall is drawn on its fill, so as to leave no hole in it.
 */
static void paint_wall(const Painter *painter, Canvas canvas, Piece piece, int arms)
{
	bool sloped = painter->grid->zoom == HEX_NEAR;
	const Pen *pen = sloped ? &painter->wall : &painter->junction;
	bool inside = is_solid(painter) && piece.first->letter &&
		      piece.first->letter == piece.second->letter;
	canvas_put(canvas, piece.at.x, piece.at.y, inside ? piece.first->style : pen->style,
		   pen->glyphs[sloped ? piece.frame : arms]);
}

static int side_length(HexOutline outline, int side)
{
	return side == HEX_LEFT || side == HEX_RIGHT ? outline.rows : outline.middle - 1;
}

/* The characters of a slope count outwards from the tile's tip. */
static Piece piece_of(HexOutline outline, int side, int i)
{
	int length = side_length(outline, side);
	int outward = side < HEX_LOWER_LEFT ? 1 : -1;
	bool upper = side == HEX_UPPER_LEFT || side == HEX_UPPER_RIGHT;
	if (side == HEX_LEFT || side == HEX_RIGHT)
		return (Piece){
			{outline.middle * (1 + outward), i + 1}, UPRIGHT, .line_frame = UPRIGHT};
	Piece piece = {.at = {outline.middle + outward * (i + 1), upper ? 0 : outline.rows + 1}};
	piece.frame = length == 1 ? SLOPE_MIDDLE
				  : (upper ? length - 1 - i : i) * SLOPE_HIGH / (length - 1);
	int steep = length == 1 ? RISING : piece.frame == SLOPE_LOW ? RISING_LOW : RISING_HIGH;
	piece.line_frame = length > 2 ? piece.frame
				      : steep + (side == HEX_UPPER_RIGHT || side == HEX_LOWER_LEFT);
	return piece;
}

static void paint_side(const Painter *painter, HexOutline outline, const HexFace *face,
		       const HexFace *other, int side)
{
	bool first = side == HEX_UPPER_LEFT || side == HEX_UPPER_RIGHT || side == HEX_RIGHT;
	for (int i = 0; i < side_length(outline, side); i++) {
		Piece piece = piece_of(outline, side, i);
		piece.first = first ? face : other;
		piece.second = first ? other : face;
		if (hex_has_wall(face, other, side))
			paint_wall(painter, outline.canvas, piece,
				   piece.frame == UPRIGHT ? ARM_UP + ARM_DOWN
							  : ARM_LEFT + ARM_RIGHT);
		else
			paint_edge(painter, outline.canvas, piece);
	}
}

/* The walls that meet at a tile's tip. */
static int arms_at_tip(const HexFace *face, const HexFace around[HEX_SIDES], bool upper)
{
	int left = upper ? HEX_UPPER_LEFT : HEX_LOWER_LEFT;
	int right = upper ? HEX_UPPER_RIGHT : HEX_LOWER_RIGHT;
	return hex_has_wall(face, &around[left], left) * ARM_LEFT +
	       hex_has_wall(face, &around[right], right) * ARM_RIGHT +
	       hex_has_wall(&around[left], &around[right], HEX_RIGHT) * (upper ? ARM_UP : ARM_DOWN);
}

/* A tip lies between this tile and two others, and takes after whichever is unlike it. */
static void paint_tip(const Painter *painter, HexOutline outline, const HexFace *face,
		      const HexFace around[HEX_SIDES], bool upper)
{
	const HexFace *other = &around[upper ? HEX_UPPER_LEFT : HEX_LOWER_LEFT];
	int frame = upper ? CORNER_HIGH : CORNER_LOW;
	int arms = arms_at_tip(face, around, upper);
	Point at = {outline.middle, upper ? 0 : outline.rows + 1};
	bool solid = is_solid(painter);
	if (!solid && other->letter == face->letter)
		other = &around[upper ? HEX_UPPER_RIGHT : HEX_LOWER_RIGHT];
	Style style = solid || face->letter ? face->style : (Style){COLOR_UNSET, COLOR_UNSET, 0};

	if (upper && face->changed)
		canvas_put(outline.canvas, at.x, at.y,
			   (Style){style.fg, style.bg, painter->changed.style.attrs},
			   painter->changed.glyphs[0]);
	else if (arms & (arms - 1))
		paint_wall(painter, outline.canvas,
			   (Piece){at, upper ? SLOPE_HIGH : SLOPE_LOW, 0, face, other}, arms);
	else if (painter->grid->zoom == HEX_FAR && (!solid || fill_of(face) == fill_of(other)))
		canvas_put(outline.canvas, at.x, at.y, style, ' ');
	else
		paint_edge(painter, outline.canvas,
			   (Piece){at, frame, frame, upper ? face : other, upper ? other : face});
}

static void paint_label(const Painter *painter, HexOutline outline, const HexFace *face)
{
	Style style = face->style;
	/* With no blocks for the slopes a fill is a rectangle, so only lettered tiles get one. */
	if (!face->letter && !is_solid(painter))
		style.bg = COLOR_UNSET;
	for (int y = 1; y <= outline.rows; y++)
		for (int x = 1; x < 2 * outline.middle; x++)
			canvas_put(outline.canvas, x, y, style, ' ');
	char number[2];
	hex_spell_number(face, number);
	for (int i = 0; i < COUNT(number); i++)
		canvas_put(outline.canvas, outline.middle + i, outline.rows, style,
			   (uint32_t)number[i]);
	if (face->letter)
		canvas_put(outline.canvas, outline.middle - (outline.rows == 1), 1, style,
			   (uint32_t)face->letter);
}

static void paint_tile(void *context, Point tile, int zoom, Canvas canvas)
{
	const Painter *painter = context;
	HexFace face = painter->face_at(painter->context, tile);
	if (face.visibility == TILE_UNSEEN)
		return;
	if (face.visibility == TILE_REMEMBERED)
		face.style = theme_style(canvas.theme, "ui.faint");
	if (face.vacant)
		canvas_glyph(canvas, (canvas.width - 1) / 2, canvas.height / 2, "hex.vacant", 0);
	if (!face.present)
		return;

	HexFace around[HEX_SIDES];
	for (int side = 0; side < HEX_SIDES; side++)
		around[side] = painter->face_at(painter->context, hex_beside(tile, side));
	if (painter->grid->painted) {
		canvas.clip = painter->pane.clip;
		hex_paint(canvas, &zooms[zoom], &face, around);
		return;
	}
	HexOutline outline = outline_of(painter->grid, painter->pane, tile);
	for (int side = 0; side < HEX_SIDES; side++)
		paint_side(painter, outline, &face, &around[side], side);
	paint_tip(painter, outline, &face, around, true);
	paint_tip(painter, outline, &face, around, false);
	paint_label(painter, outline, &face);
}

void hex_draw(Grid *grid, Canvas pane, HexFaceFn *face_at, const void *context)
{
	const Theme *theme = pane.theme;
	Painter painter = {grid,
			   pane,
			   face_at,
			   context,
			   .junction = pen_for(theme, "hex.junction"),
			   .edge = pen_for(theme, "hex.edge"),
			   .front = pen_for(theme, "hex.front"),
			   .wall = pen_for(theme, "hex.wall"),
			   .border = pen_for(theme, "hex.border"),
			   .changed = pen_for(theme, "hex.changed")};
	grid->painted = theme->painted;
	grid_draw(grid, pane, paint_tile, &painter);
}

void hex_mark(const Grid *grid, Canvas pane, Point tile, const char *role)
{
	if (grid->painted && grid->zoom != HEX_FAR) {
		Canvas canvas = grid_tile(grid, pane, tile);
		canvas.clip = pane.clip;
		hex_paint_ring(canvas, &zooms[grid->zoom], paint_of_mark(pane.theme, role));
		return;
	}
	HexOutline outline = outline_of(grid, pane, tile);
	bool flanked = grid->zoom != HEX_FAR && pane.theme->depth == DEPTH_NONE;
	int width = LABEL_WIDTH + 2 * flanked;
	Canvas label =
		canvas_pane(outline.canvas, outline.middle - width / 2, outline.rows, width, 1);
	if (flanked) {
		/* The role's style comes with the tint, and must not be laid on twice. */
		Style plain = {COLOR_UNSET, COLOR_UNSET, 0};
		Pen pen = pen_for(pane.theme, role);
		canvas_put(label, 0, 0, plain, pen.glyphs[0]);
		canvas_put(label, width - 1, 0, plain, pen.glyphs[1]);
	}
	canvas_tint(label, role);
}

void hex_point(const Grid *grid, Canvas pane, Point tile, int side, const char *role)
{
	HexOutline outline = outline_of(grid, pane, tile);
	Point at = piece_of(outline, side, side_length(outline, side) / 2).at;
	if (grid->painted && grid->zoom > HEX_NEAR) {
		Point from = grid_middle(grid, tile);
		Point to = grid_middle(grid, hex_beside(tile, side));
		canvas_glyph(pane, (from.x + to.x) / 2, (from.y + to.y + 1) / 2, role, side);
	} else {
		canvas_glyph(outline.canvas, at.x, at.y, role, side);
	}
}
