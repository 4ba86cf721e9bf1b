/*
 * A fight. Each round goes BEFORE, TEXT, the dreamer's action, the enemy's blow, AFTER. These
 * functions only queue the enemy's consequences; actions.c runs them between the stages.
 */
#ifndef MORPHEUS_RULES_FIGHT_H
#define MORPHEUS_RULES_FIGHT_H

#include "games/morpheus/rules/state.h"

/* In a fight, the new enemy takes the place of the old. */
void fight_open(DreamState *state, const Card *foe);

/* Plays the next stage of the round. Returns whether it now waits for an action. */
bool fight_advance(DreamState *state);

/* The usual rule for the action just taken. */
void fight_as_usual(DreamState *state);

/* The enemy falls if that leaves it none. */
void fight_set_health(DreamState *state, double health);

/* `result` is VALUE_WON, VALUE_FLED or VALUE_TALKED. */
void fight_end(DreamState *state, int result);

#endif
