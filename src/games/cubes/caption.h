/* What stands under the picture: a compass, a key to the labels, and room for a few words. */
#ifndef CUBES_CAPTION_H
#define CUBES_CAPTION_H

#include "games/cubes/lens.h"

typedef struct {
	Canvas picture;
	Canvas words; /* at least one row, even on the smallest screen */
} Panes;

/* Divides the canvas, with up to `rows` for the words, and draws the compass and the key. */
Panes caption_draw(Canvas canvas, const Puzzle *puzzle, Orbit orbit, int rows);

/* How wide the words will be on a canvas that wide. */
int caption_width(int width);

#endif
