/*
 * The viewport onto a board of tiles: it follows a cursor, zooms and answers the mouse. A zoom
 * says how large a tile is. square.h and hex.h paint on it.
 */
#ifndef UI_BOARD_GRID_H
#define UI_BOARD_GRID_H

#include "ui/screen.h"

/* Tiles stand `step` apart, odd rows `stagger` to the right. A `size` over `step` overlaps. */
typedef struct {
	Point step, size;
	int stagger;
} Zoom;

/* A board's zooms, from far to near. Line art has only the first few. */
typedef struct {
	const Zoom *zooms;
	int count, line_count;
} GridShape;

/* A remembered tile is drawn faint, and an unseen one not at all. */
typedef enum { TILE_SEEN, TILE_REMEMBERED, TILE_UNSEEN } Visibility;

/* Set `shape`, `size` and `cursor`; the rest starts as 0. */
typedef struct {
	const GridShape *shape;
	Point size; /* in tiles */
	Point cursor;
	bool has_caret; /* the terminal's cursor rests on `cursor` */
	bool painted;   /* drawn in pixels, not line art; a layout may set it early */
	int zoom;
	bool zoomed;  /* the player chose the zoom; until then it is the nearest that fits */
	int farthest; /* the least zoom that is chosen automatically */
	int slack;    /* a board that outgrows its room by this percent still counts as fitting */
	int margin;   /* the tiles to keep in sight round the cursor, if more than two */
	Point scroll; /* the board's point at the pane's corner; negative where it is centred */
	Rect pane;    /* as last drawn */
} Grid;

/* Draws one tile on a canvas of the zoom's `size`. */
typedef void TileFn(void *context, Point tile, int zoom, Canvas canvas);

/* The columns and rows that the whole board takes. */
Point grid_extent(const Grid *grid, int zoom);

/* The nearest zoom at which the whole board fits in that much room; failing that, `farthest`. */
int grid_nearest_that_fits(const Grid *grid, Point room);

/*
 * Fits the grid to the pane, scrolled to the cursor, and draws each tile in sight, row by row.
 * Marks the edges beyond which there is more.
 */
void grid_draw(Grid *grid, Canvas pane, TileFn *draw_tile, void *context);

/* After grid_draw: a block that holds every tile in sight. */
Rect grid_in_sight(const Grid *grid);

/* After grid_draw: the canvas of one tile, for whatever goes on top. */
Canvas grid_tile(const Grid *grid, Canvas pane, Point tile);

/* The point of the pane that is the middle of a tile. */
Point grid_middle(const Grid *grid, Point tile);
/* The same, as a pixel. */
Point grid_middle_pixel(const Grid *grid, Point tile);
/* The tile under a point of the screen. */
bool grid_hit(const Grid *grid, Point at, Point *tile);

/* Steps the cursor, stopping at the edges. */
void grid_move(Grid *grid, Point step);

/* One zoom nearer or farther. */
void grid_zoom(Grid *grid, int step);

/* Moves the cursor for direction keys, the wheel and a click. Returns whether it was one. */
bool grid_input(Grid *grid, const Input *input);

#endif
