/* A dream in progress: what it holds, what can be asked of it, and how it is played. */
#ifndef GAMES_MORPHEUS_RULES_STATE_H
#define GAMES_MORPHEUS_RULES_STATE_H

#include <float.h>
#include <math.h>

#include "base/rng.h"
#include "engine/rules.h"
#include "games/morpheus/rules/dream.h"
#include "games/morpheus/rules/tale.h"

typedef enum { FATE_OPEN, FATE_FINISHED, FATE_DEAD } DreamFate;

typedef enum { PENDING_EFFECTS, PENDING_TEXT, PENDING_AFTER } PendingKind;

/* Part of an event that has yet to run: some consequences, its TEXT, or its AFTER. */
typedef struct {
	PendingKind kind;
	const Card *event;
	const Effect *effects;
	int count;
} Pending;

/* What comes next in a round of a fight. */
typedef enum { STAGE_BEFORE, STAGE_TEXT, STAGE_BLOW, STAGE_AFTER } DreamStage;

/* Borrows its dream, and owns the rest. */
typedef struct {
	const Dream *dream;
	Rng dice;
	double *values;
	const char *words[WORDS];
	double levels_earned;
	int *visits; /* for each card: how often an event was entered, or a pool's bag drawn from */
	const Card **bags; /* each pool's events, with those already drawn at the front */

	DreamFate fate;
	const Card *ending; /* or NULL */
	const Card *event;  /* the current one; NULL before the first */
	int step;           /* the next of the order */
	Pending *pending;   /* a stack */
	int pending_count, pending_room;
	bool open[ACTIONS]; /* which actions are on offer */
	int unasked;        /* events and rounds since the last choice */
	bool cushioned;     /* FEATHER_BED has been used in this step of the order */
	bool stuck;         /* it was ended for going round with no choice */

	const Card *foe; /* NULL outside a fight */
	DreamStage stage;
	int fight_base; /* how many of `pending` wait for the fight to end */
	bool guarded;   /* this round's blow is halved */
	bool braced;    /* the next ATTACK deals STA more */

	int choices[ACTIONS]; /* how often each was taken */
	int events_seen, fights_won, fights_fled, fights_talked;

	bool silent; /* it keeps no tale, and so runs many times faster */
	Tale tale;
	int *shown;       /* for each clause, how often; NULL in format 1, or if silent */
	uint64_t variety; /* the seed of random texts, so that they leave the dice alone */
	int opening_end;  /* the passage after the opening */
	int scene;        /* the passage where the current event or fight begins */
} DreamState;

extern const Rules dream_rules;

/* `start` is usually the dream's own. Plays on until the first action is needed. */
DreamState *dream_state_start(const Dream *dream, const Start *start, uint64_t seed, bool silent);
DreamState *dream_state_copy(const DreamState *state, bool silent);
void dream_state_free(DreamState *state);

/* Why that Action, or NOTHING, can't be taken now; or NULL if it can. */
const char *dream_state_refusal(const DreamState *state, int action);
/* Takes an action, and goes on until the next is needed. If it can't, returns why not. */
const char *dream_state_act(DreamState *state, int action);

/* The enemy in a fight, or else the current event. */
static inline const Card *dream_state_card(const DreamState *state)
{
	return state->foe ? state->foe : state->event;
}

/* Values stop at the largest number there is, so that they stay finite. */
static inline double dream_bounded(double number)
{
	return MAX(-DBL_MAX, MIN(number, DBL_MAX));
}

/*
 * Writers count in decimals, which doubles only come near: 100 - 33.3 - 33.3 - 33.4 would leave a
 * sliver of hp to live on. So a sum is kept to nine places, while a double has room for them.
 */
static inline double dream_sum(double a, double b)
{
	const double grain = 1e9, largest = 1e6;
	double total = a + b;
	if (!(fabs(total) < largest))
		return dream_bounded(total);
	int whole = (int)total;
	return whole == total ? whole : (double)llround(total * grain) / grain;
}

/* The picture of the ending, the enemy or the current event, or else the cover; or NULL. */
const Card *dream_state_picture(const DreamState *state);

/* Whether a run would count it as lost: the last fight was fled, or the flag `lost` is set. */
bool dream_state_is_lost(const DreamState *state);

/* What ATTACK would deal in this round. */
double dream_state_blow(const DreamState *state);

/* The chance, in percent, that RUN or TALK ends a fight. */
double dream_state_fight_chance(const DreamState *state, Action action);

/* What a node comes to. Only an amount rolls the dice; a condition never does. */
double conditions_value(const DreamState *state, int node, Rng *dice);
bool conditions_hold(const DreamState *state, int condition);
/* Of a card's clauses for that key, the first whose condition holds, else the plain one or NULL. */
const Clause *conditions_choose(const DreamState *state, const Card *card, int key);
int conditions_roll(Rng *dice, int count, int sides);
/* The chance, in percent, of passing a check. */
double conditions_chance(const DreamState *state, const Check *check);

#endif
