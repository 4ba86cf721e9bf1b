/* The things that roam a floor. They hunt by the player's light, noise or scent. */
#ifndef RUN_RULES_WANDERERS_H
#define RUN_RULES_WANDERERS_H

#include "run/rules/state.h"

/* How long one is stunned by running into something. */
enum { CRASH_TURNS = 4 };

/* Whether the lamp, as it is, could wake a sleeper that is near enough. */
bool wanderers_may_wake(const RunState *state);
bool wanderers_may_stand(const RunState *state, const Wanderer *one, Point at);

/* Each takes its turn. */
void wanderers_act(RunState *state);
/* The player's blow. */
void wanderers_strike(RunState *state, Wanderer *one);
/* `by` is the name of what does it, or NULL for the player. */
void wanderers_harm(RunState *state, Wanderer *one, int hp, const char *by);
/* It forgets what it was doing, and does nothing for so many turns. */
void wanderers_stun(Wanderer *one, int turns);
/* Dazzles all that are in line of sight. */
void wanderers_dazzle(RunState *state);
/* All within reach wake. They come to look; or to hunt, if the player is at that very place. */
void wanderers_hear(RunState *state, Point at, int reach);

#endif
