#include "run/rules/walk.h"

#include <string.h>

#include "run/rules/doors.h"
#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/triggers.h"
#include "run/rules/wanderers.h"
#include "run/rules/words.h"

enum { HP_TO_A_WARNING = 5 };

/* The first time in a run that a kind of thing is seen, its text says how to deal with it. */
static void introduce(RunState *state, bool *seen, const Label *label)
{
	if (!*seen && *label->text && run_floor(state)->kind) {
		state->events |= EVENT_FOUND_NEW;
		run_tell(state, NEWS_PLAIN, "%s: %s", label->name, label->text);
	}
	*seen = true;
}

static void introduce_all(RunState *state)
{
	const Pack *pack = &state->descent->pack;
	for (int i = 0; i < FLOOR_TILES; i++) {
		const Terrain *ground = run_ground(state, floor_tile(i));
		if (run_is_lit(state, floor_tile(i)) && terrain_is_notable(ground))
			introduce(state, &state->seen_terrains[ground - pack->terrains],
				  &ground->label);
	}
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && run_is_lit(state, one->at))
			introduce(state, &state->seen_breeds[one->breed - pack->breeds],
				  &one->breed->label);
}

/* The clue is told when the player first sees into the room, unless it is open already. */
static void tell_clue(RunState *state)
{
	const Floor *floor = run_floor(state);
	Rect area = floor->room.area;
	if (state->clued)
		return;
	for (Point at = {0, area.y}; at.y < area.y + area.height; at.y++)
		for (at.x = area.x; at.x < area.x + area.width; at.x++)
			state->clued |= run_is_lit(state, at) && !run_trait(state, at, TRAIT_WALL);
	for (int i = 0; state->clued && i < floor->site_count; i++) {
		if (floor->sites[i].encounter && sight_is_shut_away(state, &floor->sites[i])) {
			state->events |= EVENT_FOUND_NEW;
			run_tell(state, NEWS_GOOD, "The door with the relic is in here: %s.",
				 floor->room.clue);
		}
	}
}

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
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++) {
		if (seen[site - floor->sites] || site_is_find(site) ||
		    !run_is_on_offer(state, site))
			continue;
		state->events |= EVENT_FOUND_SITE;
		run_tell(state, NEWS_PLAIN, "%s", words_of_site(state, site, text));
	}
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS;
	     one++) {
		if (!one->hp || !one->asleep || met[one - state->wanderers] ||
		    !run_is_lit(state, one->at))
			continue;
		state->events |= EVENT_FOUND_SLEEPER;
		run_tell(state, NEWS_PLAIN, "The %s here is asleep.%s", one->breed->label.name,
			 wanderer_trait(one, TRAIT_BLIND) || wanderer_trait(one, TRAIT_PLACID)
				 ? ""
				 : " Light wakes it.");
	}
	introduce_all(state);
	tell_clue(state);
}

void walk_arrive(RunState *state)
{
	state->depth++;
	state->events |= EVENT_ARRIVED;
	const Floor *floor = run_floor(state);
	state->at = floor->start;
	state->seals = 0;
	state->sold = 0;
	state->doused = 0;
	for (int i = 0; i < COUNT(state->trail); i++)
		state->trail[i] = state->at;
	memcpy(state->ground, floor->ground, sizeof state->ground);
	state->clued = false;
	for (int i = 0; i < FLOOR_TILES; i++) {
		Point at = floor_tile(i);
		/* So that tiles which keep time are out of step with one another. */
		state->laid[at.y][at.x] = state->turns - i * i % FLOOR_WIDTH;
		state->known[at.y][at.x] = rect_contains(floor->room.area, at);
	}
	memset(state->spent, 0, sizeof state->spent);
	memset(state->wanderers, 0, sizeof state->wanderers);
	for (int i = 0; i < floor->lair_count; i++) {
		const Lair *lair = &floor->lairs[i];
		const Breed *breed = &state->descent->pack.breeds[lair->breed];
		state->wanderers[i] = (Wanderer){
			.breed = breed, .at = lair->at, .hp = breed->hp, .asleep = lair->asleep};
	}
	run_tell(state, NEWS_PLAIN, "%s. %s", floor->name, floor->text);
	char text[SENTENCE_SIZE];
	for (int i = 0; i < doors_keepers_at(state->descent, state->depth + 1); i++) {
		const Site *site = &state->descent->floors[state->depth]->sites[i];
		if (site->keeper)
			run_tell(state, NEWS_PLAIN, "A floor below: %s", words_of_rule(site, text));
	}
	if (state->character)
		run_raise_own(state, WHEN_ARRIVED, state->at);
	triggers_settle(state);
	look(state);
}

