/* Tiles lifted from a map, with the ties among them, to be put down on that map or another. */
#ifndef ENGINE_EDITOR_VIM_CLIP_H
#define ENGINE_EDITOR_VIM_CLIP_H

#include "engine/editor/vim/region.h"

/* {0} is an empty one. */
typedef struct {
	RegionShape shape;
	TileMap map; /* a tile with no symbol is a hole */
	int indent;  /* the column that lands on the cursor */
	int row;     /* where it came from */
} Clip;

Clip clip_take(const TileMap *map, const Region *region);
Clip clip_copy(const Clip *clip);
void clip_free(Clip *clip);

/* Whether the map has a use for every symbol in it. */
bool clip_suits(const Clip *clip, const TileMap *map);

/* Adds `more` as further rows. False if they are of different kinds, or too many. */
bool clip_append(Clip *clip, const Clip *more);

/*
 * Lays it over what is there, leaving out what falls off the map. Tiles that were cut from this map
 * get all their ties back, and copies get only the ties among themselves. With `rigid`, hexagons
 * keep their shape instead of their columns. Returns how many fell off, blanks aside.
 */
int clip_put(const Clip *clip, TileMap *map, Point at, bool rigid);

#endif
