/* What the files of the play screen share. */
#ifndef INFLUENCE_VIEW_VIEW_H
#define INFLUENCE_VIEW_VIEW_H

#include "games/influence/view/board.h"

typedef enum { SPEED_NORMAL, SPEED_FAST, SPEED_SKIP, SPEED_SLOW, SPEEDS } Speed;

typedef struct {
	Grid grid;
	int held; /* the cell that the player last chose to strike from, or NO_HEX */
	Speed speed;
	bool plotting;      /* the plot stands in place of the board */
	bool overview;      /* or the minimap does */
	bool curtained;     /* in the fog, the board is hidden until the next person is ready */
	int viewer;         /* the seat that the screen was last drawn for */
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

static inline Sight sight_of(const Play *play)
{
	return (Sight){play_state(play), play_seat(play),
		       play_result(play).status != STATUS_PLAYING, play};
}

static inline const Battle *battle_of(const Play *play)
{
	return &((const HexMapState *)play_state(play))->battle;
}

/* The cursor, in aim.c. */

/* The cell under it, or NO_HEX. */
int aim_cell(const HexMapView *view, const Battle *battle);
/* Puts it on a cell, unless that is NO_HEX. */
void aim_at(HexMapView *view, const Battle *battle, int cell);
/* Puts it on a cell that can act, unless it is on one already. */
void aim_find_work(HexMapView *view, const Battle *battle);

bool aim_can_attack(const Battle *battle, int cell);

/* The attack that would strike the cell under the cursor. If there is none, its cell is NO_HEX. */
Order aim_attack(const HexMapView *view, const Battle *battle);

/* The first cell after `from`, in either direction, that can attack or grow; or NO_HEX. */
int aim_next_cell(const Battle *battle, int from, int step);

enum {
	ACT_LINK = ACT_OWN, /* and one more for each further link */
	ACT_NEXT = ACT_LINK + LINKS,
	ACT_PREVIOUS,
	ACT_END,
	ACT_FILL,
	ACT_SPREAD,
	ACT_SPEED,
	ACT_PLOT,
	ACT_SET_UP,
	ACT_LOG_BACK,
	ACT_LOG_ON,
	ACT_RESIGN,
	ACT_DRAW,
	ACT_AGREE,
	ACT_WATCH,
};

/* Turns a key or a click into moves, on the player's turn. Returns whether it used it. */
bool hexmap_view_turn_input(Play *play, HexMapView *view, const Input *input);

/* Whether the game is over, and another may be set up in its place. */
bool hexmap_view_may_set_up(const Play *play);

/* Following the others' turns, in watch.c. */

/* Call after each change. Sets the pause, so that a whole round of opponents fits its time. */
void watch_pace(Play *play, HexMapView *view, Change change);

/* The cell that an event was about, if the viewer saw it; else NO_HEX. */
int watch_cell(Sight sight, const Event *event);

/* The first event after that seat's last turn, or the first of all. */
int watch_news(const HexMapState *state, int seat);

/* Whether an event has a line in the log. */
bool watch_is_logged(Sight sight, const Event *event);

/* For each cell, whether it was seen to be attacked since the viewer's last turn. To be freed. */
bool *watch_changes(Sight sight);

/* Steps back or on through the log. A step on from the present starts at the viewer's last turn. */
void watch_step(Play *play, HexMapView *view, int step);
void watch_return(HexMapView *view);

/* Drawing, in draw.c, panel.c and scoreboard.c. */

void hexmap_view_draw(Play *play, void *data, Canvas canvas);

/* The panel beside the board, which must be drawn first. */
void hexmap_panel_draw(const Play *play, const HexMapView *view, const HexMapBoard *board,
		       Canvas panel);

/* Each team's cells and strength, as roomy as the canvas allows. Returns the rows that it took. */
int scoreboard_bars(Sight sight, Canvas canvas);

/* The same in one row. */
void scoreboard_line(Sight sight, Canvas row);

/* Each team's cells and strength, round by round. */
void scoreboard_plot(Sight sight, Canvas canvas);

#endif
