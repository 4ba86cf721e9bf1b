/* A floor, as the player knows it. */
#ifndef RUN_VIEW_BOARD_H
#define RUN_VIEW_BOARD_H

#include "engine/app.h"
#include "run/rules/forecast.h"
#include "run/rules/state.h"
#include "ui/board/square.h"

/* Scrolls to the grid's cursor. With `intents`, shows where each wanderer will step or strike. */
void run_board_draw(const RunState *state, const Intent *intents, const Graves *graves, Grid *grid,
		    Canvas pane);
/* Which of the graves the player has seen at that place, or -1. The rules know nothing of them. */
int run_board_grave_at(const RunState *state, const Graves *graves, Point at);
Grid run_board_grid(void);

const char *run_board_site_role(const Site *site);
/* The theme's role for a thing; or NULL, if it has none or this theme lacks it. */
const char *run_board_role(const Theme *theme, const char *look);
/* Draws a wanderer's glyph, one column wide. */
void run_board_put_breed(Canvas canvas, int x, int y, const Breed *breed);
const char *run_news_role(const News *news);

/* A room as it is drawn, all lit. */
void run_board_draw_room(const Pack *pack, const Drawing *room, Grid *grid, Canvas pane);

/* The menu's picture. */
void run_board_preview(Canvas canvas);

#endif
