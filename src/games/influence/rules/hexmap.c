#include "games/influence/rules/hexmap.h"

#include <string.h>

#include "base/mem.h"

HexMap hexmap_new(int width, int height, int teams)
{
	int count = width * height - height / 2;
	return (HexMap){.width = width,
			.height = height,
			.teams = teams,
			.count = count,
			.step = {1 - width, 1, width, width - 1, -1, -width},
			.hexes = NEW_ARRAY(Hex, count)};
}

HexMap hexmap_copy(const HexMap *map)
{
	HexMap copy = *map;
	copy.hexes = mem_copy(map->hexes, (size_t)map->count * sizeof(Hex));
	return copy;
}

void hexmap_assign(HexMap *map, const HexMap *other)
{
	memcpy(map->hexes, other->hexes, (size_t)map->count * sizeof(Hex));
}

bool hexmap_equal(const HexMap *a, const HexMap *b)
{
	return a->width == b->width && a->height == b->height && a->teams == b->teams &&
	       memcmp(a->hexes, b->hexes, (size_t)a->count * sizeof(Hex)) == 0;
}

void hexmap_free(HexMap *map)
{
	free(map->hexes);
	*map = (HexMap){0};
}

int hexmap_index(const HexMap *map, Point at)
{
	if (!rect_contains((Rect){0, 0, map->width - (at.y & 1), map->height}, at))
		return NO_HEX;
	return at.y * map->width - at.y / 2 + at.x;
}

Point hexmap_point(const HexMap *map, int index)
{
	int pair = 2 * map->width - 1;
	int odd = index % pair >= map->width;
	return (Point){index % pair - odd * map->width, index / pair * 2 + odd};
}

Hex hexmap_get(const HexMap *map, Point at)
{
	int index = hexmap_index(map, at);
	return index == NO_HEX ? (Hex){0} : map->hexes[index];
}

Point hexmap_beside(Point at, HexLink link)
{
	static const Point from_even[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
	Point step = from_even[link];
	return (Point){at.x + step.x + (step.y ? at.y & 1 : 0), at.y + step.y};
}

bool hexmap_has_wall(const HexMap *map, Point at, HexLink link)
{
	return !hex_has_link(hexmap_get(map, at), link) &&
	       hexmap_get(map, hexmap_beside(at, link)).max;
}

static void mark_link(Hex *hex, HexLink link, bool linked)
{
	hex->links = (uint8_t)((hex->links & ~(1U << link)) | (unsigned)linked << link);
}

void hexmap_set_link(HexMap *map, Point at, HexLink link, bool linked)
{
	if (!hexmap_get(map, at).max || !hexmap_get(map, hexmap_beside(at, link)).max)
		return;
	Hex *hex = &map->hexes[hexmap_index(map, at)];
	mark_link(hex, link, linked);
	mark_link(hex + map->step[link], link_opposite(link), linked);
}

void hexmap_set(HexMap *map, Point at, Hex hex)
{
	int index = hexmap_index(map, at);
	if (index == NO_HEX)
		return;
	for (HexLink link = 0; link < LINKS; link++)
		hexmap_set_link(map, at, link, false);
	map->hexes[index] = hex.max ? (Hex){hex.max, hex.value, hex.team, 0} : (Hex){0};
	for (HexLink link = 0; link < LINKS; link++)
		hexmap_set_link(map, at, link, hex_has_link(hex, link));
}

Point hexmap_slant(Point at)
{
	return (Point){at.x - (at.y & ~1) / 2, at.y};
}

Point hexmap_unslant(Point slanted)
{
	return (Point){slanted.x + (slanted.y & ~1) / 2, slanted.y};
}

int hexmap_distance(Point a, Point b)
{
	a = hexmap_slant(a);
	b = hexmap_slant(b);
	return (abs(a.x - b.x) + abs(a.y - b.y) + abs(a.x + a.y - b.x - b.y)) / 2;
}

int hexmap_flood(const HexMap *map, int from, int *lengths)
{
	int *queue = NULL;
	int size = 0;
	lengths[from] = 1;
	PUSH(queue, size, from);
	for (int i = 0; i < size; i++) {
		for (unsigned rest = map->hexes[queue[i]].links; rest; rest &= rest - 1) {
			int next = queue[i] + map->step[link_first(rest)];
			if (!lengths[next]) {
				lengths[next] = lengths[queue[i]] + 1;
				PUSH(queue, size, next);
			}
		}
	}
	free(queue);
	return size;
}

unsigned hexmap_missing_teams(const HexMap *map)
{
	unsigned missing = (2U << map->teams) - 2;
	for (int i = 0; i < map->count; i++)
		missing &= ~(1U << map->hexes[i].team);
	return missing;
}
