/* What the pack adds to a floor's walls: drawn rooms, and patches of terrain. */
#include "run/solver/layout.h"

#include <limits.h>
#include <string.h>

#include "run/rules/sight.h"

enum { TRIES_TO_A_TILE = 40, LEAST_FREE = 120, TURNINGS = 8 };

/* Whether the tiles that are neither solid nor taken are enough, and can all be walked between. */
static bool is_joined(const Layout *layout, const Pack *pack)
{
	bool solid[CHAR_MAX + 1] = {false};
	int parts[FLOOR_TILES];
	int first = 0;
	int count = 0;
	for (int i = 0; i < pack->terrain_count; i++)
		solid[pack->terrains[i].likeness.letter] = pack->terrains[i].traits.of[TRAIT_SOLID];
	for (int i = 0; i < FLOOR_TILES; i++) {
		Point at = floor_tile(i);
		parts[i] = -(!solid[(int)layout->rows[at.y][at.x]] && !layout->taken[at.y][at.x]);
		first = parts[i] ? i : first;
		count -= parts[i];
	}
	return count >= LEAST_FREE && layout_flood(parts, first, 1, COMPASS) == count;
}

static Point place_of(Stamp stamp, int x, int y)
{
	x = stamp.turning & 1 ? stamp.drawing->width - 1 - x : x;
	y = stamp.turning & 2 ? stamp.drawing->height - 1 - y : y;
	return (Point){stamp.corner.x + (stamp.turning & 4 ? y : x),
		       stamp.corner.y + (stamp.turning & 4 ? x : y)};
}

Rect stamp_area(Stamp stamp)
{
	Point size =
		stamp.drawing ? (Point){stamp.drawing->width, stamp.drawing->height} : (Point){0};
	bool turned = stamp.turning & 4;
	return (Rect){stamp.corner.x, stamp.corner.y, turned ? size.y : size.x,
		      turned ? size.x : size.y};
}

Point stamp_find(Stamp stamp, int letter)
{
	for (int y = 0; stamp.drawing && y < stamp.drawing->height; y++)
		for (int x = 0; x < stamp.drawing->width; x++)
			if (stamp.drawing->rows[y][x] == letter)
				return place_of(stamp, x, y);
	return (Point){0};
}

char *stamp_answer(Stamp stamp)
{
	char *answer = mem_string("");
	const char *rest = stamp.drawing->answer;
	for (char word[TERM_SIZE]; rest && str_word(&rest, word, sizeof word);) {
		const char *move = word;
		for (int way = 0; way < COMPASS; way++)
			if (str_equal(word, run_way_names[way]))
				move = run_way_names[way_between(
					place_of(stamp, 0, 0),
					place_of(stamp, run_ways[way].x, run_ways[way].y))];
		mem_append(&answer, "%s ", move);
	}
	return answer;
}

static bool is_walled(const Drawing *drawing)
{
	return **drawing->rows == GROUND_WALL;
}

static bool is_free(const Layout *layout, Point at)
{
	return floor_contains(at) && layout->rows[at.y][at.x] == GROUND_FLOOR &&
	       !layout->taken[at.y][at.x];
}

/*
 * How many tiles of floor it would wall in, or INT_MAX if it can't go there. One without walls
 * needs plain floor throughout, and one with them needs that outside each way in.
 */
static int cost_of(const Layout *layout, Stamp stamp)
{
	const Drawing *drawing = stamp.drawing;
	int cost = 0;
	for (int i = 0; i < drawing->width * drawing->height; i++) {
		int x = i % drawing->width;
		int y = i / drawing->width;
		Point at = place_of(stamp, x, y);
		Point out = place_of(stamp, x + (x == drawing->width - 1) - !x,
				     y + (y == drawing->height - 1) - !y);
		bool walled = is_walled(drawing);
		if (!is_free(layout, at) &&
		    !(walled && floor_contains(at) && strchr("#+", layout->rows[at.y][at.x]) &&
		      !layout->taken[at.y][at.x]))
			return INT_MAX;
		if (walled && drawing->rows[y][x] != GROUND_WALL && !point_equal(at, out) &&
		    !is_free(layout, out))
			return INT_MAX;
		cost += walled && is_free(layout, at);
	}
	return cost;
}

static bool press(Layout *layout, const Pack *pack, Stamp stamp)
{
	const Drawing *drawing = stamp.drawing;
	for (int i = 0; i < drawing->width * drawing->height; i++) {
		char letter = drawing->rows[i / drawing->width][i % drawing->width];
		Point at = place_of(stamp, i % drawing->width, i / drawing->width);
		bool thing = !pack_terrain(pack, letter);
		if (thing && layout->furniture_count == COUNT(layout->furniture))
			return false;
		if (thing)
			layout->furniture[layout->furniture_count++] = (Furniture){at, letter};
		layout->rows[at.y][at.x] = thing ? GROUND_FLOOR : letter;
		layout->taken[at.y][at.x] = thing || is_walled(drawing);
	}
	layout->last = stamp;
	return is_joined(layout, pack);
}

