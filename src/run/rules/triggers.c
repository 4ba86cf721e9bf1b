#include "run/rules/triggers.h"

#include "run/rules/effects.h"
#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/wanderers.h"

enum { PUSH_REACH = 2, SCARED_TURNS = 8, SCORCH_REACH = 3, RECENT_NEWS = 4 };

static void give(RunState *state, const Firing *firing)
{
	ItemEffect effect = {.amount = firing->trigger->amount};
	snprintf(effect.term, TERM_SIZE, "%s", run_actions[firing->trigger->action].name);
	bool hurts = effect.amount < 0 && str_equal(effect.term, "hp");
	if (!hurts)
		effect.amount = items_give(state, effect.term, effect.amount);
	char *text = effects_describe(&(ItemEffects){{effect}, 1});
	if (effect.amount)
		run_tell(state, effect.amount < 0 ? NEWS_BAD : NEWS_GOOD, "%s: %s",
			 firing->owner->name, text);
	else if (firing->trigger->amount > 0 && str_equal(effect.term, "edge"))
		run_tell(state, NEWS_PLAIN, "%s: your edge is full.", firing->owner->name);
	free(text);
	if (hurts)
		run_hurt(state, -effect.amount, firing->owner->name);
}

static void give_tool(RunState *state, const Firing *firing)
{
	const Pack *pack = &state->descent->pack;
	int tools[MOST_ITEMS];
	int count = pack_items(pack, FOUND_TOOL, state->depth, tools);
	if (!count || state->tool_count == MOST_TOOLS)
		return;
	const Item *tool = &pack->items[tools[rng_below(&state->dice, count)]];
	items_take(state, tool);
	run_tell(state, NEWS_GOOD, "%s: a tool, %s.", firing->owner->name, tool->label.name);
}

/* For a loop that starts at NULL: the next wanderer that is within reach and sight of a place. */
static Wanderer *next_near(RunState *state, Wanderer *one, Point at, int reach)
{
	for (one = one ? one + 1 : state->wanderers; one < state->wanderers + MOST_WANDERERS; one++)
		if (one->hp && steps_between(one->at, at) <= reach &&
		    sight_is_clear(state, at, one->at))
			return one;
	return NULL;
}

static void make_noise(RunState *state, const Firing *firing)
{
	wanderers_hear(state, firing->at, firing->trigger->amount);
}

static void stun(RunState *state, const Firing *firing)
{
	for (Wanderer *one = NULL; (one = next_near(state, one, firing->at, 0));)
		wanderers_stun(one, firing->trigger->amount);
}

static void lull(RunState *state, const Firing *firing)
{
	for (Wanderer *one = NULL;
	     (one = next_near(state, one, firing->at, firing->trigger->amount));) {
		wanderers_stun(one, 2);
		one->asleep = true;
		if (run_is_lit(state, one->at))
			run_tell(state, NEWS_GOOD, "The %s falls asleep.", one->breed->label.name);
	}
}

static void scare(RunState *state, const Firing *firing)
{
	for (Wanderer *one = NULL;
	     (one = next_near(state, one, firing->at, firing->trigger->amount));) {
		wanderers_stun(one, 0);
		one->scared = SCARED_TURNS;
	}
}

static void harm_within(RunState *state, const Firing *firing, int reach)
{
	for (Wanderer *one = NULL; (one = next_near(state, one, firing->at, reach));)
		wanderers_harm(state, one, firing->trigger->amount, firing->owner->name);
}

static void harm(RunState *state, const Firing *firing)
{
	harm_within(state, firing, 0);
}

static void scorch(RunState *state, const Firing *firing)
{
	harm_within(state, firing, SCORCH_REACH);
}

static void blast(RunState *state, const Firing *firing)
{
	int hp = firing->trigger->amount;
	harm_within(state, firing, 1);
	if (steps_between(state->at, firing->at) > 1)
		return;
	run_tell(state, NEWS_BAD, "You are caught in the blast: -%d hp.", hp);
	run_hurt(state, hp, "a blast");
}

/* Returns whether there was room to go so far. */
static bool shove(RunState *state, Point *who, const Firing *firing)
{
	int way = way_between(firing->at, *who);
	for (int left = firing->trigger->amount; way >= 0 && left > 0; left--) {
		Point next = step_from(*who, way);
		if (!run_is_open(state, next) || run_is_occupied(state, next))
			return false;
		*who = next;
	}
	return true;
}

