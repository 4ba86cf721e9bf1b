/* The things that roam a floor. They hunt by the light of the player's own lamp. */
#ifndef RUN_RULES_WANDERERS_H
#define RUN_RULES_WANDERERS_H

#include "run/rules/state.h"

/* Whether the lamp, as it is, could wake a sleeper that is near enough. */
bool wanderers_may_wake(const RunState *state);

/* Each takes its turn. */
void wanderers_act(RunState *state);
void wanderers_strike(RunState *state, Wanderer *wanderer);
/* Dazzles all that are in line of sight. */
void wanderers_dazzle(RunState *state);

/* "asleep", "hunting" and so on. */
const char *wanderer_mood(const Wanderer *wanderer);

#endif
