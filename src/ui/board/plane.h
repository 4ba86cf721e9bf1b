/* The viewport onto a board that has no tiles, only points: it pans, and zooms to any scale. */
#ifndef UI_BOARD_PLANE_H
#define UI_BOARD_PLANE_H

#include "base/geometry.h"

/* Starts as {0}. */
typedef struct {
	bool steered; /* the player has panned or zoomed, so it no longer fits itself */
	Spot center;
	double scale; /* columns to a unit; a row is two columns */
	Rect pane;    /* as last drawn */
} Plane;

/* Where a point of the board falls on the pane. */
Spot plane_project(const Plane *plane, Spot at);
/* Whether a point of the pane is in it, or within that many columns of it. */
bool plane_shows(const Plane *plane, Spot spot, double margin);

/* Shows all between two corners, at no more than that scale. */
void plane_fit(Plane *plane, Spot low, Spot high, double most_scale);
/* By a quarter of the pane. */
void plane_pan(Plane *plane, Point step);
/* In or out by one step, about a point of the board, unless that would pass the scale. */
void plane_zoom(Plane *plane, int step, Spot about, double most_scale);
/* Brings a point into sight, if it isn't. */
void plane_reveal(Plane *plane, Spot at);

#endif
