/*
 * A label says all that its cube does, so a cube that points away or is hidden can still be read.
 * Labels are placed in turn, each at the cheapest of some spots round its cube. Covering its own
 * cube costs more than any spot that is clear, another cube more still, and a label too much.
 */
#include "base/utf8.h"
#include "games/cubes/view/board.h"

enum { BARE = -1, LABEL = -2, WIRE = -3 }; /* what covers a cell, where it is no cube */
enum { SPOTS = 12, OWN_COST = 100, OTHER_COST = 200, CLASH_COST = 10000 };

typedef struct {
	const PuzzleBoard *board;
	const BoardLayout *layout;
	Canvas canvas;
	Pose kinds;
	int *cover; /* for each cell */
} Labeller;

typedef struct {
	char *name;  /* the cube's number, in the marks of its kind */
	char *state; /* how it stands, and its target */
} LabelText;

char *puzzle_board_name(const Theme *theme, CubeKind kind, const char *number)
{
	return mem_format("%s%s%s", theme_glyph(theme, "cubes.kind", 2 * (int)kind), number,
			  theme_glyph(theme, "cubes.kind", 2 * (int)kind + 1));
}

static const char *sign_of(const Labeller *self, int step)
{
	const PuzzleBoard *board = self->board;
	if (board->puzzle->type == TYPE_LIGHT || board->hits)
		return puzzle_step_name(board->puzzle->type, step);
	return theme_glyph(self->canvas.theme, "cubes.heading",
			   lens_heading(board->puzzle, board->orbit, step));
}

static LabelText text_of(const Labeller *self, int cube)
{
	const Puzzle *puzzle = self->board->puzzle;
	const Theme *theme = self->canvas.theme;
	CubeKind kind = self->kinds.of[cube];
	bool brief = self->layout->brief;
	int step = self->board->pose->of[cube];
	LabelText text = {.name = mem_format("%d", cube)};
	if (!brief || kind != CUBE_STRIKABLE)
		mem_replace(&text.name, puzzle_board_name(theme, kind, text.name));

	const char *signs[LAMPS] = {sign_of(self, step), "", ""};
	for (int lamp = 0; lamp < LAMPS && puzzle->type == TYPE_LIGHT; lamp++)
		signs[lamp] = theme_glyph(theme, "cubes.lamp", lamp <= step);
	text.state = mem_format("%s%s%s%s", brief ? "" : " ", signs[0], signs[1], signs[2]);
	int target = puzzle->target.of[cube];
	if (puzzle_has_targets(puzzle))
		mem_replace(&text.state,
			    mem_format("%s%s%s", text.state,
				       theme_glyph(theme, "cubes.target", target == step),
				       sign_of(self, target)));
	return text;
}

static void text_free(LabelText *text)
{
	free(text->name);
	free(text->state);
}

/* A column before the text for the mark of what a strike moves, and room after it for a count. */
static int width_of(const Labeller *self, int cube)
{
	LabelText text = text_of(self, cube);
	int width = 1 + utf8_width(text.name) + utf8_width(text.state);
	text_free(&text);
	return width + (self->board->hits ? 2 + !self->layout->brief : 0);
}

static Rect cells_of(const Labeller *self, int cube)
{
	const Lens *lens = &self->layout->lens;
	Spot center = lens->figures[cube].center;
	return lens->scale > 0 ? lens_cells(lens, cube, raster_medium(self->canvas.theme))
			       : (Rect){(int)center.x, (int)center.y, 0, 0};
}

static void mark(const Labeller *self, Rect rect, int cover)
{
	for (int y = MAX(rect.y, 0); y < MIN(rect.y + rect.height, self->canvas.height); y++)
		for (int x = MAX(rect.x, 0); x < MIN(rect.x + rect.width, self->canvas.width); x++)
			self->cover[y * self->canvas.width + x] = cover;
}

static int cover_at(const Labeller *self, int x, int y)
{
	bool inside =
		rect_contains((Rect){0, 0, self->canvas.width, self->canvas.height}, (Point){x, y});
	return inside ? self->cover[y * self->canvas.width + x] : BARE;
}

static int cost_of(const Labeller *self, int cube, Rect label)
{
	int cost = 0;
	if (label.y < 0 || label.y >= self->canvas.height || label.width > self->canvas.width)
		return CLASH_COST;
	for (int x = label.x; x < label.x + label.width; x++) {
		int cover = cover_at(self, x, label.y);
		cost += cover == LABEL  ? CLASH_COST
			: cover == cube ? OWN_COST
			: cover >= 0    ? OTHER_COST
			: cover == WIRE ? SPOTS
					: 0;
	}
	/* Squeezed against another cube, it might be that one's, and would hide the link. */
	bool squeezed = false;
	for (int y = label.y - 1; y <= label.y + 1; y++) {
		for (int x = label.x; x <= label.x + label.width; x++) {
			int cover = cover_at(self, x, y);
			squeezed = squeezed || (cover >= 0 && cover != cube);
		}
	}
	return cost + squeezed * SPOTS;
}

