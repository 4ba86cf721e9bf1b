/* Tracing a level's links into circuits. */
#include "games/iteration/rules/level.h"

/* A longer chain is taken for a ring. */
enum { LONGEST_CHAIN = 64 };

/* Union-find: the lowest-numbered device that this one is linked to, however indirectly. */
static int leader_of(int *leaders, int device)
{
	while (leaders[device] != device)
		device = leaders[device] = leaders[leaders[device]];
	return device;
}

/* A link that comes before the one which feeds it passes a change on a tick late. */
static Wire follow_chain(const LevelLink *const *drivers, int device)
{
	Wire wire = {.circuit = NOWHERE, .source = device};
	for (int length = 0; drivers[wire.source]; length++) {
		const LevelLink *link = drivers[wire.source];
		if (length == LONGEST_CHAIN)
			return (Wire){.circuit = NOWHERE, .source = NOWHERE};
		wire.source = link->source;
		wire.inverse ^= link->inverse;
		wire.delay += drivers[link->source] && drivers[link->source] > link;
	}
	return wire;
}

Wiring wiring_trace(const Level *level)
{
	int devices = level_devices(level);
	Wiring wiring = {.wires = NEW_ARRAY(Wire, devices + 1)};
	const LevelLink **drivers = NEW_ARRAY(const LevelLink *, devices + 1);
	bool *linked = NEW_ARRAY(bool, devices + 1);
	int *leaders = NEW_ARRAY(int, devices + 1);
	for (int i = 0; i < devices; i++)
		leaders[i] = i;
	for (int i = 0; i < level->link_count; i++) {
		const LevelLink *link = &level->links[i];
		int a = leader_of(leaders, link->source);
		int b = leader_of(leaders, link->target);
		leaders[MAX(a, b)] = MIN(a, b);
		linked[link->source] = linked[link->target] = true;
		drivers[link->target] = link;
	}
	for (int i = 0; i < devices; i++) {
		int first = leader_of(leaders, i);
		wiring.wires[i] = follow_chain(drivers, i);
		if (linked[i] && first == i)
			PUSH(wiring.firsts, wiring.count, i);
		if (linked[i])
			wiring.wires[i].circuit =
				first == i ? wiring.count - 1 : wiring.wires[first].circuit;
	}
	free(drivers);
	free(linked);
	free(leaders);
	return wiring;
}

void wiring_free(Wiring *wiring)
{
	free(wiring->wires);
	free(wiring->firsts);
}

ShortText wiring_name(const Wiring *wiring, const Level *level, int device)
{
	char symbol = level_device_symbol(level, device);
	const char *noun = symbol_is_door(symbol) ? "door" : level_symbol_name(symbol);
	int circuit = wiring->wires[device].circuit;
	return circuit == NOWHERE ? short_text("a%s %s", symbol == SYMBOL_ALARM ? "n" : "", noun)
				  : short_text("%s %c", noun, wiring_letter(circuit));
}
