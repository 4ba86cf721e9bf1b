/* What the lamp shows, and the way from one place to another. */
#ifndef RUN_RULES_SIGHT_H
#define RUN_RULES_SIGHT_H

#include "run/rules/state.h"

/* Works out what is lit from where the player stands, and remembers it. */
void sight_look(RunState *state);
/* Whether no wall or curtain lies between two places. */
bool sight_is_clear(const Floor *floor, Point from, Point to);

enum { UNREACHED = 999 };

/* The steps from one place to each of the others. */
typedef struct {
	int16_t steps[FLOOR_HEIGHT][FLOOR_WIDTH];
} Distances;

/* `as_known` keeps to where the player has seen, and goes round the wanderers in sight. */
void sight_measure(const RunState *state, Point from, bool as_known, Distances *distances);

static inline int distance_to(const Distances *distances, Point at)
{
	return floor_contains(at) ? distances->steps[at.y][at.x] : UNREACHED;
}

static inline Point step_from(Point at, int way)
{
	return (Point){at.x + run_ways[way].x, at.y + run_ways[way].y};
}

#endif
