#include "run/rules/items.h"

#include "run/rules/effects.h"

static int *holding_of(RunState *state, const ItemEffect *effect)
{
	const ItemEffectKind *kind = effect_kind(effect);
	return kind && kind->time == EFFECT_AT_ONCE ? (int *)((char *)state + kind->holding) : NULL;
}

void items_limit_aids(RunState *state)
{
	int most = state->tuning->most_aids;
	if (MAX(state->undos, state->hints) > most)
		run_tell(state, NEWS_PLAIN, "Your bag holds only %d %s%s.", most,
			 state->undos > most ? "undo" : "hint", str_plural(most));
	state->undos = MIN(state->undos, most);
	state->hints = MIN(state->hints, most);
}

/* Applies those of the effects that act at once. Everything but the points has an upper limit. */
static void apply_effects(RunState *state, const ItemEffects *effects)
{
	int hp = state->hp;
	int coins = state->coins;
	int oil = state->oil;
	for (int i = 0; i < effects->count; i++) {
		int *holding = holding_of(state, &effects->items[i]);
		if (holding)
			*holding += effects->items[i].amount;
		if (holding && holding != &state->points)
			*holding = clamp(*holding, 0, MOST_AMOUNT);
	}
	state->most_hp = MAX(state->most_hp, 1);
	state->hp = clamp(state->hp, 1, state->most_hp);
	state->oil = MIN(state->oil, state->tuning->lamp_oil);
	items_limit_aids(state);
	state->edge = MIN(state->edge, state->tuning->most_margin);
	const bool gained[] = {state->hp > hp, state->coins > coins, state->oil > oil};
	for (int i = 0; i < COUNT(gained) && state->character; i++)
		if (gained[i])
			run_raise_own(state, (Occasion)(WHEN_HEALED + i), state->at);
}

int items_give(RunState *state, const char *term, int amount)
{
	ItemEffects effects = {{{.amount = amount}}, 1};
	snprintf(effects.items->term, TERM_SIZE, "%s", term);
	const int *holding = holding_of(state, effects.items);
	int before = *holding;
	apply_effects(state, &effects);
	return *holding - before;
}

void items_take(RunState *state, const Item *item)
{
	state->seen_items[item - state->descent->pack.items] = true;
	if (item->origin == FOUND_TOOL)
		state->tools[state->tool_count++] = item;
	else
		apply_effects(state, &item->effects);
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
	if (effect_gauge(effect->per))
		return effect->amount * effect_gauge(effect->per)->read(state);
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

bool items_bears_on(const RunState *state, const Item *item, const char *game)
{
	for (int i = 0; i < item->effects.count; i++)
		if (items_applies(&item->effects.items[i], game) &&
		    items_amount(state, &item->effects.items[i]))
			return true;
	return false;
}

int items_part(const RunState *state, const Item *item, const char *game, const char *term)
{
	int sum = 0;
	for (int i = 0; i < item->effects.count; i++)
		if (str_equal(item->effects.items[i].term, term) &&
		    items_applies(&item->effects.items[i], game))
			sum += items_amount(state, &item->effects.items[i]);
	return sum;
}

int items_term(const RunState *state, const char *game, const char *term)
{
	int sum = 0;
	const Item *item;
	for (int i = 0; (item = run_item_at(state, i)); i++)
		sum += items_part(state, item, game, term);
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
	if (!is_shopping(state))
		return 0;
	int percent = 100 + state->tuning->price_percent * (state->depth - 1);
	int price = items_offered(state, place)->price * percent / 100;
	return MAX(0, price + price * items_term(state, "", "prices") / 100);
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

/* Names a last keeper who has no rule to announce, so that the player can choose relics to suit. */
static void foretell(RunState *state)
{
	const Floor *floor = state->descent->floors[state->descent->floor_count - 1];
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++)
		if (site->kind == SITE_KEEPER && !site->keeper)
			run_tell(state, NEWS_PLAIN, "%s waits on the last floor, to play %s.",
				 site->name, site->encounter->title);
}

static void set_out(RunState *state, const Item *character)
{
	for (int i = 0; i < state->descent->tier; i++) {
		const Item *tier = &state->descent->pack.tiers[i];
		apply_effects(state, &tier->effects);
		run_tell(state, NEWS_PLAIN, "Tier %d, %s: %s", i + 1, tier->label.name,
			 tier->label.text);
	}
	state->character = character;
	run_raise_own(state, WHEN_ARRIVED, state->at);
	foretell(state);
}

void items_choose(RunState *state, int place)
{
	const Item *item = items_offered(state, place);
	if (is_shopping(state))
		run_tell(state, NEWS_GOOD, "You buy: %s.", item->label.name)->notable =
			item_is_kept(item);
	else if (state->site && item_is_kept(item))
		run_tell(state, NEWS_GOOD, "You take the %s.", item->label.name)->notable = true;
	else if (state->site)
		run_tell(state, NEWS_GOOD, "%s: %s", item->label.name, item->label.text);
	state->coins -= items_price(state, place);
	items_take(state, item);
	if (is_shopping(state)) {
		state->sold |= 1u << place;
		run_raise_own(state, WHEN_BOUGHT, state->at);
		return;
	}
	state->phase = state->picks ? RUN_CHOOSING : RUN_WALKING;
	state->picks -= state->picks > 0;
	if (state->site)
		run_spend_site(state, state->site);
	else
		set_out(state, item);
}
