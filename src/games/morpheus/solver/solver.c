#include "games/morpheus/solver/solver.h"

#include <string.h>

#include "games/morpheus/rules/narrator.h"

enum { LONGEST_FIGHT = 200, FATE_WORTH = 100000, HINT_BATCHES = 20, TRIES_A_BATCH = 10 };

/* In a run, this many further choices are looked at, and each hp up to RUN_LOW_HP counts double. */
enum { RUN_LOOKAHEAD = 3, RUN_LOW_HP = 20 };
/* About the hp that losing a run's dream costs. */
enum { RUN_STAKE = 10 };

/* The worth of an action that can't be taken, which is less than that of any other. */
#define UNAVAILABLE (INT64_MIN / 2)

/* Of the worths of the four actions, the best, with ties drawn by lot. */
static Action best_of(const int64_t worths[ACTIONS], Rng *rng)
{
	Action best = ATTACK;
	int ties = 1;
	for (Action action = best + 1; action < ACTIONS; action++) {
		if (worths[action] < worths[best])
			continue;
		ties = worths[action] > worths[best] ? 1 : ties + 1;
		if (rng_below(rng, ties) == 0)
			best = action;
	}
	return best;
}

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
		worth += in_points(fmin(values[VALUE_HP], RUN_LOW_HP) -
					   RUN_STAKE * dream_state_is_lost(state),
				   HP_WORTH);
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
	dream_state_act(copy, (int)action);
	return copy;
}

/* Against a scripted enemy: the action that does best in this one round, harm done included. */
static Action fight_by_trial(const DreamState *state, Rng *rng)
{
	int64_t worths[ACTIONS];
	for (Action action = 0; action < ACTIONS; action++) {
		worths[action] = UNAVAILABLE;
		if (!state->open[action])
			continue;
		DreamState *copy = imagine(state, action, rng);
		bool beaten = copy->foe != state->foe && copy->values[VALUE_FLED] == 0;
		double harm =
			state->values[VALUE_ENEMY_HP] - (beaten ? 0 : copy->values[VALUE_ENEMY_HP]);
		worths[action] =
			worth_of(copy) + (copy->fate == FATE_DEAD ? 0 : in_points(harm, HP_WORTH));
		dream_state_free(copy);
	}
	return best_of(worths, rng);
}

/* What the action leaves, after any fight and the best of that many further choices. */
static int64_t try_action(const DreamState *state, Action action, int further, Rng *rng)
{
	DreamState *copy = imagine(state, action, rng);
	for (int round = 0; copy->foe && round < LONGEST_FIGHT; round++)
		dream_state_act(copy, (int)(copy->foe->scripted ? fight_by_trial(copy, rng)
								: fight_to_win(copy)));
	int64_t best = UNAVAILABLE;
	for (Action next = 0; further && !copy->foe && next < ACTIONS; next++) {
		if (!dream_state_refusal(copy, (int)next)) {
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
static int64_t weigh(const DreamState *state, Action action, int tries, Rng *rng)
{
	if (dream_state_refusal(state, (int)action))
		return UNAVAILABLE;
	int64_t sum = 0;
	for (int i = 0; i < tries; i++)
		sum += try_action(state, action, dream_is_in_run(state->dream) ? RUN_LOOKAHEAD : 0,
				  rng);
	return sum / tries;
}

Action dream_best_action(const DreamState *state, int tries, Rng *rng)
{
	int64_t worths[ACTIONS];
	for (Action action = 0; action < ACTIONS; action++)
		worths[action] = weigh(state, action, tries, rng);
	return best_of(worths, rng);
}

/*
 * Format 1 can't say whether more of a counter is better, so the hint names the action that moves
 * a shown one furthest, and leaves the reader to judge.
 */
static void mention_counter(const DreamState *state, Rng *rng, char text[SENTENCE_SIZE])
{
	size_t size = strlen(text);
	double furthest = 0;
	for (Action action = 0; action < ACTIONS; action++) {
		DreamState *copy = imagine(state, action, rng);
		for (int i = BUILT_IN_VALUES; i < state->dream->variable_count; i++) {
			const Variable *counter = &state->dream->variables[i];
			double change = dream_sum(copy->values[i], -state->values[i]);
			if (!counter->shown || counter->worth || fabs(change) <= furthest)
				continue;
			furthest = fabs(change);
			snprintf(text + size, SENTENCE_SIZE - size,
				 " %s may bring " SIGNED_FIGURE " %s.", dream_actions[action],
				 change, counter->name);
		}
		dream_state_free(copy);
	}
}

void dream_hint(void *data, Work *work, Hint *hint)
{
	const DreamState *state = data;
	if (state->fate != FATE_OPEN)
		return;
	Rng rng = {0};
	int64_t worths[ACTIONS] = {0};
	for (int i = 0; i < HINT_BATCHES && !(i && work_should_stop(work)); i++)
		for (Action action = 0; action < ACTIONS; action++)
			worths[action] += weigh(state, action, TRIES_A_BATCH, &rng) / HINT_BATCHES;
	Action best = best_of(worths, &rng);
	Action worst = best;
	for (Action action = 0; action < ACTIONS; action++)
		if (state->open[action] && worths[action] < worths[worst])
			worst = action;
	bool in_run = dream_is_in_run(state->dream);
	if (worst == best) {
		snprintf(hint->step, SENTENCE_SIZE,
			 "Every choice is as safe here. Choose as you would.");
	} else {
		snprintf(hint->nudge, SENTENCE_SIZE, "%s would serve you worst, for now.",
			 dream_actions[worst]);
		snprintf(hint->step, SENTENCE_SIZE, "A careful dreamer would %s%s.",
			 dream_actions[best],
			 state->foe || in_run ? "" : ", whatever the story makes of it");
		snprintf(hint->move, MOVE_SIZE, "%s", dream_actions[best]);
	}
	if (!in_run)
		mention_counter(state, &rng, hint->step);
}
