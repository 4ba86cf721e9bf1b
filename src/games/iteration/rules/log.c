#include "games/iteration/rules/log.h"

#include <string.h>

enum { MOST_EVENTS = 1000 };

typedef struct {
	const LevelState *state;
	const Wiring *wiring;
	LevelLog log;
	World before, after; /* a tick */
} Logger;

static void note(Logger *logger, EventKind kind, int self, int device)
{
	LevelLog *log = &logger->log;
	if (log->count == MOST_EVENTS && logger->after.time > logger->state->time)
		return;
	if (log->events && log->count == MOST_EVENTS) {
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
		note(logger, self->lingers ? EVENT_LINGERS : EVENT_VANISHES, index, NOWHERE);
	if (body->square == NOWHERE || was->dead)
		return;
	int device = level->device_at[body->square];
	if (act.kind >= ACTION_SET_OFF && !body->snag)
		note(logger, EVENT_PULLS, index, device);
	if (level->map[body->square] == SYMBOL_ALARM && !logger->before.on[device])
		note(logger, EVENT_TRIPS, index, device);
	if (body->snag == SNAG_SHUT_OUT)
		note(logger, EVENT_INTERRUPTED, index, level->device_at[act.to]);
}

/* Doors of one circuit that move together get one line. */
static void note_door(Logger *logger, int door)
{
	const Wire *wires = logger->wiring->wires;
	LevelEvent *last = logger->log.count ? &logger->log.events[logger->log.count - 1] : NULL;
	EventKind kind = logger->after.on[door] ? EVENT_OPENS : EVENT_SHUTS;
	if (!last || last->self != NOWHERE || last->time != logger->after.time ||
	    wires[last->device].circuit != wires[door].circuit)
		note(logger, kind, NOWHERE, door);
	else if (last->kind != kind)
		last->kind = EVENT_SWAPS;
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
				note_door(logger, i);
	for (int i = 0; i < logger->after.count; i++)
		if (logger->after.bodies[i].dead && !logger->before.bodies[i].dead)
			note(logger, EVENT_CRUSHED, i,
			     level->device_at[logger->after.bodies[i].square]);
	if (logger->after.time == level->critical && level->critical < level->limit)
		note(logger, EVENT_CRITICAL, NOWHERE, NOWHERE);
}

LevelLog level_log(const LevelState *state, const Wiring *wiring)
{
	const Level *level = state->level;
	Logger logger = {state, wiring, .after = world_start(level, state->selves, state->count)};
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
		[EVENT_LINGERS] = "stops for good",
		[EVENT_PULLS] = "pulls",
		[EVENT_TRIPS] = "trips",
		[EVENT_OPENS] = "opens",
		[EVENT_SHUTS] = "shuts",
		[EVENT_CRITICAL] = "the core is critical",
		[EVENT_INTERRUPTED] = "is stopped by",
		[EVENT_CRUSHED] = "is crushed by",
	};
	if (event->kind == EVENT_SWAPS)
		return mem_format("doors %c swap over",
				  wiring_letter(wiring->wires[event->device].circuit));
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
