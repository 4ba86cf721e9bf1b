/* What the lamp shows, and how far it is from one place to another. */
#ifndef RUN_RULES_SIGHT_H
#define RUN_RULES_SIGHT_H

#include "run/rules/state.h"

/* Works out what is lit from where the player stands, and remembers it. */
void sight_look(RunState *state);
/* Whether nothing opaque lies between two places. */
bool sight_is_clear(const RunState *state, Point from, Point to);

enum { UNREACHED = 999 };

/* The steps from one place to each of the others. */
typedef struct {
	int16_t steps[FLOOR_HEIGHT][FLOOR_WIDTH];
} Distances;

void sight_measure(const RunState *state, Point from, Distances *distances);

static inline int distance_to(const Distances *distances, Point at)
{
	return floor_contains(at) ? distances->steps[at.y][at.x] : UNREACHED;
}

static inline Point step_from(Point at, int way)
{
	return (Point){at.x + run_ways[way].x, at.y + run_ways[way].y};
}

/* The way that points most nearly from one place to another, or -1 if they are the same. */
int way_between(Point from, Point to);
/* Where whoever has just stepped onto a place comes to rest, if the ground is slippery. */
Point sight_slide(const RunState *state, Point at, int way);

/* The way of the player's first step, or blow, on the shortest walk to a place; or -1. */
int sight_way_to(const RunState *state, Point goal);
/* Whether a site is in the floor's room, and the way to it has not been opened. */
bool sight_is_shut_away(const RunState *state, const Site *site);

#endif
