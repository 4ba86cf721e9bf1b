/* A skirmish: a small map, for a few rounds. */
#ifndef INFLUENCE_ENCOUNTER_H
#define INFLUENCE_ENCOUNTER_H

#include "engine/encounter.h"

extern const Encounter hexmap_encounter;

#endif
