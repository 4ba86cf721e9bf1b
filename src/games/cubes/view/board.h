/* The picture of a puzzle at one moment: its solids, and a label for each. */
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
	const Pose *hits; /* strikes to show on the labels */
	const Pose
		*moved; /* which cubes to mark as moved, if not those that the chosen one moves */
	bool solved;
} PuzzleBoard;

/* These three draw in turn, each over the last. */
void puzzle_board_draw_wires(const PuzzleBoard *board, const Lens *lens, Canvas canvas);
void puzzle_board_draw_solids(const PuzzleBoard *board, const Lens *lens, Canvas canvas);

/* Sets `labels`, one for each cube, to where they went: nowhere, for one that found no room. */
void puzzle_board_draw_labels(const PuzzleBoard *board, const Lens *lens, Canvas canvas,
			      Rect *labels);

/* A cube's number in the marks of its kind, as on its label. A new string. */
char *puzzle_board_name(const Theme *theme, CubeKind kind, const char *number);

#endif
