#include "run/rules/items.h"

#include "run/rules/effects.h"

/* Points alone have no ceiling. */
static void apply(RunState *state, const ItemEffect *effect)
{
	const ItemEffectKind *kind = effect_kind(effect);
	if (!kind || kind->time != EFFECT_AT_ONCE)
		return;
	int *holding = (int *)((char *)state + kind->holding);
	*holding += effect->amount;
	if (holding != &state->points)
		*holding = clamp(*holding, 0, MOST_AMOUNT);
}

void items_apply(RunState *state, const ItemEffects *effects)
{
	for (int i = 0; i < effects->count; i++)
		apply(state, &effects->items[i]);
	state->most_hp = MAX(state->most_hp, 1);
	state->hp = clamp(state->hp, 1, state->most_hp);
	state->oil = MIN(state->oil, state->tuning->lamp_oil);
}

void items_take(RunState *state, const Item *item)
{
	if (item->origin == FOUND_TOOL)
		state->tools[state->tool_count++] = item;
	else
		items_apply(state, &item->effects);
	if (item_is_kept(item) && !items_holds(state, item))
		state->held[state->held_count++] = item;
}

bool items_has_room(const RunState *state, const Item *item)
{
	return item->origin != FOUND_TOOL || state->tool_count < MOST_TOOLS;
}

void items_spend_tools(RunState *state)
{
	int kept = 0;
	for (int i = 0; i < state->held_count; i++)
		if (item_is_kept(state->held[i]))
			state->held[kept++] = state->held[i];
	state->held_count = kept;
}

bool items_holds(const RunState *state, const Item *item)
{
	for (int i = 0; i < state->held_count; i++)
		if (state->held[i] == item)
			return true;
	return false;
}

int items_amount(const RunState *state, const ItemEffect *effect)
{
	if (!*effect->per)
		return effect->amount;
	for (int i = state->met_count - 1; i >= 0; i--)
		if (state->met[i].won &&
		    str_equal(state->met[i].site->encounter->game, effect->per))
			return effect->amount * state->met[i].spare;
	return 0;
}

bool items_applies(const ItemEffect *effect, const char *game)
{
	return str_equal(effect->game, game) || (*game && str_equal(effect->game, "any"));
}

int items_term(const RunState *state, const char *game, const char *term)
{
	int sum = 0;
	const Item *item;
	for (int i = 0; (item = run_item_at(state, i)); i++) {
		for (int j = 0; j < item->effects.count; j++)
			if (str_equal(item->effects.items[j].term, term) &&
			    items_applies(&item->effects.items[j], game))
				sum += items_amount(state, &item->effects.items[j]);
	}
	return clamp(sum, -MOST_AMOUNT, MOST_AMOUNT);
}

static bool is_shopping(const RunState *state)
{
	return state->site && state->site->kind == SITE_SHOP;
}

const Offer *items_offer(const RunState *state)
{
	return state->site ? &state->site->offer : &state->descent->characters;
}

const Item *items_offered(const RunState *state, int place)
{
	return &state->descent->pack.items[items_offer(state)->items[place]];
}

int items_price(const RunState *state, int place)
{
	return is_shopping(state) ? items_offered(state, place)->price : 0;
}

const char *items_refusal(const RunState *state, int place)
{
	if (is_shopping(state) && state->sold >> place & 1)
		return "that is sold";
	if (!items_has_room(state, items_offered(state, place)))
		return "you have no room for another tool";
	if (items_holds(state, items_offered(state, place)))
		return "you have that already";
	return items_price(state, place) > state->coins ? "you haven't the coins" : NULL;
}

/* So that the player can choose relics to suit. */
static void foretell(RunState *state)
{
	const Floor *floor = state->descent->floors[state->descent->floor_count - 1];
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++)
		if (site->kind == SITE_KEEPER)
			run_tell(state, NEWS_PLAIN, "%s waits on the last floor, to play %s.",
				 site->name, site->encounter->title);
}

void items_choose(RunState *state, int place)
{
	const Item *item = items_offered(state, place);
	state->coins -= items_price(state, place);
	items_take(state, item);
	if (is_shopping(state)) {
		state->sold |= 1u << place;
		run_tell(state, NEWS_GOOD, "You buy: %s.", item->label.name)->notable =
			item_is_kept(item);
		return;
	}
	state->phase = RUN_WALKING;
	if (!state->site) {
		state->character = item;
		foretell(state);
		return;
	}
	run_spend_site(state, state->site);
	if (item_is_kept(item))
		run_tell(state, NEWS_GOOD, "You take the %s.", item->label.name)->notable = true;
	else
		run_tell(state, NEWS_GOOD, "%s: %s", item->label.name, item->label.text);
}
