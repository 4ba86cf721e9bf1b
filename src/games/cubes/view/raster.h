/*
 * Convex polygons, painted one over another in the finest medium that the terminal has: shaded
 * blocks, Braille dots, or one character to a cell. Spots are in columns and rows of the canvas.
 */
#ifndef CUBES_VIEW_RASTER_H
#define CUBES_VIEW_RASTER_H

#include "ui/canvas.h"

typedef enum { MEDIUM_BLOCKS, MEDIUM_DOTS, MEDIUM_LINES } Medium;

/* How much of a surface the dots or characters cover. Blocks cover all of it. */
typedef enum { TONE_BLANK, TONE_SPARSE, TONE_HALF, TONE_FULL } Tone;

typedef struct {
	const char *role;
	int light; /* blocks are this many shades lighter than the role, or darker if below 0 */
	Tone tone;
} Ink;

typedef struct {
	Canvas canvas;
	Medium medium;
	struct CellMix *mixes; /* for blocks: the colours that have been painted in each cell */
} Raster;

enum { LONGEST_TRACE = 400 };

Medium raster_medium(const Theme *theme);

Raster raster_begin(Canvas canvas);
void raster_fill(const Raster *raster, const Spot *corners, int count, Ink ink);
/* Draws a polygon's edges, if the medium is dots. The others need none. */
void raster_outline(const Raster *raster, const Spot *corners, int count, const char *role);
/* Finishes the drawing, and frees the raster. */
void raster_end(const Raster *raster);

/* Lists the points along a line, on a grid with `grain` points to a cell. Returns how many. */
int raster_trace(Spot from, Spot to, Point grain, Point points[LONGEST_TRACE]);
void raster_dotted_line(Canvas canvas, Spot from, Spot to, const char *role);

#endif
