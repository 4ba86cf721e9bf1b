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
	int typed; /* the number that digits have been making, plus 1; or 0 */
	Animation turning, cheer;
	Pose before;

	/* As last drawn. */
	Rect pane;
	Lens lens;
} Viewer;

typedef enum {
	VIEWER_IGNORED,
	VIEWER_USED,
	VIEWER_CLICKED, /* on the cube that is now chosen */
} ViewerEvent;

/* Direction keys, the mouse and keys_viewer. With `numbered`, digits choose a cube by its label. */
ViewerEvent viewer_input(Viewer *viewer, const Puzzle *puzzle, const Input *input, bool numbered);

/* Shows the cubes turning from that pose to whichever is drawn next. A win also flashes them. */
void viewer_animate(Viewer *viewer, Ui *ui, const Pose *before, bool won);

/* Fills in the board's choice, orbit and movement, and draws it. */
void viewer_draw(Viewer *viewer, const Ui *ui, PuzzleBoard *board, Canvas canvas);
/* A still picture, with nothing chosen. */
void viewer_picture(const Puzzle *puzzle, const Pose *pose, Canvas canvas);

/* How far `to` is from `from` for someone heading `step`; INFINITY if it isn't that way. */
double viewer_remoteness(Spot from, Spot to, Point step);

typedef struct {
	Canvas picture;
	Canvas words; /* at least one row, even on the smallest screen */
} Panes;

/* Divides the canvas, with up to `rows` for the words, and draws the compass and the key. */
Panes caption_draw(Canvas canvas, const Puzzle *puzzle, Orbit orbit, int rows);
/* How wide the words will be on a canvas that wide. */
int caption_width(int width);
/* Draws a sign and its meaning, if they fit. Returns the x for the next entry. */
int caption_key_entry(Canvas row, int x, const char *role, const char *sign, const char *meaning);

#endif
