#include "run/rules/traits.h"

#include <string.h>

#include "run/rules/items.h"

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

int traits_bite(const RunState *state, const Wanderer *one)
{
	int hp = wanderer_trait(one, TRAIT_BITES);
	return hp ? MAX(1, hp - items_term(state, "", "guard")) : 0;
}

static void bite(RunState *state, Wanderer *one, int amount)
{
	const Breed *breed = one->breed;
	if (one->loot)
		return;
	amount = traits_bite(state, one);
	char *by = mem_format("a%s %s", strchr("aeiou", *breed->label.name) ? "n" : "",
			      breed->label.name);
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

const Trait run_traits[TRAITS] = {
	[TRAIT_DRINKS] = {"drinks", OF_WANDERER, "takes # oil", drink},
	[TRAIT_STEALS] = {"steals", OF_WANDERER, "makes off with # coins", steal},
	[TRAIT_BITES] = {"bites", OF_WANDERER, "takes # hp", bite},
	[TRAIT_VANISHES] = {"vanishes", OF_WANDERER, "is gone after one attack", vanish},
	[TRAIT_NEEDS_LIGHT] = {"needs-light", OF_WANDERER, "can't find a shuttered lamp", NULL},
	[TRAIT_FORGETS] = {"forgets", OF_WANDERER, "stops hunting when your lamp is dark", NULL},
	[TRAIT_DROPS] = {"drops", OF_WANDERER, "drops # coins when it is beaten", NULL},
	[TRAIT_BLIND] = {"blind", OF_WANDERER, "hunts by ear, and can't be dazzled", NULL},
	[TRAIT_SMELLS] = {"smells", OF_WANDERER, "smells you from # steps", NULL},
	[TRAIT_SHY] = {"shy", OF_WANDERER, "runs from your light", NULL},
	[TRAIT_FREEZES] = {"freezes", OF_WANDERER, "can't move in your light", NULL},
	[TRAIT_PLACID] = {"placid", OF_WANDERER, "lets you be unless you strike it", NULL},
	[TRAIT_FLIES] = {"flies", OF_WANDERER, "never touches the ground", NULL},
	[TRAIT_GHOSTLY] = {"ghostly", OF_WANDERER, "goes through walls", NULL},
	[TRAIT_AIMS] = {"aims", OF_WANDERER, "aims for a turn, from up to # away", NULL},
	[TRAIT_CHARGES] = {"charges", OF_WANDERER, "rushes in a straight line", NULL},
	[TRAIT_ARMORED] = {"armored", OF_WANDERER, "feels a blow only if asleep or dazzled", NULL},
	[TRAIT_GLOWS] = {"glows", OF_BOTH, "lights all within # of it", NULL},
	[TRAIT_SOLID] = {"solid", OF_TERRAIN, "blocks the way", NULL},
	[TRAIT_OPAQUE] = {"opaque", OF_TERRAIN, "stops light", NULL},
	[TRAIT_WALL] = {"wall", OF_TERRAIN, "joins up with other walls", NULL},
	[TRAIT_DOORWAY] = {"doorway", OF_TERRAIN, "stops you when you run past", NULL},
	[TRAIT_HURTS] = {"hurts", OF_TERRAIN, "takes # hp a turn from whoever is on it", NULL},
	[TRAIT_SLIPPERY] = {"slippery", OF_TERRAIN, "carries you on, unless your lamp is shuttered",
			    NULL},
	[TRAIT_HIDES] = {"hides", OF_TERRAIN, "hides you from all eyes", NULL},
	[TRAIT_WARDS] = {"wards", OF_TERRAIN, "is crossed by no wanderer", NULL},
	[TRAIT_AVOIDED] = {"avoided", OF_TERRAIN, "is walked round when you travel", NULL},
	[TRAIT_LATCH] = {"latch", OF_TERRAIN, "keeps the floor's gates shut", NULL},
	[TRAIT_PLATE] = {"plate", OF_TERRAIN, "keeps the gates shut while nobody is on it", NULL},
};

void traits_attack(RunState *state, Wanderer *one)
{
	state->events |= EVENT_ATTACKED;
	for (TraitId i = 0; i < TRAITS && !run_is_over(state); i++)
		if (wanderer_trait(one, i) && run_traits[i].act)
			run_traits[i].act(state, one, wanderer_trait(one, i));
}

static bool is_told(const Traits *traits, int trait, bool amounts_only)
{
	return traits->of[trait] && (!amounts_only || strchr(run_traits[trait].description, '#'));
}

char *traits_describe(const Traits *traits, bool amounts_only)
{
	int left = 0;
	for (int i = 0; i < TRAITS; i++)
		left += is_told(traits, i, amounts_only);
	char *text = mem_string("");
	for (int i = 0; i < TRAITS; i++) {
		char amount[TERM_SIZE];
		if (!is_told(traits, i, amounts_only))
			continue;
		snprintf(amount, sizeof amount, "%d", traits->of[i]);
		char *clause = describe_amount(run_traits[i].description, amount);
		mem_append(&text, "%s%s", !*text ? "" : left == 1 ? ", and " : ", ", clause);
		free(clause);
		left--;
	}
	return text;
}
