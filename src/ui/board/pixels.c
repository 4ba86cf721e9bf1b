#include "ui/board/pixels.h"

#include <math.h>
#include <string.h>

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, LAST_BLOCK = 0x259f };
/* The least difference in brightness at which writing can be read. */
enum { LEGIBLE = 70, MIDDLING = 128, VIVID = 135 };
enum { CLEARING_STEPS = 3 };
/* A deep shade has at most this level of any primary, and this brightness. */
enum { DEEP_LEVEL = 0x87, DEEP_BRIGHTNESS = 105 };
enum { DEEP_ON_LIGHT = 65 }; /* on light paper it is faded by this percent instead */
/* A ring is made of a few flat bands, which look like pixel art and are cheap to send. */
enum { RING_BANDS = 3, RING_PERCENT = 75 };

Paint paint_of(const Theme *theme, const char *role, int look)
{
	const Role *found = theme_role(theme, role);
	return (Paint){found->ink, found->sprites, look, theme_character(theme, role, 2 * look)};
}

Color paint_of_mark(const Theme *theme, const char *role)
{
	const Role *found = theme_role(theme, role);
	Color color = found->spec.bg ? found->fill : found->ink;
	bool shows = abs(color_brightness(color) - color_brightness(theme->paper)) >
		     LEGIBLE + SHADE_STEP / 2;
	return shows ? color : theme_role(theme, "ui.accent")->ink;
}

Color paint_fade(const Theme *theme, Color color, int dusk)
{
	return dusk ? color_mix(color, theme->paper, dusk) : color;
}

/* The paper may be the terminal's own colour, which only reversing can put in front. */
static void split(Cell *cell, uint32_t block, Color fore, Color back)
{
	if (fore == back)
		*cell = (Cell){.code = ' ', .style = {COLOR_DEFAULT, back, 0}};
	else if (fore != COLOR_DEFAULT)
		*cell = (Cell){.code = block, .style = {fore, back, 0}};
	else if (block == LOWER_HALF)
		*cell = (Cell){.code = UPPER_HALF, .style = {back, fore, 0}};
	else
		*cell = (Cell){.code = block, .style = {back, fore, ATTR_REVERSE}};
}

static bool is_block(const Cell *cell)
{
	return cell->code >= UPPER_HALF && cell->code <= LAST_BLOCK;
}

/* Undoes `split`: the lower pixel is the one in front. */
static Color color_of(const Cell *cell, bool lower)
{
	bool swapped = cell->code == UPPER_HALF || cell->style.attrs & ATTR_REVERSE;
	return is_block(cell) && lower != swapped ? cell->style.fg : cell->style.bg;
}

void pixels_split(Canvas canvas, Point cell, uint32_t block, Color fore, Color back)
{
	const Theme *theme = canvas.theme;
	Cell *target = canvas_cell(&canvas, cell.x, cell.y);
	if (target)
		split(target, block,
		      fore == COLOR_UNSET ? theme->screen.bg : color_degrade(fore, theme->depth),
		      back == COLOR_UNSET ? theme->screen.bg : color_degrade(back, theme->depth));
}

Color pixels_color(Canvas canvas, Point cell, bool fore)
{
	const Cell *found = canvas_cell(&canvas, cell.x, cell.y);
	Color color = found ? color_of(found, fore) : COLOR_DEFAULT;
	return color == COLOR_DEFAULT ? COLOR_UNSET : color;
}

/* The colour is already one that the terminal has. */
static void set_pixel(const Canvas *canvas, int x, int y, Color color)
{
	Cell *cell = y < 0 ? NULL : canvas_cell(canvas, x, y / 2);
	if (cell)
		split(cell, LOWER_HALF, y % 2 ? color : color_of(cell, true),
		      y % 2 ? color_of(cell, false) : color);
}

void pixels_fill(Canvas canvas, Rect pixels, Color color)
{
	color = color_degrade(color, canvas.theme->depth);
	for (int y = MAX(pixels.y, 0), both; y < pixels.y + pixels.height; y += 1 + both) {
		both = y % 2 == 0 && y + 1 < pixels.y + pixels.height; /* the pixels of a cell */
		for (int x = pixels.x; x < pixels.x + pixels.width; x++) {
			Cell *cell = both ? canvas_cell(&canvas, x, y / 2) : NULL;
			if (cell)
				split(cell, LOWER_HALF, color, color);
			else
				set_pixel(&canvas, x, y, color);
		}
	}
}

static Color color_of_letter(const Theme *theme, char letter, Color own)
{
	static const int quarter_steps[] = {-12, -8, -4, -1, 0, 1, 4, 8, 12};
	static const char *const roles[] = {
		"sprite.black", "sprite.white", "sprite.metal", "sprite.iron",   "sprite.skin",
		"sprite.hair",  "sprite.red",   "sprite.green", "sprite.yellow", "sprite.blue"};
	const char *named = strchr(SPRITE_COLORS, letter);
	return named ? theme_role(theme, roles[named - SPRITE_COLORS])->ink
		     : color_shade(own, quarter_steps[letter - '1'] * SHADE_STEP / 4);
}

