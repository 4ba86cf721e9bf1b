/*
 * A label says how its cube stands, so a cube that points away or is hidden can still be read.
 * Labels are placed in turn, each at the cheapest of some spots round its cube. Covering its own
 * cube costs more than any clear spot, and covering another cube more still. Covering another label
 * is not allowed.
 */
#include "games/cubes/view/board.h"
#include "ui/widgets.h"

enum { BARE = -1, LABEL = -2, WIRE = -3 }; /* what covers a cell, if not the cube of that number */
enum { SPOTS = 12, OWN_COST = 100, OTHER_COST = 200, CLASH_COST = 10000 };

typedef struct {
	int width, height;
	int *cells;
} CellCover;

static const char *sign_of(const PuzzleBoard *board, int step)
{
	if (board->puzzle->type == TYPE_LIGHT || board->hits)
		return puzzle_step_name(board->puzzle->type, step);
	return theme_glyph(board->canvas.theme, "cubes.heading",
			   (int)lens_heading(board->puzzle, board->orbit, step));
}

/* Writes a cube's number, how it stands and its target, from column 1. Returns the column after. */
static int write_label(const PuzzleBoard *board, int cube, Canvas row, const char *role)
{
	const Puzzle *puzzle = board->puzzle;
	int kind = board->kinds.of[cube];
	int step = board->pose->of[cube];
	int target = puzzle->target.of[cube];
	bool bare = board->brief && kind == CUBE_STRIKABLE;
	int x = canvas_printf(row, 1, 0, role, "%s%d%s",
			      bare ? "" : theme_glyph(row.theme, "cubes.kind", 2 * kind), cube,
			      bare ? "" : theme_glyph(row.theme, "cubes.kind", 2 * kind + 1));
	x = canvas_printf(row, x, 0, "cubes.label", "%s%s", board->brief ? "" : " ",
			  puzzle->type == TYPE_SPIN ? sign_of(board, step) : "");
	for (int lamp = 0; lamp < LAMPS && puzzle->type == TYPE_LIGHT; lamp++)
		x = canvas_text(row, x, 0, "cubes.label",
				theme_glyph(row.theme, "cubes.lamp", lamp <= step));
	if (puzzle_has_targets(puzzle))
		x = canvas_printf(row, x, 0, "cubes.label", "%s%s",
				  theme_glyph(row.theme, "cubes.target", target == step),
				  sign_of(board, target));
	return x;
}

/* The columns kept after a label for a count of strikes. */
static int hits_width(const PuzzleBoard *board)
{
	return board->hits ? 2 + !board->brief : 0;
}

static void mark(const CellCover *cover, Rect rect, int what)
{
	for (int y = MAX(rect.y, 0); y < MIN(rect.y + rect.height, cover->height); y++)
		for (int x = MAX(rect.x, 0); x < MIN(rect.x + rect.width, cover->width); x++)
			cover->cells[y * cover->width + x] = what;
}

static int cost_of(const CellCover *cover, int cube, Rect label)
{
	if (label.y < 0 || label.y >= cover->height || label.width > cover->width)
		return CLASH_COST;
	int cost = 0;
	bool squeezed = false; /* against another cube, whose label it might be taken for */
	for (int y = MAX(label.y - 1, 0); y < MIN(label.y + 2, cover->height); y++) {
		for (int x = label.x; x < MIN(label.x + label.width + 1, cover->width); x++) {
			int what = cover->cells[y * cover->width + x];
			squeezed = squeezed || (what >= 0 && what != cube);
			if (what != BARE && rect_contains(label, (Point){x, y}))
				cost += what == LABEL  ? CLASH_COST
					: what == WIRE ? SPOTS
					: what == cube ? OWN_COST
						       : OTHER_COST;
		}
	}
	return cost + squeezed * SPOTS;
}

/* The best spot is under the cube, then above it, then beside it. The worst are on top of it. */
static Point spot_for(Rect cube, int width, int index)
{
	int middle = cube.x + (cube.width - width) / 2;
	int right = cube.x + cube.width;
	int left = cube.x - width;
	int foot = cube.y + cube.height;
	int waist = cube.y + cube.height / 2;
	int head = cube.y - 1;
	int aside = width / 3;
	const Point spots[SPOTS] = {
		{middle, foot},         {middle, head},         {right, waist},
		{left, waist},          {middle + aside, foot}, {middle - aside, foot},
		{right, foot - 1},      {left, foot - 1},       {middle + aside, head},
		{middle - aside, head}, {middle, foot - 1},     {middle, cube.y},
	};
	/* A label that stands in for its cube goes to the nearest free row. */
	if (!cube.height)
		return (Point){middle, foot + (index + 1) / 2 * (index % 2 ? -1 : 1)};
	return spots[index];
}

