#include "games/iteration/solver/solver.h"

#include <string.h>

#include "games/iteration/solver/bounds.h"
#include "games/iteration/solver/lines.h"
#include "games/iteration/solver/outlook.h"
#include "games/iteration/solver/sweep.h"

enum { FIRST_SPAN = 80, SPAN_GROWTH = 4 };

/* The part of the allowance that goes to the first sweep. */
enum { SWEEP_SHARE = 50 };

static Sweep sweep(const LevelState *from, int64_t allowance, Effort *effort)
{
	effort->allowed = effort->spent + allowance;
	return from->inside ? (Sweep){.machine = true} : sweep_search(from, effort);
}

/* An act costs as much as the timeline is long, so a long one is first searched in part. */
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

Solution level_verify(const LevelState *from, char *moves)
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
		return level_verify(from, mem_string(""));
	if (from->status == STATUS_LOST || !bounds_allow_win(from->level))
		return (Solution){.verdict = VERDICT_UNWINNABLE};

	Effort effort = {.work = work, .total = allowance};
	bool has_machine =
		strchr(from->level->map, SYMBOL_MACHINE) || from->level->twists & TWIST_POCKET;
	Sweep swept = sweep(from, allowance / (has_machine ? SWEEP_SHARE : 2), &effort);
	Solution solution = {.verdict = VERDICT_UNWINNABLE};
	if (swept.moves || !swept.finished || swept.machine)
		solution =
			level_verify(from, swept.moves ? swept.moves : search_acts(from, &effort));
	return solution;
}
