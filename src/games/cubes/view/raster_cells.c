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

#include "ui/board/pixels.h"
#include "ui/widgets.h"

enum { CELL_INKS = 5, PERFECT_FIT = 2 * BLOCK_GRAIN * BLOCK_GRAIN };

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
	int totals[CELL_INKS]; /* of the bits in `where` */
	int count;
} Mix;

static const uint8_t *samples_of(const Raster *raster, int x, int y)
{
	return raster->samples + (ptrdiff_t)y * raster->grain.y * raster->size.x +
	       (ptrdiff_t)x * raster->grain.x;
}

/* Unless it may use the processor's own instruction, the compiler's popcount is a slower call. */
static inline int count_bits(uint64_t bits)
{
	bits -= bits >> 1 & 0x55 * EACH_ROW;
	bits = (bits & 0x33 * EACH_ROW) + (bits >> 2 & 0x33 * EACH_ROW);
	return (int)(((bits + (bits >> 4)) & 0x0f * EACH_ROW) * EACH_ROW >> 56);
}

static uint64_t row_at(const uint8_t *samples, int stride, int y)
{
	uint64_t row;
	memcpy(&row, samples + (ptrdiff_t)y * stride, sizeof row);
	return row;
}

static bool is_plain(const uint8_t *samples, int stride)
{
	uint64_t differences = 0;
	for (int y = 0; y < BLOCK_GRAIN; y++)
		differences |= row_at(samples, stride, y) ^ *samples * EACH_ROW;
	return !differences;
}

/* A bit for each of the cell's samples that has that ink. Compares a whole row at a time. */
static uint64_t find_ink(const uint8_t *samples, int stride, int ink)
{
	static const uint8_t bit_of_column[BLOCK_GRAIN] = {1, 2, 4, 8, 16, 32, 64, 128};
	uint64_t bits;
	memcpy(&bits, bit_of_column, sizeof bits);
	uint64_t where = 0;
	for (int y = 0; y < BLOCK_GRAIN; y++) {
		uint64_t row = row_at(samples, stride, y) ^ (uint64_t)ink * EACH_ROW;
		/* The top bit of each byte that is now 0; then all of that byte. */
		uint64_t same =
			~(((row & 0x7f * EACH_ROW) + 0x7f * EACH_ROW) | row) & 0x80 * EACH_ROW;
		same = (same >> 7) * 0xff;
		where |= (same & bits) * EACH_ROW >> 56 << BLOCK_GRAIN * y;
	}
	return where;
}

static Mix mix_of(const uint8_t *samples, int stride)
{
	Mix mix = {0};
	for (uint64_t left = UINT64_MAX; left && mix.count < CELL_INKS; mix.count++) {
		int first = __builtin_ctzll(left);
		int ink = samples[first / BLOCK_GRAIN * stride + first % BLOCK_GRAIN];
		mix.inks[mix.count] = ink;
		mix.where[mix.count] = find_ink(samples, stride, ink);
		mix.totals[mix.count] = count_bits(mix.where[mix.count]);
		left &= ~mix.where[mix.count];
	}
	return mix;
}

/* The samples on one side of a mask. */
typedef struct {
	int bare, inked;
	int ink, most; /* the commonest ink, and its samples */
} Side;

static inline void tally(Side *side, int ink, int count)
{
	side->inked += ink ? count : 0;
	side->bare += ink ? 0 : count;
	if (ink && count > side->most) {
		side->ink = ink;
		side->most = count;
	}
}

/*
 * Picks that ink or bare paper, and says how well it does. A sample scores for having its own
 * ink, and again for being rightly inked or bare, since the eye follows outlines.
 */
static inline int pick_ink(Side *side)
{
	side->ink = side->most + side->inked > 2 * side->bare ? side->ink : 0;
	return MAX(side->most + side->inked, 2 * side->bare);
}

static void draw_block(const Raster *raster, int x, int y)
{
	const uint8_t *samples = samples_of(raster, x, y);
	int fore = *samples;
	int back = *samples;
	int frame = 0;
	if (!is_plain(samples, raster->size.x)) {
		Mix mix = mix_of(samples, raster->size.x);
		for (int i = 0, best = 0; i < COUNT(masks) && best < PERFECT_FIT; i++) {
			Side inside = {0};
			Side outside = {0};
			for (int j = 0; j < mix.count; j++) {
				int count = count_bits(mix.where[j] & masks[i]);
				tally(&inside, mix.inks[j], count);
				tally(&outside, mix.inks[j], mix.totals[j] - count);
			}
			int fit = pick_ink(&inside) + pick_ink(&outside);
			if (fit > best) {
				best = fit;
				frame = i;
				fore = inside.ink;
				back = outside.ink;
			}
		}
	}
	if (!fore && !back)
		return;
	pixels_split(raster->canvas, (Point){x, y},
		     theme_character(raster->canvas.theme, "cubes.blocks", frame),
		     fore ? raster->inks[fore].style.fg : COLOR_UNSET,
		     back ? raster->inks[back].style.fg : COLOR_UNSET);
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

static bool is_row_bare(const Raster *raster, int y)
{
	const uint8_t *samples = samples_of(raster, 0, y);
	int count = raster->size.x * raster->grain.y;
	return !count || (!*samples && memcmp(samples, samples + 1, (size_t)count - 1) == 0);
}

void raster_end(Raster *raster)
{
	void (*draw)(const Raster *, int, int) = raster->medium == MEDIUM_BLOCKS ? draw_block
						 : raster->medium == MEDIUM_DOTS ? draw_dots
										 : draw_character;
	for (int y = 0; y < raster->canvas.height; y++) {
		if (is_row_bare(raster, y))
			continue;
		for (int x = 0; x < raster->canvas.width; x++)
			draw(raster, x, y);
	}
	free(raster->samples);
}
