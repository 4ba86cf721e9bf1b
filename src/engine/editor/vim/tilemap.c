#include "engine/editor/vim/tilemap.h"

#include <string.h>

static size_t size_of_rows(const TileMap *map, int rows)
{
	return (size_t)(rows * map->width) * sizeof(Tile);
}

TileMap tilemap_new(const TileSet *set, int width, int height)
{
	TileMap map = {.set = set, .width = width};
	tilemap_insert_rows(&map, 0, height);
	return map;
}

TileMap tilemap_copy(const TileMap *map)
{
	TileMap copy = *map;
	copy.tiles = mem_copy(map->tiles, size_of_rows(map, map->height));
	copy.ties = map->tie_count ? CLONE(map->ties, map->tie_count) : NULL;
	return copy;
}

void tilemap_free(TileMap *map)
{
	free(map->tiles);
	free(map->ties);
	*map = (TileMap){0};
}

static int identify(TileMap *map, Point at)
{
	Tile *tile = tilemap_at(map, at);
	if (!tile->id)
		tile->id = ++map->last_id;
	return tile->id;
}

void tilemap_tie(TileMap *map, Point from, Point to, int kind)
{
	if (map->tie_count == MOST_TIES)
		return;
	Tie tie = {.from = identify(map, from), .kind = kind};
	tie.to = identify(map, to);
	PUSH(map->ties, map->tie_count, tie);
}

Point *tilemap_locate(const TileMap *map)
{
	Point *places = NEW_ARRAY(Point, map->last_id + 1);
	for (int id = 0; id <= map->last_id; id++)
		places[id] = (Point){-1, -1};
	for (Point at = {0, 0}; map->last_id && at.y < map->height; at.y++)
		for (at.x = 0; at.x < map->width; at.x++)
			if (tilemap_at(map, at)->id)
				places[tilemap_at(map, at)->id] = at;
	return places;
}

void tilemap_insert_rows(TileMap *map, int row, int count)
{
	map->tiles = mem_resize(map->tiles, 1, size_of_rows(map, map->height + count));
	Tile *first = tilemap_at(map, (Point){0, row});
	memmove(tilemap_at(map, (Point){0, row + count}), first,
		size_of_rows(map, map->height - row));
	map->height += count;
	for (int x = 0; count && x < map->width; x++)
		first[x] = tilemap_blank(map);
	for (int y = 1; y < count; y++)
		memcpy(tilemap_at(map, (Point){0, row + y}), first, size_of_rows(map, 1));
}

void tilemap_remove_rows(TileMap *map, int row, int count)
{
	map->height -= count;
	memmove(tilemap_at(map, (Point){0, row}), tilemap_at(map, (Point){0, row + count}),
		size_of_rows(map, map->height - row));
}

const char *tilemap_row_text(const TileMap *map, int row, char text[MOST_COLUMNS + 1])
{
	int length = tilemap_row_length(map, row);
	for (int x = 0; x < length; x++)
		text[x] = tilemap_at(map, (Point){x, row})->symbol;
	text[length] = '\0';
	return text;
}

int tilemap_row_end(const TileMap *map, int row)
{
	int end = tilemap_row_length(map, row);
	while (end && tilemap_symbol(map, (Point){end - 1, row}) == map->set->blank)
		end--;
	return end;
}

bool tilemap_advance(const TileMap *map, Point *at, int step)
{
	Point next = {at->x + step, at->y};
	while (!tilemap_contains(map, next)) {
		next.y += step;
		if (next.y < 0 || next.y >= map->height)
			return false;
		next.x = step > 0 ? 0 : tilemap_row_length(map, next.y) - 1;
	}
	*at = next;
	return true;
}

int tilemap_neighbours(const TileMap *map, Point at, bool corners, Point found[MOST_NEIGHBOURS])
{
	static const Point steps[] = {{1, 0},   {-1, 0}, {0, 1},  {0, -1},
				      {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
	bool hexagons = map->set->hexagons;
	int count = hexagons ? 6 : corners ? 8 : 4;
	/* A hexagon touches two corner tiles: on the left in an even row, else on the right. */
	int across = hexagons && at.y & 1 ? -1 : 1;
	for (int i = 0; i < count; i++)
		found[i] = (Point){at.x + steps[i].x * across, at.y + steps[i].y};
	return count;
}

bool tilemap_allows(const TileMap *map, int code)
{
	return code > 0 && code < 0x7f && strchr(map->set->symbols, code);
}
