/* How the teams stand: bars beside the board, and a plot of the whole game. */
#ifndef INFLUENCE_VIEW_SCOREBOARD_H
#define INFLUENCE_VIEW_SCOREBOARD_H

#include "games/influence/view/sight.h"
#include "ui/canvas.h"

/* As roomy as the canvas allows. Returns the rows that it took. */
int scoreboard_bars(Sight sight, Canvas canvas);

/* The same in one row. */
void scoreboard_line(Sight sight, Canvas row);

/* Each team's cells and strength, round by round. */
void scoreboard_plot(Sight sight, Canvas canvas);

#endif
