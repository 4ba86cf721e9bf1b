/*
 * Each shape first digs spaces that don't touch. A few outer ones are filled in again, for a ragged
 * outline. Then doorways are opened in random order wherever they join what is not yet joined, and
 * some more besides, for loops. Whatever is still cut off is filled in.
 */
#include "run/solver/layout.h"

#include <string.h>

#include "run/rules/sight.h"

enum {
	LEAST_SIDE = 3,
	LEAST_OPEN = 190,
	MOST_TRIES = 30,
	CAVE_ROUNDS = 3,
	MOST_SPACES = FLOOR_TILES / 2
};

static char *tile_of(Layout *layout, int number)
{
	return &layout->rows[number / FLOOR_WIDTH][number % FLOOR_WIDTH];
}

static void dig(Layout *layout, Rect area)
{
	for (int y = area.y; y < area.y + area.height; y++)
		memset(&layout->rows[y][area.x], GROUND_FLOOR, (size_t)area.width);
}

/* The part of an area from `first`, for `length` columns or rows. */
static Rect slice(Rect area, bool columns, int first, int length)
{
	return columns ? (Rect){area.x + first, area.y, length, area.height}
		       : (Rect){area.x, area.y + first, area.width, length};
}

/* As a builder would: corridors cut the floor into blocks, and walls cut those into rooms. */
static void dig_rooms(Layout *layout, const FloorKind *kind, Rng *rng)
{
	Rect areas[MOST_SPACES] = {{1, 1, FLOOR_WIDTH - 2, FLOOR_HEIGHT - 2}};
	for (int i = 0, count = 1; i < count; i++) {
		Rect area = areas[i];
		bool columns = i ? area.width > area.height : rng_percent(rng, 60);
		int length = columns ? area.width : area.height;
		bool corridor = i == 0 || (i <= 2 && rng_percent(rng, 60));
		int gap = corridor && length >= 2 * LEAST_SIDE + 3 ? 3 : 1;
		int slack = length - gap - 2 * LEAST_SIDE;
		if (slack < 0 || area.width * area.height <= kind->cell_width * kind->cell_height) {
			dig(layout, area);
			continue;
		}
		int first = LEAST_SIDE + rng_between(rng, slack / 4, slack - slack / 4);
		if (gap > 1)
			dig(layout, slice(area, columns, first + 1, 1));
		areas[count++] = slice(area, columns, 0, first);
		areas[count++] = slice(area, columns, first + gap, length - first - gap);
	}
}

static int count_walls_round(const Layout *layout, Point at)
{
	int walls = 0;
	for (int i = 0; i < 9; i++) {
		Point next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
		walls += !floor_contains(next) || strchr("# ", layout->rows[next.y][next.x]);
	}
	return walls;
}

static bool is_dug(const Layout *before, const FloorKind *kind, Point at)
{
	Point in = {MIN(at.x, FLOOR_WIDTH - 1 - at.x), MIN(at.y, FLOOR_HEIGHT - 1 - at.y)};
	bool across = at.x % (kind->cell_width + 1);
	bool down = at.y % (kind->cell_height + 1);
	if (!floor_encloses(at) || in.x + in.y <= kind->corners)
		return false;
	switch (kind->shape) {
	case SHAPE_CELLS:
		return across && down;
	case SHAPE_RINGS:
		return MIN(in.x * kind->cell_height / kind->cell_width, in.y) %
			       (kind->cell_height + 1) ||
		       MIN(in.x, in.y) < kind->cell_height;
	case SHAPE_HALL:
		return across || down;
	case SHAPE_CAVES:
		return count_walls_round(before, at) < 5;
	default:
		return before->rows[at.y][at.x] == GROUND_FLOOR;
	}
}

static void dig_shape(Layout *layout, const FloorKind *kind, Rng *rng)
{
	bool caves = kind->shape == SHAPE_CAVES;
	*layout = (Layout){0};
	for (int i = 0; i < FLOOR_TILES; i++)
		*tile_of(layout, i) =
			caves && !rng_percent(rng, kind->rock_percent) ? GROUND_FLOOR : GROUND_WALL;
	if (kind->shape == SHAPE_ROOMS)
		dig_rooms(layout, kind, rng);
	for (int round = caves ? CAVE_ROUNDS : 1; round > 0; round--) {
		Layout before = *layout;
		for (int i = 0; i < FLOOR_TILES; i++)
			*tile_of(layout, i) =
				is_dug(&before, kind, floor_tile(i)) ? GROUND_FLOOR : GROUND_WALL;
	}
}

