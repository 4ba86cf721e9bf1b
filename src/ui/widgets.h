/* Small things that many screens draw. None keeps any state. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/canvas.h"

/* One line, ending in an ellipsis if the canvas is too narrow. Returns the x after it. */
int text_fit(Canvas canvas, int x, int y, const char *role, const char *text);
int text_fitf(Canvas canvas, int x, int y, const char *role, const char *format, ...)
	PRINTF_LIKE(5, 6);
void text_center(Canvas canvas, int y, const char *role, const char *text);

/* Against the right edge. Returns the x where it starts. */
int text_right(Canvas canvas, int y, const char *role, const char *text);

/* Wrapped from the top, with an ellipsis if cut short. Each returns the rows that it all needs. */
int text_wrap(Canvas canvas, const char *role, const char *text);
int text_wrap_centered(Canvas canvas, const char *role, const char *text);
int text_rows(const char *text, int width);

/* The top row: a title at the left, a status (or NULL) at the right. Returns the rest. */
Canvas widget_header(Canvas canvas, const char *title, const char *status);

/* A line across the canvas. */
void widget_rule(Canvas canvas, int y);

/* Clears the canvas and frames it, with a title or NULL. Returns the inside. */
Canvas widget_box(Canvas canvas, const char *role, const char *title);

/* A gauge across the first row. Any value above 0 shows, and only the full one fills it. */
void widget_bar(Canvas canvas, const char *role, double value, double full);

/* `earned` stars of `most`. Returns the x after them. */
int widget_stars(Canvas canvas, int x, int y, int earned, int most);

/* Drawn down the last column, if `total` rows don't fit. `first` is the top one in sight. */
void widget_scrollbar(Canvas canvas, int first, int total);

/* The frames of ui.more. */
typedef enum { MORE_LEFT, MORE_BELOW, MORE_ABOVE, MORE_RIGHT } More;

/* Marks an edge beyond which there is more to see. */
void widget_more(Canvas canvas, More edge);
/* The same for a set of edges, with a bit for each. */
void widget_more_edges(Canvas canvas, unsigned edges);

/* The set of edges that a spot lies beyond. It is empty if the spot is on the canvas. */
static inline unsigned widget_edges_beyond(Canvas canvas, Spot at)
{
	return (unsigned)((at.x < 0) << MORE_LEFT | (at.x >= canvas.width) << MORE_RIGHT |
			  (at.y < 0) << MORE_ABOVE | (at.y >= canvas.height) << MORE_BELOW);
}

/* Braille as graphics: a character is BRAILLE_BLANK, plus a bit for each of its dots. */
enum { BRAILLE_BLANK = 0x2800, BRAILLE_ACROSS = 2, BRAILLE_DOWN = 4 };

static inline uint8_t braille_dot(int x, int y)
{
	static const uint8_t bits[BRAILLE_DOWN][BRAILLE_ACROSS] = {
		{1, 8}, {2, 16}, {4, 32}, {64, 128}};
	return bits[y][x];
}

#endif
