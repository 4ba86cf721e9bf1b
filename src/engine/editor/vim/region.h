/* The tiles that a selection, a motion or a text object covers. */
#ifndef ENGINE_EDITOR_VIM_REGION_H
#define ENGINE_EDITOR_VIM_REGION_H

#include "engine/editor/vim/tilemap.h"

typedef enum {
	REGION_NONE,
	REGION_TEXT, /* in reading order, running on from row to row */
	REGION_ROWS,
	REGION_BLOCK,
} RegionShape;

/* A set of places. */
typedef struct {
	bool has[MOST_ROWS][MOST_COLUMNS];
} Mask;

/* `from` and `to` are both included, and either may lie off the map. */
typedef struct {
	RegionShape shape;
	Point from, to;
	const Mask *mask; /* which tiles of a block count, or NULL for all */
} Region;

/* The two ends may come in either order. */
Region region_between(RegionShape shape, Point a, Point b);
Region region_of_rows(int first, int last);

bool region_contains(const TileMap *map, const Region *region, Point at);

/* Steps through its tiles: for (Point at = REGION_START; region_next(map, &region, &at);) */
#define REGION_START ((Point){-1, -1})
bool region_next(const TileMap *map, const Region *region, Point *at);

/* The smallest rectangle of the map that holds it; never empty. */
Rect region_bounds(const TileMap *map, const Region *region);

typedef enum {
	SPREAD_ALIKE, /* over tiles with the same symbol */
	SPREAD_ROOM,  /* as far as the walls */
} Spread;

/* What can be reached from a place, and with `border` the tiles round that. Fills `mask`. */
Region region_spread(const TileMap *map, Point start, Spread spread, bool border, Mask *mask);

#endif
