/* The ways in which a map can be the same for several teams, for the generator and the editor. */
#ifndef INFLUENCE_RULES_SYMMETRY_H
#define INFLUENCE_RULES_SYMMETRY_H

#include "games/influence/rules/hexmap.h"

typedef enum {
	SYMMETRY_NONE,
	SYMMETRY_ACROSS, /* mirrored left to right */
	SYMMETRY_DOWN,
	SYMMETRY_HALVES,   /* turned half way round */
	SYMMETRY_QUARTERS, /* mirrored both ways */
	SYMMETRY_THIRDS,
	SYMMETRY_SIXTHS,
	SYMMETRIES
} Symmetry;

enum { MOST_IMAGES = 6 };

/* How many images each place has. Image 0 is the place itself. */
int symmetry_images(Symmetry symmetry);

/* An image may be off the grid: a turn loses the corners, and an even height its last row. */
Point symmetry_point(const HexMap *map, Symmetry symmetry, int image, Point at);

/* Whether every image of a place is on the grid. */
bool symmetry_is_whole(const HexMap *map, Symmetry symmetry, Point at);

/* The team that stands, in an image, where `team` does in the original. */
int symmetry_team(const HexMap *map, Symmetry symmetry, int image, int team);

/* A bit for each symmetry that the map has. The teams' values count only if `all` is set. */
unsigned symmetry_find(const HexMap *map, bool all);

/* Puts a cell in a place and in its images. A new cell has every link, and an old one its own. */
void symmetry_paint(HexMap *map, Symmetry symmetry, Point at, Hex hex);
void symmetry_set_link(HexMap *map, Symmetry symmetry, Point at, HexLink link, bool linked);

#endif
