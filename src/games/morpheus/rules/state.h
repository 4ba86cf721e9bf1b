/* A dream in progress, and the rules that move it on: events, consequences, checks and fights. */
#ifndef MORPHEUS_RULES_STATE_H
#define MORPHEUS_RULES_STATE_H

#include "base/rng.h"
#include "games/morpheus/rules/dream.h"
#include "games/morpheus/rules/tale.h"

enum { HP_PER_END = 10, XP_PER_LEVEL = 100 };

typedef enum { FATE_OPEN, FATE_FINISHED, FATE_DEAD } Fate;

/* Consequences of an event that have yet to run. */
typedef struct {
	int event;
	Range effects;
} Errand;

/* Borrows its dream, and owns the rest. */
typedef struct {
	const Dream *dream;
	Rng dice;
	double *values;
	const char *words[WORDS];
	double levels_earned;
	int *bags;  /* each pool's events, those drawn first */
	int *drawn; /* for each pool, how many */

	Fate fate;
	int ending; /* or NOTHING */
	int step;   /* the next of the order */
	int event;  /* the one in hand; NOTHING before the first */
	Errand *errands;
	int errand_count;

	const Card *foe; /* NULL outside a fight */
	double foe_hp;
	bool braced; /* the next ATTACK deals STA more */

	int choices[ACTIONS]; /* how often each was taken */
	int events_seen, fights_won, fights_fled, fights_talked;

	bool silent; /* it keeps no tale, and so runs many times faster */
	Tale tale;
	int opening_end; /* the passage after the opening */
	int scene;       /* the passage where the event or fight in hand begins */
} Dreamer;

Dreamer *dreamer_start(const Dream *dream, uint64_t seed, bool silent);
Dreamer *dreamer_copy(const Dreamer *dreamer, bool silent);
void dreamer_free(Dreamer *dreamer);

/* Takes an action, and goes on until the next is needed. If it can't, returns why not. */
const char *dreamer_act(Dreamer *dreamer, Action action);

/* What ATTACK would deal in the fight in hand. */
double dreamer_blow(const Dreamer *dreamer);

/* The chance, in percent, that RUN or TALK ends a fight. */
double dreamer_fight_chance(const Dreamer *dreamer, Action action);

#endif
