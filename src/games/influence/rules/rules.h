/* The table through which the engine plays a map. Its state is a HexMapState, and a seat a team. */
#ifndef INFLUENCE_RULES_RULES_H
#define INFLUENCE_RULES_RULES_H

#include "engine/rules.h"

extern const Rules hexmap_rules;

#endif
