/* The screen on which a map is played. */
#include "games/influence/influence.h"

#include "engine/setup/setup.h"
#include "games/influence/view/view.h"
#include "ui/board/minimap.h"

static const Binding bindings[] = {
	{ACT_LINK + UP_RIGHT, "up-right", "e 1", "attack, or else move, up and right"},
	{ACT_LINK + RIGHT, "due-right", "d 2", "attack or move to the right"},
	{ACT_LINK + DOWN_RIGHT, "down-right", "x 3", "attack or move down and right"},
	{ACT_LINK + DOWN_LEFT, "down-left", "z 4", "attack or move down and left"},
	{ACT_LINK + LEFT, "due-left", "a 5", "attack or move to the left"},
	{ACT_LINK + UP_LEFT, "up-left", "w 6", "attack or move up and left"},
	{ACT_NEXT, "next", "Tab n", "to the next cell that can attack, or grow"},
	{ACT_PREVIOUS, "previous", "S-Tab N", "to the one before"},
	{ACT_END, "end", "g", "end the attacks; or grow the lowest cells, and end the turn"},
	{ACT_FILL, "fill", "f", "fill this cell with points"},
	{ACT_SPREAD, "spread", "s", "spread the points along the front, and end the turn"},
	{ACT_ZOOM_IN, "zoom-in", "> +", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "< -", "zoom out; past the last zoom, show the whole map"},
	{ACT_SPEED, "speed", "v", "watch the opponents faster, not at all, or slowly"},
	{ACT_PLOT, "plot", "p", "switch between the board and a plot of the game"},
	{ACT_SET_UP, "set-up", "o", "set up a new game on this map"},
	{ACT_LOG_BACK, "log-back", "[", "step back through the attacks that have been made"},
	{ACT_LOG_ON, "log-on", "]", "step on through them, from your last turn"},
	{ACT_RESIGN, "resign", "R", "resign, when pressed twice"},
	{ACT_DRAW, "draw", "D", "offer a draw"},
	{ACT_AGREE, "agree", "y", "accept a draw, or the computer's resignation"},
	{ACT_WATCH, "watch", "W", "when you are out, watch the rest of the game"},
};

static const KeyTable keys = {"influence", "Influence", bindings, COUNT(bindings), .placed = LINKS};

static const char rules[] =
	"Take every other team's cells. A cell shows its team's letter and its value. It holds up "
	"to 8, or up to 12 if it has a +. In each turn you attack, and then grow.\n"
	"# Attack\n"
	"As often as you like: from a cell of 2 or more, along a link, at a neutral or enemy cell. "
	"Your cell drops to 1. What happens to theirs depends on your lead:\n"
	"2 or more\tIt is yours, with your value less theirs (or less 1, if theirs is 0). What it "
	"can't hold stays behind.\n"
	"1, 0 or -1\tIt drops to 1, and is yours with a chance of 75%, 50% or 25%.\n"
	"less\tIt loses as much as your cell had.\n"
	"The six keys round S strike at once, and the cursor follows each cell taken. {accept} "
	"aims, and {accept} again strikes. Undo never changes a roll of the dice.\n"
	"Beside each of those keys, the panel says whether it would take a cell, has a chance to, "
	"or would only wear it down. A double or thick line is a wall, and {hex.changed:0} marks a "
	"cell that was attacked since your turn.\n"
	"# Grow\n"
	"You get a point for each cell that you hold, and each adds 1 to a cell. Points never move "
	"except by attacking, so put them at the front.\n"
	"# The end\n"
	"The last team, or alliance, with a cell wins. At the round limit, or when no team has a "
	"link to a cell that it could attack, the most cells win, and then the greatest strength. "
	"The computer offers to resign when you have three times its cells.";

static void hinted(Play *play, void *data)
{
	HexMapView *view = data;
	const Battle *battle = battle_of(play);
	Order order;
	if (!order_parse(&battle->map, play->hint.move, &order))
		return;
	view->held = order.kind == ORDER_ATTACK ? order.cell : NO_HEX;
	aim_at(view, battle, order_target(&battle->map, order));
}

