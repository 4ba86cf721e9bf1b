/* A choice among items: of a character, a relic, a rest or the pedlar's wares. */
#ifndef RUN_VIEW_OFFER_H
#define RUN_VIEW_OFFER_H

#include "run/view/memory.h"

/* As a card over the floor. */
void run_offer_draw(const RunState *state, RunView *view, Canvas map);
/* The whole screen, for choosing a character. */
void run_offer_draw_opening(const Play *play, RunView *view, Canvas canvas);

#endif
