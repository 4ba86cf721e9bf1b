/* The ground of a new floor: its walls, the rooms that the pack has drawn, and patches of terrain.
 */
#ifndef RUN_SOLVER_LAYOUT_H
#define RUN_SOLVER_LAYOUT_H

#include "base/rng.h"
#include "run/rules/descent.h"

/* A find or a sleeper that a drawing asks for, by its letter. */
typedef struct {
	Point at;
	char letter;
} Furniture;

typedef struct {
	char rows[FLOOR_HEIGHT][FLOOR_WIDTH + 1];
	bool taken[FLOOR_HEIGHT][FLOOR_WIDTH]; /* by a thing, or by a room with walls of its own */
	Furniture furniture[MOST_SITES];
	int furniture_count;
	Point last_room[2]; /* opposite corners of the drawing that was added last */
} Layout;

/* Walls, floor and curtains, in the shape of that kind, and all joined. */
void layout_draw(Layout *layout, const FloorKind *kind, Rng *rng);
/* Last of all: the walls that nobody could see become rock. */
void layout_trim(Layout *layout);

/* Each of these leaves joined all that is outside the rooms with walls of their own. */
void furnish_rooms(Layout *layout, const Pack *pack, const FloorKind *kind, int depth, Rng *rng);
/* False if there is nowhere for it. */
bool furnish_room(Layout *layout, const Pack *pack, const Drawing *drawing, Rng *rng);
void furnish_ground(Layout *layout, const Pack *pack, const FloorKind *kind, int depth, Rng *rng);

/* Gives `number` to each tile of -1 that is joined to the first, and returns how many they are. */
int layout_flood(int parts[FLOOR_TILES], int first, int number, int ways);

#endif
