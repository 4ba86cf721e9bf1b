#include "games/iteration/rules/state.h"

#include <limits.h>

enum { LETTERS = 26 };

LevelState level_state_start(const Level *level)
{
	LevelState state = {.level = level};
	PUSH(state.selves, state.count,
	     (Self){.parent = NOWHERE, .end = INT_MAX, .origin = level->start});
	state.world = world_start(level, state.selves, state.count);
	return state;
}

LevelState level_state_copy(const LevelState *state)
{
	LevelState copy = *state;
	copy.selves = CLONE(state->selves, state->count);
	for (Self *self = copy.selves; self < copy.selves + copy.count; self++)
		self->acts = CLONE(self->acts, self->act_count);
	copy.world = world_copy(&state->world, state->level);
	copy.moves = CLONE(state->moves, state->move_count);
	return copy;
}

void level_state_free(LevelState *state)
{
	for (int i = 0; i < state->count; i++)
		free(state->selves[i].acts);
	free(state->selves);
	free(state->moves);
	world_free(&state->world);
	*state = (LevelState){0};
}

World level_state_world_at(const LevelState *state, int time)
{
	World world = time >= state->world.time && state->world.count == state->count
			      ? world_copy(&state->world, state->level)
			      : world_start(state->level, state->selves, state->count);
	while (world.time < time)
		world_tick(&world, state->level, state->selves);
	return world;
}

int *level_state_trails(const LevelState *state, int time)
{
	int *trails = NEW_ARRAY(int, level_area(state->level));
	for (int square = 0; square < level_area(state->level); square++)
		trails[square] = NOWHERE;
	World world = world_start(state->level, state->selves, state->count);
	for (; world.time < time; world_tick(&world, state->level, state->selves))
		for (int i = 0; i < world.count; i++)
			if (world.bodies[i].square != NOWHERE)
				trails[world.bodies[i].square] = i;
	world_free(&world);
	return trails;
}

static void step_out(LevelState *state)
{
	Self clone = {.parent = state->current,
		      .born = state->time,
		      .end = state->world.time,
		      .origin = level_state_body(state)->square,
		      .lingers = state->level->twists & TWIST_LINGER};
	state->current = state->count;
	state->inside = false;
	PUSH(state->selves, state->count, clone);
	World world = level_state_world_at(state, state->time);
	world_free(&state->world);
	state->world = world;
}

static bool go_back(LevelState *state)
{
	if (state->time == 0 || state->count == MOST_SELVES)
		return false;
	state->inside = true;
	state->time--;
	return true;
}

static void record(LevelState *state, Act act)
{
	Self *self = &state->selves[state->current];
	PUSH(self->acts, self->act_count, act);
	world_tick(&state->world, state->level, state->selves);
	state->time++;
	if (state->time == self->end)
		state->current = self->parent;
	if (state->time == state->level->limit)
		state->status = STATUS_LOST;
}

bool level_state_has_machine(const LevelState *state, int square)
{
	char symbol = state->level->map[square];
	return symbol == SYMBOL_MACHINE || (state->level->twists & TWIST_POCKET &&
					    !state->pocket_used && symbol_is_bare(symbol));
}

static bool obey(LevelState *state, char letter)
{
	if (state->inside) {
		if (letter == 'x')
			step_out(state);
		return letter == 'x' || (letter == 'z' && go_back(state));
	}
	Act act;
	if (world_act(&state->world, state->level, state->current, letter, &act)) {
		record(state, act);
		return true;
	}
	/* Only a door kills, so whoever stands on a machine or a terminal is alive. */
	char symbol = level_state_underfoot(state);
	if (letter == 'z' && symbol == SYMBOL_TERMINAL && state->time < state->level->critical) {
		state->status = STATUS_WON;
		return true;
	}
	if (letter != 'z' || !level_state_has_machine(state, level_state_body(state)->square) ||
	    !go_back(state))
		return false;
	state->pocket_used |= symbol != SYMBOL_MACHINE;
	return true;
}

bool level_state_play(LevelState *state, char letter)
{
	if (state->status != STATUS_PLAYING || !obey(state, letter))
		return false;
	PUSH(state->moves, state->move_count, letter);
	return true;
}

int level_state_play_all(LevelState *state, const char *letters, int count)
{
	int done = 0;
	while (done < count && level_state_play(state, letters[done]))
		done++;
	return done;
}

int level_state_before_self(const LevelState *state, int count)
{
	LevelState replay = level_state_start(state->level);
	int left = 0;
	for (int i = 0; i < count; i++) {
		int self = replay.current;
		bool was_inside = replay.inside;
		level_state_play(&replay, state->moves[i]);
		if (replay.inside && !was_inside)
			left = i;
		else if (replay.current < self && i + 1 < count)
			left = i + 1;
	}
	level_state_free(&replay);
	return left;
}

const char *level_state_refusal(const LevelState *state, char letter)
{
	char symbol = level_state_underfoot(state);
	Act act;
	if (state->status != STATUS_PLAYING)
		return NULL;
	if (level_state_body(state)->dead)
		return "the dead can only wait";
	if (letter != 'z' && state->inside)
		return "you are inside the machine";
	if (letter != 'z') {
		world_act(&state->world, state->level, state->current, letter, &act);
		return act.kind == ACTION_OPEN ? "only a link opens a secure door" : NULL;
	}
	if (symbol == SYMBOL_TERMINAL)
		return "the core is critical, so the terminal is dead; only the past can help";
	if (!state->inside && !level_state_has_machine(state, level_state_body(state)->square))
		return state->pocket_used && symbol_is_bare(symbol)
			       ? "the pocket machine works only once"
			       : "there is nothing here to use";
	return state->time ? "the machine can make no more selves"
			   : "the machine goes no further back than time 0";
}

ShortText self_name(int self)
{
	return short_text("%c%.0d", 'A' + self % LETTERS, self < LETTERS ? 0 : self / LETTERS + 1);
}
