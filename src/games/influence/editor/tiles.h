/* A map as vim's grammar sees it: a cell's symbol is its value, and a missing link is a tie. */
#ifndef INFLUENCE_EDITOR_TILES_H
#define INFLUENCE_EDITOR_TILES_H

#include "engine/editor/vim/tilemap.h"
#include "games/influence/editor/edits.h"

/* The symbols of the values from 0 to 12. A place with no cell is a space. */
#define VALUE_SYMBOLS "0123456789abc"

TileMap hexmap_tiles(const HexMap *map);
Tile hexmap_tile(Hex hex);

/* Makes the map of the tiles. False if symmetry then added changes of its own. */
bool hexmap_take_tiles(EditedMap *edited, TileMap *tiles);

/* How many cells are out of sight at the ends of short rows. */
int hexmap_tiles_hidden(const TileMap *tiles);

void hexmap_tile_set_team(Tile *tile, int team);

#endif
