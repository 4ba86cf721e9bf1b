#include "run/rules/wanderers.h"

#include "run/rules/pack.h"
#include "run/rules/sight.h"

enum {
	HUNT_TURNS = 6,
	DAZZLE_TURNS = 8,
	DAZZLE_REACH = 6,
	WAKING_REACH = 3,
	WAKING_PERCENT = 40,
	TURNING_PERCENT = 20,
	AMBUSH_BLOW = 3,
};

static bool is_free(const RunState *state, Point at)
{
	return floor_is_open(run_floor(state), at) && !point_equal(at, state->at) &&
	       run_wanderer_at(state, at) < 0;
}

/* With the lamp out, only one that is awake and right beside the player notices. */
static void notice(RunState *state, Wanderer *one)
{
	if (!run_is_lit(state, one->at))
		return;
	bool shining = !state->shuttered && state->oil;
	if (one->asleep &&
	    (!shining || steps_between(one->at, state->at) > WAKING_REACH ||
	     pack_term(state, "", "stealth") > 0 || !rng_percent(&state->dice, WAKING_PERCENT)))
		return;
	if (!shining && one->breed->thirst)
		return;
	if (!one->hunting && !one->loot)
		run_tell(state, NEWS_BAD, "The %s %s.", one->breed->name,
			 one->asleep ? "wakes" : "has seen you");
	one->asleep = false;
	one->hunting = HUNT_TURNS;
}

static void attack(RunState *state, Wanderer *one)
{
	const Breed *breed = one->breed;
	int oil = MIN(breed->thirst, state->oil);
	one->loot = MIN(breed->greed, state->coins);
	state->oil -= oil;
	state->coins -= one->loot;
	if (breed->thirst) {
		run_tell(state, NEWS_BAD, "The %s %s: -%d oil.", breed->name, breed->attack, oil);
		one->hp = 0;
	} else if (one->loot) {
		run_tell(state, NEWS_BAD, "The %s %s: -%d coins.", breed->name, breed->attack,
			 one->loot);
	} else {
		char *by = mem_format("a %s", breed->name);
		run_tell(state, NEWS_BAD, "The %s %s: -%d hp.", breed->name,
			 breed->greed ? "finds no coins, and pecks" : breed->attack, breed->bite);
		run_hurt(state, breed->bite, by);
		free(by);
	}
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
	    rng_percent(&state->dice, TURNING_PERCENT))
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
	sight_measure(state, state->at, false, &distances);
	if (one->loot) {
		/* A thief is slowed by its load, and so can be caught. */
		if (state->turns % 3)
			follow(state, one, &distances, -1);
		return;
	}
	for (; steps > 0; steps--) {
		if (steps_between(one->at, state->at) == 1) {
			attack(state, one);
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
	int blow = MAX(1, 1 + pack_term(state, "", "might")) * (wanderer->asleep ? AMBUSH_BLOW : 1);
	wanderer->hp = MAX(0, wanderer->hp - blow);
	wanderer->asleep = false;
	wanderer->hunting = HUNT_TURNS;
	if (wanderer->hp) {
		run_tell(state, NEWS_PLAIN, "You strike the %s.", breed->name);
		return;
	}
	int coins = wanderer->loot + breed->greed;
	state->coins += coins;
	state->points += breed->hp;
	if (coins)
		run_tell(state, NEWS_GOOD, "The %s drops %d coins, and is gone.", breed->name,
			 coins);
	else
		run_tell(state, NEWS_GOOD, "You see off the %s.", breed->name);
}

void wanderers_dazzle(RunState *state)
{
	int count = 0;
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++) {
		if (!one->hp || steps_between(one->at, state->at) > DAZZLE_REACH ||
		    !sight_is_clear(run_floor(state), state->at, one->at))
			continue;
		one->asleep = false;
		one->hunting = 0;
		one->dazzled = DAZZLE_TURNS;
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
