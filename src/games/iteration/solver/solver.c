/* Solving a level by each search in turn, and auditing which devices a win can do without. */
#include "games/iteration/solver/solver.h"

#include <string.h>

#include "games/iteration/solver/search.h"

enum { FIRST_SPAN = 80, SPAN_GROWTH = 4 };

/* The allowance is divided by these for the first sweep, and for each device of an audit. */
enum { SWEEP_SHARE = 50, DEVICE_SHARE = 10 };

/* Trying an act takes as long as the timeline is, so a long one is searched in growing parts. */
static char *search_acts(const LevelState *from, Effort *effort)
{
	int farthest = outlook_farthest(from->level);
	char *moves = NULL;
	for (int span = FIRST_SPAN, horizon = 0;
	     !moves && horizon < farthest && level_state_extent(from) < farthest &&
	     !effort->stopped;
	     span *= SPAN_GROWTH) {
		horizon = MIN(level_state_extent(from) + span, farthest);
		effort->allowed =
			effort->total -
			(horizon < farthest ? (effort->total - effort->spent) * 2 / 3 : 0);
		moves = travel_search(from, horizon, effort->total / PATIENCE_SHARE, effort);
	}
	return moves;
}

/* Takes the moves over, which may be NULL. Unless they win, the verdict is VERDICT_GAVE_UP. */
static Solution verify(const LevelState *from, char *moves)
{
	Solution solution = {.verdict = VERDICT_GAVE_UP};
	LevelState state = level_state_copy(from);
	level_state_play_all(&state, moves, moves ? (int)strlen(moves) : 0);
	if (state.status == STATUS_WON)
		solution = (Solution){
			.verdict = VERDICT_SOLVED, .moves = moves, .selves = state.count};
	else
		free(moves);
	level_state_free(&state);
	return solution;
}

/*
 * A level is proved unwinnable in one of two ways: the bounds rule a win out, or an exhaustive
 * sweep meets neither a win nor a machine. Past a machine the histories are too many to exhaust.
 */
Solution level_solve(const LevelState *from, int64_t allowance, Work *work)
{
	if (from->status == STATUS_WON)
		return verify(from, mem_string(""));
	if (from->status == STATUS_LOST || !bounds_allow_win(from->level))
		return (Solution){.verdict = VERDICT_UNWINNABLE};

	Effort effort = {.work = work, .total = allowance};
	bool has_machine =
		strchr(from->level->map, SYMBOL_MACHINE) || from->level->twists & TWIST_POCKET;
	effort.allowed = allowance / (has_machine ? SWEEP_SHARE : 2);
	Sweep swept = from->inside ? (Sweep){.machine = true} : sweep_search(from, &effort);
	if (!swept.moves && swept.finished && !swept.machine)
		return (Solution){.verdict = VERDICT_UNWINNABLE};
	return verify(from, swept.moves ? swept.moves : search_acts(from, &effort));
}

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
	DeviceKind kind = level_kind_of(level_device_symbol(start->level, device));
	bool walled =
		kind == DEVICE_DOOR || (kind != DEVICE_LEVER && is_obstacle(start->level, device));
	Level *level = level_without(start->level, device, walled ? SYMBOL_WALL : SYMBOL_FLOOR);
	LevelState other = level_state_start(level);
	Solution way = verify(&other, mem_string(win));
	if (!way.moves)
		way = level_solve(&other, allowance / DEVICE_SHARE, work);
	level_state_free(&other);
	level_free(level);
	/* It must win the level as it is, too. */
	return way.moves ? verify(start, way.moves) : way;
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
