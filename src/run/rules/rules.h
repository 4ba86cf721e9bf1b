/* The run as the engine plays it. parlor-run(6) lists the moves. */
#ifndef RUN_RULES_RULES_H
#define RUN_RULES_RULES_H

#include "engine/rules.h"

extern const Rules run_rules;

#endif
