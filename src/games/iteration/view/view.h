/* The screen on which a level is played. */
#ifndef ITERATION_VIEW_VIEW_H
#define ITERATION_VIEW_VIEW_H

#include "engine/play/play.h"

extern const View level_view;

#endif
