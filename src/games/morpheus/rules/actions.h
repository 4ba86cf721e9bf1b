/* The rules that move a dream on: the order, events, checks and consequences. */
#ifndef MORPHEUS_RULES_ACTIONS_H
#define MORPHEUS_RULES_ACTIONS_H

#include "games/morpheus/rules/state.h"

DreamState *dream_state_start(const Dream *dream, uint64_t seed, bool silent);
/* The same, from another start than the dream's own. */
DreamState *dream_state_start_at(const Dream *dream, const Start *start, uint64_t seed,
				 bool silent);
/* Why that action can't be taken now, or NULL if it can. */
const char *dream_state_refusal(const DreamState *state, Action action);
/* Takes an action, and goes on until the next is needed. If it can't, returns why not. */
const char *dream_state_act(DreamState *state, Action action);

#endif
