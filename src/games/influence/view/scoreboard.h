/* How the teams stand: bars beside the board, and a plot of the whole game. */
#ifndef INFLUENCE_VIEW_SCOREBOARD_H
#define INFLUENCE_VIEW_SCOREBOARD_H

#include "games/influence/rules/state.h"
#include "ui/canvas.h"

/* As roomy as the canvas allows. Returns the rows that it took. */
int scoreboard_bars(const HexMapState *state, Canvas canvas);

/* The same in one row. */
void scoreboard_line(const HexMapState *state, Canvas row);

/* Each team's cells and strength, round by round. */
void scoreboard_plot(const HexMapState *state, Canvas canvas);

#endif
