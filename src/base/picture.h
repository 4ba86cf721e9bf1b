/* A picture as an author writes it: rows of letters that stand for pixels, or of characters. */
#ifndef BASE_PICTURE_H
#define BASE_PICTURE_H

#include "base/geometry.h"

/* A dot is the backdrop, and a capital is a darker shade. parlor-dream(5) names the colours. */
#define PIXEL_LETTERS ".kwWsSrRoOyYgGcCbBpPfFnN"

enum { LARGEST_PICTURE = 200 }; /* in rows, and in columns */

typedef struct {
	const char *rows; /* borrowed, with line ends between; NULL for no picture */
	Point size;       /* in pixels, or in cells */
	bool pixels;      /* its rows are PIXEL_LETTERS, and not characters to show */
} Picture;

/*
 * Blanks mean nothing among pixels, and are taken out of `rows`. Returns the number, from 1, of the
 * first row that has a pixel of no colour; or 0.
 */
int picture_read(Picture *picture, char *rows, bool pixels);

#endif
