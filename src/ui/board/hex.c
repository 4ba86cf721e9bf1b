#include "ui/board/hex.h"

#include "base/utf8.h"

enum { UPPER_RIGHT, RIGHT, LOWER_RIGHT, LOWER_LEFT, LEFT, UPPER_LEFT, SIDES };

/* The frames of hex.link. */
enum { LINK_ACROSS, LINK_RISING, LINK_FALLING };

/* The frames of hex.edge, hex.wall and hex.border: a slope from its foot up, and an upright. */
enum { SLOPE_LENGTH = 3, UPRIGHT = SLOPE_LENGTH, CORNER_LOW, CORNER_HIGH };

enum { LABEL_WIDTH = 3, NEAR_WIDTH = 8, NEAR_MIDDLE = NEAR_WIDTH / 2, NEAR_ROWS = 2 };

static const Zoom zooms[] = {
	[HEX_FAR] = {.step = {4, 1}, .size = {4, 1}, .stagger = 2},
	[HEX_MIDDLE] = {.step = {6, 2}, .size = {5, 1}, .stagger = 3},
	[HEX_NEAR] = {.step = {NEAR_WIDTH, 3}, .size = {NEAR_WIDTH + 1, 4}, .stagger = NEAR_MIDDLE},
};

const GridShape hex_shape = {zooms, COUNT(zooms)};

/* A role, looked up once a frame and not once a tile. */
typedef struct {
	Style style;
	uint32_t glyphs[8];
} Pen;

typedef struct {
	const Grid *grid;
	Canvas pane;
	HexFaceFn *face_at;
	const void *context;
	Pen junction, link, bracket, edge, wall, border, vacant;
} Painter;

static Pen pen_for(const Theme *theme, const char *role)
{
	Pen pen = {.style = theme_style(theme, role)};
	for (int i = 0; i < COUNT(pen.glyphs); i++)
		pen.glyphs[i] = theme_character(theme, role, i);
	return pen;
}

static void stroke(Canvas canvas, int x, int y, const Pen *pen, int frame)
{
	canvas_put(canvas, x, y, pen->style, pen->glyphs[frame]);
}

static HexFace face_beside(const Painter *painter, Point tile, int side)
{
	int dy = (side == LOWER_RIGHT || side == LOWER_LEFT) -
		 (side == UPPER_RIGHT || side == UPPER_LEFT);
	int dx = side < LOWER_LEFT ? 1 : -1;
	int x = dy ? tile.x + (tile.y & 1) - (dx < 0) : tile.x + dx;
	return painter->face_at(painter->context, (Point){x, tile.y + dy});
}

static bool is_open(const HexFace *face, int side)
{
	return face->open >> side & 1;
}

static bool has_wall(const HexFace *face, const HexFace *other, int side)
{
	return face->present && other->present && !is_open(face, side);
}

static void put_text(Canvas canvas, int x, int y, Style style, const char *text)
{
	for (; *text; text++)
		x = canvas_put(canvas, x, y, style, (uint32_t)*text);
}

/* "5 ", "5+" or "12": only a large tile gets past one digit, so that needs no mark. */
static void spell_number(const HexFace *face, char text[2])
{
	int number = face->number;
	text[0] = (char)(number == HEX_NO_NUMBER ? '?' : '0' + (number > 9 ? number / 10 : number));
	text[1] = (char)(number > 9 ? '0' + number % 10 : face->large ? '+' : ' ');
}

static void put_label(Canvas canvas, int x, const HexFace *face)
{
	char label[] = "   ";
	if (face->letter)
		label[0] = face->letter;
	spell_number(face, &label[1]);
	put_text(canvas, x, 0, face->style, label);
}

/*
 * The column after a label is where three tiles meet: this one, the next, and the one below both.
 * One glyph there shows any of the three walls between them.
 */
