/*
 * A file gives only points, so the land is made up: a disc round each place, large enough to run
 * into its usual neighbours, over a larger one for the shallows. Places that are close together
 * share a disc, so the cost of painting depends on the pane and not on the file.
 */
#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "games/cubes/view/chart.h"
#include "games/cubes/view/raster.h"
#include "ui/widgets.h"

enum { DISC_POINTS = 10, MOST_NAMED = 40, REACH = 3, LEAST_ROWS = 14 };

#define LAND_REACH 0.85  /* of the gap between usual neighbours */
#define LEAST_RADIUS 2.4 /* of a disc, in columns */
#define MOST_RADIUS 16.0
#define SHALLOWS 1.3
#define WIDEST_GAP 12.0 /* columns between usual neighbours, in a fitted view */
#define NARROW_GAP 3.0  /* the same, round one island */

/* Shows all the places that match; or with `near`, those on the chosen one's island. */
static void fit(Chart *chart, bool near)
{
	const Pin *chosen = &chart->pins[MAX(chart_chosen_site(chart), 0)];
	Spot low = chosen->at;
	Spot high = low;
	for (int i = 0; i < chart->match_count; i++) {
		const Pin *pin = &chart->pins[chart->matches[i]];
		if (near && pin->island != chosen->island)
			continue;
		low = (Spot){MIN(low.x, pin->at.x), MIN(low.y, pin->at.y)};
		high = (Spot){MAX(high.x, pin->at.x), MAX(high.y, pin->at.y)};
	}
	plane_fit(&chart->view, low, high, (near ? NARROW_GAP : WIDEST_GAP) / chart->spacing);
}

static void paint_disc(const Raster *raster, Spot center, double radius, Ink ink)
{
	static const Spot rim[DISC_POINTS] = {{1, 0},      {.81, .59}, {.31, .95},   {-.31, .95},
					      {-.81, .59}, {-1, 0},    {-.81, -.59}, {-.31, -.95},
					      {.31, -.95}, {.81, -.59}};
	Spot corners[DISC_POINTS];
	for (int i = 0; i < DISC_POINTS; i++)
		corners[i] = (Spot){center.x + rim[i].x * radius, center.y + rim[i].y * radius / 2};
	raster_fill(raster, corners, DISC_POINTS, ink);
}

static void draw_land(const Chart *chart, double radius, Canvas canvas)
{
	const Plane *view = &chart->view;
	double margin = radius + SHALLOWS;
	/* One disc will do for each patch of half its radius. */
	double patch = radius / 2;
	int columns = (int)((canvas.width + 2 * margin) / patch) + 1;
	int rows = (int)((2 * canvas.height + 2 * margin) / patch) + 1;
	bool *taken = NEW_ARRAY(bool, columns *rows);
	Spot *discs = NULL;
	int count = 0;
	for (int i = 0; i < chart->collection.count; i++) {
		Spot spot = plane_project(view, chart->pins[i].at);
		if (!plane_shows(view, spot, margin))
			continue;
		bool *mine = &taken[(int)((2 * spot.y + margin) / patch) * columns +
				    (int)((spot.x + margin) / patch)];
		if (!*mine)
			PUSH(discs, count, (Spot){floor(spot.x) + 0.5, floor(spot.y) + 0.5});
		*mine = true;
	}

	Raster raster = raster_begin(canvas);
	for (int i = 0; i < count; i++)
		paint_disc(&raster, discs[i], margin, (Ink){"cubes.shallows", -1, TONE_SPARSE});
	for (int i = 0; i < count; i++)
		paint_disc(&raster, discs[i], radius, (Ink){"cubes.land", 0, TONE_BLANK});
	raster_end(&raster);
	free(discs);
	free(taken);
}

