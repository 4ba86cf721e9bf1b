/* The ground of a board that is seen by lamplight. */
#include "ui/board/square.h"

#include <math.h>
#include <string.h>

/* In percent: how far each has faded into the paper. */
enum { EDGE_DUSK = 48, FLOOR_DUSK = 60, WALL_DUSK = 12, SPECK_DUSK = 68, UNLIT_COVER = 55 };
enum { WALL_ON_LIGHT = 40 };
/* The percent of the light's colour in a wall that has none of its own. */
enum { WALL_WARMTH = 50 };
enum { BRIGHT_WALL = 175, DIM_WALL = 140 };
enum {
	PALE_GREY = COLOR_RGB | 0xd0d0d0,
	CREAM = COLOR_RGB | 0xffffd7,
	STRAW = COLOR_RGB | 0xffffaf
};

/* The dusk deepens in a few steps, so that most tiles stay as they are when the lamp moves. */
int square_dusk(Point from_lamp, int radius)
{
	enum { STEPS = 4 };
	double share = hypot(from_lamp.x, from_lamp.y) / (radius + 1);
	return MIN((int)(share * (STEPS + 1)), STEPS) * EDGE_DUSK / STEPS;
}

/* The 256 colours have greys and strong hues but few tints, so mixed colours look blotchy. */
static bool lacks_tints(const Theme *theme)
{
	return theme->depth < DEPTH_DIRECT;
}

/* With few colours, mixing would change the hue from tile to tile, so it goes down in steps. */
static Color lit_wall(const Theme *theme, Color color, int dusk)
{
	if (!lacks_tints(theme))
		return paint_fade(theme, paint_fade(theme, color, WALL_DUSK), dusk);
	if (paint_emphasis(theme) < 0)
		return dusk < SQUARE_UNLIT ? paint_fade(theme, color, WALL_ON_LIGHT) : PALE_GREY;
	if (dusk >= SQUARE_UNLIT)
		return paint_fade(theme, PALE_GREY, EDGE_DUSK);
	color = color_degrade(color, theme->depth);
	for (int most = dusk > EDGE_DUSK / 2 ? DIM_WALL : BRIGHT_WALL, i = 0;
	     i < 2 && color_brightness(color) > most; i++)
		color = color_degrade(color_shade(color, -SHADE_STEP), theme->depth);
	return COLOR_RGB | color_rgb(color);
}

static void light_floor(const Theme *theme, const Scenery *scenery, Point at, SquareFace *face)
{
	int dusk = face->dusk;
	bool lit = dusk < SQUARE_UNLIT;
	Color stone = paint_named(theme,
				  scenery->floor_color ? scenery->floor_color : scenery->wall_color,
				  theme_role(theme, scenery->wall)->ink);
	Color light =
		paint_named(theme, scenery->light_color, theme_role(theme, scenery->floor)->ink);
	light = paint_brighten(theme, light);
	Color grey = paint_emphasis(theme) > 0 ? PALE_GREY : PALE_GREY ^ 0xffffff;
	Color color = lacks_tints(theme) ? grey : color_mix(light, stone, lit ? dusk : 100);
	face->ground = paint_of(theme, scenery->floor, at.x + at.y);
	face->ground.color = paint_fade(theme, paint_fade(theme, color, FLOOR_DUSK), dusk * 9 / 8);
	if (lit && lacks_tints(theme) && paint_emphasis(theme) < 0)
		face->ground.color = dusk > EDGE_DUSK / 2 ? CREAM : STRAW;
	face->ground.glyph = 0;
	bool near = dusk < EDGE_DUSK / 2;
	face->grain[0] = theme_character(theme, near ? scenery->floor : scenery->specks, 0);
	face->grain_color =
		lit ? color_shade(light,
				  dusk > EDGE_DUSK / 2 ? -SHADE_STEP * paint_emphasis(theme) : 0)
		    : paint_fade(theme, lacks_tints(theme) ? grey : stone, SPECK_DUSK);
	face->bright = lit && lacks_tints(theme);
	face->speckled = lit;
	face->ground_is_lit = true;
}

void square_light(const Theme *theme, const Scenery *scenery, Point at, SquareFace *face)
{
	if (face->kind != SQUARE_WALL) {
		light_floor(theme, scenery, at, face);
		return;
	}
	face->ground = paint_of(theme, scenery->wall, 0);
	Color light = paint_brighten(theme, theme_role(theme, scenery->floor)->ink);
	Color color = paint_named(theme, scenery->wall_color,
				  color_mix(face->ground.color, light, WALL_WARMTH));
	face->ground.color = lit_wall(theme, color, face->dusk);
	face->ground.glyph = 0;
	face->ground_is_lit = true;
}

bool square_cover(const Theme *theme, const char *role, Point at, SquareFace *face)
{
	Paint paint = paint_of(theme, role, at.x + at.y);
	if (!paint.sprites.count || **paint.sprites.rows == '.')
		return false;
	face->grain[0] = paint.glyph;
	face->grain[1] = theme_character(theme, role, 1);
	bool lit = face->dusk < SQUARE_UNLIT;
	face->dusk = !lit ? UNLIT_COVER : lacks_tints(theme) ? 0 : face->dusk / 2;
	face->grain_color =
		paint_fade(theme, paint_brighten(theme, paint.color), face->dusk * 3 / 4);
	face->ground = (Paint){paint_deep(theme, paint.color), paint.sprites, paint.look, 0};
	face->ground_is_lit = face->speckled = false;
	return true;
}

typedef struct {
	const Theme *theme;
	const Sketch *sketch;
	Point size;
} Sketching;

static SquareFace sketch_face_at(const void *context, Point at)
{
	const Sketching *sketching = context;
	const Sketch *sketch = sketching->sketch;
	if (!rect_contains((Rect){0, 0, sketching->size.x, sketching->size.y}, at) ||
	    sketch->rows[at.y][at.x] == ' ')
		return (SquareFace){.visibility = TILE_UNSEEN};
	char letter = sketch->rows[at.y][at.x];
	const char *known = strchr(sketch->letters, letter);
	Rect room = sketch->lit;
	Point away = {at.x - room.x - room.width / 2, at.y - room.y - room.height / 2};
	bool lit = rect_contains(room, at);
	SquareFace face = {.kind = letter == '#'   ? SQUARE_WALL
				   : letter == '+' ? SQUARE_DOOR
						   : SQUARE_OPEN,
			   .dusk = lit ? square_dusk(away, room.width / 2) : SQUARE_UNLIT};
	square_light(sketching->theme, sketch->scenery, at, &face);
	if (known)
		square_stand(&face, sketch->roles[known - sketch->letters]);
	else if (letter == '.' && !sketching->theme->painted)
		square_stand(&face, lit ? sketch->scenery->floor : sketch->scenery->specks);
	return face;
}

void square_sketch(Canvas canvas, const Sketch *sketch)
{
	Sketching sketching = {
		canvas.theme, sketch, {(int)strlen(*sketch->rows), sketch->row_count}};
	Grid grid = {.shape = &square_shape, .size = sketching.size};
	square_draw(&grid, canvas,
		    &(SquareBoard){.face_at = sketch_face_at,
				   .context = &sketching,
				   .wall = sketch->scenery->wall,
				   .has_grounds = true});
}
