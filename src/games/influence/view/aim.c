/* What the cursor is aimed at, and where it goes next. */
#include "games/influence/view/view.h"

int aim_cell(const HexMapView *view, const Battle *battle)
{
	return hexmap_index(&battle->map, view->grid.cursor);
}

bool aim_can_attack(const Battle *battle, int cell)
{
	return battle->phase == PHASE_ATTACK && cell != NO_HEX && battle_targets(battle, cell);
}

/* For growing, cells at the front come first: the others only once those are full. */
int aim_next_cell(const Battle *battle, int from, int step)
{
	int inland = NO_HEX;
	for (int i = 1; i <= battle->map.count; i++) {
		int cell = modulo(from + i * step, battle->map.count);
		if (battle->map.hexes[cell].team != battle->team)
			continue;
		bool can_grow = !battle_refuse_growth(battle, cell, 1);
		if (aim_can_attack(battle, cell) || (can_grow && battle_fronts_of(battle, cell)))
			return cell;
		inland = can_grow && inland == NO_HEX ? cell : inland;
	}
	return inland;
}

/* It comes from the cell that the player chose, or else from the strongest that can make it. */
Order aim_attack(const HexMapView *view, const Battle *battle)
{
	const Hex *hexes = battle->map.hexes;
	int target = aim_cell(view, battle);
	Order best = order_attack(NO_HEX, LINKS);
	for (unsigned rest = target == NO_HEX ? 0 : hexes[target].links; rest; rest &= rest - 1) {
		HexLink link = link_first(rest);
		Order attack = order_attack(target + battle->map.step[link], link_opposite(link));
		if (order_refuse(battle, attack))
			continue;
		if (attack.cell == view->held)
			return attack;
		if (best.cell == NO_HEX || hexes[attack.cell].value > hexes[best.cell].value)
			best = attack;
	}
	return best;
}

void aim_at(HexMapView *view, const Battle *battle, int cell)
{
	if (cell != NO_HEX)
		view->grid.cursor = hexmap_point(&battle->map, cell);
}

void aim_find_work(HexMapView *view, const Battle *battle)
{
	int cell = aim_next_cell(battle, aim_cell(view, battle) - 1, 1);
	for (int i = 0; cell == NO_HEX && i < battle->map.count; i++)
		if (battle->map.hexes[i].team == battle->team)
			cell = i;
	aim_at(view, battle, cell);
}
