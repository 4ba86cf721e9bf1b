/* The screen on which Influence is played: contest_input.c takes keys, and contest_view.c draws. */
#ifndef INFLUENCE_VIEW_DRAW_H
#define INFLUENCE_VIEW_DRAW_H

#include "engine/play/play.h"
#include "games/influence/view/board.h"

typedef enum { SPEED_NORMAL, SPEED_FAST, SPEED_SKIP, SPEED_SLOW, SPEEDS } Speed;

typedef struct {
	Grid grid;
	int held; /* the cell that the player last chose to strike from, or NO_HEX */
	Speed speed;
	bool plotting;      /* the plot stands in place of the board */
	bool curtained;     /* in the fog, the board is hidden until the next person is ready */
	int viewer;         /* whose turn the screen last showed */
	bool following;     /* the cursor is on the computer's last move */
	Millis accepted_at; /* when the accept key was last pressed */
} HexMapView;

extern const View hexmap_view;

/* The cell of the team to move that would strike the one under the cursor, or NO_HEX. */
int hexmap_view_striker(const HexMapView *view, const Battle *battle);

/* The first cell after `from`, in either direction, that can attack or grow; or NO_HEX. */
int hexmap_view_next_cell(const Battle *battle, int from, int step);

void hexmap_view_draw(Play *play, void *data, Canvas canvas);

#endif
