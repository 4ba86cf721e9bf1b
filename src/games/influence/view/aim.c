#include "games/influence/view/aim.h"

Sight hexmap_view_sight(const Play *play)
{
	return (Sight){play_state(play), play_seat(play),
		       play_result(play).status != STATUS_PLAYING, play};
}

int hexmap_view_cursor_cell(const HexMapView *view, const Battle *battle)
{
	return hexmap_index(&battle->map, view->grid.cursor);
}

bool hexmap_view_can_attack(const Battle *battle, int cell)
{
	return battle->phase == PHASE_ATTACK && cell != NO_HEX && battle_targets(battle, cell);
}

/* For growing, cells at the front come first: the others only once those are full. */
int hexmap_view_next_cell(const Battle *battle, int from, int step)
{
	int inland = NO_HEX;
	for (int i = 1; i <= battle->map.count; i++) {
		int cell = modulo(from + i * step, battle->map.count);
		if (battle->map.hexes[cell].team != battle->team)
			continue;
		bool can_grow = !battle_refuse_growth(battle, cell, 1);
		if (hexmap_view_can_attack(battle, cell) ||
		    (can_grow && battle_fronts_of(battle, cell)))
			return cell;
		inland = can_grow && inland == NO_HEX ? cell : inland;
	}
	return inland;
}

int hexmap_view_striker(const HexMapView *view, const Battle *battle)
{
	const HexMap *map = &battle->map;
	int target = hexmap_view_cursor_cell(view, battle);
	int best = NO_HEX;
	for (unsigned rest = target == NO_HEX ? 0 : map->hexes[target].links; rest;
	     rest &= rest - 1) {
		int cell = target + map->step[link_first(rest)];
		if (battle_refuse_attack(battle, cell, link_opposite(link_first(rest))))
			continue;
		if (cell == view->held)
			return cell;
		if (best == NO_HEX || map->hexes[cell].value > map->hexes[best].value)
			best = cell;
	}
	return best;
}

const Battle *hexmap_view_battle(const Play *play)
{
	return &((const HexMapState *)play_state(play))->battle;
}

void hexmap_view_go_to(HexMapView *view, const Battle *battle, int cell)
{
	if (cell != NO_HEX)
		view->grid.cursor = hexmap_point(&battle->map, cell);
}

void hexmap_view_find_work(HexMapView *view, const Battle *battle)
{
	int cell = hexmap_view_next_cell(battle, hexmap_view_cursor_cell(view, battle) - 1, 1);
	for (int i = 0; cell == NO_HEX && i < battle->map.count; i++)
		if (battle->map.hexes[i].team == battle->team)
			cell = i;
	hexmap_view_go_to(view, battle, cell);
}
