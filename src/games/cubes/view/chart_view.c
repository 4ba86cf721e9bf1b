/*
 * A file gives only points, so the land is made up: a disc round each place, large enough to run
 * into its usual neighbours, over a larger one for the shallows. Places are first gathered by
 * cell, so the cost of painting depends on the pane and not on the file.
 */
#include "games/cubes/view/chart_view.h"

#include "base/utf8.h"
#include "ui/widgets.h"

enum { DISC_POINTS = 10, MOST_NAMED = 40, REACH = 3, LEAST_ROWS = 14 };

#define LAND_REACH 0.85  /* of the gap between usual neighbours */
#define LEAST_RADIUS 2.4 /* of a disc, in columns */
#define MOST_RADIUS 16.0
#define SHALLOWS 1.3
#define WIDEST_GAP 12.0 /* columns between usual neighbours, in a fitted view */
#define NARROW_GAP 3.0  /* the same, round one island */
#define DEEPEST_ZOOM 400.0

/* All the places that match, or if `near`, those on the chosen one's island. */
static void fit(Plane *view, const Chart *chart, int chosen, bool near)
{
	Spot low = chart->pins[chosen == NO_SITE ? 0 : chosen].at;
	Spot high = low;
	for (int i = 0; i < chart->match_count; i++) {
		const Pin *pin = &chart->pins[chart->matches[i]];
		if (near && pin->island != chart->pins[chosen].island)
			continue;
		low = (Spot){MIN(low.x, pin->at.x), MIN(low.y, pin->at.y)};
		high = (Spot){MAX(high.x, pin->at.x), MAX(high.y, pin->at.y)};
	}
	plane_fit(view, low, high, (near ? NARROW_GAP : WIDEST_GAP) / chart->spacing);
}

static void paint_disc(Raster *raster, Spot center, double radius, int ink)
{
	static const Spot rim[DISC_POINTS] = {{1, 0},      {.81, .59}, {.31, .95},   {-.31, .95},
					      {-.81, .59}, {-1, 0},    {-.81, -.59}, {-.31, -.95},
					      {.31, -.95}, {.81, -.59}};
	Spot corners[DISC_POINTS];
	for (int i = 0; i < DISC_POINTS; i++)
		corners[i] = (Spot){center.x + rim[i].x * radius, center.y + rim[i].y * radius / 2};
	raster_fill(raster, corners, DISC_POINTS, ink);
}

static double land_radius(const Plane *view, const Chart *chart)
{
	return fmax(LEAST_RADIUS, fmin(chart->spacing * view->scale * LAND_REACH, MOST_RADIUS));
}

static void draw_land(const Plane *view, const Chart *chart, Canvas canvas)
{
	double radius = land_radius(view, chart);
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

	Raster raster;
	raster_begin(&raster, canvas, MEDIUM_BLOCKS);
	int shallows = raster_ink(&raster, "cubes.shallows", -1, TONE_SPARSE);
	int land = raster_ink(&raster, "cubes.land", 0, TONE_BLANK);
	for (int i = 0; i < count; i++)
		paint_disc(&raster, discs[i], margin, shallows);
	for (int i = 0; i < count; i++)
		paint_disc(&raster, discs[i], radius, land);
	raster_end(&raster);
	free(discs);
	free(taken);
}

/* Each goes above its island, on the first row where it hides no place and no other name. */
static void draw_names(const Plane *view, const Chart *chart, uint8_t *cells, Canvas canvas)
{
	for (int i = 0; i < chart->island_count && chart->island_count <= MOST_NAMED; i++) {
		const Island *island = &chart->islands[i];
		Spot spot =
			plane_project(view, (Spot){island->sum.x / island->places, island->top});
		int width = utf8_width(island->name);
		if (!plane_shows(view, spot, 0) || !width || width > canvas.width)
			continue;
		int left = clamp((int)spot.x - width / 2, 0, canvas.width - width);
		int shore = (int)(floor(spot.y) - (land_radius(view, chart) + SHALLOWS) / 2);
		for (int y = MAX(shore, 0); y < (int)spot.y; y++) {
			uint8_t *row = cells + (ptrdiff_t)y * canvas.width + left;
			int free_cells = 0;
			while (free_cells < width && !row[free_cells])
				free_cells++;
			if (free_cells < width)
				continue;
			for (int x = 0; x < width; x++)
				row[x] = UINT8_MAX;
			canvas_clear(canvas_pane(canvas, left, y, width, 1), "ui.screen");
			canvas_text(canvas, left, y, "cubes.island", island->name);
			break;
		}
	}
}

const char *chart_view_role(PinKind kind)
{
	static const char *const roles[] = {[PIN_UNDESCRIBED] = "cubes.undescribed",
					    [PIN_SHOWN] = "cubes.unplayable",
					    [PIN_LINK] = "cubes.link",
					    [PIN_SOLVED] = "cubes.won",
					    [PIN_UNSOLVED] = "cubes.unsolved"};
	return roles[kind];
}

void chart_view_draw(Plane *view, const Chart *chart, int chosen, Canvas canvas)
{
	view->pane = canvas_rect(canvas);
	if (!view->steered)
		fit(view, chart, chosen, false);
	/* In a short pane the islands may run together. */
	if (!view->steered && canvas.height < LEAST_ROWS && chart->island_count > 1 &&
	    chosen != NO_SITE && chart->spacing * view->scale < LEAST_RADIUS)
		fit(view, chart, chosen, true);
	draw_land(view, chart, canvas);

	uint8_t *cells = NEW_ARRAY(uint8_t, canvas.width * canvas.height);
	bool more[MORE_RIGHT + 1] = {0};
	for (int i = 0; i < chart->match_count; i++) {
		const Pin *pin = &chart->pins[chart->matches[i]];
		Spot spot = plane_project(view, pin->at);
		more[MORE_LEFT] |= spot.x < 0;
		more[MORE_RIGHT] |= spot.x >= canvas.width;
		more[MORE_ABOVE] |= spot.y < 0;
		more[MORE_BELOW] |= spot.y >= canvas.height;
		if (!plane_shows(view, spot, 0))
			continue;
		uint8_t *cell = &cells[(int)spot.y * canvas.width + (int)spot.x];
		*cell = (uint8_t)MAX(*cell, pin->kind);
	}
	for (int i = 0; i < canvas.width * canvas.height; i++)
		if (cells[i])
			canvas_glyph(canvas, i % canvas.width, i / canvas.width,
				     chart_view_role(cells[i]), 0);
	for (More edge = 0; edge <= MORE_RIGHT; edge++)
		if (more[edge])
			widget_more(canvas, edge);
	draw_names(view, chart, cells, canvas);
	free(cells);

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

void chart_view_zoom(Plane *view, const Chart *chart, int step, Spot about)
{
	plane_zoom(view, step, about, DEEPEST_ZOOM / chart->spacing);
}

int chart_view_hit(const Plane *view, const Chart *chart, Point screen)
{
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
