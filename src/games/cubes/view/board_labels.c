/*
 * A label says all that its cube does, so a cube that points away or is hidden can still be read.
 * Labels are placed in turn, each at the cheapest of some spots round its cube, where covering
 * its own cube costs little, another cube more, and another label too much. If they crowd the
 * picture they are placed again in a shorter form. Nothing that a strike or a choice changes
 * affects their size, so they stay put while the player plays.
 */
#include "base/utf8.h"
#include "games/cubes/view/board.h"

enum {
	BARE = -1, /* what covers a cell, where it is no cube */
	LABEL = -2,
	OWN_COST = 2,
	OTHER_COST = 5,
	STRAY_COST = 3, /* for each spot passed over */
	CLASH_COST = 1000,
	CROWDED = 14, /* the mean cost at which labels are shortened */
	NEAR_SPOTS = 6,
	ALL_SPOTS = 18,
	MANY_CUBES = 32, /* with more, a label far from its cube would mislead */
	NUMBER_SIZE = 12,
};

typedef struct {
	const PuzzleBoard *board;
	const Lens *lens;
	Canvas canvas;
	Pose kinds;
	bool brief;
	int *cover; /* for each cell */
} Labeller;

char *puzzle_board_name(const Theme *theme, CubeKind kind, const char *number)
{
	return mem_format("%s%s%s", theme_glyph(theme, "cubes.kind", 2 * (int)kind), number,
			  theme_glyph(theme, "cubes.kind", 2 * (int)kind + 1));
}

static void write_step(const Labeller *self, int step, FILE *out)
{
	const Puzzle *puzzle = self->board->puzzle;
	const Theme *theme = self->canvas.theme;
	for (int lamp = 0; lamp < LAMPS && puzzle->type == TYPE_LIGHT; lamp++)
		fputs(theme_glyph(theme, "cubes.lamp", lamp <= step), out);
	if (puzzle->type == TYPE_SPIN)
		fprintf(out, "%s%s",
			theme_glyph(theme, "cubes.heading",
				    lens_heading(puzzle, self->board->orbit, step)),
			self->brief && !puzzle_has_targets(puzzle)
				? ""
				: puzzle_step_name(TYPE_SPIN, step));
}

static char *text_of(const Labeller *self, int cube)
{
	const Puzzle *puzzle = self->board->puzzle;
	const Theme *theme = self->canvas.theme;
	CubeKind kind = self->kinds.of[cube];
	char number[NUMBER_SIZE];
	snprintf(number, sizeof number, "%d", cube);
	char *name = puzzle_board_name(theme, kind, number);
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	fputs(self->brief && kind == CUBE_STRIKABLE ? number : name, out);
	fputs(self->brief ? "" : " ", out);
	write_step(self, self->board->pose->of[cube], out);
	if (puzzle_has_targets(puzzle))
		fprintf(out, "%s%s",
			theme_glyph(theme, "cubes.target",
				    puzzle->target.of[cube] == self->board->pose->of[cube]),
			puzzle_step_name(puzzle->type, puzzle->target.of[cube]));
	fclose(out);
	free(name);
	return text;
}

/* A column before the text for the mark of what a strike moves, and room after it for a count. */
static int width_of(const Labeller *self, const char *text)
{
	return 1 + utf8_width(text) + (self->board->hits ? 2 + !self->brief : 0);
}

static int cell_of(double at, int size)
{
	return (int)lround(fmax(-1, fmin(at, size + 1)));
}

static Rect cells_of(const Labeller *self, int cube)
{
	Box box = self->lens->figures[cube].box;
	/* A label may cut off a sliver of shading, but not a line. */
	double overhang = raster_medium(self->canvas.theme) == MEDIUM_BLOCKS ? 0.25 : 0.5;
	Point corner = {cell_of(box.left, self->canvas.width),
			cell_of(box.top, self->canvas.height)};
	return (Rect){corner.x, corner.y, cell_of(box.right, self->canvas.width) - corner.x,
		      cell_of(box.bottom + overhang, self->canvas.height) - corner.y};
}

static void mark(const Labeller *self, Rect rect, int cover)
{
	for (int y = MAX(rect.y, 0); y < MIN(rect.y + rect.height, self->canvas.height); y++)
		for (int x = MAX(rect.x, 0); x < MIN(rect.x + rect.width, self->canvas.width); x++)
			self->cover[y * self->canvas.width + x] = cover;
}

static int cost_of(const Labeller *self, int cube, Rect label)
{
	int cost = 0;
	if (label.y < 0 || label.y >= self->canvas.height || label.width > self->canvas.width)
		return CLASH_COST;
	for (int x = label.x; x < label.x + label.width; x++) {
		int cover = self->cover[label.y * self->canvas.width + x];
		cost += cover == LABEL  ? CLASH_COST
			: cover == cube ? OWN_COST
			: cover == BARE ? 0
					: OTHER_COST;
	}
	return cost;
}

