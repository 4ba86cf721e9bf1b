#include "games/influence/rules/battle.h"

#include <string.h>

#include "base/rng.h"

static void tally(Battle *battle, Hex hex, int sign)
{
	Holding *held = &battle->held[hex.team];
	held->cells += sign;
	held->strength += sign * hex.value;
	held->capacity += sign * hex.max;
}

static void set_value(Battle *battle, int cell, int value)
{
	Hex *hex = &battle->map.hexes[cell];
	battle->held[hex->team].strength += value - hex->value;
	hex->value = (uint8_t)value;
}

void battle_put(Battle *battle, int cell, int team, int value)
{
	Hex *hex = &battle->map.hexes[cell];
	const uint8_t *sides = battle->lineup->sides;
	unsigned fronts = 0;
	for (unsigned rest = hex->links; rest; rest &= rest - 1) {
		HexLink link = link_first(rest);
		int other = cell + battle->map.step[link];
		unsigned now = sides[battle->map.hexes[other].team] != sides[team];
		unsigned before = battle->fronts_of[cell] >> link & 1;
		fronts |= now << link;
		battle->fronts_of[other] ^= (uint8_t)((now ^ before) << link_opposite(link));
		battle->fronts += (int)now - (int)before;
	}
	battle->fronts_of[cell] = (uint8_t)fronts;
	tally(battle, *hex, -1);
	hex->team = (uint8_t)team;
	hex->value = (uint8_t)value;
	tally(battle, *hex, 1);
}

Holding battle_side_holds(const Battle *battle, int team)
{
	Holding sum = {0};
	for (int other = 1; other <= battle->map.teams; other++) {
		if (lineup_allied(battle->lineup, team, other)) {
			sum.cells += battle->held[other].cells;
			sum.strength += battle->held[other].strength;
			sum.capacity += battle->held[other].capacity;
		}
	}
	return sum;
}

static int lead_over(Holding held, Holding other)
{
	return held.cells != other.cells ? held.cells - other.cells
					 : held.strength - other.strength;
}

Holding battle_best_rival(const Battle *battle, int team)
{
	Holding best = {0};
	for (int other = 1; other <= battle->map.teams; other++) {
		Holding held = battle_side_holds(battle, other);
		if (!lineup_allied(battle->lineup, team, other) && lead_over(held, best) > 0)
			best = held;
	}
	return best;
}

void battle_award(Battle *battle, int team)
{
	battle->winner = team ? __builtin_ctz(lineup_side_of(battle->lineup, team)) : NEUTRAL;
	battle->phase = PHASE_OVER;
	battle->to_grow = 0;
}

/* The side with the most cells wins, and then the one with the greatest strength. */
static void finish(Battle *battle)
{
	int leader = NEUTRAL;
	for (int team = 1; team <= battle->map.teams; team++)
		if (lead_over(battle_side_holds(battle, team), battle_best_rival(battle, team)) > 0)
			leader = team;
	battle_award(battle, leader);
}

unsigned battle_living(const Battle *battle)
{
	unsigned teams = 0;
	for (int team = 1; team <= battle->map.teams; team++)
		teams |= (unsigned)(battle->held[team].cells > 0) << team;
	return teams;
}

static bool has_rivals(const Battle *battle)
{
	return battle_living(battle) & ~lineup_side_of(battle->lineup, battle->team);
}

Battle battle_start(const HexMap *map, const Lineup *lineup)
{
	Battle battle = {.map = hexmap_copy(map), .lineup = lineup, .team = 1, .round = 1};
	battle.fronts_of = NEW_ARRAY(uint8_t, map->count);
	for (int i = 0; i < map->count; i++) {
		if (map->hexes[i].max) {
			tally(&battle, map->hexes[i], 1);
			battle_put(&battle, i, map->hexes[i].team, map->hexes[i].value);
		}
	}
	while (battle.team < map->teams && !battle.held[battle.team].cells)
		battle.team++;
	if (!battle.fronts || !has_rivals(&battle))
		finish(&battle);
	return battle;
}

Battle battle_copy(const Battle *battle)
{
	Battle copy = *battle;
	copy.map = hexmap_copy(&battle->map);
	copy.fronts_of = mem_copy(battle->fronts_of, (size_t)battle->map.count);
	return copy;
}

void battle_assign(Battle *battle, const Battle *other)
{
	Hex *hexes = battle->map.hexes;
	uint8_t *fronts_of = battle->fronts_of;
	*battle = *other;
	battle->fronts_of = memcpy(fronts_of, other->fronts_of, (size_t)other->map.count);
	battle->map.hexes = memcpy(hexes, other->map.hexes, (size_t)other->map.count * sizeof(Hex));
}

void battle_free(Battle *battle)
{
	hexmap_free(&battle->map);
	free(battle->fronts_of);
	battle->fronts_of = NULL;
}

