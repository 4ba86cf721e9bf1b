#include "run/rules/sight.h"

#include <string.h>

static int reach_of(const RunState *state)
{
	if (!run_is_shining(state))
		return 1;
	return state->oil <= state->tuning->low_oil ? state->tuning->low_light_reach
						    : state->tuning->light_reach;
}

/* Bresenham's line, less its two ends. */
static bool line_is_clear(const Floor *floor, Point at, Point to)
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
		if (floor_trait(floor, at, TRAIT_OPAQUE))
			return false;
	}
	return true;
}

bool sight_is_clear(const Floor *floor, Point from, Point to)
{
	return line_is_clear(floor, from, to) || line_is_clear(floor, to, from);
}

/* Lighting the walls round each lit place shows a room's corners, which no line reaches. */
static void light(RunState *state, Point at)
{
	bool here = point_equal(at, state->at);
	for (int y = MAX(at.y - 1, 0); y <= MIN(at.y + 1, FLOOR_HEIGHT - 1); y++)
		for (int x = MAX(at.x - 1, 0); x <= MIN(at.x + 1, FLOOR_WIDTH - 1); x++)
			if (here || floor_trait(run_floor(state), (Point){x, y}, TRAIT_OPAQUE))
				state->lit[y][x] = state->known[y][x] = true;
	state->lit[at.y][at.x] = state->known[at.y][at.x] = true;
}

void sight_look(RunState *state)
{
	const Floor *floor = run_floor(state);
	int reach = reach_of(state);
	memset(state->lit, 0, sizeof state->lit);
	light(state, state->at);
	for (int dy = -reach; dy <= reach && reach > 1; dy++) {
		for (int dx = -reach; dx <= reach; dx++) {
			Point at = {state->at.x + dx, state->at.y + dy};
			if (dx * dx + dy * dy <= reach * (reach + 1) &&
			    !floor_trait(floor, at, TRAIT_OPAQUE) &&
			    sight_is_clear(floor, state->at, at))
				light(state, at);
		}
	}
}

void sight_measure(const Floor *floor, Point from, Distances *distances)
{
	bool open[FLOOR_HEIGHT][FLOOR_WIDTH];
	for (int y = 0; y < FLOOR_HEIGHT; y++) {
		for (int x = 0; x < FLOOR_WIDTH; x++) {
			distances->steps[y][x] = UNREACHED;
			open[y][x] = floor_is_open(floor, (Point){x, y});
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
