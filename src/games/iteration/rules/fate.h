/* What becomes of each self if the records play out as they stand, past and future alike. */
#ifndef ITERATION_RULES_FATE_H
#define ITERATION_RULES_FATE_H

#include "games/iteration/rules/state.h"

/* A time is 0 for what never happens, since nothing can go wrong before the first tick. */
typedef struct {
	int stopped_at; /* when it first finds a door shut */
	int resumed_at; /* when it last gets back on its track, if it stays there */
	int died_at;
} Fate;

/* One for each self, to be freed. */
Fate *fates_foresee(const LevelState *state);

#endif
