/* A run in progress, and the questions that the rules, the screen and the bots all ask of it. */
#ifndef RUN_RULES_STATE_H
#define RUN_RULES_STATE_H

#include "base/rng.h"
#include "engine/play/match.h"
#include "run/rules/descent.h"

enum { MOST_MET = 256, MOST_FIRINGS = 96 };

/* A "way" is one of the eight directions. The straight ones come first, so paths prefer them. */
enum { COMPASS = 8 };
extern const Point run_ways[COMPASS];
extern const char *const run_way_names[COMPASS];

typedef enum { RUN_CHOOSING, RUN_WALKING, RUN_INSIDE, RUN_WON, RUN_DEAD } RunPhase;

typedef struct {
	const Breed *breed;
	Point at;
	int hp; /* 0 once it is gone */
	bool asleep;
	int hunting, dazzled, scared, curious; /* for so many more turns */
	int loot;                              /* the coins that it is making off with */
	int heading;                           /* the way that it roams, or will charge */
	Point noise;                           /* what it is curious about */
	bool aiming; /* its next turn is an attack on whoever is at `aim` */
	Point aim;
	const char *deed; /* a word for what it did last turn */
} Wanderer;

/* A trigger whose moment has come, and which is still to act. */
typedef struct {
	const Trigger *trigger;
	const Label *owner;
	const char *says;
	Point at;
} Firing;

/* What a move has led to. Code that must react reads these, and never the wording of the log. */
enum {
	EVENT_FOUND_SITE = 1 << 0,
	EVENT_FOUND_SLEEPER = 1 << 1,
	EVENT_NOTICED = 1 << 2, /* a wanderer has begun to hunt */
	EVENT_ATTACKED = 1 << 3,
	EVENT_LAMP_LOW = 1 << 4,
	EVENT_LAMP_OUT = 1 << 5,
	EVENT_DARK = 1 << 6,      /* the dark has taken hp */
	EVENT_HURT = 1 << 7,      /* anything has */
	EVENT_FOUND_NEW = 1 << 8, /* a tool, or a kind of wanderer or terrain */
	EVENT_ARRIVED = 1 << 9,   /* on a floor */
	EVENT_CAME_OUT = 1 << 10, /* of an encounter */
};

typedef enum { NEWS_PLAIN, NEWS_GOOD, NEWS_BAD } NewsTone;

typedef struct {
	char *text;
	NewsTone tone;
	int depth, move;
	bool notable; /* it goes in the morgue file */
} News;

/* An encounter that was entered. */
typedef struct {
	const Site *site;
	bool won;
	int spare;
	bool wagered;
} Meeting;

/* Borrows its descent, and owns `news`, `kept` and `inner`. */
typedef struct {
	const Descent *descent;
	const Tuning *tuning;
	Rng dice;
	unsigned events; /* of the last move */
	RunPhase phase;
	int moves, turns;
	char cause[SENTENCE_SIZE]; /* of its end */

	const Item *character;        /* NULL until one is chosen */
	const Item *held[MOST_ITEMS]; /* the character, relics, and tools used on the door here */
	int held_count;
	int hp, most_hp, oil, coins, undos, hints, points;
	int door_points;        /* the part of `points` that doors gave */
	int edge;               /* the ticks, strikes, troops or STR that the next door will add */
	int tallies[OCCASIONS]; /* how often each moment has come for the player */
	const Item *tools[MOST_TOOLS];
	int tool_count;
	bool shuttered;
	int doused; /* for so many more turns */
	int delay;  /* the turns that the player is about to lose */
	bool seen_breeds[MOST_BREEDS], seen_terrains[MOST_TERRAINS], seen_items[MOST_ITEMS];
	int fired_on[MOST_ITEMS]; /* the last move on which each of the pack's items acted */
	Firing firings[MOST_FIRINGS];
	int firing_count;

	int depth;              /* from 1 */
	int forks[MOST_FLOORS]; /* which floor was taken at each depth */
	Point at;
	Point trail[MOST_ECHO + 1]; /* where the last turns ended, the latest first */
	int seals;
	const Terrain *ground[FLOOR_HEIGHT][FLOOR_WIDTH];
	int laid[FLOOR_HEIGHT][FLOOR_WIDTH]; /* the turn on which each tile last changed */
	/* What has been seen, what is seen now, and the part of that which the lamp shows. */
	bool known[FLOOR_HEIGHT][FLOOR_WIDTH], lit[FLOOR_HEIGHT][FLOOR_WIDTH],
		beam[FLOOR_HEIGHT][FLOOR_WIDTH];
	bool clued;   /* the clue to this floor's room has been told */
	bool exposed; /* something that glows shows the player up */
	bool spent[MOST_SITES];
	unsigned sold; /* a bit for each of the shop's items */
	Wanderer wanderers[MOST_WANDERERS];

	const Site *site; /* whose offer or encounter is open; NULL for the choice of character */
	int picks;        /* how many more of its offer may be taken, after the next */
	Match inner;      /* the encounter */
	bool advised;     /* the last move asked for a hint */
	Params kept;      /* the terms that encounters have left for later ones */
	Meeting met[MOST_MET];
	int met_count;

	News *news;
	int news_count;
} RunState;

RunState *run_state_copy(const RunState *state);
void run_state_free(RunState *state);