static const char *refuse_cell(const Battle *battle, int cell, Phase phase)
{
	if (battle->phase == PHASE_OVER)
		return "the game is over";
	if (battle->phase != phase)
		return phase == PHASE_GROW ? "cells grow only after the attacks have ended"
					   : "the attacks have ended, and it is time to grow";
	if (cell == NO_HEX || !battle->map.hexes[cell].max)
		return "there is no cell there";
	return battle->map.hexes[cell].team == battle->team ? NULL : "that cell is not yours";
}

const char *battle_refuse_attack(const Battle *battle, int cell, HexLink link)
{
	const char *why = refuse_cell(battle, cell, PHASE_ATTACK);
	if (why)
		return why;
	if (battle->map.hexes[cell].value < LEAST_ATTACKER)
		return "a cell needs a value of 2 or more to attack";
	if (!hex_has_link(battle->map.hexes[cell], link))
		return "there is no link that way";
	return battle_fronts_of(battle, cell) >> link & 1 ? NULL : "that cell is on your own side";
}

const char *battle_refuse_growth(const Battle *battle, int cell, int points)
{
	const char *why = refuse_cell(battle, cell, PHASE_GROW);
	if (why)
		return why;
	int room = battle->map.hexes[cell].max - battle->map.hexes[cell].value;
	if (points > room)
		return room ? "that cell has no room for so many" : "that cell is full";
	return points > battle->to_grow ? "there are not so many points left" : NULL;
}

/*
 * A cell can attack along a link only once in a turn, so each possible attack of the game has a
 * roll of its own. Undoing it, or making other attacks first, brings the same roll again.
 */
static bool roll(const Battle *battle, int cell, HexLink link, uint64_t dice, int chance)
{
	uint64_t turn = (uint64_t)battle->round * (MOST_TEAMS + 1) + (uint64_t)battle->team;
	Rng rng = rng_stream(dice, turn << 32 | ((uint64_t)cell * LINKS + link));
	return chance > 0 && rng_percent(&rng, chance);
}

static bool has_twist(const Battle *battle, LineupTwist twist)
{
	return lineup_has_twist(battle->lineup, battle->team, twist);
}

unsigned battle_pincers(const Battle *battle, int cell)
{
	const Hex *hex = &battle->map.hexes[cell];
	unsigned links = 0;
	for (unsigned rest = has_twist(battle, TWIST_PINCER) ? hex->links : 0; rest;
	     rest &= rest - 1) {
		HexLink link = link_first(rest);
		const Hex *between = hex + battle->map.step[link];
		if (!lineup_allied(battle->lineup, battle->team, between->team) &&
		    hex_has_link(*between, link) &&
		    between[battle->map.step[link]].team == battle->team)
			links |= 1U << link;
	}
	return links;
}

/* Applies the twists after `cell`, which had that many troops, has taken `target`. */
static void follow_up(Battle *battle, int cell, int troops, int target)
{
	if (has_twist(battle, TWIST_REARGUARD))
		set_value(battle, cell, MAX(battle->map.hexes[cell].value, troops / 2));
	for (unsigned rest = battle_pincers(battle, target); rest; rest &= rest - 1)
		battle_put(battle, target + battle->map.step[link_first(rest)], battle->team, 1);
}

bool battle_attack(Battle *battle, int cell, HexLink link, uint64_t dice)
{
	int target = cell + battle->map.step[link];
	int defender = battle->map.hexes[target].team;
	int troops = battle->map.hexes[cell].value;
	Forecast forecast = battle_forecast(battle->map.hexes[cell], battle->map.hexes[target]);
	set_value(battle, cell, forecast.left);
	if (forecast.chance < CERTAIN && !roll(battle, cell, link, dice, forecast.chance)) {
		set_value(battle, target, forecast.target);
		return false;
	}
	battle_put(battle, target, battle->team, forecast.target);
	bool twisted = battle->lineup->twists[battle->team];
	if (twisted)
		follow_up(battle, cell, troops, target);
	if (!battle->fronts || ((twisted || !battle->held[defender].cells) && !has_rivals(battle)))
		finish(battle);
	return true;
}

void battle_pass_turn(Battle *battle)
{
	int team = battle->team;
	if (!(battle->drawing >> team & 1))
		battle->drawing = 0;
	do
		team = team % battle->map.teams + 1;
	while (!battle->held[team].cells);
	bool wraps = team <= battle->team;
	if (wraps && battle->round == battle->lineup->rounds) {
		finish(battle);
		return;
	}
	battle->round += wraps;
	battle->team = team;
	battle->phase = PHASE_ATTACK;
}

