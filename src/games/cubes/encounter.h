/* A lock: a small puzzle, with only so many strikes. */
#ifndef CUBES_ENCOUNTER_H
#define CUBES_ENCOUNTER_H

#include "engine/encounter.h"

extern const Encounter puzzle_encounter;

#endif
