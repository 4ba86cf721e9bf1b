/*
 * A cell can show two colours, parted as some block character parts them: at any eighth across
 * or down, or by quarters. Each way of parting is a mask of the cell's 64 samples. For each, the
 * commonest ink on either side is found, and the mask under which the most samples get their own
 * ink wins. A cube's edges mostly run across or down, so they fall to an eighth of a cell.
 */
/* The last step of a raster: for each cell, the character that best shows its samples. */
#include "games/cubes/view/raster.h"

#include <stdlib.h>
#include <string.h>

#include "ui/widgets.h"

enum { CELL_INKS = 5 };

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

/*
 * Picks the ink for the samples under the mask, and says how well it does. A sample scores for
 * having that ink, and again for being rightly inked or bare, since the eye follows outlines.
 */
static int pick_ink(const Mix *mix, uint64_t mask, int *ink)
{
	int counts[CELL_INKS];
	int inked = 0;
	int best = -1;
	for (int i = 0; i < mix->count; i++) {
		counts[i] = __builtin_popcountll(mix->where[i] & mask);
		inked += mix->inks[i] ? counts[i] : 0;
	}
	for (int i = 0; i < mix->count; i++) {
		int score = counts[i] + (mix->inks[i] ? inked : counts[i]);
		if (score > best) {
			best = score;
			*ink = mix->inks[i];
		}
	}
	return best;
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
			int fit = pick_ink(&mix, masks[i], &inside) +
				  pick_ink(&mix, ~masks[i], &outside);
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
		   fore == back ? ' '
				: theme_character(raster->canvas.theme, "cubes.blocks", frame));
}

static void draw_dots(const Raster *raster, int x, int y)
{
	const uint8_t *samples = samples_of(raster, x, y);
	uint32_t code = 0;
	int ink = 0;
	bool covered = false;
	for (int row = 0; row < BRAILLE_DOWN; row++) {
		for (int column = 0; column < BRAILLE_ACROSS; column++) {
			int sample = samples[row * raster->size.x + column];
			covered = covered || sample;
			if (!sample || sample == NO_DOT)
				continue;
			code |= braille_dot(column, row);
			if (raster->inks[sample].tone >= raster->inks[ink].tone)
				ink = sample;
		}
	}
	if (code)
		canvas_put(raster->canvas, x, y, raster->inks[ink].style, BRAILLE_BLANK | code);
	else if (covered)
		canvas_text(raster->canvas, x, y, "ui.text", " ");
}

static void draw_character(const Raster *raster, int x, int y)
{
	const Ink *ink = &raster->inks[*samples_of(raster, x, y)];
	uint32_t code = ink->tone == TONE_BLANK ? ' '
						: theme_character(raster->canvas.theme,
								  "cubes.tone", (int)ink->tone - 1);
	if (*samples_of(raster, x, y))
		canvas_put(raster->canvas, x, y, ink->style, code);
}

static void draw_cells(const Raster *raster)
{
	void (*draw)(const Raster *, int, int) = raster->medium == MEDIUM_BLOCKS ? draw_block
						 : raster->medium == MEDIUM_DOTS ? draw_dots
										 : draw_character;
	for (int y = 0; y < raster->canvas.height; y++)
		for (int x = 0; x < raster->canvas.width; x++)
			draw(raster, x, y);
}

void raster_end(Raster *raster)
{
	draw_cells(raster);
	free(raster->samples);
}
