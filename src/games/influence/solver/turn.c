/* What every opponent's turn has in common: ending its phases, the log and the fog. */
#include "games/influence/solver/tactics.h"

Battle turn_look_through_fog(const Battle *battle)
{
	enum { GUESSED_VALUE = 1 };
	Battle seen = battle_copy(battle);
	for (int i = 0; i < battle->map.count; i++)
		if (battle->map.hexes[i].max && !battle_sees(battle, battle->team, i))
			battle_put(&seen, i, NEUTRAL, GUESSED_VALUE);
	return seen;
}

/*
 * When a turn ends with points left, the rules fill the lowest cells a level at a time, and the
 * last level in reading order. So that this favours no direction, the cells that are to reach the
 * last level are drawn by lot, and grown first.
 */
static void grow_by_lot(Turn *turn, Rng *whim)
{
	const Battle *seen = turn->seen;
	const Hex *hexes = seen->map.hexes;
	int open[LARGE_MAX + 1] = {0}; /* how many cells can rise from each level */
	for (int i = 0; i < seen->map.count; i++)
		for (int level = hexes[i].value;
		     hexes[i].team == seen->team && level < hexes[i].max; level++)
			open[level]++;
	int level = 0;
	int spare = seen->to_grow;
	while (spare && spare >= open[level])
		spare -= open[level++];
	for (int i = 0; spare; i++) {
		if (hexes[i].team == seen->team && hexes[i].value <= level &&
		    level < hexes[i].max && rng_below(whim, open[level]--) < spare) {
			turn_do(turn, (Order){ORDER_GROW, i, .points = level + 1 - hexes[i].value});
			spare--;
		}
	}
}

void turn_play_phase(Turn *turn, const Tactics *tactics, Rng *whim)
{
	Phase phase = turn->seen->phase;
	(phase == PHASE_ATTACK ? tactics->attack : tactics->grow)(turn, tactics->weights, whim);
	if (turn->seen->phase == PHASE_GROW)
		grow_by_lot(turn, whim);
	if (turn->seen->phase == phase)
		turn_do(turn, (Order){.kind = ORDER_END});
}

void turn_play(Turn *turn, const Tactics *tactics, Rng *whim)
{
	for (Phase phase = PHASE_ATTACK; phase <= PHASE_GROW; phase++)
		if (turn->seen->phase == phase)
			turn_play_phase(turn, tactics, whim);
}

static void reveal(Turn *turn, int cell)
{
	Hex hex = cell == NO_HEX ? (Hex){0} : turn->battle->map.hexes[cell];
	if (hex.max)
		battle_put(turn->seen, cell, hex.team, hex.value);
}

void turn_note(Turn *turn, Order order)
{
	const Battle *battle = turn->battle;
	const HexMap *map = &battle->map;
	if (turn->log)
		PUSH(turn->log->items, turn->log->count, order);
	if (turn->seen == battle)
		return;

	turn->seen->phase = battle->phase;
	turn->seen->to_grow = battle->to_grow;
	if (order.kind == ORDER_ATTACK || order.kind == ORDER_GROW)
		reveal(turn, order.cell);
	/* Twists change cells as the attacks end. */
	int team = turn->seen->team;
	for (int i = 0; order.kind == ORDER_END && battle->lineup->twists[team] && i < map->count;
	     i++)
		if (battle_sees(battle, team, i))
			reveal(turn, i);
	if (order.kind != ORDER_ATTACK)
		return;
	int target = order.cell + map->step[order.link];
	reveal(turn, target);
	for (HexLink link = 0; link < LINKS && map->hexes[target].team == battle->team; link++)
		reveal(turn, hexmap_index(map, hexmap_beside(hexmap_point(map, target), link)));
}
