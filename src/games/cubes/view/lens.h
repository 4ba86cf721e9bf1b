/* Where a puzzle's cubes fall on a pane, through its camera and as the player has turned it. */
#ifndef CUBES_VIEW_LENS_H
#define CUBES_VIEW_LENS_H

#include "games/cubes/rules/puzzle.h"
#include "games/cubes/view/raster.h"

enum { ORBIT_STEPS = 24, MOST_ZOOM = 8 };

/* {0} is the view that the file asks for. */
typedef struct {
	int yaw, pitch; /* in ORBIT_STEPS to the turn */
	bool above;
	int zoom;
} Orbit;

typedef struct {
	double left, top, right, bottom;
} Box;

/* One cube, as it falls on the pane. */
typedef struct {
	Spot center;
	Box box;
	double depth;
} Figure;

/* Owns `figures`. */
typedef struct {
	Vec right, up, toward; /* the viewer's axes */
	double distance;       /* of the eye from the origin; 0 for an orthographic view */
	Spot slant;            /* of a cube's depth, across and up, in an orthographic view */
	int away;              /* the quarter turns from -z at which `face` lies */
	double size;           /* of a cube, in the puzzle's units */
	double scale;          /* rows to a unit of the picture */
	Box bounds;            /* of all the figures, before any shift */
	Figure *figures;
	int count;
} Lens;

/* Fits the cubes to a pane of that size, leaving room for their labels. */
Lens lens_fit(const Puzzle *puzzle, Orbit orbit, Point pane);
void lens_free(Lens *lens);

/*
 * Draws the cubes smaller by that factor, and moves them apart until they fill the pane, less
 * `margin` at each side. At 0 they are points.
 */
void lens_spread(Lens *lens, double factor, Point pane, Spot margin);

/* The cells that a cube takes up. An outline is never too small to hold its marks. */
Rect lens_cells(const Lens *lens, int cube, Medium medium);

/* Moves the whole picture. */
void lens_shift(Lens *lens, Point by);

/* A point of a cube, given from its middle in cube widths. */
Spot lens_project(const Lens *lens, const Puzzle *puzzle, int cube, Vec offset);

/* The orbit a step further round or up, short of going over the top. */
Orbit lens_orbit(const Puzzle *puzzle, Orbit orbit, Point step);

/* Where a cube that stands at `step` points on the screen: 0 away, 1 right, 2 here, 3 left. */
int lens_heading(const Puzzle *puzzle, Orbit orbit, int step);

#endif
