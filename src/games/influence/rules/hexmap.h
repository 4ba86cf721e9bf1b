/*
 * A map: cells on a grid of hexagons, and the links between them.
 *
 * Odd rows sit half a cell to the right and are one cell short. Cells are numbered in reading
 * order with no gap for that missing one, so the cell along a link is always the same distance
 * away in the array, whichever kind of row it starts from.
 */
#ifndef INFLUENCE_RULES_HEXMAP_H
#define INFLUENCE_RULES_HEXMAP_H

#include <stdint.h>

#include "base/geometry.h"

enum { MOST_SIDE = 255, MOST_TEAMS = 15, NEUTRAL = 0, SMALL_MAX = 8, LARGE_MAX = 12, NO_HEX = -1 };

/* Clockwise. Files and players count them from 1. */
typedef enum { UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN_LEFT, LEFT, UP_LEFT, LINKS } HexLink;

enum { ALL_LINKS = (1 << LINKS) - 1 };

/* An absent cell is all zeros, and EMPTY_HEX is a neutral 0 with every link. */
typedef struct {
	uint8_t max; /* SMALL_MAX or LARGE_MAX */
	uint8_t value, team;
	uint8_t links; /* a bit for each; the cell at the other end exists, and has the link too */
} Hex;

#define EMPTY_HEX ((Hex){SMALL_MAX, .links = ALL_LINKS})

typedef struct {
	int width, height, teams;
	int count;
	int step[LINKS]; /* what each link adds to a cell's number */
	Hex *hexes;      /* owned */
} HexMap;

HexMap hexmap_new(int width, int height, int teams); /* every cell is absent */
HexMap hexmap_copy(const HexMap *map);
void hexmap_assign(HexMap *map, const HexMap *other); /* both of the same size */
bool hexmap_equal(const HexMap *a, const HexMap *b);
void hexmap_free(HexMap *map);

/* A place's number, or NO_HEX if it is off the grid; and the reverse. */
int hexmap_index(const HexMap *map, Point at);
Point hexmap_point(const HexMap *map, int index);

/* An absent cell for any place off the grid. */
Hex hexmap_get(const HexMap *map, Point at);

/* The place along a link, which may be off the grid. */
Point hexmap_beside(Point at, HexLink link);

/* Whether there is a cell along that link, but the link is missing. */
bool hexmap_has_wall(const HexMap *map, Point at, HexLink link);

/* Makes or breaks a link at both of its ends. Does nothing unless both cells exist. */
void hexmap_set_link(HexMap *map, Point at, HexLink link, bool linked);

/* Puts a cell, or an absent one, in a place, and makes its neighbours' links agree with it. */
void hexmap_set(HexMap *map, Point at, Hex hex);

/* To and from coordinates whose columns slant, in which a link is the same step from any row. */
Point hexmap_slant(Point at);
Point hexmap_unslant(Point slanted);

/* The steps between two places, as the crow flies. */
int hexmap_distance(Point a, Point b);

/*
 * For each cell that links join to `from`, sets the length of the shortest path to it, counting
 * both ends. Those lengths must start as 0. Returns how many cells that is.
 */
int hexmap_flood(const HexMap *map, int from, int *lengths);

/* A bit for each team, from bit 1, that has no cell. */
unsigned hexmap_missing_teams(const HexMap *map);

static inline bool hex_has_link(Hex hex, HexLink link)
{
	return hex.links >> link & 1;
}

/* The lowest of a set of links: for (rest = hex.links; rest; rest &= rest - 1) takes each. */
static inline HexLink link_first(unsigned links)
{
	return (HexLink)__builtin_ctz(links);
}

static inline HexLink link_opposite(HexLink link)
{
	return (link + LINKS / 2) % LINKS;
}

/* Teams are lettered on the screen, where a digit is a value. */
static inline char team_letter(int team)
{
	return (char)('A' + team - 1);
}

#endif
