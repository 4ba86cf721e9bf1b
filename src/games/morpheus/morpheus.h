/* Morpheus: stories in which every choice is ATTACK, RUN, IGNORE or TALK. */
#ifndef MORPHEUS_MORPHEUS_H
#define MORPHEUS_MORPHEUS_H

#include "engine/game.h"

extern const Game morpheus_game;

#endif
