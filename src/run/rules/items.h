/* Items: choosing among them, what they do when they are taken, and what relics add up to. */
#ifndef RUN_RULES_ITEMS_H
#define RUN_RULES_ITEMS_H

#include "run/rules/state.h"

/* Applies one effect that acts at once, by name. Returns how much the player gained. */
int items_give(RunState *state, const char *term, int amount);
/* Applies all such effects, and keeps a relic. A tool just goes in the bag; there must be room. */
void items_take(RunState *state, const Item *item);
/* Drops the undos and hints that the bag has no room for, and says so. */
void items_limit_aids(RunState *state);
bool items_has_room(const RunState *state, const Item *item);
/* Lets go of the tools that were used on a door. */
void items_spend_tools(RunState *state);
bool items_holds(const RunState *state, const Item *item);

/* What one effect comes to at present. */
int items_amount(const RunState *state, const ItemEffect *effect);
/* Whether an effect is a term of that game's encounters. */
bool items_applies(const ItemEffect *effect, const char *game);
/* Whether an item would, at present, make any difference behind a door of that game. */
bool items_bears_on(const RunState *state, const Item *item, const char *game);
/* The sum of one item's effects on a term of that game. */
int items_part(const RunState *state, const Item *item, const char *game, const char *term);
/* The sum of the held items' effects on a term of that game. With "" it is a term of the floors. */
int items_term(const RunState *state, const char *game, const char *term);

/* While choosing: what is offered, the item in one place of it, and what that costs. */
const Offer *items_offer(const RunState *state);
const Item *items_offered(const RunState *state, int place);
int items_price(const RunState *state, int place);
/* Why that one can't be taken, as a clause; or NULL. */
const char *items_refusal(const RunState *state, int place);
void items_choose(RunState *state, int place);

#endif
