/*
 * Paints a board of hexagons on a Grid, at three zooms. It knows what a tile looks like, and
 * nothing of what that means. Odd rows sit half a tile to the right.
 */
#ifndef UI_BOARD_HEX_H
#define UI_BOARD_HEX_H

#include "ui/board/grid.h"

/* Labels packed in rows; then nodes joined by lines; then whole hexagons. */
enum { HEX_FAR, HEX_MIDDLE, HEX_NEAR };
extern const GridShape hex_shape;

enum { HEX_NO_NUMBER = -1 };

/* {0} is no tile at all. */
typedef struct {
	bool present;
	bool vacant; /* where there is no tile: mark the place for one */
	Visibility visibility;
	bool large;
	char letter;   /* or 0 */
	int number;    /* up to 99, or HEX_NO_NUMBER */
	Style style;   /* of its label; the background, if set, fills the tile */
	unsigned open; /* a bit for each side with no wall, clockwise from the upper right */
} HexFace;

/* Is also asked about places just off the board. */
typedef HexFace HexFaceFn(const void *context, Point tile);

void hex_draw(Grid *grid, Canvas pane, HexFaceFn *face_at, const void *context);

/* After hex_draw: tints a tile's label. Near, and with no colour, the role's glyphs flank it. */
void hex_mark(const Grid *grid, Canvas pane, Point tile, const char *role);

#endif
