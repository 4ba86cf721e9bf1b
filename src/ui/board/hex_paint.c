/*
 * Hexagons in colour. Their slopes fall a third of a row in each column, and the seam between two
 * is two thirds of a row thick, which is about as wide as the one column between two side by side.
 * A seam then always touches the top or the bottom of a cell, so no cell needs more than the two
 * colours that a partial block can show.
 */
#include "ui/board/hex.h"

enum { HALVES = 2, THIRDS = 3, SEAM = 2 };
enum { NO_EIGHTHS = 0x2580, FRONT_DUSK = 25 };
/* A number is drawn in pixels on a tile this wide, and twice as large on one twice as wide. */
enum { WIDTH_FOR_DIGITS = 12, DIGIT_SIDE = 5, DIGIT_STEP = 4 };

/* Part of a column, in `grain` parts to the row. */
typedef struct {
	int x, from, to, grain;
} Span;

static int row_of(int part, int grain)
{
	return (part - modulo(part, grain)) / grain;
}

static void paint_span(Canvas tile, Span span, Color color)
{
	for (int y = row_of(span.from, span.grain); y * span.grain < span.to; y++) {
		Point cell = {span.x, y};
		int above = MAX(span.from - y * span.grain, 0);
		int below = MAX((y + 1) * span.grain - span.to, 0);
		int lower = above ? span.grain - above : below;
		uint32_t block = NO_EIGHTHS + (uint32_t)((16 * lower / span.grain + 1) / 2);
		pixels_split(tile, cell, block, below ? pixels_color(tile, cell, true) : color,
			     above ? pixels_color(tile, cell, false) : color);
	}
}

/* The tile's own part of a column, `away` from its middle one. */
static Span body_of(const Zoom *zoom, int away)
{
	int height = THIRDS * zoom->step.y + zoom->stagger - SEAM;
	/* A number that is text has the middle row, so there must be one. */
	int rows = zoom->size.y | (zoom->step.x < WIDTH_FOR_DIGITS);
	int top = (THIRDS * rows - height) / 2;
	return (Span){zoom->stagger + away, top + abs(away), top + height - abs(away), THIRDS};
}

/* The seam above or below that part. Beside the tile, either gives all of the upright one. */
static Span seam_of(const Zoom *zoom, int away, bool upper)
{
	Span body = body_of(zoom, away);
	if (abs(away) == zoom->stagger)
		return (Span){body.x, body.from - SEAM, body.to + SEAM, THIRDS};
	return (Span){body.x, upper ? body.from - SEAM : body.to,
		      upper ? body.from : body.to + SEAM, THIRDS};
}

static int side_of(const Zoom *zoom, int away, bool upper)
{
	if (abs(away) == zoom->stagger)
		return away < 0 ? HEX_LEFT : HEX_RIGHT;
	if (upper)
		return away < 0 ? HEX_UPPER_LEFT : HEX_UPPER_RIGHT;
	return away < 0 ? HEX_LOWER_LEFT : HEX_LOWER_RIGHT;
}

static Color wall_color(const Theme *theme)
{
	return theme_role(theme, "hex.wall")->ink;
}

/* Seams join a territory into one mass, and make a pale line where it meets another. */
static Color seam_color(const Theme *theme, const HexFace *face, const HexFace *around, int side)
{
	if (hex_has_wall(face, &around[side], side))
		return wall_color(theme);
	if (!face->letter || !around[side].letter)
		return COLOR_UNSET;
	return face->letter == around[side].letter
		       ? face->seam
		       : paint_fade(theme, theme_role(theme, "hex.front")->ink,
				    FRONT_DUSK * !theme->one_hue);
}

/* Paints a seam, unless it is a wall already. */
static void paint_seam(Canvas tile, Span span, Color color)
{
	const Theme *theme = tile.theme;
	Point first = {span.x, row_of(span.from, span.grain)};
	if (pixels_color(tile, first, modulo(span.from, span.grain)) !=
	    color_degrade(wall_color(theme), theme->depth))
		paint_span(tile, span, color);
}

void hex_paint_ring(Canvas tile, const Zoom *zoom, Color color)
{
	for (int away = -zoom->stagger; away <= zoom->stagger; away++)
		for (int upper = 0; upper < 2; upper++)
			paint_seam(tile, seam_of(zoom, away, upper), color);
}

