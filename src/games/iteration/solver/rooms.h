/* Digging a new level's map, one room off another. */
#ifndef ITERATION_SOLVER_ROOMS_H
#define ITERATION_SOLVER_ROOMS_H

#include "base/rng.h"
#include "games/iteration/rules/level.h"

typedef struct {
	Rect floor;
	Point doorway; /* to the room that it was dug from */
	Point entry;   /* its own square beside the doorway */
} Room;

/* Once something finds no place, `failed` is set, and what follows is harmless but useless. */
typedef struct {
	Level *level; /* the caller's to free */
	Rng *rng;
	Point most;  /* the largest that the map may grow */
	Rect extent; /* of all that is dug, walls included */
	bool failed;
} RoomSite;

/* A site with one room, which is put in *first. */
RoomSite rooms_open(Rng *rng, Point most, Point size, Room *first);

/* Digs a room of that size, or of that size turned, through any wall of `from`. */
Room rooms_add(RoomSite *site, Room from, Point size);

/* Puts a symbol on bare floor: anywhere in a room, or next to a square. Returns where. */
Point rooms_put(RoomSite *site, Room room, char symbol);
Point rooms_put_beside(RoomSite *site, Room room, Point at, char symbol);

/* Puts a symbol on that square, whatever is there. Returns the square. */
Point rooms_set(RoomSite *site, Point at, char symbol);

void rooms_link(RoomSite *site, Point from, Point to, bool inverse);

/* Adds windows, and a glow round the terminal, and crops the map. */
void rooms_finish(RoomSite *site, Room core);

#endif
