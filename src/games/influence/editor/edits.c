/* The edits that can be made to a map, and the faults that they leave. */
#include "games/influence/editor/editor.h"

#include <string.h>

static Point place_in(Rect block, int index)
{
	return (Point){block.x + index % block.width, block.y + index / block.width};
}

static int area(Rect block)
{
	return block.width * block.height;
}

bool hexmap_edit_lacks_twin(const EditedMap *edited, Point at)
{
	return edited->symmetry && hexmap_get(&edited->map, at).max &&
	       !symmetry_is_whole(&edited->map, edited->symmetry, at);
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

/* Returns a new array in which only the cells of the largest connected part are not 0. */
static int *find_mainland(const HexMap *map)
{
	int *reached = NEW_ARRAY(int, map->count);
	int largest = 0;
	int most = 0;
	int all = 0;
	for (int i = 0; i < map->count; i++) {
		int size = map->hexes[i].max && !reached[i] ? hexmap_flood(map, i, reached) : 0;
		largest = size > most ? i : largest;
		most = MAX(most, size);
		all += size;
	}
	if (most < all)
		hexmap_flood(map, largest, memset(reached, 0, (size_t)map->count * sizeof(int)));
	return reached;
}

void hexmap_edit_inspect(EditedMap *edited)
{
	const HexMap *map = &edited->map;
	int *mainland = find_mainland(map);
	edited->missing_teams = hexmap_missing_teams(map);
	edited->cut_off = mem_resize(edited->cut_off, (size_t)map->count, sizeof(bool));
	edited->cut_off_count = edited->twinless = 0;
	for (int i = 0; i < map->count; i++) {
		edited->twinless +=
			edited->symmetry && hexmap_edit_lacks_twin(edited, hexmap_point(map, i));
		edited->cut_off[i] = map->hexes[i].max && !mainland[i];
		if (edited->cut_off[i] && edited->cut_off_count++ == 0)
			edited->first_cut_off = hexmap_point(map, i);
	}
	free(mainland);
}

bool hexmap_edit_differs(Hex a, Hex b)
{
	return a.max != b.max || (a.max && (a.value != b.value || a.team != b.team));
}

static Hex changed(Hex hex, HexChange change, int amount)
{
	if (change == HEX_SET_TEAM) {
		hex.max = amount == ABSENT ? 0 : MAX(hex.max, SMALL_MAX);
		hex.team = (uint8_t)MAX(amount, NEUTRAL);
	} else if (change == HEX_SET_MAX && hex.max) {
		hex.max = (uint8_t)amount;
	}
	hex.value = (uint8_t)clamp(hex.value + (change == HEX_ADD_VALUE ? amount : 0), 0, hex.max);
	return hex;
}

/* Reads from a copy, since a block may hold images of its own cells. */
void hexmap_edit_block(EditedMap *edited, Rect block, HexChange change, int amount)
{
	HexMap before = hexmap_copy(&edited->map);
	for (int i = 0; i < area(block); i++) {
		Point at = place_in(block, i);
		Hex old = hexmap_get(&before, at);
		Hex hex = changed(old, change, amount);
		if (hexmap_index(&before, at) != NO_HEX && (old.max || hex.max))
			hexmap_edit_paint(edited, at, hex);
	}
	for (int i = 0; edited->symmetry && i < area(block); i++) {
		Point at = place_in(block, i);
		Hex wanted = changed(hexmap_get(&before, at), change, amount);
		if (hexmap_index(&before, at) != NO_HEX &&
		    hexmap_edit_differs(wanted, hexmap_get(&edited->map, at)))
			edited->warning = EDIT_OVERRULED;
	}
	hexmap_free(&before);
}

Hex hexmap_edit_union(const EditedMap *edited, Rect block)
{
	Hex all = {0};
	for (int i = 0; i < area(block); i++) {
		Hex hex = hexmap_get(&edited->map, place_in(block, i));
		all = (Hex){MAX(all.max, hex.max), .links = all.links | hex.links};
	}
	return all;
}

void hexmap_edit_toggle_links(EditedMap *edited, Rect block, unsigned links)
{
	bool any = hexmap_edit_union(edited, block).links & links;
	for (int i = 0; i < area(block); i++)
		for (unsigned rest = links; rest; rest &= rest - 1)
			symmetry_set_link(&edited->map, edited->symmetry, place_in(block, i),
					  link_first(rest), !any);
}

void hexmap_edit_resize(EditedMap *edited, Point size, int teams)
{
	HexMap map = hexmap_new(size.x, size.y, teams);
	for (int i = 0; i < map.count; i++) {
		Point at = hexmap_point(&map, i);
		Hex hex = hexmap_index(&edited->map, at) == NO_HEX ? EMPTY_HEX
								   : hexmap_get(&edited->map, at);
		for (HexLink link = 0; link < LINKS; link++)
			hex.links |= (uint8_t)(!hexmap_has_wall(&edited->map, at, link) << link);
		hex.team = hex.team > teams ? NEUTRAL : hex.team;
		hexmap_set(&map, at, hex);
	}
	hexmap_free(&edited->map);
	edited->map = map;
}

/* The middle is half way between a place and its image under half a turn. */
static int distance_from_middle(const HexMap *map, Point at)
{
	return hexmap_distance(at, symmetry_point(map, SYMMETRY_SIXTHS, LINKS / 2, at)) / 2;
}

void hexmap_edit_cut_hexagon(EditedMap *edited)
{
	HexMap *map = &edited->map;
	int radius = MOST_SIDE;
	for (int i = 0; i < map->count; i++)
		if (!symmetry_is_whole(map, SYMMETRY_SIXTHS, hexmap_point(map, i)))
			radius = MIN(radius, distance_from_middle(map, hexmap_point(map, i)) - 1);
	for (int i = 0; i < map->count; i++)
		if (distance_from_middle(map, hexmap_point(map, i)) > radius)
			hexmap_set(map, hexmap_point(map, i), (Hex){0});
}
