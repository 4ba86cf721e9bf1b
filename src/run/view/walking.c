/* What keys and clicks do while the player is on the floor. */
#include "run/view/keys.h"

#include "run/rules/moves.h"
#include "run/rules/sight.h"
#include "run/rules/walk.h"
#include "run/solver/travel.h"

/* The same key again within this long is being held down. Waiting is allowed a slower repeat. */
enum { HELD_MS = 120, HELD_WAIT_MS = 1000 };

/* The way of run_ways that a key steps in, or -1. */
static int way_of(const Input *input)
{
	if (input->action >= ACT_DIAGONAL && input->action < ACT_RUN)
		return COMPASS / 2 + input->action - ACT_DIAGONAL;
	for (int way = 0; way < COMPASS / 2; way++)
		if (point_equal(run_ways[way], input_direction(input)))
			return way;
	return -1;
}

const Target *run_target_at(const RunView *view, const Input *input)
{
	for (int i = 0; i < view->target_count && input->key.code == K_CLICK; i++)
		if (rect_contains(view->targets[i].area, input->key.at))
			return &view->targets[i];
	return NULL;
}

static void travel(Play *play, Point goal)
{
	char move[MOVE_SIZE];
	((RunView *)play->view)->goal = goal;
	play_move(play, travel_word(goal, move));
}

static void answer_doubt(Screen *screen, const char *answer)
{
	if (*answer == 'y')
		play_relay((Play *)screen, ((RunView *)((Play *)screen)->view)->doubted);
}

void run_move_if_sure(Play *play, const char *move, const char *question)
{
	snprintf(((RunView *)play->view)->doubted, MOVE_SIZE, "%s", move);
	if (question)
		question_choose(&play->screen, question, "yn", answer_doubt);
	else
		play_move(play, move);
}

static void risk(Play *play, const char *move)
{
	run_move_if_sure(play, move,
			 forecast_is_fatal(play_state(play), move)
				 ? "That would kill you. Do it? (y/n)"
				 : NULL);
}

static void use_tool(Play *play, int number, Point at)
{
	char move[MOVE_SIZE];
	snprintf(move, sizeof move, USE_MARK "%c:%d,%d", '0' + number, (int16_t)at.x,
		 (int16_t)at.y);
	risk(play, move);
}

/* Any key but a tool's number puts them away. One that is thrown must then be aimed. */
static void pick_tool(Play *play, RunView *view, int number)
{
	const RunState *state = play_state(play);
	const Item *tool =
		number >= 1 && number <= state->tool_count ? state->tools[number - 1] : NULL;
	view->picking = false;
	if (tool && tool->range && !walk_fits_door(state, tool)) {
		view->looking = true;
		view->throwing = number;
		view->grid.cursor = walk_target(state, tool);
	} else if (tool) {
		use_tool(play, number, state->at);
	}
}

/* Puts the cursor on the next wanderer that the player knows of. False if there are no more. */
static bool look_at_wanderer(const RunState *state, RunView *view)
{
	int first = view->looking ? run_wanderer_at(state, view->grid.cursor) + 1 : 0;
	view->looking = true;
	for (int i = 0; i < MOST_WANDERERS; i++) {
		const Wanderer *one = &state->wanderers[(first + i) % MOST_WANDERERS];
		if (one->hp && run_is_lit(state, one->at) &&
		    (view->throwing || first + i < MOST_WANDERERS)) {
			view->grid.cursor = one->at;
			return true;
		}
	}
	return false;
}

static void enter(Play *play)
{
	const RunState *state = play_state(play);
	const Site *site = run_site_at(state, state->at);
	if (site && site->kind == SITE_STAIRS && run_toll(state)) {
		char *label = run_toll(state) >= state->hp
				      ? mem_string("That would kill you. Force them? (y/n)")
				      : mem_format("Force them, for %d of your %d hp? (y/n)",
						   run_toll(state), state->hp);
		run_move_if_sure(play, "enter", label);
		free(label);
	} else if (play_move(play, "enter") && state->phase == RUN_INSIDE) {
		run_inside_open(play);
	}
}

static void descend(Play *play)
{
	const RunState *state = play_state(play);
	const Site *keeper = run_site_of(state, SITE_KEEPER);
	const Site *site = run_site_at(state, state->at);
	if (!site || site->kind != SITE_STAIRS)
		site = keeper ? keeper : run_site_of(state, SITE_STAIRS);
	if (!site)
		ui_advise(&play->screen, "You haven't found the stairs. {explore} explores.");
	else if (!point_equal(site->at, state->at))
		travel(play, site->at);
	else if (!keeper)
		enter(play);
}

/* A tile outside the floor's room that must be stepped on to open its gate, such as a flag. */
static bool is_errand(const RunState *state, Point at)
{
	return run_is_known(state, at) && run_trait(state, at, TRAIT_LATCH) &&
	       run_is_open(state, at) && !rect_contains(run_floor(state)->room.area, at);
}

/* The places to go to are numbered: first the floor's sites, and then all its tiles. */
static int number_of_place(const RunState *state, Point at)
{
	const Floor *floor = run_floor(state);
	const Site *site = run_site_at(state, at);
	return site                   ? (int)(site - floor->sites)
	       : is_errand(state, at) ? floor->site_count + at.y * FLOOR_WIDTH + at.x
				      : -1;
}

/*
 * Puts the cursor on the next place to go to. After a journey that was cut short, that is its goal
 * again. Otherwise a door that is shut away comes first only if there is no other.
 */