int layout_flood(int parts[FLOOR_TILES], int first, int number, int ways)
{
	int queue[FLOOR_TILES] = {first};
	int count = 1;
	parts[first] = number;
	for (int i = 0; i < count * ways; i++) {
		int next =
			queue[i / ways] + run_ways[i % ways].y * FLOOR_WIDTH + run_ways[i % ways].x;
		if (parts[next] < 0) {
			parts[next] = number;
			queue[count++] = next;
		}
	}
	return count;
}

/* Numbers the open spaces from 1, less those that it fills in. Returns that of the largest. */
static int number_spaces(Layout *layout, int spaces[FLOOR_TILES], int rock_percent, Rng *rng)
{
	int largest = 0;
	for (int i = 0; i < FLOOR_TILES; i++)
		spaces[i] = -(*tile_of(layout, i) != GROUND_WALL);
	for (int i = 0, count = 0, most = 0; i < FLOOR_TILES; i++) {
		if (spaces[i] >= 0)
			continue;
		bool filled = rng_percent(rng, rock_percent);
		int size = layout_flood(spaces, i, filled ? 0 : ++count, COMPASS / 2);
		if (!filled && size > most) {
			most = size;
			largest = count;
		}
	}
	return largest;
}

static int root_of(const int *parents, int space)
{
	while (parents[space])
		space = parents[space];
	return space;
}

/* Returns how many tiles are open in the end. */
static int join(Layout *layout, const FloorKind *kind, Rng *rng)
{
	int spaces[FLOOR_TILES];
	int places[FLOOR_TILES];
	int parents[MOST_SPACES] = {0};
	bool tried[MOST_SPACES][MOST_SPACES] = {{false}};
	number_spaces(layout, spaces, kind->shape == SHAPE_CAVES ? 0 : kind->rock_percent, rng);
	for (int i = 0; i < FLOOR_TILES; i++) {
		places[i] = i;
		*tile_of(layout, i) = spaces[i] ? GROUND_FLOOR : GROUND_WALL;
	}
	rng_shuffle(rng, places, FLOOR_TILES);
	for (const int *at = places; at < places + FLOOR_TILES; at++) {
		if (!floor_encloses(floor_tile(*at)) || spaces[*at])
			continue;
		int through = spaces[*at - 1] && spaces[*at + 1] ? 1 : FLOOR_WIDTH;
		int along = FLOOR_WIDTH + 1 - through;
		int a = spaces[*at - through];
		int b = spaces[*at + through];
		if (!a || !b || *tile_of(layout, *at - along) != GROUND_WALL ||
		    *tile_of(layout, *at + along) != GROUND_WALL)
			continue;
		bool apart = root_of(parents, a) != root_of(parents, b);
		if (apart || rng_percent(rng, tried[a][b] ? kind->gap_percent : kind->loop_percent))
			*tile_of(layout, *at) = rng_percent(rng, kind->curtain_percent)
							? GROUND_CURTAIN
							: GROUND_FLOOR;
		if (apart)
			parents[root_of(parents, a)] = root_of(parents, b);
		tried[a][b] = tried[b][a] = true;
	}
	int largest = number_spaces(layout, spaces, 0, rng);
	int open = 0;
	for (int i = 0; i < FLOOR_TILES; i++) {
		if (spaces[i] != largest)
			*tile_of(layout, i) = GROUND_WALL;
		open += *tile_of(layout, i) == GROUND_FLOOR;
	}
	return open;
}

/* A shape that never leaves room enough gives way to one bare hall. */
void layout_draw(Layout *layout, const FloorKind *kind, Rng *rng)
{
	for (int i = 0; i < MOST_TRIES; i++) {
		dig_shape(layout, kind, rng);
		if (join(layout, kind, rng) >= LEAST_OPEN)
			return;
	}
	dig(layout, (Rect){1, 1, FLOOR_WIDTH - 2, FLOOR_HEIGHT - 2});
}

void layout_trim(Layout *layout)
{
	for (int i = 0; i < FLOOR_TILES; i++) {
		bool curtain =
			*tile_of(layout, i) == GROUND_CURTAIN && floor_encloses(floor_tile(i));
		int walls = 0;
		for (int way = 0; curtain && way < COMPASS / 2; way++) {
			Point next = step_from(floor_tile(i), way);
			walls += layout->rows[next.y][next.x] == GROUND_WALL;
		}
		if (walls > 2 && !layout->taken[i / FLOOR_WIDTH][i % FLOOR_WIDTH])
			*tile_of(layout, i) = GROUND_FLOOR;
	}
	for (int i = 0; i < FLOOR_TILES; i++)
		if (count_walls_round(layout, floor_tile(i)) == 9)
			*tile_of(layout, i) = GROUND_ROCK;
}
