/* The timeline: a lane for each self, over an axis that ends in the meltdown. */
#ifndef ITERATION_VIEW_TIMELINE_H
#define ITERATION_VIEW_TIMELINE_H

#include "games/iteration/rules/fate.h"
#include "ui/canvas.h"

/* Where it was last drawn, for the mouse. */
typedef struct {
	Rect area; /* from time 0 to the limit */
	int limit;
} Timeline;

/* As many lanes as fit above the last row. `shown` is the time on the board. */
void timeline_draw(Timeline *timeline, const LevelState *state, const Fate *fates, int shown,
		   Canvas canvas);

/* The time under a point of the screen. */
bool timeline_hit(const Timeline *timeline, Point at, int *time);

#endif
