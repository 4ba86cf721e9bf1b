#include "run/rules/walk.h"

#include <string.h>

#include "run/rules/pack.h"
#include "run/rules/sight.h"
#include "run/rules/wanderers.h"
#include "run/rules/words.h"

enum { DARK_TURNS = 3, GUARD_REACH = 2, LONGEST_WALK = 200 };

/* Looks round, and tells of what there is to see for the first time. */
static void look(RunState *state)
{
	const Floor *floor = run_floor(state);
	bool seen[MOST_SITES];
	for (int i = 0; i < floor->site_count; i++)
		seen[i] = run_is_known(state, floor->sites[i].at);
	bool met[MOST_WANDERERS];
	for (int i = 0; i < MOST_WANDERERS; i++)
		met[i] = run_is_known(state, state->wanderers[i].at);
	sight_look(state);

	char text[SENTENCE_SIZE];
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++)
		if (!seen[site - floor->sites] && !site_is_find(site) &&
		    run_is_on_offer(state, site))
			run_tell(state, NEWS_PLAIN, "%s", words_of_site(state, site, text));
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && one->asleep && !met[one - state->wanderers] &&
		    run_is_lit(state, one->at))
			run_tell(state, NEWS_PLAIN, "A %s is asleep here. Light wakes it.",
				 one->breed->name);
}

void walk_arrive(RunState *state)
{
	state->depth++;
	const Floor *floor = run_floor(state);
	state->at = floor->start;
	state->seals = 0;
	state->sold = 0;
	memset(state->known, 0, sizeof state->known);
	memset(state->spent, 0, sizeof state->spent);
	memset(state->wanderers, 0, sizeof state->wanderers);
	for (int i = 0; i < floor->lair_count; i++) {
		const Lair *lair = &floor->lairs[i];
		const Breed *breed = &state->descent->breeds[lair->breed];
		state->wanderers[i] = (Wanderer){
			.breed = breed, .at = lair->at, .hp = breed->hp, .asleep = lair->asleep};
	}
	run_tell(state, NEWS_PLAIN, "%s. %s", floor->name, floor->text);
	look(state);
}

static void burn(RunState *state)
{
	if (!state->oil) {
		if (state->turns % DARK_TURNS)
			return;
		if (state->hp % 5 == 1)
			run_tell(state, NEWS_BAD, "The dark is wearing you away.");
		run_hurt(state, 1, "the dark");
	} else if (!state->shuttered || state->turns % 2) {
		state->oil--;
		if (state->oil == LOW_OIL)
			run_tell(state, NEWS_BAD, "Your lamp burns low.");
		else if (!state->oil)
			run_tell(state, NEWS_BAD, "Your lamp goes out. The dark begins to hurt.");
	}
}

const char *walk_wait(RunState *state)
{
	state->turns++;
	burn(state);
	look(state);
	wanderers_act(state);
	return NULL;
}

const char *walk_step(RunState *state, int way)
{
	Point next = step_from(state->at, way);
	int wanderer = run_wanderer_at(state, next);
	if (!floor_is_open(run_floor(state), next))
		return "there is a wall that way";
	if (wanderer >= 0) {
		wanderers_strike(state, &state->wanderers[wanderer]);
		return walk_wait(state);
	}
	state->at = next;
	const Site *site = run_site_at(state, next);
	if (site && site_is_find(site)) {
		const Item *item = &state->descent->items[site->offer.items[0]];
		run_spend_site(state, site);
		pack_take(state, item);
		run_tell(state, NEWS_GOOD, "%s: %s", item->name, item->text);
	}
	return walk_wait(state);
}

const char *walk_shutter(RunState *state)
{
	state->shuttered = !state->shuttered;
	run_tell(state, NEWS_PLAIN, "%s",
		 state->shuttered ? "You shutter the lamp: unseen, half blind, and on half the oil."
				  : "You open the lamp.");
	look(state);
	return NULL;
}

const char *walk_flare(RunState *state)
{
	if (state->oil < FLARE_OIL)
		return "there is too little oil for a flare";
	state->oil -= FLARE_OIL;
	wanderers_dazzle(state);
	look(state);
	return NULL;
}

