/* Which devices a level can be won without, and how. */
#include "games/iteration/rules/wiring.h"
#include "games/iteration/solver/solver.h"

#include <string.h>

/* Each search for a way round gets this part of the allowance. */
enum { DEVICE_SHARE = 10 };

/*
 * A copy of the level, with `filler` where the device was. A device that a link drives is gone,
 * links and all. Any other is moved out of reach, so that what it drives stays as it starts.
 */
static Level *level_without(const Level *level, int device, char filler)
{
	Level *copy = level_new(level->width, level->height + 2);
	Point place = level_point(level, level->square_of[device]);
	Point away = {0, level->height + 1};
	bool driven = false;
	memcpy(copy->map, level->map, (size_t)level_area(level));
	copy->limit = level->limit;
	copy->critical = level->critical;
	copy->twists = level->twists;
	for (int i = 0; i < level->link_count; i++) {
		LevelLink link = level->links[i];
		driven |= link.target == device;
		link.from = link.source == device ? away : link.from;
		PUSH(copy->links, copy->link_count, link);
	}
	if (!driven)
		copy->map[level_square(copy, away)] = level_symbol(level, place);
	copy->map[level_square(copy, place)] = filler;
	level_index(copy);
	return copy;
}

/* Whether setting the device off turns any other off, so that it may be there to be in the way. */
static bool is_obstacle(const Level *level, int device)
{
	Wiring wiring = wiring_trace(level);
	bool obstacle = false;
	for (int i = 0; i < level_devices(level); i++)
		obstacle |= wiring.wires[i].source == device && wiring.wires[i].inverse;
	wiring_free(&wiring);
	return obstacle;
}

/*
 * A door or an obstacle is needed if every win steps on it, so a wall takes its place. A win may
 * cross any other device and have no use for it, so floor does.
 */
static Solution audit_device(const LevelState *start, int device, const char *win,
			     int64_t allowance, Work *work)
{
	DeviceKind kind = level_kind_of(start->level->map[start->level->square_of[device]]);
	bool walled =
		kind == DEVICE_DOOR || (kind != DEVICE_LEVER && is_obstacle(start->level, device));
	Level *level = level_without(start->level, device, walled ? SYMBOL_WALL : SYMBOL_FLOOR);
	LevelState other = level_state_start(level);
	Solution way = level_verify(&other, mem_string(win));
	if (!way.moves)
		way = level_solve(&other, allowance / DEVICE_SHARE, work);
	level_state_free(&other);
	level_free(level);
	/* It must win the level as it is, too. */
	return way.moves ? level_verify(start, way.moves) : way;
}

LevelAudit level_audit(const Level *level, bool devices, int64_t allowance, Work *work)
{
	LevelState start = level_state_start(level);
	LevelAudit audit = {.win = level_solve(&start, allowance, work)};
	for (int i = 0; devices && audit.win.moves && i < level_devices(level); i++) {
		Solution way = work_should_stop(work)
				       ? (Solution){.verdict = VERDICT_GAVE_UP}
				       : audit_device(&start, i, audit.win.moves, allowance, work);
		PUSH(audit.ways, audit.count, way);
	}
	level_state_free(&start);
	return audit;
}

void level_audit_free(LevelAudit *audit)
{
	for (int i = 0; i < audit->count; i++)
		free(audit->ways[i].moves);
	free(audit->ways);
	free(audit->win.moves);
}
