/* A dream: one creature or stranger from cartridges/run/, met with the run's own hp. */
#ifndef MORPHEUS_ENCOUNTER_H
#define MORPHEUS_ENCOUNTER_H

#include "engine/encounter.h"

extern const Encounter dream_encounter;

#endif
