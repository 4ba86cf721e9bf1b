/*
 * What vim's grammar edits: rows of tiles, each of which reads as one character. An editor copies
 * its document into one of these, and back again after a change.
 */
#ifndef ENGINE_EDITOR_VIM_TILEMAP_H
#define ENGINE_EDITOR_VIM_TILEMAP_H

#include <stdint.h>

#include "base/geometry.h"
#include "base/mem.h"

enum { MOST_ROWS = 1024, MOST_COLUMNS = 256, MOST_TIES = 1 << 20, MOST_NEIGHBOURS = 8 };

typedef struct TileSet TileSet;

typedef struct {
	char symbol;
	uint16_t traits; /* the document's own; they stay when the symbol is typed over */
	int id;          /* what ties refer to it by, wherever it moves; 0 if it has no tie */
} Tile;

/* What the tiles of one kind of document have in common. */
struct TileSet {
	const char *symbols; /* every one that a tile may have */
	char blank;          /* what clearing leaves; 0 if tiles can't be cleared */
	const char *walls;   /* the symbols that bound a room; :enclose builds with the first */
	const char *scale;   /* the symbols that Ctrl-A steps through, or NULL */
	int most_rows;
	/* Odd rows sit half a tile to the right and are one tile short, and a tie is a wall. */
	bool hexagons;
	/* Optional, for a document with layers: converts a tile of any of them to this one. */
	Tile (*adopt)(const TileSet *set, Tile tile);
};

/* Something that joins two tiles, such as a link. It is void while either is off the map. */
typedef struct {
	int from, to;
	int kind; /* the document's own */
} Tie;

/*
 * Owns its tiles and ties. A short row of hexagons has one more tile, hidden, which comes back if
 * the row is moved to where rows are long.
 */
typedef struct {
	const TileSet *set;
	int width, height;
	Tile *tiles;
	Tie *ties;
	int tie_count, last_id;
	int edition; /* ids mean the same only in maps of one edition */
} TileMap;

/* Every tile is blank. */
TileMap tilemap_new(const TileSet *set, int width, int height);
TileMap tilemap_copy(const TileMap *map);
void tilemap_free(TileMap *map);

void tilemap_tie(TileMap *map, Point from, Point to, int kind);

/* A new array that gives each id's place, which is {-1, -1} for a tile that is gone. */
Point *tilemap_locate(const TileMap *map);

/* The new rows are blank. */
void tilemap_insert_rows(TileMap *map, int row, int count);
void tilemap_remove_rows(TileMap *map, int row, int count);

/* The row's symbols, as a string. Returns `text`. */
const char *tilemap_row_text(const TileMap *map, int row, char text[MOST_COLUMNS + 1]);

/* The column after the row's last tile that isn't blank. */
int tilemap_row_end(const TileMap *map, int row);

/* One tile on (1) or back (-1), in reading order. False at the end of the map. */
bool tilemap_advance(const TileMap *map, Point *at, int step);

/* Finds the places next to one, which may be off the map, and returns how many there are. */
int tilemap_neighbours(const TileMap *map, Point at, bool corners, Point found[MOST_NEIGHBOURS]);

/* Whether the key types one of those ASCII characters. */
bool key_among(int code, const char *keys);

static inline int tilemap_row_length(const TileMap *map, int row)
{
	return map->width - (map->set->hexagons && row & 1);
}

static inline bool tilemap_contains(const TileMap *map, Point at)
{
	return rect_contains((Rect){0, 0, tilemap_row_length(map, at.y), map->height}, at);
}

static inline Tile *tilemap_at(const TileMap *map, Point at)
{
	return &map->tiles[at.y * map->width + at.x];
}

static inline Tile tilemap_blank(const TileMap *map)
{
	return (Tile){.symbol = (char)(map->set->blank ? map->set->blank : *map->set->symbols)};
}

/* The blank's symbol, for a place off the map. */
static inline char tilemap_symbol(const TileMap *map, Point at)
{
	return (char)(tilemap_contains(map, at) ? tilemap_at(map, at)->symbol : map->set->blank);
}

/* In reading order. */
static inline bool point_precedes(Point a, Point b)
{
	return a.y < b.y || (a.y == b.y && a.x < b.x);
}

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

/* What a selection or a motion covers. Both ends are included, and may lie off the map. */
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

/*
 * Floods from a place: with `room` as far as the walls, and otherwise over tiles like the first.
 * `border` adds the tiles round those. The region borrows `mask`, which this fills.
 */
Region region_spread(const TileMap *map, Point start, bool room, bool border, Mask *mask);

/* Tiles lifted from a map, with the ties among them. {0} is empty. */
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
