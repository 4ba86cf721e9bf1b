/* The map as it is drawn: in play, in the editor, and as a picture. */
#ifndef ITERATION_VIEW_BOARD_H
#define ITERATION_VIEW_BOARD_H

#include "games/iteration/rules/state.h"
#include "ui/board/square.h"

/* A ring that spreads over the map from one square. */
typedef struct {
	const char *role; /* NULL for none */
	Point centre;
	double progress; /* from 0 to 1 */
	bool lasting;    /* it leaves embers behind it */
	int reach;       /* in tiles; 0 for the whole map */
} Wave;

/* A level at one time, and how to draw it. */
typedef struct {
	const Level *level;
	World world; /* it owns this and the next two */
	Wiring wiring;
	int *trails;        /* from level_state_trails, or NULL */
	const Self *selves; /* to foresee their steps, or NULL */
	int current;        /* the self drawn as the player, or NOWHERE */
	const char *walls;  /* a role in place of the usual, or NULL */
	int lit;            /* the square whose links light up, or NOWHERE */
	bool shows_void;    /* so that the editor's map has edges */
	Wave wave;
	const bool *sliding; /* for each device, whether it is a door on the move; or NULL */
	bool glows;          /* the walls redden as the core nears Critical */
} LevelBoard;

LevelBoard level_board_open(const LevelState *state, int time);
void level_board_close(LevelBoard *board);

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

/* What is on a square, and its state: "lever a, off"; or if `numbered`, "Lever#1, off". */
ShortText level_board_describe(const LevelBoard *board, Point at, bool numbered);

#endif
