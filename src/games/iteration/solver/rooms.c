/* Digging a new level's map, one room off another. */
#include "games/iteration/solver/generator.h"

enum { TRIES = 40, WINDOW_PERCENT = 25, GLOW_PERCENT = 40 };

static Point any_point(RoomSite *site, Rect rect)
{
	int x = rect.x + rng_below(site->rng, rect.width);
	return (Point){x, rect.y + rng_below(site->rng, rect.height)};
}

static Rect with_walls(Rect floor)
{
	return (Rect){floor.x - 1, floor.y - 1, floor.width + 2, floor.height + 2};
}

static Rect join(Rect a, Rect b)
{
	return rect_between((Point){MIN(a.x, b.x), MIN(a.y, b.y)},
			    (Point){MAX(a.x + a.width, b.x + b.width) - 1,
				    MAX(a.y + a.height, b.y + b.height) - 1});
}

Point rooms_set(RoomSite *site, Point at, char symbol)
{
	site->level->map[level_square(site->level, at)] = symbol;
	return at;
}

static void build(RoomSite *site, Rect floor)
{
	Rect all = with_walls(floor);
	site->extent = join(site->extent, all);
	for (Point at = {.y = all.y}; at.y < all.y + all.height; at.y++)
		for (at.x = all.x; at.x < all.x + all.width; at.x++)
			if (level_symbol(site->level, at) == SYMBOL_VOID)
				rooms_set(site, at,
					  rect_contains(floor, at) ? SYMBOL_FLOOR : SYMBOL_WALL);
}

/* The first room is in the middle of a map so large that no other can reach the edge. */
RoomSite rooms_open(Rng *rng, Point most, Point size, Room *first)
{
	*first = (Room){.floor = {most.x - size.x, most.y - size.y, size.x, size.y}};
	RoomSite site = {.level = level_new(2 * most.x, 2 * most.y),
			 .rng = rng,
			 .most = most,
			 .extent = first->floor};
	build(&site, first->floor);
	return site;
}

static bool is_free(const RoomSite *site, Rect floor)
{
	Rect extent = join(site->extent, with_walls(floor));
	bool free = extent.width <= site->most.x && extent.height <= site->most.y;
	for (Point at = {.y = floor.y}; free && at.y < floor.y + floor.height; at.y++)
		for (at.x = floor.x; at.x < floor.x + floor.width; at.x++)
			free &= level_symbol(site->level, at) == SYMBOL_VOID;
	return free;
}

/* How many of a square's neighbours can be walked on, leaving out those of a room. */
static int ways_out(const RoomSite *site, Point at, Rect floor)
{
	int count = 0;
	for (int way = 0; way < WAYS; way++) {
		Point next = way_from(at, way);
		count += !rect_contains(floor, next) &&
			 !symbol_is_solid(level_symbol(site->level, next));
	}
	return count;
}

Room rooms_add(RoomSite *site, Room from, Point size)
{
	for (int i = 0; i < TRIES && !site->failed; i++) {
		int way = rng_below(site->rng, WAYS);
		Point inside = any_point(site, from.floor);
		char symbol = level_symbol(site->level, inside);
		Room room = {.doorway = way_from(inside, way)};
		room.entry = way_from(room.doorway, way);
		size = rng_below(site->rng, 3) ? size : (Point){size.y, size.x};
		Point offset = any_point(site, (Rect){0, 0, size.x, size.y});
		room.floor =
			(Rect){room.entry.x - offset.x, room.entry.y - offset.y, size.x, size.y};
		if ((symbol == SYMBOL_FLOOR || symbol_is_door(symbol)) &&
		    level_symbol(site->level, room.doorway) == SYMBOL_WALL &&
		    !ways_out(site, room.doorway, from.floor) && is_free(site, room.floor)) {
			build(site, room.floor);
			rooms_set(site, room.doorway, SYMBOL_FLOOR);
			return room;
		}
	}
	site->failed = true;
	return from;
}

/* Nothing goes in front of a doorway, unless there is nowhere else. */
Point rooms_put(RoomSite *site, Room room, char symbol)
{
	for (int i = 0; i < TRIES; i++) {
		Point at = any_point(site, room.floor);
		if (level_symbol(site->level, at) == SYMBOL_FLOOR &&
		    (i > TRIES * 3 / 4 || !ways_out(site, at, room.floor)))
			return rooms_set(site, at, symbol);
	}
	site->failed = true;
	return room.entry;
}

Point rooms_put_beside(RoomSite *site, Room room, Point at, char symbol)
{
	for (int i = 0; i < TRIES; i++) {
		Point next = way_from(at, rng_below(site->rng, WAYS));
		if (rect_contains(room.floor, next) &&
		    level_symbol(site->level, next) == SYMBOL_FLOOR)
			return rooms_set(site, next, symbol);
	}
	site->failed = true;
	return at;
}

void rooms_link(RoomSite *site, Point from, Point to, bool inverse)
{
	PUSH(site->level->links, site->level->link_count,
	     (LevelLink){.from = from, .to = to, .inverse = inverse});
}

void rooms_finish(RoomSite *site, Room core)
{
	Level *level = site->level;
	for (int square = 0; square < level_area(level); square++) {
		Point at = level_point(level, square);
		char *symbol = &level->map[square];
		bool straight = level_symbol(level, way_from(at, WAY_LEFT)) == SYMBOL_WALL &&
				level_symbol(level, way_from(at, WAY_RIGHT)) == SYMBOL_WALL &&
				level_symbol(level, way_from(at, WAY_UP)) == SYMBOL_VOID &&
				level_symbol(level, way_from(at, WAY_DOWN)) == SYMBOL_FLOOR;
		if (*symbol == SYMBOL_WALL && straight && rng_percent(site->rng, WINDOW_PERCENT))
			*symbol = SYMBOL_WINDOW;
		if (*symbol == SYMBOL_FLOOR && rect_contains(core.floor, at) &&
		    rng_percent(site->rng, GLOW_PERCENT))
			*symbol = SYMBOL_WEAK_RADIATION;
	}
	level_reframe(level, site->extent);
}
