/*
 * The part of a cell that a polygon covers is a mask of 8 by 8 samples, held in one word. Dots and
 * characters are drawn from that at once. Blocks wait until the end, because a cell can show only
 * two colours, divided as some block character divides them: at any eighth, or by quarters. Each
 * block character is then tried, with the commonest colour on either side of it, and the one that
 * gives the most samples their own colour wins.
 */
#include "games/cubes/view/raster.h"

#include <math.h>

#include "ui/board/pixels.h"
#include "ui/widgets.h"

enum {
	GRAIN = 8,
	SAMPLES = GRAIN * GRAIN,
	PERFECT = 2 * SAMPLES,
	CELL_COLORS = 4,
	ALL_DOTS = 0xff
};

#define EACH_ROW UINT64_C(0x0101010101010101)
#define LOWER(rows) (UINT64_MAX << 8 * (8 - (rows)))
#define LEFT(columns) (((1U << (columns)) - 1) * EACH_ROW)
#define QUARTER(x, y) ((LEFT(4) & ~LOWER(4)) << (4 * (x) + 32 * (y)))
#define DIAGONAL (LOWER(4) ^ LEFT(4))
#define DOT_GRAIN ((Point){BRAILLE_ACROSS, BRAILLE_DOWN})

/* The shapes of the frames of cubes.blocks, in their order. The first wins a tie. */
static const uint64_t blocks[] = {
	LOWER(4),      LEFT(4),       LOWER(1),      LOWER(2),      LOWER(3), LOWER(5), LOWER(6),
	LOWER(7),      LEFT(1),       LEFT(2),       LEFT(3),       LEFT(5),  LEFT(6),  LEFT(7),
	QUARTER(0, 0), QUARTER(1, 0), QUARTER(0, 1), QUARTER(1, 1), DIAGONAL,
};

typedef struct CellMix {
	Color colors[CELL_COLORS];
	uint64_t where[CELL_COLORS]; /* no sample is in two of these */
} CellMix;

Medium raster_medium(const Theme *theme)
{
	/* A terminal of eight colours may be the Linux console, whose font has no Braille. */
	if (theme->ascii || theme->lean || theme->depth == DEPTH_8)
		return MEDIUM_LINES;
	return theme->depth >= DEPTH_256 ? MEDIUM_BLOCKS : MEDIUM_DOTS;
}

Raster raster_begin(Canvas canvas)
{
	Medium medium = raster_medium(canvas.theme);
	int cells = medium == MEDIUM_BLOCKS ? canvas.width * canvas.height : 0;
	return (Raster){canvas, medium, NEW_ARRAY(CellMix, cells)};
}

/* Unless it may use the processor's own instruction, the compiler's popcount is a slower call. */
static inline int count_bits(uint64_t bits)
{
	bits -= bits >> 1 & 0x55 * EACH_ROW;
	bits = (bits & 0x33 * EACH_ROW) + (bits >> 2 & 0x33 * EACH_ROW);
	return (int)(((bits + (bits >> 4)) & 0x0f * EACH_ROW) * EACH_ROW >> 56);
}

/* If the cell has too many colours, the new one takes the place of one of them. */
static void mix_in(CellMix *mix, uint64_t mask, Color color)
{
	int slot = 0;
	for (int i = 0; i < CELL_COLORS; i++) {
		mix->where[i] &= ~mask;
		if (mix->colors[i] == color || (!mix->where[i] && mix->colors[slot] != color))
			slot = i;
	}
	mix->colors[slot] = color;
	mix->where[slot] |= mask;
}

/* Clears the `covered` dots of a cell and sets `dots`. It takes the style of most of its dots. */
static void put_dots(Canvas canvas, Point at, unsigned covered, unsigned dots, Style style)
{
	const Cell *cell = canvas_cell(&canvas, at.x, at.y);
	if (!cell || !covered)
		return;
	bool has_dots = (cell->code | ALL_DOTS) == (BRAILLE_BLANK | ALL_DOTS);
	unsigned kept = has_dots ? cell->code & ALL_DOTS & ~covered : 0;
	canvas_put(canvas, at.x, at.y, count_bits(kept) > count_bits(dots) ? cell->style : style,
		   kept | dots ? BRAILLE_BLANK | kept | dots : ' ');
}

