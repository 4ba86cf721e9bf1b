/* The screen on which a map is played. */
#ifndef INFLUENCE_VIEW_VIEW_H
#define INFLUENCE_VIEW_VIEW_H

#include "engine/play/play.h"

extern const View hexmap_view;

#endif
