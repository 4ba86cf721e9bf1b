/* The exhaustive search, over every way of going on that enters no machine. */
#include "games/iteration/solver/search.h"

#include <string.h>

#include "base/table.h"
#include "games/iteration/solver/solver.h"

enum { STATE_EFFORT = 30, ALLOCATION_BYTES = 32 };

/* How a state was reached. */
typedef struct {
	int from;
	char letter;
} Trace;

typedef struct {
	World *worlds;
	int count;
	int first_trace; /* the rest follow it in order */
} Layer;

typedef struct {
	const Level *level;
	Effort *effort;
	Self *selves; /* borrowing their acts */
	int current;
	int quiet; /* from this time on, only the player moves */
	int *to_terminal, *to_machine;
	SeenTable seen;
	Trace *traces;
	int trace_count;
	Layer now, next;
	World scratch;
	Sweep result;
} Sweeper;

static uint64_t hash_world(const Sweeper *sweeper, const World *world)
{
	/* Once only the player moves, reaching a state later is no better, so time is left out. */
	uint64_t hash = (uint64_t)MIN(world->time, sweeper->quiet);
	hash = table_hash_more(search_mix(hash, 0), world->on,
			       (size_t)level_devices(sweeper->level));
	for (const Body *body = world->bodies; body < world->bodies + world->count; body++) {
		hash = search_mix(hash, (uint64_t)body->square << 1 | body->dead);
		for (int i = 0; i < STICKY_TICKS && sweeper->level->twists & TWIST_STICKY; i++)
			hash = search_mix(hash, (uint64_t)body->stuck[i]);
	}
	return hash;
}

static bool is_hopeless(const Sweeper *sweeper, const World *world)
{
	int square = world->bodies->square;
	if (world->time < sweeper->quiet)
		return world->time >= sweeper->level->limit;
	return world->bodies->dead ||
	       (world->time + sweeper->to_terminal[square] >= sweeper->level->critical &&
		(sweeper->result.machine ||
		 world->time + sweeper->to_machine[square] >= sweeper->level->limit));
}

static void try_letter(Sweeper *sweeper, const World *from, int trace, char letter)
{
	const Level *level = sweeper->level;
	World *world = &sweeper->scratch;
	Self *self = &sweeper->selves[sweeper->current];
	Act act;
	if (!world_act(from, level, sweeper->current, letter, &act))
		return;
	world->time = from->time;
	memcpy(world->on, from->on, (size_t)level_devices(level));
	memcpy(world->bodies, from->bodies, (size_t)from->count * sizeof(Body));
	*self = (Self){self->parent, from->time, self->end, self->origin, &act, 1, self->lingers};
	world_tick(world, level, sweeper->selves);
	self->acts = NULL;
	self->act_count = 0;
	if (is_hopeless(sweeper, world) ||
	    seen_get(&sweeper->seen, hash_world(sweeper, world))->count++)
		return;
	PUSH(sweeper->next.worlds, sweeper->next.count, world_copy(world, level));
	PUSH(sweeper->traces, sweeper->trace_count, (Trace){trace, letter});
}

static char *spell(const Sweeper *sweeper, int trace, int length)
{
	char *moves = NEW_ARRAY(char, length + 2);
	moves[length] = 'z';
	for (; length > 0; trace = sweeper->traces[trace].from)
		moves[--length] = sweeper->traces[trace].letter;
	return moves;
}

static void free_layer(Layer *layer)
{
	for (int i = 0; i < layer->count; i++)
		world_free(&layer->worlds[i]);
	free(layer->worlds);
}

/* False if it was cut short, by a win or for want of effort or memory. */
static bool expand_layer(Sweeper *sweeper, int depth)
{
	const Level *level = sweeper->level;
	int size = level_devices(level) + sweeper->scratch.count * (int)sizeof(Body);
	size_t each = (size_t)size + 2 * (sizeof(World) + ALLOCATION_BYTES);
	for (int i = 0; i < sweeper->now.count; i++) {
		const World *world = &sweeper->now.worlds[i];
		int trace = sweeper->now.first_trace + i;
		char symbol = level->map[world->bodies[sweeper->current].square];
		sweeper->result.machine |= symbol == SYMBOL_MACHINE && world->time > 0;
		if (symbol == SYMBOL_TERMINAL && world->time < level->critical) {
			sweeper->result.moves = spell(sweeper, trace, depth);
			return false;
		}
		/* Waiting comes first, so that a win waits rather than paces. */
		for (const char *letter = "xz" WAY_LETTERS; *letter; letter++)
			try_letter(sweeper, world, trace, *letter);
		size_t held = each * (size_t)(sweeper->now.count + sweeper->next.count) +
			      2 * sweeper->seen.capacity * sizeof(Seen);
		if (!effort_spend(sweeper->effort,
				  WAYS * (STATE_EFFORT + size + level->link_count)) ||
		    !effort_holds(sweeper->effort, held))
			return false;
	}
	return true;
}

/*
 * A breadth-first search, a tick to a layer. With no machine entered, the other selves' records
 * are fixed, so the world alone says all that can still happen and equal worlds are merged.
 * Control passes from each clone to its parent at a time known beforehand.
 */
Sweep sweep_search(const LevelState *from, Effort *effort)
{
	const Level *level = from->level;
	Sweeper sweeper = {.level = level,
			   .effort = effort,
			   .selves = CLONE(from->selves, from->count),
			   .current = from->current,
			   .quiet = MAX(level_state_extent(from), 1),
			   .to_terminal = bounds_distances(level, SYMBOL_TERMINAL, NOWHERE),
			   .to_machine = bounds_distances(level, SYMBOL_MACHINE, NOWHERE),
			   .scratch = world_copy(&from->world, level),
			   .result.machine = level->twists & TWIST_POCKET && !from->pocket_used};
	PUSH(sweeper.now.worlds, sweeper.now.count, world_copy(&from->world, level));
	PUSH(sweeper.traces, sweeper.trace_count, (Trace){0});
	for (int depth = 0; sweeper.now.count; depth++) {
		if (from->time + depth == sweeper.selves[sweeper.current].end)
			sweeper.current = sweeper.selves[sweeper.current].parent;
		sweeper.next.first_trace = sweeper.trace_count;
		if (!expand_layer(&sweeper, depth))
			break;
		free_layer(&sweeper.now);
		sweeper.now = sweeper.next;
		sweeper.next = (Layer){0};
	}
	sweeper.result.finished = sweeper.result.moves || !sweeper.now.count;
	free_layer(&sweeper.now);
	free_layer(&sweeper.next);
	world_free(&sweeper.scratch);
	free(sweeper.selves);
	free(sweeper.to_terminal);
	free(sweeper.to_machine);
	free(sweeper.seen.slots);
	free(sweeper.traces);
	return sweeper.result;
}
