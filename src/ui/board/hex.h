/*
 * Paints a board of hexagons on a Grid, in line art or in colour. It knows what a tile looks like,
 * and nothing of what that means. Odd rows sit half a tile to the right.
 */
#ifndef UI_BOARD_HEX_H
#define UI_BOARD_HEX_H

#include "ui/board/grid.h"
#include "ui/board/pixels.h"

/* Whole hexagons at each: 4, 6 and 8 columns wide. A painted board goes on to 24. */
enum { HEX_FAR, HEX_MIDDLE, HEX_NEAR };
extern const GridShape hex_shape;

enum { HEX_NO_NUMBER = -1 };

/* A tile's sides, clockwise. */
enum {
	HEX_UPPER_RIGHT,
	HEX_RIGHT,
	HEX_LOWER_RIGHT,
	HEX_LOWER_LEFT,
	HEX_LEFT,
	HEX_UPPER_LEFT,
	HEX_SIDES
};

/* {0} is no tile at all. */
typedef struct {
	bool present;
	bool vacant; /* where there is no tile: mark the place for one */
	Visibility visibility;
	bool large;
	bool changed;  /* it gets a mark that draws the eye */
	char letter;   /* or 0. Tiles of one letter make a territory, which is outlined */
	int number;    /* up to 99, or HEX_NO_NUMBER */
	Style style;   /* of its label; the background, if set, fills the tile */
	unsigned open; /* a bit for each side with no wall, clockwise from the upper right */
	/* On a painted board: the colours of its body, its writing and its territory's seams. */
	Color fill, ink, seam;
} HexFace;

/* It is also asked about places just off the board. */
typedef HexFace HexFaceFn(const void *context, Point tile);

void hex_draw(Grid *grid, Canvas pane, HexFaceFn *face_at, const void *context);

/* After hex_draw: rings a painted tile. In line art, tints the label or flanks it with glyphs. */
void hex_mark(const Grid *grid, Canvas pane, Point tile, const char *role);

/* After hex_draw: on one side of a tile, the role's glyph for that side. */
void hex_point(const Grid *grid, Canvas pane, Point tile, int side, const char *role);

/* The rest is what hex.c asks of hex_paint.c. */

/* "5 ", or "5+" on a large tile. A number of two digits needs no plus, as only those have one. */
void hex_spell_number(const HexFace *face, char text[2]);

static inline bool hex_has_wall(const HexFace *face, const HexFace *other, int side)
{
	return face->present && other->present && !(face->open >> side & 1);
}

/* `tile` is as grid_tile gives it, but clipped only by the pane. */
void hex_paint(Canvas tile, const Zoom *zoom, const HexFace *face, const HexFace around[HEX_SIDES]);
/* Colours the seams round a tile, but for its walls. */
void hex_paint_ring(Canvas tile, const Zoom *zoom, Color color);

#endif