/* The floor that was taken at a depth. */
static inline const Floor *run_floor_at(const RunState *state, int depth)
{
	return &state->descent->floors[depth - 1][state->forks[depth - 1]];
}

static inline const Floor *run_floor(const RunState *state)
{
	return run_floor_at(state, state->depth);
}

static inline const Terrain *run_ground(const RunState *state, Point at)
{
	return state->ground[at.y][at.x];
}

/* As floor_trait, for the ground as it is now. */
static inline int run_trait(const RunState *state, Point at, TraitId trait)
{
	return floor_contains(at) ? run_ground(state, at)->traits.of[trait]
				  : trait == TRAIT_SOLID || trait == TRAIT_OPAQUE;
}

static inline bool run_is_open(const RunState *state, Point at)
{
	return !run_trait(state, at, TRAIT_SOLID);
}

static inline int wanderer_trait(const Wanderer *one, TraitId trait)
{
	return one->breed->traits.of[trait];
}

static inline bool wanderer_feels_blows(const Wanderer *one)
{
	return !wanderer_trait(one, TRAIT_ARMORED) || one->asleep || one->dazzled;
}

static inline Point run_echo(const RunState *state)
{
	return state->trail[state->tuning->echo_turns];
}

static inline bool run_is_low(const RunState *state)
{
	return 3 * state->hp <= state->most_hp;
}

static inline bool run_is_over(const RunState *state)
{
	return state->phase == RUN_WON || state->phase == RUN_DEAD;
}

static inline bool run_is_known(const RunState *state, Point at)
{
	return floor_contains(at) && state->known[at.y][at.x];
}

static inline bool run_is_lit(const RunState *state, Point at)
{
	return floor_contains(at) && state->lit[at.y][at.x];
}

static inline bool run_is_shining(const RunState *state)
{
	return !state->shuttered && !state->doused && state->oil;
}

static inline bool run_shines_on(const RunState *state, Point at)
{
	return run_is_shining(state) && state->beam[at.y][at.x];
}

/* Whether the player can tell that it is there: it is in the light, or was seen asleep. */
static inline bool run_knows_of(const RunState *state, const Wanderer *one)
{
	return one->hp && (one->asleep ? run_is_known(state, one->at) : run_is_lit(state, one->at));
}

/* Whether the player has seen a site of this floor, and there is still something to do there. */
bool run_is_on_offer(const RunState *state, const Site *site);
/* The site on offer at a place, or the first of a kind; NULL if there is none. */
const Site *run_site_at(const RunState *state, Point at);
const Site *run_site_of(const RunState *state, SiteKind kind);
void run_spend_site(RunState *state, const Site *site);
/* The first thing that a site offers, which for a find is the only one. */
const Item *run_item_of(const RunState *state, const Site *site);
/* The relics behind the door of the floor that those stairs lead to. There may be none. */
const Offer *run_relics_below(const RunState *state, const Site *stairs);

/* The number of the wanderer at a place, or -1. */
int run_wanderer_at(const RunState *state, Point at);
bool run_is_occupied(const RunState *state, Point at);
/* The steps to the nearest wanderer in sight that could do harm, or NO_DANGER. */
enum { NO_DANGER = FLOOR_WIDTH };
int run_danger(const RunState *state);

/* The hp that it would cost to go down now. */
int run_toll(const RunState *state);
/* Higher is better. */
int run_score(const RunState *state);

typedef struct {
	const char *name; /* "Doors won" */
	int points;       /* may be 0 */
} ScorePart;
enum { SCORE_PARTS = 7 };
/* They add up to the score, unless they come to less than 0. */
void run_score_parts(const RunState *state, ScorePart parts[SCORE_PARTS]);

/* Whether this run has done what earns a character. False for one that needs no deed. */
bool run_has_earned(const RunState *state, const Item *character);
/* For the codex. `thing` is the label of an item, wanderer, terrain, kind of floor or keeper. */
bool run_has_met(const RunState *state, const Label *thing);

/* Whether a held item acted on the last move, by a trigger or on a door. */
static inline bool run_has_fired(const RunState *state, const Item *item)
{
	return state->moves && state->fired_on[item - state->descent->pack.items] == state->moves;
}
/* Records that the held item with this label has acted. Any other label is ignored. */
void run_note_firing(RunState *state, const Label *owner);

/* Counts through what acts like a relic: held items, tiers, and the floor. Then NULL. */
const Item *run_item_at(const RunState *state, int index);

/*
 * A moment has come for a thing, at a place. `measure` is the turn's number or the distance, for
 * the moments that have one. Its triggers wait for triggers_settle.
 */
void run_raise(RunState *state, const Label *owner, const Triggers *triggers, Occasion moment,
	       Point at, int measure);
#define RAISE(state, thing, moment, at, measure)                                                   \
	run_raise(state, &(thing)->label, &(thing)->triggers, moment, at, measure)
/* The same for each of the player's items. For a win, the measure is its margin. */
void run_raise_own(RunState *state, Occasion moment, Point at);

/* Adds a line to the log. The result lasts until the next. */
News *run_tell(RunState *state, NewsTone tone, const char *format, ...) PRINTF_LIKE(3, 4);
/* Takes hp, and ends the run if none is left. `by` completes "Killed by". */
void run_hurt(RunState *state, int hp, const char *by);
void run_end(RunState *state, RunPhase phase, const char *how);

#endif
