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
	MOST_FORKS = 2, /* the floors to choose from at one depth */
	MOST_KINDS = 48,
	MOST_ITEMS = 256,
	MOST_BREEDS = 64,
	MOST_TERRAINS = 64,
	MOST_ROOMS = 128,
	MOST_DOORS = 8,
	MOST_OFFERED = 8,
	MOST_EFFECTS = 8,
	MOST_TRIGGERS = 8,
	MOST_TOOLS = 5,
	MOST_ECHO = 12,
	MOST_FINDS = 12,
	MOST_AMOUNT = 999,
	MOST_ROOM_SIDE = 11,
	MOST_KEEPERS = 32,
	MOST_PHASES = 4,
	MOST_TIERS = 10,
	PORTRAIT_WIDTH = 16,
	PORTRAIT_HEIGHT = 14,
	TERM_SIZE = 16,
};

/* traits.c has the name, the description and the code of each. */
typedef enum {
	TRAIT_DRINKS,
	TRAIT_STEALS,
	TRAIT_BITES,
	TRAIT_VANISHES,
	TRAIT_NEEDS_LIGHT,
	TRAIT_FORGETS,
	TRAIT_DROPS,
	TRAIT_BLIND,
	TRAIT_SMELLS,
	TRAIT_SHY,
	TRAIT_FREEZES,
	TRAIT_PLACID,
	TRAIT_FLIES,
	TRAIT_GHOSTLY,
	TRAIT_AIMS,
	TRAIT_CHARGES,
	TRAIT_ARMORED,
	TRAIT_GLOWS,
	TRAIT_SOLID,
	TRAIT_OPAQUE,
	TRAIT_WALL,
	TRAIT_DOORWAY,
	TRAIT_HURTS,
	TRAIT_SLIPPERY,
	TRAIT_HIDES,
	TRAIT_WARDS,
	TRAIT_AVOIDED,
	TRAIT_LATCH,
	TRAIT_PLATE,
	TRAITS
} TraitId;

/* The amount of each; 1 for one that takes no amount, and 0 for one that the thing lacks. */
typedef struct {
	int of[TRAITS];
} Traits;

/*
 * What an item does. "oil 60" changes the player. "cubes.strikes 4" changes a term of that game's
 * encounters, and "any.stake -3" of every game's. "influence.troops 1 per iteration" counts once
 * for each point of the margin by which the player last won at that other game. `per` may also
 * name a gauge in effects.c.
 */
typedef struct {
	char game[TERM_SIZE], term[TERM_SIZE], per[TERM_SIZE];
	int amount;
} ItemEffect;

typedef struct {
	ItemEffect items[MOST_EFFECTS];
	int count;
} ItemEffects;

/* What a thing may react to. Each happens to the player, a wanderer or a tile. */
typedef enum {
	WHEN_TURN,
	WHEN_NEAR,
	WHEN_FLARED,
	WHEN_STRUCK,
	WHEN_HEATED,
	WHEN_ENTERED,
	WHEN_LEFT,
	WHEN_TRODDEN,
	WHEN_UNLATCHED,
	WHEN_NOTICED,
	WHEN_ATTACKED,
	WHEN_BEATEN,
	WHEN_USED,
	WHEN_HURT,
	WHEN_SHUTTERED,
	WHEN_FOUND,
	WHEN_ARRIVED,
	WHEN_WON,
	WHEN_LOST,
	WHEN_FLAWLESS,
	WHEN_WAGERED,
	WHEN_AMBUSHED,
	WHEN_BOUGHT,
	WHEN_HEALED, /* from here on, a trigger fires once in a chain */
	WHEN_EARNED,
	WHEN_REFILLED,
	OCCASIONS
} Occasion;
#define MOMENTS                                                                                    \
	"turn near flared struck heated entered left trodden unlatched noticed attacked beaten "   \
	"used hurt shuttered found arrived won lost flawless wagered ambushed bought healed "      \
	"earned refilled"

/* "turn 3: change 1 floor ice" is a moment and its measure, and then an action and its words. */
typedef struct {
	int moment, measure; /* every so many turns, or within so many steps; 0 for any */
	int every;  /* only each time that the moment has come so often for the player; or 0 */
	int action; /* its row in triggers.c */
	int amount;
	char terrains[2][TERM_SIZE];
} Trigger;

typedef struct {
	Trigger items[MOST_TRIGGERS];
	int count;
	const char *says; /* when the first of them fires; may be empty */
} Triggers;

/* The floors on which a thing appears. */
typedef struct {
	int least, most;
	const char *kinds; /* the ids of those kinds of floor, or NULL for all */
} Depths;

/* Where an item comes from. */
typedef enum {
	FOUND_COINS,
	FOUND_OIL,
	FOUND_PARCEL,
	FOUND_TOOL,
	FOUND_DOOR,
	FOUND_SHOP,
	FOUND_LAST_SHOP,
	FOUND_HEARTH,
	FOUND_RELIC,
	FOUND_CHARACTER
} Origin;

#define ORIGINS "coins oil parcel tool door shop last-shop hearth"

/* What earns a character: one run in which a moment comes so many times. */
typedef struct {
	const char *text; /* empty for a character that needs none */
	int moment, times;
} Deed;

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
	Triggers triggers;
	int range;     /* how far a tool is thrown */
	Depths depths; /* of an [item]; all 0 for the other kinds, which may be anywhere */
	Deed deed;
} Item;

