/* The screen on which a dream is played. */
#ifndef MORPHEUS_VIEW_VIEW_H
#define MORPHEUS_VIEW_VIEW_H

#include "engine/play/play.h"

extern const View dream_view;

#endif
