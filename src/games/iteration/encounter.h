/* A vault: a small level, against the clock. */
#ifndef ITERATION_ENCOUNTER_H
#define ITERATION_ENCOUNTER_H

#include "engine/encounter.h"

extern const Encounter level_encounter;

#endif
