#include "run/rules/wanderers.h"

#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/traits.h"

static bool is_free(const RunState *state, Point at)
{
	return floor_is_open(run_floor(state), at) && !point_equal(at, state->at) &&
	       run_wanderer_at(state, at) < 0;
}

bool wanderers_may_wake(const RunState *state)
{
	return run_is_shining(state) && items_term(state, "", "stealth") <= 0;
}

/* With the lamp out, only one that is awake and right beside the player notices. */
static void notice(RunState *state, Wanderer *one)
{
	if (!run_is_lit(state, one->at))
		return;
	if (one->asleep && (!wanderers_may_wake(state) ||
			    steps_between(one->at, state->at) > state->tuning->waking_reach ||
			    !rng_percent(&state->dice, state->tuning->waking_percent)))
		return;
	if (!run_is_shining(state) && one->breed->traits.of[TRAIT_NEEDS_LIGHT])
		return;
	if (!one->hunting && !one->loot) {
		state->events |= EVENT_NOTICED;
		run_tell(state, NEWS_BAD, "The %s %s.", one->breed->label.name,
			 one->asleep ? "wakes" : "has seen you");
	}
	one->asleep = false;
	one->hunting = state->tuning->hunt_turns;
}

/* One step nearer to the player, or with a `sign` of -1 farther off. */
static void follow(RunState *state, Wanderer *one, const Distances *distances, int sign)
{
	Point best = one->at;
	for (int way = 0; way < COMPASS; way++) {
		Point next = step_from(one->at, way);
		if (is_free(state, next) &&
		    sign * distance_to(distances, next) < sign * distance_to(distances, best))
			best = next;
	}
	one->at = best;
}

static void roam(RunState *state, Wanderer *one)
{
	if (!is_free(state, step_from(one->at, one->heading)) ||
	    rng_percent(&state->dice, state->tuning->turning_percent))
		one->heading = rng_below(&state->dice, COMPASS);
	if (is_free(state, step_from(one->at, one->heading)))
		one->at = step_from(one->at, one->heading);
}

static void take_turn(RunState *state, Wanderer *one)
{
	int pace = one->breed->pace;
	int steps = (pace + state->turns % 2) / 2;
	if (!one->hunting) {
		if (steps)
			roam(state, one);
		return;
	}
	one->hunting--;
	Distances distances;
	sight_measure(run_floor(state), state->at, &distances);
	if (one->loot) {
		/* A thief is slowed by its load, and so can be caught. */
		if (state->turns % state->tuning->thief_rest_turns)
			follow(state, one, &distances, -1);
		return;
	}
	for (; steps > 0; steps--) {
		if (steps_between(one->at, state->at) == 1) {
			state->events |= EVENT_ATTACKED;
			traits_act(state, &one->breed->traits, one);
			return;
		}
		follow(state, one, &distances, 1);
	}
}

void wanderers_act(RunState *state)
{
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++) {
		if (!one->hp || run_is_over(state))
			continue;
		if (one->dazzled) {
			one->dazzled--;
			continue;
		}
		if (!one->asleep)
			take_turn(state, one);
		if (one->hp && !run_is_over(state))
			notice(state, one);
	}
}

void wanderers_strike(RunState *state, Wanderer *wanderer)
{
	const Breed *breed = wanderer->breed;
	int blow = MAX(1, state->tuning->blow + items_term(state, "", "might")) *
		   (wanderer->asleep ? state->tuning->ambush : 1);
	wanderer->hp = MAX(0, wanderer->hp - blow);
	wanderer->asleep = false;
	wanderer->hunting = state->tuning->hunt_turns;
	if (wanderer->hp) {
		run_tell(state, NEWS_PLAIN, "You strike the %s.", breed->label.name);
		return;
	}
	int coins = wanderer->loot + breed->traits.of[TRAIT_DROPS];
	state->coins += coins;
	state->points += breed->hp;
	if (coins)
		run_tell(state, NEWS_GOOD, "The %s drops %d coins, and is gone.", breed->label.name,
			 coins);
	else
		run_tell(state, NEWS_GOOD, "You see off the %s.", breed->label.name);
}

void wanderers_dazzle(RunState *state)
{
	int count = 0;
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++) {
		if (!one->hp || steps_between(one->at, state->at) > state->tuning->dazzle_reach ||
		    !sight_is_clear(run_floor(state), state->at, one->at))
			continue;
		one->asleep = false;
		one->hunting = 0;
		one->dazzled = state->tuning->dazzle_turns;
		count++;
	}
	run_tell(state, NEWS_PLAIN, "The lamp flares, and dazzles %s.",
		 count ? "all that see it" : "nobody but you");
}

const char *wanderer_mood(const Wanderer *wanderer)
{
	return wanderer->asleep    ? "asleep"
	       : wanderer->dazzled ? "dazzled"
	       : wanderer->loot    ? "fleeing"
	       : wanderer->hunting ? "hunting"
				   : "roaming";
}
