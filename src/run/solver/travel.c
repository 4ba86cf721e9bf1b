/*
 * A walk is played out on a copy of the state, a step at a time, and stops after the step that
 * brings news or harm. Each step is chosen only from what the player knows by then.
 *
 * The way is the cheapest, where a step near a sleeper or on bad ground costs as much as a long
 * detour. Exploring is stricter: it never takes a step that brings the lamp nearer to waking one.
 */
#include <limits.h>
#include <string.h>

#include "run/solver/travel.h"

#include "run/rules/forecast.h"
#include "run/rules/items.h"
#include "run/rules/moves.h"
#include "run/rules/sight.h"
#include "run/rules/wanderers.h"

enum { LONGEST_WALK = 200, RISKY_STEP = 40, AVOIDED_STEP = 7, GUARD_REACH = 2, NO_WAY = INT_MAX };

enum {
	STOPPING_EVENTS = EVENT_FOUND_SITE | EVENT_FOUND_SLEEPER | EVENT_NOTICED | EVENT_ATTACKED |
			  EVENT_LAMP_LOW | EVENT_LAMP_OUT | EVENT_HURT | EVENT_FOUND_NEW
};

typedef struct {
	bool blocked;
	int risk; /* 0 where no sleeper could wake, and more the nearer one is */
	int cost;
	int way; /* of the step that leads here, and where that starts */
	Point from;
	bool queued;
} Waypoint;

/* The cheapest way from the player to each place. */
typedef struct {
	Waypoint at[FLOOR_HEIGHT][FLOOR_WIDTH];
} Survey;

static Waypoint *waypoint(Survey *survey, Point at)
{
	return &survey->at[at.y][at.x];
}

static void mark_sleeper(const RunState *state, const Wanderer *one, Survey *survey)
{
	int reach = state->tuning->waking_reach;
	for (Point at = {0, 0}; at.y < FLOOR_HEIGHT; at.y++) {
		for (at.x = 0; at.x < FLOOR_WIDTH; at.x++) {
			int risk = reach + 1 - steps_between(at, one->at);
			if (risk > waypoint(survey, at)->risk && sight_is_clear(state, at, one->at))
				waypoint(survey, at)->risk = risk;
		}
	}
}

/* A door that opens and shuts with time counts as shut. */
static bool keeps_time(const RunState *state, Point at)
{
	return run_trait(state, at, TRAIT_DOORWAY) &&
	       triggers_await(&run_ground(state, at)->triggers, WHEN_TURN);
}

static void mark_hazards(const RunState *state, Survey *survey)
{
	for (Point at = {0, 0}; at.y < FLOOR_HEIGHT; at.y++)
		for (at.x = 0; at.x < FLOOR_WIDTH; at.x++)
			*waypoint(survey, at) = (Waypoint){.blocked = !run_is_known(state, at) ||
								      !run_is_open(state, at) ||
								      keeps_time(state, at),
							   .cost = NO_WAY};
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS;
	     one++) {
		if (!run_knows_of(state, one))
			continue;
		waypoint(survey, one->at)->blocked = true;
		bool relighting = state->doused && !state->shuttered;
		if (one->asleep && (wanderers_may_wake(state) || relighting) &&
		    !wanderer_trait(one, TRAIT_BLIND) && !wanderer_trait(one, TRAIT_PLACID))
			mark_sleeper(state, one, survey);
	}
}

static bool is_bad_ground(const RunState *state, Point at)
{
	return run_trait(state, at, TRAIT_HURTS) || run_trait(state, at, TRAIT_AVOIDED);
}

bool travel_is_worsening(const RunState *state, Point at)
{
	return run_trait(state, at, TRAIT_AVOIDED) &&
	       triggers_await(&run_ground(state, at)->triggers, WHEN_TURN);
}

/* Where a step ends, as far as the player knows. */
static Point landing(const RunState *state, Survey *survey, Point at, int way)
{
	at = step_from(at, way);
	while (!state->shuttered && run_trait(state, at, TRAIT_SLIPPERY) &&
	       !waypoint(survey, at)->blocked && floor_contains(step_from(at, way)) &&
	       !waypoint(survey, step_from(at, way))->blocked)
		at = step_from(at, way);
	return at;
}

static void make_survey(const RunState *state, bool strict, Survey *survey)
{
	Point queue[LONGEST_ROUTE] = {state->at};
	mark_hazards(state, survey);
	waypoint(survey, state->at)->cost = 0;
	for (int head = 0, tail = 1; head < tail; head++) {
		Point at = queue[head % LONGEST_ROUTE];
		Waypoint *from = waypoint(survey, at);
		from->queued = false;
		for (int way = 0; way < COMPASS; way++) {
			Point next = landing(state, survey, at, way);
			Waypoint *to = floor_contains(next) ? waypoint(survey, next) : NULL;
			if (!to || to->blocked || (strict && to->risk && to->risk >= from->risk))
				continue;
			int cost = from->cost + (to->risk || run_trait(state, next, TRAIT_HURTS)
							 ? RISKY_STEP
						 : is_bad_ground(state, next) ? AVOIDED_STEP
									      : 1);
			if (cost >= to->cost)
				continue;
			if (!to->queued)
				queue[tail++ % LONGEST_ROUTE] = next;
			*to = (Waypoint){false, to->risk, cost, way, at, true};
		}
	}
}

