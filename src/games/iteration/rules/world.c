#include "games/iteration/rules/world.h"

#include <string.h>

static void apply_links(World *world, const Level *level)
{
	bool *on = world->on;
	const LevelLink *links = level->links;
	for (int i = 0, count = level->link_count; i < count; i++)
		on[links[i].target] = on[links[i].source] != links[i].inverse;
}

World world_start(const Level *level, const Self *selves, int count)
{
	World world = {.on = NEW_ARRAY(bool, level_devices(level) + 1),
		       .bodies = NEW_ARRAY(Body, count),
		       .count = count};
	for (int i = level->first[DEVICE_LEVER]; i < level->first[DEVICE_LEVER + 1]; i++)
		world.on[i] = level_device_symbol(level, i) == SYMBOL_LEVER_ON;
	for (int i = 0; i < count; i++)
		world.bodies[i].square = selves[i].born == 0 ? selves[i].origin : NOWHERE;
	apply_links(&world, level);
	return world;
}

World world_copy(const World *world, const Level *level)
{
	return (World){world->time, mem_copy(world->on, (size_t)level_devices(level)),
		       mem_copy(world->bodies, (size_t)world->count * sizeof(Body)), world->count};
}

void world_free(World *world)
{
	free(world->on);
	free(world->bodies);
	*world = (World){0};
}

static Snag do_act(World *world, const Level *level, Body *body, Act act)
{
	if (act.kind == ACTION_WAIT || body->dead)
		return SNAG_NONE;
	if (body->square != act.from)
		return SNAG_ELSEWHERE;
	if (act.kind != ACTION_STEP)
		world->on[level->device_at[act.to]] = act.kind != ACTION_SET_OFF;
	else if (world_is_shut(world, level, act.to))
		return SNAG_SHUT_OUT;
	else
		body->square = act.to;
	return SNAG_NONE;
}

/* Keeps down the plates that a body has just left. Called before it acts. */
static void press_stuck_plates(World *world, const Level *level, Body *body)
{
	bool on_plate = body->square != NOWHERE && level->map[body->square] == SYMBOL_PLATE;
	memmove(body->stuck + 1, body->stuck, sizeof body->stuck - sizeof *body->stuck);
	body->stuck[0] = on_plate ? level->device_at[body->square] + 1 : 0;
	for (int i = 0; i < STICKY_TICKS; i++)
		if (body->stuck[i])
			world->on[body->stuck[i] - 1] = true;
}

void world_tick(World *world, const Level *level, const Self *selves)
{
	int before = world->time++;
	int plates = level->first[DEVICE_PLATE];
	memset(&world->on[plates], false, (size_t)(level->first[DEVICE_PLATE + 1] - plates));

	/* No act depends on a plate or an alarm, so each self can press its own as it goes. */
	for (int i = 0; i < world->count; i++) {
		Body *body = &world->bodies[i];
		const Self *self = &selves[i];
		if (level->twists & TWIST_STICKY)
			press_stuck_plates(world, level, body);
		if (body->square == NOWHERE) {
			if (self->born == world->time)
				body->square = self->origin;
			continue;
		}
		body->snag = (uint8_t)do_act(world, level, body, self_act(self, before));
		if (self->end == world->time && !self->lingers) {
			body->square = NOWHERE;
			body->dead = false;
			body->snag = SNAG_NONE;
		} else if (level->device_at[body->square] >= plates) {
			world->on[level->device_at[body->square]] = true;
		}
	}
	apply_links(world, level);
	for (int i = 0; i < world->count; i++) {
		Body *body = &world->bodies[i];
		if (body->square == NOWHERE || !world_is_shut(world, level, body->square))
			continue;
		if (level->twists & TWIST_WEDGE)
			world->on[level->device_at[body->square]] = true;
		else
			body->dead = true;
	}
}

bool world_act(const World *world, const Level *level, int self, char letter, Act *act)
{
	const Body *body = &world->bodies[self];
	uint16_t from = (uint16_t)body->square;
	*act = (Act){ACTION_WAIT, from, from};
	if (letter == 'x' || body->dead)
		return letter == 'x';
	if (letter == 'z') {
		if (level_kind_of(level->map[from]) != DEVICE_LEVER)
			return false;
		act->kind = world->on[level->device_at[from]] ? ACTION_SET_OFF : ACTION_SET_ON;
		return true;
	}
	int to = level_step(level, from, (int)(strchr(WAY_LETTERS, letter) - WAY_LETTERS));
	if (to == NOWHERE)
		return false;
	bool shut = world_is_shut(world, level, to);
	*act = (Act){shut ? ACTION_OPEN : ACTION_STEP, from, (uint16_t)to};
	return !shut || level->map[to] == SYMBOL_DOOR;
}
