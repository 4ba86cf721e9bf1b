/* What an action would do, in a few words: "55% to escape". */
#ifndef MORPHEUS_RULES_FORECAST_H
#define MORPHEUS_RULES_FORECAST_H

#include "games/morpheus/rules/state.h"

enum { FORECAST_SIZE = 64 };

/* Empty where the rules can't say. */
void forecast_describe(const DreamState *state, Action action, bool brief,
		       char text[FORECAST_SIZE]);

#endif
