/* A month of dailies: which days were won, and how they join into streaks. */
#ifndef SHELL_CALENDAR_H
#define SHELL_CALENDAR_H

#include "engine/store/records.h"
#include "ui/canvas.h"

enum { CALENDAR_WIDTH = 28, CALENDAR_ROWS = 8 };

/* The month that is `back` months before today's. A short canvas has no names of weekdays. */
void calendar_draw(const Records *records, int today, int back, Canvas canvas);

#endif
