/*
 * A canvas as pixels, two to a cell, so that each is square. `y` counts half rows wherever a
 * function takes a pixel. Colours come in exact, and are brought to the terminal's depth here.
 */
#ifndef UI_BOARD_PIXELS_H
#define UI_BOARD_PIXELS_H

#include "base/picture.h"
#include "ui/canvas.h"
#include "ui/theme.h"

/* How something is painted. {0} is nothing. */
typedef struct {
	Color color; /* exact, as from color_mix or a Role */
	SpriteSheet sprites;
	int look;
	uint32_t glyph; /* stands in where no sprite is small enough; or 0 */
} Paint;

/* The role's colour and sprites, and the glyph that begins pair number `look`. */
Paint paint_of(const Theme *theme, const char *role, int look);

/* The colour of a cursor or a selection: the role's background, unless that would hardly show. */
Color paint_of_mark(const Theme *theme, const char *role);

/* `dusk` is how far, in percent, something has faded into the paper. */
Color paint_fade(const Theme *theme, Color color, int dusk);

/* Shows two colours in a cell, divided by a block character. COLOR_UNSET is the paper. */
void pixels_split(Canvas canvas, Point cell, uint32_t block, Color fore, Color back);

/* A cell's `fore` colour, which is that of its lower pixel, or else its other one. */
Color pixels_color(Canvas canvas, Point cell, bool fore);

void pixels_fill(Canvas canvas, Rect pixels, Color color);

/*
 * Draws the largest sprite that fits a square of pixels: stretched over it, or else in its middle.
 * False if there is none.
 */
bool pixels_sprite(Canvas canvas, Rect square, const Paint *paint, bool stretched, int dusk);

/* `color` if it can be read on that ground, or else black or white. */
Color paint_legible(const Theme *theme, Color color, Color ground);
/* `color`, made lighter or darker if that is what it takes to be read on that ground. */
Color paint_clear_of(const Theme *theme, Color color, Color ground);
/* A colour as a theme spells it, made to show on the paper; `otherwise` for NULL or "default". */
Color paint_named(const Theme *theme, const char *word, Color otherwise);
/* On dark paper, a middling colour made light enough to stand out from any ground. */
Color paint_brighten(const Theme *theme, Color color);
/* A shade nearer the paper's, of the same hue, on which the colour itself can be read. */
Color paint_deep(const Theme *theme, Color color);
/* 1 where the paper is dark and -1 where it is light: the way to shade what should stand out. */
int paint_emphasis(const Theme *theme);

/* Writes on the colour that is there, legibly. */
void pixels_write(Canvas canvas, Point cell, Color color, uint32_t code);

/* Mixes a colour into what is painted there. Bare paper stays bare. */
void pixels_wash(Canvas canvas, Rect pixels, Color color, int percent);

/* The cells that a picture would fill in that much room. One of characters may be too large. */
Point picture_measure(const Picture *picture, Point room);

/* As large as fits, in the middle, and `nudge` columns to the right. */
void picture_draw(const Picture *picture, int nudge, Canvas canvas);

/* A ring of light that spreads from a pixel: for a blow, a capture, a win or a death. */
typedef struct {
	Color color;
	Point centre;
	double reach;    /* in pixels */
	double progress; /* from 0 to 1 */
	int afterglow;   /* the percent of its colour that it leaves behind */
} Ring;

void pixels_ring(Canvas canvas, Ring ring);

#endif
