#include "run/rules/wanderers.h"

#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/traits.h"

enum { CURIOUS_TURNS = 12, PREY_REACH = 6 };

bool wanderers_may_stand(const RunState *state, const Wanderer *one, Point at)
{
	return (floor_encloses(at) || run_is_open(state, at)) &&
	       breed_may_tread(one->breed, run_ground(state, at)) && !run_is_occupied(state, at);
}

bool wanderers_may_wake(const RunState *state)
{
	return run_is_shining(state) && items_term(state, "", "stealth") <= 0;
}

void wanderers_stun(Wanderer *one, int turns)
{
	one->asleep = one->aiming = false;
	one->hunting = one->curious = 0;
	one->dazzled = turns;
}

void wanderers_harm(RunState *state, Wanderer *one, int hp, const char *by)
{
	const Breed *breed = one->breed;
	one->hp = MAX(0, one->hp - hp);
	one->asleep = false;
	if (by && run_is_lit(state, one->at))
		run_tell(state, NEWS_PLAIN, "The %s %s the %s.", by, one->hp ? "hurts" : "does for",
			 breed->label.name);
	if (one->hp)
		return;
	RAISE(state, breed, WHEN_BEATEN, one->at, 0);
	if (by && !run_is_lit(state, one->at))
		return;
	run_raise_own(state, WHEN_BEATEN, one->at);
	int coins = one->loot + breed->traits.of[TRAIT_DROPS];
	state->coins += coins;
	if (coins)
		run_raise_own(state, WHEN_EARNED, state->at);
	state->points += breed->hp;
	if (coins)
		run_tell(state, NEWS_GOOD, "The %s drops %d coins, and is gone.", breed->label.name,
			 coins);
	else if (!by)
		run_tell(state, NEWS_GOOD, "You see off the %s.", breed->label.name);
}

/* With the lamp out, only one that is awake and right beside the player sees anything. */
static bool senses(RunState *state, const Wanderer *one)
{
	int steps = steps_between(one->at, state->at);
	if (wanderer_trait(one, TRAIT_PLACID) || (one->curious && steps > 1))
		return false;
	if (!one->asleep && steps <= wanderer_trait(one, TRAIT_SMELLS))
		return true;
	if (wanderer_trait(one, TRAIT_BLIND) || run_trait(state, state->at, TRAIT_HIDES))
		return false;
	if (!one->asleep && state->exposed && steps <= state->tuning->light_reach &&
	    sight_is_clear(state, one->at, state->at))
		return true;
	if (!state->beam[one->at.y][one->at.x])
		return false;
	if (one->asleep)
		return wanderers_may_wake(state) && steps <= state->tuning->waking_reach &&
		       rng_percent(&state->dice, state->tuning->waking_percent);
	return run_is_shining(state) || !wanderer_trait(one, TRAIT_NEEDS_LIGHT);
}

static void begin_hunt(RunState *state, Wanderer *one, const char *how)
{
	if (!one->hunting && !one->loot) {
		state->events |= EVENT_NOTICED;
		run_tell(state, NEWS_BAD, "The %s %s.", one->breed->label.name,
			 one->asleep ? "wakes" : how);
		RAISE(state, one->breed, WHEN_NOTICED, one->at, 0);
		run_raise_own(state, WHEN_NOTICED, one->at);
	}
	one->asleep = false;
	one->curious = 0;
	one->hunting = state->tuning->hunt_turns;
}

void wanderers_hear(RunState *state, Point at, int reach)
{
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++) {
		if (!one->hp || one->dazzled || point_equal(one->at, at) ||
		    steps_between(one->at, at) > reach || wanderer_trait(one, TRAIT_PLACID))
			continue;
		if (point_equal(at, state->at)) {
			begin_hunt(state, one, "has heard you");
			continue;
		}
		one->asleep = false;
		one->hunting = 0;
		one->curious = CURIOUS_TURNS;
		one->noise = at;
	}
}

static void step(RunState *state, Wanderer *one, int way)
{
	one->at = step_from(one->at, way);
	if (wanderer_trait(one, TRAIT_FLIES))
		return;
	if (!one->breed->haunts && run_trait(state, one->at, TRAIT_SLIPPERY)) {
		one->at = sight_slide(state, one->at, way);
		if (run_trait(state, one->at, TRAIT_SLIPPERY))
			wanderers_stun(one, CRASH_TURNS / 2);
	}
	RAISE(state, run_ground(state, one->at), WHEN_TRODDEN, one->at, 0);
}

