/*
 * A SPIN puzzle is seen in perspective from its camera, and a LIGHT puzzle orthographically. The
 * picture is then cropped to the cubes and scaled to the pane, which changes no angle or overlap.
 * Three liberties are taken for the sake of a coarse screen. Each cube is drawn as if the eye had
 * turned towards it and stepped back, so that none is stretched into a wedge. Cubes that would be
 * too small to read grow about their middles, as far as their neighbours leave room. And in an
 * orthographic view, where a cube would be a flat square, each one's depth is drawn on the slant,
 * as a draughtsman would.
 */
#include <math.h>

#include "games/cubes/view/board.h"

enum { CORNERS = 8, FEW_CUBES = 16, MOST_GROWN = 64, SIDE_MARGIN = 2, LABEL_ROWS = 1 };
enum { LEAST_OUTLINE_WIDTH = 5, LEAST_OUTLINE_ROWS = 3 };

#define QUARTER (M_PI / 2)
#define ASPECT 2.0    /* columns to a row's height */
#define NEAREST 2.2   /* the least depth of a cube's middle: its corners stay in front */
#define STEP_BACK 6.0 /* from a cube, in its own widths, for its own perspective */
#define SLANT_X 0.26
#define SLANT_Y 0.24
#define WIDE_FIELD 1.0   /* how far aside a cube may be, for each unit of its depth */
#define NARROW_FIELD 0.5 /* the same in a crowd, where cubes seen askew would hide each other */
#define MOST_GROWTH 1.9
#define ELBOW_ROOM 1.25   /* between grown cubes' middles, in their own widths */
#define READABLE 0.3      /* cubes stop growing at this share of the pane's height */
#define LARGEST 0.62      /* and no cube is scaled past this share */
#define LEAST_ROWS 1.6    /* if a cube would be smaller, the picture scrolls instead */
#define SCROLLED_ROWS 3.0 /* the size of a cube in a large puzzle that scrolls */
#define MOST_SPREAD 2.5
#define SLIVER 0.25 /* a label may cover a cell that has only this much of a cube in it */
#define ZOOM_STEP 1.4
#define HAIR 0.01 /* keeps an edge on a row's boundary in the row above */

static double yaw_of(const Puzzle *puzzle)
{
	return puzzle->type == TYPE_SPIN ? atan2(puzzle->camera.x + 0.0, puzzle->camera.z + 0.0)
					 : 0;
}

static double pitch_of(const Puzzle *puzzle)
{
	Vec camera = puzzle->camera;
	return puzzle->type == TYPE_SPIN ? atan2(camera.y, hypot(camera.x, camera.z)) : 0;
}

static double angle_of(int steps)
{
	return steps * 2 * M_PI / ORBIT_STEPS;
}

/* The axis that is "away": -z, or its opposite, unless the camera is well round to one side. */
static int away_of(const Puzzle *puzzle)
{
	double yaw = yaw_of(puzzle);
	if (fabs(sin(yaw)) > 2 * fabs(cos(yaw)))
		return yaw > 0 ? 3 : 1;
	return cos(yaw) < 0 ? 2 : 0;
}

CubeHeading lens_heading(const Puzzle *puzzle, Orbit orbit, int step)
{
	int per_quarter = ORBIT_STEPS / COMPASS_POINTS;
	int walked = (modulo(orbit.yaw, ORBIT_STEPS) + per_quarter / 2) / per_quarter;
	return (CubeHeading)modulo(step - puzzle->face + walked, COMPASS_POINTS);
}

Orbit lens_orbit(const Puzzle *puzzle, Orbit orbit, Point step)
{
	double reach = fabs(pitch_of(puzzle) + angle_of(orbit.pitch - step.y));
	orbit.yaw = modulo(orbit.yaw + step.x, ORBIT_STEPS);
	if (orbit.above && step.y)
		orbit.above = false;
	else if (reach < QUARTER + angle_of(1) / 2)
		orbit.pitch -= step.y;
	return orbit;
}

static void aim(Lens *lens, const Puzzle *puzzle, Orbit orbit)
{
	lens->away = away_of(puzzle);
	double yaw = (orbit.above ? -lens->away * QUARTER : yaw_of(puzzle)) + angle_of(orbit.yaw);
	double pitch = fmax(-QUARTER, fmin(pitch_of(puzzle) + angle_of(orbit.pitch), QUARTER));
	pitch = orbit.above ? QUARTER : pitch;
	lens->toward = (Vec){sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)};
	lens->right = (Vec){cos(yaw), 0, -sin(yaw)};
	lens->up = vec_cross(lens->toward, lens->right);
	lens->slant = (Spot){orbit.yaw % (ORBIT_STEPS / COMPASS_POINTS) ? 0 : SLANT_X,
			     orbit.pitch && !orbit.above ? 0 : SLANT_Y};
	if (puzzle->type != TYPE_SPIN || orbit.above)
		return;

	/* The eye backs off from a cube beside or behind it, and circles well clear of them all. */
	double field = puzzle->count > FEW_CUBES ? NARROW_FIELD : WIDE_FIELD;
	lens->distance = vec_length(puzzle->camera);
	for (int i = 0; i < puzzle->count; i++) {
		Vec position = puzzle->cubes[i].position;
		double aside = hypot(vec_dot(position, lens->right), vec_dot(position, lens->up));
		lens->distance = fmax(lens->distance, vec_dot(position, lens->toward) +
							      fmax(NEAREST, aside / field));
		if (orbit.yaw || orbit.pitch)
			lens->distance = fmax(lens->distance, 2 * vec_length(position));
	}
}

