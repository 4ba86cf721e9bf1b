/* The drawing tools, which vim doesn't have: lines, outlines, fills, walls, flips and turns. */
#include <math.h>
#include <string.h>

#include "engine/editor/vim/parts.h"

enum { SQUARE_SIDES = 4, HEXAGON_SIDES = 6 };

/* The command's symbol, where the word "blank" stands for a space. */
static bool read_symbol(Vim *vim, ExCall *call, char *symbol)
{
	const char *word = call->rest;
	call->rest = "";
	*symbol = (char)(str_among(word, "blank") ? vim->map.set->blank : *word);
	if (!*word || (word[1 + strspn(word + 1, " ")] && !str_among(word, "blank")))
		return vim_fail(vim, "Give one symbol, or the word blank, as in :%s %c", call->name,
				vim->map.set->symbols[1]);
	return vim_check_symbol(vim, *symbol);
}

static bool start_tool(Vim *vim, const ExCall *call, Region *region)
{
	*region = vim_target(vim);
	if (!vim->map.set->blank)
		return vim_fail(vim, ":%s is for levels and maps.", call->name);
	return vim->target.shape || vim->visual ||
	       vim_fail(vim, "Select something first, for :%s to work on.", call->name);
}

static int paint(Vim *vim, Point at, char symbol)
{
	if (!tilemap_contains(&vim->map, at))
		return 0;
	vim_touch(vim);
	tilemap_at(&vim->map, at)->symbol = symbol;
	return 1;
}

static bool report(Vim *vim, const char *deed, int count)
{
	vim_say(vim, "%s %d tile%s.", deed, count, str_plural(count));
	return true;
}

/* Counts columns in half tiles, which makes a place on an odd row of hexagons a whole number. */
static int half_columns(const TileMap *map, Point at)
{
	return 2 * at.x + (map->set->hexagons && at.y & 1);
}

/* The place in that row that is nearest to so many half columns. */
static Point place_at(const TileMap *map, double halves, int row)
{
	return (Point){(int)floor((halves - half_columns(map, (Point){0, row}) + 1) / 2), row};
}

bool ex_line(Vim *vim, ExCall *call)
{
	const TileMap *map = &vim->map;
	Region region;
	char symbol;
	if (!start_tool(vim, call, &region) || !read_symbol(vim, call, &symbol))
		return false;
	if (!vim->visual && !vim->last_visual)
		return vim_fail(vim, "Select from one end of the line to the other first.");
	Point from = vim->visual ? vim->anchor : vim->marks[MARK_ANCHOR];
	Point to = vim->visual ? vim->cursor : vim->marks[MARK_END];
	int across = half_columns(map, to) - half_columns(map, from);
	int down = to.y - from.y;
	int steps = MAX(abs(down), (abs(across) + (map->set->hexagons ? abs(down) : 0)) / 2);
	int count = 0;
	for (int i = 0; i <= steps; i++) {
		double part = (double)i / MAX(steps, 1);
		count += paint(vim,
			       place_at(map, half_columns(map, from) + across * part,
					from.y + (int)lround(down * part)),
			       symbol);
	}
	return report(vim, "Drew a line of", count);
}

/* Finds the places next to one that are outside the region, and returns how many. */
static int find_outside(const TileMap *map, const Region *region, Point at,
			Point outside[MOST_NEIGHBOURS])
{
	int around = tilemap_neighbours(map, at, true, outside);
	int count = 0;
	for (int i = 0; i < around; i++)
		if (!region_contains(map, region, outside[i]))
			outside[count++] = outside[i];
	return count;
}

bool ex_outline(Vim *vim, ExCall *call)
{
	Region region;
	Point outside[MOST_NEIGHBOURS];
	char symbol;
	int count = 0;
	if (!start_tool(vim, call, &region) || !read_symbol(vim, call, &symbol))
		return false;
	for (Point at = REGION_START; region_next(&vim->map, &region, &at);)
		if (find_outside(&vim->map, &region, at, outside))
			count += paint(vim, at, symbol);
	return report(vim, "Drew an outline of", count);
}

bool ex_fill(Vim *vim, ExCall *call)
{
	Region region = vim_target(vim);
	char symbol;
	int count = 0;
	if (!read_symbol(vim, call, &symbol))
		return false;
	if (!vim->target.shape && !vim->visual && tilemap_contains(&vim->map, vim->cursor)) {
		vim->last_masked = false;
		region = region_spread(&vim->map, vim->cursor, false, false, vim->mask);
	}
	for (Point at = REGION_START; region_next(&vim->map, &region, &at);)
		count += paint(vim, at, symbol);
	return report(vim, "Filled", count);
}

