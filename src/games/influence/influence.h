/* Influence: teams of cells on a map of hexagons attack, grow, and take each other's ground. */
#ifndef INFLUENCE_INFLUENCE_H
#define INFLUENCE_INFLUENCE_H

#include "engine/game.h"

extern const Game influence_game;

#endif
