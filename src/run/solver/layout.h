/* Making one floor: its walls, its drawn rooms, its terrain, and what is on it. */
#ifndef RUN_SOLVER_LAYOUT_H
#define RUN_SOLVER_LAYOUT_H

#include "base/rng.h"
#include "run/rules/descent.h"

/* A find or a sleeper that a drawing asks for, by its letter. */
typedef struct {
	Point at;
	char letter;
} Furniture;

/* A drawing, mirrored or turned in one of eight ways, with its corner at a place; or {0}. */
typedef struct {
	const Drawing *drawing;
	int turning;
	Point corner;
} Stamp;

/* The tiles that it covers. */
Rect stamp_area(Stamp stamp);
/* Where the drawing's first tile with that letter lies, or {0, 0}. */
Point stamp_find(Stamp stamp, int letter);
/* As a new string, the drawing's answer, with each step turned as the drawing is. */
char *stamp_answer(Stamp stamp);

typedef struct {
	char rows[FLOOR_HEIGHT][FLOOR_WIDTH + 1];
	bool taken[FLOOR_HEIGHT][FLOOR_WIDTH]; /* by a thing, or by a room with walls of its own */
	Furniture furniture[MOST_SITES];
	int furniture_count;
	Stamp last; /* the room that was added last */
} Layout;

/* Walls, floor and curtains, in the shape of that kind, and all joined. */
void layout_draw(Layout *layout, const FloorKind *kind, Rng *rng);
/* Last of all: takes down curtains that lead nowhere, and turns hidden walls into rock. */
void layout_trim(Layout *layout);

/* Each of these leaves joined all that is outside the rooms with walls of their own. */
void furnish_rooms(Layout *layout, const Pack *pack, const FloorKind *kind, int depth, Rng *rng);
/* False if there is nowhere for it. */
bool furnish_room(Layout *layout, const Pack *pack, const Drawing *drawing, Rng *rng);
void furnish_ground(Layout *layout, const Pack *pack, const FloorKind *kind, int depth, Rng *rng);

/* Gives `number` to each tile of -1 that is joined to the first, and returns how many they are. */
int layout_flood(int parts[FLOOR_TILES], int first, int number, int ways);

/* Everything down to `keeper_sites` is given, and the rest starts as 0. */
typedef struct {
	const Pack *pack;
	const FloorPlan *plan;
	int depth;
	const FloorKind *kind;
	const FloorKind **below; /* MOST_FORKS of them, of which the last may be NULL */
	const Drawing *trial;    /* the floor's only room, with the player beside it; or NULL */
	Rng *rng;
	json_t *sites;       /* the doors, the hearth and the pedlar, which have no places yet */
	size_t keeper_sites; /* they come first, and then the door with the relic */

	Layout layout;
	Stamp room; /* the one that is tried, or that holds the door with the relic */
	json_t *lairs;
	Point places[FLOOR_TILES]; /* that things have been given; the first is the player's */
	int place_count;
} FloorMaker;

/* A floor has a door with a relic if it has any door besides its keeper's. */
static inline bool floor_has_relic_door(const FloorMaker *maker)
{
	return maker->plan->doors > (maker->keeper_sites > 0);
}

/* The floor as a save holds it, which takes over `sites`. Only a trial can give an error. */
json_t *floor_make(FloorMaker *maker, Diags *diags);
/* Adds a site that has no place yet, and returns it. It takes over `offer`. */
json_t *floor_add_site(json_t *sites, const char *kind, const char *name, const char *text,
		       json_t *offer);

#endif
