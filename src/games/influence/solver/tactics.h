/*
 * How an opponent plays one turn. It looks only at the turn's `seen`, and acts only through
 * turn_do, so it learns what a person would: the board through any fog, and each roll once it is
 * made.
 */
#ifndef SOLVER_TACTICS_H
#define SOLVER_TACTICS_H

#include "base/rng.h"
#include "base/work.h"
#include "games/influence/rules/order.h"

typedef struct {
	Battle *seen; /* the battle itself, or a copy of it as the fog shows it */

	/* The rest is not the opponent's to read. */
	Battle *battle;
	uint64_t dice;
	Orders *log;      /* optional: gets every order */
	const Work *work; /* optional: once it is cancelled, any legal orders will do */
	int attacks;      /* made so far */
} Turn;

/* A turn with no fog. */
static inline Turn turn_on(Battle *battle, uint64_t dice)
{
	return (Turn){battle, battle, .dice = dice};
}

/* A copy of the battle as the team to move sees it, with a guess for each cell in the fog. */
Battle turn_look_through_fog(const Battle *battle);

/* What turn_do leaves to a slower path: the log and the fog. */
void turn_note(Turn *turn, Order order);

/* The order must be legal. Returns whether it took a cell. */
static inline bool turn_do(Turn *turn, Order order)
{
	turn->attacks += order.kind == ORDER_ATTACK;
	bool taken = order_obey(turn->battle, order, turn->dice);
	if (turn->log || turn->seen != turn->battle)
		turn_note(turn, order);
	return taken;
}

enum { MOST_WEIGHTS = 47 };

/* Gives some of a phase's orders, but doesn't end it. `whim` is the opponent's own chance. */
typedef void PhaseFn(Turn *turn, const int *weights, Rng *whim);

/* Rules of thumb for the two phases, and the weights that tell them what matters. */
typedef struct {
	PhaseFn *attack, *grow;
	int weights[MOST_WEIGHTS];
} Tactics;

/* Plays the rest of the phase, or of the turn. Points that are left go to the lowest cells. */
void turn_play_phase(Turn *turn, const Tactics *tactics, Rng *whim);
void turn_play(Turn *turn, const Tactics *tactics, Rng *whim);

/* The maps are balanced for `normal`, and `hard` and `expert` are measured against it. */
extern const Tactics tactics_easy, tactics_normal, tactics_keen;

/* `normal`'s tactics, or the keen ones, with each weight changed at random. */
Tactics tactics_vary(Rng *whim);
Tactics tactics_vary_keen(Phase phase, Rng *whim);

/* The best of the attacks that a cell has, good or bad. LINKS if it has none. */
HexLink tactics_best_link(const Battle *battle, int cell);

/* Plays the rest of the turn as `hard` or `expert`, which try many tactics and follow the best. */
void search_play(Turn *turn, Agent agent, Rng *whim);

/* A worth is multiplied by FINE before chance adds to it, so that chance also breaks its ties. */
enum { FINE = 1024 };

/* Makes a worth fine, and adds up to `most` whole points by chance. */
static inline int tactics_jitter(int worth, int most, Rng *whim)
{
	return worth * FINE + rng_below(whim, (MAX(most, 0) + 1) * FINE);
}

/* What lies round a cell, as the team to move sees it. A target is neutral or an enemy's. */
typedef struct {
	int friends, targets, enemies;
	int weak, prey; /* targets of 1 or less, and those of them that are enemies */
	int beaten;     /* targets that `value` would surely take */
	int threat;     /* the strongest enemy's value */
	int barrier;    /* the weakest target's */
} Around;

/* It is written with no branches, for speed. */
static inline Around tactics_look_round(const Battle *battle, int cell, int value)
{
	const Hex *hex = &battle->map.hexes[cell];
	Around around = {.barrier = LARGE_MAX};
	for (unsigned rest = hex->links; rest; rest &= rest - 1) {
		Hex other = hex[battle->map.step[link_first(rest)]];
		int target = !lineup_allied(battle->lineup, battle->team, other.team);
		int enemy = target & (other.team != NEUTRAL);
		around.friends += !target;
		around.targets += target;
		around.enemies += enemy;
		around.weak += target & (other.value <= 1);
		around.prey += enemy & (other.value <= 1);
		around.beaten += target & (value > other.value + 1);
		around.threat = MAX(around.threat, enemy * other.value);
		around.barrier = MIN(around.barrier, other.value + !target * LARGE_MAX);
	}
	return around;
}

#endif
