/* A map on the screen, for the game, the editor and the previews alike. */
#ifndef INFLUENCE_VIEW_BOARD_H
#define INFLUENCE_VIEW_BOARD_H

#include "games/influence/view/sight.h"
#include "ui/board/hex.h"

/* Only `map` is needed. */
typedef struct {
	const HexMap *map;
	Sight sight;         /* if it has a state, hides what that seat can't see */
	bool vacancies;      /* marks the places that have no cell */
	const bool *cut_off; /* for each cell */
	const bool *changed; /* likewise */
} HexMapBoard;

/* The role that has a team's colour. */
const char *hexmap_board_role(int team);

/* A grid of the map's size. */
Grid hexmap_board_grid(const HexMap *map);

void hexmap_board_draw(const HexMapBoard *board, Grid *grid, Canvas pane);

/* After hexmap_board_draw: the whole map in small. Returns the rows that it took. */
int hexmap_board_minimap(const HexMapBoard *board, const Grid *grid, Canvas canvas);

/* The same, in the middle of the canvas. */
void hexmap_board_overview(const HexMapBoard *board, const Grid *grid, Canvas canvas);

/* With no cursor: the size that it would like in that much room, and drawn to fit. */
Point hexmap_board_measure(const HexMap *map, Point room);
void hexmap_board_picture(const HexMapBoard *board, Canvas canvas);

#endif
