/* What the play screen holds, and what its cursor is aimed at. */
#ifndef INFLUENCE_VIEW_AIM_H
#define INFLUENCE_VIEW_AIM_H

#include "engine/play/play.h"
#include "games/influence/view/board.h"

typedef enum { SPEED_NORMAL, SPEED_FAST, SPEED_SKIP, SPEED_SLOW, SPEEDS } Speed;

typedef struct {
	Grid grid;
	int held; /* the cell that the player last chose to strike from, or NO_HEX */
	Speed speed;
	bool plotting;      /* the plot stands in place of the board */
	bool overview;      /* or the minimap does */
	bool curtained;     /* in the fog, the board is hidden until the next person is ready */
	int viewer;         /* whose turn the screen last showed */
	bool following;     /* the cursor is on the computer's last move */
	Millis accepted_at; /* when the accept key was last pressed */
	int asked;          /* the action that waits for its key to be pressed again, or 0 */

	Point home;           /* where the player left the cursor */
	Millis round_ends_at; /* when the opponents' turns should all have been shown */
	Millis turn_ends_at;

	Animation flash; /* on a painted board: of the last capture, or of the end */

	int reviewed; /* the event of the log that is shown, from 1; or 0 for the present */
	Battle past;  /* the board just after it */
} HexMapView;

Sight hexmap_view_sight(const Play *play);
const Battle *hexmap_view_battle(const Play *play);

/* Puts the cursor on a cell, unless that is NO_HEX. */
void hexmap_view_go_to(HexMapView *view, const Battle *battle, int cell);
/* Puts it on a cell that can act, unless it is on one already. */
void hexmap_view_find_work(HexMapView *view, const Battle *battle);

int hexmap_view_cursor_cell(const HexMapView *view, const Battle *battle);
bool hexmap_view_can_attack(const Battle *battle, int cell);

/* The cell of the team to move that would strike the one under the cursor, or NO_HEX. */
int hexmap_view_striker(const HexMapView *view, const Battle *battle);

/* The first cell after `from`, in either direction, that can attack or grow; or NO_HEX. */
int hexmap_view_next_cell(const Battle *battle, int from, int step);

#endif