static int trace(Survey *survey, Point goal, Point route[LONGEST_ROUTE])
{
	int count = 0;
	for (Point at = goal; waypoint(survey, at)->cost && waypoint(survey, at)->cost != NO_WAY;) {
		route[LONGEST_ROUTE - ++count] = at;
		at = waypoint(survey, at)->from;
	}
	memmove(route, route + LONGEST_ROUTE - count, (size_t)count * sizeof *route);
	return count;
}

int travel_route(const RunState *state, Point goal, Point route[LONGEST_ROUTE])
{
	Survey survey;
	make_survey(state, false, &survey);
	return floor_contains(goal) ? trace(&survey, goal, route) : 0;
}

/* The way of the first step, or -1. */
static int way_to(Survey *survey, Point goal)
{
	Point route[LONGEST_ROUTE];
	return trace(survey, goal, route) ? waypoint(survey, route[0])->way : -1;
}

/* Whether there is something to pick up there, with no sleeper beside it. */
static bool has_free_find(const RunState *state, Point at)
{
	const Site *site = run_site_at(state, at);
	for (const Wanderer *one = state->wanderers;
	     site && one < state->wanderers + MOST_WANDERERS; one++)
		if (one->asleep && run_knows_of(state, one) &&
		    steps_between(one->at, at) <= GUARD_REACH)
			return false;
	return site && site_is_find(site) && items_has_room(state, run_item_of(state, site));
}

static bool is_frontier(const RunState *state, Point at)
{
	for (int way = 0; way < COMPASS; way++)
		if (floor_contains(step_from(at, way)) && !run_is_known(state, step_from(at, way)))
			return true;
	return false;
}

/* The way to the nearest thing to pick up, or else to the nearest new ground; or -1. */
static int way_to_explore(const RunState *state, bool strict)
{
	static bool (*const wishes[])(const RunState *, Point) = {has_free_find, is_frontier};
	Survey survey;
	make_survey(state, strict, &survey);
	for (int i = 0; i < COUNT(wishes); i++) {
		Point goal = state->at;
		int least = NO_WAY;
		for (Point at = {0, 0}; at.y < FLOOR_HEIGHT; at.y++) {
			for (at.x = 0; at.x < FLOOR_WIDTH; at.x++) {
				const Waypoint *place = waypoint(&survey, at);
				if (place->cost && place->cost < least &&
				    !(strict && place->risk) && wishes[i](state, at)) {
					least = place->cost;
					goal = at;
				}
			}
		}
		if (least != NO_WAY)
			return way_to(&survey, goal);
	}
	return -1;
}

bool travel_is_kept_back(const RunState *state)
{
	RunState *creeping = forecast_copy(state, true);
	creeping->shuttered = true;
	bool kept = way_to_explore(state, true) < 0 && way_to_explore(creeping, false) >= 0;
	forecast_free(creeping);
	return kept;
}

const char *travel_word(Point goal, char word[MOVE_SIZE])
{
	snprintf(word, MOVE_SIZE, "%d,%d", (int16_t)goal.x, (int16_t)goal.y);
	return word;
}

/* A walk in the making. It explores, unless it has a goal or a way. */
typedef struct {
	RunState *state;
	bool has_goal;
	Point goal;
	int way; /* to run in, or -1 */
	int steps;
} Walk;

static bool is_by_doorway(const RunState *state)
{
	for (int way = 0; way < COMPASS / 2; way++)
		if (run_trait(state, step_from(state->at, way), TRAIT_DOORWAY))
			return true;
	return false;
}

/* The first step of a run is taken whatever is there, since it may be a blow. */
static int way_to_run(const Walk *walk)
{
	const RunState *state = walk->state;
	Point next = step_from(state->at, walk->way);
	bool stops = run_wanderer_at(state, next) >= 0 || is_bad_ground(state, next) ||
		     is_by_doorway(state) || run_site_at(state, state->at);
	return run_is_open(state, next) && !(walk->steps && stops) ? walk->way : -1;
}

static int next_way(const Walk *walk)
{
	Survey survey;
	if (walk->way >= 0)
		return way_to_run(walk);
	if (!walk->has_goal)
		return walk->steps && run_danger(walk->state) < NO_DANGER
			       ? -1
			       : way_to_explore(walk->state, true);
	make_survey(walk->state, false, &survey);
	return way_to(&survey, walk->goal);
}

