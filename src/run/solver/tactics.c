/* How a careful bot gets out of trouble: it tries each move on a copy, and plays on for a while. */
#include <limits.h>

#include "run/rules/forecast.h"
#include "run/rules/moves.h"
#include "run/rules/sight.h"
#include "run/solver/bot.h"
#include "run/solver/travel.h"

enum {
	LOOKAHEAD = 6,
	NEAR_STEPS = 3,
	HP_WORTH = 12,
	TOOL_WORTH = 25,
	BITE_WORTH = 6,
	SIGHT_WORTH = 5
};

int tactics_blow(const RunState *state)
{
	for (int way = 0; way < COMPASS; way++) {
		int index = run_wanderer_at(state, step_from(state->at, way));
		const Wanderer *one = &state->wanderers[MAX(index, 0)];
		if (index >= 0 && (one->hunting || !wanderer_trait(one, TRAIT_PLACID)) &&
		    wanderer_feels_blows(one))
			return way;
	}
	return -1;
}

/* Whether a wanderer is aiming there, or could bite there and can be neither struck nor dazzled. */
static bool threatens(const Wanderer *one, Point at)
{
	if (one->aiming)
		return wanderer_trait(one, TRAIT_CHARGES) ? way_between(one->at, at) == one->heading
							  : point_equal(one->aim, at);
	return one->hunting && steps_between(one->at, at) == 1 &&
	       wanderer_trait(one, TRAIT_ARMORED) && wanderer_trait(one, TRAIT_BLIND);
}

static bool is_threatened(const RunState *state, Point at)
{
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && threatens(one, at))
			return true;
	return run_trait(state, at, TRAIT_HURTS) || travel_is_worsening(state, at);
}

/* Without thought: out of harm's way, or a blow, or nothing. */
static const char *reflex(const RunState *state)
{
	for (int way = 0; way < COMPASS && is_threatened(state, state->at); way++) {
		Point next = step_from(state->at, way);
		if (run_is_open(state, next) && !run_is_occupied(state, next) &&
		    !is_threatened(state, next))
			return run_way_names[way];
	}
	return tactics_blow(state) < 0 ? "wait" : run_way_names[tactics_blow(state)];
}

/* What the player has, less what those who are still hunting would cost. */
static int worth_of(const RunState *state)
{
	int worth = state->hp * HP_WORTH +
		    state->oil * (state->oil > state->tuning->low_oil ? 1 : 2) + state->coins +
		    state->tool_count * TOOL_WORTH;
	for (const Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp)
			worth -= one->hp * (1 + (one->hunting || one->dazzled) *
							wanderer_trait(one, TRAIT_BITES) *
							BITE_WORTH / (1 + !!one->dazzled));
	return run_is_over(state) ? INT_MIN / 2 : worth;
}

typedef struct {
	const RunState *state;
	bool may_dodge;
	char *move;
	int most;
	bool harmless; /* the best so far costs no more than the oil of its turns */
} Deliberation;

static void weigh(void *context, const char *move, const char *meaning)
{
	Deliberation *thought = context;
	const RunState *state = thought->state;
	bool dodges = !str_equal(move, "flare") && !str_starts(move, USE_MARK) &&
		      !str_equal(move, reflex(state));
	if (str_among(move, "enter resign") || (dodges && !thought->may_dodge))
		return;
	RunState *trial = forecast_copy(state, false);
	bool legal = run_apply(trial, move, &meaning) == MOVE_DONE;
	for (int i = 0; legal && i <= LOOKAHEAD && trial->turns < state->turns + LOOKAHEAD; i++)
		run_apply(trial, reflex(trial), &meaning);
	int worth = worth_of(trial) - SIGHT_WORTH * trial->shuttered;
	if (legal && worth > thought->most) {
		thought->most = worth;
		thought->harmless = trial->hp >= state->hp && trial->coins >= state->coins &&
				    trial->oil >= state->oil - LOOKAHEAD;
		snprintf(thought->move, MOVE_SIZE, "%s", move);
	}
	forecast_free(trial);
}

bool tactics_choose(const RunState *state, bool may_dodge, char move[MOVE_SIZE])
{
	Deliberation thought = {state, may_dodge, move, INT_MIN, false};
	if (run_danger(state) > NEAR_STEPS && str_equal(reflex(state), "wait"))
		return false;
	weigh(&thought, reflex(state), NULL);
	if (thought.harmless)
		return !str_equal(move, "wait");
	run_list_moves(state, weigh, &thought);
	return may_dodge || !str_equal(move, "wait");
}
