/* The run's smallest moves, which are all that a journal holds. parlor-run(6) lists them. */
#ifndef RUN_RULES_MOVES_H
#define RUN_RULES_MOVES_H

#include "engine/rules.h"
#include "run/rules/state.h"

/* A tool's number follows this. */
#define USE_MARK "use:"

RunState *run_start(const Descent *descent);

/* These three are as Rules has them. */
MoveResult run_apply(void *data, const char *move, const char **why);
void run_list_moves(const void *data, MoveFn *take, void *context);
uint32_t run_checksum(const void *data);

/* Whether the word is a place, such as "12,5". */
bool run_read_place(const char *word, Point *at);
/* The way that a word such as "ne+" runs in, or -1. */
int run_read_dash(const char *word);

/* The run as the engine plays it. parlor-run(6) lists the moves. */
extern const Rules run_rules;

#endif
