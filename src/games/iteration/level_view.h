/* The screen on which a level is played. */
#ifndef ITERATION_LEVEL_VIEW_H
#define ITERATION_LEVEL_VIEW_H

#include "engine/play.h"

extern const View level_view;

#endif
