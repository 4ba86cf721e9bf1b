/* The shapes of generated puzzles: where the cubes stand, and which are neighbours. */
#ifndef CUBES_SOLVER_SHAPES_H
#define CUBES_SOLVER_SHAPES_H

#include "games/cubes/rules/puzzle.h"

typedef enum {
	SHAPE_ROW,
	SHAPE_RING,
	SHAPE_WHEEL,
	SHAPE_GRID,
	SHAPE_TRIANGLE,
	SHAPE_ZIGZAG,
	SHAPES
} Shape;

/* Whether that many cubes make the shape, and are few enough to be seen in it. */
bool shape_fits(Shape shape, int count);
/* The count that fits the shape, and is nearest to that one. */
int shape_nearest_count(Shape shape, int count);

/* Places the cubes of a blank puzzle, and links all neighbours both ways. */
void shape_lay_out(Shape shape, Puzzle *puzzle);

#endif
