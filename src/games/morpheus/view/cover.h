/* A story's pictures, its title page, and the page that sums it up. */
#ifndef MORPHEUS_VIEW_COVER_H
#define MORPHEUS_VIEW_COVER_H

#include "engine/play/play.h"
#include "games/morpheus/rules/state.h"

/* The cells that it would fill in that much room. A DRAWING has one size, and may not fit. */
Point picture_measure(const Card *picture, Point room);

/* As large as fits, in the middle, and `nudge` columns to the right. */
void picture_draw(const Card *picture, int nudge, Canvas canvas);

/* Stars, the same at each place of the screen whatever the canvas. */
void cover_draw_sky(Canvas canvas);

/* The cover or the moon, the title and META, as much as fits. */
void cover_draw_front(const Dream *dream, Canvas canvas);

/* How the dream ended, what happened on the way, and which endings remain. */
void cover_draw_back(const Play *play, Canvas canvas);

/* For the menu. */
void cover_draw_sampler(Canvas canvas);

#endif
