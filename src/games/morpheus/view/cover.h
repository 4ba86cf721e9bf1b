/* A story's title page, and the page that sums it up. */
#ifndef MORPHEUS_VIEW_COVER_H
#define MORPHEUS_VIEW_COVER_H

#include "engine/play/play.h"
#include "games/morpheus/rules/state.h"
#include "ui/board/pixels.h"

/* Stars, the same at each place of the screen whatever the canvas. */
void cover_draw_sky(Canvas canvas);

/* The cover or the moon, the title and META, as much as fits. */
void cover_draw_front(const Dream *dream, Canvas canvas);

/* How the dream ended, what happened on the way, and which endings remain. */
void cover_draw_back(const Play *play, Canvas canvas);

/* For the menu. */
void cover_draw_sampler(Canvas canvas);

#endif
