/* A map as vim's tiles: a cell's symbol is its value or its team, and a wall is a tie. */
#include "games/influence/editor/editor.h"

/* No symbol is in both lists, so a tile's symbol tells which layer it belongs to. */
#define VALUE_SYMBOLS "0123456789abc"
#define TEAM_SYMBOLS "-ABCDEFGHIJKLMNO"

/* A tile's traits hold the whole cell. Where its symbol says otherwise, the symbol is right. */
enum { TEAM_BITS = 0xf, IS_LARGE = 0x10, VALUE_SHIFT = 5 };

Tile hexmap_tile(const TileSet *set, Hex hex)
{
	int shown = *set->scale == *TEAM_SYMBOLS ? hex.team : hex.value;
	return (Tile){.symbol = set->scale[shown],
		      .traits = (uint16_t)(hex.team | (hex.max == LARGE_MAX ? IS_LARGE : 0) |
					   hex.value << VALUE_SHIFT)};
}

Hex hexmap_tile_hex(Tile tile)
{
	char symbol = tile.symbol;
	int value = symbol >= 'a'                    ? symbol - 'a' + 10
		    : symbol >= '0' && symbol <= '9' ? symbol - '0'
						     : tile.traits >> VALUE_SHIFT;
	int team = symbol == '-'                   ? NEUTRAL
		   : symbol >= 'A' && symbol < 'a' ? symbol - 'A' + 1
						   : tile.traits & TEAM_BITS;
	return (Hex){tile.traits & IS_LARGE || value > SMALL_MAX ? LARGE_MAX : SMALL_MAX,
		     (uint8_t)value, (uint8_t)team, 0};
}

static Tile adopt(const TileSet *set, Tile tile)
{
	Tile adopted = tile.symbol == ' ' ? tile : hexmap_tile(set, hexmap_tile_hex(tile));
	adopted.id = tile.id;
	return adopted;
}

TileMap hexmap_tiles(const HexMap *map, HexLayer layer)
{
	enum { ONWARD = 1 << RIGHT | 1 << DOWN_RIGHT | 1 << DOWN_LEFT };
	static const TileSet sets[] = {
		{" " VALUE_SYMBOLS, ' ', " ", VALUE_SYMBOLS, MOST_SIDE, true, adopt},
		{" " TEAM_SYMBOLS, ' ', " ", TEAM_SYMBOLS, MOST_SIDE, true, adopt}};
	TileMap tiles = tilemap_new(&sets[layer], map->width, map->height);
	const Hex *next = map->hexes;
	for (int y = 0; y < map->height; y++) {
		Tile *row = tilemap_at(&tiles, (Point){0, y});
		for (int x = 0, length = tilemap_row_length(&tiles, y); x < length; x++) {
			Hex hex = *next++;
			if (!hex.max)
				continue;
			Tile tile = hexmap_tile(tiles.set, hex);
			row[x].symbol = tile.symbol;
			row[x].traits = tile.traits;
			Point at = {x, y};
			for (unsigned rest = ~hex.links & ONWARD; rest; rest &= rest - 1)
				if (hexmap_has_wall(map, at, link_first(rest)))
					tilemap_tie(&tiles, at, hexmap_beside(at, link_first(rest)),
						    0);
		}
	}
	return tiles;
}

/* The cell of a tile, with a link to every neighbour. Tidies the tile too. */
static Hex hex_of(const TileMap *tiles, Point at)
{
	Tile *tile = tilemap_at(tiles, at);
	if (tile->symbol == ' ') {
		tile->id = 0;
		return (Hex){0};
	}
	Hex hex = hexmap_tile_hex(*tile);
	tile->traits = hexmap_tile(tiles->set, hex).traits;
	for (HexLink link = 0; link < LINKS; link++)
		hex.links |=
			(uint8_t)((tilemap_symbol(tiles, hexmap_beside(at, link)) != ' ') << link);
	return hex;
}

static HexMap map_of(TileMap *tiles, int teams)
{
	HexMap map = hexmap_new(tiles->width, tiles->height, teams);
	Hex *hex = map.hexes;
	for (Point at = {0, 0}; at.y < map.height; at.y++)
		for (at.x = 0; at.x < tilemap_row_length(tiles, at.y); at.x++)
			*hex++ = hex_of(tiles, at);
	for (int i = 0; i < map.count; i++)
		map.teams = MAX(map.teams, map.hexes[i].team);
	Point *places = tilemap_locate(tiles);
	for (const Tie *tie = tiles->ties; tie && tie < tiles->ties + tiles->tie_count; tie++)
		for (HexLink link = 0; link < LINKS; link++)
			if (point_equal(hexmap_beside(places[tie->from], link), places[tie->to]))
				hexmap_set_link(&map, places[tie->from], link, false);
	free(places);
	return map;
}

/* Warns if the images of an edit undid part of it, or took cells from a team that it gave some. */
static void check_images(EditedMap *edited, const HexMap *old, const HexMap *asked, unsigned given)
{
	for (int i = 0; i < old->count; i++) {
		Hex was = old->hexes[i];
		Hex hex = asked->hexes[i];
		Hex now = edited->map.hexes[i];
		if ((hexmap_edit_differs(hex, was) && hexmap_edit_differs(hex, now)) ||
		    (hex.links ^ was.links) & (hex.links ^ now.links))
			edited->warning = EDIT_OVERRULED;
		else if (hex.team && now.team != hex.team && given & 1U << hex.team)
			edited->warning =
				"Symmetry swapped the teams of those twins. Try :symmetry off.";
	}
}

/* Makes each difference between the two maps in the old one, and in all its images. */
static void mirror_changes(EditedMap *edited, const HexMap *changed)
{
	HexMap *map = &edited->map;
	HexMap old = hexmap_copy(map);
	unsigned given = 0;
	for (int i = 0; i < map->count; i++) {
		Hex was = old.hexes[i];
		Hex hex = changed->hexes[i];
		given |= (unsigned)(hex.team != was.team) << hex.team;
		if (hexmap_edit_differs(hex, was))
			hexmap_edit_paint(edited, hexmap_point(map, i), hex);
	}
	for (int i = 0; i < map->count; i++) {
		Hex hex = changed->hexes[i];
		Point at = hexmap_point(map, i);
		unsigned differing = old.hexes[i].max ? hex.links ^ old.hexes[i].links : ALL_LINKS;
		for (HexLink link = 0; link < LINKS && hex.max; link++)
			if (differing >> link & 1 &&
			    hexmap_get(changed, hexmap_beside(at, link)).max)
				symmetry_set_link(map, edited->symmetry, at, link,
						  hex_has_link(hex, link));
	}
	check_images(edited, &old, changed, given);
	hexmap_free(&old);
}

bool hexmap_take_tiles(EditedMap *edited, TileMap *tiles)
{
	HexMap map = map_of(tiles, edited->map.teams);
	bool mirrored = edited->symmetry && map.height == edited->map.height;
	edited->map.teams = map.teams;
	if (mirrored)
		mirror_changes(edited, &map);
	hexmap_free(mirrored ? &map : &edited->map);
	if (!mirrored)
		edited->map = map;
	return !mirrored;
}
