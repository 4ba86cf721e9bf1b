/*
 * Paints a board of hexagons on a Grid, at three zooms. It knows what a tile looks like, and
 * nothing of what that means. Odd rows sit half a tile to the right.
 */
#ifndef UI_BOARD_HEX_H
#define UI_BOARD_HEX_H

#include "ui/board/grid.h"

/* Whole hexagons at each: 4, 6 and 8 columns wide. */
enum { HEX_FAR, HEX_MIDDLE, HEX_NEAR };
extern const GridShape hex_shape;

enum { HEX_NO_NUMBER = -1 };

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
} HexFace;

/* Is also asked about places just off the board. */
typedef HexFace HexFaceFn(const void *context, Point tile);

void hex_draw(Grid *grid, Canvas pane, HexFaceFn *face_at, const void *context);

/* After hex_draw: tints a tile's label. With no colour, the role's glyphs flank it. */
void hex_mark(const Grid *grid, Canvas pane, Point tile, const char *role);

/* After hex_draw: on one side of a tile, the role's glyph for that side. */
void hex_point(const Grid *grid, Canvas pane, Point tile, int side, const char *role);

#endif
