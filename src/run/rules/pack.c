#include "run/rules/pack.h"

static void apply(RunState *state, const ItemEffect *effect)
{
	int *const holdings[] = {&state->hp,    &state->most_hp, &state->oil,
				 &state->coins, &state->undos,   &state->hints};
	int which = str_index(effect->term, "hp most-hp oil coins undos hints");
	if (!*effect->game && which >= 0)
		*holdings[which] = clamp(*holdings[which] + effect->amount, 0, MOST_AMOUNT);
	else if (!*effect->game && str_equal(effect->term, "points"))
		state->points += effect->amount;
}

void pack_take(RunState *state, const Item *item)
{
	for (int i = 0; i < item->effect_count; i++)
		apply(state, &item->effects[i]);
	state->most_hp = MAX(state->most_hp, 1);
	state->hp = clamp(state->hp, 1, state->most_hp);
	state->oil = MIN(state->oil, LAMP_OIL);
	if (item->relic && !pack_holds(state, item))
		state->pack[state->pack_count++] = item;
}

bool pack_holds(const RunState *state, const Item *item)
{
	for (int i = 0; i < state->pack_count; i++)
		if (state->pack[i] == item)
			return true;
	return false;
}

int pack_amount(const RunState *state, const ItemEffect *effect)
{
	if (!*effect->per)
		return effect->amount;
	for (int i = state->met_count - 1; i >= 0; i--)
		if (state->met[i].won &&
		    str_equal(state->met[i].site->encounter->game, effect->per))
			return effect->amount * state->met[i].spare;
	return 0;
}

bool pack_applies(const ItemEffect *effect, const char *game)
{
	return str_equal(effect->game, game) || (*game && str_equal(effect->game, "any"));
}

int pack_term(const RunState *state, const char *game, const char *term)
{
	int sum = 0;
	for (int i = 0; i < state->pack_count; i++) {
		const Item *item = state->pack[i];
		for (int j = 0; j < item->effect_count; j++)
			if (str_equal(item->effects[j].term, term) &&
			    pack_applies(&item->effects[j], game))
				sum += pack_amount(state, &item->effects[j]);
	}
	return clamp(sum, -MOST_AMOUNT, MOST_AMOUNT);
}

static bool is_shopping(const RunState *state)
{
	return state->site && state->site->kind == SITE_SHOP;
}

const Offer *pack_offer(const RunState *state)
{
	return state->site ? &state->site->offer : &state->descent->characters;
}

const Item *pack_offered(const RunState *state, int place)
{
	return &state->descent->items[pack_offer(state)->items[place]];
}

int pack_price(const RunState *state, int place)
{
	return is_shopping(state) ? pack_offered(state, place)->price : 0;
}

const char *pack_refusal(const RunState *state, int place)
{
	if (is_shopping(state) && state->sold >> place & 1)
		return "that is sold";
	if (pack_holds(state, pack_offered(state, place)))
		return "you have that already";
	return pack_price(state, place) > state->coins ? "you haven't the coins" : NULL;
}

/* So that the player can choose relics to suit. */
static void foretell(RunState *state)
{
	const Floor *floor = &state->descent->floors[state->descent->floor_count - 1];
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++)
		if (site->kind == SITE_KEEPER)
			run_tell(state, NEWS_PLAIN, "%s waits on the last floor, to play %s.",
				 site->name, site->encounter->title);
}

void pack_choose(RunState *state, int place)
{
	const Item *item = pack_offered(state, place);
	state->coins -= pack_price(state, place);
	pack_take(state, item);
	if (is_shopping(state)) {
		state->sold |= 1u << place;
		run_tell(state, NEWS_GOOD, "You buy: %s.", item->name)->notable = item->relic;
		return;
	}
	state->phase = RUN_WALKING;
	if (!state->site) {
		state->character = item;
		foretell(state);
		return;
	}
	run_spend_site(state, state->site);
	if (item->relic)
		run_tell(state, NEWS_GOOD, "You take the %s.", item->name)->notable = true;
	else
		run_tell(state, NEWS_GOOD, "%s: %s", item->name, item->text);
}
