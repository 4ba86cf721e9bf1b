/* The four actions under the story, each with its label and what it would do. */
#ifndef MORPHEUS_VIEW_BUTTONS_H
#define MORPHEUS_VIEW_BUTTONS_H

#include "games/morpheus/rules/state.h"
#include "ui/canvas.h"

enum { BUTTON_ROWS = 2 };

/* BUTTON_ROWS, or one for each action where their labels need it. */
int buttons_rows(const DreamState *state, int width);

/* Points at `chosen`, which may be NOTHING, and notes where each action was drawn. */
void buttons_draw(const DreamState *state, int chosen, Canvas canvas, Rect places[ACTIONS]);

#endif
