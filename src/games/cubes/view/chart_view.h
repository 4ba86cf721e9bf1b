/* The atlas's map: a window onto a chart that pans and zooms. */
#ifndef CUBES_VIEW_CHART_VIEW_H
#define CUBES_VIEW_CHART_VIEW_H

#include "games/cubes/view/chart.h"
#include "ui/board/plane.h"

/* `chosen` is a site, or NO_SITE. */
void chart_view_draw(Plane *view, const Chart *chart, int chosen, Canvas canvas);

/* The role whose glyph marks that kind of place. */
const char *chart_view_role(PinKind kind);

/* In or out by one step, about a point of the chart. */
void chart_view_zoom(Plane *view, const Chart *chart, int step, Spot about);

/* The matching site nearest to a click, if any is near. */
int chart_view_hit(const Plane *view, const Chart *chart, Point screen);

#endif
