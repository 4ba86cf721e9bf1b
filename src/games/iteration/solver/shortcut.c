/* The keys that stand for several moves: counts, running, waiting and travel. */
#include "games/iteration/solver/solver.h"

#include <string.h>

#include "games/iteration/solver/search.h"

enum { LONGEST_TRAVEL = 999 };

/* A shortcut, as it is tried out on a copy of the game. */
typedef struct {
	const LevelState *from;
	LevelState state;
	int goal;  /* a square where an alarm may be tripped, or NOWHERE */
	int count; /* of the letters that were safe */
} ShortcutTrial;

static ShortcutTrial begin(const LevelState *from, int goal)
{
	return (ShortcutTrial){from, level_state_copy(from), goal, 0};
}

/* Returns whether the shortcut may go on. If it may not, the copy must not be played on. */
static bool try_letter(ShortcutTrial *trial, char letter)
{
	LevelState *state = &trial->state;
	const Level *level = state->level;
	int self = state->current;
	bool was_dead = level_state_body(state)->dead;
	Act act = {0};
	bool trips = trial->count && !state->inside &&
		     world_act(&state->world, level, self, letter, &act) && act.to != trial->goal &&
		     level->map[act.to] == SYMBOL_ALARM &&
		     !state->world.on[level->device_at[act.to]];
	if (!level_state_play(state, letter))
		return false;
	bool harms =
		trips || state->status == STATUS_LOST || state->world.bodies[self].dead > was_dead;
	trial->count += !harms || !trial->count;
	return !harms && state->current == self;
}

static char *finish(ShortcutTrial *trial)
{
	const char *made = trial->count ? trial->state.moves + trial->from->move_count : "";
	char *letters = mem_copy(made, (size_t)trial->count);
	level_state_free(&trial->state);
	return letters;
}

char *shortcut_repeat(const LevelState *state, char letter, int count)
{
	ShortcutTrial trial = begin(state, NOWHERE);
	while (trial.count < count && try_letter(&trial, letter))
		continue;
	return finish(&trial);
}

/* Whether a runner on this square has come level with a thing, or with a gap in a wall. */
static bool has_side(const Level *level, int square, int way)
{
	Point at = level_point(level, square);
	for (int side = 0; side < WAYS; side++) {
		Point beside = way_from(at, side);
		char symbol = level_symbol(level, beside);
		if (side / 2 != way / 2 && !symbol_is_solid(symbol) &&
		    (!symbol_is_bare(symbol) ||
		     symbol_is_solid(level_symbol(level, way_from(beside, way ^ 1)))))
			return true;
	}
	return false;
}

char *shortcut_run(const LevelState *state, int way)
{
	const Level *level = state->level;
	ShortcutTrial trial = begin(state, NOWHERE);
	while (try_letter(&trial, WAY_LETTERS[way])) {
		int square = level_state_body(&trial.state)->square;
		int next = level_step(level, square, way);
		char symbol = level->map[square];
		if (next == NOWHERE || world_is_shut(&trial.state.world, level, next) ||
		    (!symbol_is_door(symbol) &&
		     (!symbol_is_bare(symbol) || has_side(level, square, way))))
			break;
	}
	return finish(&trial);
}

static bool has_changed(const LevelState *before, const LevelState *after)
{
	const Level *level = before->level;
	bool changed = after->time == level->critical ||
		       memcmp(before->world.on, after->world.on, (size_t)level_devices(level)) != 0;
	for (const Self *self = after->selves; self < after->selves + after->count; self++)
		changed |= self->born == after->time || self->end == after->time;
	return changed;
}

char *shortcut_wait(const LevelState *state)
{
	ShortcutTrial trial = begin(state, NOWHERE);
	while (try_letter(&trial, 'x') && !has_changed(state, &trial.state))
		continue;
	/* Don't wait if all that it would do is run the clock down. */
	if (!state->current && trial.state.time >= state->level->critical &&
	    memcmp(state->world.on, trial.state.world.on, (size_t)level_devices(state->level)) == 0)
		trial.count = 0;
	return finish(&trial);
}

/* It goes round plates and alarms if it can, and failing that, round alarms. */
char *shortcut_travel(const LevelState *state, const bool *wanted)
{
	static const char *const crossings[] = {"", "_", "_="};
	int horizon = MIN(state->time + LONGEST_TRAVEL, outlook_farthest(state->level));
	if (state->inside || state->status != STATUS_PLAYING || horizon <= state->time)
		return mem_string("");
	Outlook outlook = outlook_open(state->level, horizon);
	const TileVisit *visit = NULL;
	for (int i = 0; i < COUNT(crossings) && !visit; i++) {
		outlook.crosses = crossings[i];
		outlook_survey(&outlook, state);
		for (int j = 1; j < outlook.visit_count && !visit; j++)
			visit = wanted[outlook.visits[j].square] ? &outlook.visits[j] : NULL;
	}
	char route[LONGEST_TRAVEL];
	int length = visit ? outlook_route(&outlook, visit, route) : 0;
	ShortcutTrial trial = begin(state, visit ? visit->square : NOWHERE);
	while (trial.count < length && try_letter(&trial, route[trial.count]))
		continue;
	outlook_close(&outlook);
	return finish(&trial);
}

char *shortcut_step_out(const LevelState *state, int time)
{
	size_t ticks = (size_t)MAX(state->time - time, 0);
	char *letters = NEW_ARRAY(char, (int)ticks + 2);
	memset(letters, 'z', ticks);
	letters[ticks] = 'x';
	return letters;
}