/* Each name goes above its island, on the first row where it hides nothing that is in `taken`. */
static void draw_names(const Chart *chart, double radius, uint8_t *taken, Canvas canvas)
{
	for (int i = 0; i < chart->island_count && chart->island_count <= MOST_NAMED; i++) {
		const Island *island = &chart->islands[i];
		Spot spot = plane_project(&chart->view,
					  (Spot){island->sum.x / island->places, island->top});
		int width = utf8_width(island->name);
		if (!plane_shows(&chart->view, spot, 0) || !width || width > canvas.width)
			continue;
		int left = clamp((int)spot.x - width / 2, 0, canvas.width - width);
		int shore = (int)(floor(spot.y) - (radius + SHALLOWS) / 2);
		for (int y = MAX(shore, 0); y < (int)spot.y; y++) {
			uint8_t *row = taken + (ptrdiff_t)y * canvas.width + left;
			if (*row || memcmp(row, row + 1, (size_t)width - 1) != 0)
				continue;
			memset(row, true, (size_t)width);
			canvas_clear(canvas_pane(canvas, left, y, width, 1), "ui.screen");
			canvas_text(canvas, left, y, "cubes.island", island->name);
			break;
		}
	}
}

const char *chart_view_role(PinKind kind)
{
	static const char *const roles[] = {NULL,         "cubes.undescribed", "cubes.unplayable",
					    "cubes.link", "cubes.won",         "cubes.unsolved"};
	return roles[kind];
}

void chart_view_draw(Chart *chart, Canvas canvas)
{
	Plane *view = &chart->view;
	int chosen = chart_chosen_site(chart);
	view->pane = canvas_rect(canvas);
	if (!view->steered)
		fit(chart, false);
	/* In a short pane the islands would run together, so only one is shown. */
	if (!view->steered && canvas.height < LEAST_ROWS && chart->island_count > 1 &&
	    chosen != NO_SITE && chart->spacing * view->scale < LEAST_RADIUS)
		fit(chart, true);
	double radius =
		fmax(LEAST_RADIUS, fmin(chart->spacing * view->scale * LAND_REACH, MOST_RADIUS));
	draw_land(chart, radius, canvas);

	uint8_t *kinds = NEW_ARRAY(uint8_t, canvas.width * canvas.height);
	unsigned edges = 0;
	for (int i = 0; i < chart->match_count; i++) {
		const Pin *pin = &chart->pins[chart->matches[i]];
		Spot spot = plane_project(view, pin->at);
		unsigned beyond = widget_edges_beyond(canvas, spot);
		uint8_t *kind = beyond ? NULL : &kinds[(int)spot.y * canvas.width + (int)spot.x];
		edges |= beyond;
		if (kind && pin->kind > *kind) {
			*kind = (uint8_t)pin->kind;
			canvas_glyph(canvas, (int)spot.x, (int)spot.y, chart_view_role(*kind), 0);
		}
	}
	widget_more_edges(canvas, edges);
	draw_names(chart, radius, kinds, canvas);
	free(kinds);

	Spot spot =
		chosen == NO_SITE ? (Spot){-1, -1} : plane_project(view, chart->pins[chosen].at);
	if (plane_shows(view, spot, 0)) {
		Canvas cursor = canvas_pane(canvas, (int)spot.x - 1, (int)spot.y, 3, 1);
		canvas_clear(cursor, "ui.screen");
		canvas_glyph(cursor, 1, 0, chart_view_role(chart->pins[chosen].kind), 0);
		canvas_tint(cursor, "ui.cursor");
		canvas_caret(cursor, 1, 0, false);
	}
}

int chart_view_hit(const Chart *chart, Point screen)
{
	const Plane *view = &chart->view;
	int found = NO_SITE;
	double least = REACH;
	for (int i = 0; i < chart->match_count && rect_contains(view->pane, screen); i++) {
		Spot spot = plane_project(view, chart->pins[chart->matches[i]].at);
		double gap = fabs(floor(spot.x) + view->pane.x - screen.x) +
			     2 * fabs(floor(spot.y) + view->pane.y - screen.y);
		if (gap < least) {
			least = gap;
			found = chart->matches[i];
		}
	}
	return found;
}
