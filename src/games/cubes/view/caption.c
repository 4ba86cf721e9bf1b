/* What stands under the picture: a compass, a key to the labels, and room for a few words. */
#include "base/utf8.h"
#include "games/cubes/view/viewer.h"
#include "ui/widgets.h"

enum { ROSE_WIDTH = 7, ROSE_ROWS = 3, WIDE = 60, TALL = 17, WIDEST = 120, GAP = 3 };
enum { TERSE_KEY = 48 }; /* a key that is narrower than this uses shorter words */
enum { SHORT_ROWS = 3 }; /* the most for words, on a screen that is not tall */

/* The point that is away from the viewer is at the top. */
static void draw_rose(Canvas canvas, const Puzzle *puzzle, Orbit orbit)
{
	static const Point spots[COMPASS_POINTS] = {{3, 0}, {6, 1}, {3, 2}, {0, 1}};
	canvas_glyph(canvas, 2, 1, "cubes.compass", 0);
	for (int step = 0; step < COMPASS_POINTS; step++) {
		Point at = spots[lens_heading(puzzle, orbit, step)];
		canvas_text(canvas, at.x, at.y, step == puzzle->face ? "cubes.face" : "ui.faint",
			    puzzle_step_name(TYPE_SPIN, step));
	}
}

int caption_key_entry(Canvas row, int x, const char *role, const char *sign, const char *meaning)
{
	if (x + utf8_width(sign) + 1 + utf8_width(meaning) > row.width)
		return row.width;
	x = canvas_text(row, x, 0, role, sign);
	return canvas_text(row, x + 1, 0, "ui.faint", meaning) + GAP;
}

static void draw_key(Canvas row, const Puzzle *puzzle)
{
	static const char *const meanings[][CUBE_FIXED + 1] = {
		{"strikable", "moved by others", "fixed"}, {NULL, "no strike", "fixed"}};
	bool terse = row.width < TERSE_KEY;
	bool present[CUBE_FIXED + 1] = {false};
	bool linked = false;
	Pose kinds = puzzle_kinds(puzzle);
	for (int i = 0; i < puzzle->count; i++) {
		const Cube *cube = &puzzle->cubes[i];
		present[kinds.of[i]] = true;
		linked = linked || cube->link_count > 1 || (cube->link_count && *cube->links != i);
	}
	int x = 0;
	if (linked && !puzzle->special)
		x = caption_key_entry(
			row, x, "cubes.moved",
			theme_glyph(row.theme, "cubes.moved", puzzle->type == TYPE_LIGHT),
			terse ? "moves" : "moves if you strike");
	if (puzzle_has_targets(puzzle))
		x = caption_key_entry(row, x, "cubes.label",
				      theme_glyph(row.theme, "cubes.target", 0), "target");
	for (CubeKind kind = 0; kind <= CUBE_FIXED && puzzle_is_playable(puzzle); kind++) {
		char *sign =
			mem_format("%sn%s", theme_glyph(row.theme, "cubes.kind", 2 * (int)kind),
				   theme_glyph(row.theme, "cubes.kind", 2 * (int)kind + 1));
		if (present[kind] && meanings[terse][kind])
			x = caption_key_entry(row, x, "cubes.label", sign, meanings[terse][kind]);
		free(sign);
	}
}

int caption_width(int width)
{
	return MIN(width - 2, WIDEST) - (width >= WIDE ? ROSE_WIDTH + GAP : 0);
}

Panes caption_draw(Canvas canvas, const Puzzle *puzzle, Orbit orbit, int rows)
{
	bool roomy = canvas.height >= TALL;
	rows = roomy ? clamp(rows, ROSE_ROWS - 1, canvas.height / 4) : clamp(rows, 1, SHORT_ROWS);
	int height = canvas.height - rows - 1;
	int width = MIN(canvas.width - 2, WIDEST);
	Canvas strip = canvas_pane(canvas, (canvas.width - width) / 2, height, width, rows + 1);
	Canvas key = canvas_pane(strip, 0, rows, caption_width(canvas.width), 1);
	if (canvas.width >= WIDE && strip.height >= ROSE_ROWS && puzzle->type == TYPE_SPIN) {
		draw_rose(canvas_pane(strip, width - ROSE_WIDTH, strip.height - ROSE_ROWS,
				      ROSE_WIDTH, ROSE_ROWS),
			  puzzle, orbit);
	} else if (puzzle->type == TYPE_SPIN) {
		char text[] = "facing ?";
		text[sizeof text - 2] =
			*puzzle_step_name(TYPE_SPIN, -(int)lens_heading(puzzle, orbit, 0));
		key = canvas_pane(key, 0, 0, text_right(key, 0, "cubes.face", text) - 1, 1);
	}
	draw_key(key, puzzle);
	return (Panes){canvas_pane(canvas, 0, 0, canvas.width, height),
		       canvas_pane(strip, 0, 0, caption_width(canvas.width), rows)};
}