/* One step nearer to a place, or with a `sign` of -1 farther off. */
static void follow(RunState *state, Wanderer *one, Point goal, int sign)
{
	Distances distances;
	if (wanderer_trait(one, TRAIT_GHOSTLY))
		for (int i = 0; i < FLOOR_TILES; i++)
			distances.steps[i / FLOOR_WIDTH][i % FLOOR_WIDTH] =
				(int16_t)steps_between(floor_tile(i), goal);
	else
		sight_measure(state, goal, &distances);
	int best = -1;
	int least = sign * distance_to(&distances, one->at);
	for (int way = 0; way < COMPASS; way++) {
		Point next = step_from(one->at, way);
		if (wanderers_may_stand(state, one, next) &&
		    sign * distance_to(&distances, next) < least) {
			best = way;
			least = sign * distance_to(&distances, next);
		}
	}
	one->deed = sign < 0                       ? "flees"
		    : best < 0                     ? "waits"
		    : point_equal(goal, state->at) ? "nears"
						   : "seeks";
	if (best >= 0)
		step(state, one, best);
}

static void roam(RunState *state, Wanderer *one)
{
	one->deed = "roams";
	if (!wanderers_may_stand(state, one, step_from(one->at, one->heading)) ||
	    rng_percent(&state->dice, state->tuning->turning_percent))
		one->heading = rng_below(&state->dice, COMPASS);
	if (wanderers_may_stand(state, one, step_from(one->at, one->heading)))
		step(state, one, one->heading);
}

/* The attack hits whoever is at that place, even another wanderer. */
static void attack(RunState *state, Wanderer *one, Point at)
{
	int other = run_wanderer_at(state, at);
	bool hit = point_equal(at, state->at);
	one->deed = hit ? "attacks" : "swings";
	if (hit)
		traits_attack(state, one);
	else if (other >= 0)
		wanderers_harm(state, &state->wanderers[other], wanderer_trait(one, TRAIT_BITES),
			       one->breed->label.name);
	else if (run_is_lit(state, one->at))
		run_tell(state, NEWS_PLAIN, "The %s misses.", one->breed->label.name);
	if (hit || wanderer_trait(one, TRAIT_AIMS))
		RAISE(state, one->breed, WHEN_ATTACKED,
		      wanderer_trait(one, TRAIT_AIMS) ? at : one->at, 0);
}

/* A charge goes on until it meets something. */
static void release(RunState *state, Wanderer *one)
{
	one->aiming = false;
	if (wanderer_trait(one, TRAIT_CHARGES)) {
		while (!one->dazzled &&
		       wanderers_may_stand(state, one, step_from(one->at, one->heading)))
			step(state, one, one->heading);
		one->aim = step_from(one->at, one->heading);
		if (!run_is_occupied(state, one->aim))
			wanderers_stun(one, CRASH_TURNS);
	}
	attack(state, one, one->aim);
}

static bool can_aim_at(const RunState *state, const Wanderer *one, Point at)
{
	Point off = {abs(at.x - one->at.x), abs(at.y - one->at.y)};
	return steps_between(one->at, at) <= wanderer_trait(one, TRAIT_AIMS) &&
	       sight_is_clear(state, one->at, at) &&
	       (!wanderer_trait(one, TRAIT_CHARGES) || !off.x || !off.y || off.x == off.y);
}

/* One with no pace can still attack what comes within reach. */
static void chase(RunState *state, Wanderer *one, Point quarry, int steps)
{
	bool fixed = !one->breed->pace && wanderer_trait(one, TRAIT_BITES);
	for (steps += fixed; steps > 0 && !one->dazzled; steps--) {
		if (can_aim_at(state, one, quarry)) {
			one->deed = "aims";
			one->aiming = true;
			one->aim = quarry;
			one->heading = way_between(one->at, quarry);
			return;
		}
		if (steps_between(one->at, quarry) == 1) {
			attack(state, one, quarry);
			return;
		}
		if (!fixed)
			follow(state, one, quarry, 1);
	}
}

