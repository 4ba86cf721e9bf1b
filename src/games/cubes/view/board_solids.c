/*
 * Of a cube, only the faces whose corners run the right way round on the screen are painted, so
 * nothing needs a depth test. A face is shaded by how it stands to a light over the viewer's left
 * shoulder, and its emblem is painted over it.
 */
#include "games/cubes/view/board.h"

#include "ui/board/pixels.h"

enum { MOST_POINTS = 8 };

#define HOP 0.18    /* how far a cube rises as it moves, in its own widths */
#define PLINTH 1.45 /* across what a SPIN cube stands on, in the cube's widths */
#define HALO 0.4    /* round the chosen cube, in rows */
#define LAMP_SIZE 0.29
#define ROUND_LAMP_ROWS 8 /* of a cube, from which its lamps are round */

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
static const SolidShape octagon = {8,
				   {{0.55, -0.25},
				    {0.55, 0.25},
				    {0.25, 0.55},
				    {-0.25, 0.55},
				    {-0.55, 0.25},
				    {-0.55, -0.25},
				    {-0.25, -0.55},
				    {0.25, -0.55}}};
static const SolidShape eye = {4, {{-0.17, -0.17}, {0.17, -0.17}, {0.17, 0.17}, {-0.17, 0.17}}};
/* The mark wraps a little way round each side, so that it shows from a low camera. */
static const SolidShape bands[] = {{4, {{0.3, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {0.3, 0.5}}},
				   {4, {{-0.5, -0.5}, {-0.3, -0.5}, {-0.3, 0.5}, {-0.5, 0.5}}}};
static const SolidShape arrow = {3, {{0, 0.46}, {-0.32, -0.28}, {0.32, -0.28}}};

/* One cube being painted. */
typedef struct {
	const PuzzleBoard *board;
	const Lens *lens;
	Raster *raster;
	int cube;
	const char *stone, *mark; /* roles */
	double sine, cosine;      /* of its turn, clockwise from above */
	double lift;
	bool lit;     /* it is the chosen one, on a painted board */
	double lamps; /* how many are lit, with a fraction for one that is changing */
} Solid;

static Vec turned(const Solid *solid, Vec vec)
{
	return (Vec){vec.x * solid->cosine - vec.z * solid->sine, vec.y,
		     vec.x * solid->sine + vec.z * solid->cosine};
}

static void project(const Solid *solid, Face face, const SolidShape *shape, Spot *corners)
{
	for (int i = 0; i < shape->count; i++) {
		Vec on_face = vec_add(vec_scale(faces[face].across, shape->points[i].x),
				      vec_scale(faces[face].up, shape->points[i].y));
		Vec offset = turned(solid, vec_add(vec_scale(faces[face].normal, 0.5), on_face));
		offset.y += solid->lift;
		corners[i] = lens_project(solid->lens, solid->board->puzzle, solid->cube, offset);
	}
}

static void paint(const Solid *solid, Face face, const SolidShape *shape, int ink)
{
	Spot corners[MOST_POINTS];
	project(solid, face, shape, corners);
	raster_fill(solid->raster, corners, shape->count, ink);
}

/* On the screen, in cells; negative for a face that is turned away. */
static double area_of(const Spot *corners)
{
	Spot rising = {corners[2].x - corners[0].x, corners[2].y - corners[0].y};
	Spot falling = {corners[3].x - corners[1].x, corners[3].y - corners[1].y};
	return (rising.y * falling.x - rising.x * falling.y) / 2;
}

/* From -2 to 1. Faces that meet at an edge seldom get the same. */
static int light_on(const Solid *solid, Face face)
{
	const Lens *lens = solid->lens;
	Vec normal = turned(solid, faces[face].normal);
	Vec ahead = vec_cross(lens->right, (Vec){0, 1, 0});
	if (face == FACE_TOP || face == FACE_BOTTOM)
		return face == FACE_TOP ? 1 : -2;
	double facing = vec_dot(normal, ahead) - 0.2 * vec_dot(normal, lens->right);
	return facing > 0.7 ? 0 : -1;
}

/* A small lamp that faces the viewer is a rectangle that characters can show exactly. */
static void square_off(const Raster *raster, Spot *corners)
{
	double grain = raster->medium == MEDIUM_BLOCKS ? 2 : 1;
	Spot middle = {(corners[0].x + corners[2].x) / 2, (corners[0].y + corners[2].y) / 2};
	Spot size = {fmax(round(fabs(corners[2].x - corners[0].x) * grain), 1) / grain,
		     fmax(round(fabs(corners[2].y - corners[0].y) * grain), 1) / grain};
	Spot low = {round((middle.x - size.x / 2) * grain) / grain,
		    round((middle.y - size.y / 2) * grain) / grain};
	for (int i = 0; i < square.count; i++)
		corners[i] = (Spot){low.x + (square.points[i].x + 0.5) * size.x,
				    low.y + (square.points[i].y + 0.5) * size.y};
}

static void paint_lamp(const Solid *solid, Face face, int lamp, double size, int ink)
{
	static const Spot middles[LAMPS] = {{-0.22, -0.2}, {0.22, -0.2}, {0, 0.21}};
	const Orbit *orbit = &solid->board->orbit;
	bool small = solid->lens->size * solid->lens->scale < ROUND_LAMP_ROWS &&
		     solid->raster->medium != MEDIUM_DOTS;
	bool squared = small && !orbit->yaw && !orbit->pitch;
	SolidShape shape = squared ? square : octagon;
	for (int i = 0; i < shape.count; i++)
		shape.points[i] = (Spot){middles[lamp].x + shape.points[i].x * size,
					 middles[lamp].y + shape.points[i].y * size};
	Spot corners[MOST_POINTS];
	project(solid, face, &shape, corners);
	if (squared)
		square_off(solid->raster, corners);
	raster_fill(solid->raster, corners, shape.count, ink);
	if (solid->raster->medium == MEDIUM_DOTS)
		raster_outline(solid->raster, corners, shape.count, ink);
}

static void paint_lamps(const Solid *solid, Face face)
{
	for (int lamp = 0; lamp < LAMPS; lamp++) {
		double glow = fmax(0, fmin(solid->lamps - lamp, 1));
		if (glow < 1)
			paint_lamp(solid, face, lamp, LAMP_SIZE,
				   raster_ink(solid->raster, "cubes.socket", 0, TONE_BLANK));
		if (glow > 0)
			paint_lamp(solid, face, lamp, LAMP_SIZE * glow,
				   raster_ink(solid->raster, solid->mark, 0, TONE_FULL));
	}
}

static void paint_face(const Solid *solid, Face face, const Spot *corners, bool foremost)
{
	Raster *raster = solid->raster;
	bool spins = solid->board->puzzle->type == TYPE_SPIN;
	bool marked = spins && face == FACE_MARKED;
	bool flat = face == FACE_TOP || face == FACE_BOTTOM;
	int light = light_on(solid, face) + (solid->lit && !marked);
	Tone tone = marked ? TONE_HALF : light < 0 ? TONE_SPARSE : TONE_BLANK;
	raster_fill(raster, corners, square.count,
		    raster_ink(raster, marked ? solid->mark : solid->stone, light, tone));
	if (marked)
		paint(solid, face, &eye, raster_ink(raster, "cubes.socket", 0, TONE_FULL));
	else if (spins && flat)
		paint(solid, face, &arrow,
		      raster_ink(raster, solid->mark, MAX(light - 2 * solid->lit, -1), TONE_FULL));
	else if (spins && (face == FACE_LEFT || face == FACE_RIGHT))
		paint(solid, face, &bands[face == FACE_LEFT],
		      raster_ink(raster, solid->mark, light - solid->lit, TONE_HALF));
	else if (!spins && foremost)
		paint_lamps(solid, face);
}

static void paint_plinth(Solid solid)
{
	SolidShape shape = octagon;
	for (int i = 0; i < shape.count; i++)
		shape.points[i] = (Spot){shape.points[i].x * PLINTH, shape.points[i].y * PLINTH};
	solid.sine = solid.lift = 0;
	solid.cosine = 1;
	paint(&solid, FACE_BOTTOM, &shape, raster_ink(solid.raster, "cubes.plinth", 0, TONE_FULL));
}

/* The cube's shape, shifted each way. */
static void paint_halo(Raster *raster, Spot corners[FACES][MOST_POINTS])
{
	int ink = raster_ink(raster, "cubes.corner", 0, TONE_FULL);
	for (int way = 0; way < 4 * FACES; way++) {
		Spot shifted[MOST_POINTS];
		for (int i = 0; i < square.count; i++)
			shifted[i] =
				(Spot){corners[way / 4][i].x + 4 * HALO * square.points[way % 4].x,
				       corners[way / 4][i].y + 2 * HALO * square.points[way % 4].y};
		raster_fill(raster, shifted, square.count, ink);
	}
}

static void paint_solid(const Solid *solid)
{
	Spot corners[FACES][MOST_POINTS];
	Vec toward = solid->lens->toward;
	Face foremost = FACE_MARKED;
	for (Face face = 0; face < FACES; face++) {
		project(solid, face, &square, corners[face]);
		if (vec_dot(faces[face].normal, toward) > vec_dot(faces[foremost].normal, toward))
			foremost = face;
	}
	if (solid->lit)
		paint_halo(solid->raster, corners);
	int edge = raster_ink(solid->raster, solid->stone, 0, TONE_HALF);
	for (Face face = 0; face < FACES; face++)
		if (area_of(corners[face]) > 0)
			paint_face(solid, face, corners[face], face == foremost);
	for (Face face = 0; face < FACES; face++)
		if (area_of(corners[face]) > 0)
			raster_outline(solid->raster, corners[face], square.count, edge);
}

static Solid solid_for(const PuzzleBoard *board, const Lens *lens, int cube, CubeKind kind)
{
	static const char *const stones[] = {"cubes.stone", "cubes.driven", "cubes.fixed"};
	const Puzzle *puzzle = board->puzzle;
	int now = board->pose->of[cube];
	int before = board->before ? board->before->of[cube] : now;
	double rest = 1 - board->progress * board->progress * (3 - 2 * board->progress);
	bool spins = puzzle->type == TYPE_SPIN;
	int moved = spins ? modulo(now - before + 1, COMPASS_POINTS) - 1 : now - before;
	double step = now - moved * rest;
	double turn = spins ? (step - puzzle->face + lens->away) * M_PI / 2 : 0;
	return (Solid){.board = board,
		       .lens = lens,
		       .cube = cube,
		       .stone = stones[kind],
		       .mark = puzzle_board_mark(board),
		       .sine = sin(turn),
		       .cosine = cos(turn),
		       .lift = moved ? HOP * sin(M_PI * rest) : 0,
		       .lamps = step + 1};
}

void puzzle_board_draw_solid(const PuzzleBoard *board, const Lens *lens, int cube, CubeKind kind,
			     Raster *raster)
{
	Solid solid = solid_for(board, lens, cube, kind);
	solid.raster = raster;
	solid.lit = raster->canvas.theme->painted && cube == board->chosen;
	if (raster->canvas.theme->painted && lens->distance > 0)
		paint_plinth(solid);
	paint_solid(&solid);
}

void puzzle_board_draw_small(const PuzzleBoard *board, const Lens *lens, int cube, CubeKind kind,
			     Canvas canvas)
{
	enum { AWAY, RIGHT, TOWARD };
	const Theme *theme = canvas.theme;
	Solid solid = solid_for(board, lens, cube, kind);
	Color stone = theme_role(theme, solid.stone)->ink;
	Color mark = theme_role(theme, solid.mark)->ink;
	int heading = lens_heading(board->puzzle, board->orbit, board->pose->of[cube]);
	Rect cells = lens_cells(lens, cube, MEDIUM_BLOCKS);
	/* An odd width has a middle for the arrow, and the cubes of a puzzle are mostly alike. */
	int width = MAX((MIN(cells.width, 2 * cells.height) - 2) | 1, 3);
	int rows = MIN((width + 1) / 2, cells.height);
	Canvas box = canvas_pane(canvas, cells.x + (cells.width - width) / 2,
				 cells.y + (cells.height - rows + 1) / 2, width, rows);
	if (cube == board->chosen)
		pixels_fill(canvas,
			    (Rect){box.left - canvas.left - 1, 2 * (box.top - canvas.top) - 1,
				   width + 2, 2 * rows + 1},
			    theme_role(theme, "cubes.corner")->ink);
	pixels_fill(box, (Rect){0, 0, width, 2 * rows}, heading == TOWARD ? mark : stone);
	if (heading != AWAY)
		pixels_fill(box, (Rect){heading == RIGHT ? width - 1 : 0, 0, 1, 2 * rows}, mark);
	if (heading == TOWARD)
		pixels_fill(box, (Rect){width / 2, rows, 1, 2},
			    theme_role(theme, "cubes.socket")->ink);
	pixels_fill(box, (Rect){0, 0, width, 2}, color_shade(stone, SHADE_STEP));
	pixels_write(box, (Point){width / 2, 0}, theme->paper,
		     theme_character(theme, "cubes.heading", heading));
}
