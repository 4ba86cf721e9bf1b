/*
 * A pack: the things that a run is made of, and all its numbers. The rules know no thing by name,
 * only its traits and effects. parlor-pack(5) describes the files.
 */
#ifndef RUN_RULES_PACK_H
#define RUN_RULES_PACK_H

#include "base/inifile.h"
#include "engine/encounter.h"

enum {
	MOST_FLOORS = 16,
	MOST_ITEMS = 256,
	MOST_BREEDS = 64,
	MOST_TERRAINS = 64,
	MOST_ROOMS = 128,
	MOST_DOORS = 8,
	MOST_OFFERED = 8,
	MOST_EFFECTS = 8,
	MOST_FINDS = 12,
	MOST_AMOUNT = 999,
	MOST_ROOM_SIDE = 11,
	TERM_SIZE = 16,
};

/* traits.c has the name, the description and the code of each. */
typedef enum {
	TRAIT_DRINKS,
	TRAIT_STEALS,
	TRAIT_BITES,
	TRAIT_VANISHES,
	TRAIT_NEEDS_LIGHT,
	TRAIT_DROPS,
	TRAIT_SOLID,
	TRAIT_OPAQUE,
	TRAIT_WALL,
	TRAIT_DOORWAY,
	TRAIT_HURTS,
	TRAIT_SPILLS,
	TRAITS
} TraitId;

/* The amount of each; 1 for one that takes no amount, and 0 for one that the thing lacks. */
typedef struct {
	int of[TRAITS];
} Traits;

/*
 * What an item does. "oil 60" changes the player. "cubes.strikes 4" changes a term of that game's
 * encounters, and "any.stake -3" of every game's. "influence.troops 1 per iteration" counts once
 * for each point of the margin by which the player last won at that other game.
 */
typedef struct {
	char game[TERM_SIZE], term[TERM_SIZE], per[TERM_SIZE];
	int amount;
} ItemEffect;

typedef struct {
	ItemEffect items[MOST_EFFECTS];
	int count;
} ItemEffects;

/* The floors on which a thing appears. */
typedef struct {
	int least, most;
} Depths;

/* Where an item comes from. */
typedef enum {
	FOUND_COINS,
	FOUND_OIL,
	FOUND_PARCEL,
	FOUND_DOOR,
	FOUND_SHOP,
	FOUND_LAST_SHOP,
	FOUND_HEARTH,
	FOUND_RELIC,
	FOUND_CHARACTER
} Origin;
#define ORIGINS "coins oil parcel door shop last-shop hearth"

/* Every kind of thing starts with these. */
typedef struct {
	const char *id, *name, *text;
	Place place;
} Label;

/* Whatever can be had: a character, a relic, a purse, an hour's sleep. */
typedef struct {
	Label label;
	int origin;
	int price;
	ItemEffects effects;
} Item;

/* How a thing is drawn: as the theme's `look`; or, with none, as its letter in `color`. */
typedef struct {
	int letter;
	const char *look, *color;
} Likeness;

/* A kind of wanderer. */
typedef struct {
	Label label;
	Likeness likeness;
	const char *attack, *second_attack;
	int hp;
	int pace; /* steps in two of the player's */
	Depths depths;
	Traits traits;
} Breed;

typedef struct {
	Label label;
	Likeness likeness;
	const char *remembered; /* its look out of the light, or NULL */
	int scatter;            /* how many tiles of it a floor gets */
	Depths depths;
	Traits traits;
} Terrain;

/* The letters that floors are laid out in. */
enum { GROUND_ROCK = ' ', GROUND_WALL = '#', GROUND_FLOOR = '.', GROUND_CURTAIN = '+' };
/* In a drawing, these are the three kinds of find, in the order of Origin. */
#define FIND_LETTERS "$!?"

typedef struct {
	Label label;
	int chance, most; /* in percent for each room that it fits, and on one floor */
	Depths depths;
	int width, height;
	char rows[MOST_ROOM_SIDE][MOST_ROOM_SIDE + 1];
} Drawing;

typedef enum {
	FIXTURE_STAIRS,
	FIXTURE_HEARTH,
	FIXTURE_SHOP,
	FIXTURE_LAST_SHOP,
	FIXTURE_KEEPER
} Fixture;
#define FIXTURES "stairs hearth shop last-shop keeper"
/* An Origin; or, from FIND_GUARDED on, the same with a sleeper beside it. */
#define FINDS "coins oil parcel guarded-coins guarded-oil guarded-parcel"
enum { FIND_GUARDED = FOUND_PARCEL + 1 };

/* Each is the place of a word in a list such as FINDS. */
typedef struct {
	int items[MOST_FINDS];
	int count;
} Words;

typedef struct {
	Label label;
	int doors, seals, toll, wanderers;
	int grade, relic_grade, keeper_grade;
	Words has, finds;
} FloorPlan;

typedef struct {
	Label label; /* its name is its keeper's */
	const Encounter *encounter;
	int dials[MOST_DIALS];
} DoorPlan;

/* format/keys.c has the usual value and the limits of each. */
typedef struct {
	Label label;
	int lamp_oil, low_oil, flare_oil, door_oil, light_reach, low_light_reach;
	int shuttered_turns, dark_turns, dark_hurt;
	int blow, ambush, hunt_turns, dazzle_turns, dazzle_reach;
	int waking_reach, waking_percent, turning_percent, thief_rest_turns;
	int stake, stake_per_grade, keeper_stake, keeper_stake_per_grade, most_margin;
	int relics_offered, relics_sold, relic_price;
	int grade_points, margin_points, keeper_points, floor_points, win_points, hp_points,
		coin_points;
	int largest_room, rock_percent, loop_percent;
} Tuning;

typedef struct {
	Label label; /* the title, and the story that opens it */
	const char *won, *dead;
} Story;

/* Owns all that it points to. */
typedef struct {
	Story story;
	Tuning tuning;
	Item items[MOST_ITEMS];
	Breed breeds[MOST_BREEDS];
	Terrain terrains[MOST_TERRAINS];
	int item_count, breed_count, terrain_count;

	/* Only making the floors needs these, so a save leaves them out. */
	FloorPlan floors[MOST_FLOORS];
	DoorPlan doors[MOST_DOORS];
	Drawing rooms[MOST_ROOMS];
	Label places[FIXTURE_KEEPER];
	int floor_count, door_count, room_count;

	IniFile lines;
	Strings strings;
} Pack;

static inline bool item_is_kept(const Item *item)
{
	return item->origin >= FOUND_RELIC;
}

static inline bool depths_contain(Depths depths, int depth)
{
	return depth >= depths.least && depth <= depths.most;
}

static inline bool words_contain(const Words *words, int word)
{
	for (int i = 0; i < words->count; i++)
		if (words->items[i] == word)
			return true;
	return false;
}

/* NULL if no terrain has that letter. */
static inline const Terrain *pack_terrain(const Pack *pack, int letter)
{
	for (int i = 0; i < pack->terrain_count; i++)
		if (pack->terrains[i].likeness.letter == letter)
			return &pack->terrains[i];
	return NULL;
}

#endif