/* Under the cube for choice, then above, then beside it; and at worst over its foot. */
static Point spot_for(Rect cube, int width, int index)
{
	int middle = cube.x + (cube.width - width) / 2;
	int right = cube.x + cube.width;
	int left = cube.x - width;
	int foot = cube.y + cube.height;
	int waist = cube.y + cube.height / 2;
	int aside = width / 3;
	const Point spots[SPOTS] = {{middle, foot},
				    {middle, cube.y - 1},
				    {right, waist},
				    {left, waist},
				    {middle + aside, foot},
				    {middle - aside, foot},
				    {right, foot - 1},
				    {left, foot - 1},
				    {middle + aside, cube.y - 1},
				    {middle - aside, cube.y - 1},
				    {middle, foot - 1},
				    {middle, cube.y}};
	/* A label that stands in for its cube goes to the nearest free row. */
	if (!cube.height)
		return (Point){middle, foot + (index + 1) / 2 * (index % 2 ? -1 : 1)};
	return spots[index];
}

/* Returns whether it covers nothing. */
static bool place(const Labeller *self, int cube, Rect *label)
{
	Rect cells = cells_of(self, cube);
	int width = width_of(self, cube);
	int best = CLASH_COST;
	for (int i = 0; i < SPOTS && i < best; i++) {
		Point at = spot_for(cells, width, i);
		Rect rect = {clamp(at.x, 0, self->canvas.width - width), at.y, width, 1};
		int cost = cost_of(self, cube, rect) + i;
		if (cost < best) {
			best = cost;
			*label = rect;
		}
	}
	mark(self, *label, LABEL);
	return best < OWN_COST;
}

static bool in_sight(const Labeller *self, int cube)
{
	Spot center = self->layout->lens.figures[cube].center;
	return center.x >= 0 && center.x < self->canvas.width && center.y >= 0 &&
	       center.y < self->canvas.height;
}

/* The middle of each link, which is best left in sight. */
static void mark_wires(const Labeller *self)
{
	const Lens *lens = &self->layout->lens;
	for (int from = 0; from < lens->count && lens->scale > 0; from++) {
		const Cube *cube = &self->board->puzzle->cubes[from];
		for (int i = 0; i < MIN(cube->link_count, SPOTS); i++) {
			Spot a = lens->figures[from].center;
			Spot b = lens->figures[cube->links[i]].center;
			mark(self, (Rect){(int)((a.x + b.x) / 2), (int)((a.y + b.y) / 2), 1, 1},
			     WIRE);
		}
	}
}

bool puzzle_board_place_labels(const PuzzleBoard *board, BoardLayout *layout, Canvas canvas)
{
	Labeller self = {board, layout, canvas, puzzle_kinds(board->puzzle),
			 NEW_ARRAY(int, canvas.width *canvas.height)};
	Rect all = {0, 0, canvas.width, canvas.height};
	bool clear = true;
	mark(&self, all, BARE);
	mark_wires(&self);
	for (int i = 0; i < layout->lens.count; i++)
		mark(&self, cells_of(&self, i), i);
	for (int i = 0; i < layout->lens.count; i++) {
		layout->labels[i] = (Rect){0};
		clear = in_sight(&self, i) && place(&self, i, &layout->labels[i]) && clear;
	}
	/* The chosen cube has its label even if that hides another. */
	int chosen = board->chosen;
	if (chosen != NO_CUBE && in_sight(&self, chosen) && !layout->labels[chosen].width) {
		mark(&self, all, BARE);
		place(&self, chosen, &layout->labels[chosen]);
	}
	free(self.cover);
	return clear;
}

static void draw_label(const Labeller *self, int cube)
{
	const PuzzleBoard *board = self->board;
	Rect label = self->layout->labels[cube];
	if (!label.width)
		return;
	Canvas row = canvas_pane(self->canvas, label.x, label.y, label.width, 1);
	LabelText text = text_of(self, cube);
	int hits = board->hits ? board->hits->of[cube] : 0;
	bool moved = board->moved->of[cube];
	canvas_clear(canvas_pane(row, 0, 0, 1 + utf8_width(text.name) + utf8_width(text.state), 1),
		     "ui.screen");
	const char *role = cube == board->chosen ? "cubes.chosen"
			   : moved               ? "cubes.reached"
						 : "cubes.label";
	if (moved)
		canvas_glyph(row, 0, 0, "cubes.moved", board->puzzle->type == TYPE_LIGHT);
	int x = canvas_text(row, 1, 0, role, text.name);
	x = canvas_text(row, x, 0, "cubes.label", text.state);
	text_free(&text);
	if (!hits)
		return;
	canvas_clear(canvas_pane(row, x, 0, row.width - x, 1), "ui.screen");
	x = canvas_glyph(row, x + !self->layout->brief, 0, "cubes.hits", 0);
	canvas_printf(row, x, 0, "cubes.hits", "%d", hits);
}

void puzzle_board_draw_labels(const PuzzleBoard *board, const BoardLayout *layout, Canvas canvas)
{
	Labeller self = {board, layout, canvas, puzzle_kinds(board->puzzle), NULL};
	for (int i = 0; i < layout->lens.count; i++)
		if (i != board->chosen)
			draw_label(&self, i);
	if (board->chosen != NO_CUBE)
		draw_label(&self, board->chosen);
}
