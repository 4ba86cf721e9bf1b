/* Items: choosing among them, what they do when they are taken, and what relics add up to. */
#ifndef RUN_RULES_PACK_H
#define RUN_RULES_PACK_H

#include "run/rules/state.h"

/* Applies an item's hp, most-hp, oil, coins, undos, hints and points, and keeps a relic. */
void pack_take(RunState *state, const Item *item);
bool pack_holds(const RunState *state, const Item *item);

/* What one effect comes to at present. */
int pack_amount(const RunState *state, const ItemEffect *effect);
/* Whether an effect is a term of that game's encounters. */
bool pack_applies(const ItemEffect *effect, const char *game);
/* The sum of the pack's effects on a term of that game. With "" it is a term of the floors. */
int pack_term(const RunState *state, const char *game, const char *term);

/* While choosing: what is offered, the item in one place of it, and what that costs. */
const Offer *pack_offer(const RunState *state);
const Item *pack_offered(const RunState *state, int place);
int pack_price(const RunState *state, int place);
/* Why that one can't be taken, as a clause; or NULL. */
const char *pack_refusal(const RunState *state, int place);
void pack_choose(RunState *state, int place);

#endif