static void change_speed(Play *play, HexMapView *view)
{
	static const char *const words[] = {"are shown at the usual speed", "are shown fast",
					    "are skipped", "are shown slowly"};
	view->speed = (view->speed + 1) % SPEEDS;
	watch_pace(play, view, CHANGE_JUMPED);
	ui_say(&play->app->ui, "The opponents' turns %s.", words[view->speed]);
}

/* A game can be played by drumming on the accept key, which must not run on past the result. */
static bool is_drumming(const Play *play, HexMapView *view)
{
	enum { DRUMMING_MS = 500 };
	Millis before = view->accepted_at;
	view->accepted_at = play->app->ui.now;
	return before && view->accepted_at - before < DRUMMING_MS;
}

/* Resigning and draws, which a player may ask for out of turn too. */
static void declare(Play *play, HexMapView *view, int action, bool confirmed)
{
	if (action == ACT_RESIGN && !confirmed) {
		view->asked = action;
		ui_advise(&play->screen, "Press {resign} again to resign.");
	} else if (action == ACT_RESIGN) {
		play_move(play, "resign");
	} else if (action == ACT_AGREE &&
		   hexmap_state_may_claim(play_state(play), play_seat(play))) {
		play_move(play, "claim");
	} else if (action == ACT_AGREE && !battle_of(play)->drawing) {
		ui_say(&play->app->ui, "There is no offer to accept.");
	} else if (play_move(play, "draw") && !sight_of(play).over) {
		ui_say(&play->app->ui,
		       "The draw is on offer until someone ends a turn without accepting it.");
	}
}

/* Beyond the far zoom, a board that still scrolls is shown whole, as its minimap. */
static void zoom(HexMapView *view, int step)
{
	bool farthest = view->grid.zoom == HEX_FAR && minimap_is_needed(&view->grid);
	if (!view->overview)
		grid_zoom(&view->grid, step);
	view->overview = step < 0 && farthest;
}

/* The keys that only change what is shown. */
static bool look_input(Play *play, HexMapView *view, const Input *input)
{
	int action = input->action;
	if (input_zoom(input)) {
		zoom(view, input_zoom(input));
	} else if (view->overview && action != ACT_QUIT) {
		view->overview = input->key.code != K_CLICK && grid_input(&view->grid, input);
	} else if (action == ACT_SPEED) {
		change_speed(play, view);
	} else if (action == ACT_PLOT) {
		view->plotting = !view->plotting;
	} else if ((action == ACT_LOG_BACK || action == ACT_LOG_ON) && !view->curtained) {
		view->plotting = false;
		watch_step(play, view, action == ACT_LOG_ON ? 1 : -1);
	} else if (view->reviewed && action != ACT_QUIT) {
		if (!grid_input(&view->grid, input))
			watch_return(view);
	} else {
		return false;
	}
	return true;
}

static bool take_input(Play *play, void *data, const Input *input)
{
	HexMapView *view = data;
	int action = input->action;
	const Battle *battle = battle_of(play);
	bool over = sight_of(play).over;
	bool waiting = play_is_waiting(play);
	bool confirmed = view->asked == action;
	view->asked = 0;
	if ((action == ACT_ACCEPT && is_drumming(play, view) && over) ||
	    look_input(play, view, input))
		return true;
	if (action == ACT_SET_UP || (action == ACT_ACCEPT && hexmap_view_may_set_up(play) &&
				     play_result(play).status != STATUS_WON))
		setup_replace(play);
	else if (view->curtained && action == ACT_ACCEPT)
		view->curtained = false;
	else if (view->curtained)
		return action == ACT_HINT;
	else if (action >= ACT_RESIGN && action <= ACT_AGREE && !over)
		declare(play, view, action, confirmed);
	else if (action == ACT_WATCH && over)
		view->plotting = !play_watch_on(play);
	else if (waiting && battle->lineup->agents[battle->team] != AGENT_PERSON)
		return false;
	else if (over || waiting)
		return grid_input(&view->grid, input);
	else if (view->plotting)
		return !(view->plotting = action != ACT_ACCEPT && action != ACT_BACK);
	else
		return hexmap_view_turn_input(play, view, input);
	return true;
}

