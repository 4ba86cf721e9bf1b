#include "games/influence/editor/edits.h"

#include "base/mem.h"

/* In the cycle of teams, the place before NEUTRAL. */
enum { ABSENT = -1 };

static Point place_in(Rect block, int index)
{
	return (Point){block.x + index % block.width, block.y + index / block.width};
}

static int area(Rect block)
{
	return block.width * block.height;
}

void hexmap_edit_free(EditedMap *edited)
{
	hexmap_free(&edited->map);
	free(edited->cut_off);
}

static bool has_all_images(const HexMap *map, Symmetry symmetry, Point at)
{
	for (int image = 1; image < symmetry_images(symmetry); image++)
		if (hexmap_index(map, symmetry_point(map, symmetry, image, at)) == NO_HEX)
			return false;
	return true;
}

bool hexmap_edit_lacks_twin(const EditedMap *edited, Point at)
{
	return edited->symmetry && hexmap_get(&edited->map, at).max &&
	       !has_all_images(&edited->map, edited->symmetry, at);
}

void hexmap_edit_set_symmetry(EditedMap *edited, Symmetry symmetry)
{
	HexMap *map = &edited->map;
	int teams = map->teams == edited->fitted_teams ? edited->own_teams : map->teams;
	for (int i = 0; i < map->count; i++)
		teams = MAX(teams, map->hexes[i].team);
	int fitted = teams + modulo(-teams, symmetry_images(symmetry));
	edited->symmetry = symmetry;
	edited->own_teams = teams;
	edited->fitted_teams = map->teams = fitted <= MOST_TEAMS ? fitted : teams;
	hexmap_edit_inspect(edited);
}

void hexmap_edit_paint(EditedMap *edited, Point at, Hex hex)
{
	symmetry_paint(&edited->map, edited->symmetry, at, hex);
	int images = symmetry_images(edited->symmetry);
	if (hexmap_edit_lacks_twin(edited, at))
		edited->warning =
			"Some copies of that fell off the map, since a marked cell has no twin.";
	else if (hex.team && edited->map.teams % images && images % edited->map.teams)
		edited->warning = "This many teams can't share those copies evenly. Try :teams.";
}

void hexmap_edit_inspect(EditedMap *edited)
{
	const HexMap *map = &edited->map;
	int *region = NEW_ARRAY(int, map->count);
	int largest;
	hexmap_regions(map, region, &largest);
	edited->missing_teams = hexmap_missing_teams(map);
	edited->cut_off = mem_resize(edited->cut_off, (size_t)map->count, sizeof(bool));
	edited->cut_off_count = edited->twinless = 0;
	for (int i = 0; i < map->count; i++) {
		edited->twinless +=
			edited->symmetry && hexmap_edit_lacks_twin(edited, hexmap_point(map, i));
		edited->cut_off[i] = region[i] != NO_HEX && region[i] != largest;
		if (edited->cut_off[i] && edited->cut_off_count++ == 0)
			edited->first_cut_off = hexmap_point(map, i);
	}
	free(region);
}

bool hexmap_edit_differs(Hex a, Hex b)
{
	return a.max != b.max || (a.max && (a.value != b.value || a.team != b.team));
}

typedef Hex ChangeFn(Hex hex, int how);

/* Reads from a copy, since a block may hold images of its own cells. */
static void change_block(EditedMap *edited, Rect block, ChangeFn *change, int how)
{
	HexMap before = hexmap_copy(&edited->map);
	for (int i = 0; i < area(block); i++) {
		Point at = place_in(block, i);
		if (hexmap_index(&before, at) == NO_HEX)
			continue;
		Hex old = hexmap_get(&before, at);
		Hex hex = change(old, how);
		if (old.max || hex.max)
			hexmap_edit_paint(edited, at, hex);
	}
	for (int i = 0; edited->symmetry && i < area(block); i++) {
		Point at = place_in(block, i);
		if (hexmap_index(&before, at) != NO_HEX &&
		    hexmap_edit_differs(change(hexmap_get(&before, at), how),
					hexmap_get(&edited->map, at)))
			edited->warning = EDIT_OVERRULED;
	}
	hexmap_free(&before);
}