const char *walk_descend(RunState *state)
{
	const Site *site = run_site_at(state, state->at);
	int toll = run_toll(state);
	if (!site || site->kind != SITE_STAIRS || state->depth == state->descent->floor_count)
		return "there is no way down here";
	if (toll)
		run_tell(state, NEWS_BAD, "You force the stairs: -%d hp.", toll)->notable = true;
	run_hurt(state, toll, "the sealed stairs");
	if (!run_is_over(state))
		walk_arrive(state);
	return NULL;
}

/*
 * One step of many. False if the walk should stop: there is news, other than good, or more danger.
 */
static bool stride(RunState *state, int way)
{
	int told = state->news_count;
	int danger = run_danger(state);
	walk_step(state, way);
	for (; told < state->news_count; told++)
		if (state->news[told].tone != NEWS_GOOD)
			return false;
	return run_danger(state) >= danger;
}

static bool is_clear(const RunState *state, Point at)
{
	return floor_is_open(run_floor(state), at) && run_wanderer_at(state, at) < 0;
}

static bool is_by_curtain(const RunState *state)
{
	for (int way = 0; way < COMPASS / 2; way++)
		if (floor_ground(run_floor(state), step_from(state->at, way)) == GROUND_CURTAIN)
			return true;
	return false;
}

const char *walk_run(RunState *state, int way)
{
	if (!is_clear(state, step_from(state->at, way)))
		return walk_step(state, way);
	while (stride(state, way) && is_clear(state, step_from(state->at, way)) &&
	       !is_by_curtain(state) && !run_site_at(state, state->at))
		continue;
	return NULL;
}

int walk_way_to(const RunState *state, Point from, Point goal)
{
	if (!run_is_known(state, goal) || !floor_is_open(run_floor(state), goal))
		return -1;
	Distances distances;
	sight_measure(state, goal, true, &distances);
	for (int way = 0; way < COMPASS; way++)
		if (distance_to(&distances, step_from(from, way)) < distance_to(&distances, from))
			return way;
	return -1;
}

const char *walk_travel(RunState *state, Point goal)
{
	int way = walk_way_to(state, state->at, goal);
	if (way < 0)
		return point_equal(goal, state->at) ? "you are there"
						    : "you know of no clear way there";
	for (int i = 0; i < LONGEST_WALK && way >= 0 && stride(state, way); i++)
		way = walk_way_to(state, state->at, goal);
	return NULL;
}

const char *walk_travel_move(Point goal, char move[MOVE_SIZE])
{
	snprintf(move, MOVE_SIZE, "%d,%d", (int16_t)goal.x, (int16_t)goal.y);
	return move;
}

static bool is_guarded(const RunState *state, Point at)
{
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && one->asleep && run_is_known(state, one->at) &&
		    steps_between(one->at, at) <= GUARD_REACH)
			return true;
	return false;
}

static bool is_frontier(const RunState *state, Point at)
{
	for (int way = 0; way < COMPASS; way++)
		if (floor_contains(step_from(at, way)) && !run_is_known(state, step_from(at, way)))
			return true;
	return false;
}

/* Things to pick up come first, except those beside a sleeper, which are the player's choice. */
bool walk_find_frontier(const RunState *state, Point *goal)
{
	const Floor *floor = run_floor(state);
	Distances distances;
	sight_measure(state, state->at, true, &distances);
	int least = UNREACHED;
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++) {
		int steps = distance_to(&distances, site->at);
		if (site_is_find(site) && steps && steps < least && run_is_on_offer(state, site) &&
		    !is_guarded(state, site->at)) {
			least = steps;
			*goal = site->at;
		}
	}
	bool found = least < UNREACHED;
	for (Point at = {0, 0}; at.y < FLOOR_HEIGHT && !found; at.y++) {
		for (at.x = 0; at.x < FLOOR_WIDTH; at.x++) {
			if (distance_to(&distances, at) < least && is_frontier(state, at)) {
				least = distance_to(&distances, at);
				*goal = at;
			}
		}
	}
	return least < UNREACHED;
}

const char *walk_explore(RunState *state)
{
	Point goal;
	if (!walk_find_frontier(state, &goal))
		return "there is nothing more that you can explore";
	for (int i = 0; i < LONGEST_WALK; i++) {
		int way = walk_way_to(state, state->at, goal);
		if (way < 0 || !stride(state, way) || run_danger(state) < NO_DANGER ||
		    !walk_find_frontier(state, &goal))
			break;
	}
	return NULL;
}
