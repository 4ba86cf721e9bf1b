#include "run/rules/traits.h"

#include <string.h>

static void drink(RunState *state, Wanderer *one, int amount)
{
	int oil = MIN(amount, state->oil);
	state->oil -= oil;
	run_tell(state, NEWS_BAD, "The %s %s: -%d oil.", one->breed->label.name, one->breed->attack,
		 oil);
}

static void steal(RunState *state, Wanderer *one, int amount)
{
	one->loot = MIN(amount, state->coins);
	state->coins -= one->loot;
	if (one->loot)
		run_tell(state, NEWS_BAD, "The %s %s: -%d coins.", one->breed->label.name,
			 one->breed->attack, one->loot);
}

static void bite(RunState *state, Wanderer *one, int amount)
{
	const Breed *breed = one->breed;
	if (one->loot)
		return;
	char *by = mem_format("a %s", breed->label.name);
	run_tell(state, NEWS_BAD, "The %s %s: -%d hp.", breed->label.name,
		 breed->second_attack ? breed->second_attack : breed->attack, amount);
	run_hurt(state, amount, by);
	free(by);
}

static void vanish(RunState *state, Wanderer *one, int amount)
{
	(void)state, (void)amount;
	one->hp = 0;
}

static const char *ground_name(const RunState *state)
{
	return run_floor(state)->ground[state->at.y][state->at.x]->label.name;
}

static void hurt(RunState *state, Wanderer *one, int amount)
{
	char *by = mem_format("the %s", ground_name(state));
	(void)one;
	state->events |= EVENT_BAD_GROUND;
	run_tell(state, NEWS_BAD, "You tread on %s: -%d hp.", by, amount);
	run_hurt(state, amount, by);
	free(by);
}

static void spill(RunState *state, Wanderer *one, int amount)
{
	int oil = MIN(amount, state->oil);
	(void)one;
	state->events |= EVENT_BAD_GROUND;
	state->oil -= oil;
	run_tell(state, NEWS_BAD, "You tread on the %s: -%d oil.", ground_name(state), oil);
}

const Trait run_traits[TRAITS] = {
	[TRAIT_DRINKS] = {"drinks", OF_WANDERER, "takes # oil", drink},
	[TRAIT_STEALS] = {"steals", OF_WANDERER, "makes off with # coins", steal},
	[TRAIT_BITES] = {"bites", OF_WANDERER, "takes # hp", bite},
	[TRAIT_VANISHES] = {"vanishes", OF_WANDERER, "is gone after one attack", vanish},
	[TRAIT_NEEDS_LIGHT] = {"needs-light", OF_WANDERER, "can't find a shuttered lamp", NULL},
	[TRAIT_DROPS] = {"drops", OF_WANDERER, "drops # coins when it is beaten", NULL},
	[TRAIT_SOLID] = {"solid", OF_TERRAIN, "blocks the way", NULL},
	[TRAIT_OPAQUE] = {"opaque", OF_TERRAIN, "stops light", NULL},
	[TRAIT_WALL] = {"wall", OF_TERRAIN, "joins up with other walls", NULL},
	[TRAIT_DOORWAY] = {"doorway", OF_TERRAIN, "stops you when you run past", NULL},
	[TRAIT_HURTS] = {"hurts", OF_TERRAIN, "takes # hp when you step on it", hurt},
	[TRAIT_SPILLS] = {"spills", OF_TERRAIN, "takes # oil when you step on it", spill},
};

void traits_act(RunState *state, const Traits *traits, Wanderer *one)
{
	for (int i = 0; i < TRAITS && !run_is_over(state); i++)
		if (traits->of[i] && run_traits[i].act)
			run_traits[i].act(state, one, traits->of[i]);
}

char *describe_amount(const char *description, const char *amount)
{
	const char *mark = strchr(description, '#');
	return mark ? mem_format("%.*s%s%s", (int)(mark - description), description, amount,
				 mark + 1)
		    : mem_string(description);
}

char *traits_describe(const Traits *traits)
{
	int left = 0;
	for (int i = 0; i < TRAITS; i++)
		left += traits->of[i] != 0;
	char *text = mem_string("");
	for (int i = 0; i < TRAITS; i++) {
		char amount[TERM_SIZE];
		if (!traits->of[i])
			continue;
		snprintf(amount, sizeof amount, "%d", traits->of[i]);
		char *clause = describe_amount(run_traits[i].description, amount);
		mem_replace(&text, mem_format("%s%s%s", text,
					      !*text      ? ""
					      : left == 1 ? ", and "
							  : ", ",
					      clause));
		free(clause);
		left--;
	}
	return text;
}
