/* The run: one life, one descent, through all the games. See parlor-run(6). */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "engine/game.h"

extern const Game run_game;

#endif
