/* The run's screen: the floor, the sidebar and the log, and the cards that lie over them. */
#ifndef RUN_VIEW_DRAW_H
#define RUN_VIEW_DRAW_H

#include "run/view/memory.h"

void run_draw(const Play *play, RunView *view, Canvas canvas);
/* View's `measure` and `picture`. */
Point run_measure(const void *data, Point room);
void run_picture(const void *data, int seat, Canvas canvas);

#endif
