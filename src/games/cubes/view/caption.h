/* What stands under the picture: a compass, a key to the labels, and room for a few words. */
#ifndef CUBES_VIEW_CAPTION_H
#define CUBES_VIEW_CAPTION_H

#include "games/cubes/view/lens.h"

typedef struct {
	Canvas picture;
	Canvas words; /* at least one row, even on the smallest screen */
} Panes;

/* Divides the canvas, with up to `rows` for the words, and draws the compass and the key. */
Panes caption_draw(Canvas canvas, const Puzzle *puzzle, Orbit orbit, int rows);

/* One entry of a key, a sign and its meaning, if it fits. Returns the x for the next. */
int caption_key_entry(Canvas row, int x, const char *role, const char *sign, const char *meaning);

/* How wide the words will be on a canvas that wide. */
int caption_width(int width);

#endif
