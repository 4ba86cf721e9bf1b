/* What stands beside the board: a row for each circuit, and under them the log. */
#ifndef ITERATION_VIEW_PANEL_H
#define ITERATION_VIEW_PANEL_H

#include "games/iteration/rules/log.h"
#include "games/iteration/view/board.h"

enum { PANEL_WIDTH = 27 };

/* The board must have its wiring. The log is shown round the board's time. */
void panel_draw(const LevelBoard *board, const LevelLog *log, Canvas canvas);

#endif
