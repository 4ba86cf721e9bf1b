/* The computer in a seat: it plans a whole turn, on a thread if that is slow, and then gives it. */
#ifndef INFLUENCE_RULES_COMPUTER_H
#define INFLUENCE_RULES_COMPUTER_H

#include "games/influence/rules/state.h"

/* As Rules has it. */
bool computer_choose(void *data, bool wait, char move[MOVE_SIZE]);

/* Drops the plan, and stops any thinking. */
void computer_forget(HexMapState *state);

#endif
