/*
 * A face is painted only if its corners run the right way round on the screen, so a cube needs no
 * depth test. A face is shaded by how it stands to a light over the viewer's left
 * shoulder, and its emblem is painted over it.
 */
#include "games/cubes/view/board.h"

enum { MOST_POINTS = 8 };

#define HOP 0.18    /* how far a cube rises as it moves, in its own widths */
#define PLINTH 1.45 /* the width of what a SPIN cube stands on, likewise */
#define HALO 0.4    /* round the chosen cube, in rows */
#define LAMP_SIZE 0.29
#define EYE_SIZE 0.34
#define ROUND_LAMP_ROWS 8 /* a cube of fewer rows has square lamps */

typedef enum { FACE_MARKED, FACE_BACK, FACE_RIGHT, FACE_LEFT, FACE_TOP, FACE_BOTTOM, FACES } Face;

/* A face's outward normal, and its own x and y, on a cube whose marked face is toward -z. */
static const struct {
	Vec normal, across, up;
} faces[FACES] = {
	[FACE_MARKED] = {{0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},
	[FACE_BACK] = {{0, 0, 1}, {1, 0, 0}, {0, 1, 0}},
	[FACE_RIGHT] = {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
	[FACE_LEFT] = {{-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},
	[FACE_TOP] = {{0, 1, 0}, {1, 0, 0}, {0, 0, -1}},
	[FACE_BOTTOM] = {{0, -1, 0}, {-1, 0, 0}, {0, 0, -1}},
};

/* A convex shape on a face, whose edges are at -0.5 and 0.5. */
typedef struct {
	int count;
	Spot points[MOST_POINTS];
} SolidShape;

static const SolidShape square = {4, {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}};
static const SolidShape octagon = {.count = 8,
				   .points = {{.55, -.25},
					      {.55, .25},
					      {.25, .55},
					      {-.25, .55},
					      {-.55, .25},
					      {-.55, -.25},
					      {-.25, -.55},
					      {.25, -.55}}};
/* The mark wraps a little way round each side, so that it shows from a low camera. */
static const SolidShape bands[] = {{4, {{0.3, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {0.3, 0.5}}},
				   {4, {{-0.5, -0.5}, {-0.3, -0.5}, {-0.3, 0.5}, {-0.5, 0.5}}}};
static const SolidShape arrow = {3, {{0, 0.46}, {-0.32, -0.28}, {0.32, -0.28}}};

/* One cube being painted. */
typedef struct {
	const PuzzleBoard *board;
	const Raster *raster;
	int cube;
	double sine, cosine; /* of its turn, clockwise from above */
	double lift;
	bool lit;     /* it is the chosen one, on a painted board */
	double lamps; /* how many are lit, with a fraction for one that is changing */
} Solid;

static Vec turned(const Solid *solid, Vec vec)
{
	return (Vec){vec.x * solid->cosine - vec.z * solid->sine, vec.y,
		     vec.x * solid->sine + vec.z * solid->cosine};
}

static SolidShape resized(SolidShape shape, double size, Spot middle)
{
	for (Spot *point = shape.points; point < shape.points + shape.count; point++)
		*point = (Spot){middle.x + point->x * size, middle.y + point->y * size};
	return shape;
}

/* Takes a shape from a face to the screen. */
static SolidShape project(const Solid *solid, Face face, SolidShape shape)
{
	for (Spot *point = shape.points; point < shape.points + shape.count; point++) {
		Vec on_face = vec_add(vec_scale(faces[face].across, point->x),
				      vec_scale(faces[face].up, point->y));
		Vec offset = turned(solid, vec_add(vec_scale(faces[face].normal, 0.5), on_face));
		offset.y += solid->lift;
		*point = lens_project(&solid->board->lens, solid->board->puzzle, solid->cube,
				      offset);
	}
	return shape;
}

static void paint(const Solid *solid, Face face, SolidShape shape, Ink ink)
{
	shape = project(solid, face, shape);
	raster_fill(solid->raster, shape.points, shape.count, ink);
}

static bool is_in_sight(const Spot corners[4])
{
	return (corners[2].y - corners[0].y) * (corners[3].x - corners[1].x) >
	       (corners[2].x - corners[0].x) * (corners[3].y - corners[1].y);
}

/* In shades, from -2 to 1. Two faces that meet at an edge seldom get the same. */
static int light_on(const Solid *solid, Face face)
{
	const Lens *lens = &solid->board->lens;
	Vec normal = turned(solid, faces[face].normal);
	Vec ahead = vec_cross(lens->right, (Vec){0, 1, 0});
	if (face == FACE_TOP || face == FACE_BOTTOM)
		return face == FACE_TOP ? 1 : -2;
	double facing = vec_dot(normal, ahead) - 0.2 * vec_dot(normal, lens->right);
	return facing > 0.7 ? 0 : -1;
}

/* Moves a small rectangle to whole quarters of a cell, which block characters show exactly. */
static void square_off(Spot corners[4])
{
	Spot size = {fmax(round(2 * fabs(corners[2].x - corners[0].x)), 1),
		     fmax(round(2 * fabs(corners[2].y - corners[0].y)), 1)};
	Spot low = {round(corners[0].x + corners[2].x - size.x / 2),
		    round(corners[0].y + corners[2].y - size.y / 2)};
	for (int i = 0; i < square.count; i++)
		corners[i] = (Spot){(low.x + (square.points[i].x + 0.5) * size.x) / 2,
				    (low.y + (square.points[i].y + 0.5) * size.y) / 2};
}

static void paint_lamp(const Solid *solid, Face face, int lamp, double size, Ink ink)
{
	static const Spot middles[LAMPS] = {{-0.22, -0.2}, {0.22, -0.2}, {0, 0.21}};
	const PuzzleBoard *board = solid->board;
	bool squared = board->lens.size * board->lens.scale < ROUND_LAMP_ROWS &&
		       board->medium == MEDIUM_BLOCKS && !board->orbit.yaw && !board->orbit.pitch;
	SolidShape shape =
		project(solid, face, resized(squared ? square : octagon, size, middles[lamp]));
	if (squared)
		square_off(shape.points);
	raster_fill(solid->raster, shape.points, shape.count, ink);
	raster_outline(solid->raster, shape.points, shape.count, ink.role);
}

/* A LIGHT cube has its lamps on the face that is `foremost`. */
static void paint_face(const Solid *solid, Face face, bool foremost)
{
	const char *stone = puzzle_board_stone(solid->board, solid->cube, "cubes.stone");
	const char *mark = puzzle_board_mark(solid->board);
	bool spins = solid->board->puzzle->type == TYPE_SPIN;
	int light = light_on(solid, face);
	if (spins && face == FACE_MARKED) {
		paint(solid, face, square, (Ink){mark, light, TONE_HALF});
		paint(solid, face, resized(square, EYE_SIZE, (Spot){0}),
		      (Ink){"cubes.socket", 0, TONE_FULL});
		return;
	}
	paint(solid, face, square,
	      (Ink){stone, light + solid->lit, light < 0 ? TONE_SPARSE : TONE_BLANK});
	if (spins && (face == FACE_TOP || face == FACE_BOTTOM))
		paint(solid, face, arrow, (Ink){mark, MAX(light - solid->lit, -1), TONE_FULL});
	else if (spins && face != FACE_BACK)
		paint(solid, face, bands[face == FACE_LEFT], (Ink){mark, light, TONE_HALF});
	for (int lamp = 0; lamp < LAMPS && !spins && foremost; lamp++) {
		double glow = fmin(solid->lamps - lamp, 1);
		if (glow < 1)
			paint_lamp(solid, face, lamp, LAMP_SIZE,
				   (Ink){"cubes.socket", 0, TONE_BLANK});
		if (glow > 0)
			paint_lamp(solid, face, lamp, LAMP_SIZE * glow, (Ink){mark, 0, TONE_FULL});
	}
}

/* The halo is each face that is in sight, shifted toward each corner. */
static void paint_halo(const Raster *raster, SolidShape side)
{
	for (const Spot *way = square.points; way < square.points + square.count; way++)
		raster_fill(raster,
			    resized(side, 1, (Spot){4 * HALO * way->x, 2 * HALO * way->y}).points,
			    side.count, (Ink){"cubes.corner", 0, TONE_FULL});
}

static void paint_solid(const Solid *solid)
{
	SolidShape sides[FACES];
	Vec toward = solid->board->lens.toward;
	Face foremost = FACE_MARKED;
	for (Face face = 0; face < FACES; face++) {
		sides[face] = project(solid, face, square);
		sides[face].count *= is_in_sight(sides[face].points);
		if (solid->lit)
			paint_halo(solid->raster, sides[face]);
		if (vec_dot(faces[face].normal, toward) > vec_dot(faces[foremost].normal, toward))
			foremost = face;
	}
	for (Face face = 0; face < FACES; face++)
		if (sides[face].count)
			paint_face(solid, face, face == foremost);
	for (Face face = 0; face < FACES; face++)
		raster_outline(solid->raster, sides[face].points, sides[face].count,
			       puzzle_board_stone(solid->board, solid->cube, "cubes.stone"));
}

void puzzle_board_draw_solid(const PuzzleBoard *board, int cube, const Raster *raster)
{
	bool painted = board->canvas.theme->painted;
	Solid solid = {board, raster, cube, .cosine = 1, .lit = painted && cube == board->chosen};
	if (painted && board->lens.distance > 0)
		paint(&solid, FACE_BOTTOM, resized(octagon, PLINTH, (Spot){0}),
		      (Ink){"cubes.plinth", 0, TONE_FULL});

	int now = board->pose->of[cube];
	int before = board->before ? board->before->of[cube] : now;
	bool spins = board->puzzle->type == TYPE_SPIN;
	int moved = spins ? modulo(now - before + 1, COMPASS_POINTS) - 1 : now - before;
	/* The share of that move that is still to come. It starts and ends gently. */
	double rest = 1 - board->progress * board->progress * (3 - 2 * board->progress);
	double step = now - moved * rest;
	double turn = spins ? (step - board->puzzle->face + board->lens.away) * M_PI / 2 : 0;
	solid.sine = sin(turn);
	solid.cosine = cos(turn);
	solid.lift = moved ? HOP * sin(M_PI * rest) : 0;
	solid.lamps = step + 1;
	paint_solid(&solid);
}
