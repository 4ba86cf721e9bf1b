/* A whole board in a few cells, with the part that is in sight marked. */
#ifndef UI_BOARD_MINIMAP_H
#define UI_BOARD_MINIMAP_H

#include "ui/board/grid.h"

/* How a tile shows. Where several share a cell the highest rank wins, and rank 0 is nothing. */
typedef struct {
	int rank;
	const char *role;
	uint32_t code;
} MinimapDot;

typedef MinimapDot MinimapFn(const void *context, Point tile);

/* Whether some of the board was out of sight when it was last drawn. */
bool minimap_is_needed(const Grid *grid);
/* The columns and rows that it takes in that much room, keeping the board's proportions. */
Point minimap_size(const Grid *grid, Point room);
/* Returns the rows that it took. The part in sight is marked, if the grid has been drawn. */
int minimap_draw(const Grid *grid, Canvas canvas, MinimapFn *dot_at, const void *context);

#endif