bool ex_enclose(Vim *vim, ExCall *call)
{
	TileMap *map = &vim->map;
	Region region;
	Point outside[MOST_NEIGHBOURS];
	int count = 0;
	if (!start_tool(vim, call, &region))
		return false;
	vim_touch(vim);
	for (Point at = REGION_START; region_next(map, &region, &at); count++) {
		for (int i = find_outside(map, &region, at, outside) - 1; i >= 0; i--) {
			char symbol = tilemap_symbol(map, outside[i]);
			if (map->set->hexagons && symbol != map->set->blank)
				tilemap_tie(map, at, outside[i], 0);
			else if (!map->set->hexagons &&
				 (symbol == map->set->blank || !strchr(map->set->walls, symbol)))
				paint(vim, outside[i], *map->set->walls);
		}
	}
	return report(vim, "Built a wall round", count);
}

/* A tile whose mirror image is outside the region stays where it is. */
static int flip(TileMap *map, const Region *region, bool across)
{
	int low = COLUMN_END;
	int high = 0;
	int count = 0;
	for (Point at = REGION_START; region_next(map, region, &at); count++) {
		low = MIN(low, across ? half_columns(map, at) : at.y);
		high = MAX(high, across ? half_columns(map, at) : at.y);
	}
	/* Hexagons must land on rows like their own. */
	int sum = map->set->hexagons ? (low + high) & ~1 : low + high;
	for (Point at = REGION_START; region_next(map, region, &at);) {
		Point image = across ? place_at(map, sum - half_columns(map, at), at.y)
				     : (Point){at.x, sum - at.y};
		if (!point_precedes(at, image) || !region_contains(map, region, image))
			continue;
		Tile tile = *tilemap_at(map, at);
		*tilemap_at(map, at) = *tilemap_at(map, image);
		*tilemap_at(map, image) = tile;
	}
	return count;
}

/* Reads which of the `ways` follows the command; by default, the first. -1 is for an error. */
static int read_way(Vim *vim, ExCall *call, const char *ways)
{
	int way = *call->rest ? str_index(call->rest, ways) : 0;
	call->rest = "";
	if (way < 0)
		vim_fail(vim, ":%s takes one of: %s.", call->name, ways);
	return way;
}

bool ex_flip(Vim *vim, ExCall *call)
{
	Region region;
	int way = read_way(vim, call, "across down");
	if (way < 0 || !start_tool(vim, call, &region))
		return false;
	vim_touch(vim);
	return report(vim, "Flipped", flip(&vim->map, &region, way == 0));
}

/* One turn clockwise at a time: squares keep their top left corner, and hexagons their middle. */
static Point turned(const TileMap *map, Rect bounds, Point at, int turns)
{
	Point middle = {bounds.x + (bounds.width - 1) / 2, bounds.y + (bounds.height - 1) / 2};
	for (int i = 0; i < turns; i++) {
		int across = half_columns(map, at) - half_columns(map, middle);
		int down = at.y - middle.y;
		if (map->set->hexagons)
			at = place_at(map, half_columns(map, middle) + (across - 3 * down) / 2.0,
				      middle.y + (across + down) / 2);
		else
			at = (Point){bounds.x + bounds.height - 1 - (at.y - bounds.y),
				     bounds.y + at.x - bounds.x};
		bounds = (Rect){bounds.x, bounds.y, bounds.height, bounds.width};
	}
	return at;
}

bool ex_turn(Vim *vim, ExCall *call)
{
	TileMap *map = &vim->map;
	Region region;
	int sides = map->set->hexagons ? HEXAGON_SIDES : SQUARE_SIDES;
	int way = read_way(vim, call, "right left half");
	if (way < 0 || !start_tool(vim, call, &region))
		return false;
	int turns = (int[]){1, sides - 1, sides / 2}[way];
	Rect bounds = region_bounds(map, &region);
	for (Point at = REGION_START; region_next(map, &region, &at);)
		if (tilemap_symbol(map, at) != map->set->blank &&
		    !tilemap_contains(map, turned(map, bounds, at, turns)))
			return vim_fail(
				vim, "There is no room to turn that: part would be off the edge.");

	vim_touch(vim);
	TileMap old = tilemap_copy(map);
	int count = 0;
	for (Point at = REGION_START; region_next(map, &region, &at); count++)
		*tilemap_at(map, at) = tilemap_blank(map);
	for (Point at = REGION_START; region_next(map, &region, &at);)
		if (tilemap_symbol(&old, at) != map->set->blank)
			*tilemap_at(map, turned(map, bounds, at, turns)) = *tilemap_at(&old, at);
	tilemap_free(&old);
	return report(vim, "Turned", count);
}