/* Returns whether the label found a spot where it covers nothing. A cube out of sight gets none. */
static bool place(PuzzleBoard *board, const CellCover *cover, int cube)
{
	Figure *figure = &board->lens.figures[cube];
	figure->label = (Rect){0};
	if (widget_edges_beyond(board->canvas, figure->center))
		return false;
	Rect cells = lens_cells(&board->lens, cube, board->medium);
	int width =
		write_label(board, cube, canvas_pane(board->canvas, 0, 0, 0, 0), "cubes.label") +
		hits_width(board);
	int best = CLASH_COST;
	for (int i = 0; i < SPOTS && i < best; i++) {
		Point at = spot_for(cells, width, i);
		Rect rect = {clamp(at.x, 0, cover->width - width), at.y, width, 1};
		int cost = cost_of(cover, cube, rect) + i;
		figure->label = cost < best ? rect : figure->label;
		best = MIN(best, cost);
	}
	mark(cover, figure->label, LABEL);
	return best < OWN_COST;
}

bool puzzle_board_place_labels(PuzzleBoard *board)
{
	const Lens *lens = &board->lens;
	Rect all = {0, 0, board->canvas.width, board->canvas.height};
	CellCover cover = {all.width, all.height, NEW_ARRAY(int, all.width *all.height)};
	mark(&cover, all, BARE);
	/* The middle of each link is best left in sight. */
	for (int from = 0; from < lens->count && lens->scale > 0; from++) {
		const Cube *cube = &board->puzzle->cubes[from];
		for (int i = 0; i < MIN(cube->link_count, SPOTS); i++) {
			Spot a = lens->figures[from].center;
			Spot b = lens->figures[cube->links[i]].center;
			mark(&cover, (Rect){(int)((a.x + b.x) / 2), (int)((a.y + b.y) / 2), 1, 1},
			     WIRE);
		}
	}
	for (int cube = 0; cube < lens->count; cube++)
		mark(&cover, lens_cells(lens, cube, board->medium), cube);
	bool clear = true;
	for (int cube = 0; cube < lens->count; cube++)
		clear = place(board, &cover, cube) && clear;
	/* The chosen cube has its label even if that hides another. */
	if (board->chosen != NO_CUBE && !lens->figures[board->chosen].label.width) {
		mark(&cover, all, BARE);
		place(board, &cover, board->chosen);
	}
	free(cover.cells);
	return clear;
}

static void draw_label(const PuzzleBoard *board, int cube, bool moved)
{
	Rect label = board->lens.figures[cube].label;
	Canvas row = canvas_pane(board->canvas, label.x, label.y, label.width, 1);
	int hits = board->hits ? board->hits->of[cube] : 0;
	canvas_clear(canvas_pane(row, 0, 0, label.width - (hits ? 0 : hits_width(board)), 1),
		     "ui.screen");
	if (moved)
		canvas_glyph(row, 0, 0, "cubes.moved", board->puzzle->type == TYPE_LIGHT);
	int x = write_label(board, cube, row,
			    cube == board->chosen ? "cubes.chosen"
			    : moved               ? "cubes.reached"
						  : "cubes.label");
	if (hits)
		canvas_printf(row, x + !board->brief, 0, "cubes.hits", "%s%d",
			      theme_glyph(row.theme, "cubes.hits", 0), hits);
}

/* The chosen cube's comes last, so that it is on top. */
void puzzle_board_draw_labels(const PuzzleBoard *board)
{
	Pose moved = board->moved               ? *board->moved
		     : board->chosen == NO_CUBE ? (Pose){0}
						: puzzle_moved_by(board->puzzle, board->chosen);
	for (int i = 1; i <= board->lens.count; i++) {
		int cube = (board->chosen + i) % board->lens.count;
		draw_label(board, cube, moved.of[cube]);
	}
}
