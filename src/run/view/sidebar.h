/* How the player stands, and the wanderers, doors and relics that they know of. */
#ifndef RUN_VIEW_SIDEBAR_H
#define RUN_VIEW_SIDEBAR_H

#include "run/view/memory.h"

void run_sidebar_draw(const RunState *state, RunView *view, Canvas side);
/* Only the figures, on one row, for a narrow screen. */
void run_sidebar_draw_row(const RunState *state, Canvas row);

#endif
