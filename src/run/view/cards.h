/* The cards of the run's screen: a door's terms, a choice of items, the beginning and the end. */
#ifndef RUN_VIEW_CARDS_H
#define RUN_VIEW_CARDS_H

#include "run/view/memory.h"

/* Lays over the floor whichever card the position calls for, if any. */
void run_cards_draw(const Play *play, RunView *view, Canvas map);
/* The whole screen, for choosing a character. */
void run_cards_draw_opening(const Play *play, RunView *view, Canvas canvas);

/* Each pushes a screen to read. */
void run_cards_show_pack(const Play *play);
void run_cards_show_log(const Play *play);
void run_cards_show_scores(App *app);

#endif
