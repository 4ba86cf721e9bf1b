/*
 * The table through which the engine plays a level. Its content is a Level, its state a
 * LevelState.
 */
#ifndef ITERATION_RULES_RULES_H
#define ITERATION_RULES_RULES_H

#include "engine/rules.h"

/* The one param is "par". The score is the number of moves. */
extern const Rules level_rules;

#endif
