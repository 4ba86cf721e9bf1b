/* A game as one seat is shown it. */
#ifndef INFLUENCE_VIEW_SIGHT_H
#define INFLUENCE_VIEW_SIGHT_H

#include "games/influence/rules/state.h"

typedef struct {
	const HexMapState *state;
	int seat;
	bool over; /* for the people at this screen, who may have lost while others play on */
} Sight;

static inline bool sight_shows(Sight sight, int cell)
{
	return sight.seat == NO_SEAT || sight.over ||
	       battle_sees(&sight.state->battle, sight.seat, cell);
}

#endif
