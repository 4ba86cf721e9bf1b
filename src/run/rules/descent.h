/*
 * All that is made for one run before its first move: the floors, what is behind each door, and
 * the items and creatures too. The rules know none of these by name, so a later release can
 * change them all and still replay an old save.
 */
#ifndef RUN_RULES_DESCENT_H
#define RUN_RULES_DESCENT_H

#include "base/geometry.h"
#include "engine/encounter.h"

enum {
	FLOOR_WIDTH = 29,
	FLOOR_HEIGHT = 18,
	MOST_FLOORS = 16,
	MOST_SITES = 24,
	MOST_WANDERERS = 12,
	MOST_BREEDS = 16,
	MOST_ITEMS = 128,
	MOST_OFFERED = 8,
	MOST_EFFECTS = 8,
	MOST_AMOUNT = 999,
	TERM_SIZE = 16,
};

enum { GROUND_ROCK = ' ', GROUND_WALL = '#', GROUND_FLOOR = '.', GROUND_CURTAIN = '+' };

/*
 * What an item does. "oil 60" changes the player. "cubes.strikes 4" changes a term of that game's
 * encounters, and "any.stake -3" of every game's. "influence.troops 1 per iteration" counts once
 * for each point that the player had to spare when they last won at that other game.
 */
typedef struct {
	char game[TERM_SIZE], term[TERM_SIZE], per[TERM_SIZE];
	int amount;
} ItemEffect;

/* Whatever can be had: a character, a relic, a purse, an hour's sleep. */
typedef struct {
	const char *name, *text;
	int price;
	bool relic; /* it stays in the pack */
	ItemEffect effects[MOST_EFFECTS];
	int effect_count;
} Item;

/* A choice among items, by their numbers. */
typedef struct {
	int items[MOST_OFFERED];
	int count;
} Offer;

/* A kind of wanderer. */
typedef struct {
	const char *name, *attack, *about;
	const char *role;
	int hp;
	int pace;                /* steps in two of the player's */
	int bite, thirst, greed; /* the hp, oil and coins that it takes */
} Breed;

/* The first three are picked up by stepping on them. A keeper stands on the stairs. */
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

	/* Of a door or a keeper. */
	const Encounter *encounter;
	int grade, stake;
	const char *file, *content, *line;
	Params params;
	uint64_t dice;
} Site;

typedef struct {
	int breed;
	Point at;
	bool asleep;
} Lair;

typedef struct {
	const char *name, *text;
	const char *rows[FLOOR_HEIGHT];
	Point start;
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
	Item items[MOST_ITEMS];
	Breed breeds[MOST_BREEDS];
	Floor floors[MOST_FLOORS];
	int item_count, breed_count, floor_count;
	Offer characters;
} Descent;

static inline bool floor_contains(Point at)
{
	return rect_contains((Rect){0, 0, FLOOR_WIDTH, FLOOR_HEIGHT}, at);
}

static inline char floor_ground(const Floor *floor, Point at)
{
	return (char)(floor_contains(at) ? floor->rows[at.y][at.x] : GROUND_ROCK);
}

static inline bool floor_is_open(const Floor *floor, Point at)
{
	char ground = floor_ground(floor, at);
	return ground == GROUND_FLOOR || ground == GROUND_CURTAIN;
}

static inline bool site_is_find(const Site *site)
{
	return site->kind <= SITE_PARCEL;
}

/* In steps, which may be diagonal. */
static inline int steps_between(Point a, Point b)
{
	return MAX(abs(a.x - b.x), abs(a.y - b.y));
}

#endif
