/* The keys and clicks of a person whose turn it is, turned into moves. */
#include "games/influence/view/view.h"

#include "games/influence/solver/tactics.h"

static bool give(Play *play, Order order)
{
	char move[MOVE_SIZE];
	order_spell(&battle_of(play)->map, order, move);
	return play_move(play, move);
}

static void strike(Play *play, HexMapView *view, Order attack)
{
	int chance = battle_chance(battle_of(play), attack.cell, attack.link);
	if (!give(play, attack))
		return;
	Event event = hexmap_state_last(play_state(play));
	view->held = event.taken ? event.target : attack.cell;
	aim_at(view, battle_of(play), view->held);
	if (chance % CERTAIN)
		ui_say(&play->app->ui, "%s, at %d%%.", event.taken ? "Taken" : "It held", chance);
	else if (aim_can_attack(battle_of(play), view->held))
		play_tip(play, "chain",
			 "The cursor follows the cell taken, which can attack again.");
}

static void grow(Play *play, int cell, bool fill)
{
	const Battle *battle = battle_of(play);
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
	int team = battle_of(play)->team;
	/* The tip on growing would outlast the phase. */
	if (battle_of(play)->phase == PHASE_ATTACK && play_move(play, "end"))
		mem_replace(&play->app->ui.message, NULL);
	if (battle_of(play)->team != team)
		return;
	Orders orders = hexmap_state_advice(play_state(play), AGENT_NORMAL);
	for (int i = 0; i < orders.count; i++)
		give(play, orders.items[i]);
	free(orders.items);
}

/* The accept key gets on with the turn: it strikes, aims, grows, or finds a cell that can. */
static void act(Play *play, HexMapView *view, bool clicked)
{
	const Battle *battle = battle_of(play);
	int cell = aim_cell(view, battle);
	Order attack = aim_attack(view, battle);
	if (attack.cell != NO_HEX) {
		strike(play, view, attack);
	} else if (aim_can_attack(battle, cell)) {
		view->held = cell;
		if (!clicked)
			aim_at(view, battle,
			       cell + battle->map.step[tactics_best_link(battle, cell)]);
	} else if (!battle_refuse_growth(battle, cell, 1)) {
		grow(play, cell, false);
	} else if (aim_next_cell(battle, cell, 1) == NO_HEX) {
		play_move(play, "end");
	} else if (!clicked) {
		aim_find_work(view, battle);
	}
}

/* A click strikes only from a cell that was chosen, or at one that is already aimed at. */
static void click(Play *play, HexMapView *view, const Input *input)
{
	Point before = view->grid.cursor;
	if (!grid_hit(&view->grid, input->key.at, &view->grid.cursor))
		return;
	int striker = aim_attack(view, battle_of(play)).cell;
	if (input->key.code == K_RIGHT_CLICK && battle_of(play)->phase == PHASE_GROW)
		grow(play, aim_cell(view, battle_of(play)), true);
	else if (input->key.code == K_RIGHT_CLICK)
		play_move(play, "end");
	else if (striker == NO_HEX || striker == view->held ||
		 point_equal(before, view->grid.cursor))
		act(play, view, true);
}

bool hexmap_view_turn_input(Play *play, HexMapView *view, const Input *input)
{
	const Battle *battle = battle_of(play);
	int action = input->action;
	int cell = aim_cell(view, battle);
	if (aim_can_attack(battle, cell))
		view->held = cell;
	if (action >= ACT_LINK && action < ACT_LINK + LINKS) {
		HexLink link = (HexLink)(action - ACT_LINK);
		if (!battle_refuse_attack(battle, cell, link))
			strike(play, view, order_attack(cell, link));
		else
			aim_at(view, battle,
			       hexmap_index(&battle->map, hexmap_beside(view->grid.cursor, link)));
	} else if (action == ACT_NEXT || action == ACT_PREVIOUS) {
		int next = aim_next_cell(battle, cell, action == ACT_NEXT ? 1 : -1);
		if (next == NO_HEX)
			ui_advise(&play->screen, "No cell can attack. {end} goes on to growing.");
		aim_at(view, battle, next);
	} else if (action == ACT_ACCEPT) {
		act(play, view, false);
	} else if (action == ACT_BACK && aim_attack(view, battle).cell != NO_HEX) {
		aim_at(view, battle, aim_attack(view, battle).cell);
	} else if (action == ACT_END) {
		play_move(play, "end");
	} else if (action == ACT_FILL) {
		grow(play, cell, true);
	} else if (action == ACT_SPREAD) {
		spread(play);
	} else if (input->key.code == K_CLICK || input->key.code == K_RIGHT_CLICK) {
		click(play, view, input);
	} else {
		return grid_input(&view->grid, input);
	}
	return true;
}
