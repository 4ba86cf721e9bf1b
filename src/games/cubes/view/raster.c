#include "games/cubes/view/raster.h"

#include <math.h>
#include <string.h>

#include "ui/color.h"
#include "ui/widgets.h"

Medium raster_medium(const Theme *theme)
{
	/* A terminal of eight colours may be the Linux console, whose font has no Braille. */
	if (theme->ascii || theme->lean || theme->depth == DEPTH_8)
		return MEDIUM_LINES;
	return theme->depth >= DEPTH_256 ? MEDIUM_BLOCKS : MEDIUM_DOTS;
}

void raster_begin(Raster *raster, Canvas canvas, Medium finest)
{
	static const Point grains[] = {
		{BLOCK_GRAIN, BLOCK_GRAIN}, {BRAILLE_ACROSS, BRAILLE_DOWN}, {1, 1}};
	Medium medium = MAX(finest, raster_medium(canvas.theme));
	Point grain = grains[medium];
	*raster = (Raster){.canvas = canvas,
			   .medium = medium,
			   .grain = grain,
			   .size = {canvas.width * grain.x, canvas.height * grain.y},
			   .ink_count = 1};
	raster->samples = NEW_ARRAY(uint8_t, raster->size.x * raster->size.y);
}

int raster_ink(Raster *raster, const char *role, int light, Tone tone)
{
	const Theme *theme = raster->canvas.theme;
	const Role *found = theme_role(theme, role);
	Color color = found->spec.fg || !found->spec.bg ? found->ink : found->fill;
	Ink ink = {found->style, tone};
	if (raster->medium == MEDIUM_BLOCKS)
		ink = (Ink){.style = {color_shade(color, light * SHADE_STEP), COLOR_UNSET, 0}};
	for (int i = 1; i < raster->ink_count; i++) {
		const Ink *known = &raster->inks[i];
		if (style_equal(known->style, ink.style) && known->tone == ink.tone)
			return i;
	}
	raster->ink_count = MIN(raster->ink_count + 1, MOST_INKS);
	raster->inks[raster->ink_count - 1] = ink;
	return raster->ink_count - 1;
}

/* The first sample whose middle is at or past `at`, within 0 to `most`. */
static int sample_from(double at, int most)
{
	return at <= 0.5 ? 0 : at >= most ? most : (int)(at + 0.5);
}

static bool has_dot(Tone tone, int x, int y)
{
	return tone == TONE_FULL || (tone == TONE_HALF && (x + y) % 2 == 0) ||
	       (tone == TONE_SPARSE && y % 2 == 0 && (x + y) % 4 == 0);
}

static void fill_span(Raster *raster, int y, int from, int to, int ink)
{
	uint8_t *row = raster->samples + (ptrdiff_t)y * raster->size.x;
	if (from >= to)
		return;
	memset(row + from, ink, (size_t)(to - from));
	for (int x = from; x < to && raster->medium == MEDIUM_DOTS; x++)
		row[x] = has_dot(raster->inks[ink].tone, x, y) ? row[x] : NO_DOT;
}

void raster_fill(Raster *raster, const Spot *corners, int count, int ink)
{
	double top = INFINITY;
	double bottom = -INFINITY;
	for (int i = 0; i < count; i++) {
		top = MIN(top, corners[i].y);
		bottom = MAX(bottom, corners[i].y);
	}
	int end = sample_from(bottom * raster->grain.y, raster->size.y);
	for (int y = sample_from(top * raster->grain.y, raster->size.y); y < end; y++) {
		double level = (y + 0.5) / raster->grain.y;
		double left = INFINITY;
		double right = -INFINITY;
		for (int i = 0, j = count - 1; i < count; j = i++) {
			Spot a = corners[i];
			Spot b = corners[j];
			if ((a.y < level) == (b.y < level))
				continue;
			double x = a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
			left = MIN(left, x);
			right = MAX(right, x);
		}
		fill_span(raster, y, sample_from(left * raster->grain.x, raster->size.x),
			  sample_from(right * raster->grain.x, raster->size.x), ink);
	}
}

static void plot(Raster *raster, Point at, int ink)
{
	if (rect_contains((Rect){0, 0, raster->size.x, raster->size.y}, at))
		raster->samples[at.y * raster->size.x + at.x] = (uint8_t)ink;
}

/* A corner far outside is brought nearer, so that no line takes long to draw. */
static Point sample_at(const Raster *raster, Spot spot)
{
	double far = 4.0 * (raster->size.x + raster->size.y);
	return (Point){(int)floor(fmax(-far, fmin(spot.x * raster->grain.x, far))),
		       (int)floor(fmax(-far, fmin(spot.y * raster->grain.y, far)))};
}

void raster_dot(Raster *raster, Spot at, int ink)
{
	plot(raster, sample_at(raster, at), ink);
}

static void draw_line(Raster *raster, Point from, Point to, int ink)
{
	/* Two faces share each edge, and must draw it alike. */
	bool backward = from.x != to.x ? from.x > to.x : from.y > to.y;
	Point a = backward ? to : from;
	int dx = (backward ? from : to).x - a.x;
	int dy = (backward ? from : to).y - a.y;
	int steps = MAX(abs(dx), abs(dy));
	for (int i = 1; i < steps; i++) {
		double y = (double)dy * i / steps;
		Point at = {a.x + (int)lround((double)dx * i / steps), a.y + (int)lround(y)};
		plot(raster, at, ink);
	}
}

void raster_outline(Raster *raster, const Spot *corners, int count, int ink)
{
	if (raster->medium != MEDIUM_DOTS)
		return;
	for (int i = 0, j = count - 1; i < count; j = i++)
		draw_line(raster, sample_at(raster, corners[i]), sample_at(raster, corners[j]),
			  ink);
	for (int i = 0; i < count; i++)
		plot(raster, sample_at(raster, corners[i]), ink);
}
