#include "ui/canvas.h"

#include <string.h>

#include "base/utf8.h"

Canvas surface_begin(Surface *surface, const Theme *theme, int width, int height)
{
	size_t count = (size_t)width * (size_t)height;
	*surface = (Surface){
		mem_resize(surface->cells, count, sizeof(Cell)), width, height, {{-1, -1}, false}};
	Cell blank = {.code = ' ', .style = theme_style(theme, "ui.screen")};
	for (size_t i = 0; i < count; i++)
		surface->cells[i] = blank;
	return (Canvas){surface, theme, 0, 0, width, height, {0, 0, width, height}};
}

void surface_free(Surface *surface)
{
	free(surface->cells);
	*surface = (Surface){0};
}

Canvas canvas_pane(Canvas canvas, int x, int y, int width, int height)
{
	Rect clip = canvas.clip;
	canvas.left += x;
	canvas.top += y;
	canvas.width = MAX(width, 0);
	canvas.height = MAX(height, 0);
	canvas.clip.x = MAX(clip.x, canvas.left);
	canvas.clip.y = MAX(clip.y, canvas.top);
	canvas.clip.width = MIN(clip.x + clip.width, canvas.left + width) - canvas.clip.x;
	canvas.clip.height = MIN(clip.y + clip.height, canvas.top + height) - canvas.clip.y;
	return canvas;
}

Canvas canvas_inset(Canvas canvas, int dx, int dy)
{
	return canvas_pane(canvas, dx, dy, canvas.width - 2 * dx, canvas.height - 2 * dy);
}

Canvas canvas_centered(Canvas canvas, int width, int height)
{
	width = MIN(width, canvas.width);
	height = MIN(height, canvas.height);
	return canvas_pane(canvas, (canvas.width - width) / 2, (canvas.height - height) / 2, width,
			   height);
}

Rect canvas_rect(Canvas canvas)
{
	return (Rect){canvas.left, canvas.top, canvas.width, canvas.height};
}

Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
	Point at = {canvas->left + x, canvas->top + y};
	if (!rect_contains(canvas->clip, at))
		return NULL;
	return &canvas->surface->cells[(ptrdiff_t)at.y * canvas->surface->width + at.x];
}

/* Overwriting half of a wide character blanks its other half. */
static void write_cell(const Surface *surface, Cell *cell, uint32_t code, Style style)
{
	if (!cell->code)
		cell[-1].code = ' ';
	if (cell + 1 < surface->cells + (ptrdiff_t)surface->width * surface->height &&
	    !cell[1].code)
		cell[1].code = ' ';
	if (style.bg == COLOR_UNSET)
		style.bg = cell->style.bg;
	*cell = (Cell){.code = code, .style = style};
}

static Style with_ink(const Theme *theme, Style style)
{
	if (style.fg == COLOR_UNSET)
		style.fg = theme_style(theme, "ui.screen").fg;
	return style;
}

static void add_mark(Cell *cell, uint32_t mark)
{
	if (cell && !cell->code)
		cell--;
	for (int i = 0; cell && i < CELL_MARKS; i++) {
		if (!cell->marks[i]) {
			cell->marks[i] = mark;
			return;
		}
	}
}

static int put(const Canvas *canvas, int x, int y, Style style, uint32_t code)
{
	code = utf8_printable(code);
	int width = utf8_code_width(code);
	const Theme *theme = canvas->theme;
	bool ascii = theme->ascii && !(theme->keeps_wide && width == 2);
	if (width == 0) {
		if (code && !ascii)
			add_mark(canvas_cell(canvas, x - 1, y), code);
		return x;
	}

	Cell *cell = canvas_cell(canvas, x, y);
	Cell *half = width > 1 ? canvas_cell(canvas, x + 1, y) : NULL;
	bool whole = width == 1 || (cell && half);
	if (half)
		write_cell(canvas->surface, half, ' ', style);
	if (cell)
		write_cell(canvas->surface, cell,
			   !whole  ? ' '
			   : ascii ? utf8_to_ascii(code)
				   : code,
			   style);
	if (half && whole && !ascii)
		half->code = 0;
	return x + width;
}

int canvas_put(Canvas canvas, int x, int y, Style style, uint32_t code)
{
	return put(&canvas, x, y, with_ink(canvas.theme, style), code);
}

int canvas_span(Canvas canvas, int x, int y, const char *role, const char *text, size_t size)
{
	Style style = with_ink(canvas.theme, theme_style(canvas.theme, role));
	for (const char *end = text + size; text < end;)
		x = put(&canvas, x, y, style, utf8_next(&text));
	return x;
}

int canvas_text(Canvas canvas, int x, int y, const char *role, const char *text)
{
	return canvas_span(canvas, x, y, role, text, strlen(text));
}

int canvas_printf(Canvas canvas, int x, int y, const char *role, const char *format, ...)
{
	va_list values;
	va_start(values, format);
	char *text = mem_vformat(format, values);
	va_end(values);
	x = canvas_text(canvas, x, y, role, text);
	free(text);
	return x;
}

int canvas_glyph(Canvas canvas, int x, int y, const char *role, int frame)
{
	return canvas_text(canvas, x, y, role, theme_glyph(canvas.theme, role, frame));
}

void canvas_clear(Canvas canvas, const char *role)
{
	Style style = theme_style(canvas.theme, "ui.screen");
	Style own = theme_style(canvas.theme, role);
	if (own.bg != COLOR_UNSET)
		style.bg = own.bg;
	style.attrs = own.attrs & ATTR_REVERSE;
	for (int y = 0; y < canvas.height; y++)
		for (int x = 0; x < canvas.width; x++)
			put(&canvas, x, y, style, ' ');
}

void canvas_tint(Canvas canvas, const char *role)
{
	Style tint = theme_style(canvas.theme, role);
	for (int y = 0; y < canvas.height; y++) {
		for (int x = 0; x < canvas.width; x++) {
			Cell *cell = canvas_cell(&canvas, x, y);
			if (!cell)
				continue;
			/* In a theme of few colours the cell may have the tint's already. */
			if (tint.bg != COLOR_UNSET && tint.bg == cell->style.bg &&
			    tint.fg == cell->style.fg)
				cell->style.attrs ^= ATTR_REVERSE;
			if (tint.fg != COLOR_UNSET)
				cell->style.fg = tint.fg;
			if (tint.bg != COLOR_UNSET)
				cell->style.bg = tint.bg;
			/* Reversing twice cancels, so a cursor shows on a selection. */
			cell->style.attrs = (cell->style.attrs | tint.attrs) ^
					    (cell->style.attrs & tint.attrs & ATTR_REVERSE);
		}
	}
}

void canvas_caret(Canvas canvas, int x, int y, bool shown)
{
	Caret *caret = &canvas.surface->caret;
	if (canvas_cell(&canvas, x, y) && (shown || !caret->shown))
		*caret = (Caret){{canvas.left + x, canvas.top + y}, shown};
}
