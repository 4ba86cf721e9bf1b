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
		match_open(&twin->inner, state->inner.rules, journal_copy(&state->inner.journal),
			   DIAGS_IGNORED);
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
	int before = site->kind == SITE_STAIRS   ? floor->site_count
		     : site->kind == SITE_KEEPER ? (int)(site - floor->sites)
						 : 0;
	for (int i = 0; i < before; i++)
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

const Item *run_item_of(const RunState *state, const Site *site)
{
	return &state->descent->pack.items[site->offer.items[0]];
}

const Offer *run_relics_below(const RunState *state, const Site *stairs)
{
	static const Offer none;
	const Floor *floor = &state->descent->floors[state->depth % MOST_FLOORS][stairs->fork];
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++)
		if (site_is_relic_door(site) && floor->kind)
			return &site->offer;
	return &none;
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

void run_score_parts(const RunState *state, ScorePart parts[SCORE_PARTS])
{
	const Tuning *tuning = state->tuning;
	bool won = state->phase == RUN_WON;
	const ScorePart plain[] = {
		{"Doors won", state->door_points},
		{"Wanderers and finds", state->points - state->door_points},
		{"Floors", tuning->floor_points * (state->depth - 1)},
		{"Coming home", won * tuning->win_points},
		{"Hp left", won * tuning->hp_points * state->hp},
		{"Coins left", won * tuning->coin_points * state->coins},
	};
	int64_t sum = 0;
	for (int i = 0; i < COUNT(plain); i++) {
		parts[i] = plain[i];
		sum += plain[i].points;
	}
	parts[COUNT(plain)] =
		(ScorePart){"Tier", (int)(sum * state->descent->tier * tuning->tier_percent / 100)};
}

int run_score(const RunState *state)
{
	ScorePart parts[SCORE_PARTS];
	run_score_parts(state, parts);
	int score = 0;
	for (int i = 0; i < SCORE_PARTS; i++)
		score += parts[i].points;
	return MAX(0, score);
}

bool run_has_earned(const RunState *state, const Item *character)
{
	const Deed *deed = &character->deed;
	return *deed->text && state->tallies[deed->moment] >= deed->times;
}

bool run_has_met(const RunState *state, const Label *thing)
{
	const Pack *pack = &state->descent->pack;
	bool met = false;
	for (int i = 0; i < pack->item_count; i++)
		met |= state->seen_items[i] && thing == &pack->items[i].label;
	for (int i = 0; i < pack->breed_count; i++)
		met |= state->seen_breeds[i] && thing == &pack->breeds[i].label;
	for (int i = 0; i < pack->terrain_count; i++)
		met |= state->seen_terrains[i] && thing == &pack->terrains[i].label;
	for (int depth = 1; depth <= state->depth; depth++)
		met |= thing == (const Label *)run_floor_at(state, depth)->kind;
	for (int i = 0; i < state->met_count; i++)
		met |= thing == (const Label *)state->met[i].site->keeper;
	return met;
}

void run_note_firing(RunState *state, const Label *owner)
{
	for (int i = 0; i < state->held_count; i++)
		if (owner == &state->held[i]->label)
			state->fired_on[state->held[i] - state->descent->pack.items] = state->moves;
}

const Item *run_item_at(const RunState *state, int index)
{
	const FloorKind *kind = run_floor(state)->kind;
	int tier = index - state->held_count;
	return tier < 0                               ? state->held[index]
	       : tier < state->descent->tier          ? &state->descent->pack.tiers[tier]
	       : tier == state->descent->tier && kind ? &kind->item
						      : NULL;
}

static bool is_due(const RunState *state, const Trigger *trigger, int measure)
{
	for (int i = 0; trigger->moment >= WHEN_HEALED && i < state->firing_count; i++)
		if (state->firings[i].trigger == trigger)
			return false;
	if (trigger->every && state->tallies[trigger->moment] % trigger->every)
		return false;
	return !trigger->measure || (trigger->moment == WHEN_TURN  ? measure % trigger->measure == 0
				     : trigger->moment == WHEN_WON ? measure >= trigger->measure
								   : measure <= trigger->measure);
}

/* The limit on firings is what ends a chain that goes round in a circle. */
void run_raise(RunState *state, const Label *owner, const Triggers *triggers, Occasion moment,
	       Point at, int measure)
{
	for (int i = 0; i < triggers->count && state->firing_count < MOST_FIRINGS; i++) {
		const Trigger *trigger = &triggers->items[i];
		if (trigger->moment == (int)moment && is_due(state, trigger, measure))
			state->firings[state->firing_count++] =
				(Firing){trigger, owner, i ? "" : triggers->says, at};
	}
}

void run_raise_own(RunState *state, Occasion moment, Point at)
{
	int measure = moment == WHEN_TURN  ? state->turns
		      : moment == WHEN_WON ? state->met[state->met_count - 1].spare
					   : steps_between(at, state->at);
	const Item *item;
	state->tallies[moment]++;
	for (int i = 0; (item = run_item_at(state, i)); i++)
		if (item->origin != FOUND_TOOL)
			RAISE(state, item, moment, at, measure);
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