static Vec unit(Vec vec)
{
	return vec_scale(vec, 1 / vec_length(vec));
}

/* On the picture, before it is scaled: x right and y down, in square units. */
static Spot flatten(const Lens *lens, Vec position, Vec offset)
{
	offset = vec_scale(offset, lens->size);
	if (lens->distance == 0) {
		Vec point = vec_add(position, offset);
		Spot spot = {vec_dot(point, lens->right), -vec_dot(point, lens->up)};
		double behind = -vec_dot(offset, lens->toward);
		return (Spot){spot.x + behind * lens->slant.x, spot.y - behind * lens->slant.y};
	}
	/* The eye turns only half way, so that a face that points at the viewer still seems to. */
	Vec to_eye = vec_sub(vec_scale(lens->toward, lens->distance), position);
	Vec toward = unit(vec_add(unit(to_eye), lens->toward));
	Vec right = unit(vec_add(vec_cross((Vec){0, 1, 0}, toward), vec_scale(lens->right, 0.2)));
	double depth = vec_dot(to_eye, lens->toward);
	double nearness = 1 / (1 - vec_dot(offset, toward) / (STEP_BACK * lens->size));
	return (Spot){(vec_dot(position, lens->right) + vec_dot(offset, right) * nearness) / depth,
		      -(vec_dot(position, lens->up) +
			vec_dot(offset, vec_cross(toward, right)) * nearness) /
			      depth};
}

static Box box_with(Box box, Box other)
{
	return (Box){MIN(box.left, other.left), MIN(box.top, other.top),
		     MAX(box.right, other.right), MAX(box.bottom, other.bottom)};
}

static Box box_at(Spot at)
{
	return (Box){at.x, at.y, at.x, at.y};
}

