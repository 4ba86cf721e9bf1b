/* The party's sheet and the health bars, beside the story or squeezed above it. */
#ifndef MORPHEUS_SHEET_H
#define MORPHEUS_SHEET_H

#include "games/morpheus/dreamer.h"
#include "ui/canvas.h"

/* The numbers as they were before the last move, so that what it changed can stand out. */
typedef struct {
	double values[VALUE_STA + 1];
} Vitals;

Vitals sheet_vitals(const Dreamer *dreamer);

/* In a column. A fight's enemy comes straight after the party's health. */
void sheet_draw(const Dreamer *dreamer, const Vitals *before, Canvas canvas);

/* In two columns and with no enemy, for a screen that has no room for it beside the story. */
void sheet_draw_spread(const Dreamer *dreamer, const Vitals *before, Canvas canvas);

/* One row for the party and one for any enemy. Returns how many it took. */
int sheet_draw_strip(const Dreamer *dreamer, const Vitals *before, Canvas canvas);

#endif
