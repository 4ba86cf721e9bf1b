#include "games/iteration/rules/log.h"

#include <string.h>

enum { MOST_EVENTS = 1000 };

typedef struct {
	const LevelState *state;
	LevelLog log;
	World before, after; /* a tick */
} Logger;

static void note(Logger *logger, EventKind kind, int self, int device)
{
	LevelLog *log = &logger->log;
	if (log->count == MOST_EVENTS && logger->after.time > logger->state->time)
		return;
	if (log->count == MOST_EVENTS) {
		log->count /= 2;
		memcpy(log->events, log->events + log->count,
		       (size_t)log->count * sizeof(LevelEvent));
	}
	PUSH(log->events, log->count, (LevelEvent){kind, logger->after.time, self, device});
}

static void note_self(Logger *logger, int index)
{
	const Level *level = logger->state->level;
	const Self *self = &logger->state->selves[index];
	const Body *was = &logger->before.bodies[index];
	const Body *body = &logger->after.bodies[index];
	int time = logger->after.time;
	Act act = self_act(self, time - 1);
	if (index && self->born == time)
		note(logger, EVENT_STEPS_OUT, index, NOWHERE);
	if (self->end == time)
		note(logger, EVENT_VANISHES, index, NOWHERE);
	if (body->square == NOWHERE || was->dead)
		return;
	int device = level->device_at[body->square];
	if (act.kind >= ACTION_SET_OFF && !body->snag)
		note(logger, EVENT_PULLS, index, device);
	if (level->map[body->square] == SYMBOL_ALARM && !logger->before.on[device])
		note(logger, EVENT_TRIPS, index, device);
	if (body->dead)
		note(logger, EVENT_CRUSHED, index, device);
	else if (body->snag == SNAG_SHUT_OUT)
		note(logger, EVENT_INTERRUPTED, index, level->device_at[act.to]);
}

static void note_tick(Logger *logger)
{
	const Level *level = logger->state->level;
	int doors = level->first[DEVICE_DOOR + 1];
	for (int i = 0; i < logger->after.count; i++)
		note_self(logger, i);
	if (memcmp(logger->before.on, logger->after.on, (size_t)doors) != 0)
		for (int i = 0; i < doors; i++)
			if (logger->before.on[i] != logger->after.on[i])
				note(logger, logger->after.on[i] ? EVENT_OPENS : EVENT_SHUTS,
				     NOWHERE, i);
	if (logger->after.time == level->critical && level->critical < level->limit)
		note(logger, EVENT_CRITICAL, NOWHERE, NOWHERE);
}

LevelLog level_log(const LevelState *state)
{
	const Level *level = state->level;
	Logger logger = {.state = state, .after = world_start(level, state->selves, state->count)};
	for (;;) {
		world_free(&logger.before);
		logger.before = world_copy(&logger.after, level);
		if (!logger.after.time)
			note_tick(&logger);
		if (logger.after.time == level_state_extent(state))
			break;
		world_tick(&logger.after, level, state->selves);
		note_tick(&logger);
	}
	world_free(&logger.before);
	world_free(&logger.after);
	return logger.log;
}

char *level_event_describe(const LevelEvent *event, const Level *level, const Wiring *wiring)
{
	static const char *const verbs[] = {
		[EVENT_STEPS_OUT] = "steps out",
		[EVENT_VANISHES] = "vanishes",
		[EVENT_PULLS] = "pulls",
		[EVENT_TRIPS] = "trips",
		[EVENT_OPENS] = "opens",
		[EVENT_SHUTS] = "shuts",
		[EVENT_CRITICAL] = "the core is critical",
		[EVENT_INTERRUPTED] = "is stopped by",
		[EVENT_CRUSHED] = "is crushed by",
	};
	char self[SELF_NAME_SIZE];
	char *text = mem_string(verbs[event->kind]);
	char *device = event->device == NOWHERE ? NULL : wiring_name(wiring, level, event->device);
	if (event->self != NOWHERE)
		mem_replace(&text, mem_format("%s %s%s%s", level_state_self_name(event->self, self),
					      text, device ? " " : "", device ? device : ""));
	else if (device)
		mem_replace(&text, mem_format("%s %s", device, text));
	free(device);
	return text;
}
