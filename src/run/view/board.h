/* A floor, as the player knows it. */
#ifndef RUN_VIEW_BOARD_H
#define RUN_VIEW_BOARD_H

#include "run/rules/state.h"
#include "ui/board/square.h"

/* Scrolls to the grid's cursor. */
void run_board_draw(const RunState *state, Grid *grid, Canvas pane);
Grid run_board_grid(void);

const char *run_board_site_role(const Site *site);
const char *run_board_breed_role(const Theme *theme, const Breed *breed);
const char *run_news_role(const News *news);

/* The menu's picture. */
void run_board_preview(Canvas canvas);

#endif
