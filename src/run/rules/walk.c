#include "run/rules/walk.h"

#include <string.h>

#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/traits.h"
#include "run/rules/wanderers.h"
#include "run/rules/words.h"

enum { HP_TO_A_WARNING = 5 };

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
		run_tell(state, NEWS_PLAIN, "A %s is asleep here. Light wakes it.",
			 one->breed->label.name);
	}
}

void walk_arrive(RunState *state)
{
	state->depth++;
	state->events |= EVENT_ARRIVED;
	const Floor *floor = run_floor(state);
	state->at = floor->start;
	state->seals = 0;
	state->sold = 0;
	memset(state->known, 0, sizeof state->known);
	memset(state->spent, 0, sizeof state->spent);
	memset(state->wanderers, 0, sizeof state->wanderers);
	for (int i = 0; i < floor->lair_count; i++) {
		const Lair *lair = &floor->lairs[i];
		const Breed *breed = &state->descent->pack.breeds[lair->breed];
		state->wanderers[i] = (Wanderer){
			.breed = breed, .at = lair->at, .hp = breed->hp, .asleep = lair->asleep};
	}
	run_tell(state, NEWS_PLAIN, "%s. %s", floor->name, floor->text);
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
		const Item *item = &state->descent->pack.items[site->offer.items[0]];
		run_spend_site(state, site);
		items_take(state, item);
		run_tell(state, NEWS_GOOD, "%s: %s", item->label.name, item->label.text);
	}
	traits_act(state, &run_floor(state)->ground[next.y][next.x]->traits, NULL);
	return run_is_over(state) ? NULL : walk_wait(state);
}

const char *walk_shutter(RunState *state)
{
	state->shuttered = !state->shuttered;
	run_tell(state, NEWS_PLAIN, "%s",
		 state->shuttered ? "You shutter the lamp: unseen, half blind, and on less oil."
				  : "You open the lamp.");
	look(state);
	return NULL;
}

const char *walk_flare(RunState *state)
{
	if (state->oil < state->tuning->flare_oil)
		return "there is too little oil for a flare";
	state->oil -= state->tuning->flare_oil;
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