static Box box_moved(Box box, Spot by)
{
	return (Box){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static Spot size_of(Box box)
{
	return (Spot){box.right - box.left, box.bottom - box.top};
}

/* Sets each figure and the bounds, unscaled, and chooses the scale that fits them in the pane. */
static void survey(Lens *lens, const Puzzle *puzzle, Point pane)
{
	double tallest = 1 / FARTHEST / FARTHEST;
	for (int i = 0; i < puzzle->count; i++) {
		Vec position = puzzle->cubes[i].position;
		Spot center = flatten(lens, position, (Vec){0});
		Box box = box_at(center);
		for (int bits = 0; bits < CORNERS; bits++) {
			Vec corner = {(bits & 1) - 0.5, (bits >> 1 & 1) - 0.5, (bits >> 2) - 0.5};
			box = box_with(box, box_at(flatten(lens, position, corner)));
		}
		lens->figures[i] = (Figure){center, box, .depth = -vec_dot(position, lens->toward)};
		lens->bounds = i ? box_with(lens->bounds, box) : box;
		tallest = fmax(tallest, size_of(box).y);
	}
	Spot all = size_of(lens->bounds);
	double scale = fmin((pane.x - 2 * SIDE_MARGIN) / ASPECT / all.x,
			    (pane.y - LABEL_ROWS - 0.5) / all.y);
	if (puzzle->type == TYPE_LIGHT)
		scale = fmin(scale, pane.x / ASPECT / puzzle->ortho);
	if (scale * tallest < LEAST_ROWS)
		lens->scale = (puzzle->count > FEW_CUBES ? SCROLLED_ROWS : LEAST_ROWS) / tallest;
	else
		lens->scale = fmin(scale, fmax(pane.y * LARGEST, LEAST_ROWS) / tallest);
}

/* How much larger the cubes should be drawn. A label's row is kept between two in a column. */
static double growth(const Lens *lens, Point pane)
{
	double shortest = INFINITY;
	double room = MOST_GROWTH;
	for (const Figure *a = lens->figures; a < lens->figures + lens->count; a++) {
		Spot size = size_of(a->box);
		shortest = fmin(shortest, size.y);
		for (const Figure *b = lens->figures; b < a; b++) {
			double across = fabs(a->center.x - b->center.x) / ELBOW_ROOM;
			double down = fabs(a->center.y - b->center.y) - LABEL_ROWS / lens->scale;
			room = fmin(room, 2 * fmax(across / (size.x + size_of(b->box).x),
						   down / (size.y + size_of(b->box).y)));
		}
	}
	return fmax(1, fmin(room, pane.y * READABLE / (shortest * lens->scale)));
}

/* Scales the gaps by `apart` and each cube by `each`, and puts the middle of `all` in `room`'s. */
static void arrange(Lens *lens, Box all, Spot room, Spot apart, Spot each)
{
	for (int i = 0; i < lens->count; i++) {
		Figure *figure = &lens->figures[i];
		Spot was = figure->center;
		Box box = {(figure->box.left - was.x) * each.x, (figure->box.top - was.y) * each.y,
			   (figure->box.right - was.x) * each.x,
			   (figure->box.bottom - was.y) * each.y};
		Spot now = {room.x / 2 + (was.x - (all.left + all.right) / 2) * apart.x,
			    room.y / 2 + (was.y - (all.top + all.bottom) / 2) * apart.y};
		now = (Spot){fmax(-FARTHEST / 4, fmin(now.x, FARTHEST / 4)),
			     fmax(-FARTHEST / 4, fmin(now.y, FARTHEST / 4))};
		/* Flat views keep to whole cells, so that all cubes look alike. */
		if (lens->distance == 0 && each.y > 0)
			now = (Spot){round(now.x + box.left) - box.left,
				     round(now.y + box.bottom) - box.bottom - HAIR};
		figure->center = now;
		figure->box = box_moved(box, now);
		lens->bounds = i ? box_with(lens->bounds, figure->box) : figure->box;
	}
}

Lens lens_fit(const Puzzle *puzzle, Orbit orbit, Point pane)
{
	Lens lens = {.size = 1, .count = puzzle->count};
	aim(&lens, puzzle, orbit);
	survey(&lens, puzzle, pane);
	if (puzzle->count <= MOST_GROWN) {
		lens.size = growth(&lens, pane);
		survey(&lens, puzzle, pane);
	}
	lens.scale *= pow(ZOOM_STEP, orbit.zoom);
	Spot scale = {lens.scale * ASPECT, lens.scale};
	arrange(&lens, lens.bounds, (Spot){pane.x, pane.y - LABEL_ROWS}, scale, scale);
	return lens;
}

void lens_spread(Lens *lens, double factor, Point pane, Spot margin)
{
	Box middles = box_at(lens->figures->center);
	for (int i = 1; i < lens->count; i++)
		middles = box_with(middles, box_at(lens->figures[i].center));
	Box all = lens->bounds;
	Spot span = size_of(middles);
	Spot overhang = {(size_of(all).x - span.x) * factor, (size_of(all).y - span.y) * factor};
	Spot room = {pane.x, pane.y - (factor > 0 ? LABEL_ROWS : 0)};
	Spot apart = {fmin((room.x - 2 * margin.x - overhang.x) / fmax(span.x, HAIR), MOST_SPREAD),
		      fmin((room.y - 2 * margin.y - overhang.y) / fmax(span.y, HAIR), MOST_SPREAD)};
	/* The cubes stick out further at one side than at the other. */
	room.x -= (all.right - middles.right - (middles.left - all.left)) * factor;
	room.y -= (all.bottom - middles.bottom - (middles.top - all.top)) * factor;
	lens->scale *= factor;
	arrange(lens, middles, room, apart, (Spot){factor, factor});
}

Rect lens_cells(const Lens *lens, int cube, Medium medium)
{
	Box box = lens->figures[cube].box;
	if (lens->scale == 0)
		return (Rect){(int)box.left, (int)box.top, 0, 0};
	if (medium == MEDIUM_LINES) {
		int width = MAX((int)fmin(box.right - box.left, FARTHEST / 4), LEAST_OUTLINE_WIDTH);
		int height = MAX((int)fmin(box.bottom - box.top + 2 * SLIVER, FARTHEST / 4),
				 LEAST_OUTLINE_ROWS);
		width = MIN(width, 2 * height + 1);
		return (Rect){(int)lround((box.left + box.right - width) / 2),
			      (int)lround((box.top + box.bottom - height) / 2), width, height};
	}
	double sliver = medium == MEDIUM_BLOCKS ? SLIVER : 0;
	Point corner = {(int)floor(box.left + sliver), (int)floor(box.top + sliver)};
	return (Rect){corner.x, corner.y, (int)ceil(box.right - sliver) - corner.x,
		      (int)ceil(box.bottom - sliver) - corner.y};
}

void lens_shift(Lens *lens, Point by)
{
	for (Figure *figure = lens->figures; figure < lens->figures + lens->count; figure++) {
		figure->center = (Spot){figure->center.x + by.x, figure->center.y + by.y};
		figure->box = box_moved(figure->box, (Spot){by.x, by.y});
	}
}

Spot lens_project(const Lens *lens, const Puzzle *puzzle, int cube, Vec offset)
{
	Spot middle = flatten(lens, puzzle->cubes[cube].position, (Vec){0});
	Spot spot = flatten(lens, puzzle->cubes[cube].position, offset);
	Spot center = lens->figures[cube].center;
	return (Spot){center.x + (spot.x - middle.x) * lens->scale * ASPECT,
		      center.y + (spot.y - middle.y) * lens->scale};
}
