/* A surface as lines of text, for `show`, --plain and the tests. */
#include "ui/canvas.h"

#include <stddef.h>

#include "base/utf8.h"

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
