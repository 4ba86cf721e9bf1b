/* What a game looks like. */
#ifndef INFLUENCE_VIEW_DRAW_H
#define INFLUENCE_VIEW_DRAW_H

#include "games/influence/view/aim.h"

void hexmap_view_draw(Play *play, void *data, Canvas canvas);

#endif
