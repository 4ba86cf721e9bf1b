/* Cubes: strike cubes that turn or light each other until all are alike. See parlor-cubes(6). */
#ifndef CUBES_CUBES_H
#define CUBES_CUBES_H

#include "engine/game.h"

extern const Game cubes_game;

#endif
