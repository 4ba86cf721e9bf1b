/*
 * On open land that is the same for two teams, the one that moves first wins nine games in ten: it
 * meets its rival while both are still doubling. Giving the other some points evens that out for
 * one kind of player, and not for the next. Two things here work for any player.
 *
 * A ridge of strong neutral cells parts the homelands. Both are full by the time that it is
 * crossed, and the first move then wins about two games in three.
 *
 * A coin decides who has that lead. Each team starts with a 2 in a walled camp, from which it can
 * attack only its gate. B's gate is a 0, which falls at once. A's is a 2, which falls half of the
 * time, and otherwise most likely a turn later. However it falls, the camp and the gate are both
 * left with 1. So the teams come out to the same position, and each is first in half of the games.
 * With more teams, the earlier that one moves the stronger its gate's guard is.
 */
#include "games/influence/solver/generator.h"

#include <limits.h>

/* The lie of the land. Chances are in percent. */
enum { EROSION_PASSES = 40, LAKE_CHANCE = 12, WALL_CHANCE = 9, LARGE_CHANCE = 9, RIDGE = 8 };
enum { OPEN_START = 4, CAMP_START = 2, LEAST_CAMP_LINKS = 3, START_CHOICES = 12 };

static int count_whole(const MapDraft *draft)
{
	int count = 0;
	for (int i = 0; i < draft->map.count; i++)
		count += symmetry_is_whole(&draft->map, draft->symmetry,
					   hexmap_point(&draft->map, i));
	return count;
}

static Symmetry choose_symmetry(MapRecipe recipe, Rng *rng)
{
	int teams = recipe.teams;
	bool turned = rng_percent(rng, 50);
	Symmetry mirror = teams % 4 ? SYMMETRY_ACROSS : SYMMETRY_QUARTERS;
	Symmetry rotation = teams % 3   ? SYMMETRY_HALVES
			    : teams % 2 ? SYMMETRY_THIRDS
					: SYMMETRY_SIXTHS;
	if (recipe.shape != SHAPE_AUTO)
		return recipe.shape == SHAPE_MIRROR   ? mirror
		       : recipe.shape == SHAPE_ROTATE ? rotation
						      : SYMMETRY_NONE;
	if (teams % 3 == 0)
		return rotation;
	return teams % 2 ? SYMMETRY_NONE : teams == 2 && turned ? rotation : mirror;
}

/* Before any wall is built, a cell's neighbours stay joined without it if they form one arc. */
static bool can_spare(Hex hex)
{
	unsigned links = hex.links;
	unsigned turned = (links << 1 | links >> (LINKS - 1)) & ALL_LINKS;
	unsigned arc_starts = links & ~turned;
	return (arc_starts & (arc_starts - 1)) == 0;
}

/* Removes a cell and its images, if each can be spared. Returns how many went. */
static int wash_away(MapDraft *draft, Point at)
{
	HexMap *map = &draft->map;
	int gone = 0;
	for (int image = 0; image < symmetry_images(draft->symmetry); image++) {
		Point place = symmetry_point(map, draft->symmetry, image, at);
		if (!can_spare(hexmap_get(map, place))) {
			symmetry_paint(map, draft->symmetry, at, (Hex){.max = SMALL_MAX});
			return 0;
		}
		gone += hexmap_get(map, place).max > 0;
		hexmap_set(map, place, (Hex){0});
	}
	return gone;
}

/*
 * The land starts whole, and is worn away from its shores and from a few lakes. A cell goes only
 * if its neighbours stay joined without it, so the map is connected at every step.
 */
static void erode(MapDraft *draft, MapRecipe recipe, Rng *rng)
{
	HexMap *map = &draft->map;
	int land = count_whole(draft);
	/* A turned map has lost its corners already, and should still get a shape of its own. */
	int whole = draft->symmetry >= SYMMETRY_THIRDS ? land : map->count;
	int wanted = MAX(whole * recipe.density / 100, map->teams * CELLS_FOR_A_TEAM);
	for (int i = 0; i < map->count; i++)
		if (symmetry_is_whole(map, draft->symmetry, hexmap_point(map, i)))
			hexmap_set(map, hexmap_point(map, i), EMPTY_HEX);
	for (int tries = 0; land > wanted && tries < EROSION_PASSES * map->count; tries++) {
		int cell = rng_below(rng, map->count);
		Hex hex = map->hexes[cell];
		bool lakes_open = tries < map->count;
		if (hex.max &&
		    (hex.links != ALL_LINKS || (lakes_open && rng_percent(rng, LAKE_CHANCE))))
			land -= wash_away(draft, hexmap_point(map, cell));
	}
}

