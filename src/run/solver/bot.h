/* Bots that play whole runs through the real rules, to measure the balance. */
#ifndef RUN_SOLVER_BOT_H
#define RUN_SOLVER_BOT_H

#include "run/rules/state.h"

/*
 * `careful` follows the solvers, and thinks on the floor. `hasty` slips at doors now and then.
 * `reckless` never does, but only explores and strikes. `random` makes any legal move.
 */
typedef enum { BOT_CAREFUL, BOT_HASTY, BOT_RECKLESS, BOT_RANDOM } BotKind;
#define BOT_KINDS "careful hasty reckless random"

/* Plays a run to its end. The seed decides its character and its slips. */
void bot_play(Match *match, BotKind kind, uint64_t seed);

/* For a bot in danger: the move on the floor that turns out best. False if there is no danger. */
bool tactics_choose(const RunState *state, bool may_dodge, char move[MOVE_SIZE]);
/* The way of a blow at a wanderer beside the player, or -1. */
int tactics_blow(const RunState *state);

#endif
