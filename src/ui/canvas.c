
#include "ui/canvas.h"

#include <string.h>

#include "base/utf8.h"

Canvas surface_begin(Surface *surface, const Theme *theme, int width, int height)
{
	size_t count = (size_t)width * (size_t)height;
	*surface = (Surface){
		mem_resize(surface->cells, count, sizeof(Cell)), width, height, {{-1, -1}, false}};
	Cell blank = {.code = ' ', .style = theme->screen};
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
	style.fg = style.fg == COLOR_UNSET ? theme->screen.fg : style.fg;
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
	return put(&canvas, x, y, style, code);
}

int canvas_span(Canvas canvas, int x, int y, const char *role, const char *text, size_t size)
{
	Style style = theme_style(canvas.theme, role);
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
	Style style = canvas.theme->screen;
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
	for (int i = 0; i < canvas.width * canvas.height; i++) {
		Cell *cell = canvas_cell(&canvas, i % canvas.width, i / canvas.width);
		if (!cell)
			continue;
		Style *style = &cell->style;
		/* In a theme of few colours the cell may have the tint's already. */
		if (tint.bg != COLOR_UNSET && tint.bg == style->bg && tint.fg == style->fg)
			style->attrs ^= ATTR_REVERSE;
		style->fg = tint.fg == COLOR_UNSET ? style->fg : tint.fg;
		style->bg = tint.bg == COLOR_UNSET ? style->bg : tint.bg;
		/* Reversing twice cancels, so a cursor shows on a selection. */
		style->attrs =
			(style->attrs | tint.attrs) ^ (style->attrs & tint.attrs & ATTR_REVERSE);
	}
}

void canvas_caret(Canvas canvas, int x, int y, bool shown)
{
	Caret *caret = &canvas.surface->caret;
	if (canvas_cell(&canvas, x, y) && (shown || !caret->shown))
		*caret = (Caret){{canvas.left + x, canvas.top + y}, shown};
}

static void print_color(FILE *out, Color color, int base)
{
	if (color >= COLOR_RGB)
		fprintf(out, ";%d;2;%d;%d;%d", base + 8, color >> 16 & 0xff, color >> 8 & 0xff,
			color & 0xff);
	else if (color >= 16)
		fprintf(out, ";%d;5;%d", base + 8, color);
	else if (color >= 0)
		fprintf(out, ";%d", color < 8 ? base + color : base + 60 + color - 8);
}

static void print_style(FILE *out, Style style)
{
	static const int codes[] = {1, 2, 4, 7, 3};
	fputs("\033[0", out);
	for (int i = 0; i < COUNT(codes); i++)
		if (style.attrs & 1U << i)
			fprintf(out, ";%d", codes[i]);
	print_color(out, style.fg, 30);
	print_color(out, style.bg, 40);
	fputc('m', out);
}

static void print_row(const Cell *row, int width, bool styled, FILE *out)
{
	static const Style plain = {COLOR_DEFAULT, COLOR_DEFAULT, 0};
	while (width > 0 && row[width - 1].code == ' ' &&
	       (!styled || row[width - 1].style.bg == COLOR_DEFAULT))
		width--;

	Style style = plain;
	for (const Cell *cell = row; cell < row + width; cell++) {
		char bytes[UTF8_SIZE];
		if (styled && !style_equal(style, cell->style))
			print_style(out, style = cell->style);
		utf8_bytes(cell->code, bytes);
		fputs(bytes, out);
		for (int i = 0; i < CELL_MARKS && cell->marks[i]; i++)
			fwrite(bytes, 1, (size_t)utf8_bytes(cell->marks[i], bytes), out);
	}
	if (!style_equal(style, plain))
		print_style(out, plain);
	fputc('\n', out);
}

void surface_print(const Surface *surface, ColorDepth depth, FILE *out)
{
	for (int y = 0; y < surface->height; y++)
		print_row(&surface->cells[(ptrdiff_t)y * surface->width], surface->width,
			  depth != DEPTH_NONE, out);
}
