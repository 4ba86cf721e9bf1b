/* Playing a puzzle: choosing cubes and striking them, against par. */
#ifndef CUBES_VIEW_VIEW_H
#define CUBES_VIEW_VIEW_H

#include "engine/play/play.h"

extern const View puzzle_view;

#endif
