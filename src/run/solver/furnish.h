/* What the pack adds to a floor's plan: drawn rooms, and terrain that is scattered about. */
#ifndef RUN_SOLVER_FURNISH_H
#define RUN_SOLVER_FURNISH_H

#include "run/solver/layout.h"

/* A find or a wanderer that a drawing asks for, by its letter. */
typedef struct {
	Point at;
	char letter;
} Furniture;

typedef struct {
	Layout layout;
	bool taken[FLOOR_HEIGHT][FLOOR_WIDTH]; /* something stands there */
	Furniture furniture[MOST_SITES];
	int furniture_count;
} Furnished;

/* Each leaves the floor joined up. Nothing is put in the first room, where the player arrives. */
void furnish_rooms(Furnished *floor, const Pack *pack, int depth, Rng *rng);
void furnish_ground(Furnished *floor, const Pack *pack, int depth, Rng *rng);

/* Whether that place is plain floor with nothing on it. */
static inline bool furnished_is_free(const Furnished *floor, Point at)
{
	return floor->layout.rows[at.y][at.x] == GROUND_FLOOR && !floor->taken[at.y][at.x];
}

int furnished_free_places(const Furnished *floor, Rect room);

#endif
