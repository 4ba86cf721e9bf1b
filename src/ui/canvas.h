/*
 * What views draw on. A Surface owns a grid of cells; a Canvas is a window onto one, passed by
 * value, with its own origin. Whatever falls outside a canvas is clipped, and text is made
 * printable on the way in, so a view need check neither.
 */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include "base/geometry.h"
#include "base/mem.h"
#include "ui/theme.h"

typedef struct {
	Cell *cells; /* row by row */
	int width, height;
	Caret caret;
} Surface;

typedef struct {
	Surface *surface;
	const Theme *theme;
	int left, top; /* of its origin, on the surface */
	int width, height;
	Rect clip; /* on the surface */
} Canvas;

/* Sizes and clears the surface, which starts as {0}, and returns the canvas over all of it. */
Canvas surface_begin(Surface *surface, const Theme *theme, int width, int height);
void surface_free(Surface *surface);

/* As lines of text, with colour sequences unless `depth` is DEPTH_NONE. */
void surface_print(const Surface *surface, ColorDepth depth, FILE *out);

Canvas canvas_pane(Canvas canvas, int x, int y, int width, int height);
Canvas canvas_inset(Canvas canvas, int dx, int dy);
Canvas canvas_centered(Canvas canvas, int width, int height);

/* Its place on the screen, to keep for matching mouse clicks. */
Rect canvas_rect(Canvas canvas);

/*
 * These draw in a role's style, over the background already there unless the role has its own,
 * and return the x after the last character.
 */
int canvas_text(Canvas canvas, int x, int y, const char *role, const char *text);
int canvas_span(Canvas canvas, int x, int y, const char *role, const char *text, size_t size);
int canvas_printf(Canvas canvas, int x, int y, const char *role, const char *format, ...)
	PRINTF_LIKE(5, 6);
int canvas_glyph(Canvas canvas, int x, int y, const char *role, int frame);

/* One character, in a style put together from roles: say, one's colour on another's. */
int canvas_put(Canvas canvas, int x, int y, Style style, uint32_t code);

/* The cell at that place, to read or to recolour; NULL if it is clipped. */
Cell *canvas_cell(const Canvas *canvas, int x, int y);

/* Blanks the canvas, in the role's background. */
void canvas_clear(Canvas canvas, const char *role);

/* Lays a role's style over what is drawn, as for a cursor or a selection. */
void canvas_tint(Canvas canvas, const char *role);

/* Rests the terminal's cursor there: shown for typing, and hidden on a choice or the player. */
void canvas_caret(Canvas canvas, int x, int y, bool shown);

#endif