static void paint_junction(const Painter *painter, Point tile, const HexFace *face)
{
	Canvas canvas = grid_tile(painter->grid, painter->pane, tile);
	HexFace next = face_beside(painter, tile, RIGHT);
	HexFace below = face_beside(painter, tile, LOWER_RIGHT);
	int walls = has_wall(face, &next, RIGHT) | has_wall(face, &below, LOWER_RIGHT) << 1 |
		    has_wall(&next, &below, LOWER_LEFT) << 2;
	if (walls)
		stroke(canvas, LABEL_WIDTH, 0, &painter->junction, walls);
	else if (face->present && next.present && face->style.bg == next.style.bg)
		canvas_put(canvas, LABEL_WIDTH, 0, face->style, ' ');
}

static void paint_far(const Painter *painter, Point tile, const HexFace *face, Canvas canvas)
{
	if (face->present)
		put_label(canvas, 0, face);
	if (tile.x == 0 && tile.y & 1)
		paint_junction(painter, (Point){-1, tile.y}, &(HexFace){0});
	paint_junction(painter, tile, face);
}

/* Among so many lines, only the lettered tiles are filled. */
static void paint_middle(const Painter *painter, HexFace *face, Canvas canvas)
{
	int end = LABEL_WIDTH + 1;
	if (!face->letter)
		face->style.bg = COLOR_UNSET;
	const uint32_t *brackets = &painter->bracket.glyphs[face->large ? 2 : 0];
	canvas_put(canvas, 0, 0, face->style, brackets[0]);
	put_label(canvas, 1, face);
	canvas_put(canvas, end, 0, face->style, brackets[1]);

	/* The lines lie outside the tile. */
	canvas.clip = painter->pane.clip;
	if (is_open(face, RIGHT))
		stroke(canvas, end + 1, 0, &painter->link, LINK_ACROSS);
	if (is_open(face, LOWER_RIGHT))
		stroke(canvas, end, 1, &painter->link, LINK_FALLING);
	if (is_open(face, LOWER_LEFT))
		stroke(canvas, 0, 1, &painter->link, LINK_RISING);
}

static Color fill_of(const HexFace *face)
{
	return face->present ? face->style.bg : COLOR_UNSET;
}

/* A line on a tile's own fill. On a lettered tile that is bright, so it takes the label's ink. */
static void stroke_on(const Painter *painter, Canvas canvas, Point at, const HexFace *face,
		      int frame)
{
	Style style = painter->edge.style;
	style.bg = fill_of(face);
	if (face->letter && style.bg != COLOR_UNSET)
		style = (Style){face->style.fg, style.bg, 0};
	canvas_put(canvas, at.x, at.y, style, painter->edge.glyphs[frame]);
}

/*
 * One character of the edge between two tiles: `first` is the lower or the left one. Where their
 * fills differ, a partial block in one colour on the other makes the slope, so that the hexagons
 * are solid and fit together.
 */
static void paint_edge(const Painter *painter, Canvas canvas, Point at, int frame,
		       const HexFace *first, const HexFace *second)
{
	Color fill = fill_of(first);
	Color other = fill_of(second);
	uint32_t block = painter->border.glyphs[frame];
	if (block == ' ')
		stroke(canvas, at.x, at.y, &painter->edge, frame);
	else if (fill == other)
		stroke_on(painter, canvas, at, first, frame);
	else if (fill == COLOR_UNSET)
		canvas_put(canvas, at.x, at.y, (Style){other, COLOR_UNSET, ATTR_REVERSE}, block);
	else
		canvas_put(canvas, at.x, at.y, (Style){fill, other, 0}, block);
}

static void paint_side(const Painter *painter, Canvas canvas, const HexFace *face,
		       const HexFace *other, int side)
{
	bool upright = side == LEFT || side == RIGHT;
	bool upper = side == UPPER_LEFT || side == UPPER_RIGHT;
	bool first = upper || side == RIGHT;
	int outward = side < LOWER_LEFT ? 1 : -1;
	for (int i = 0; i < (upright ? NEAR_ROWS : SLOPE_LENGTH); i++) {
		Point at = {NEAR_MIDDLE + outward * (upright ? NEAR_MIDDLE : i + 1),
			    upright ? i + 1 : !upper * (NEAR_ROWS + 1)};
		int frame = upright ? UPRIGHT : upper ? SLOPE_LENGTH - 1 - i : i;
		if (has_wall(face, other, side))
			stroke(canvas, at.x, at.y, &painter->wall, frame);
		else
			paint_edge(painter, canvas, at, frame, first ? face : other,
				   first ? other : face);
	}
}

