/* A map on the screen, for the game, the editor and the previews alike. */
#ifndef INFLUENCE_VIEW_BOARD_H
#define INFLUENCE_VIEW_BOARD_H

#include "engine/play/play.h"
#include "games/influence/rules/state.h"
#include "ui/board/hex.h"

/* A game as one seat is shown it. */
typedef struct {
	const HexMapState *state;
	int seat;
	bool over; /* for the people at this screen, who may have lost while others play on */
	const Play *play; /* for the names of people, or NULL */
} Sight;

/* Whether the fog has lifted: the game is over, or no person is left in it to be told. */
static inline bool sight_is_clear(Sight sight)
{
	const Battle *battle = &sight.state->battle;
	return !battle->lineup->fog || sight.seat == NO_SEAT || battle->phase == PHASE_OVER ||
	       (sight.over && !battle_people(battle));
}

/* The seat whose fog hides things, or NO_SEAT. */
static inline int sight_witness(Sight sight)
{
	return sight_is_clear(sight) ? NO_SEAT : sight.seat;
}

static inline bool sight_shows(Sight sight, int cell)
{
	return sight_is_clear(sight) || battle_sees(&sight.state->battle, sight.seat, cell);
}

/* What to draw. All but `map` is optional. */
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

/* The board with no cursor, drawn to fit. */
void hexmap_board_picture(const HexMapBoard *board, Canvas canvas);

#endif
