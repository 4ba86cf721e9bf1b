#include "games/morpheus/rules/actions.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "games/morpheus/rules/conditions.h"
#include "games/morpheus/rules/narrator.h"

enum { DICE_STREAM = 0, CHANCE_GRAIN = 100 };

static void end_dream(DreamState *state, DreamFate fate, int ending)
{
	state->fate = fate;
	state->ending = ending;
	state->foe = NULL;
	state->scene = tale_end(&state->tale);
	if (ending != NOTHING)
		narrator_tell(state, &state->dream->endings.cards[ending], KEY_TEXT);
	narrator_say(state, PASSAGE_ENDING, "%s", narrator_ending(state));
}

static void gain_levels(DreamState *state)
{
	double *values = state->values;
	double levels = floor(values[VALUE_XP] / XP_PER_LEVEL) - state->levels_earned;
	if (levels <= 0)
		return;
	state->levels_earned += levels;
	values[VALUE_LEVEL] = dream_sum(values[VALUE_LEVEL], levels);
	values[VALUE_STR] = dream_sum(values[VALUE_STR], levels);
	narrator_say(state, PASSAGE_LEVEL, "Level " FIGURE "! STR is now " FIGURE,
		     values[VALUE_LEVEL], values[VALUE_STR]);
}

static void set_value(DreamState *state, int index, double value)
{
	const Variable *variable = &state->dream->variables[index];
	double change = dream_bounded(value - state->values[index]);
	state->values[index] = value = dream_bounded(value);
	if (change != 0 && (index < BUILT_IN_VALUES || variable->shown))
		narrator_say(state, change > 0 ? PASSAGE_GAIN : PASSAGE_LOSS,
			     SIGNED_FIGURE " %s, now " FIGURE, change, variable->name, value);
	if (index == VALUE_XP)
		gain_levels(state);
	if (index == VALUE_HP && value <= 0)
		end_dream(state, FATE_DEAD, state->dream->death);
}

static void add_value(DreamState *state, int index, double amount)
{
	set_value(state, index, dream_sum(state->values[index], amount));
}

static void open_event(DreamState *state, int event)
{
	state->event = event;
	state->events_seen++;
	state->scene = tale_end(&state->tale);
	narrator_tell(state, &state->dream->events.cards[event], KEY_TEXT);
}

/* A pool is a bag: nothing comes out of it twice until it is empty, and then it is refilled. */
static int draw_event(DreamState *state, int pool_index)
{
	if (pool_index == NOTHING)
		return rng_below(&state->dice, state->dream->events.count);
	const Pool *pool = &state->dream->pools[pool_index];
	int *bag = state->bags + pool->offset;
	int next = state->drawn[pool_index];
	int at = rng_between(&state->dice, next, pool->count - 1);
	int event = bag[at];
	bag[at] = bag[next];
	bag[next] = event;
	state->drawn[pool_index] = (next + 1) % pool->count;
	return event;
}

static void open_fight(DreamState *state)
{
	const Dream *dream = state->dream;
	const Card *foe = &dream->enemies.cards[dream->events.cards[state->event].enemy];
	double *values = state->values;
	state->foe = foe;
	state->foe_hp = foe->health;
	state->braced = false;
	state->scene = tale_end(&state->tale);
	values[VALUE_WON] = values[VALUE_FLED] = values[VALUE_TALKED] = values[VALUE_ROUND] = 0;
	narrator_say(state, PASSAGE_FIGHT, "%s", foe->name);
	narrator_tell(state, foe, KEY_DESCRIPTION);
}

