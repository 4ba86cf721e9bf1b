/* Following the others' turns: at what pace they are shown, and stepping through them again. */
#include "games/influence/view/view.h"

/* A pause shorter than a frame is not worth making, so several moves then share one. */
enum { FRAME_MS = 25, GROWTH_HASTE = 4, GUESSED_MOVES = 8 };

typedef struct {
	Millis move, round; /* the longest that each may be shown for */
} Pace;

static const Pace paces[SPEEDS] = {
	[SPEED_NORMAL] = {160, 1800}, [SPEED_FAST] = {50, 600}, [SPEED_SLOW] = {500, 10000}};

/* The computer's turns from this one until a person's, or the end of the round if there is none. */
static int turns_to_come(const Battle *battle)
{
	int turns = 0;
	int in_round = 0;
	for (int i = 0; i < battle->map.teams; i++) {
		int team = (battle->team - 1 + i) % battle->map.teams + 1;
		if (battle_people(battle) >> team & 1)
			return MAX(turns, 1);
		turns += battle->held[team].cells > 0;
		in_round += battle->held[team].cells && team >= battle->team;
	}
	return MAX(in_round, 1);
}

void watch_pace(Play *play, HexMapView *view, Change change)
{
	const HexMapState *state = play_state(play);
	Event last = hexmap_state_last(state);
	Pace pace = paces[view->speed];
	Millis now = play->app->ui.now;
	/* The time starts again after a person's move, or with each round if no person is left. */
	unsigned people = battle_people(&state->battle);
	bool anew = change != CHANGE_COMPUTER || people >> last.team & 1 ||
		    (!people && last.round != state->battle.round);
	if (anew)
		view->round_ends_at = now + pace.round;
	if (anew || last.ends_turn)
		view->turn_ends_at =
			now + (view->round_ends_at - now) / turns_to_come(&state->battle);

	Millis left = MAX(view->turn_ends_at - now, 0);
	int moves = state->plan.count ? MAX(state->plan.count + state->planned_at - state->made, 1)
				      : GUESSED_MOVES;
	Millis pause = MIN(pace.move, left / moves);
	if (state->made && last.order.kind != ORDER_ATTACK)
		pause /= GROWTH_HASTE;
	if (pause && pause < FRAME_MS)
		pause = state->made % (FRAME_MS / pause + 1) ? 0 : MIN(FRAME_MS, left);
	play->pause = state->made && !view->following ? 0 : pause;
}

int watch_cell(Sight sight, const Event *event)
{
	Order order = event->order;
	int seat = sight_witness(sight);
	if (order.kind == ORDER_ATTACK && (seat == NO_SEAT || event->saw_to >> seat & 1))
		return event->target;
	bool placed = order.kind == ORDER_ATTACK || order.kind == ORDER_GROW;
	return placed && event_is_seen(event, seat) ? order.cell : NO_HEX;
}

int watch_news(const HexMapState *state, int seat)
{
	int first = state->event_count;
	while (first &&
	       !(state->events[first - 1].team == seat && state->events[first - 1].ends_turn))
		first--;
	return first;
}

bool watch_is_logged(Sight sight, const Event *event)
{
	return (event->order.kind == ORDER_ATTACK || order_is_declaration(event->order)) &&
	       event_is_seen(event, sight_witness(sight));
}

bool *watch_changes(Sight sight)
{
	const HexMapState *state = sight.state;
	bool *changed = NEW_ARRAY(bool, state->battle.map.count);
	if (sight.seat == NO_SEAT || sight.over)
		return changed;
	for (int i = watch_news(state, sight.seat); i < state->event_count; i++) {
		const Event *event = &state->events[i];
		if (event->order.kind == ORDER_ATTACK && watch_cell(sight, event) == event->target)
			changed[event->target] = event->team != sight.seat;
	}
	return changed;
}

void watch_return(HexMapView *view)
{
	if (view->reviewed)
		view->grid.cursor = view->home;
	view->reviewed = 0;
	battle_free(&view->past);
}

/* Rules only go forward, so the past is reached by playing the events again from the start. */
static void review(const HexMapState *state, HexMapView *view, int count)
{
	if (!view->reviewed)
		view->home = view->grid.cursor;
	if (!view->reviewed || count < view->reviewed) {
		battle_free(&view->past);
		view->past = battle_start(state->start, state->battle.lineup);
		view->reviewed = 0;
	}
	for (; view->reviewed < count; view->reviewed++)
		order_obey(&view->past, state->events[view->reviewed].order, state->seed);
}

void watch_step(Play *play, HexMapView *view, int step)
{
	Sight sight = sight_of(play);
	const HexMapState *state = sight.state;
	int index = view->reviewed ? view->reviewed - 1 + step
		    : step < 0     ? state->event_count - 1
		    : sight.over   ? 0
				   : watch_news(state, sight.seat);
	while (index >= 0 && index < state->event_count &&
	       !watch_is_logged(sight, &state->events[index]))
		index += step;
	if (index < 0) {
		ui_say(&play->app->ui, "The log goes back no further.");
	} else if (index < state->event_count) {
		review(state, view, index + 1);
		aim_at(view, &state->battle, watch_cell(sight, &state->events[index]));
	} else if (view->reviewed) {
		watch_return(view);
	} else {
		ui_say(&play->app->ui, "You have seen nothing happen since your turn.");
	}
}