static void paint_near(Canvas tile, const Zoom *zoom, const HexFace *face, const HexFace *around)
{
	for (int away = -zoom->stagger; away <= zoom->stagger; away++) {
		if (abs(away) < zoom->stagger)
			paint_span(tile, body_of(zoom, away), face->fill);
		/* The seam at a tip is painted if it goes on to both sides. */
		for (int upper = 0; upper < 2; upper++) {
			int side = side_of(zoom, away, upper);
			Color color = seam_color(tile.theme, face, around, side);
			bool joined = away || color == seam_color(tile.theme, face, around,
								  side_of(zoom, -1, upper));
			if (joined && color != COLOR_UNSET)
				paint_seam(tile, seam_of(zoom, away, upper), color);
		}
	}
}

/* Slopes this short would blur, so far tiles lie like bricks, three pixels square and one apart. */
static void paint_far(Canvas tile, const Zoom *zoom, const HexFace *face, const HexFace *around)
{
	static const Rect seams[] = {[HEX_LEFT] = {0, -2, 1, 5},
				     [HEX_UPPER_LEFT] = {0, -2, 3, 1},
				     [HEX_UPPER_RIGHT] = {2, -2, 3, 1}};
	for (int x = 1; x < zoom->step.x; x++)
		paint_span(tile, (Span){x, -1, HALVES, HALVES}, face->fill);
	for (int side = 0; side < HEX_SIDES; side++) {
		Color color = seam_color(tile.theme, face, around, side);
		Rect seam = seams[side];
		/* The ends are shared with other seams, and are left to walls and fronts. */
		int end = color == face->seam;
		for (int i = end; color != COLOR_UNSET && i < seam.width * seam.height - end; i++) {
			int y = seam.y + i / seam.width;
			paint_seam(tile, (Span){seam.x + i % seam.width, y, y + 1, HALVES}, color);
		}
	}
}

void hex_spell_number(const HexFace *face, char text[2])
{
	int number = face->number;
	text[0] = (char)(number == HEX_NO_NUMBER ? '?' : '0' + (number > 9 ? number / 10 : number));
	text[1] = (char)(number > 9 ? '0' + number % 10 : face->large ? '+' : ' ');
}

/* Paints the number in pixels. Returns the column after it, or 0 if it must be written as text. */
static int paint_digits(Canvas tile, const Zoom *zoom, const HexFace *face)
{
	int scale = zoom->step.x / WIDTH_FOR_DIGITS;
	if (!scale || face->number == HEX_NO_NUMBER)
		return 0;
	int count = 1 + (face->number > 9);
	int side = scale * DIGIT_SIDE;
	Rect square = {zoom->stagger - (side + (count - 1) * scale * DIGIT_STEP) / 2,
		       zoom->size.y - side / 2, side, side};
	Paint digit = paint_of(tile.theme, "hex.digits", 0);
	digit.color = paint_legible(tile.theme, face->ink, face->fill);
	for (int i = 0; i < count; i++, square.x += scale * DIGIT_STEP) {
		digit.look = i < count - 1 ? face->number / 10 : face->number % 10;
		if (!pixels_sprite(tile, square, &digit, false, 0))
			return 0;
	}
	return square.x + scale;
}

static void paint_label(Canvas tile, const Zoom *zoom, const HexFace *face)
{
	Point middle = {zoom->stagger, zoom->size.y / 2};
	char number[2];
	hex_spell_number(face, number);
	int end = paint_digits(tile, zoom, face);
	if (!end)
		pixels_write(tile, middle, face->ink, (uint32_t)number[0]);
	if (end ? number[1] == '+' : number[1] != ' ')
		pixels_write(tile, (Point){end ? end : middle.x + 1, middle.y}, face->ink,
			     (uint32_t)number[1]);
	Point letter = zoom->step.y > 2 ? (Point){middle.x, 1} : (Point){middle.x - 1, middle.y};
	if (face->letter)
		pixels_write(tile, letter, face->ink, (uint32_t)face->letter);
	if (face->changed)
		pixels_write(
			tile,
			(Point){MAX(letter.x - 1 - (zoom->step.x > WIDTH_FOR_DIGITS), 0), letter.y},
			face->ink, theme_character(tile.theme, "hex.changed", 0));
}

void hex_paint(Canvas tile, const Zoom *zoom, const HexFace *face, const HexFace around[HEX_SIDES])
{
	(zoom->size.y == 1 ? paint_far : paint_near)(tile, zoom, face, around);
	paint_label(tile, zoom, face);
}
