/*
 * Paints a board of square tiles on a Grid. It knows what a tile looks like and how walls join, and
 * nothing of what that means.
 */
#ifndef UI_BOARD_SQUARE_H
#define UI_BOARD_SQUARE_H

#include "ui/board/grid.h"

/* One column a tile; then two, so that rooms look square; then four by two, and six by three. */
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
} SquareBoard;

void square_draw(Grid *grid, Canvas pane, const SquareBoard *board);

/* After square_draw: puts one column of text in the middle of a tile. */
void square_put(const Grid *grid, Canvas pane, Point tile, const char *role, const char *glyph);
/* The part of a tile that its glyph takes. */
Canvas square_face(const Grid *grid, Canvas pane, Point tile);
/* Lays a role's style over what stands on a tile, as for a cursor; or over a block of tiles. */
void square_mark(const Grid *grid, Canvas pane, Point tile, const char *role);
void square_mark_block(const Grid *grid, Canvas pane, Rect block, const char *role);

#endif
