/* What a dream asks about its dreamer. Nothing here changes the state. */
#ifndef MORPHEUS_RULES_CONDITIONS_H
#define MORPHEUS_RULES_CONDITIONS_H

#include "games/morpheus/rules/state.h"

/* What a node comes to. A condition never rolls the dice. */
double conditions_value(const DreamState *state, int node, Rng *dice);
bool conditions_hold(const DreamState *state, int condition);

/* Of a card's clauses for that key, the first whose condition holds, else the plain one or NULL. */
const Clause *conditions_choose(const DreamState *state, const Card *card, int key);

int conditions_roll(Rng *dice, int count, int sides);

/* The chance, in percent, of passing a check. */
double conditions_chance(const DreamState *state, const Check *check);

#endif
