/* What stands beside the atlas's map: progress on each island, what was found, and the choice. */
#ifndef CUBES_VIEW_CHART_PANEL_H
#define CUBES_VIEW_CHART_PANEL_H

#include "games/cubes/view/chart.h"

/* As many as fit, always with the island that the chart is filtered to. */
void chart_panel_islands(const Chart *chart, Canvas canvas);

/* The matches round the chosen one, which is `matches[index]`. */
void chart_panel_matches(const Chart *chart, int index, Canvas canvas);

/* Its name, kind and description, and its picture if there is room. */
void chart_panel_site(const Chart *chart, int site, Canvas canvas);

/* What the marks on the map mean, in one row. */
void chart_panel_key(const Chart *chart, Canvas row);

#endif
