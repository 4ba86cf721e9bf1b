/*
 * The rules of Influence: a position, and what can be done to it. A battle holds no dice,
 * so whoever is shown one learns nothing of the rolls to come.
 */
#ifndef INFLUENCE_RULES_BATTLE_H
#define INFLUENCE_RULES_BATTLE_H

#include "base/mem.h"
#include "games/influence/rules/lineup.h"

enum { LEAST_ATTACKER = 2, CERTAIN = 100 };

typedef enum { PHASE_ATTACK, PHASE_GROW, PHASE_OVER } Phase;

typedef struct {
	int cells, strength; /* strength is the sum of the cells' values */
	int capacity;        /* and this of their maximums */
} Holding;

typedef struct {
	HexMap map;           /* owned */
	uint8_t *fronts_of;   /* owned: for each cell, its links to other sides' or neutral cells */
	const Lineup *lineup; /* borrowed */
	Phase phase;
	int team, round;
	int to_grow;
	int winner;       /* once it is over: the winning side's first team, or 0 for a draw */
	int fronts;       /* links between cells of different sides */
	unsigned drawing; /* a bit for each team that has offered or accepted a draw */
	Holding held[MOST_TEAMS + 1];
} Battle;

/* What an attack would do. */
typedef struct {
	int chance; /* of taking the cell, in percent */
	int left;   /* the attacking cell's value afterwards */
	int target; /* the other cell's, whoever then holds it */
} Forecast;

Battle battle_start(const HexMap *map, const Lineup *lineup);
Battle battle_copy(const Battle *battle);
void battle_assign(Battle *battle, const Battle *other); /* both on the same map */
void battle_free(Battle *battle);

static inline Forecast battle_forecast(Hex from, Hex to)
{
	int lead = from.value - to.value;
	if (lead < -1)
		return (Forecast){0, 1, -lead};
	if (lead <= 1)
		return (Forecast){50 + 25 * lead, 1, 1};
	int moved = from.value - MAX(to.value, 1);
	return moved > to.max ? (Forecast){CERTAIN, moved - to.max, to.max}
			      : (Forecast){CERTAIN, 1, moved};
}

/* The chance, in percent, that an attack along a link takes its target. */
static inline int battle_chance(const Battle *battle, int cell, HexLink link)
{
	const Hex *from = &battle->map.hexes[cell];
	return battle_forecast(*from, from[battle->map.step[link]]).chance;
}

/* The links of a cell that lead to another side's cells, or to neutral ones. */
static inline unsigned battle_fronts_of(const Battle *battle, int cell)
{
	return battle->fronts_of[cell];
}

/* The links along which the team to move could attack from that cell. */
static inline unsigned battle_targets(const Battle *battle, int cell)
{
	Hex hex = battle->map.hexes[cell];
	bool able = (hex.team == battle->team) & (hex.value >= LEAST_ATTACKER);
	return able * battle_fronts_of(battle, cell);
}

/*
 * With the pincer twist, the links from a cell to those that the team to move would catch by taking
 * it: each lies in a straight line between it and another of the team's.
 */
unsigned battle_pincers(const Battle *battle, int cell);

/* How many cells those are. Opponents ask this of every attack, so it is quick without a twist. */
static inline int battle_catches(const Battle *battle, int cell)
{
	return lineup_has_twist(battle->lineup, battle->team, TWIST_PINCER)
		       ? __builtin_popcount(battle_pincers(battle, cell))
		       : 0;
}

/* Why the team to move may not do that, as a clause; NULL if it may. `cell` may be NO_HEX. */
const char *battle_refuse_attack(const Battle *battle, int cell, HexLink link);
const char *battle_refuse_growth(const Battle *battle, int cell, int points);

/* These take only legal moves. `dice` is the game's seed; the result is whether the cell fell. */
bool battle_attack(Battle *battle, int cell, HexLink link, uint64_t dice);
void battle_grow(Battle *battle, int cell, int points); /* NO_HEX wastes them */
void battle_end_phase(Battle *battle);

/* A team with cells may do these at any time. One that resigns leaves its cells neutral. */
void battle_resign(Battle *battle, int team);
/* The game is drawn once all have agreed. The offer lapses if a team ends its turn and hasn't. */
void battle_agree_draw(Battle *battle, int team);
/* Ends the game as a win for that team's side, or as a draw for NEUTRAL. */
void battle_award(Battle *battle, int team);

/* A bit for each team that still has a cell. */
unsigned battle_living(const Battle *battle);

/* The same, but only those that people play. */
static inline unsigned battle_people(const Battle *battle)
{
	return battle_living(battle) & lineup_people(battle->lineup);
}

/* Whether a team's side is so far ahead of all the rest together that the game is decided. */
bool battle_is_decided_for(const Battle *battle, int team);

/* Gives the move to the next team, whatever the phase. */
void battle_pass_turn(Battle *battle);

/* Changes a cell outside the rules, as when fog hides it, and keeps the counts true. */
void battle_put(Battle *battle, int cell, int team, int value);

/* Whether a team may see a cell: with fog, only its side's and those that they touch. */
bool battle_sees(const Battle *battle, int team, int cell);

/* A bit for each team that may see it. */
unsigned battle_witnesses(const Battle *battle, int cell);

/* What a team and its allies hold. */
Holding battle_side_holds(const Battle *battle, int team);

/* The same for the rival side that is doing best: by cells, and then by strength. */
Holding battle_best_rival(const Battle *battle, int team);

#endif
