/*
 * The rules of thumb that `expert` plans with. They weigh more than tactics.h does: how far each
 * enemy could run, what lies two steps on, and how many points a cell needs to be of any use.
 */
#ifndef INFLUENCE_SOLVER_KEEN_H
#define INFLUENCE_SOLVER_KEEN_H

#include "base/rng.h"
#include "games/influence/solver/turn.h"

/* A cell's distance and danger are those of Exposure, in keen.c. Weak cells have 1 or less. */
typedef enum {
	/* What it is worth to take a cell. */
	TAKE_ENEMY,
	TAKE_NEUTRAL,
	TAKE_DISTANCE, /* each step of a neutral one's distance */
	TAKE_CONTACT,  /* a neutral one that touches an enemy */
	TAKE_DEAD_END,
	TAKE_RIVALS, /* each enemy beside it */
	TAKE_THREAT, /* each point of the strongest of them */
	/* And to stand on it with points to spare. */
	ON_WAY,      /* each cell that could surely be taken next */
	ON_STACK,    /* each point that could be used against a strong enemy */
	ON_PREY,     /* each spare point, beside a weak enemy */
	ON_BLOCKED,  /* each, where no attack is sure */
	ON_STRANDED, /* each, where there is none at all */
	ON_DISTANCE, /* each, for every four steps of distance */
	/* What an attack costs. */
	SURE_NEUTRAL, /* each point over 1 of a cell that is surely taken */
	SURE_ENEMY,
	HURT_NEUTRAL, /* each point that any other attack takes off its target */
	HURT_ENEMY,
	SPEND_ON_NEUTRAL, /* and each that it takes off the attacker */
	SPEND_ON_ENEMY,
	SPEND_FULL, /* added if the attacker is full */
	WEAR,       /* it has no chance to take the cell */
	/* What makes a cell ready to attack for less. */
	LEAVE_DANGER,
	LEAVE_DISTANCE,
	LEAVE_FRONT,
	/* Which cell attacks first, besides the one whose attack is worth most. */
	FIRST_VALUE,
	FIRST_TARGETS,
	FIRST_GAMBLE,
	/* What each point is worth to a cell. */
	AT_DANGER,
	AT_DISTANCE,
	AT_BEHIND, /* it has no target */
	AT_ENEMY,  /* it has an enemy for one */
	AT_TARGETS,
	AT_PREY,        /* each weak enemy beside it */
	AT_THREAT,      /* each point of the strongest enemy */
	AT_OPEN_BEYOND, /* each weak neutral cell beside its best target */
	/* And what that depends on the value that the point makes. */
	UP_AT_ENEMY, /* times the value */
	UP_AT_NEUTRAL,
	UP_SQUARE,    /* times an eighth of its square */
	UP_TO_ATTACK, /* it is 2, beside an enemy */
	UP_SHORT,     /* it is no more than the weakest target's */
	UP_LIKELY,    /* it is one more than that */
	UP_SURE,      /* two more */
	UP_IN_DANGER, /* the cell could still surely be taken */
	UP_HOLDS,     /* it is the least with which it could not */
	UP_SAFE,      /* it is the least with which no attack has a chance */
	UP_FULL,
	KEEN_WEIGHTS
} KeenWeight;

typedef struct {
	int weights[KEEN_WEIGHTS];
	int whim; /* the most that chance adds to each choice */
} Keen;

extern const Keen keen_usual;

/* Makes attacks, and ends the phase. */
void keen_attack(Turn *turn, const Keen *keen, Rng *whim);

/* Spends every point, if there are any to spend. */
void keen_grow(Turn *turn, const Keen *keen, Rng *whim);

/* The rest of the turn. */
void keen_play(Turn *turn, const Keen *keen, Rng *whim);

#endif