static void look_at_next(Play *play, RunView *view)
{
	const RunState *state = play_state(play);
	const Floor *floor = run_floor(state);
	int count = floor->site_count + FLOOR_TILES;
	int goal = view->looking || point_equal(view->goal, state->at)
			   ? -1
			   : number_of_place(state, view->goal);
	int first = goal >= 0 ? goal : number_of_place(state, view->grid.cursor) + 1;
	for (int i = 0; i < 2 * count; i++) {
		int number = (first + i) % count;
		const Site *site = number < floor->site_count ? &floor->sites[number] : NULL;
		Point at = site ? site->at : floor_tile(number - floor->site_count);
		bool later = site && i < count && !view->looking && goal < 0 &&
			     sight_is_shut_away(state, site);
		if ((site ? run_is_on_offer(state, site) : is_errand(state, at)) &&
		    !point_equal(at, state->at) && !later) {
			view->looking = true;
			view->grid.cursor = at;
			return;
		}
	}
	ui_advise(&play->screen, "You know of nowhere to go. {explore} explores.");
}

static bool look_input(Play *play, RunView *view, const Input *input)
{
	int way = way_of(input);
	if (way >= 0) {
		grid_move(&view->grid, run_ways[way]);
		return true;
	}
	bool onward = view->throwing ? input->action == ACT_NEXT : input->action == ACT_LOOK;
	if (onward && (look_at_wanderer(play_state(play), view) || view->throwing))
		return true;
	if (input->action == ACT_NEXT || !input->action)
		return false;
	int tool = view->throwing;
	view->looking = false;
	view->throwing = 0;
	if (input->action == ACT_ACCEPT && tool)
		use_tool(play, tool, view->grid.cursor);
	else if (input->action == ACT_ACCEPT)
		travel(play, view->grid.cursor);
	return input->action == ACT_ACCEPT || input->action == ACT_BACK ||
	       input->action == ACT_LOOK;
}

static bool mouse_input(Play *play, RunView *view, const Input *input)
{
	const RunState *state = play_state(play);
	const Target *target = run_target_at(view, input);
	Point at = target ? run_floor(state)->sites[target->number].at : (Point){0};
	if (input_wheel(input) || (!target && !grid_hit(&view->grid, input->key.at, &at)))
		return false;
	int tool = view->throwing;
	view->looking = input->key.code == K_RIGHT_CLICK;
	view->throwing *= view->looking;
	int way = 0;
	while (way < COMPASS && !point_equal(step_from(state->at, way), at))
		way++;
	if (view->looking)
		view->grid.cursor = at;
	else if (tool)
		use_tool(play, tool, at);
	else if (point_equal(at, state->at))
		enter(play);
	else if (way < COMPASS)
		risk(play, run_way_names[way]);
	else
		travel(play, at);
	return true;
}

static bool walk_input(Play *play, RunView *view, const Input *input)
{
	static const char *const verbs[] = {"explore", "wait", "shutter", "flare"};
	const RunState *state = play_state(play);
	int action = input->action;
	int way = way_of(input);
	char move[MOVE_SIZE];
	if (view->picking) {
		pick_tool(play, view, input->key.code - '0');
		return true;
	}
	if (key_is_mouse(input->key.code))
		return mouse_input(play, view, input);
	if (view->looking && look_input(play, view, input))
		return true;
	if (way >= 0) {
		risk(play, run_way_names[way]);
	} else if (action >= ACT_RUN && action < ACT_EXPLORE) {
		snprintf(move, sizeof move, "%s+", run_way_names[action - ACT_RUN]);
		play_move(play, move);
	} else if (action == ACT_EXPLORE && run_danger(state) == 1) {
		ui_advise(&play->screen,
			  run_way_to_strike(state) >= 0 ? "It is upon you. {accept} strikes it."
			  : run_site_at(state, state->at)
				  ? "It is upon you. {look} says what a fight would cost."
				  : "It is upon you, and blows are wasted on it. Step away, or "
				    "{look} at it.");
	} else if (action >= ACT_EXPLORE && action <= ACT_FLARE) {
		risk(play, verbs[action - ACT_EXPLORE]);
	} else if (action == ACT_TOOL) {
		view->top = 0;
		view->picking = state->tool_count;
		if (!view->picking)
			ui_advise(&play->screen, "You have no tools. They lie about, drawn as (.");
	} else if (action == ACT_NEXT) {
		look_at_next(play, view);
	} else if (action == ACT_LOOK) {
		look_at_wanderer(state, view);
	} else if (action == ACT_DESCEND) {
		descend(play);
	} else if (action == ACT_ACCEPT && run_way_to_strike(state) >= 0) {
		risk(play, run_way_names[run_way_to_strike(state)]);
	} else if (action == ACT_ACCEPT) {
		enter(play);
	} else if (action == ACT_WAGER) {
		if (play_move(play, "wager"))
			run_inside_open(play);
	} else if (action == ACT_ABANDON) {
		run_move_if_sure(play, "resign", "Give up this run? (y/n)");
	} else if (action == ACT_BACK && !view->card_hidden && run_site_at(state, state->at)) {
		view->card_hidden = true;
	} else {
		return false;
	}
	return true;
}

/* A key that is held down stops working once it has cost hp, until it is let go. */
bool run_walking_input(Play *play, RunView *view, const Input *input)
{
	const RunState *state = play_state(play);
	Ui *ui = &play->app->ui;
	Millis repeat =
		input->action == ACT_WAIT || input->action == ACT_EXPLORE ? HELD_WAIT_MS : HELD_MS;
	bool held = input->key.code == view->last_key && ui->now - view->pressed_at < repeat;
	view->last_key = input->key.code;
	view->pressed_at = ui->now;
	if (held && view->key_hurt) {
		ui_complain(ui, "You are losing hp. Let go of the key, and look.");
		return true;
	}
	int moves = state->moves;
	bool used = walk_input(play, view, input);
	view->key_hurt = state->moves != moves && state->events & EVENT_HURT;
	return used;
}