/* Returns whether the dream now waits for an action, or is over. */
static bool take_effect(DreamState *state, const Effect *effect)
{
	switch (effect->kind) {
	case EFFECT_ADD:
		add_value(state, effect->target, effect->amount.number);
		return state->fate != FATE_OPEN;
	case EFFECT_SET:
		set_value(state, effect->target, conditions_value(state, effect->amount));
		return state->fate != FATE_OPEN;
	case EFFECT_SET_WORD:
		state->words[effect->target] = effect->word;
		narrator_say(state, PASSAGE_NOTE, "%s is now %s", dream_words[effect->target],
			     effect->word);
		return false;
	case EFFECT_COMBAT:
		open_fight(state);
		break;
	case EFFECT_EVENT:
		open_event(state, effect->target);
		break;
	case EFFECT_RANDOM:
		open_event(state, draw_event(state, effect->target));
		break;
	case EFFECT_END:
		end_dream(state, effect->target == state->dream->death ? FATE_DEAD : FATE_FINISHED,
			  effect->target);
		break;
	}
	return true;
}

/*
 * Runs what is waiting, the latest errand first, and then the order. An errand is dropped before
 * its last effect runs rather than after, so an event that ends by running itself leaves nothing
 * behind, however often it goes round.
 */
static void carry_on(DreamState *state)
{
	const Dream *dream = state->dream;
	while (state->pending_count) {
		Pending *errand = &state->pending[state->pending_count - 1];
		const Effect *effect = &dream->effects[errand->effects.first++];
		state->event = errand->event;
		if (--errand->effects.count == 0)
			state->pending_count--;
		if (take_effect(state, effect))
			return;
	}
	while (state->step < dream->step_count) {
		const Step *step = &dream->steps[state->step++];
		if (!conditions_hold(state, step->condition))
			continue;
		if (state->events_seen)
			narrator_say(state, PASSAGE_BREAK, "%s", "");
		take_effect(state, &step->effect);
		return;
	}
	end_dream(state, FATE_FINISHED, NOTHING);
}

/* `how` is the value that says so afterwards. */
static void end_fight(DreamState *state, int how, double reward)
{
	state->foe = NULL;
	state->values[how] = 1;
	state->fights_won += how == VALUE_WON;
	state->fights_fled += how == VALUE_FLED;
	state->fights_talked += how == VALUE_TALKED;
	add_value(state, VALUE_XP, reward);
	carry_on(state);
}

/* The dreamer's half of a round. Returns whether the fight goes on. */
static bool take_turn(DreamState *state, Action action)
{
	const Card *foe = state->foe;
	if (action == IGNORE) {
		state->braced = true;
		narrator_say(state, PASSAGE_NOTE, "You brace yourself, and wait for an opening");
	} else if (action == ATTACK) {
		double blow = dream_state_blow(state);
		state->braced = false;
		state->foe_hp = dream_sum(state->foe_hp, -blow);
		if (state->foe_hp <= 0) {
			narrator_say(state, PASSAGE_NOTE, "You deal " FIGURE ". %s falls", blow,
				     foe->name);
			end_fight(state, VALUE_WON, foe->reward);
			return false;
		}
		narrator_say(state, PASSAGE_NOTE, "You deal " FIGURE ", leaving " FIGURE, blow,
			     state->foe_hp);
	} else if (rng_below(&state->dice, 100 * CHANCE_GRAIN) <
		   dream_state_fight_chance(state, action) * CHANCE_GRAIN) {
		narrator_say(state, PASSAGE_NOTE,
			     action == RUN ? "You get away" : "You are heard. The fight is over");
		end_fight(state, action == RUN ? VALUE_FLED : VALUE_TALKED,
			  action == RUN ? 0 : foe->reward / 2);
		return false;
	} else {
		narrator_say(state, PASSAGE_NOTE,
			     action == RUN ? "You can't get away" : "Your words go unheard");
	}
	return true;
}

static void fight_round(DreamState *state, Action action)
{
	const Card *foe = state->foe;
	state->values[VALUE_ROUND]++;
	if (!take_turn(state, action))
		return;
	narrator_tell(state, foe, KEY_PROMPT);
	add_value(state, VALUE_HP, action == IGNORE ? -foe->damage / 2 : -foe->damage);
}

