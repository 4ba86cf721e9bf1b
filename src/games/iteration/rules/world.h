/*
 * The world at one time, and the tick that takes it to the next. It is a pure function of the
 * level and of what each self has on record, so an earlier time is reached by starting again.
 */
#ifndef ITERATION_RULES_WORLD_H
#define ITERATION_RULES_WORLD_H

#include <stdint.h>

#include "games/iteration/rules/level.h"

typedef enum { ACTION_WAIT, ACTION_STEP, ACTION_OPEN, ACTION_SET_OFF, ACTION_SET_ON } ActKind;

/* What a self does in one tick. It is skipped unless the self stands on `from`. */
typedef struct {
	uint8_t kind;
	uint16_t from, to;
} Act;

/* One self's record. It exists from `born` until just before `end`. */
typedef struct {
	int parent; /* NOWHERE for the first */
	int born, end;
	int origin; /* the square that it appears on */
	Act *acts;  /* one a tick, from `born` */
	int act_count;
	bool lingers; /* it stays where it is from `end` on */
} Self;

/* Why a living self did not do its last act. */
typedef enum { SNAG_NONE, SNAG_SHUT_OUT, SNAG_ELSEWHERE } Snag;

/* How long a sticky plate stays down after it is left. */
enum { STICKY_TICKS = 3 };

typedef struct {
	int square; /* NOWHERE while it doesn't exist */
	bool dead;
	uint8_t snag;
	int stuck[STICKY_TICKS]; /* for each of the last ticks, 1 + the plate underfoot, or 0 */
} Body;

/* Owns its arrays. */
typedef struct {
	int time;
	bool *on;     /* for each device: open, on, down */
	Body *bodies; /* for each self, oldest first */
	int count;
} World;

/* The world at time 0. */
World world_start(const Level *level, const Self *selves, int count);
World world_copy(const World *world, const Level *level);
void world_free(World *world);

void world_tick(World *world, const Level *level, const Self *selves);

/* The act that a move letter means for a self now. False if that letter takes no tick here. */
bool world_act(const World *world, const Level *level, int self, char letter, Act *act);

/* What a self has on record for that time, which is a wait if nothing else. */
static inline Act self_act(const Self *self, int time)
{
	int index = time - self->born;
	return index >= 0 && index < self->act_count ? self->acts[index] : (Act){0};
}

static inline bool world_is_shut(const World *world, const Level *level, int square)
{
	return symbol_is_door(level->map[square]) && !world->on[level->device_at[square]];
}

#endif
