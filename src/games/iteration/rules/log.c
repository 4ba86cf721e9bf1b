/* What happens at each time, as events for the screen and as lines for --plain. */
#include "games/iteration/rules/log.h"

#include <string.h>

enum { MOST_EVENTS = 1000 };

typedef struct {
	const LevelState *state;
	const Wiring *wiring;
	LevelLog log;
	World before, after; /* the two ends of the tick in hand */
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

static void note_fate(Fate *fate, const Body *body, Act act, int time)
{
	if (body->dead && !fate->died_at)
		fate->died_at = time;
	if (body->snag == SNAG_SHUT_OUT && !fate->stopped_at)
		fate->stopped_at = time;
	if (body->snag)
		fate->resumed_at = 0;
	else if (fate->stopped_at && !fate->resumed_at && !body->dead && act.kind != ACTION_WAIT)
		fate->resumed_at = time;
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
	note_fate(&logger->log.fates[index], body, act, time);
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
	World start = world_start(level, state->selves, state->count);
	Logger logger = {state,
			 wiring,
			 {.fates = NEW_ARRAY(Fate, state->count)},
			 world_copy(&start, level),
			 start};
	for (note_tick(&logger); logger.after.time < level_state_extent(state);
	     note_tick(&logger)) {
		world_free(&logger.before);
		logger.before = world_copy(&logger.after, level);
		world_tick(&logger.after, level, state->selves);
	}
	world_free(&logger.before);
	world_free(&logger.after);
	return logger.log;
}

void level_log_free(LevelLog *log)
{
	free(log->events);
	free(log->fates);
}

ShortText level_event_describe(const LevelEvent *event, const Level *level, const Wiring *wiring)
{
	static const char *const verbs[] = {"steps out",     "vanishes",     "stops for good",
					    "pulls",         "trips",        "opens",
					    "shuts",         "swap over",    "the core is critical",
					    "is stopped by", "is crushed by"};
	const char *verb = verbs[event->kind];
	if (event->device == NOWHERE)
		return event->self == NOWHERE
			       ? short_text("%s", verb)
			       : short_text("%s %s", self_name(event->self).text, verb);
	if (event->kind == EVENT_SWAPS)
		return short_text("doors %c %s",
				  wiring_letter(wiring->wires[event->device].circuit), verb);
	ShortText device = wiring_name(wiring, level, event->device);
	return event->self == NOWHERE
		       ? short_text("%s %s", device.text, verb)
		       : short_text("%s %s %s", self_name(event->self).text, verb, device.text);
}

static void explain(const Level *level, const Wiring *wiring, FILE *out)
{
	fputs("Moves: u d l r step, z acts, x waits. @ is you, T a terminal, Y a time machine,\n"
	      "+ a door, % a secure door, : an open door, \\ a lever, _ a plate, * an alarm.\n",
	      out);
	for (int i = 0; level_rules.twists[i].name; i++)
		if (level->twists >> i & 1)
			fprintf(out, "Twist: %s.\n", level_rules.twists[i].description);
	if (level->undoes_selves)
		fputs("An undo takes back a whole self.\n", out);
	for (int door = 0; door < level->first[DEVICE_DOOR + 1]; door++) {
		const Wire *wire = &wiring->wires[door];
		Point at = level_point(level, level->square_of[door]);
		if (wire->source == door)
			continue;
		fprintf(out, "The door at %d,%d ", at.x, at.y);
		if (wire->source == NOWHERE) {
			fputs("keeps time by itself.\n", out);
			continue;
		}
		at = level_point(level, level->square_of[wire->source]);
		fprintf(out, "is %s by %s at %d,%d", wire->inverse ? "shut" : "opened",
			wiring_name(wiring, level, wire->source).text, at.x, at.y);
		fprintf(out, wire->delay ? ", %d late.\n" : ".\n", wire->delay);
	}
}

/* Two characters a square: what is on it, and its circuit's letter. */
static void print_map(const LevelState *state, const Wiring *wiring, FILE *out)
{
	static const char *const looks[] = {" #\"..TY+%\\\\_*..", " #\"..TY:://_!.."};
	const Level *level = state->level;
	World world = level_state_world_at(state, state->time);
	char *map = NEW_ARRAY(char, 2 * level_area(level));
	for (int square = 0; square < level_area(level); square++) {
		int device = level->device_at[square];
		int circuit = device == NOWHERE ? NOWHERE : wiring->wires[device].circuit;
		size_t index = (size_t)(strchr(LEVEL_SYMBOLS, level->map[square]) - LEVEL_SYMBOLS);
		map[2 * square] = looks[device != NOWHERE && world.on[device]][index];
		map[2 * square + 1] = (char)(circuit == NOWHERE ? ' ' : wiring_letter(circuit));
	}
	for (int i = 0; i < world.count; i++)
		if (world.bodies[i].square != NOWHERE)
			map[2 * world.bodies[i].square] = *self_name(i).text;
	if (!state->inside)
		map[2 * level_state_body(state)->square] = '@';
	for (int y = 0; y < level->height; y++)
		fprintf(out, "%.*s\n", 2 * level->width, &map[2 * y * level->width]);
	free(map);
	world_free(&world);
}

void level_narrate(const LevelState *state, int since, FILE *out)
{
	Wiring wiring = wiring_trace(state->level);
	LevelLog log = level_log(state, &wiring);
	if (since == 0)
		explain(state->level, &wiring, out);
	for (const LevelEvent *event = log.events; event && event < log.events + log.count; event++)
		if (event->time >= since && event->time <= state->time)
			fprintf(out, "At %d, %s.\n", event->time,
				level_event_describe(event, state->level, &wiring).text);
	print_map(state, &wiring, out);
	level_log_free(&log);
	wiring_free(&wiring);
}
