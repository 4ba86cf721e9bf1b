/* Maps of tiles, and regions of them. */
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

bool key_among(int code, const char *keys)
{
	return code > 0 && code < 0x7f && strchr(keys, code);
}

Region region_between(RegionShape shape, Point a, Point b)
{
	if (shape == REGION_BLOCK)
		return (Region){.shape = shape,
				.from = {MIN(a.x, b.x), MIN(a.y, b.y)},
				.to = {MAX(a.x, b.x), MAX(a.y, b.y)}};
	bool backward = point_precedes(b, a);
	return (Region){.shape = shape, .from = backward ? b : a, .to = backward ? a : b};
}

Region region_of_rows(int first, int last)
{
	return region_between(REGION_ROWS, (Point){0, first}, (Point){0, last});
}

static int first_column(const Region *region, int row)
{
	bool cut = region->shape == REGION_BLOCK ||
		   (region->shape == REGION_TEXT && row == region->from.y);
	return cut ? region->from.x : 0;
}

static int last_column(const TileMap *map, const Region *region, int row)
{
	bool cut = region->shape == REGION_BLOCK ||
		   (region->shape == REGION_TEXT && row == region->to.y);
	int last = tilemap_row_length(map, row) - 1;
	return cut ? MIN(region->to.x, last) : last;
}

bool region_contains(const TileMap *map, const Region *region, Point at)
{
	return tilemap_contains(map, at) && at.y >= region->from.y && at.y <= region->to.y &&
	       at.x >= first_column(region, at.y) && at.x <= last_column(map, region, at.y) &&
	       (!region->mask || region->mask->has[at.y][at.x]);
}

bool region_next(const TileMap *map, const Region *region, Point *at)
{
	int last_row = MIN(region->to.y, map->height - 1);
	for (at->y = MAX(at->y, region->from.y); at->y <= last_row; *at = (Point){-1, at->y + 1})
		for (at->x = MAX(at->x + 1, first_column(region, at->y));
		     at->x <= last_column(map, region, at->y); at->x++)
			if (!region->mask || region->mask->has[at->y][at->x])
				return true;
	return false;
}

Rect region_bounds(const TileMap *map, const Region *region)
{
	bool wide = region->shape == REGION_ROWS ||
		    (region->shape == REGION_TEXT && region->from.y != region->to.y);
	Point last = {map->width - 1, map->height - 1};
	return rect_between(
		(Point){wide ? 0 : clamp(region->from.x, 0, last.x), MIN(region->from.y, last.y)},
		(Point){wide ? last.x : clamp(region->to.x, 0, last.x), MIN(region->to.y, last.y)});
}

/* For each tile of a map of hexagons, a bit for each neighbour that a tie walls it off from. */
static uint8_t *find_walls(const TileMap *map)
{
	uint8_t *walls = NEW_ARRAY(uint8_t, map->width * map->height);
	Point *places = tilemap_locate(map);
	for (int i = 0; map->set->hexagons && i < 2 * map->tie_count; i++) {
		Tie tie = map->ties[i / 2];
		Point from = places[i % 2 ? tie.from : tie.to];
		Point to = places[i % 2 ? tie.to : tie.from];
		Point next[MOST_NEIGHBOURS];
		for (int way = tilemap_neighbours(map, from, false, next) - 1; way >= 0; way--)
			if (from.y >= 0 && to.y >= 0 && point_equal(next[way], to))
				walls[from.y * map->width + from.x] |= (uint8_t)(1U << way);
	}
	free(places);
	return walls;
}

Region region_spread(const TileMap *map, Point start, bool room, bool border, Mask *mask)
{
	Point *found = NEW_ARRAY(Point, map->width * map->height);
	uint8_t *walls = find_walls(map);
	Point next[MOST_NEIGHBOURS];
	int count = 0;
	memset(mask, 0, sizeof *mask);
	mask->has[start.y][start.x] = true;
	found[count++] = start;
	for (int i = 0; i < count; i++) {
		unsigned walled = walls[found[i].y * map->width + found[i].x];
		for (int way = tilemap_neighbours(map, found[i], false, next) - 1; way >= 0;
		     way--) {
			Point at = next[way];
			char symbol = tilemap_symbol(map, at);
			if (!tilemap_contains(map, at) || mask->has[at.y][at.x] ||
			    walled >> way & 1 ||
			    (room ? strchr(map->set->walls, symbol) != NULL
				  : symbol != tilemap_symbol(map, start)))
				continue;
			mask->has[at.y][at.x] = true;
			found[count++] = at;
		}
	}

	Region region = {REGION_BLOCK, start, start, mask};
	for (int i = 0; i < count; i++) {
		next[0] = found[i];
		int around = border ? tilemap_neighbours(map, found[i], true, next) : 1;
		for (const Point *at = next; at < next + around; at++) {
			if (!tilemap_contains(map, *at))
				continue;
			mask->has[at->y][at->x] = true;
			region.from = (Point){MIN(region.from.x, at->x), MIN(region.from.y, at->y)};
			region.to = (Point){MAX(region.to.x, at->x), MAX(region.to.y, at->y)};
		}
	}
	free(walls);
	free(found);
	return region;
}