/* It guards the stairs; or, with a phase, is one part of the finale. */
typedef struct {
	Item item; /* its text is its rule, and its effects hold behind its door */
	const char *game;
	/* Rows in the letters of PIXELS in parlor-dream(5), with spaces between; or "". */
	const char *portrait;
	const char *before, *won, *lost; /* what it says; `won` is when the player wins */
	int phase;                       /* from 1, or 0 */
	int dials[MOST_DIALS];           /* -1 for each that is left as its game's door has it */
} Keeper;

/* How a thing is drawn: as the theme's `look`; or, with none, as its glyph or letter. */
typedef struct {
	int letter;
	const char *look, *glyph, *color;
} Likeness;

/* A kind of wanderer. */
typedef struct {
	Label label;
	Likeness likeness;
	const char *attack, *second_attack;
	int hp;
	int pace;                           /* steps in two of the player's */
	const char *haunts, *shuns, *hunts; /* ids of terrain, terrain and wanderers; or NULL */
	Depths depths;
	Traits traits;
	Triggers triggers;
} Breed;

typedef struct {
	Label label;
	Likeness likeness;
	const char *remembered; /* its look out of the light, or NULL */
	int scatter, patch;     /* how many patches of it a floor gets, and the tiles in each */
	Depths depths;
	Traits traits;
	Triggers triggers;
} Terrain;

/* The letters that floors are laid out in. */
enum { GROUND_ROCK = ' ', GROUND_WALL = '#', GROUND_FLOOR = '.', GROUND_CURTAIN = '+' };
/*
 * In a drawing, these are the kinds of find, in the order of Origin; then any sleeper; and then the
 * door with the relic.
 */
#define FIND_LETTERS "$!?(&<"
enum { PRIZE_LETTER = '<' };
#define ROOM_EXTENSION ".room"

typedef struct {
	Label label; /* if it holds the door with the relic, its text is a clue to the way there */
	const char *answer; /* the moves that open that way, from its curtain; or NULL */
	int chance, most;   /* in percent for each, and on one floor */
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
#define FINDS "coins oil parcel tool guarded-coins guarded-oil guarded-parcel guarded-tool"
enum { FIND_GUARDED = FOUND_TOOL + 1 };

/* Each is the place of a word in a list such as FINDS. */
typedef struct {
	int items[MOST_FINDS];
	int count;
} Words;

typedef enum { SHAPE_ROOMS, SHAPE_CELLS, SHAPE_RINGS, SHAPE_HALL, SHAPE_CAVES } FloorShape;
#define FLOOR_SHAPES "rooms cells rings hall caves"

typedef struct {
	Item item; /* it acts like a relic, for as long as the player is there */
	const char *idea;
	const char *wall_color, *floor_color, *light_color;
	Depths depths;
	int shape, cell_width, cell_height, corners;
	int rock_percent, loop_percent, gap_percent, curtain_percent;
	int rooms, sleepers;
} FloorKind;

/* What there is to do at one depth, whichever kind of floor is there. */
typedef struct {
	Label label;
	int forks;
	int doors, seals, toll, wanderers;
	int grade, relic_grade, keeper_grade;
	Words has, finds;
} FloorPlan;

typedef struct {
	Label label; /* its name is its keeper's, in a pack with no [keeper] */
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
	int blow_noise, echo_turns, tools_sold;
	int most_bonus, finale_bonus, most_aids, door_relics;
	int wager_grade, carry_percent, price_percent, hinted_percent, tier_percent;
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
	FloorKind kinds[MOST_KINDS];
	Keeper keepers[MOST_KEEPERS];
	Item tiers[MOST_TIERS]; /* tier N has the first N, which act like relics */
	int item_count, breed_count, terrain_count, kind_count, keeper_count, tier_count;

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

/* Puts the numbers of the items of that origin and depth in `items`, and returns how many. */
int pack_items(const Pack *pack, int origin, int depth, int items[MOST_ITEMS]);

/* Whether an id is in a list with commas, which may be NULL. */
bool ids_contain(const char *ids, const char *id);
/* With no kind, only the depth is asked about. */
bool depths_contain(Depths depths, int depth, const FloorKind *kind);
/* Whether it is more than the walls, floor and curtains that every floor is made of. */
bool terrain_is_notable(const Terrain *terrain);
/* Whether it is willing and able to stand on that. */
bool breed_may_tread(const Breed *breed, const Terrain *terrain);
bool triggers_await(const Triggers *triggers, Occasion moment);

/* The thing with that id in one of a pack's lists, such as (pack->kinds, kind_count); or NULL. */
const void *pack_find(const void *things, size_t size, int count, const char *id);
#define PACK_FIND(things, count, id) pack_find(things, sizeof *(things), count, id)

bool words_contain(const Words *words, int word);
bool drawing_has(const Drawing *drawing, int letter);

/* What a letter of a drawing stands for; NULL if nothing. */
const char *pack_letter_name(const Pack *pack, int letter);
/* The first wanderer with that letter, or NULL. */
const Breed *pack_breed(const Pack *pack, int letter);

/* NULL if no terrain has that letter. */
const Terrain *pack_terrain(const Pack *pack, int letter);

#endif
