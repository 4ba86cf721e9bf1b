#include "games/influence/solver/turn.h"

/* What a cell in the fog is taken to be worth. */
enum { GUESSED_VALUE = 1 };

void turn_begin(Turn *turn, Battle *battle, uint64_t dice, Orders *log)
{
	turn->seen = turn->battle = battle;
	turn->attacks = 0;
	turn->dice = dice;
	turn->log = log;
	turn->work = NULL;
	if (!battle->lineup->fog)
		return;
	turn->fogged = battle_copy(battle);
	turn->seen = &turn->fogged;
	for (int i = 0; i < battle->map.count; i++)
		if (battle->map.hexes[i].max && !battle_sees(battle, battle->team, i))
			battle_put(&turn->fogged, i, NEUTRAL, GUESSED_VALUE);
}

void turn_end(Turn *turn)
{
	if (turn->seen != turn->battle)
		battle_free(&turn->fogged);
}

/*
 * The rules fill the lowest cells a level at a time, and the last level in reading order. So the
 * cells that are to reach that level are drawn by lot, and grown first.
 */
void turn_finish(Turn *turn, Rng *whim)
{
	const Battle *seen = turn->seen;
	const Hex *hexes = seen->map.hexes;
	if (seen->phase != PHASE_GROW)
		return;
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
	if (seen->phase == PHASE_GROW)
		turn_do(turn, (Order){.kind = ORDER_END});
}

static void reveal(Turn *turn, int cell)
{
	Hex hex = cell == NO_HEX ? (Hex){0} : turn->battle->map.hexes[cell];
	if (hex.max)
		battle_put(&turn->fogged, cell, hex.team, hex.value);
}

void turn_note(Turn *turn, Order order)
{
	const Battle *battle = turn->battle;
	const HexMap *map = &battle->map;
	if (turn->log)
		PUSH(turn->log->items, turn->log->count, order);
	if (turn->seen == battle)
		return;

	turn->fogged.phase = battle->phase;
	turn->fogged.to_grow = battle->to_grow;
	if (order.kind == ORDER_ATTACK || order.kind == ORDER_GROW)
		reveal(turn, order.cell);
	/* Twists change cells as the attacks end. */
	int team = turn->fogged.team;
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
