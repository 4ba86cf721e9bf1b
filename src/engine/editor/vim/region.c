#include "engine/editor/vim/region.h"

#include <string.h>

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

static bool admits(const TileMap *map, Point start, Spread spread, Point at)
{
	char symbol = tilemap_symbol(map, at);
	return spread == SPREAD_ALIKE ? symbol == tilemap_symbol(map, start)
				      : !strchr(map->set->walls, symbol);
}

Region region_spread(const TileMap *map, Point start, Spread spread, bool border, Mask *mask)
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
			if (!tilemap_contains(map, at) || mask->has[at.y][at.x] ||
			    walled >> way & 1 || !admits(map, start, spread, at))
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
