/* A game as plain lines: the wiring in words, what has happened, and the map. */
#include "games/iteration/rules/state.h"

#include <string.h>

#include "games/iteration/rules/log.h"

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
		char *name = wiring_name(wiring, level, wire->source);
		at = level_point(level, level->square_of[wire->source]);
		fprintf(out, "is %s by %s at %d,%d", wire->inverse ? "shut" : "opened", name, at.x,
			at.y);
		fprintf(out, wire->delay ? ", %d late.\n" : ".\n", wire->delay);
		free(name);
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
	char name[SELF_NAME_SIZE];
	for (int i = 0; i < world.count; i++)
		if (world.bodies[i].square != NOWHERE)
			map[2 * world.bodies[i].square] = *level_state_self_name(i, name);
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
	for (int i = 0; i < log.count; i++) {
		const LevelEvent *event = &log.events[i];
		if (event->time < since || event->time > state->time)
			continue;
		char *text = level_event_describe(event, state->level, &wiring);
		fprintf(out, "At %d, %s.\n", event->time, text);
		free(text);
	}
	print_map(state, &wiring, out);
	free(log.events);
	wiring_free(&wiring);
}
