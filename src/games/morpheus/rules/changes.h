/* The changes that both events and fights make to a dream in progress. Each tells of itself. */
#ifndef MORPHEUS_RULES_CHANGES_H
#define MORPHEUS_RULES_CHANGES_H

#include "games/morpheus/rules/state.h"

void changes_end(DreamState *state, DreamFate fate, int ending);

/* These also bring the level that xp earns, and death when hp runs out. */
void changes_set(DreamState *state, int variable, double value);
void changes_add(DreamState *state, int variable, double amount);

/* Has the card's consequences for that key run next. False if no line of them applies. */
bool changes_queue(DreamState *state, const Card *card, int key);

/* Sets `open` from the event or enemy in hand. False if that leaves nothing to choose. */
bool changes_offer_actions(DreamState *state);

/* Counts an event or a round. False, having ended the dream, if it is past a limit. */
bool changes_may_go_on(DreamState *state);

#endif
