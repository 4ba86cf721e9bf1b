/* The walls of a new floor: rooms and corridors, all joined, with loops to run round. */
#ifndef RUN_SOLVER_LAYOUT_H
#define RUN_SOLVER_LAYOUT_H

#include "base/rng.h"
#include "run/rules/descent.h"

enum { LEAST_ROOMS = 9, MOST_SPACES = 48 };

typedef struct {
	char rows[FLOOR_HEIGHT][FLOOR_WIDTH + 1];
	Rect rooms[MOST_SPACES]; /* their floors; at least LEAST_ROOMS */
	int room_count;
} Layout;

void layout_draw(Layout *layout, const Tuning *tuning, Rng *rng);

/* Whether every tile that isn't solid can be reached from every other. */
bool layout_is_joined(const Layout *layout, const Pack *pack);

#endif