static int roll_check(DreamState *state, const Check *check)
{
	int roll = check->bonus;
	for (int i = 0; i < check->dice; i++)
		roll += rng_between(&state->dice, 1, check->sides);
	state->values[VALUE_PASSED] = roll <= state->values[check->variable];
	state->values[VALUE_FAILED] = roll > state->values[check->variable];
	return roll;
}

static void answer(DreamState *state, Action action)
{
	const Dream *dream = state->dream;
	const Card *event = &dream->events.cards[state->event];
	const Clause *clause = conditions_choose(state, event, KEY_CHECK + (int)action);
	if (clause) {
		int variable = clause->check.variable;
		int roll = roll_check(state, &clause->check);
		narrator_say(state, PASSAGE_NOTE, "%s " FIGURE " against a roll of %d: %s",
			     dream->variables[variable].name, state->values[variable], roll,
			     state->values[VALUE_PASSED] != 0 ? "passed" : "failed");
	}
	narrator_tell(state, event, KEY_ANSWER + (int)action);
	clause = conditions_choose(state, event, KEY_CONSEQUENCE + (int)action);
	if (clause && clause->effects.count)
		PUSH(state->pending, state->pending_count,
		     (Pending){state->event, clause->effects});
	carry_on(state);
}

/* Whether the action could leave one more runevent waiting, whatever the dice say. */
static bool may_nest(const DreamState *state, Action action)
{
	const Dream *dream = state->dream;
	Range clauses = dream->events.cards[state->event].clauses;
	for (int i = 0; i < clauses.count; i++) {
		const Clause *clause = &dream->clauses[clauses.first + i];
		for (int j = 0; j + 1 < clause->effects.count; j++)
			if (clause->key == KEY_CONSEQUENCE + (int)action &&
			    dream->effects[clause->effects.first + j].kind == EFFECT_EVENT)
				return true;
	}
	return false;
}

const char *dream_state_refusal(const DreamState *state, Action action)
{
	if (state->fate != FATE_OPEN)
		return "the dream is over";
	if (!state->foe && state->pending_count >= DREAM_MOST_WAITING && may_nest(state, action))
		return "that would pass the limit of 1000 runevents waiting to carry on";
	return NULL;
}

const char *dream_state_act(DreamState *state, Action action)
{
	const char *refusal = dream_state_refusal(state, action);
	if (refusal)
		return refusal;
	state->choices[action]++;
	narrator_say(state, PASSAGE_CHOICE, "%s", dream_actions[action]);
	if (state->foe)
		fight_round(state, action);
	else
		answer(state, action);
	return NULL;
}

DreamState *dream_state_start(const Dream *dream, uint64_t seed, bool silent)
{
	DreamState *state = NEW(DreamState);
	*state = (DreamState){
		.dream = dream,
		.dice = rng_stream(seed, DICE_STREAM),
		.values = NEW_ARRAY(double, dream->variable_count),
		.bags = NEW_ARRAY(int, dream->pooled),
		.drawn = NEW_ARRAY(int, dream->pool_count),
		.ending = NOTHING,
		.step = dream->from_step,
		.event = NOTHING,
		.silent = silent,
	};
	memcpy(state->words, dream->words, sizeof dream->words);
	for (int i = 0; i < dream->variable_count; i++)
		state->values[i] = dream->variables[i].start;
	state->values[VALUE_HP] = dream_bounded(HP_PER_END * state->values[VALUE_END]);
	for (int i = 0; i < dream->pool_count; i++)
		memcpy(state->bags + dream->pools[i].offset, dream->pools[i].events,
		       (size_t)dream->pools[i].count * sizeof(int));

	if (dream->from == NOTHING)
		narrator_open(state);
	state->opening_end = tale_end(&state->tale);
	if (state->values[VALUE_HP] <= 0)
		end_dream(state, FATE_DEAD, dream->death);
	else if (dream->from != NOTHING)
		open_event(state, dream->from);
	else
		carry_on(state);
	return state;
}
