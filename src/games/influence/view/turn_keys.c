#include "games/influence/view/turn_keys.h"

#include "base/str.h"
#include "games/influence/solver/tactics.h"

static bool give(Play *play, Order order)
{
	char move[MOVE_SIZE];
	order_spell(&hexmap_view_battle(play)->map, order, move);
	return play_move(play, move);
}

static void strike(Play *play, HexMapView *view, int cell, HexLink link)
{
	if (!give(play, order_attack(cell, link)))
		return;
	const HexMapState *state = play_state(play);
	const Battle *battle = &state->battle;
	int chance =
		battle_forecast(hexmap_state_last(state).from, hexmap_state_last(state).to).chance;
	view->held = hexmap_state_last(state).taken ? cell + battle->map.step[link] : cell;
	hexmap_view_go_to(view, battle, view->held);
	if (chance > 0 && chance < CERTAIN)
		ui_say(&play->app->ui, "%s, at %d%%.",
		       hexmap_state_last(state).taken ? "Taken" : "It held", chance);
	else if (hexmap_view_can_attack(battle, view->held))
		play_tip(play, "chain",
			 "The cursor follows the cell taken, which can attack again.");
}

static void grow(Play *play, int cell, bool fill)
{
	const Battle *battle = hexmap_view_battle(play);
	const char *why = battle_refuse_growth(battle, cell, 1);
	if (why) {
		ui_say(&play->app->ui, "Not here: %s.", why);
		return;
	}
	int room = battle->map.hexes[cell].max - battle->map.hexes[cell].value;
	give(play, (Order){ORDER_GROW, cell, .points = fill ? MIN(room, battle->to_grow) : 1});
}

static void spread(Play *play)
{
	int team = hexmap_view_battle(play)->team;
	if (hexmap_view_battle(play)->phase == PHASE_ATTACK)
		give(play, (Order){.kind = ORDER_END});
	if (hexmap_view_battle(play)->team != team)
		return;
	Orders orders = hexmap_state_advice(play_state(play), AGENT_NORMAL);
	int points = hexmap_view_battle(play)->to_grow;
	for (int i = 0; i < orders.count; i++)
		give(play, orders.items[i]);
	ui_say(&play->app->ui, "Spread %d point%s.", points, str_plural(points));
	free(orders.items);
}

/* The accept key gets on with the turn: it strikes, aims, grows, or finds a cell that can. */
static void act(Play *play, HexMapView *view, bool clicked)
{
	const Battle *battle = hexmap_view_battle(play);
	int cell = hexmap_view_cursor_cell(view, battle);
	int striker = hexmap_view_striker(view, battle);
	if (striker != NO_HEX) {
		strike(play, view, striker, hexmap_link_between(&battle->map, striker, cell));
	} else if (hexmap_view_can_attack(battle, cell)) {
		view->held = cell;
		if (!clicked)
			hexmap_view_go_to(view, battle,
					  cell + battle->map.step[tactics_best_link(battle, cell)]);
	} else if (!battle_refuse_growth(battle, cell, 1)) {
		grow(play, cell, false);
	} else if (hexmap_view_next_cell(battle, cell, 1) == NO_HEX) {
		give(play, (Order){.kind = ORDER_END});
	} else if (!clicked) {
		hexmap_view_find_work(view, battle);
	}
}

/* A click strikes only from a cell that was chosen, or at one that is already aimed at. */
static void click(Play *play, HexMapView *view, const Input *input)
{
	Point before = view->grid.cursor;
	if (!grid_hit(&view->grid, input->key.at, &view->grid.cursor))
		return;
	int striker = hexmap_view_striker(view, hexmap_view_battle(play));
	if (input->key.code == K_RIGHT_CLICK && hexmap_view_battle(play)->phase == PHASE_GROW)
		grow(play, hexmap_view_cursor_cell(view, hexmap_view_battle(play)), true);
	else if (input->key.code == K_RIGHT_CLICK)
		give(play, (Order){.kind = ORDER_END});
	else if (striker == NO_HEX || striker == view->held ||
		 point_equal(before, view->grid.cursor))
		act(play, view, true);
}

static void go_along(Play *play, HexMapView *view, HexLink link)
{
	const Battle *battle = hexmap_view_battle(play);
	int cell = hexmap_view_cursor_cell(view, battle);
	if (!battle_refuse_attack(battle, cell, link))
		strike(play, view, cell, link);
	else
		hexmap_view_go_to(
			view, battle,
			hexmap_index(&battle->map, hexmap_beside(view->grid.cursor, link)));
}

static void jump(Play *play, HexMapView *view, int step)
{
	const Battle *battle = hexmap_view_battle(play);
	int cell = hexmap_view_next_cell(battle, hexmap_view_cursor_cell(view, battle), step);
	if (cell == NO_HEX)
		ui_advise(&play->screen, "No cell can attack. {end} goes on to growing.");
	hexmap_view_go_to(view, battle, cell);
}

bool hexmap_view_turn_input(Play *play, HexMapView *view, const Input *input)
{
	int action = input->action;
	int cell = hexmap_view_cursor_cell(view, hexmap_view_battle(play));
	if (hexmap_view_can_attack(hexmap_view_battle(play), cell))
		view->held = cell;
	if (action >= ACT_LINK && action < ACT_LINK + LINKS)
		go_along(play, view, (HexLink)(action - ACT_LINK));
	else if (action == ACT_NEXT || action == ACT_PREVIOUS)
		jump(play, view, action == ACT_NEXT ? 1 : -1);
	else if (action == ACT_ACCEPT)
		act(play, view, false);
	else if (action == ACT_BACK &&
		 hexmap_view_striker(view, hexmap_view_battle(play)) != NO_HEX)
		hexmap_view_go_to(view, hexmap_view_battle(play),
				  hexmap_view_striker(view, hexmap_view_battle(play)));
	else if (action == ACT_END)
		give(play, (Order){.kind = ORDER_END});
	else if (action == ACT_FILL)
		grow(play, cell, true);
	else if (action == ACT_SPREAD)
		spread(play);
	else if (input->key.code == K_CLICK || input->key.code == K_RIGHT_CLICK)
		click(play, view, input);
	else
		return grid_input(&view->grid, input);
	return true;
}
