#include "ui/board/plane.h"

#include <math.h>

#include "base/mem.h"

enum { MARGIN = 5 };
#define ZOOM_STEP 1.6
#define TINY 1e-9

Spot plane_project(const Plane *plane, Spot at)
{
	return (Spot){plane->pane.width / 2.0 + (at.x - plane->center.x) * plane->scale,
		      plane->pane.height / 2.0 + (at.y - plane->center.y) * plane->scale / 2};
}

bool plane_shows(const Plane *plane, Spot spot, double margin)
{
	return spot.x >= -margin && spot.x < plane->pane.width + margin && spot.y >= -margin / 2 &&
	       spot.y < plane->pane.height + margin / 2;
}

void plane_pan(Plane *plane, Point step)
{
	if (plane->scale == 0)
		return;
	plane->steered = true;
	plane->center.x += step.x * plane->pane.width / 4.0 / plane->scale;
	plane->center.y += step.y * plane->pane.height / 2.0 / plane->scale;
}

void plane_reveal(Plane *plane, Spot at)
{
	if (plane->steered && !plane_shows(plane, plane_project(plane, at), -2))
		plane->center = at;
}

void plane_fit(Plane *plane, Spot low, Spot high, double most_scale)
{
	plane->center = (Spot){(low.x + high.x) / 2, (low.y + high.y) / 2};
	int margin = MIN(MARGIN, plane->pane.height / 3); /* a short pane can't spare it all */
	double across = MAX(plane->pane.width - 2 * MARGIN, 1) / fmax(high.x - low.x, TINY);
	double down = MAX(plane->pane.height - margin, 1) * 2 / fmax(high.y - low.y, TINY);
	plane->scale = fmin(fmin(across, down), most_scale);
}

void plane_zoom(Plane *plane, int step, Spot about, double most_scale)
{
	double scale = plane->scale * pow(ZOOM_STEP, step);
	if (scale > most_scale || scale < TINY)
		return;
	plane->steered = true;
	plane->scale = scale;
	if (step > 0)
		plane->center = about;
}
