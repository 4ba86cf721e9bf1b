#include "games/influence/rules/symmetry.h"

enum { FLIP_ACROSS = 1, FLIP_DOWN = 2 };

int symmetry_images(Symmetry symmetry)
{
	static const int images[] = {1, 2, 2, 2, 4, 3, 6};
	return images[symmetry];
}

/* Turns a place about the middle cell. In slanted coordinates, a sixth is a swap and a sum. */
static Point turn(const HexMap *map, Point at, int sixths)
{
	int row = (map->height - 1) / 2;
	Point centre = hexmap_slant((Point){(map->width - 1 - (row & 1)) / 2, row});
	at = hexmap_slant(at);
	Point arm = {at.x - centre.x, at.y - centre.y};
	for (int i = 0; i < sixths; i++)
		arm = (Point){-arm.y, arm.x + arm.y};
	return hexmap_unslant((Point){centre.x + arm.x, centre.y + arm.y});
}

Point symmetry_point(const HexMap *map, Symmetry symmetry, int image, Point at)
{
	if (symmetry == SYMMETRY_THIRDS || symmetry == SYMMETRY_SIXTHS)
		return turn(map, at, image * LINKS / symmetry_images(symmetry));
	/* The first symmetries are numbered by their flips. */
	int flips = symmetry == SYMMETRY_QUARTERS ? image : image * (int)symmetry;
	return (Point){flips & FLIP_ACROSS ? map->width - 1 - (at.y & 1) - at.x : at.x,
		       flips & FLIP_DOWN ? ((map->height - 1) & ~1) - at.y : at.y};
}

bool symmetry_is_whole(const HexMap *map, Symmetry symmetry, Point at)
{
	for (int image = 0; image < symmetry_images(symmetry); image++)
		if (hexmap_index(map, symmetry_point(map, symmetry, image, at)) == NO_HEX)
			return false;
	return true;
}

static HexLink image_of_link(const HexMap *map, Symmetry symmetry, int image, HexLink link)
{
	Point from = symmetry_point(map, symmetry, image, (Point){0, 0});
	Point to = symmetry_point(map, symmetry, image, hexmap_beside((Point){0, 0}, link));
	HexLink way = 0;
	while (way < LINKS - 1 && !point_equal(hexmap_beside(from, way), to))
		way++;
	return way;
}

int symmetry_team(const HexMap *map, Symmetry symmetry, int image, int team)
{
	int images = symmetry_images(symmetry);
	if (team == NEUTRAL)
		return NEUTRAL;
	if (map->teams % images)
		return (team - 1 + image) % map->teams + 1;
	int seat = (team - 1) % images;
	return team - seat +
	       (symmetry == SYMMETRY_QUARTERS ? seat ^ image : (seat + image) % images);
}

static bool is_like_image(const HexMap *map, Symmetry symmetry, int image, Point at, bool all)
{
	Hex hex = hexmap_get(map, at);
	Hex twin = hexmap_get(map, symmetry_point(map, symmetry, image, at));
	bool like = hex.max == twin.max && !hex.team == !twin.team &&
		    (hex.value == twin.value || (hex.team && !all));
	for (HexLink link = 0; link < LINKS && like; link++)
		like = hex_has_link(hex, link) ==
		       hex_has_link(twin, image_of_link(map, symmetry, image, link));
	return like;
}

unsigned symmetry_find(const HexMap *map, bool all)
{
	unsigned found = 0;
	for (Symmetry symmetry = SYMMETRY_ACROSS; symmetry < SYMMETRIES; symmetry++) {
		bool holds = true;
		for (int image = 1; image < symmetry_images(symmetry); image++)
			for (int i = 0; i < map->count && holds; i++)
				holds = !map->hexes[i].max ||
					is_like_image(map, symmetry, image, hexmap_point(map, i),
						      all);
		found |= holds ? 1U << symmetry : 0;
	}
	return found;
}

/* The place itself comes last, so that on an axis it gets the team that was asked for. */
void symmetry_paint(HexMap *map, Symmetry symmetry, Point at, Hex hex)
{
	for (int image = symmetry_images(symmetry) - 1; image >= 0; image--) {
		Point place = symmetry_point(map, symmetry, image, at);
		Hex old = hexmap_get(map, place);
		hexmap_set(map, place,
			   (Hex){hex.max, hex.value,
				 (uint8_t)symmetry_team(map, symmetry, image, hex.team),
				 old.max ? old.links : ALL_LINKS});
	}
}

void symmetry_set_link(HexMap *map, Symmetry symmetry, Point at, HexLink link, bool linked)
{
	for (int image = 0; image < symmetry_images(symmetry); image++)
		hexmap_set_link(map, symmetry_point(map, symmetry, image, at),
				image_of_link(map, symmetry, image, link), linked);
}
