/*
 * A cell holds two pixels, as the two colours of a half block. Where boards are not painted, it
 * holds one character, which is as dense as its pixels are bright.
 */
#include <string.h>

#include "ui/board/pixels.h"

enum { SHADES = 5 };

/* For each of PIXEL_LETTERS, one of the 256 colours. */
static const uint8_t colors[sizeof PIXEL_LETTERS - 1] = {
	235, 16, 231, 252, 246, 240, 203, 124, 215, 166, 227, 178,
	113, 28, 159, 37,  69,  25,  177, 54,  223, 174, 137, 94,
};

typedef struct {
	const Picture *picture;
	const char *rows[LARGEST_PICTURE];
	int widths[LARGEST_PICTURE];
	Rect area; /* the pixels of the canvas that it covers */
} Enlargement;

/* The size in pixels. A picture grows only by whole numbers, so that its pixels stay equal. */
static Point scaled(Point size, Point room)
{
	double scale = MIN((double)room.x / size.x, 2.0 * room.y / size.y);
	scale = scale < 1 ? scale : (int)scale;
	return (Point){(int)(size.x * scale), (int)(size.y * scale)};
}

Point picture_measure(const Picture *picture, Point room)
{
	if (!picture->pixels)
		return picture->size;
	Point size = scaled(picture->size, (Point){MAX(room.x, 0), MAX(room.y, 0)});
	return (Point){size.x, (size.y + 1) / 2};
}

/* A place in PIXEL_LETTERS. */
static int pixel_at(const Enlargement *shown, int x, int y)
{
	Rect area = shown->area;
	if (!rect_contains(area, (Point){x, y}))
		return 0;
	x = (x - area.x) * shown->picture->size.x / area.width;
	y = (y - area.y) * shown->picture->size.y / area.height;
	const char *letters = PIXEL_LETTERS;
	const char *row = shown->rows[y];
	return row && x < shown->widths[y] ? (int)(strchr(letters, row[x]) - letters) : 0;
}

/* From 0, for black and the backdrop, to SHADES - 1. */
static int shade_of(int pixel)
{
	return pixel < 2 ? 0 : 1 + color_brightness(colors[pixel]) * (SHADES - 1) / (UINT8_MAX + 1);
}

static void draw_cell(Canvas canvas, Point at, int upper, int lower)
{
	/* In Unicode and in ASCII: each shade, and then the upper half and the lower. */
	static const uint_least32_t *const shades[] = {U" ░▒▓█▀▄", U" :+%#\"."};
	int above = shade_of(upper);
	int below = shade_of(lower);
	int shade = !above == !below ? (above + below) / 2 : SHADES + !above;
	if (canvas.theme->painted)
		pixels_split(canvas, at, U'▄', colors[lower], colors[upper]);
	else
		canvas_put(canvas, at.x, at.y, theme_style(canvas.theme, "ui.text"),
			   shades[canvas.theme->ascii][shade]);
}

void picture_draw(const Picture *picture, int nudge, Canvas canvas)
{
	Enlargement shown = {.picture = picture};
	const char *row = picture->rows;
	for (int y = 0; y < picture->size.y; y++) {
		shown.rows[y] = row;
		shown.widths[y] = (int)strcspn(row, "\n");
		row += shown.widths[y] + 1;
	}
	if (!picture->pixels) {
		canvas = canvas_centered(canvas, picture->size.x, picture->size.y);
		for (int y = 0; y < picture->size.y; y++)
			canvas_span(canvas, nudge, y, "ui.text", shown.rows[y],
				    (size_t)shown.widths[y]);
		return;
	}
	Point size = scaled(picture->size, (Point){canvas.width, canvas.height});
	shown.area = (Rect){(canvas.width - size.x) / 2 + nudge,
			    (2 * canvas.height - size.y + 1) / 2, size.x, size.y};
	for (int y = 0; y < canvas.height; y++)
		for (int x = 0; x < canvas.width; x++)
			draw_cell(canvas, (Point){x, y}, pixel_at(&shown, x, 2 * y),
				  pixel_at(&shown, x, 2 * y + 1));
}
