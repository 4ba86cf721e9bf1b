/* The picture of a puzzle at one moment: its links, its cubes, and a label for each. */
#ifndef CUBES_VIEW_BOARD_H
#define CUBES_VIEW_BOARD_H

#include "games/cubes/view/lens.h"

/* Borrows everything. Set `puzzle`, `pose` and `chosen`; the rest may be 0. */
typedef struct {
	const Puzzle *puzzle;
	const Pose *pose;
	int chosen; /* or NO_CUBE */
	Orbit orbit;
	const Pose *before; /* what the cubes are turning from, and how far they have got, to 1 */
	double progress;
	/* An answer to show on the labels, which then give points of the compass, not arrows. */
	const Pose *hits;
	/* Which cubes to mark as moved, if not those that the chosen one moves. */
	const Pose *moved;
	bool solved;
	double cheer; /* how far the flash of a win has spread, to 1 */
} PuzzleBoard;

/* Where everything goes. Free the lens. */
typedef struct {
	Lens lens;               /* with a scale of 0 if there is room only for the labels */
	bool brief;              /* the labels are in their short form */
	Rect labels[MOST_CUBES]; /* empty for one that found no room */
} BoardLayout;

/* Makes the cubes as large as leaves room for their labels. The lens may then be shifted. */
void puzzle_board_fit(const PuzzleBoard *board, Canvas canvas, BoardLayout *layout);
void puzzle_board_draw(PuzzleBoard board, BoardLayout *layout, Canvas canvas);

/* A cube's number in the marks of its kind, as on its label. A new string. */
char *puzzle_board_name(const Theme *theme, CubeKind kind, const char *number);

/* The rest is for the board's own files, which are given a board with `moved` set. */

/* Returns whether every label is beside its cube, and covers nothing. */
bool puzzle_board_place_labels(const PuzzleBoard *board, BoardLayout *layout, Canvas canvas);

/* How many cells of the most hidden link can be seen between the cubes and the labels. */
int puzzle_board_wires_show(const PuzzleBoard *board, const BoardLayout *layout, Canvas canvas);

/* Each draws over the one before. Outlines stand in for solids where there are only characters. */
void puzzle_board_draw_wires(const PuzzleBoard *board, const BoardLayout *layout, Canvas canvas);
void puzzle_board_draw_solid(const PuzzleBoard *board, const Lens *lens, int cube, CubeKind kind,
			     Raster *raster);
void puzzle_board_draw_outline(const PuzzleBoard *board, const Lens *lens, int cube, CubeKind kind,
			       bool deep, Canvas canvas);
/* A SPIN cube that is too small for perspective, upright and in whole pixels. */
void puzzle_board_draw_small(const PuzzleBoard *board, const Lens *lens, int cube, CubeKind kind,
			     Canvas canvas);
void puzzle_board_draw_labels(const PuzzleBoard *board, const BoardLayout *layout, Canvas canvas);

/* The role for a marked face or a lit lamp. */
static inline const char *puzzle_board_mark(const PuzzleBoard *board)
{
	if (board->solved && !board->before)
		return "cubes.solved";
	return board->puzzle->type == TYPE_SPIN ? "cubes.mark" : "cubes.lamp";
}

#endif
