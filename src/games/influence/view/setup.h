/* The set-up screen: a map or a generated one, who plays each team, fog, allies and a limit. */
#ifndef INFLUENCE_VIEW_SETUP_H
#define INFLUENCE_VIEW_SETUP_H

#include "engine/play/play.h"

/* For the entry's map; or, if it has neither a path nor a source, for a generated one. */
OpenFn setup_open;

/* Over a game in progress, which a new game on the same map would then replace. */
void setup_replace(Play *play);

#endif
