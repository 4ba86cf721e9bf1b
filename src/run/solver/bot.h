/* Bots that play whole runs through the real rules, to measure the balance. */
#ifndef RUN_SOLVER_BOT_H
#define RUN_SOLVER_BOT_H

#include "engine/play/match.h"

/* `careful` follows the solvers, `hasty` slips now and then, and `random` makes any legal move. */
typedef enum { BOT_CAREFUL, BOT_HASTY, BOT_RANDOM } BotKind;
#define BOT_KINDS "careful hasty random"

/* Plays a run to its end. The seed decides its character and its slips. */
void bot_play(Match *match, BotKind kind, uint64_t seed);

#endif
