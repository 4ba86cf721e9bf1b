#include "run/format/keys.h"

#include "run/rules/descent.h"

#define TEXT(key, Type, field)                                                                     \
	{                                                                                          \
		key, offsetof(Type, field), VALUE_TEXT, .needed = false                            \
	}
#define NAME(key, Type, field, is_needed)                                                          \
	{                                                                                          \
		key, offsetof(Type, field), VALUE_NAME, .needed = (is_needed)                      \
	}
#define NUMBER(key, Type, field, ...)                                                              \
	{                                                                                          \
		key, offsetof(Type, field), VALUE_NUMBER, false, __VA_ARGS__, NULL                 \
	}
#define OTHER(key, Type, field, kind)                                                              \
	{                                                                                          \
		key, offsetof(Type, field), kind, .needed = false                                  \
	}
#define LABEL NAME("name", Label, name, true), TEXT("text", Label, text)
#define LIKENESS(Type)                                                                             \
	OTHER("letter", Type, likeness.letter, VALUE_LETTER),                                      \
		NAME("look", Type, likeness.look, false),                                          \
		NAME("glyph", Type, likeness.glyph, false),                                        \
		NAME("color", Type, likeness.color, false)
#define WHERE(Type)                                                                                \
	OTHER("depths", Type, depths, VALUE_DEPTHS), NAME("floors", Type, depths.kinds, false)
#define WHEN(Type) OTHER("when", Type, triggers, VALUE_TRIGGERS), TEXT("says", Type, triggers.says)
#define ITEM LABEL, OTHER("effects", Item, effects, VALUE_EFFECTS), WHEN(Item)
#define RULE(key, field, ...) NUMBER(key, Tuning, field, __VA_ARGS__)

static const PackKey story[] = {
	NAME("title", Label, name, true),
	TEXT("story", Label, text),
	TEXT("won", Story, won),
	TEXT("dead", Story, dead),
	{0},
};

/*
 * The usual value, the least and the most. A save that lacks one means the usual, which is 2.0's.
 */
static const PackKey rules[] = {
	RULE("lamp-oil", lamp_oil, 300, 1, MOST_AMOUNT),
	RULE("low-oil", low_oil, 60, 0, MOST_AMOUNT),
	RULE("flare-oil", flare_oil, 20, 1, MOST_AMOUNT),
	RULE("door-oil", door_oil, 10, 0, MOST_AMOUNT),
	RULE("light-reach", light_reach, 6, 1, FLOOR_WIDTH),
	RULE("low-light-reach", low_light_reach, 3, 1, FLOOR_WIDTH),
	RULE("shuttered-turns", shuttered_turns, 2, 1, MOST_AMOUNT),
	RULE("dark-turns", dark_turns, 3, 1, MOST_AMOUNT),
	RULE("dark-hurt", dark_hurt, 1, 0, MOST_AMOUNT),
	RULE("blow", blow, 1, 1, MOST_AMOUNT),
	RULE("ambush", ambush, 3, 1, MOST_AMOUNT),
	RULE("hunt-turns", hunt_turns, 6, 1, MOST_AMOUNT),
	RULE("dazzle-turns", dazzle_turns, 8, 0, MOST_AMOUNT),
	RULE("dazzle-reach", dazzle_reach, 6, 0, FLOOR_WIDTH),
	RULE("waking-reach", waking_reach, 3, 0, FLOOR_WIDTH),
	RULE("waking-percent", waking_percent, 40, 0, 100),
	RULE("turning-percent", turning_percent, 20, 0, 100),
	RULE("thief-rest-turns", thief_rest_turns, 3, 1, MOST_AMOUNT),
	RULE("stake", stake, 9, 1, 99),
	RULE("stake-per-grade", stake_per_grade, 1, 0, 50),
	RULE("keeper-stake", keeper_stake, 14, 1, 99),
	RULE("keeper-stake-per-grade", keeper_stake_per_grade, 2, 0, 50),
	RULE("most-margin", most_margin, 6, 0, 99),
	RULE("relics-offered", relics_offered, 3, 2, MOST_OFFERED),
	RULE("relics-sold", relics_sold, 2, 0, MOST_OFFERED),
	RULE("relic-price", relic_price, 80, 1, MOST_AMOUNT),
	RULE("grade-points", grade_points, 20, 0, MOST_AMOUNT),
	RULE("margin-points", margin_points, 5, 0, MOST_AMOUNT),
	RULE("keeper-points", keeper_points, 100, 0, 9999),
	RULE("floor-points", floor_points, 100, 0, 9999),
	RULE("win-points", win_points, 1000, 0, 9999),
	RULE("hp-points", hp_points, 5, 0, MOST_AMOUNT),
	RULE("coin-points", coin_points, 1, 0, MOST_AMOUNT),
	RULE("blow-noise", blow_noise, 0, 0, FLOOR_WIDTH),
	RULE("echo-turns", echo_turns, 4, 1, MOST_ECHO),
	RULE("tools-sold", tools_sold, 0, 0, MOST_OFFERED),
	RULE("wager-grade", wager_grade, MOST_GRADE + 1, 1, MOST_GRADE + 1),
	RULE("most-bonus", most_bonus, INT16_MAX, 0, MOST_AMOUNT),
	RULE("finale-bonus", finale_bonus, INT16_MAX, 0, MOST_AMOUNT),
	RULE("most-aids", most_aids, MOST_AMOUNT, 0, MOST_AMOUNT),
	RULE("door-relics", door_relics, 3, 2, MOST_OFFERED),
	RULE("carry-percent", carry_percent, 100, 0, 100),
	RULE("price-percent", price_percent, 0, 0, 100),
	RULE("hinted-percent", hinted_percent, 100, 0, 100),
	RULE("tier-percent", tier_percent, 0, 0, 100),
	{0},
};