static void give_tips(Play *play, const Battle *battle)
{
	if (battle->phase == PHASE_GROW)
		play_tip(play, "grow",
			 "A point for each cell: {accept} adds one, {fill} fills, {spread} spreads "
			 "them.");
	else if (battle->round > 1)
		play_tip(play, "log",
			 "{hex.changed:0} marks what the others attacked. {log-on} and {log-back} "
			 "step through it.");
	else
		play_tip(play, "attack",
			 "{up-left} {up-right} {due-left} {due-right} {down-left} {down-right} "
			 "attack in the six directions. Or {accept} aims, and again strikes.");
}

/* The cursor goes to each move that the viewer may see of the others'. */
static void follow(Play *play, HexMapView *view, Change change)
{
	Sight sight = sight_of(play);
	Event last = hexmap_state_last(sight.state);
	int cell = change == CHANGE_COMPUTER ? watch_cell(sight, &last) : NO_HEX;
	view->following = cell != NO_HEX;
	if (view->reviewed)
		return;
	if (change == CHANGE_MOVED)
		view->home = view->grid.cursor;
	if (change == CHANGE_COMPUTER && last.ends_turn && !play_is_waiting(play))
		view->grid.cursor = view->home;
	else if (view->speed != SPEED_SKIP && !play->hurried)
		aim_at(view, &sight.state->battle, cell);
}

enum { CAPTURE_MS = 130, END_MS = 1100 };

static void changed(Play *play, void *data, Change change)
{
	HexMapView *view = data;
	const HexMapState *state = play_state(play);
	const Battle *battle = &state->battle;
	bool over = sight_of(play).over;
	if (change != CHANGE_COMPUTER)
		watch_return(view);
	if (change == CHANGE_OPENED)
		*view = (HexMapView){hexmap_board_grid(&battle->map), NO_HEX, view->speed,
				     .viewer = play_seat(play)};
	view->plotting &= change == CHANGE_COMPUTER && !(over && !play_is_waiting(play));
	view->flash = (Animation){0};
	bool seen =
		change == CHANGE_MOVED || (change == CHANGE_COMPUTER && (over || !play->hurried));
	if (seen && view->grid.painted && hexmap_state_last(state).taken)
		ui_animate(&play->app->ui, &view->flash,
			   battle->phase == PHASE_OVER ? END_MS : CAPTURE_MS);
	view->curtained = battle->lineup->fog && !over &&
			  (view->curtained || view->viewer != play_seat(play));
	view->viewer = play_seat(play);
	follow(play, view, change);
	watch_pace(play, view, change);
	if (over || play_is_waiting(play) || view->reviewed)
		return;
	if (change != CHANGE_MOVED || state->made == 0 ||
	    hexmap_state_last(state).order.kind == ORDER_END) {
		aim_find_work(view, battle);
		if (change != CHANGE_OPENED || !play_was_resumed(play))
			give_tips(play, battle);
	}
}

static void release(void *view)
{
	watch_return(view);
}

static Point measure(const void *state, Point room)
{
	Grid grid = hexmap_board_grid(&((const HexMapState *)state)->battle.map);
	int zoom = grid_nearest_that_fits(&grid, room);
	Point extent = grid_extent(&grid, zoom);
	return (Point){extent.x, extent.y + (zoom == HEX_FAR ? 2 : 0)};
}

static void picture(const void *data, int seat, Canvas canvas)
{
	const HexMapState *state = data;
	hexmap_board_picture(
		&(HexMapBoard){.map = &state->battle.map, .sight = {state, seat, false, NULL}},
		canvas);
}

const View hexmap_view = {
	.keys = &keys,
	.rules = rules,
	.size = sizeof(HexMapView),
	.release = release,
	.changed = changed,
	.hinted = hinted,
	.input = take_input,
	.draw = hexmap_view_draw,
	.fills_room = true,

	.measure = measure,
	.seat_role = hexmap_board_role,
	.picture = picture,
};
