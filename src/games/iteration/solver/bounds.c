/* Lower bounds on when anyone can stand on each square, and distances across a level. */
#include "games/iteration/solver/solver.h"

typedef struct {
	const Level *level;
	int *square;     /* the earliest time on each */
	int (*state)[2]; /* the earliest time at which each device is off, and on */
	int *queue;      /* a ring of the squares whose times have fallen */
	bool *queued;
	int head, waiting;
} Bounds;

static int *all_never(int count)
{
	int *times = NEW_ARRAY(int, count + 1);
	for (int i = 0; i < count; i++)
		times[i] = BOUND_NEVER;
	return times;
}

static void enqueue(Bounds *bounds, int square)
{
	if (square == NOWHERE || bounds->queued[square])
		return;
	bounds->queued[square] = true;
	bounds->queue[(bounds->head + bounds->waiting++) % level_area(bounds->level)] = square;
}

static void lower_square(Bounds *bounds, int square, int time)
{
	if (time >= bounds->square[square])
		return;
	bounds->square[square] = time;
	enqueue(bounds, square);
}

static bool lower_state(Bounds *bounds, int device, bool on, int time)
{
	if (time >= bounds->state[device][on])
		return false;
	bounds->state[device][on] = time;
	for (int way = 0; way < WAYS; way++)
		enqueue(bounds, level_step(bounds->level, bounds->level->square_of[device], way));
	return true;
}

static void spread_from(Bounds *bounds, int square, int limit)
{
	const Level *level = bounds->level;
	int time = bounds->square[square];
	DeviceKind kind = level_kind_of(level->map[square]);
	if (time >= limit)
		return;
	if ((level->map[square] == SYMBOL_MACHINE || level->twists & TWIST_POCKET) && limit > 1)
		lower_square(bounds, square, 0);
	if (kind == DEVICE_LEVER)
		lower_state(bounds, level->device_at[square], false, time + 1);
	if (kind != DEVICE_KINDS && kind != DEVICE_DOOR)
		lower_state(bounds, level->device_at[square], true, time + (kind == DEVICE_LEVER));
	for (int way = 0; way < WAYS; way++) {
		int next = level_step(level, square, way);
		if (next == NOWHERE)
			continue;
		int door = symbol_is_door(level->map[next]) ? level->device_at[next] : NOWHERE;
		/* One self can open a door by hand in the very tick that another walks through. */
		int open = door == NOWHERE || level->map[next] == SYMBOL_DOOR
				   ? 0
				   : bounds->state[door][true];
		if (level->map[next] == SYMBOL_DOOR)
			lower_state(bounds, door, true, time + 1);
		lower_square(bounds, next, MAX(time, open) + 1);
	}
}

static bool spread_links(Bounds *bounds)
{
	bool lowered = false;
	for (int i = 0; i < bounds->level->link_count; i++) {
		const LevelLink *link = &bounds->level->links[i];
		for (int on = 0; on < 2; on++)
			lowered |= lower_state(bounds, link->target, on != link->inverse,
					       bounds->state[link->source][on]);
	}
	return lowered;
}

/*
 * The level is relaxed in the player's favour. There are as many selves as one could wish, a door
 * that has once been open stays open, every link counts whatever overrides it, and whoever
 * reaches a machine is there from time 0. Times then only ever fall, so lowering them until none
 * will fall further gives bounds that hold for every real game.
 */
int *bounds_earliest(const Level *level, int limit)
{
	int area = level_area(level);
	Bounds bounds = {.level = level,
			 .square = all_never(area),
			 .state = (int(*)[2])all_never(2 * level_devices(level)),
			 .queue = NEW_ARRAY(int, area),
			 .queued = NEW_ARRAY(bool, area)};
	World start = world_start(level, &(Self){.origin = level->start}, 1);
	for (int i = 0; i < level_devices(level); i++) {
		bounds.state[i][start.on[i]] = 0;
		/* A plate springs back at each tick, before the links press it again. */
		if (level_device_symbol(level, i) == SYMBOL_PLATE)
			bounds.state[i][false] = 0;
	}
	lower_square(&bounds, level->start, 0);
	do {
		while (bounds.waiting) {
			int square = bounds.queue[bounds.head];
			bounds.head = (bounds.head + 1) % area;
			bounds.waiting--;
			bounds.queued[square] = false;
			spread_from(&bounds, square, limit);
		}
	} while (spread_links(&bounds));
	world_free(&start);
	free(bounds.state);
	free(bounds.queue);
	free(bounds.queued);
	return bounds.square;
}

bool bounds_allow_win(const Level *level)
{
	int *earliest = bounds_earliest(level, level->limit);
	bool allowed = false;
	for (int i = 0; i < level_area(level); i++)
		allowed |= level->map[i] == SYMBOL_TERMINAL && earliest[i] < level->critical;
	free(earliest);
	return allowed;
}

int *bounds_distances(const Level *level, char symbol, int goal)
{
	int *distance = all_never(level_area(level));
	int *queue = NEW_ARRAY(int, level_area(level));
	int count = 0;
	for (int square = 0; square < level_area(level); square++) {
		if (level->map[square] == symbol || square == goal) {
			distance[square] = 0;
			queue[count++] = square;
		}
	}
	for (int i = 0; i < count; i++) {
		for (int way = 0; way < WAYS; way++) {
			int next = level_step(level, queue[i], way);
			if (next != NOWHERE && distance[next] == BOUND_NEVER) {
				distance[next] = distance[queue[i]] + 1;
				queue[count++] = next;
			}
		}
	}
	free(queue);
	return distance;
}

int bounds_steps(const Level *level, Point from, Point to)
{
	int *distance = bounds_distances(level, 0, level_square(level, to));
	int steps = distance[level_square(level, from)];
	free(distance);
	return steps;
}
