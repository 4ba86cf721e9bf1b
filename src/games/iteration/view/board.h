/* The map as it is drawn: in play, in the editor, and as a picture. */
#ifndef ITERATION_VIEW_BOARD_H
#define ITERATION_VIEW_BOARD_H

#include "games/iteration/rules/state.h"
#include "games/iteration/rules/wiring.h"
#include "ui/board/square.h"

/* A ring that spreads over the map from one square. */
typedef struct {
	const char *role; /* NULL for none */
	Point centre;
	double progress; /* from 0 to 1 */
	bool lasting;    /* it leaves embers behind it */
	int reach;       /* in tiles; 0 for the whole map */
} Wave;

/* What to draw. It borrows everything. */
typedef struct {
	const Level *level;
	const World *world;
	const Wiring *wiring; /* to letter and colour the circuits, or NULL */
	const Self *selves;   /* to foresee their steps; NULL for no ghosts */
	const int *trails;    /* from level_state_trails, or NULL */
	int current;          /* the self drawn as the player, or NOWHERE */
	const char *walls;    /* a role in place of the usual, or NULL */
	int lit;              /* the square whose links light up, or NOWHERE */
	bool shows_void;      /* so that the editor's map has edges */
	Wave wave;
	const bool *sliding; /* for each device, whether it is a door on the move; or NULL */
	bool glows;          /* the walls redden as the core nears Critical */
} LevelBoard;

Grid level_board_grid(const Level *level);
void level_board_draw(const LevelBoard *board, Grid *grid, Canvas pane);

/* The role of one of LEVEL_SYMBOLS, or NULL for a solid one. */
const char *level_board_symbol_role(char symbol);
/* How what stands on a square is painted. */
Paint level_board_paint(const LevelBoard *board, const Theme *theme, int square);
Paint level_board_self_paint(const LevelBoard *board, const Theme *theme, int self);

/* A View's `measure` and `picture`, for a LevelState. */
Point level_board_measure(const void *state, Point room);
void level_board_picture(const void *data, int seat, Canvas canvas);

const char *level_board_self_role(int self);
const char *level_board_circuit_role(int circuit);

/* One column wide, as the device looks while it is off. */
const char *level_board_device_glyph(const LevelBoard *board, const Theme *theme, int device);

/*
 * As a new string, what is on a square and how it is linked: "Lever#1, off, => Door#2". With
 * wiring, its letter tells the links: "lever a, off".
 */
char *level_board_describe(const LevelBoard *board, Point at);

#endif