static void burn(RunState *state)
{
	const Tuning *tuning = state->tuning;
	if (!state->oil) {
		if (state->turns % tuning->dark_turns)
			return;
		if (state->hp % HP_TO_A_WARNING == 1)
			run_tell(state, NEWS_BAD, "The dark is wearing you away.");
		state->events |= EVENT_DARK;
		run_hurt(state, tuning->dark_hurt, "the dark");
	} else if (!state->shuttered || (state->turns - 1) % tuning->shuttered_turns == 0) {
		state->oil--;
		if (!state->oil) {
			state->events |= EVENT_LAMP_OUT;
			run_tell(state, NEWS_BAD, "Your lamp goes out. The dark begins to hurt.");
		} else if (state->oil == tuning->low_oil) {
			state->events |= EVENT_LAMP_LOW;
			run_tell(state, NEWS_BAD, "Your lamp burns low.");
		}
	}
}

static bool is_latched(const RunState *state)
{
	for (int i = 0; i < FLOOR_TILES; i++) {
		Point at = floor_tile(i);
		if (run_trait(state, at, TRAIT_LATCH) ||
		    (run_trait(state, at, TRAIT_PLATE) && !run_is_occupied(state, at) &&
		     !point_equal(at, run_echo(state))))
			return true;
	}
	return false;
}

/* A tile rests on the turn that it was laid, so that fire spreads by one step at a time. */
static void stir_ground(RunState *state)
{
	bool latched = is_latched(state);
	for (int i = 0; i < FLOOR_TILES; i++) {
		Point at = floor_tile(i);
		const Terrain *ground = run_ground(state, at);
		if (!ground->triggers.count || state->laid[at.y][at.x] == state->turns)
			continue;
		RAISE(state, ground, WHEN_TURN, at, state->turns - state->laid[at.y][at.x]);
		if (run_shines_on(state, at))
			RAISE(state, ground, WHEN_NEAR, at, steps_between(at, state->at));
		if (!latched)
			RAISE(state, ground, WHEN_UNLATCHED, at, 0);
		triggers_settle(state);
	}
}

static void hurt_underfoot(RunState *state)
{
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && run_trait(state, one->at, TRAIT_HURTS) &&
		    !wanderer_trait(one, TRAIT_FLIES))
			wanderers_harm(state, one, run_trait(state, one->at, TRAIT_HURTS),
				       run_ground(state, one->at)->label.name);
	int hp = run_trait(state, state->at, TRAIT_HURTS);
	if (!hp || run_is_over(state))
		return;
	char *by = mem_format("the %s", run_ground(state, state->at)->label.name);
	run_tell(state, NEWS_BAD, "%s hurts you: -%d hp.", by, hp);
	run_hurt(state, hp, by);
	free(by);
}

static void pass_turn(RunState *state)
{
	triggers_settle(state);
	memmove(state->trail + 1, state->trail, MOST_ECHO * sizeof *state->trail);
	state->trail[0] = state->at;
	state->turns++;
	burn(state);
	state->doused -= state->doused > 0;
	run_raise_own(state, WHEN_TURN, state->at);
	stir_ground(state);
	hurt_underfoot(state);
	look(state);
	wanderers_act(state);
	if (triggers_settle(state))
		look(state);
	introduce_all(state);
}

const char *walk_wait(RunState *state)
{
	pass_turn(state);
	for (int lost = state->delay; lost > 0 && !run_is_over(state); lost--)
		pass_turn(state);
	state->delay = 0;
	return NULL;
}

static void pick_up(RunState *state)
{
	const Site *site = run_site_at(state, state->at);
	if (!site || !site_is_find(site))
		return;
	const Item *item = run_item_of(state, site);
	if (!items_has_room(state, item)) {
		run_tell(state, NEWS_PLAIN, "%s: you have no room for another tool.",
			 item->label.name);
		return;
	}
	run_spend_site(state, site);
	run_tell(state, NEWS_GOOD, "%s: %s", item->label.name, item->label.text);
	items_take(state, item);
	state->events |= item->origin == FOUND_TOOL ? EVENT_FOUND_NEW : 0;
	run_raise_own(state, WHEN_FOUND, state->at);
}

