#include "games/morpheus/solver/solver.h"

#include <math.h>

#include "games/morpheus/rules/state.h"

enum { LONGEST_FIGHT = 200, FATE_WORTH = 100000 };

/* In a run: how many further choices are looked at, and the hp below which each counts double. */
enum { RUN_LOOKAHEAD = 3, RUN_LOW_HP = 20 };

/* Less than any sheet is worth. */
#define UNAVAILABLE (INT64_MIN / 2)

/* Bracing and striking costs two rounds and a blow and a half, so it pays if STA > STR / 2. */
static Action fight_to_win(const DreamState *state)
{
	bool pays = 2 * state->values[VALUE_STA] > state->values[VALUE_STR];
	return pays && !state->braced && dream_state_blow(state) < state->values[VALUE_ENEMY_HP]
		       ? IGNORE
		       : ATTACK;
}

static int in_points(double value, int worth)
{
	return (int)fmax(-FATE_WORTH, fmin(value * worth, FATE_WORTH));
}

static int64_t worth_of(const DreamState *state)
{
	const double *values = state->values;
	if (state->fate == FATE_DEAD)
		return -FATE_WORTH;
	int64_t worth =
		in_points(values[VALUE_HP], HP_WORTH) + in_points(values[VALUE_XP], XP_WORTH);
	if (dream_is_in_run(state->dream))
		worth += in_points(fmin(values[VALUE_HP], RUN_LOW_HP), HP_WORTH);
	for (int i = VALUE_STR; i <= VALUE_STA; i++)
		worth += in_points(values[i], STAT_WORTH);
	for (int i = BUILT_IN_VALUES; i < state->dream->variable_count; i++)
		if (state->dream->variables[i].worth)
			worth += in_points(values[i], state->dream->variables[i].worth);
	return worth;
}

/* A copy that has taken the action with dice of its own, unless the real ones can be foreseen. */
static DreamState *imagine(const DreamState *state, Action action, Rng *rng)
{
	DreamState *copy = dream_state_copy(state, true);
	if (!dream_has_twist(state->dream, FORESIGHT))
		copy->dice = (Rng){rng_next(rng)};
	dream_state_act(copy, action);
	return copy;
}

/* Against a scripted enemy: the action that does best in this one round, harm done included. */
static Action fight_by_trial(const DreamState *state, Rng *rng)
{
	Prospects prospects;
	for (Action action = 0; action < ACTIONS; action++) {
		prospects.worth[action] = UNAVAILABLE;
		if (!state->open[action])
			continue;
		DreamState *copy = imagine(state, action, rng);
		bool beaten = copy->foe != state->foe && copy->values[VALUE_FLED] == 0;
		double harm =
			state->values[VALUE_ENEMY_HP] - (beaten ? 0 : copy->values[VALUE_ENEMY_HP]);
		prospects.worth[action] =
			worth_of(copy) + (copy->fate == FATE_DEAD ? 0 : in_points(harm, HP_WORTH));
		dream_state_free(copy);
	}
	return prospects_best(&prospects, rng);
}

/* What the action leaves, after any fight and the best of that many further choices. */
static int64_t try_action(const DreamState *state, Action action, int further, Rng *rng)
{
	DreamState *copy = imagine(state, action, rng);
	for (int round = 0; copy->foe && round < LONGEST_FIGHT; round++)
		dream_state_act(copy, copy->foe->scripted ? fight_by_trial(copy, rng)
							  : fight_to_win(copy));
	int64_t best = UNAVAILABLE;
	for (Action next = 0; further && !copy->foe && next < ACTIONS; next++) {
		if (!dream_state_refusal(copy, next)) {
			int64_t worth = try_action(copy, next, further - 1, rng);
			best = MAX(best, worth);
		}
	}
	if (best == UNAVAILABLE)
		best = copy->foe ? -FATE_WORTH / 2 : worth_of(copy);
	dream_state_free(copy);
	return best;
}

/*
 * Each action is tried on a copy of the dreamer, any fight that follows is fought to its end,
 * and what is left is valued by the party's sheet. So this is a player who knows what each
 * action does in the event at hand, but not the dice, nor what the story will make of it later.
 * A run's dreams are short, and pay at their end, so there it looks further.
 */
Prospects prospects_weigh(const DreamState *state, int tries, Rng *rng)
{
	Prospects prospects;
	int further = dream_is_in_run(state->dream) ? RUN_LOOKAHEAD : 0;
	for (Action action = 0; action < ACTIONS; action++) {
		int64_t sum = 0;
		prospects.worth[action] = UNAVAILABLE;
		if (dream_state_refusal(state, action))
			continue;
		for (int i = 0; i < tries; i++)
			sum += try_action(state, action, further, rng);
		prospects.worth[action] = sum / tries;
	}
	return prospects;
}

Action prospects_best(const Prospects *prospects, Rng *rng)
{
	Action best = ATTACK;
	int ties = 1;
	for (Action action = best + 1; action < ACTIONS; action++) {
		if (prospects->worth[action] < prospects->worth[best])
			continue;
		ties = prospects->worth[action] > prospects->worth[best] ? 1 : ties + 1;
		if (rng_below(rng, ties) == 0)
			best = action;
	}
	return best;
}
