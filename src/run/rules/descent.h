/* All that is made for one run before its first move: the floors, and what is behind each door. */
#ifndef RUN_RULES_DESCENT_H
#define RUN_RULES_DESCENT_H

#include "base/geometry.h"
#include "run/rules/pack.h"

enum { FLOOR_WIDTH = 29, FLOOR_HEIGHT = 18, MOST_SITES = 24, MOST_WANDERERS = 16 };
enum { FLOOR_TILES = FLOOR_WIDTH * FLOOR_HEIGHT };

/* A choice among items, by their numbers. */
typedef struct {
	int items[MOST_OFFERED];
	int count;
} Offer;

/* The first three are picked up by stepping on them. A keeper stands on the stairs. Those of the
 * finale share one place, and come in turn. */
typedef enum {
	SITE_COINS,
	SITE_OIL,
	SITE_PARCEL,
	SITE_SHOP,
	SITE_HEARTH,
	SITE_DOOR,
	SITE_KEEPER,
	SITE_STAIRS
} SiteKind;

#define SITE_KINDS "coins oil parcel shop hearth door keeper stairs"

typedef struct {
	SiteKind kind;
	Point at;
	const char *name, *text;
	Offer offer; /* what is found, sold or won there */
	int fork;    /* of stairs: which of the next floors they lead to */

	/* Of a door or a keeper. */
	const Encounter *encounter;
	const Keeper *keeper; /* NULL for a door, and where the pack has no [keeper] */
	int grade, stake, par;
	const char *file, *content, *line, *idea;
	Params params;
	uint64_t dice;
} Site;

typedef struct {
	int breed;
	Point at;
	bool asleep;
} Lair;

/* The room in which the door with the relic is shut away. A floor without one has {0}. */
typedef struct {
	Rect area;
	const char *clue;   /* a clause, for the player */
	Point way_in;       /* for the bots: its curtain, */
	const char *answer; /* and the moves from there that open the way to the door */
} PrizeRoom;

typedef struct {
	const char *name, *text;
	const FloorKind *kind; /* NULL in a run of 2.0 */
	const Terrain *ground[FLOOR_HEIGHT][FLOOR_WIDTH];
	Point start;
	PrizeRoom room;
	int seals; /* the wins that open the stairs */
	int toll;  /* the hp that forcing them costs, for each win short */
	Site sites[MOST_SITES];
	int site_count;
	Lair lairs[MOST_WANDERERS];
	int lair_count;
} Floor;

/* Its strings point into `json`. */
typedef struct {
	json_t *json;
	uint64_t seed;
	int tier;
	Pack pack; /* as it was, so that a later change to its files changes no save */
	Floor floors[MOST_FLOORS][MOST_FORKS]; /* those of one depth have the same doors */
	int fork_counts[MOST_FLOORS + 1];
	int floor_count;
	Offer characters;
} Descent;

static inline bool floor_contains(Point at)
{
	return rect_contains((Rect){0, 0, FLOOR_WIDTH, FLOOR_HEIGHT}, at);
}

/* The outermost tiles never change, and nothing stands on them. */
static inline bool floor_encloses(Point at)
{
	return rect_contains((Rect){1, 1, FLOOR_WIDTH - 2, FLOOR_HEIGHT - 2}, at);
}

/* Counts through the tiles, row by row. */
static inline Point floor_tile(int number)
{
	return (Point){number % FLOOR_WIDTH, number / FLOOR_WIDTH};
}

/* The amount of a trait that the ground has at first. Beyond the edge it is solid and opaque. */
static inline int floor_trait(const Floor *floor, Point at, TraitId trait)
{
	return floor_contains(at) ? floor->ground[at.y][at.x]->traits.of[trait]
				  : trait == TRAIT_SOLID || trait == TRAIT_OPAQUE;
}

static inline bool floor_is_open(const Floor *floor, Point at)
{
	return !floor_trait(floor, at, TRAIT_SOLID);
}

static inline bool site_is_find(const Site *site)
{
	return site->kind <= SITE_PARCEL;
}

/* Whether it is the floor's one door that offers a choice of relics. */
static inline bool site_is_relic_door(const Site *site)
{
	return site->kind == SITE_DOOR && site->offer.count > 1;
}

/* In steps, which may be diagonal. */
static inline int steps_between(Point a, Point b)
{
	return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

#endif
