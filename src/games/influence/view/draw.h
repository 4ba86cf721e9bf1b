/* Drawing a game of Influence. */
#ifndef GAMES_INFLUENCE_VIEW_DRAW_H
#define GAMES_INFLUENCE_VIEW_DRAW_H

#include "games/influence/view/aim.h"
#include "games/influence/view/sight.h"
#include "ui/canvas.h"

/* What a game looks like. */
void hexmap_view_draw(Play *play, void *data, Canvas canvas);

/*
 * The panel beside the board: the scores, the minimap, the log and the six attack keys. After the
 * board has been drawn.
 */
void hexmap_panel_draw(const Play *play, const HexMapView *view, const HexMapBoard *board,
		       Canvas panel);

/* How the teams stand: bars beside the board, and a plot of the whole game. */

/* As roomy as the canvas allows. Returns the rows that it took. */
int scoreboard_bars(Sight sight, Canvas canvas);

/* The same in one row. */
void scoreboard_line(Sight sight, Canvas row);

/* Each team's cells and strength, round by round. */
void scoreboard_plot(Sight sight, Canvas canvas);

#endif