static const Wanderer *prey_of(const RunState *state, const Wanderer *one)
{
	for (const Wanderer *prey = state->wanderers; prey < state->wanderers + MOST_WANDERERS;
	     prey++)
		if (prey->hp && prey != one &&
		    ids_contain(one->breed->hunts, prey->breed->label.id) &&
		    steps_between(one->at, prey->at) <= PREY_REACH &&
		    sight_is_clear(state, one->at, prey->at))
			return prey;
	return NULL;
}

static void take_turn(RunState *state, Wanderer *one)
{
	int steps = (one->breed->pace + state->turns % 2) / 2;
	bool hunting = one->hunting;
	bool lit = run_shines_on(state, one->at);
	const Wanderer *prey = prey_of(state, one);
	one->hunting -= hunting;
	one->deed = "waits";
	if (one->aiming) {
		release(state, one);
	} else if (lit && wanderer_trait(one, TRAIT_FREEZES)) {
		one->deed = "frozen";
	} else if (one->scared || (lit && wanderer_trait(one, TRAIT_SHY))) {
		one->scared -= one->scared > 0;
		if (steps)
			follow(state, one, state->at, -1);
	} else if (hunting && one->loot) {
		/* A thief is slowed by its load, and so can be caught. */
		if (state->turns % state->tuning->thief_rest_turns)
			follow(state, one, state->at, -1);
	} else if (prey || hunting) {
		chase(state, one, prey ? prey->at : state->at, steps);
	} else if (one->curious) {
		one->curious--;
		if (steps)
			follow(state, one, one->noise, 1);
	} else if (steps) {
		roam(state, one);
	}
}

void wanderers_act(RunState *state)
{
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++) {
		if (!one->hp || run_is_over(state))
			continue;
		one->deed = one->asleep ? "sleeps" : "stunned";
		if (one->dazzled) {
			one->dazzled--;
			continue;
		}
		if (run_trait(state, state->at, TRAIT_HIDES) &&
		    steps_between(one->at, state->at) > MAX(1, wanderer_trait(one, TRAIT_SMELLS)))
			one->hunting = 0;
		if (wanderer_trait(one, TRAIT_FORGETS) && !run_is_shining(state) && !one->loot)
			one->hunting = 0;
		if (!one->asleep) {
			take_turn(state, one);
			RAISE(state, one->breed, WHEN_TURN, one->at, state->turns);
		}
		if (one->hp && !run_is_over(state) && senses(state, one))
			begin_hunt(state, one,
				   wanderer_trait(one, TRAIT_SMELLS) ? "has your scent"
								     : "has seen you");
	}
}

void wanderers_strike(RunState *state, Wanderer *one)
{
	bool proof = !wanderer_feels_blows(one);
	bool quiet = one->asleep || !state->tuning->blow_noise;
	int blow = MAX(1, state->tuning->blow + items_term(state, "", "might")) *
		   (one->asleep ? state->tuning->ambush : 1);
	if (one->asleep)
		run_raise_own(state, WHEN_AMBUSHED, one->at);
	one->hunting = state->tuning->hunt_turns;
	wanderers_harm(state, one, proof ? 0 : blow, NULL);
	if (one->hp) {
		run_tell(state, NEWS_PLAIN,
			 proof ? "Your blow rings off the %s." : "You strike the %s.",
			 one->breed->label.name);
		RAISE(state, one->breed, WHEN_STRUCK, one->at, 0);
	}
	run_raise_own(state, WHEN_STRUCK, one->at);
	if (!quiet)
		wanderers_hear(state, state->at, state->tuning->blow_noise);
}

void wanderers_dazzle(RunState *state)
{
	int count = 0;
	for (Wanderer *one = state->wanderers; one < state->wanderers + MOST_WANDERERS; one++) {
		int steps = steps_between(one->at, state->at);
		if (!one->hp || steps > state->tuning->dazzle_reach ||
		    wanderer_trait(one, TRAIT_BLIND) || !sight_is_clear(state, state->at, one->at))
			continue;
		wanderers_stun(one, state->tuning->dazzle_turns);
		RAISE(state, one->breed, WHEN_FLARED, one->at, steps);
		count++;
	}
	run_tell(state, NEWS_PLAIN, "The lamp flares, and dazzles %s.",
		 count ? "all that see it" : "nobody but you");
}
