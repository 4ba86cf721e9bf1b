/*
 * A floor is laid out as a builder would. Corridors cut it into blocks, and walls cut the blocks
 * into rooms. A few outer rooms are left as rock, for a ragged outline. Then doorways are opened
 * in random order wherever they join what is not yet joined, and some more besides, for loops.
 */
#include "run/solver/layout.h"

#include <string.h>

enum { LEAST_SIDE = 3 };

typedef struct {
	Layout *layout;
	const Tuning *tuning;
	Rng *rng;
	int space_at[FLOOR_HEIGHT][FLOOR_WIDTH]; /* the room or corridor, from 1 */
	bool is_corridor[MOST_SPACES];
	int count;
} Plot;

static void dig(Plot *plot, Rect area, bool corridor)
{
	bool outer = area.x == 1 || area.x + area.width == FLOOR_WIDTH - 1 || area.y == 1 ||
		     area.y + area.height == FLOOR_HEIGHT - 1;
	if (!corridor && outer && rng_percent(plot->rng, plot->tuning->rock_percent))
		return;
	plot->is_corridor[++plot->count] = corridor;
	for (int y = area.y; y < area.y + area.height; y++) {
		for (int x = area.x; x < area.x + area.width; x++) {
			plot->layout->rows[y][x] = GROUND_FLOOR;
			plot->space_at[y][x] = plot->count;
		}
	}
	if (!corridor)
		plot->layout->rooms[plot->layout->room_count++] = area;
}

/* The part of an area from `first`, for `length` columns or rows. */
static Rect slice(Rect area, bool columns, int first, int length)
{
	return columns ? (Rect){area.x + first, area.y, length, area.height}
		       : (Rect){area.x, area.y + first, area.width, length};
}

static void divide(Plot *plot, Rect whole)
{
	struct {
		Rect area;
		int level;
	} stack[MOST_SPACES] = {{whole, 0}};
	for (int count = 1; count > 0;) {
		Rect area = stack[--count].area;
		int level = stack[count].level;
		bool columns = level ? area.width > area.height : rng_percent(plot->rng, 60);
		int length = columns ? area.width : area.height;
		bool corridor = level == 0 || (level == 1 && rng_percent(plot->rng, 60));
		int gap = corridor && length >= 2 * LEAST_SIDE + 3 ? 3 : 1;
		int slack = length - gap - 2 * LEAST_SIDE;
		if (slack < 0 || area.width * area.height <= plot->tuning->largest_room) {
			dig(plot, area, false);
			continue;
		}
		int first = LEAST_SIDE + rng_between(plot->rng, slack / 4, slack - slack / 4);
		if (gap > 1)
			dig(plot, slice(area, columns, first + 1, 1), true);
		stack[count].area = slice(area, columns, 0, first);
		stack[count++].level = level + 1;
		stack[count].area = slice(area, columns, first + gap, length - first - gap);
		stack[count++].level = level + 1;
	}
}

static int root_of(const int *parents, int space)
{
	while (parents[space])
		space = parents[space];
	return space;
}

static bool is_by_opening(const Layout *layout, int x, int y)
{
	int walls =
		(layout->rows[y - 1][x] == GROUND_WALL) + (layout->rows[y + 1][x] == GROUND_WALL) +
		(layout->rows[y][x - 1] == GROUND_WALL) + (layout->rows[y][x + 1] == GROUND_WALL);
	return walls < 2;
}

/* Returns whether everything could be joined. */
static bool join(Plot *plot)
{
	int places[FLOOR_WIDTH * FLOOR_HEIGHT];
	int parents[MOST_SPACES] = {0};
	bool tried[MOST_SPACES][MOST_SPACES] = {{false}};
	int parts = plot->count;
	for (int i = 0; i < COUNT(places); i++)
		places[i] = i;
	rng_shuffle(plot->rng, places, COUNT(places));
	for (int i = 0; i < COUNT(places); i++) {
		int x = clamp(places[i] % FLOOR_WIDTH, 1, FLOOR_WIDTH - 2);
		int y = clamp(places[i] / FLOOR_WIDTH, 1, FLOOR_HEIGHT - 2);
		bool across = plot->space_at[y][x - 1] && plot->space_at[y][x + 1];
		int a = plot->space_at[y - !across][x - across];
		int b = plot->space_at[y + !across][x + across];
		if (plot->space_at[y][x] || !a || !b || tried[a][b] ||
		    is_by_opening(plot->layout, x, y))
			continue;
		tried[a][b] = tried[b][a] = true;
		bool crossing = plot->is_corridor[a] && plot->is_corridor[b];
		bool apart = root_of(parents, a) != root_of(parents, b);
		if (apart || crossing || rng_percent(plot->rng, plot->tuning->loop_percent))
			plot->layout->rows[y][x] = crossing ? GROUND_FLOOR : GROUND_CURTAIN;
		if (apart)
			parents[root_of(parents, a)] = root_of(parents, b);
		parts -= apart;
	}
	return parts == 1;
}

static void clear_buried_walls(const Plot *plot)
{
	for (int y = 0; y < FLOOR_HEIGHT; y++) {
		for (int x = 0; x < FLOOR_WIDTH; x++) {
			bool faced = false;
			for (int j = MAX(y - 1, 0); j <= MIN(y + 1, FLOOR_HEIGHT - 1); j++)
				for (int i = MAX(x - 1, 0); i <= MIN(x + 1, FLOOR_WIDTH - 1); i++)
					faced = faced || plot->space_at[j][i];
			if (!faced)
				plot->layout->rows[y][x] = GROUND_ROCK;
		}
	}
}

void layout_draw(Layout *layout, const Tuning *tuning, Rng *rng)
{
	Plot plot;
	do {
		*layout = (Layout){0};
		plot = (Plot){layout, tuning, .rng = rng};
		for (int y = 0; y < FLOOR_HEIGHT; y++)
			memset(layout->rows[y], GROUND_WALL, FLOOR_WIDTH);
		divide(&plot, (Rect){1, 1, FLOOR_WIDTH - 2, FLOOR_HEIGHT - 2});
	} while (layout->room_count < LEAST_ROOMS || !join(&plot));
	clear_buried_walls(&plot);
}

bool layout_is_joined(const Layout *layout, const Pack *pack)
{
	bool open[FLOOR_HEIGHT][FLOOR_WIDTH];
	Point queue[FLOOR_WIDTH * FLOOR_HEIGHT] = {{0}};
	int count = 0;
	for (int i = 0; i < COUNT(queue); i++) {
		Point at = {i % FLOOR_WIDTH, i / FLOOR_WIDTH};
		open[at.y][at.x] =
			!pack_terrain(pack, layout->rows[at.y][at.x])->traits.of[TRAIT_SOLID];
		if (open[at.y][at.x] && count++ == 0) {
			queue[0] = at;
			open[at.y][at.x] = false;
		}
	}
	int reached = 1;
	for (int head = 0; head < reached; head++) {
		for (int i = 0; i < 9; i++) {
			Point next = {queue[head].x + i % 3 - 1, queue[head].y + i / 3 - 1};
			if (!floor_contains(next) || !open[next.y][next.x])
				continue;
			open[next.y][next.x] = false;
			queue[reached++] = next;
		}
	}
	return reached == count;
}
