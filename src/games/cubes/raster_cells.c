/*
 * A cell can show two colours, parted as some block character parts them: at any eighth across
 * or down, or by quarters. Each way of parting is a mask of the cell's 64 samples. For each, the
 * commonest ink on either side is found, and the mask under which the most samples get their own
 * ink wins. A cube's edges mostly run across or down, so they fall to an eighth of a cell.
 */
#include "games/cubes/raster_cells.h"

#include <string.h>

#include "base/utf8.h"

enum { CELL_INKS = 5, BRAILLE = 0x2800 };

#define EACH_ROW UINT64_C(0x0101010101010101)
#define LOWER(rows) (UINT64_MAX << 8 * (8 - (rows)))
#define LEFT(columns) (((1U << (columns)) - 1) * EACH_ROW)

/* In the order of the frames of cubes.blocks. The first wins a tie. */
static const uint64_t masks[] = {
	LOWER(4),
	LEFT(4),
	LOWER(1),
	LOWER(2),
	LOWER(3),
	LOWER(5),
	LOWER(6),
	LOWER(7),
	LEFT(1),
	LEFT(2),
	LEFT(3),
	LEFT(5),
	LEFT(6),
	LEFT(7),
	~LOWER(4) & LEFT(4),
	~LOWER(4) & ~LEFT(4),
	LOWER(4) & LEFT(4),
	LOWER(4) & ~LEFT(4),
	LOWER(4) ^ LEFT(4),
};

/* The inks in one cell, and where each is. */
typedef struct {
	int inks[CELL_INKS];
	uint64_t where[CELL_INKS];
	int count;
} Mix;

static uint32_t glyph_code(const Raster *raster, const char *role, int frame)
{
	const char *glyph = theme_glyph(raster->canvas.theme, role, frame);
	return *glyph ? utf8_next(&glyph) : ' ';
}

static const uint8_t *samples_of(const Raster *raster, int x, int y)
{
	return raster->samples + (ptrdiff_t)y * raster->grain.y * raster->size.x +
	       (ptrdiff_t)x * raster->grain.x;
}

static bool is_plain(const uint8_t *samples, int stride)
{
	uint64_t differences = 0;
	for (int y = 0; y < BLOCK_GRAIN; y++) {
		uint64_t row;
		memcpy(&row, samples + (ptrdiff_t)y * stride, sizeof row);
		differences |= row ^ *samples * EACH_ROW;
	}
	return !differences;
}

static Mix mix_of(const uint8_t *samples, int stride)
{
	Mix mix = {.inks = {*samples}, .count = 1};
	int at = 0;
	for (int bit = 0; bit < BLOCK_GRAIN * BLOCK_GRAIN; bit++) {
		int ink = samples[bit / BLOCK_GRAIN * stride + bit % BLOCK_GRAIN];
		if (at == CELL_INKS || mix.inks[at] != ink)
			for (at = 0; at < mix.count && mix.inks[at] != ink;)
				at++;
		if (at == CELL_INKS)
			continue;
		mix.count = MAX(mix.count, at + 1);
		mix.inks[at] = ink;
		mix.where[at] |= UINT64_C(1) << bit;
	}
	return mix;
}

/* How many samples under the mask have the commonest ink there. */
static int commonest(const Mix *mix, uint64_t mask, int *ink)
{
	int most = -1;
	for (int i = 0; i < mix->count; i++) {
		int count = __builtin_popcountll(mix->where[i] & mask);
		if (count > most) {
			most = count;
			*ink = mix->inks[i];
		}
	}
	return most;
}

static void draw_block(const Raster *raster, int x, int y)
{
	const uint8_t *samples = samples_of(raster, x, y);
	int fore = *samples;
	int back = *samples;
	int frame = 0;
	if (!is_plain(samples, raster->size.x)) {
		Mix mix = mix_of(samples, raster->size.x);
		for (int i = 0, best = 0; i < COUNT(masks); i++) {
			int inside = 0;
			int outside = 0;
			int fit = commonest(&mix, masks[i], &inside) +
				  commonest(&mix, ~masks[i], &outside);
			if (fit > best) {
				best = fit;
				frame = i;
				fore = inside;
				back = outside;
			}
		}
	}
	if (!fore && !back)
		return;
	/* The paper's colour may be the terminal's own, which only reversing can put in front. */
	Style style = raster->inks[fore ? fore : back].style;
	style.bg = fore && back ? raster->inks[back].style.fg : COLOR_UNSET;
	style.attrs = fore ? 0 : ATTR_REVERSE;
	canvas_put(raster->canvas, x, y, style,
		   fore == back ? ' ' : glyph_code(raster, "cubes.blocks", frame));
}

static void draw_dots(const Raster *raster, int x, int y)
{
	static const uint32_t dots[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
	const uint8_t *samples = samples_of(raster, x, y);
	uint32_t code = 0;
	int ink = 0;
	for (int row = 0; row < COUNT(dots); row++) {
		for (int column = 0; column < COUNT(*dots); column++) {
			int sample = samples[row * raster->size.x + column];
			code |= sample ? dots[row][column] : 0;
			if (sample && raster->inks[sample].tone >= raster->inks[ink].tone)
				ink = sample;
		}
	}
	if (code)
		canvas_put(raster->canvas, x, y, raster->inks[ink].style, BRAILLE | code);
}

static void draw_character(const Raster *raster, int x, int y)
{
	const Ink *ink = &raster->inks[*samples_of(raster, x, y)];
	int stroke = raster->strokes[y * raster->size.x + x];
	if (stroke || ink->tone != TONE_BLANK)
		canvas_put(raster->canvas, x, y, ink->style,
			   stroke ? glyph_code(raster, "cubes.edge", stroke - 1)
				  : glyph_code(raster, "cubes.tone", (int)ink->tone - 1));
}

void raster_draw_cells(const Raster *raster)
{
	void (*draw)(const Raster *, int, int) = raster->medium == MEDIUM_BLOCKS ? draw_block
						 : raster->medium == MEDIUM_DOTS ? draw_dots
										 : draw_character;
	for (int y = 0; y < raster->canvas.height; y++)
		for (int x = 0; x < raster->canvas.width; x++)
			draw(raster, x, y);
}