/* Whether a third cell joins the two ends of a link. */
static bool has_detour(const HexMap *map, Point at, HexLink link)
{
	for (int side = -1; side <= 1; side += 2) {
		HexLink out = (HexLink)modulo((int)link + side, LINKS);
		HexLink back = (HexLink)modulo((int)link - side, LINKS);
		if (hex_has_link(hexmap_get(map, at), out) &&
		    hex_has_link(hexmap_get(map, hexmap_beside(at, out)), back))
			return true;
	}
	return false;
}

/* Builds a wall and its images, and takes them down again if one would cut the map. */
static void build_wall(MapDraft *draft, Point at, HexLink link)
{
	HexMap *map = &draft->map;
	if (!hex_has_link(hexmap_get(map, at), link))
		return;
	symmetry_set_link(map, draft->symmetry, at, link, false);
	if (!has_detour(map, at, link))
		symmetry_set_link(map, draft->symmetry, at, link, true);
}

/* Gives each cell a value, and builds a few walls. */
static void furnish(MapDraft *draft, Rng *rng)
{
	static const uint8_t values[] = {0, 0, 0, 0, 1, 1, 1, 2, 2, 3};
	HexMap *map = &draft->map;
	int images = symmetry_images(draft->symmetry);
	for (int i = 0; i < map->count; i++) {
		Point at = hexmap_point(map, i);
		if (!map->hexes[i].max)
			continue;
		bool large = rng_percent(rng, LARGE_CHANCE);
		int value = values[rng_below(rng, COUNT(values))] + large;
		symmetry_paint(map, draft->symmetry, at,
			       (Hex){.max = large ? LARGE_MAX : SMALL_MAX, (uint8_t)value});
		if (rng_below(rng, 100 * images) >= WALL_CHANCE)
			continue;
		/* A wall curls part of the way round its cell. */
		int first = rng_below(rng, LINKS);
		for (int length = rng_between(rng, 1, 3); length > 0; length--)
			build_wall(draft, at, (HexLink)((first + length) % LINKS));
	}
}

/* How far a place is from the starts before `team`, and from its own images. */
static int elbow_room(const MapDraft *draft, Symmetry symmetry, int team, Point at)
{
	const HexMap *map = &draft->map;
	int room = INT_MAX;
	for (int other = 1; other < team; other++)
		room = MIN(room, hexmap_distance(at, hexmap_point(map, draft->starts[other])));
	for (int image = 1; image < symmetry_images(symmetry); image++)
		room = MIN(room, hexmap_distance(at, symmetry_point(map, symmetry, image, at)));
	return room;
}

/* A camp at the end of a lane would begin the game with turns that hold no choice. */
static bool suits_camp(Hex hex)
{
	return can_spare(hex) && __builtin_popcount(hex.links) >= LEAST_CAMP_LINKS;
}

/* Each start, or set of images, goes in the roomiest of a few places. False if there is none. */
static bool place_starts(MapDraft *draft, Symmetry symmetry, bool camps, Rng *rng)
{
	const HexMap *map = &draft->map;
	int images = symmetry_images(symmetry);
	int *cells = NEW_ARRAY(int, map->count);
	int count = 0;
	for (int i = 0; i < map->count; i++)
		if (map->hexes[i].max && (!camps || suits_camp(map->hexes[i])))
			cells[count++] = i;
	bool placed = map->teams % images == 0;
	for (int team = 1; placed && team <= map->teams; team += images) {
		Point best = {0, 0};
		int most = 0;
		rng_shuffle(rng, cells, count);
		for (int i = 0; i < count && (i < START_CHOICES || !most); i++) {
			int room = elbow_room(draft, symmetry, team, hexmap_point(map, cells[i]));
			best = room > most ? hexmap_point(map, cells[i]) : best;
			most = MAX(most, room);
		}
		placed = most > 0;
		for (int image = 0; placed && image < images; image++)
			draft->starts[team + image] =
				hexmap_index(map, symmetry_point(map, symmetry, image, best));
	}
	free(cells);
	return placed;
}

