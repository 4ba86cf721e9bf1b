/* What is wrong with a map, in whichever form it was read. */
#include "base/str.h"
#include "games/influence/format/format.h"

static void vet_links(HexMap *map, Point at, Place place, Diags *diags)
{
	Hex *hex = &map->hexes[hexmap_index(map, at)];
	for (HexLink link = 0; link < LINKS; link++) {
		Point there = hexmap_beside(at, link);
		Hex other = hexmap_get(map, there);
		HexLink back = link_opposite(link);
		if (!other.max)
			hex->links &= (uint8_t) ~(1U << link);
		else if (!hex_has_link(*hex, link) && hex_has_link(other, back))
			diag_error(
				diags, place,
				"cell %d,%d lacks link %u, but cell %d,%d has link %u back to it; "
				"take the link from both cells, or from neither",
				at.x, at.y, link + 1, there.x, there.y, back + 1);
	}
}

bool hexmap_vet(HexMap *map, Place header, const Place *places, Diags *diags)
{
	int errors = diags_errors(diags);
	for (int i = 0; i < map->count; i++) {
		Hex hex = map->hexes[i];
		Point at = hexmap_point(map, i);
		Place place = places ? places[i] : header;
		if (hex.team > map->teams)
			diag_error(diags, place,
				   "cell %d,%d is of team %d, but the header has only %d team%s; "
				   "change one or the other",
				   at.x, at.y, hex.team, map->teams, str_plural(map->teams));
		if (hex.value > hex.max)
			diag_error(
				diags, place,
				"cell %d,%d has the value %d, above its maximum of %d; lower it%s",
				at.x, at.y, hex.value, hex.max,
				hex.value > LARGE_MAX ? "" : ", or give it a maximum of 12 (+)");
		if (hex.max)
			vet_links(map, at, place, diags);
	}
	if (diags_errors(diags) > errors) {
		hexmap_free(map);
		return false;
	}
	unsigned missing = hexmap_missing_teams(map);
	for (int team = 1; team <= map->teams; team++)
		if (missing >> team & 1)
			diag_warning(diags, header, "team %d has no cell, so it will never play",
				     team);
	return true;
}
