/*
 * The picture of a puzzle at one moment: its links, its cubes, and a label for each. The lens says
 * where the cubes fall on the pane.
 */
#ifndef CUBES_VIEW_BOARD_H
#define CUBES_VIEW_BOARD_H

#include "games/cubes/rules/puzzle.h"
#include "games/cubes/view/raster.h"

enum { ORBIT_STEPS = 24, MOST_ZOOM = 8 };

/* How the player has moved the camera. {0} is the view that the file asks for. */
typedef struct {
	int yaw, pitch; /* in steps, of which ORBIT_STEPS make a turn */
	bool above;
	int zoom;
} Orbit;

typedef struct {
	double left, top, right, bottom;
} Box;

/* One cube, as it falls on the pane. */
typedef struct {
	Spot center;
	Box box;
	double depth;
	Rect label; /* empty if it found no room */
} Figure;

typedef struct {
	Vec right, up, toward; /* the viewer's axes */
	double distance;       /* of the eye from the origin; 0 for an orthographic view */
	Spot slant;            /* of a cube's depth, across and up, in an orthographic view */
	int away;              /* the quarter turns from -z at which `face` lies */
	double size;           /* of a cube, in the puzzle's units */
	double scale; /* rows to a unit of the picture; 0 if there is room only for the labels */
	Box bounds;   /* of all the figures, before any shift */
	int count;
	Figure figures[MOST_CUBES];
} Lens;

/* Where a marked face points on the screen. */
typedef enum { HEADING_AWAY, HEADING_RIGHT, HEADING_TOWARD, HEADING_LEFT } CubeHeading;

/* Fits the cubes to a pane of that size, leaving room for their labels. */
Lens lens_fit(const Puzzle *puzzle, Orbit orbit, Point pane);

/*
 * Shrinks the cubes by that factor, and moves them apart until they fill the pane, less `margin` at
 * each side. A factor of 0 makes them points.
 */
void lens_spread(Lens *lens, double factor, Point pane, Spot margin);
void lens_shift(Lens *lens, Point by);

/* The cells that a cube takes up. An outline is never too small to hold its marks. */
Rect lens_cells(const Lens *lens, int cube, Medium medium);
/* Where a point of a cube falls. `offset` is from the cube's middle, in cube widths. */
Spot lens_project(const Lens *lens, const Puzzle *puzzle, int cube, Vec offset);
/* The orbit after a step round or up. It stops short of going over the top. */
Orbit lens_orbit(const Puzzle *puzzle, Orbit orbit, Point step);
CubeHeading lens_heading(const Puzzle *puzzle, Orbit orbit, int step);

/* Borrows all that it points to. Set `puzzle`, `pose` and `chosen`; the rest may be 0. */
typedef struct {
	const Puzzle *puzzle;
	const Pose *pose;
	int chosen; /* or NO_CUBE */
	Orbit orbit;
	const Pose *before; /* the pose that the cubes are turning from */
	double progress;    /* of that turn, from 0 to 1 */
	/* An answer to show on the labels, which then give points of the compass, not arrows. */
	const Pose *hits;
	const Pose *moved; /* the cubes to mark, if not those that the chosen one moves */
	bool solved;
	double cheer; /* how far the flash of a win has spread, from 0 to 1 */

	/* puzzle_board_fit sets the rest. */
	Canvas canvas;
	Medium medium;
	Pose kinds;
	bool brief; /* the labels are in their short form */
	Lens lens;
} PuzzleBoard;

/* Makes the cubes as large as leaves room for their labels. The lens may then be shifted. */
void puzzle_board_fit(PuzzleBoard *board, Canvas canvas);
void puzzle_board_draw(PuzzleBoard *board);

/* The rest is for the board's own files. */

/* Returns whether every label is beside its cube, and covers nothing. */
bool puzzle_board_place_labels(PuzzleBoard *board);
/* How many cells of the most hidden link can be seen between the cubes and the labels. */
int puzzle_board_wires_show(const PuzzleBoard *board);

void puzzle_board_draw_wires(const PuzzleBoard *board);
void puzzle_board_draw_solid(const PuzzleBoard *board, int cube, const Raster *raster);
/* With `deep`, an outline has a top and a side. */
void puzzle_board_draw_outline(const PuzzleBoard *board, int cube, bool deep);
/* A SPIN cube that is too small for perspective, in whole pixels. */
void puzzle_board_draw_small(const PuzzleBoard *board, int cube);
void puzzle_board_draw_labels(const PuzzleBoard *board);

/* The role for a marked face or a lit lamp. */
static inline const char *puzzle_board_mark(const PuzzleBoard *board)
{
	if (board->solved && !board->before)
		return "cubes.solved";
	return board->puzzle->type == TYPE_SPIN ? "cubes.mark" : "cubes.lamp";
}

/* The role for a cube's body. `usual` is for one that can be struck. */
static inline const char *puzzle_board_stone(const PuzzleBoard *board, int cube, const char *usual)
{
	return (const char *[]){usual, "cubes.driven", "cubes.fixed"}[board->kinds.of[cube]];
}

#endif