static void shade_dots(Canvas canvas, Point at, uint64_t mask, Style style, Tone tone)
{
	/* The dots of each tone, in even and in odd columns. */
	static const uint8_t patterns[][2] = {{0, 0}, {0x01, 0x04}, {0x95, 0x95}, {0xff, 0xff}};
	unsigned covered = 0;
	for (int y = 0; y < BRAILLE_DOWN; y++)
		for (int x = 0; x < BRAILLE_ACROSS; x++)
			if (mask >> ((2 * y + 1) * GRAIN + 4 * x + 2) & 1) /* the dot's middle */
				covered |= braille_dot(x, y);
	put_dots(canvas, at, covered, covered & patterns[tone][at.x % 2], style);
}

/* The first sample whose middle is at or past `at`, in a line of that many cells. */
static int sample_from(double at, int cells)
{
	return at <= 0 ? 0 : at >= cells ? cells * GRAIN : (int)(at * GRAIN + 0.5);
}

/*
 * Sets a mask for each cell of a row, and returns the first cell and the one after the last. Except
 * for blocks, the samples are shifted so that one falls on the middle of each dot and character.
 */
static Point cover_row(const Raster *raster, const Spot *corners, int count, int y, uint64_t *masks)
{
	double shift = raster->medium == MEDIUM_BLOCKS ? 0 : 0.5 / GRAIN;
	int width = raster->canvas.width;
	Point used = {width, 0};
	for (int line = 0; line < GRAIN; line++) {
		double level = y + (line + 0.5) / GRAIN - shift;
		int from = width * GRAIN;
		int to = 0;
		for (int i = 0, j = count - 1; i < count; j = i++) {
			Spot a = corners[i];
			Spot b = corners[j];
			if ((a.y < level) == (b.y < level))
				continue;
			int x = sample_from(shift + a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y),
					    width);
			from = MIN(from, x);
			to = MAX(to, x);
		}
		used = (Point){MIN(used.x, from / GRAIN), MAX(used.y, (to + GRAIN - 1) / GRAIN)};
		for (int x = from / GRAIN; x * GRAIN < to; x++)
			masks[x] |= (uint64_t)((1U << MIN(to - x * GRAIN, GRAIN)) -
					       (1U << MAX(from - x * GRAIN, 0)))
				    << line * GRAIN;
	}
	return used;
}

void raster_fill(const Raster *raster, const Spot *corners, int count, Ink ink)
{
	Canvas canvas = raster->canvas;
	const Role *role = theme_role(canvas.theme, ink.role);
	Color color = role->spec.fg || !role->spec.bg ? role->ink : role->fill;
	color = color_degrade(color_shade(color, ink.light * SHADE_STEP), canvas.theme->depth);
	bool signs = ink.tone && raster->medium == MEDIUM_LINES;
	uint32_t sign =
		signs ? theme_character(canvas.theme, "cubes.tone", (int)ink.tone - 1) : ' ';
	int top = canvas.height * GRAIN;
	int bottom = 0;
	for (int i = 0; i < count; i++) {
		top = MIN(top, sample_from(corners[i].y, canvas.height));
		bottom = MAX(bottom, sample_from(corners[i].y, canvas.height));
	}
	uint64_t *masks = NEW_ARRAY(uint64_t, canvas.width);
	for (int y = top / GRAIN; y * GRAIN < bottom; y++) {
		Point used = cover_row(raster, corners, count, y, masks);
		for (int x = used.x; x < used.y; masks[x++] = 0) {
			if (raster->medium == MEDIUM_BLOCKS && masks[x])
				mix_in(&raster->mixes[y * canvas.width + x], masks[x], color);
			else if (raster->medium == MEDIUM_DOTS)
				shade_dots(canvas, (Point){x, y}, masks[x], role->style, ink.tone);
			else if (masks[x] >> (GRAIN + 1) * GRAIN / 2 & 1) /* the middle sample */
				canvas_put(canvas, x, y, role->style, sign);
		}
	}
	free(masks);
}

/*
 * Chooses a colour, or bare paper, for a part of a cell that has `counts` of each colour among its
 * `size` samples. Returns how well that fits. A sample scores for getting its own colour, and again
 * for being rightly painted or bare, since the eye follows outlines.
 */
static inline int choose_color(const CellMix *mix, const int *counts, int size, Color *color)
{
	int painted = counts[0] + counts[1] + counts[2] + counts[3];
	int most = 0;
	for (int i = 1; i < CELL_COLORS; i++)
		most = counts[i] > counts[most] ? i : most;
	int bare = 2 * (size - painted);
	*color = painted + counts[most] > bare ? mix->colors[most] : COLOR_UNSET;
	return MAX(painted + counts[most], bare);
}

