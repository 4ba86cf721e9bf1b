/* A game as one seat is shown it. */
#ifndef INFLUENCE_VIEW_SIGHT_H
#define INFLUENCE_VIEW_SIGHT_H

#include "engine/play/play.h"
#include "games/influence/rules/state.h"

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
	       (sight.over && !battle_has_person(battle));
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

#endif