static void paint_near(const Painter *painter, Point tile, const HexFace *face, Canvas canvas)
{
	HexFace around[SIDES];
	for (int side = 0; side < SIDES; side++) {
		around[side] = face_beside(painter, tile, side);
		/* The tiles above and to the left have drawn the sides that they share. */
		if (!around[side].present || (side >= RIGHT && side <= LOWER_LEFT))
			paint_side(painter, canvas, face, &around[side], side);
	}
	paint_edge(painter, canvas, (Point){NEAR_MIDDLE, 0}, CORNER_HIGH, face,
		   &around[UPPER_LEFT]);
	paint_edge(painter, canvas, (Point){NEAR_MIDDLE, NEAR_ROWS + 1}, CORNER_LOW,
		   &around[LOWER_LEFT], face);

	char letter[] = "       ";
	char number[] = "       ";
	if (face->letter)
		letter[NEAR_MIDDLE - 1] = face->letter;
	spell_number(face, &number[NEAR_MIDDLE - 1]);
	/* With no blocks for the slopes a fill is a rectangle, so only lettered tiles get one. */
	Style style = face->style;
	if (!face->letter && painter->border.glyphs[0] == ' ')
		style.bg = COLOR_UNSET;
	put_text(canvas, 1, 1, style, letter);
	put_text(canvas, 1, 2, style, number);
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
		stroke(canvas, (canvas.width - 1) / 2, canvas.height / 2, &painter->vacant, 0);
	if (zoom == HEX_FAR)
		paint_far(painter, tile, &face, canvas);
	else if (zoom == HEX_MIDDLE && face.present)
		paint_middle(painter, &face, canvas);
	else if (face.present)
		paint_near(painter, tile, &face, canvas);
}

void hex_draw(Grid *grid, Canvas pane, HexFaceFn *face_at, const void *context)
{
	const Theme *theme = pane.theme;
	Painter painter = {.grid = grid,
			   .pane = pane,
			   .face_at = face_at,
			   .context = context,
			   .junction = pen_for(theme, "hex.junction"),
			   .link = pen_for(theme, "hex.link"),
			   .bracket = pen_for(theme, "hex.bracket"),
			   .edge = pen_for(theme, "hex.edge"),
			   .wall = pen_for(theme, "hex.wall"),
			   .border = pen_for(theme, "hex.border"),
			   .vacant = pen_for(theme, "hex.vacant")};
	grid_draw(grid, pane, paint_tile, &painter);
}

void hex_mark(const Grid *grid, Canvas pane, Point tile, const char *role)
{
	Canvas canvas = grid_tile(grid, pane, tile);
	if (grid->zoom == HEX_FAR)
		canvas = canvas_pane(canvas, 0, 0, LABEL_WIDTH, 1);
	if (grid->zoom == HEX_NEAR && pane.theme->depth != DEPTH_NONE) {
		/* The tint is enough. One that starts at the number is the cheapest to move. */
		canvas = canvas_pane(canvas, NEAR_MIDDLE, NEAR_ROWS, LABEL_WIDTH - 1, 1);
	} else if (grid->zoom != HEX_FAR) {
		if (grid->zoom == HEX_NEAR)
			canvas =
				canvas_pane(canvas, NEAR_MIDDLE - 2, NEAR_ROWS, LABEL_WIDTH + 2, 1);
		/* The role's style comes with the tint, and must not be laid on twice. */
		Style plain = {COLOR_UNSET, COLOR_UNSET, 0};
		Pen pen = pen_for(pane.theme, role);
		canvas_put(canvas, 0, 0, plain, pen.glyphs[0]);
		canvas_put(canvas, canvas.width - 1, 0, plain, pen.glyphs[1]);
	}
	canvas_tint(canvas, role);
}
