#include "run/rules/state.h"

#include <ctype.h>

const Point run_ways[COMPASS] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
				 {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
const char *const run_way_names[COMPASS] = {"n", "e", "s", "w", "ne", "se", "sw", "nw"};

RunState *run_state_copy(const RunState *state)
{
	RunState *twin = mem_copy(state, sizeof *state);
	twin->kept = (Params){0};
	params_merge(&twin->kept, &state->kept);
	twin->news = CLONE(state->news, state->news_count);
	for (int i = 0; i < state->news_count; i++)
		twin->news[i].text = mem_string(state->news[i].text);
	if (state->inner.state) {
		Diags ignored = {0};
		match_open(&twin->inner, state->inner.rules, journal_copy(&state->inner.journal),
			   &ignored);
		diags_free(&ignored);
	}
	return twin;
}

void run_state_free(RunState *state)
{
	for (int i = 0; i < state->news_count; i++)
		free(state->news[i].text);
	free(state->news);
	params_free(&state->kept);
	match_close(&state->inner);
	free(state);
}

bool run_is_on_offer(const RunState *state, const Site *site)
{
	const Floor *floor = run_floor(state);
	for (int i = 0; site->kind == SITE_STAIRS && i < floor->site_count; i++)
		if (floor->sites[i].kind == SITE_KEEPER && !state->spent[i])
			return false;
	return run_is_known(state, site->at) && !state->spent[site - floor->sites];
}

const Site *run_site_at(const RunState *state, Point at)
{
	const Floor *floor = run_floor(state);
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++)
		if (point_equal(site->at, at) && run_is_on_offer(state, site))
			return site;
	return NULL;
}

const Site *run_site_of(const RunState *state, SiteKind kind)
{
	const Floor *floor = run_floor(state);
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++)
		if (site->kind == kind && run_is_on_offer(state, site))
			return site;
	return NULL;
}

void run_spend_site(RunState *state, const Site *site)
{
	state->spent[site - run_floor(state)->sites] = true;
}

int run_wanderer_at(const RunState *state, Point at)
{
	for (int i = 0; i < MOST_WANDERERS; i++)
		if (state->wanderers[i].hp && point_equal(state->wanderers[i].at, at))
			return i;
	return -1;
}

bool run_is_occupied(const RunState *state, Point at)
{
	return point_equal(at, state->at) || run_wanderer_at(state, at) >= 0;
}

int run_danger(const RunState *state)
{
	int nearest = NO_DANGER;
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && one->hunting && !one->dazzled && !one->loot &&
		    run_is_lit(state, one->at) &&
		    (one->breed->pace || wanderer_trait(one, TRAIT_BITES)) &&
		    !(run_shines_on(state, one->at) &&
		      (wanderer_trait(one, TRAIT_SHY) || wanderer_trait(one, TRAIT_FREEZES))))
			nearest = MIN(nearest, steps_between(one->at, state->at));
	return nearest;
}

int run_toll(const RunState *state)
{
	const Floor *floor = run_floor(state);
	return MAX(0, floor->seals - state->seals) * floor->toll;
}

int run_score(const RunState *state)
{
	const Tuning *tuning = state->tuning;
	int victory = tuning->win_points + tuning->hp_points * state->hp +
		      tuning->coin_points * state->coins;
	return MAX(0, state->points + tuning->floor_points * (state->depth - 1) +
			      (state->phase == RUN_WON ? victory : 0));
}

const Item *run_item_at(const RunState *state, int index)
{
	const FloorKind *kind = run_floor(state)->kind;
	return index < state->held_count            ? state->held[index]
	       : index == state->held_count && kind ? &kind->item
						    : NULL;
}

/* The limit on firings is what ends a chain that goes round in a circle. */
void run_raise(RunState *state, const Label *owner, const Triggers *triggers, Occasion moment,
	       Point at, int measure)
{
	for (int i = 0; i < triggers->count && state->firing_count < MOST_FIRINGS; i++) {
		const Trigger *trigger = &triggers->items[i];
		if (trigger->moment == (int)moment &&
		    (!trigger->measure || (moment == WHEN_TURN ? measure % trigger->measure == 0
							       : measure <= trigger->measure)))
			state->firings[state->firing_count++] =
				(Firing){trigger, owner, i ? "" : triggers->says, at};
	}
}

void run_raise_own(RunState *state, Occasion moment, Point at)
{
	const Item *item;
	for (int i = 0; (item = run_item_at(state, i)); i++)
		if (item->origin != FOUND_TOOL)
			RAISE(state, item, moment, at,
			      moment == WHEN_TURN ? state->turns : steps_between(at, state->at));
}

News *run_tell(RunState *state, NewsTone tone, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	if (*text >= 'a' && *text <= 'z')
		*text = (char)toupper(*text);
	PUSH(state->news, state->news_count, (News){text, tone, state->depth, state->moves, false});
	return &state->news[state->news_count - 1];
}

void run_end(RunState *state, RunPhase phase, const char *how)
{
	state->phase = phase;
	snprintf(state->cause, sizeof state->cause, "%s", how);
	run_tell(state, phase == RUN_WON ? NEWS_GOOD : NEWS_BAD, "%s.", how)->notable = true;
}

void run_hurt(RunState *state, int hp, const char *by)
{
	bool was_low = run_is_low(state);
	state->hp = MAX(0, state->hp - hp);
	if (hp)
		run_raise_own(state, WHEN_HURT, state->at);
	if (state->hp && run_is_low(state) && !was_low)
		run_tell(state, NEWS_BAD, "You are badly hurt: %d hp left.", state->hp);
	state->events |= hp ? EVENT_HURT : 0;
	if (state->hp || run_is_over(state))
		return;
	char *how = mem_format("Killed by %s", by);
	run_end(state, RUN_DEAD, how);
	free(how);
}
