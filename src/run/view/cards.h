/* The card that says what the player is standing on: a door's terms, the stairs, a hearth. */
#ifndef RUN_VIEW_CARDS_H
#define RUN_VIEW_CARDS_H

#include "run/view/memory.h"

/* Lays the card over the floor, if there is one to show. */
void run_cards_draw(const Play *play, const RunView *view, Canvas map);

int run_card_width(Canvas map);
/* What the accept key does at a site: "go in", "rest". */
const char *run_card_verb(const Site *site);

#endif
