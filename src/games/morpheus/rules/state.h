/* A dream in progress. */
#ifndef MORPHEUS_RULES_STATE_H
#define MORPHEUS_RULES_STATE_H

#include "base/rng.h"
#include "games/morpheus/rules/dream.h"
#include "games/morpheus/rules/tale.h"

enum { HP_PER_END = 10, XP_PER_LEVEL = 100 };

typedef enum { FATE_OPEN, FATE_FINISHED, FATE_DEAD } DreamFate;

/* Consequences of an event that have yet to run. */
typedef struct {
	int event;
	Range effects;
} Pending;

/* Borrows its dream, and owns the rest. */
typedef struct {
	const Dream *dream;
	Rng dice;
	double *values;
	const char *words[WORDS];
	double levels_earned;
	int *bags;  /* each pool's events, those drawn first */
	int *drawn; /* for each pool, how many */

	DreamFate fate;
	int ending; /* or NOTHING */
	int step;   /* the next of the order */
	int event;  /* the one in hand; NOTHING before the first */
	Pending *pending;
	int pending_count;

	const Card *foe; /* NULL outside a fight */
	double foe_hp;
	bool braced; /* the next ATTACK deals STA more */

	int choices[ACTIONS]; /* how often each was taken */
	int events_seen, fights_won, fights_fled, fights_talked;

	bool silent; /* it keeps no tale, and so runs many times faster */
	Tale tale;
	int opening_end; /* the passage after the opening */
	int scene;       /* the passage where the event or fight in hand begins */
} DreamState;

DreamState *dream_state_copy(const DreamState *state, bool silent);
void dream_state_free(DreamState *state);

/* Arithmetic on a dream's values, which stay finite and add as decimals do on paper. */
double dream_bounded(double number);
double dream_sum(double a, double b);

/* What ATTACK would deal in the fight in hand. */
double dream_state_blow(const DreamState *state);

/* The chance, in percent, that RUN or TALK ends a fight. */
double dream_state_fight_chance(const DreamState *state, Action action);

#endif
