/* What wanderers and terrain are made of. Each trait is one row, with its words and its code. */
#ifndef RUN_RULES_TRAITS_H
#define RUN_RULES_TRAITS_H

#include "run/rules/effects.h"

typedef enum { OF_WANDERER = 1, OF_TERRAIN, OF_BOTH } TraitOwner;

/* Is given the wanderer that attacks. */
typedef void TraitFn(RunState *state, Wanderer *one, int amount);

typedef struct {
	const char *name;
	TraitOwner owner;
	const char *description; /* a clause, with a # for its amount if it takes one */
	TraitFn *act;            /* or NULL, if the rules only ask whether a thing has it */
} Trait;

extern const Trait run_traits[TRAITS];

/* The hp that its bite would take, after the player's guard; 0 if it has none. */
int traits_bite(const RunState *state, const Wanderer *one);

/* Has each of its traits act on the player, in the order of the table. */
void traits_attack(RunState *state, Wanderer *one);

/* As a new string: "takes 2 hp, and drops 5 coins". May be empty. */
char *traits_describe(const Traits *traits, bool amounts_only);

#endif
