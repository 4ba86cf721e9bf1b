/* Iteration II: stop a meltdown with the help of your past selves. */
#ifndef ITERATION_ITERATION_H
#define ITERATION_ITERATION_H

#include "engine/game.h"

extern const Game iteration_game;

#endif
