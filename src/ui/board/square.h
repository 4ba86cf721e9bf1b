/*
 * Paints a board of square tiles on a Grid. It knows what a tile looks like and how walls join, and
 * nothing of what that means.
 */
#ifndef UI_BOARD_SQUARE_H
#define UI_BOARD_SQUARE_H

#include "ui/board/grid.h"
#include "ui/board/pixels.h"

/*
 * One column a tile; then two, so that rooms look square; then four by two, and six by three.
 * A painted board has sprites from SQUARE_NEAR on, and goes on to 8, 10, 12 and 16 pixels a side.
 */
enum { SQUARE_FAR, SQUARE_NORMAL, SQUARE_NEAR, SQUARE_NEAREST };
extern const GridShape square_shape;

/* Walls and windows join one another, and reach out to a door. */
typedef enum { SQUARE_OPEN, SQUARE_WALL, SQUARE_WINDOW, SQUARE_DOOR } SquareKind;

/* {0} is an empty tile, in plain sight. */
typedef struct {
	SquareKind kind;
	Visibility visibility;
	/*
	 * The role of what stands there, or NULL. Its glyphs come in pairs, one column wide and
	 * then three for the near zooms, and `look` says which pair.
	 */
	const char *role;
	int look;
	char letter; /* if not 0, this is drawn in the role's style, in place of its glyph */

	/* The rest is for a painted board. */
	/*
	 * With no colour, the tile is bare. A wall has two looks, which the painter chooses
	 * between: from above, and with its face showing.
	 */
	Paint ground;
	Paint thing; /* if it has no colour, `role`, `look` and `letter` say what stands there */
	int dusk;    /* the lack of light, from 0 to 100: see square_dusk */
} SquareFace;

/* Is also asked about places just off the board. */
typedef SquareFace SquareFaceFn(const void *context, Point tile);

typedef struct {
	SquareFaceFn *face_at;
	const void *context;
	/* A role with a glyph for each set of joins: up 1, down 2, left 4, right 8. */
	const char *wall;
	/* A role whose style the walls take instead, or NULL. */
	const char *wall_tint;
	/* A role with a glyph for across and one for down, if there are windows. */
	const char *window;
	/* Its tiles have grounds, so it is painted wherever the theme allows. */
	bool has_grounds;
} SquareBoard;

void square_draw(Grid *grid, Canvas pane, const SquareBoard *board);

/* For a tile that far from a lamp whose light reaches `radius` tiles. Remembered ones are dimmer.
 */
int square_dusk(Point from_lamp, int radius);

/* After square_draw, on a painted board: one more thing on a tile; and a letter in an upper corner.
 */
void square_paint(const Grid *grid, Canvas pane, Point tile, Paint paint);
void square_label(const Grid *grid, Canvas pane, Point tile, bool left, Color color, uint32_t code);

/* After square_draw: puts one column of text in the middle of a tile. */
void square_put(const Grid *grid, Canvas pane, Point tile, const char *role, const char *glyph);
/* The part of a tile that its glyph takes. */
Canvas square_face(const Grid *grid, Canvas pane, Point tile);
/* Lays a role's style over what stands on a tile, as for a cursor; or over a block of tiles. */
void square_mark(const Grid *grid, Canvas pane, Point tile, const char *role);
void square_mark_block(const Grid *grid, Canvas pane, Rect block, const char *role);

#endif
