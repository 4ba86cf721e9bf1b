#include "ui/widgets.h"

#include <math.h>

#include "base/utf8.h"

/* The frames of ui.line. */
enum { ACROSS, DOWN, TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT };

int text_fit(Canvas canvas, int x, int y, const char *role, const char *text)
{
	size_t size = utf8_fit(text, canvas.width - x);
	if (!text[size])
		return canvas_span(canvas, x, y, role, text, size);
	const char *ellipsis = theme_glyph(canvas.theme, "ui.ellipsis", 0);
	size = utf8_fit(text, canvas.width - x - utf8_width(ellipsis));
	return canvas_text(canvas, canvas_span(canvas, x, y, role, text, size), y, role, ellipsis);
}

int text_fitf(Canvas canvas, int x, int y, const char *role, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	x = text_fit(canvas, x, y, role, text);
	free(text);
	return x;
}

void text_center(Canvas canvas, int y, const char *role, const char *text)
{
	text_fit(canvas, MAX(canvas.width - utf8_width(text), 0) / 2, y, role, text);
}

int text_right(Canvas canvas, int y, const char *role, const char *text)
{
	int x = MAX(canvas.width - utf8_width(text), 0);
	text_fit(canvas, x, y, role, text);
	return x;
}

static int wrap(Canvas canvas, const char *role, const char *text, bool centered)
{
	int rows = 0;
	for (; *text; rows++) {
		const char *start = text;
		size_t size = utf8_wrap(&text, canvas.width);
		if (rows >= canvas.height)
			continue;
		bool cut = *text && rows == canvas.height - 1;
		char *line = mem_format("%.*s%s", (int)size, start,
					cut ? theme_glyph(canvas.theme, "ui.ellipsis", 0) : "");
		if (centered)
			text_center(canvas, rows, role, line);
		else
			text_fit(canvas, 0, rows, role, line);
		free(line);
	}
	return rows;
}

int text_wrap(Canvas canvas, const char *role, const char *text)
{
	return wrap(canvas, role, text, false);
}

int text_wrap_centered(Canvas canvas, const char *role, const char *text)
{
	return wrap(canvas, role, text, true);
}

int text_rows(const char *text, int width)
{
	return wrap((Canvas){.width = width}, NULL, text, false);
}

Canvas widget_header(Canvas canvas, const char *title, const char *status)
{
	Canvas row = canvas_pane(canvas, 1, 0, canvas.width - 2, 1);
	int end = status && *status ? text_right(row, 0, "ui.status", status) - 2 : row.width;
	text_fit(canvas_pane(row, 0, 0, end, 1), 0, 0, "ui.title", title);
	return canvas_pane(canvas, 0, 1, canvas.width, canvas.height - 1);
}

static void put_line(Canvas canvas, int x, int y, const char *role, int frame)
{
	canvas_text(canvas, x, y, role, theme_glyph(canvas.theme, "ui.line", frame));
}

void widget_rule(Canvas canvas, int y)
{
	for (int x = 0; x < canvas.width; x++)
		put_line(canvas, x, y, "ui.line", ACROSS);
}

Canvas widget_box(Canvas canvas, const char *role, const char *title)
{
	int right = canvas.width - 1;
	int bottom = canvas.height - 1;
	canvas_clear(canvas, "ui.screen");
	for (int end = 0; end < 2; end++) {
		for (int x = 1; x < right; x++)
			put_line(canvas, x, end * bottom, role, ACROSS);
		for (int y = 1; y < bottom; y++)
			put_line(canvas, end * right, y, role, DOWN);
		put_line(canvas, end * right, 0, role, end ? TOP_RIGHT : TOP_LEFT);
		put_line(canvas, end * right, bottom, role, end ? BOTTOM_RIGHT : BOTTOM_LEFT);
	}
	if (title) {
		Canvas top = canvas_pane(canvas, 2, 0, canvas.width - 5, 1);
		int x = text_fit(top, canvas_text(top, 0, 0, role, " "), 0, "ui.title", title);
		canvas_text(canvas, x + 2, 0, role, " ");
	}
	return canvas_inset(canvas, 1, 1);
}

void widget_bar(Canvas canvas, const char *role, double value, double full)
{
	double share = value > 0 && full > 0 ? fmin(value / full, 1) : 0;
	int filled = (int)lround(share * canvas.width);
	if (share > 0 && share < 1)
		filled = clamp(filled, 1, canvas.width - 1);
	for (int x = 0; x < canvas.width; x++)
		canvas_text(canvas, x, 0, x < filled ? role : "ui.bar",
			    theme_glyph(canvas.theme, "ui.bar", x < filled));
}

int widget_stars(Canvas canvas, int x, int y, int earned, int most)
{
	for (int i = 0; i < most; i++)
		x = canvas_glyph(canvas, x, y, i < earned ? "ui.star" : "ui.no-star", 0);
	return x;
}

void widget_scrollbar(Canvas canvas, int first, int total)
{
	int hidden = total - canvas.height;
	if (hidden <= 0)
		return;
	int length = MAX(canvas.height * canvas.height / total, 1);
	int start = (int)((long)first * (canvas.height - length) / hidden);
	for (int y = 0; y < canvas.height; y++)
		canvas_glyph(canvas, canvas.width - 1, y, "ui.scrollbar",
			     y >= start && y < start + length);
}

void widget_more(Canvas canvas, More edge)
{
	int x = edge == MORE_LEFT ? 0 : edge == MORE_RIGHT ? canvas.width - 1 : 1;
	int y = edge == MORE_ABOVE ? 0 : edge == MORE_BELOW ? canvas.height - 1 : canvas.height / 2;
	/* Three in a line can't be taken for something on the board, and a corner hides least. */
	bool across = edge == MORE_ABOVE || edge == MORE_BELOW;
	for (int i = -1; i <= 1; i++) {
		Canvas cell = canvas_pane(canvas, x + i * across, y + i * !across, 1, 1);
		canvas_clear(cell, "ui.screen");
		canvas_glyph(cell, 0, 0, "ui.more", (int)edge);
	}
}

void widget_more_edges(Canvas canvas, unsigned edges)
{
	for (More edge = 0; edge <= MORE_RIGHT; edge++)
		if (edges >> edge & 1)
			widget_more(canvas, edge);
}