const char *walk_step(RunState *state, int way)
{
	Point next = step_from(state->at, way);
	int wanderer = run_wanderer_at(state, next);
	if (wanderer >= 0) {
		wanderers_strike(state, &state->wanderers[wanderer]);
	} else if (run_is_open(state, next)) {
		RAISE(state, run_ground(state, state->at), WHEN_LEFT, state->at, 0);
		state->at = state->shuttered ? next : sight_slide(state, next, way);
		pick_up(state);
		RAISE(state, run_ground(state, state->at), WHEN_ENTERED, state->at, 0);
	} else if (floor_encloses(next) &&
		   triggers_await(&run_ground(state, next)->triggers, WHEN_STRUCK)) {
		RAISE(state, run_ground(state, next), WHEN_STRUCK, next, 0);
	} else {
		return run_trait(state, next, TRAIT_OPAQUE) ? "there is a wall that way"
							    : "something is in the way";
	}
	return walk_wait(state);
}

const char *walk_shutter(RunState *state)
{
	state->shuttered = !state->shuttered;
	run_tell(state, NEWS_PLAIN, "%s",
		 state->shuttered ? "You shutter the lamp: unseen, half blind, and on less oil."
				  : "You open the lamp.");
	if (state->shuttered)
		run_raise_own(state, WHEN_SHUTTERED, state->at);
	triggers_settle(state);
	look(state);
	return NULL;
}

const char *walk_flare(RunState *state)
{
	if (state->oil < state->tuning->flare_oil)
		return "there is too little oil for a flare";
	if (state->doused)
		return "your lamp is out";
	state->oil -= state->tuning->flare_oil;
	wanderers_dazzle(state);
	run_raise_own(state, WHEN_FLARED, state->at);
	for (int i = 0; i < FLOOR_TILES; i++) {
		Point at = floor_tile(i);
		int steps = steps_between(at, state->at);
		if (steps <= state->tuning->dazzle_reach && sight_is_clear(state, state->at, at))
			RAISE(state, run_ground(state, at), WHEN_FLARED, at, steps);
	}
	triggers_settle(state);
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
	state->forks[state->depth] = site->fork;
	if (!run_is_over(state))
		walk_arrive(state);
	return NULL;
}

bool walk_fits_door(const RunState *state, const Item *tool)
{
	const Site *site = run_site_at(state, state->at);
	return site && site->encounter && items_bears_on(state, tool, site->encounter->game);
}

bool walk_helps_at_door(const RunState *state, const Item *tool)
{
	const Site *site = run_site_at(state, state->at);
	return walk_fits_door(state, tool) &&
	       (items_part(state, tool, site->encounter->game, site->encounter->terms->name) <= 0 ||
		doors_bonus(state, site) < doors_most_bonus(state, site));
}

Point walk_target(const RunState *state, const Item *tool)
{
	Point target = state->at;
	int least = tool->range + 1;
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS;
	     one++) {
		if (one->hp && run_is_lit(state, one->at) &&
		    steps_between(one->at, state->at) < least &&
		    sight_is_clear(state, state->at, one->at)) {
			target = one->at;
			least = steps_between(one->at, state->at);
		}
	}
	return target;
}

const char *walk_use(RunState *state, int tool, Point at)
{
	const Item *item = state->tools[tool];
	bool door = walk_fits_door(state, item);
	if (door && items_holds(state, item))
		return "one of those is ready already";
	if (door && !walk_helps_at_door(state, item))
		return "you bring all that counts here already";
	if (!door && !item->triggers.count)
		return "that is for a door";
	if (steps_between(at, state->at) > item->range || !run_is_known(state, at) ||
	    !sight_is_clear(state, state->at, at))
		return "you can't throw it there";
	for (state->tool_count--; tool < state->tool_count; tool++)
		state->tools[tool] = state->tools[tool + 1];
	run_tell(state, NEWS_PLAIN, door ? "%s: ready, for the next door." : "You use: %s.",
		 item->label.name);
	run_raise_own(state, WHEN_USED, at);
	if (door) {
		state->held[state->held_count++] = item;
		return NULL;
	}
	RAISE(state, item, WHEN_USED, at, 0);
	return walk_wait(state);
}
