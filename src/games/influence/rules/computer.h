/* The computer in a seat: it plans a whole turn, on a thread if that is slow, and then gives it. */
#ifndef INFLUENCE_RULES_COMPUTER_H
#define INFLUENCE_RULES_COMPUTER_H

#include "games/influence/rules/state.h"

/* As Rules has them. */
void computer_choose(void *data, char move[MOVE_SIZE]);
bool computer_is_thinking(void *data);

/* Drops the plan, and stops any thinking. */
void computer_forget(HexMapState *state);

#endif
