/* Playing a dream well: what the careful dreamer of a playtest does, and what a hint says. */
#ifndef GAMES_MORPHEUS_SOLVER_SOLVER_H
#define GAMES_MORPHEUS_SOLVER_SOLVER_H

#include "engine/rules.h"
#include "games/morpheus/rules/state.h"

/* How each action would leave the dreamer, on average. Higher is better. */
typedef struct {
	int64_t worth[ACTIONS];
} Prospects;

/* Tries each action `tries` times with dice from `rng`, so it foresees nothing of the real ones. */
Prospects prospects_weigh(const DreamState *state, int tries, Rng *rng);

/* The best action, with ties drawn by lot. */
Action prospects_best(const Prospects *prospects, Rng *rng);

/*
 * What a hint says: the action that costs most just now, and then the one that pays best. `data` is
 * a DreamState.
 */
void dream_hint(void *data, Work *work, Hint *hint);

#endif