void battle_grow(Battle *battle, int cell, int points)
{
	if (cell != NO_HEX)
		set_value(battle, cell, battle->map.hexes[cell].value + points);
	battle->to_grow -= points;
	if (battle->to_grow == 0)
		battle_pass_turn(battle);
}

/* Gives each point to the lowest cell, the first in reading order. There is room for them all. */
static void grow_lowest(Battle *battle)
{
	for (int level = 0; battle->phase == PHASE_GROW; level++) {
		for (int i = 0; i < battle->map.count && battle->phase == PHASE_GROW; i++) {
			Hex hex = battle->map.hexes[i];
			if (hex.team == battle->team && hex.value == level && level < hex.max)
				battle_grow(battle, i, 1);
		}
	}
}

/* A rival's cell loses one for each of the team's cells that it faces, after the first. */
static void besiege(Battle *battle)
{
	for (int cell = 0; cell < battle->map.count; cell++) {
		const Hex *hex = &battle->map.hexes[cell];
		int besiegers = 0;
		for (unsigned rest = hex->team ? battle_fronts_of(battle, cell) : 0; rest;
		     rest &= rest - 1)
			besiegers += hex[battle->map.step[link_first(rest)]].team == battle->team;
		if (besiegers > 1 && hex->value > 1)
			set_value(battle, cell, MAX(1, hex->value - (besiegers - 1)));
	}
}

/* Leaves 1 in each of the team's cells that has nothing to attack, and returns the rest. */
static int call_up(Battle *battle)
{
	int points = 0;
	for (int cell = 0; cell < battle->map.count; cell++) {
		Hex hex = battle->map.hexes[cell];
		if (hex.team == battle->team && hex.value > 1 && !battle_fronts_of(battle, cell)) {
			points += hex.value - 1;
			set_value(battle, cell, 1);
		}
	}
	return points;
}

void battle_end_phase(Battle *battle)
{
	if (battle->phase == PHASE_GROW) {
		grow_lowest(battle);
		return;
	}
	if (has_twist(battle, TWIST_SIEGE))
		besiege(battle);
	int supplied = has_twist(battle, TWIST_SUPPLY) ? call_up(battle) : 0;
	Holding held = battle->held[battle->team];
	battle->phase = PHASE_GROW;
	battle->to_grow = MIN(held.cells + supplied, held.capacity - held.strength);
	if (battle->to_grow == 0)
		battle_pass_turn(battle);
}

void battle_agree_draw(Battle *battle, int team)
{
	battle->drawing |= 1U << team;
	if (!(battle_living(battle) & ~battle->drawing))
		battle_award(battle, NEUTRAL);
}

/* If a resignation ends the game, the board is left as it stood. */
void battle_resign(Battle *battle, int team)
{
	unsigned others = battle_living(battle) & ~(1U << team);
	int survivor = others ? __builtin_ctz(others) : NEUTRAL;
	if (!(others & ~lineup_side_of(battle->lineup, survivor))) {
		battle_award(battle, survivor);
		return;
	}
	for (int i = 0; i < battle->map.count; i++)
		if (battle->map.hexes[i].team == team)
			battle_put(battle, i, NEUTRAL, battle->map.hexes[i].value);
	battle->drawing = 0;
	if (!battle->fronts) {
		finish(battle);
	} else if (team == battle->team) {
		battle->to_grow = 0;
		battle_pass_turn(battle);
	}
}

bool battle_is_decided_for(const Battle *battle, int team)
{
	enum { CELLS_LEAD = 3, STRENGTH_LEAD = 2 };
	Holding own = battle_side_holds(battle, team);
	Holding rest = {0};
	for (int other = 1; other <= battle->map.teams; other++) {
		if (!lineup_allied(battle->lineup, team, other)) {
			rest.cells += battle->held[other].cells;
			rest.strength += battle->held[other].strength;
		}
	}
	return battle->phase != PHASE_OVER && own.cells > battle->held[NEUTRAL].cells &&
	       own.cells >= CELLS_LEAD * rest.cells &&
	       own.strength >= STRENGTH_LEAD * rest.strength;
}

unsigned battle_witnesses(const Battle *battle, int cell)
{
	unsigned teams = 0;
	if (!battle->lineup->fog)
		return ~teams;
	for (int team = 1; team <= battle->map.teams; team++)
		teams |= (unsigned)battle_sees(battle, team, cell) << team;
	return teams;
}

bool battle_sees(const Battle *battle, int team, int cell)
{
	const HexMap *map = &battle->map;
	if (!battle->lineup->fog || lineup_allied(battle->lineup, team, map->hexes[cell].team))
		return true;
	Point at = hexmap_point(map, cell);
	for (HexLink link = 0; link < LINKS; link++)
		if (lineup_allied(battle->lineup, team,
				  hexmap_get(map, hexmap_beside(at, link)).team))
			return true;
	return false;
}