static void push(RunState *state, const Firing *firing)
{
	for (Wanderer *one = NULL; (one = next_near(state, one, firing->at, PUSH_REACH));)
		if (!point_equal(one->at, firing->at))
			wanderers_stun(one, shove(state, &one->at, firing) ? 1 : CRASH_TURNS);
	if (steps_between(state->at, firing->at) == 1)
		shove(state, &state->at, firing);
}

static void split(RunState *state, const Firing *firing)
{
	const Wanderer *one = next_near(state, NULL, firing->at, 0);
	Wanderer *twin = state->wanderers;
	while (twin < state->wanderers + MOST_WANDERERS && twin->hp)
		twin++;
	for (int way = 0; one && twin < state->wanderers + MOST_WANDERERS && way < COMPASS; way++) {
		if (wanderers_may_stand(state, one, step_from(one->at, way))) {
			*twin = (Wanderer){one->breed, step_from(one->at, way), one->hp,
					   .dazzled = 1};
			return;
		}
	}
}

static void douse(RunState *state, const Firing *firing)
{
	if (run_is_shining(state))
		run_tell(state, NEWS_BAD, "The %s puts out your lamp, for %d turns.",
			 firing->owner->name, firing->trigger->amount);
	state->doused = MAX(state->doused, firing->trigger->amount + 1);
}

static void delay(RunState *state, const Firing *firing)
{
	state->delay = MIN(firing->trigger->amount, MOST_ECHO);
}

static void send_back(RunState *state, const Firing *firing)
{
	Point then = state->trail[MIN(firing->trigger->amount, MOST_ECHO)];
	if (run_is_open(state, then) && !run_is_occupied(state, then))
		state->at = then;
}

static void reveal(RunState *state, const Firing *firing)
{
	for (int i = 0; i < FLOOR_TILES; i++)
		if (steps_between(floor_tile(i), firing->at) <= firing->trigger->amount)
			state->known[i / FLOOR_WIDTH][i % FLOOR_WIDTH] = true;
}

/* Whether an action gets as far as a tile. Walls don't shelter other walls. */
static bool reaches(const RunState *state, const Firing *firing, Point at)
{
	return steps_between(at, firing->at) <= firing->trigger->amount && floor_contains(at) &&
	       (!run_is_open(state, at) || sight_is_clear(state, firing->at, at));
}

static void heat(RunState *state, const Firing *firing)
{
	for (int i = 0; i < FLOOR_TILES; i++)
		if (reaches(state, firing, floor_tile(i)))
			RAISE(state, run_ground(state, floor_tile(i)), WHEN_HEATED, floor_tile(i),
			      0);
	for (Wanderer *one = NULL;
	     (one = next_near(state, one, firing->at, firing->trigger->amount));)
		RAISE(state, one->breed, WHEN_HEATED, one->at, 0);
}

static const Terrain *terrain_of(const RunState *state, const Firing *firing, int which)
{
	const Pack *pack = &state->descent->pack;
	return PACK_FIND(pack->terrains, pack->terrain_count, firing->trigger->terrains[which]);
}

/* Nothing solid is laid on a site, or nobody could use it. */
static void lay(RunState *state, Point at, const Terrain *terrain)
{
	const Floor *floor = run_floor(state);
	for (int i = 0; terrain && terrain->traits.of[TRAIT_SOLID] && i < floor->site_count; i++)
		if (point_equal(floor->sites[i].at, at))
			return;
	if (!terrain || !floor_contains(at) ||
	    (!floor_encloses(at) && !terrain->traits.of[TRAIT_WALL]))
		return;
	state->ground[at.y][at.x] = terrain;
	state->laid[at.y][at.x] = state->turns;
}

static void become(RunState *state, const Firing *firing)
{
	lay(state, firing->at, terrain_of(state, firing, 0));
}

/* The tile becomes what it was at first; or plain floor, if that is solid or is no change. */
static void fade(RunState *state, const Firing *firing)
{
	const Terrain *first = run_floor(state)->ground[firing->at.y][firing->at.x];
	bool plain = first == run_ground(state, firing->at) || first->traits.of[TRAIT_SOLID];
	lay(state, firing->at, plain ? pack_terrain(&state->descent->pack, GROUND_FLOOR) : first);
}

