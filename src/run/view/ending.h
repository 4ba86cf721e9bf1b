/* The screen at the end of a run: how it ended, each floor's encounters, and the score. */
#ifndef RUN_VIEW_ENDING_H
#define RUN_VIEW_ENDING_H

#include "run/view/memory.h"

void run_ending_draw(const Play *play, Canvas canvas);

#endif
