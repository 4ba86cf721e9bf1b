/* What a hint says: the action that costs most just now, and then the one that pays best. */
#include "games/morpheus/solver/solver.h"

#include <math.h>
#include <string.h>

#include "games/morpheus/rules/narrator.h"
#include "games/morpheus/rules/state.h"

enum { BATCHES = 20, TRIES_A_BATCH = 10 };

static Prospects weigh(const DreamState *state, Work *work, Rng *rng)
{
	Prospects sum = {{0}};
	for (int i = 0; i < BATCHES && !(i && work_should_stop(work)); i++) {
		Prospects batch = prospects_weigh(state, TRIES_A_BATCH, rng);
		for (Action action = 0; action < ACTIONS; action++)
			sum.worth[action] += batch.worth[action] / BATCHES;
	}
	return sum;
}

/*
 * Format 1 can't say whether more of a counter is better, so the hint names the action that moves
 * a shown one furthest, and leaves the reader to judge.
 */
static void mention_counter(const DreamState *state, Rng *rng, char text[SENTENCE_SIZE])
{
	const Dream *dream = state->dream;
	size_t size = strlen(text);
	double furthest = 0;
	for (Action action = 0; action < ACTIONS; action++) {
		DreamState *copy = dream_state_copy(state, true);
		copy->dice = (Rng){rng_next(rng)};
		dream_state_act(copy, action);
		for (int i = BUILT_IN_VALUES; i < dream->variable_count; i++) {
			const Variable *counter = &dream->variables[i];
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
	Prospects prospects = weigh(state, work, &rng);
	Action best = prospects_best(&prospects, &rng);
	Action worst = best;
	for (Action action = 0; action < ACTIONS; action++)
		if (state->open[action] && prospects.worth[action] < prospects.worth[worst])
			worst = action;
	if (worst == best) {
		snprintf(hint->step, SENTENCE_SIZE,
			 "Every choice is as safe here. Choose as you would.");
	} else {
		snprintf(hint->nudge, SENTENCE_SIZE, "%s would serve you worst, for now.",
			 dream_actions[worst]);
		snprintf(hint->step, SENTENCE_SIZE, "A careful dreamer would %s%s.",
			 dream_actions[best],
			 state->foe || dream_is_in_run(state->dream)
				 ? ""
				 : ", whatever the story makes of it");
		snprintf(hint->move, MOVE_SIZE, "%s", dream_actions[best]);
	}
	if (!dream_is_in_run(state->dream))
		mention_counter(state, &rng, hint->step);
}
