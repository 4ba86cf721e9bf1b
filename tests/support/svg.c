#include "support/svg.h"

#include "base/utf8.h"
#include "ui/theme.h"

enum {
	WIDTH = 8,
	HEIGHT = 16,
	MARGIN = 8,
	INK = 0xe5e5e5,
	UPPER_HALF = 0x2580,
	FULL_BLOCK = 0x2588
};

static int rgb_of(const Cell *cell, bool fore)
{
	bool inked = fore != ((cell->style.attrs & ATTR_REVERSE) != 0);
	Color color = inked ? cell->style.fg : cell->style.bg;
	return color != COLOR_DEFAULT ? color_rgb(color) : inked ? INK : 0;
}

/* Blocks are drawn as shapes, since a font would leave gaps between them. */
static bool is_block(const Cell *cell)
{
	return cell->code >= UPPER_HALF && cell->code <= FULL_BLOCK;
}

static int rgb_of_half(const Cell *cell, bool lower)
{
	return rgb_of(cell, is_block(cell) && (cell->code == FULL_BLOCK ||
					       lower != (cell->code == UPPER_HALF)));
}

static void put_pixels(const Cell *row, int width, int y, FILE *out)
{
	for (int x = 0, end; x < width; x = end) {
		int rgb = rgb_of_half(&row[x], y % 2);
		for (end = x + 1; end < width && rgb_of_half(&row[end], y % 2) == rgb;)
			end++;
		if (rgb)
			fprintf(out, "<path d='M%d %dh%dv8H%dz' fill='#%06x'/>", x * WIDTH,
				y * HEIGHT / 2, (end - x) * WIDTH, x * WIDTH, rgb);
	}
}

static void put_text(const Cell *row, int width, int y, FILE *out)
{
	for (int x = 0; x < width; x++)
		if (row[x].code > ' ' && !is_block(&row[x]))
			fprintf(out, "<text x='%d' y='%d' fill='#%06x'>&#%u;</text>", x * WIDTH,
				y * HEIGHT + HEIGHT * 3 / 4, rgb_of(&row[x], true), row[x].code);
}

char *svg_of_surface(const Surface *surface)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fprintf(out,
		"<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-size='13' "
		"font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' "
		"shape-rendering='crispEdges'>\n"
		"<rect width='100%%' height='100%%'/><g transform='translate(%d %d)'>\n",
		surface->width * WIDTH + 2 * MARGIN, surface->height * HEIGHT + 2 * MARGIN, MARGIN,
		MARGIN);
	for (int y = 0; y < surface->height; y++) {
		const Cell *row = &surface->cells[(ptrdiff_t)y * surface->width];
		put_pixels(row, surface->width, 2 * y, out);
		put_pixels(row, surface->width, 2 * y + 1, out);
		put_text(row, surface->width, y, out);
		fputc('\n', out);
	}
	fputs("</g></svg>\n", out);
	fclose(out);
	return text;
}