bool pixels_sprite(Canvas canvas, Rect square, const Paint *paint, bool stretched, int dusk)
{
	const Theme *theme = canvas.theme;
	Sprite sprite = sprite_find(paint->sprites, square.width, paint->look);
	if (!sprite.side)
		return false;
	int side = stretched ? square.width : square.width / sprite.side * sprite.side;
	int margin = (square.width - side) / 2;
	Color colors['z' + 1] = {0};
	for (int y = 0; y < side; y++) {
		const char *row = sprite.rows[(2 * y + 1) * sprite.side / (2 * side)] + sprite.left;
		for (int x = 0; x < side; x++) {
			char letter = row[(2 * x + 1) * sprite.side / (2 * side)];
			Color *color = &colors[(int)letter];
			if (letter == '.')
				continue;
			if (!*color) {
				*color = color_of_letter(theme, letter, paint->color);
				*color = color_degrade(paint_fade(theme, *color, dusk),
						       theme->depth);
			}
			set_pixel(&canvas, square.x + margin + x, square.y + margin + y, *color);
		}
	}
	return true;
}

Color paint_legible(const Theme *theme, Color color, Color ground)
{
	int brightness = color_brightness(ground < 0 ? theme->paper : ground);
	if (abs(color_brightness(color) - brightness) >= LEGIBLE)
		return color;
	return theme_role(theme, brightness > MIDDLING ? "sprite.black" : "sprite.white")->ink;
}

int paint_emphasis(const Theme *theme)
{
	return color_brightness(theme->paper) > MIDDLING ? -1 : 1;
}

Color paint_clear_of(const Theme *theme, Color color, Color ground)
{
	bool on_light = color_brightness(ground < 0 ? theme->paper : ground) > MIDDLING;
	for (int i = 0; i < CLEARING_STEPS && paint_legible(theme, color, ground) != color; i++)
		color = color_shade(color, on_light ? -SHADE_STEP : SHADE_STEP);
	return color;
}

Color paint_named(const Theme *theme, const char *word, Color otherwise)
{
	Color color = theme_color(theme, word, DEPTH_DIRECT);
	return color < 0 ? otherwise
			 : paint_clear_of(theme, COLOR_RGB | color_rgb(color), COLOR_UNSET);
}

Color paint_brighten(const Theme *theme, Color color)
{
	while (paint_emphasis(theme) > 0 && color_brightness(color) < VIVID)
		color = color_shade(color, SHADE_STEP);
	return color;
}

Color paint_deep(const Theme *theme, Color color)
{
	if (paint_emphasis(theme) < 0)
		return paint_fade(theme, color, DEEP_ON_LIGHT);
	int rgb = color_rgb(color);
	int strongest = MAX(rgb >> 16, MAX(rgb >> 8 & 0xff, rgb & 0xff));
	int amount = MAX(strongest - DEEP_LEVEL, SHADE_STEP);
	while (color_brightness(color_shade(color, -amount)) > DEEP_BRIGHTNESS)
		amount += SHADE_STEP;
	return color_shade(color, -amount);
}

void pixels_write(Canvas canvas, Point cell, Color color, uint32_t code)
{
	const Theme *theme = canvas.theme;
	Color ground = pixels_color(canvas, cell, false);
	color = color_degrade(paint_legible(theme, color, ground), theme->depth);
	canvas_put(canvas, cell.x, cell.y, (Style){color, MAX(ground, COLOR_DEFAULT), ATTR_BOLD},
		   code);
}

static void wash_pixel(const Canvas *canvas, Point at, Color color, int percent)
{
	Cell *cell = at.y < 0 ? NULL : canvas_cell(canvas, at.x, at.y / 2);
	bool lower = at.y % 2;
	if (!cell || !percent || color_of(cell, lower) == canvas->theme->screen.bg)
		return;
	Color mixed = color_degrade(color_mix(color_of(cell, lower), color, percent),
				    canvas->theme->depth);
	if (cell->code == ' ' || cell->code == UPPER_HALF)
		set_pixel(canvas, at.x, at.y, mixed);
	else if (is_block(cell))
		split(cell, cell->code, lower ? mixed : color_of(cell, true),
		      lower ? color_of(cell, false) : mixed);
	else if (!lower)
		cell->style.bg = mixed;
}

void pixels_wash(Canvas canvas, Rect pixels, Color color, int percent)
{
	for (int y = MAX(pixels.y, 0); y < MIN(pixels.y + pixels.height, 2 * canvas.height); y++)
		for (int x = MAX(pixels.x, 0); x < MIN(pixels.x + pixels.width, canvas.width); x++)
			wash_pixel(&canvas, (Point){x, y}, color, percent);
}

void pixels_ring(Canvas canvas, Ring ring)
{
	double band = fmax(ring.reach / 16, 1);
	double front = ring.progress * (ring.reach + RING_BANDS * band);
	for (Point at = {0, 0}; at.y < 2 * canvas.height; at.y++) {
		for (at.x = 0; at.x < canvas.width; at.x++) {
			Point away = {at.x - ring.centre.x, at.y - ring.centre.y};
			double distance = sqrt(away.x * away.x + away.y * away.y);
			int behind = (int)((front - distance) / band);
			if (distance <= fmin(front, ring.reach))
				wash_pixel(&canvas, at, ring.color,
					   MAX(RING_PERCENT * (RING_BANDS - behind) / RING_BANDS,
					       ring.afterglow));
		}
	}
}
