/*
 * A map as vim's grammar sees it: a cell's symbol is its value or its team, and a missing link is a
 * tie.
 */
#ifndef INFLUENCE_EDITOR_TILES_H
#define INFLUENCE_EDITOR_TILES_H

#include "engine/editor/vim/tilemap.h"
#include "games/influence/editor/edits.h"

/* What a cell's symbol shows. In either layer, a place with no cell is a space. */
typedef enum { LAYER_VALUES, LAYER_TEAMS } HexLayer;

#define LAYER_NAMES "values teams"

TileMap hexmap_tiles(const HexMap *map, HexLayer layer);

/* A cell as a tile of that set, with no id; and the reverse, with no links. */
Tile hexmap_tile(const TileSet *set, Hex hex);
Hex hexmap_tile_hex(Tile tile);

/*
 * Makes the map of the tiles, with any further teams that they have. False if symmetry then added
 * changes of its own.
 */
bool hexmap_take_tiles(EditedMap *edited, TileMap *tiles);

/* How many cells are out of sight at the ends of short rows. */
int hexmap_tiles_hidden(const TileMap *tiles);

#endif
