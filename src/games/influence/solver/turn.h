/*
 * One turn, as an opponent plays it. The opponent looks only at `seen`, and acts only through
 * turn_do, so it learns what a person would: the board through any fog, and each roll once made.
 */
#ifndef INFLUENCE_SOLVER_TURN_H
#define INFLUENCE_SOLVER_TURN_H

#include "base/rng.h"
#include "base/work.h"
#include "games/influence/rules/order.h"

typedef struct {
	const Battle *seen;
	int attacks;

	/* The rest is not the opponent's to read. */
	Battle *battle;
	Battle fogged; /* what `seen` points at, if there is fog */
	uint64_t dice;
	Orders *log;      /* or NULL */
	const Work *work; /* likewise */
} Turn;

/* Orders will change `battle`, and join `log` unless that is NULL. A turn can't be moved. */
void turn_begin(Turn *turn, Battle *battle, uint64_t dice, Orders *log);
void turn_end(Turn *turn);

/* Whether nobody wants the result any more, so that any legal orders will do. */
static inline bool turn_is_cancelled(const Turn *turn)
{
	return turn->work && turn->work->cancelled;
}

/* Ends the turn, and lets any points that are left fall on the lowest cells. */
void turn_finish(Turn *turn, Rng *whim);

/* A worth is multiplied by this before chance adds to it, so that chance also breaks its ties. */
enum { FINE = 1024 };

/* That fine worth, when chance may add up to `most` whole points. */
static inline int turn_jitter(int worth, int most, Rng *whim)
{
	return worth * FINE + rng_below(whim, (MAX(most, 0) + 1) * FINE);
}

/* What turn_do leaves to a slower path: the log and the fog. */
void turn_note(Turn *turn, Order order);

/* Takes only a legal order. Returns whether it took a cell. */
static inline bool turn_do(Turn *turn, Order order)
{
	turn->attacks += order.kind == ORDER_ATTACK;
	bool taken = order_obey(turn->battle, order, turn->dice);
	if (turn->log || turn->seen != turn->battle)
		turn_note(turn, order);
	return taken;
}

#endif
