/*
 * Polygons, painted one over another and then turned into characters: shaded blocks where the
 * terminal has the colours for shading, else Braille dots, else a character for each tone.
 */
#ifndef CUBES_VIEW_RASTER_H
#define CUBES_VIEW_RASTER_H

#include "ui/canvas.h"

typedef enum { MEDIUM_BLOCKS, MEDIUM_DOTS, MEDIUM_LINES } Medium;

/* How much of a surface the dots or characters cover. Blocks cover all of it. */
typedef enum { TONE_BLANK, TONE_SPARSE, TONE_HALF, TONE_FULL } Tone;

typedef struct {
	Style style;
	Tone tone;
} Ink;

/* A sample between the dots of a surface is NO_DOT, so that it still hides what is behind. */
enum { MOST_INKS = 255, NO_DOT = MOST_INKS };

/* Samples across a cell, and down it, in blocks: a cell's samples are the bits of one word. */
enum { BLOCK_GRAIN = 8 };

typedef struct {
	Canvas canvas;
	Medium medium;
	Point grain, size; /* in samples: of a cell, and of the whole */
	uint8_t *samples;  /* each an index of `inks`; 0 is the bare paper */
	Ink inks[MOST_INKS];
	int ink_count;
} Raster;

/* The finest that the terminal can show. */
Medium raster_medium(const Theme *theme);

/* Uses the medium asked for, or a later one if the terminal is not up to it. */
void raster_begin(Raster *raster, Canvas canvas, Medium finest);

/* The role's colour, `light` shades lighter, or darker if that is negative. */
int raster_ink(Raster *raster, const char *role, int light, Tone tone);

/* The polygon must be convex. */
void raster_fill(Raster *raster, const Spot *corners, int count, int ink);

void raster_dot(Raster *raster, Spot at, int ink);

/* A polygon's edges. Only dots need them, and get them. */
void raster_outline(Raster *raster, const Spot *corners, int count, int ink);

/* Draws it all on the canvas, and frees the samples. */
void raster_end(Raster *raster);

#endif