/* Under the cube for choice, then beside it, over its foot, and above; then ever further off. */
static Point spot_for(Rect cube, int width, int index)
{
	int middle = cube.x + (cube.width - width) / 2;
	int foot = cube.y + cube.height;
	int waist = cube.y + cube.height / 2;
	const Point near[NEAR_SPOTS] = {{middle, foot},          {cube.x + cube.width, waist},
					{cube.x - width, waist}, {middle, foot - 1},
					{middle, cube.y - 1},    {middle, cube.y}};
	int further = index - NEAR_SPOTS;
	if (further < 0)
		return near[index];
	return (Point){middle + (further % 3 - 1) * (width + 1), foot + 1 - further / 3 * 2};
}

static int place(const Labeller *self, int cube, int width, Rect *label)
{
	Rect cells = cells_of(self, cube);
	int best = CLASH_COST;
	int spots = self->lens->count > MANY_CUBES ? NEAR_SPOTS : ALL_SPOTS;
	for (int i = 0; i < spots && i * STRAY_COST < best; i++) {
		Point at = spot_for(cells, width, i);
		Rect rect = {clamp(at.x, 0, self->canvas.width - width), at.y, width, 1};
		int cost = cost_of(self, cube, rect) + i * STRAY_COST * (i < NEAR_SPOTS ? 1 : 3);
		if (cost < best) {
			best = cost;
			*label = rect;
		}
	}
	mark(self, *label, LABEL);
	return MIN(best, 4 * CROWDED);
}

static bool in_sight(const Labeller *self, int cube)
{
	Spot center = self->lens->figures[cube].center;
	return center.x >= 0 && center.x < self->canvas.width && center.y >= 0 &&
	       center.y < self->canvas.height;
}

/* Returns whether they fit well. */
static bool place_all(const Labeller *self, char **texts, Rect *labels)
{
	int cost = 0;
	int count = 0;
	mark(self, (Rect){0, 0, self->canvas.width, self->canvas.height}, BARE);
	for (int i = 0; i < self->lens->count; i++)
		mark(self, cells_of(self, i), i);
	for (int i = 0; i < self->lens->count; i++) {
		labels[i] = (Rect){0};
		if (!in_sight(self, i))
			continue;
		mem_replace(&texts[i], text_of(self, i));
		cost += place(self, i, width_of(self, texts[i]), &labels[i]);
		count++;
	}
	return cost <= CROWDED * count;
}

static void draw_label(const Labeller *self, int cube, const char *text, Rect label, bool moved)
{
	const PuzzleBoard *board = self->board;
	Canvas row = canvas_pane(self->canvas, label.x, label.y, label.width, 1);
	int hits = board->hits ? board->hits->of[cube] : 0;
	bool chosen = cube == board->chosen;
	canvas_clear(canvas_pane(row, 0, 0, 1 + utf8_width(text), 1), "ui.screen");
	if (moved)
		canvas_glyph(row, 0, 0, "cubes.moved", 0);
	int x = canvas_text(row, 1, 0, chosen ? "cubes.chosen" : "cubes.label", text);
	if (!hits)
		return;
	canvas_clear(canvas_pane(row, x, 0, row.width - x, 1), "ui.screen");
	x = canvas_glyph(row, x + !self->brief, 0, "cubes.hits", 0);
	canvas_printf(row, x, 0, "cubes.hits", "%d", hits);
}

void puzzle_board_draw_labels(const PuzzleBoard *board, const Lens *lens, Canvas canvas,
			      Rect *labels)
{
	Labeller self = {board,  lens,
			 canvas, puzzle_kinds(board->puzzle),
			 false,  NEW_ARRAY(int, canvas.width *canvas.height)};
	char **texts = NEW_ARRAY(char *, lens->count);
	int chosen = board->chosen;
	Pose moved = board->moved ? *board->moved : (Pose){0};
	if (!place_all(&self, texts, labels)) {
		self.brief = true;
		place_all(&self, texts, labels);
	}
	if (chosen != NO_CUBE && !board->moved)
		puzzle_strike(board->puzzle, &moved, chosen);
	for (int i = 0; i < lens->count; i++)
		if (labels[i].width && i != chosen)
			draw_label(&self, i, texts[i], labels[i], moved.of[i]);

	/* The chosen cube has its label even if that hides another. */
	if (chosen != NO_CUBE && texts[chosen]) {
		Rect label = labels[chosen];
		if (!label.width) {
			mark(&self, (Rect){0, 0, canvas.width, canvas.height}, BARE);
			place(&self, chosen, width_of(&self, texts[chosen]), &label);
		}
		draw_label(&self, chosen, texts[chosen], label, board->moved && moved.of[chosen]);
	}
	for (int i = 0; i < lens->count; i++)
		free(texts[i]);
	free(texts);
	free(self.cover);
}