/* It goes where it walls in least floor. */
bool furnish_room(Layout *layout, const Pack *pack, const Drawing *drawing, Rng *rng)
{
	/* Stepping by a number that shares no factor with their count comes to every place once. */
	enum { PLACES = FLOOR_TILES * TURNINGS, STRIDE = 1201, WALLED_SHARE = 4 };
	const Layout before = *layout;
	int least = INT_MAX;
	int place = rng_below(rng, PLACES);
	for (int i = PLACES / (is_walled(drawing) ? WALLED_SHARE : 1); i > 0 && least; i--) {
		place = (place + STRIDE) % PLACES;
		Stamp stamp = {drawing, place / FLOOR_TILES, floor_tile(place % FLOOR_TILES)};
		int cost = cost_of(&before, stamp);
		if (cost >= least)
			continue;
		Layout trial = before;
		if (press(&trial, pack, stamp)) {
			*layout = trial;
			least = cost;
		}
	}
	return least < INT_MAX;
}

static bool has_gate(const Pack *pack, const Drawing *drawing)
{
	for (const Terrain *one = pack->terrains;
	     drawing && one < pack->terrains + pack->terrain_count; one++)
		if (triggers_await(&one->triggers, WHEN_UNLATCHED) &&
		    drawing_has(drawing, one->likeness.letter))
			return true;
	return false;
}

/*
 * There are four passes over the rooms: the floor's own with walls, the others with walls, and then
 * the same two without walls. All gates open together, so only one room may have them.
 */
void furnish_rooms(Layout *layout, const Pack *pack, const FloorKind *kind, int depth, Rng *rng)
{
	int order[MOST_ROOMS] = {0};
	/* How many may still come: of its own, and of the others with walls and without. */
	int left[] = {kind->rooms, 1, 1};
	bool gated = has_gate(pack, layout->last.drawing);
	for (int i = 0; i < pack->room_count; i++)
		order[i] = i;
	rng_shuffle(rng, order, pack->room_count);
	for (int i = 0; i < 4 * pack->room_count; i++) {
		const Drawing *drawing = &pack->rooms[order[i % pack->room_count]];
		int *share = &left[drawing->depths.kinds ? 0 : 1 + is_walled(drawing)];
		if (2 * !is_walled(drawing) + !drawing->depths.kinds != i / pack->room_count ||
		    !depths_contain(drawing->depths, depth, kind) ||
		    drawing_has(drawing, PRIZE_LETTER))
			continue;
		for (int j = 0; j < drawing->most && *share && !(gated && has_gate(pack, drawing));
		     j++) {
			if (rng_percent(rng, drawing->chance) &&
			    furnish_room(layout, pack, drawing, rng)) {
				gated = gated || has_gate(pack, drawing);
				--*share;
			}
		}
	}
}

/* A patch grows at random from its first tile. A doorway replaces a curtain, and not floor. */
static void add_patch(Layout *layout, const Pack *pack, const Terrain *terrain, Rng *rng)
{
	char under = terrain->traits.of[TRAIT_DOORWAY] ? GROUND_CURTAIN : GROUND_FLOOR;
	Point laid[FLOOR_TILES];
	int count = 0;
	for (int tries = FLOOR_TILES + terrain->patch * TRIES_TO_A_TILE;
	     count < terrain->patch && tries; tries--) {
		Point at = count ? step_from(laid[rng_below(rng, count)], tries % (COMPASS / 2))
				 : floor_tile(rng_below(rng, FLOOR_TILES));
		if (layout->rows[at.y][at.x] != under || layout->taken[at.y][at.x])
			continue;
		layout->rows[at.y][at.x] = (char)terrain->likeness.letter;
		if (terrain->traits.of[TRAIT_SOLID] && !is_joined(layout, pack))
			layout->rows[at.y][at.x] = under;
		else
			laid[count++] = at;
	}
}

void furnish_ground(Layout *layout, const Pack *pack, const FloorKind *kind, int depth, Rng *rng)
{
	for (const Terrain *terrain = pack->terrains;
	     terrain < pack->terrains + pack->terrain_count; terrain++)
		for (int i = 0;
		     i < terrain->scatter && depths_contain(terrain->depths, depth, kind); i++)
			add_patch(layout, pack, terrain, rng);
}