static void draw_block(Canvas canvas, Point at, const CellMix *mix)
{
	Color fore = COLOR_UNSET, back = COLOR_UNSET;
	int frame = 0;
	int totals[CELL_COLORS], within[CELL_COLORS], beyond[CELL_COLORS];
	for (int j = 0; j < CELL_COLORS; j++) {
		totals[j] = mix->where[j] ? count_bits(mix->where[j]) : 0;
		fore = back = totals[j] == SAMPLES ? mix->colors[j] : fore;
	}
	for (int i = 0, best = fore == COLOR_UNSET ? 0 : PERFECT;
	     i < COUNT(blocks) && best < PERFECT; i++) {
		for (int j = 0; j < CELL_COLORS; j++) {
			within[j] = totals[j] ? count_bits(mix->where[j] & blocks[i]) : 0;
			beyond[j] = totals[j] - within[j];
		}
		Color inside, outside;
		int size = count_bits(blocks[i]);
		int fit = choose_color(mix, within, size, &inside) +
			  choose_color(mix, beyond, SAMPLES - size, &outside);
		if (fit > best) {
			best = fit;
			frame = i;
			fore = inside;
			back = outside;
		}
	}
	uint32_t code = fore == back ? ' ' : theme_character(canvas.theme, "cubes.blocks", frame);
	if (fore != COLOR_UNSET || back != COLOR_UNSET)
		pixels_split(canvas, at, code, fore, back);
}

void raster_end(const Raster *raster)
{
	Canvas canvas = raster->canvas;
	for (int i = 0; raster->medium == MEDIUM_BLOCKS && i < canvas.width * canvas.height; i++) {
		const CellMix *mix = &raster->mixes[i];
		if (mix->where[0] | mix->where[1] | mix->where[2] | mix->where[3])
			draw_block(canvas, (Point){i % canvas.width, i / canvas.width}, mix);
	}
	free(raster->mixes);
}

int raster_trace(Spot from, Spot to, Point grain, Point points[LONGEST_TRACE])
{
	Spot way = {to.x - from.x, to.y - from.y};
	int count =
		(int)fmin(ceil(fmax(fabs(way.x) * grain.x, fabs(way.y) * grain.y)), LONGEST_TRACE);
	for (int i = 0; i < count; i++)
		points[i] = (Point){(int)floor((from.x + way.x * i / count) * grain.x),
				    (int)floor((from.y + way.y * i / count) * grain.y)};
	return count;
}

/* Sets every dot of a line, or with a `stride` of 2, every other. */
static void draw_line(Canvas canvas, Spot from, Spot to, const char *role, int stride)
{
	Point points[LONGEST_TRACE];
	int count = raster_trace(from, to, DOT_GRAIN, points);
	for (const Point *at = points; at < points + count; at += stride) {
		if (at->x < 0 || at->y < 0)
			continue;
		unsigned dot = braille_dot(at->x % BRAILLE_ACROSS, at->y % BRAILLE_DOWN);
		put_dots(canvas, (Point){at->x / BRAILLE_ACROSS, at->y / BRAILLE_DOWN}, dot, dot,
			 theme_style(canvas.theme, role));
	}
}

/* Lines between the middles of dots are even, and two faces draw the edge that they share alike. */
static Spot middle_of_dot(Spot at)
{
	return (Spot){(floor(at.x * BRAILLE_ACROSS) + 0.5) / BRAILLE_ACROSS,
		      (floor(at.y * BRAILLE_DOWN) + 0.5) / BRAILLE_DOWN};
}

void raster_outline(const Raster *raster, const Spot *corners, int count, const char *role)
{
	for (int i = 0, j = count - 1; i < count && raster->medium == MEDIUM_DOTS; j = i++)
		draw_line(raster->canvas, middle_of_dot(corners[i]), middle_of_dot(corners[j]),
			  role, 1);
}

void raster_dotted_line(Canvas canvas, Spot from, Spot to, const char *role)
{
	if (raster_medium(canvas.theme) != MEDIUM_LINES) {
		draw_line(canvas, from, to, role, 2);
		return;
	}
	Point cells[LONGEST_TRACE];
	const char *dot = theme_glyph(canvas.theme, "cubes.tone", 0);
	for (int i = 0, count = raster_trace(from, to, (Point){1, 1}, cells); i < count; i++)
		canvas_text(canvas, cells[i].x, cells[i].y, role, dot);
}