/* What is known to keep the walk from its goal or from new ground, as a clause; or NULL. */
static const char *obstacle_of(const Walk *walk)
{
	Walk trial = *walk;
	RunState *state = trial.state = forecast_copy(walk->state, true);
	memset(state->wanderers, 0, sizeof state->wanderers);
	memset(state->spent, true, sizeof state->spent);
	const char *why =
		next_way(&trial) >= 0
			? "a wanderer is in the way; walk up and strike it, or draw it off"
			: NULL;
	for (int i = 0; i < FLOOR_TILES; i++)
		if (keeps_time(state, floor_tile(i)))
			state->ground[i / FLOOR_WIDTH][i % FLOOR_WIDTH] =
				pack_terrain(&state->descent->pack, GROUND_FLOOR);
	if (!why && next_way(&trial) >= 0)
		why = "the way on is through a door that keeps time; step through it by hand";
	forecast_free(state);
	return why;
}

static const char *why_no_way(const Walk *walk)
{
	const RunState *state = walk->state;
	const Site *site = walk->has_goal ? run_site_at(state, walk->goal) : NULL;
	if (walk->way >= 0)
		return "there is a wall that way";
	if (walk->has_goal && point_equal(walk->goal, state->at))
		return "you are there";
	if (site && sight_is_shut_away(state, site))
		return run_floor(state)->room.clue;
	if (!walk->has_goal && way_to_explore(state, false) >= 0)
		return "going on could wake a sleeper; shutter the lamp to creep past";
	if (!walk->has_goal && travel_is_kept_back(state))
		return "you would slide past the rest; shutter the lamp to creep";
	const char *obstacle = obstacle_of(walk);
	return obstacle         ? obstacle
	       : walk->has_goal ? "you know of no clear way there"
				: "there is nothing more that you can explore";
}

/*
 * Coming back to a place with nothing new seen since means that something is in the way. The first
 * step onto bad ground is always left to the player, and news alone never leaves them in mist.
 */
static void walk_on(Walk *walk, FILE *out, const char **why)
{
	RunState *state = walk->state;
	bool trodden[FLOOR_HEIGHT][FLOOR_WIDTH] = {{false}};
	bool known[FLOOR_HEIGHT][FLOOR_WIDTH];
	for (int way; walk->steps < LONGEST_WALK && (way = next_way(walk)) >= 0; walk->steps++) {
		Point from = state->at;
		Point to = step_from(from, way);
		int danger = run_danger(state);
		if (trodden[to.y][to.x] ||
		    (walk->steps && is_bad_ground(state, to) && !is_bad_ground(state, from)))
			return;
		memcpy(known, state->known, sizeof known);
		bool finds = run_site_at(state, to);
		run_apply(state, run_way_names[way], why);
		if (run_is_over(state)) {
			*why = "one more step that way would kill you";
			return;
		}
		fprintf(out, "%s ", run_way_names[way]);
		bool news = state->events & STOPPING_EVENTS || run_danger(state) < danger;
		if ((news && !travel_is_worsening(state, state->at)) ||
		    state->events & (EVENT_HURT | EVENT_ATTACKED) || point_equal(from, state->at) ||
		    trodden[state->at.y][state->at.x])
			return;
		trodden[from.y][from.x] = true;
		if (finds || memcmp(known, state->known, sizeof known) != 0)
			memset(trodden, 0, sizeof trodden);
	}
	if (!walk->steps)
		*why = why_no_way(walk);
}

/*
 * A wanderer that comes and goes from sight can turn each walk back to where the last began. So one
 * that shows nothing new may not end where the player has just been twice.
 */
static bool is_pacing(const RunState *before, const RunState *after)
{
	int visits = 0;
	for (int i = 0; i < COUNT(before->trail); i++)
		visits += point_equal(before->trail[i], after->at) &&
			  (!i || !point_equal(before->trail[i - 1], after->at));
	return visits >= 2 && !memcmp(before->known, after->known, sizeof before->known) &&
	       !memcmp(before->spent, after->spent, sizeof before->spent);
}

/* A journey to a door that is shut away goes as far as the curtain of its room. */
static Point nearest_goal(const RunState *state, Point goal)
{
	const PrizeRoom *room = &run_floor(state)->room;
	const Site *site = run_site_at(state, goal);
	return site && room->way_in.x && !rect_contains(room->area, state->at) &&
			       sight_is_shut_away(state, site)
		       ? room->way_in
		       : goal;
}

char *travel_expand(const void *data, const char *word, const char **why)
{
	const RunState *state = data;
	Walk walk = {.way = run_read_dash(word)};
	walk.has_goal = run_read_place(word, &walk.goal);
	if (state->phase != RUN_WALKING ||
	    !(walk.has_goal || walk.way >= 0 || str_equal(word, "explore")))
		return NULL;
	walk.goal = walk.has_goal ? nearest_goal(state, walk.goal) : walk.goal;
	char *steps;
	size_t size;
	FILE *out = mem_stream(&steps, &size);
	walk.state = forecast_copy(state, true);
	walk_on(&walk, out, why);
	fclose(out);
	if (*steps && !walk.has_goal && walk.way < 0 && is_pacing(state, walk.state)) {
		*steps = '\0';
		*why = "a wanderer keeps turning you back; deal with it, or choose a place to go";
	}
	forecast_free(walk.state);
	return steps;
}