static Hex with_team(Hex hex, int team)
{
	hex.max = team == ABSENT ? 0 : MAX(hex.max, SMALL_MAX);
	hex.team = (uint8_t)MAX(team, NEUTRAL);
	return hex;
}

static Hex with_more(Hex hex, int more)
{
	hex.value = (uint8_t)clamp(hex.value + more, 0, hex.max);
	return hex;
}

static Hex with_max(Hex hex, int max)
{
	hex.max = hex.max ? (uint8_t)max : 0;
	return with_more(hex, 0);
}

void hexmap_edit_cycle_team(EditedMap *edited, Rect block, int steps)
{
	Hex hex = hexmap_get(&edited->map, place_in(block, 0));
	int team = hex.max ? hex.team : ABSENT;
	change_block(edited, block, with_team,
		     modulo(team - ABSENT + steps, edited->map.teams + 2) + ABSENT);
}

void hexmap_edit_add_value(EditedMap *edited, Rect block, int more)
{
	change_block(edited, block, with_more, more);
}

void hexmap_edit_erase(EditedMap *edited, Rect block)
{
	change_block(edited, block, with_team, ABSENT);
}

void hexmap_edit_toggle_max(EditedMap *edited, Rect block)
{
	bool any = false;
	for (int i = 0; i < area(block); i++)
		any = any || hexmap_get(&edited->map, place_in(block, i)).max == LARGE_MAX;
	change_block(edited, block, with_max, any ? SMALL_MAX : LARGE_MAX);
}

void hexmap_edit_toggle_links(EditedMap *edited, Rect block, unsigned links)
{
	bool any = false;
	for (int i = 0; i < area(block); i++)
		any = any || hexmap_get(&edited->map, place_in(block, i)).links & links;
	for (int i = 0; i < area(block); i++)
		for (unsigned rest = links; rest; rest &= rest - 1)
			symmetry_set_link(&edited->map, edited->symmetry, place_in(block, i),
					  link_first(rest), !any);
}

/* The cell, with a link on every side but those that have a wall. */
static Hex with_open_edges(const HexMap *map, Point at)
{
	Hex hex = hexmap_get(map, at);
	for (HexLink link = 0; link < LINKS; link++)
		if (!hexmap_get(map, hexmap_beside(at, link)).max)
			hex.links |= (uint8_t)(1U << link);
	return hex;
}

void hexmap_edit_resize(EditedMap *edited, Point size, int teams)
{
	HexMap map = hexmap_new(size.x, size.y, teams);
	for (int i = 0; i < map.count; i++) {
		Point at = hexmap_point(&map, i);
		Hex hex = hexmap_index(&edited->map, at) == NO_HEX
				  ? (Hex){.max = SMALL_MAX, .links = ALL_LINKS}
				  : with_open_edges(&edited->map, at);
		hex.team = hex.team > teams ? NEUTRAL : hex.team;
		hexmap_set(&map, at, hex);
	}
	hexmap_free(&edited->map);
	edited->map = map;
}

/* In steps. The middle is half way to the place's image under half a turn. */
static int distance_from_middle(const HexMap *map, Point at)
{
	Point from = hexmap_slant(at);
	Point to = hexmap_slant(symmetry_point(map, SYMMETRY_SIXTHS, LINKS / 2, at));
	Point way = {to.x - from.x, to.y - from.y};
	return (abs(way.x) + abs(way.y) + abs(way.x + way.y)) / 4;
}

void hexmap_edit_cut_hexagon(EditedMap *edited)
{
	HexMap *map = &edited->map;
	int radius = MOST_SIDE;
	for (int i = 0; i < map->count; i++)
		if (!has_all_images(map, SYMMETRY_SIXTHS, hexmap_point(map, i)))
			radius = MIN(radius, distance_from_middle(map, hexmap_point(map, i)) - 1);
	for (int i = 0; i < map->count; i++)
		if (distance_from_middle(map, hexmap_point(map, i)) > radius)
			hexmap_set(map, hexmap_point(map, i), (Hex){0});
}

void hexmap_edit_fill_grid(EditedMap *edited)
{
	HexMap *map = &edited->map;
	for (int i = 0; i < map->count; i++)
		if (!map->hexes[i].max)
			hexmap_set(map, hexmap_point(map, i),
				   (Hex){.max = SMALL_MAX, .links = ALL_LINKS});
}
