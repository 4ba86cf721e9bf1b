/* A draft of a level: rooms, with gates on the way to the terminal. It may not be winnable. */
#ifndef ITERATION_SOLVER_ROOMS_H
#define ITERATION_SOLVER_ROOMS_H

#include "base/rng.h"
#include "games/iteration/rules/level.h"

enum { MOST_ROOMS_ACROSS = 4 };

/* What works a gate, from the plain to the devious. */
typedef enum {
	TRICK_PLATE,
	TRICK_LEVER,
	TRICK_LOCK,  /* whatever opens the gate before shuts this one */
	TRICK_ALARM, /* it is open until someone goes after another gate's key */
	TRICKS
} Trick;

typedef struct {
	Point rooms; /* across and down */
	int gates;
	Trick tricks; /* those before this one may be used */
} RoomPlan;

/* NULL if this draw of the dice leaves no place for something. */
Level *rooms_draft(const RoomPlan *plan, Rng *rng);

#endif
