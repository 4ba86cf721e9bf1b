/*
 * The picture as something to handle, which the game, the helper and the editor share: the
 * chosen cube, the camera, and the turning of cubes.
 */
#ifndef CUBES_VIEW_VIEWER_H
#define CUBES_VIEW_VIEWER_H

#include "games/cubes/view/board.h"
#include "ui/ui.h"

enum {
	ACT_NEXT_CUBE = ACT_OWN,
	ACT_PREVIOUS_CUBE,
	ACT_ORBIT_LEFT,
	ACT_ORBIT_DOWN,
	ACT_ORBIT_UP,
	ACT_ORBIT_RIGHT,
	ACT_ABOVE,
	ACT_HOME_VIEW,
	ACT_AFTER_VIEWER, /* a screen with a viewer numbers its own actions from here */
};

extern const KeyTable keys_viewer;

/* Starts as {0}, and owns nothing. */
typedef struct {
	int chosen;
	Orbit orbit;
	Point pan;
	int typed;       /* the number that digits have been making, plus 1; or 0 */
	Animation cheer; /* of a win */
	Animation animation;
	Pose before;

	/* As last drawn. */
	Rect pane;
	int count;
	Figure figures[MOST_CUBES];
	Rect labels[MOST_CUBES];
} Viewer;

typedef enum {
	VIEWER_IGNORED,
	VIEWER_USED,
	VIEWER_CLICKED, /* on the cube that is now chosen */
} ViewerEvent;

/* Direction keys, the mouse and keys_viewer. With `numbered`, digits choose a cube by its label. */
ViewerEvent viewer_input(Viewer *viewer, const Puzzle *puzzle, const Input *input, bool numbered);

/* Shows the cubes turning from that pose to whichever is drawn next. */
void viewer_animate(Viewer *viewer, Ui *ui, const Pose *before);

/* Fills in the board's choice, orbit and movement, and draws it. */
void viewer_draw(Viewer *viewer, const Ui *ui, PuzzleBoard board, Canvas canvas);

/* A still picture, with nothing chosen. */
void viewer_picture(const Puzzle *puzzle, const Pose *pose, Canvas canvas);

/* How far `to` is from `from` for someone heading `step`; INFINITY if it isn't that way. */
double viewer_remoteness(Spot from, Spot to, Point step);

/* On a painted board, a flash passes over the cubes. */
void viewer_cheer(Viewer *viewer, Ui *ui);

#endif
