/* What a dream asks about its dreamer. Nothing here changes anything. */
#ifndef MORPHEUS_RULES_CONDITIONS_H
#define MORPHEUS_RULES_CONDITIONS_H

#include "games/morpheus/rules/state.h"

double conditions_value(const DreamState *state, Operand operand);
bool conditions_hold(const DreamState *state, Range condition);

/* Of a card's clauses for that key, the first whose condition holds, else the plain one or NULL. */
const Clause *conditions_choose(const DreamState *state, const Card *card, int key);

/* The chance, in percent, of passing a check. */
double conditions_chance(const DreamState *state, const Check *check);

#endif