static MapDraft bare_land(MapRecipe recipe, Rng *rng)
{
	MapDraft draft = {.map = hexmap_new(recipe.size.x, recipe.size.y, recipe.teams),
			  .symmetry = choose_symmetry(recipe, rng)};
	if (count_whole(&draft) < recipe.teams * CELLS_FOR_A_TEAM)
		draft.symmetry = SYMMETRY_ACROSS;
	erode(&draft, recipe, rng);
	return draft;
}

static void man_starts(MapDraft *draft, uint8_t value)
{
	for (int team = 1; team <= draft->map.teams; team++) {
		draft->map.hexes[draft->starts[team]].team = (uint8_t)team;
		draft->map.hexes[draft->starts[team]].value = value;
	}
}

MapDraft draft_open(MapRecipe recipe, Rng *rng)
{
	MapDraft draft = bare_land(recipe, rng);
	furnish(&draft, rng);
	draft.alike = place_starts(&draft, draft.symmetry, false, rng);
	if (!draft.alike)
		place_starts(&draft, SYMMETRY_NONE, false, rng);
	man_starts(&draft, OPEN_START);
	return draft;
}

/* Walls a cell and its images in, but for the way to the neighbour that has the most links. */
static void wall_in(HexMap *map, Symmetry symmetry, int cell)
{
	HexLink gate = LINKS;
	int most = 0;
	for (unsigned rest = map->hexes[cell].links; rest; rest &= rest - 1) {
		int links =
			__builtin_popcount(map->hexes[cell + map->step[link_first(rest)]].links);
		gate = links > most ? link_first(rest) : gate;
		most = MAX(most, links);
	}
	for (HexLink link = 0; link < LINKS; link++)
		if (link != gate)
			symmetry_set_link(map, symmetry, hexmap_point(map, cell), link, false);
}

/* Raises each cell that is about as near to two camps. False if the walls have cut the map. */
static bool raise_ridges(MapDraft *draft)
{
	HexMap *map = &draft->map;
	int *lengths = NEW_ARRAY(int, map->teams * map->count);
	bool joined = true;
	for (int camp = 0; camp < map->teams; camp++)
		hexmap_flood(map, draft->starts[camp + 1], lengths + camp * map->count);
	for (int i = 0; i < map->count; i++) {
		int nearest = INT_MAX;
		int second = INT_MAX;
		for (int camp = 0; camp < map->teams; camp++) {
			second = MIN(second, MAX(nearest, lengths[camp * map->count + i]));
			nearest = MIN(nearest, lengths[camp * map->count + i]);
		}
		joined &= nearest || !map->hexes[i].max;
		if (nearest && second - nearest <= 1)
			map->hexes[i].value = RIDGE;
	}
	free(lengths);
	return joined;
}

/* False if two camps are so near that a gate is on a ridge. */
static bool post_guards(MapDraft *draft)
{
	HexMap *map = &draft->map;
	for (int team = 1; team <= map->teams; team++) {
		int camp = draft->starts[team];
		draft->gates[team] = camp + map->step[link_first(map->hexes[camp].links)];
		Hex *gate = &map->hexes[draft->gates[team]];
		if (gate->value == RIDGE)
			return false;
		gate->value = (uint8_t)((MOST_GUARD + 1) * (map->teams - team) / map->teams);
	}
	return true;
}

bool draft_with_camps(MapDraft *draft, MapRecipe recipe, Rng *rng)
{
	*draft = bare_land(recipe, rng);
	draft->alike = place_starts(draft, draft->symmetry, true, rng);
	bool sound = draft->alike || place_starts(draft, SYMMETRY_NONE, true, rng);
	if (sound) {
		Symmetry symmetry = draft->alike ? draft->symmetry : SYMMETRY_NONE;
		for (int team = 1; team <= recipe.teams; team += symmetry_images(symmetry))
			wall_in(&draft->map, symmetry, draft->starts[team]);
		furnish(draft, rng);
		sound = raise_ridges(draft);
		man_starts(draft, CAMP_START);
		sound = sound && post_guards(draft);
	}
	if (!sound)
		hexmap_free(&draft->map);
	return sound;
}
