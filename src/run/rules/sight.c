#include "run/rules/sight.h"

#include <string.h>

#include "run/rules/items.h"

static int reach_of(const RunState *state)
{
	if (!run_is_shining(state))
		return 1;
	int reach = state->oil <= state->tuning->low_oil ? state->tuning->low_light_reach
							 : state->tuning->light_reach;
	return clamp(reach + items_term(state, "", "reach"), MIN(reach, 2), FLOOR_WIDTH);
}

/* Bresenham's line, less its two ends. */
static bool line_is_clear(const RunState *state, Point at, Point to)
{
	Point span = {abs(to.x - at.x), abs(to.y - at.y)};
	Point sign = {to.x > at.x ? 1 : -1, to.y > at.y ? 1 : -1};
	int error = span.x - span.y;
	for (int left = MAX(span.x, span.y); left > 1; left--) {
		int twice = 2 * error;
		if (twice > -span.y) {
			error -= span.y;
			at.x += sign.x;
		}
		if (twice < span.x) {
			error += span.x;
			at.y += sign.y;
		}
		if (run_trait(state, at, TRAIT_OPAQUE))
			return false;
	}
	return true;
}

bool sight_is_clear(const RunState *state, Point from, Point to)
{
	return line_is_clear(state, from, to) || line_is_clear(state, to, from);
}

/* Lighting the walls round each lit place shows a room's corners, which no line reaches. */
static void light(RunState *state, Point at)
{
	bool here = point_equal(at, state->at);
	for (int y = MAX(at.y - 1, 0); y <= MIN(at.y + 1, FLOOR_HEIGHT - 1); y++)
		for (int x = MAX(at.x - 1, 0); x <= MIN(at.x + 1, FLOOR_WIDTH - 1); x++)
			if (here || run_trait(state, (Point){x, y}, TRAIT_OPAQUE))
				state->lit[y][x] = state->known[y][x] = true;
	state->lit[at.y][at.x] = state->known[at.y][at.x] = true;
}

/* What glows is seen from any distance, and so is the ground round it. */
static void glow(RunState *state, Point source, int reach)
{
	for (Point at = {0, source.y - reach}; reach && at.y <= source.y + reach; at.y++) {
		for (at.x = source.x - reach; at.x <= source.x + reach; at.x++) {
			bool here = point_equal(at, state->at);
			if (!floor_contains(at) || (run_is_lit(state, at) && !here) ||
			    !sight_is_clear(state, source, at) ||
			    !sight_is_clear(state, state->at, at))
				continue;
			state->lit[at.y][at.x] = state->known[at.y][at.x] = true;
			state->exposed = state->exposed || here;
		}
	}
}

void sight_look(RunState *state)
{
	int reach = reach_of(state);
	memset(state->lit, 0, sizeof state->lit);
	light(state, state->at);
	for (int dy = -reach; dy <= reach && reach > 1; dy++) {
		for (int dx = -reach; dx <= reach; dx++) {
			Point at = {state->at.x + dx, state->at.y + dy};
			if (dx * dx + dy * dy <= reach * (reach + 1) &&
			    !run_trait(state, at, TRAIT_OPAQUE) &&
			    sight_is_clear(state, state->at, at))
				light(state, at);
		}
	}
	memcpy(state->beam, state->lit, sizeof state->beam);
	state->exposed = false;
	for (int i = 0; i < FLOOR_TILES; i++)
		glow(state, floor_tile(i), run_trait(state, floor_tile(i), TRAIT_GLOWS));
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp)
			glow(state, one->at, wanderer_trait(one, TRAIT_GLOWS));
}

void sight_measure(const RunState *state, Point from, Distances *distances)
{
	bool open[FLOOR_HEIGHT][FLOOR_WIDTH];
	for (int y = 0; y < FLOOR_HEIGHT; y++) {
		for (int x = 0; x < FLOOR_WIDTH; x++) {
			distances->steps[y][x] = UNREACHED;
			open[y][x] = run_is_open(state, (Point){x, y});
		}
	}

	Point queue[FLOOR_WIDTH * FLOOR_HEIGHT];
	queue[0] = from;
	distances->steps[from.y][from.x] = 0;
	open[from.y][from.x] = false;
	for (int head = 0, tail = 1; head < tail; head++) {
		for (int way = 0; way < COMPASS; way++) {
			Point next = step_from(queue[head], way);
			if (!floor_contains(next) || !open[next.y][next.x])
				continue;
			open[next.y][next.x] = false;
			distances->steps[next.y][next.x] =
				(int16_t)(distance_to(distances, queue[head]) + 1);
			queue[tail++] = next;
		}
	}
}

int way_between(Point from, Point to)
{
	Point step = {(to.x > from.x) - (to.x < from.x), (to.y > from.y) - (to.y < from.y)};
	for (int way = 0; way < COMPASS; way++)
		if (point_equal(run_ways[way], step))
			return way;
	return -1;
}

Point sight_slide(const RunState *state, Point at, int way)
{
	for (Point next; run_trait(state, at, TRAIT_SLIPPERY) &&
			 run_is_open(state, next = step_from(at, way)) &&
			 !run_is_occupied(state, next);)
		at = next;
	return at;
}

int sight_way_to(const RunState *state, Point goal)
{
	if (steps_between(state->at, goal) <= 1)
		return way_between(state->at, goal);
	Distances distances;
	sight_measure(state, goal, &distances);
	for (int way = 0; way < COMPASS; way++)
		if (distance_to(&distances, step_from(state->at, way)) <
		    distance_to(&distances, state->at))
			return way;
	return -1;
}

bool sight_is_shut_away(const RunState *state, const Site *site)
{
	return rect_contains(run_floor(state)->room.area, site->at) &&
	       !point_equal(site->at, state->at) && sight_way_to(state, site->at) < 0;
}
