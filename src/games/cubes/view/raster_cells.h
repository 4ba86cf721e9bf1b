/* The last step of a raster: for each cell, the character that best shows its samples. */
#ifndef CUBES_VIEW_RASTER_CELLS_H
#define CUBES_VIEW_RASTER_CELLS_H

#include "games/cubes/view/raster.h"

/* Samples across a cell, and down it, in blocks: a cell's samples are the bits of one word. */
enum { BLOCK_GRAIN = 8 };

void raster_draw_cells(const Raster *raster);

#endif
