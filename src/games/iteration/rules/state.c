#include "games/iteration/rules/state.h"

#include <limits.h>

enum { LETTERS = 26 };

History history_start(const Level *level)
{
	History history = {.level = level};
	PUSH(history.selves, history.count,
	     (Self){.parent = NOWHERE, .end = INT_MAX, .origin = level->start});
	history.world = world_start(level, history.selves, history.count);
	return history;
}

History history_copy(const History *history)
{
	History copy = *history;
	copy.selves = CLONE(history->selves, history->count);
	for (Self *self = copy.selves; self < copy.selves + copy.count; self++)
		self->deeds = CLONE(self->deeds, self->deed_count);
	copy.world = world_copy(&history->world, history->level);
	copy.moves = CLONE(history->moves, history->move_count);
	return copy;
}

void history_free(History *history)
{
	for (int i = 0; i < history->count; i++)
		free(history->selves[i].deeds);
	free(history->selves);
	free(history->moves);
	world_free(&history->world);
	*history = (History){0};
}

World history_world_at(const History *history, int time)
{
	World world = time >= history->world.time && history->world.count == history->count
			      ? world_copy(&history->world, history->level)
			      : world_start(history->level, history->selves, history->count);
	while (world.time < time)
		world_tick(&world, history->level, history->selves);
	return world;
}

static void step_out(History *history)
{
	Self clone = {.parent = history->current,
		      .born = history->time,
		      .end = history->world.time,
		      .origin = history_body(history)->square};
	history->current = history->count;
	history->inside = false;
	PUSH(history->selves, history->count, clone);
	World world = history_world_at(history, history->time);
	world_free(&history->world);
	history->world = world;
}

static bool go_back(History *history)
{
	if (history->time == 0 || history->count == MOST_SELVES)
		return false;
	history->inside = true;
	history->time--;
	return true;
}

static void record(History *history, Deed deed)
{
	Self *self = &history->selves[history->current];
	PUSH(self->deeds, self->deed_count, deed);
	world_tick(&history->world, history->level, history->selves);
	history->time++;
	if (history->time == self->end)
		history->current = self->parent;
	if (history->time == history->level->limit)
		history->status = STATUS_LOST;
}

static bool obey(History *history, char letter)
{
	if (history->inside) {
		if (letter == 'x')
			step_out(history);
		return letter == 'x' || (letter == 'z' && go_back(history));
	}
	Deed deed;
	if (world_deed(&history->world, history->level, history->current, letter, &deed)) {
		record(history, deed);
		return true;
	}
	/* Only a door kills, so whoever stands on a machine or a terminal is alive. */
	char symbol = history_underfoot(history);
	if (letter == 'z' && symbol == SYMBOL_TERMINAL &&
	    history->time < history->level->critical) {
		history->status = STATUS_WON;
		return true;
	}
	return letter == 'z' && symbol == SYMBOL_MACHINE && go_back(history);
}

bool history_play(History *history, char letter)
{
	if (history->status != STATUS_PLAYING || !obey(history, letter))
		return false;
	PUSH(history->moves, history->move_count, letter);
	return true;
}

int history_play_all(History *history, const char *letters, int count)
{
	int done = 0;
	while (done < count && history_play(history, letters[done]))
		done++;
	return done;
}

const char *history_refusal(const History *history, char letter)
{
	char symbol = history_underfoot(history);
	Deed deed;
	if (history->status != STATUS_PLAYING)
		return NULL;
	if (history_body(history)->dead)
		return "the dead can only wait";
	if (letter != 'z' && history->inside)
		return "you are inside the machine";
	if (letter != 'z') {
		world_deed(&history->world, history->level, history->current, letter, &deed);
		return deed.kind == DEED_OPEN ? "only a link opens a secure door" : NULL;
	}
	if (symbol == SYMBOL_TERMINAL)
		return "the core is critical, so the terminal is dead; only the past can help";
	if (symbol != SYMBOL_MACHINE)
		return "there is nothing here to use";
	return history->time ? "the machine can make no more selves"
			     : "the machine goes no further back than time 0";
}

const char *history_self_name(int self, char name[SELF_NAME_SIZE])
{
	unsigned round = (unsigned)self % MOST_SELVES / LETTERS;
	snprintf(name, SELF_NAME_SIZE, "%c%.0u", 'A' + self % LETTERS, round ? round + 1 : 0);
	return name;
}