static const PackKey character[] = {
	ITEM,
	TEXT("deed", Item, deed.text),
	{"deed-moment", offsetof(Item, deed.moment), VALUE_WORD, .words = MOMENTS},
	NUMBER("deed-times", Item, deed.times, 1, 1, MOST_AMOUNT),
	{0},
};

static const PackKey tier[] = {ITEM, {0}};

/* A keeper also has its game's dials. */
static const PackKey keeper[] = {
	LABEL,
	OTHER("effects", Item, effects, VALUE_EFFECTS),
	NAME("game", Keeper, game, true),
	TEXT("portrait", Keeper, portrait),
	TEXT("before", Keeper, before),
	TEXT("won", Keeper, won),
	TEXT("lost", Keeper, lost),
	NUMBER("phase", Keeper, phase, 0, 1, MOST_PHASES),
	{0},
};

static const PackKey relic[] = {ITEM, NUMBER("price", Item, price, -1, 0, MOST_AMOUNT), {0}};

static const PackKey tool[] = {
	ITEM,
	NUMBER("price", Item, price, 25, 0, MOST_AMOUNT),
	NUMBER("range", Item, range, 0, 0, FLOOR_WIDTH),
	{0},
};

static const PackKey item[] = {
	LABEL,
	{"found", offsetof(Item, origin), VALUE_WORD, true, .words = ORIGINS},
	NUMBER("price", Item, price, 0, 0, MOST_AMOUNT),
	OTHER("depths", Item, depths, VALUE_DEPTHS),
	OTHER("effects", Item, effects, VALUE_EFFECTS),
	{0},
};

static const PackKey wanderer[] = {
	LABEL,
	LIKENESS(Breed),
	NAME("attack", Breed, attack, false),
	NAME("second-attack", Breed, second_attack, false),
	NUMBER("hp", Breed, hp, 1, 1, MOST_AMOUNT),
	NUMBER("pace", Breed, pace, 2, 0, FLOOR_WIDTH),
	NAME("haunts", Breed, haunts, false),
	NAME("shuns", Breed, shuns, false),
	NAME("hunts", Breed, hunts, false),
	WHERE(Breed),
	WHEN(Breed),
	OTHER("traits", Breed, traits, VALUE_TRAITS),
	{0},
};

static const PackKey terrain[] = {
	LABEL,
	LIKENESS(Terrain),
	NAME("remembered", Terrain, remembered, false),
	NUMBER("scatter", Terrain, scatter, 0, 0, 99),
	NUMBER("patch", Terrain, patch, 1, 1, 99),
	WHERE(Terrain),
	WHEN(Terrain),
	OTHER("traits", Terrain, traits, VALUE_TRAITS),
	{0},
};

static const PackKey floor_kind[] = {
	ITEM,
	TEXT("idea", FloorKind, idea),
	NAME("wall-color", FloorKind, wall_color, false),
	NAME("floor-color", FloorKind, floor_color, false),
	NAME("light-color", FloorKind, light_color, false),
	OTHER("depths", FloorKind, depths, VALUE_DEPTHS),
	{"shape", offsetof(FloorKind, shape), VALUE_WORD, .words = FLOOR_SHAPES},
	NUMBER("width", FloorKind, cell_width, 6, 1, FLOOR_WIDTH),
	NUMBER("height", FloorKind, cell_height, 6, 1, FLOOR_HEIGHT),
	NUMBER("corners", FloorKind, corners, 0, 0, 10),
	NUMBER("rock-percent", FloorKind, rock_percent, 0, 0, 50),
	NUMBER("loop-percent", FloorKind, loop_percent, 50, 0, 100),
	NUMBER("gap-percent", FloorKind, gap_percent, 0, 0, 100),
	NUMBER("curtain-percent", FloorKind, curtain_percent, 100, 0, 100),
	NUMBER("rooms", FloorKind, rooms, 3, 0, 20),
	NUMBER("sleepers", FloorKind, sleepers, 0, 0, MOST_WANDERERS),
	{0},
};

static const PackKey depth[] = {
	NUMBER("forks", FloorPlan, forks, 1, 1, MOST_FORKS),
	NUMBER("doors", FloorPlan, doors, 4, 0, 4),
	NUMBER("seals", FloorPlan, seals, 2, 0, 4),
	NUMBER("toll", FloorPlan, toll, 10, 0, MOST_AMOUNT),
	NUMBER("wanderers", FloorPlan, wanderers, 1, 0, MOST_WANDERERS),
	NUMBER("grade", FloorPlan, grade, 1, 1, MOST_GRADE),
	NUMBER("relic-grade", FloorPlan, relic_grade, 0, 1, MOST_GRADE),
	NUMBER("keeper-grade", FloorPlan, keeper_grade, 0, 1, MOST_GRADE),
	{"has", offsetof(FloorPlan, has), VALUE_WORDS, .words = FIXTURES},
	{"finds", offsetof(FloorPlan, finds), VALUE_WORDS, .words = FINDS},
	{0},
};

/* A door also has its game's dials. */
static const PackKey door[] = {NAME("keeper", Label, name, false), {0}};

static const PackKey room[] = {
	TEXT("text", Label, text),
	NAME("answer", Drawing, answer, false),
	NUMBER("chance", Drawing, chance, 100, 0, 100),
	NUMBER("most", Drawing, most, 1, 1, 20),
	WHERE(Drawing),
	{0},
};

static const PackKey place[] = {LABEL, {0}};

const PackKey *const pack_keys[SECTIONS] = {story, rules,    character, relic,      item,
					    tool,  wanderer, terrain,   floor_kind, keeper,
					    tier,  depth,    door,      room,       place};
