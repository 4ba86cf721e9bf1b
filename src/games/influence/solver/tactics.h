/* Playing by rules of thumb, in time that grows only with the map. Weights say what matters. */
#ifndef INFLUENCE_SOLVER_TACTICS_H
#define INFLUENCE_SOLVER_TACTICS_H

#include "base/rng.h"
#include "games/influence/solver/turn.h"

typedef enum {
	/* What an attack is worth. Only one worth more than nothing is made. */
	FOR_NEUTRAL_CELL,
	FOR_ENEMY_CELL,
	FOR_NEUTRAL_POINT, /* each point that the target loses */
	FOR_ENEMY_POINT,
	FOR_OWN_POINT, /* and each that the attacker does */
	FOR_WAY_ON,    /* each cell that could be taken next */
	FOR_STRANDED,  /* each point carried to where it has nothing to attack */
	FOR_SHELTER,   /* each friendly cell beside the target */
	FOR_DANGER,    /* each point of the strongest enemy beside it */
	FOR_PREY,      /* each weak enemy cell beside it */
	ATTACK_WHIM,   /* the most that chance adds */
	/* How much a cell deserves a point. */
	TO_FACE_NEUTRAL,
	TO_FACE_ENEMY,
	TO_BACK_UP,     /* it stands behind a cell that faces an enemy */
	TO_WEAK_TARGET, /* each that it has */
	TO_THREAT,      /* each point of the strongest enemy beside it */
	TO_BARRIER,     /* each point of the weakest cell that it faces */
	TO_VALUE,       /* each point that it has, at the front */
	TO_SPREAD,      /* each point that it has just been given */
	GROW_WHIM,
	WEIGHTS
} Weight;

typedef struct {
	int weights[WEIGHTS];
} Tactics;

/* `normal`'s weights. The maps are balanced for it, and `expert` is measured against it. */
extern const Tactics tactics_sound;

/* The sound weights, each changed at random by up to about half. */
Tactics tactics_vary(Rng *whim);

/* Makes attacks, and ends the phase. */
void tactics_attack(Turn *turn, const Tactics *tactics, Rng *whim);

/* Spends every point, if there are any to spend. */
void tactics_grow(Turn *turn, const Tactics *tactics, Rng *whim);

/* The rest of the turn, by the sound weights. This is `normal`. */
void tactics_play(Turn *turn, Rng *whim);

/* The best of the attacks that a cell has, good or bad. LINKS if it has none. */
HexLink tactics_best_link(const Battle *battle, int cell);

#endif
