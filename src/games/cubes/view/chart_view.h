/* The atlas's map: a window onto a chart that pans and zooms. */
#ifndef CUBES_VIEW_CHART_VIEW_H
#define CUBES_VIEW_CHART_VIEW_H

#include "games/cubes/view/chart.h"

/* Starts as {0}, which shows everything that matches; set it to that again to refit. */
typedef struct {
	bool steered; /* the player has panned or zoomed, so it no longer fits itself */
	Spot center;
	double scale; /* columns to a unit */
	Rect pane;    /* as last drawn */
} ChartView;

/* `chosen` is a site, or NO_SITE. */
void chart_view_draw(ChartView *view, const Chart *chart, int chosen, Canvas canvas);

/* The role whose glyph marks that kind of place. */
const char *chart_view_role(PinKind kind);

/* By a quarter of the pane. */
void chart_view_pan(ChartView *view, Point step);

/* In or out by one step, about a point of the chart. */
void chart_view_zoom(ChartView *view, const Chart *chart, int step, Spot about);

/* Brings a point into sight, if it isn't. */
void chart_view_reveal(ChartView *view, Spot at);

/* The matching site nearest to a click, if any is near. */
int chart_view_hit(const ChartView *view, const Chart *chart, Point screen);

#endif