/* The tiles are all chosen before any changes, since what is laid may block the light. */
static void change(RunState *state, const Firing *firing)
{
	const Terrain *from = terrain_of(state, firing, 0);
	const Terrain *to = terrain_of(state, firing, 1);
	bool both_ways = str_equal(run_actions[firing->trigger->action].name, "flip");
	const Terrain *changes[FLOOR_TILES] = {0};
	for (int i = 0; i < FLOOR_TILES; i++) {
		const Terrain *now = run_ground(state, floor_tile(i));
		if (reaches(state, firing, floor_tile(i)))
			changes[i] = now == from ? to : now == to && both_ways ? from : NULL;
	}
	for (int i = 0; i < FLOOR_TILES; i++)
		lay(state, floor_tile(i), changes[i]);
}

/*
 * The tile goes straight away from the player, over plain floor, and hurts a wanderer that stops
 * it. If it meets the first terrain, the two become the second.
 */
static void roll(RunState *state, const Firing *firing)
{
	const Terrain *rolling = run_ground(state, firing->at);
	const Terrain *plain = pack_terrain(&state->descent->pack, GROUND_FLOOR);
	int way = way_between(state->at, firing->at);
	if (way < 0 || way >= COMPASS / 2) {
		run_tell(state, NEWS_PLAIN, "The %s won't roll on a slant.", firing->owner->name);
		return;
	}
	Point at = firing->at;
	Point next = step_from(at, way);
	for (; floor_encloses(next) && run_ground(state, next) == plain &&
	       !run_is_occupied(state, next) && !run_site_at(state, next);
	     next = step_from(at, way))
		at = next;
	int struck = run_wanderer_at(state, next);
	bool caught = struck < 0 && floor_contains(next) &&
		      run_ground(state, next) == terrain_of(state, firing, 0);
	lay(state, firing->at, plain);
	lay(state, caught ? next : at, caught ? terrain_of(state, firing, 1) : rolling);
	if (struck >= 0)
		wanderers_harm(state, &state->wanderers[struck], firing->trigger->amount,
			       firing->owner->name);
}

/* Each tile in reach that is of that terrain, or was at first, becomes what it was at first. */
static void restore(RunState *state, const Firing *firing)
{
	const Terrain *terrain = terrain_of(state, firing, 0);
	for (int i = 0; i < FLOOR_TILES; i++) {
		Point at = floor_tile(i);
		const Terrain *first = run_floor(state)->ground[at.y][at.x];
		if (steps_between(at, firing->at) <= firing->trigger->amount &&
		    (first == terrain || run_ground(state, at) == terrain))
			lay(state, at, first);
	}
}

const TriggerAction run_actions[] = {
	{"hp", true, 0, give},       {"most-hp", true, 0, give},     {"oil", true, 0, give},
	{"coins", true, 0, give},    {"undos", true, 0, give},       {"hints", true, 0, give},
	{"points", true, 0, give},   {"edge", true, 0, give},        {"tool", false, 0, give_tool},
	{"scorch", true, 0, scorch}, {"noise", true, 0, make_noise}, {"stun", true, 0, stun},
	{"lull", true, 0, lull},     {"scare", true, 0, scare},      {"harm", true, 0, harm},
	{"blast", true, 0, blast},   {"push", true, 0, push},        {"split", false, 0, split},
	{"douse", true, 0, douse},   {"delay", true, 0, delay},      {"rewind", true, 0, send_back},
	{"reveal", true, 0, reveal}, {"heat", true, 0, heat},        {"become", false, 1, become},
	{"fade", false, 0, fade},    {"change", true, 2, change},    {"flip", true, 2, change},
	{"roll", true, 2, roll},     {"restore", true, 1, restore},  {0},
};

static void announce(RunState *state, const Firing *firing)
{
	for (int i = MAX(0, state->news_count - RECENT_NEWS); i < state->news_count; i++)
		if (str_equal(state->news[i].text, firing->says))
			return;
	if (*firing->says &&
	    (run_is_lit(state, firing->at) || firing->trigger->moment == WHEN_UNLATCHED ||
	     firing->trigger->moment == WHEN_USED))
		run_tell(state, NEWS_PLAIN, "%s", firing->says);
}

bool triggers_settle(RunState *state)
{
	bool any = state->firing_count;
	for (int i = 0; i < state->firing_count && !run_is_over(state); i++) {
		announce(state, &state->firings[i]);
		run_note_firing(state, state->firings[i].owner);
		run_actions[state->firings[i].trigger->action].act(state, &state->firings[i]);
	}
	state->firing_count = 0;
	return any;
}
