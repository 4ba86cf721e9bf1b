#include "games/morpheus/rules/state.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "games/morpheus/rules/conditions.h"
#include "games/morpheus/rules/narrator.h"

/* In percent. */
enum { RUN_BASE = 40, RUN_PER_LUC = 3, RUN_MOST = 90, TALK_PER_INT = 3, TALK_MOST = 60 };

enum { DICE_STREAM = 0, CHANCE_GRAIN = 100 };

/* Sums stop at the largest number there is, so that every value stays finite. */
static double bounded(double number)
{
	return fmax(-DBL_MAX, fmin(number, DBL_MAX));
}

/*
 * Writers count in decimals, which doubles only come near: 100 - 33.3 - 33.3 - 33.4 would leave a
 * sliver of hp to live on. So a sum is kept to nine places, while a double has room for them.
 */
static double sum(double a, double b)
{
	const double grain = 1e9, largest = 1e6;
	double total = bounded(a + b);
	return fabs(total) < largest ? (double)llround(total * grain) / grain : total;
}

static void end_dream(Dreamer *dreamer, Fate fate, int ending)
{
	dreamer->fate = fate;
	dreamer->ending = ending;
	dreamer->foe = NULL;
	dreamer->scene = tale_end(&dreamer->tale);
	if (ending != NOTHING)
		narrator_tell(dreamer, &dreamer->dream->endings.cards[ending], KEY_TEXT);
	narrator_say(dreamer, PASSAGE_ENDING, "%s", narrator_ending(dreamer));
}

static void gain_levels(Dreamer *dreamer)
{
	double *values = dreamer->values;
	double levels = floor(values[VALUE_XP] / XP_PER_LEVEL) - dreamer->levels_earned;
	if (levels <= 0)
		return;
	dreamer->levels_earned += levels;
	values[VALUE_LEVEL] = sum(values[VALUE_LEVEL], levels);
	values[VALUE_STR] = sum(values[VALUE_STR], levels);
	narrator_say(dreamer, PASSAGE_LEVEL, "Level " FIGURE "! STR is now " FIGURE,
		     values[VALUE_LEVEL], values[VALUE_STR]);
}

static void set_value(Dreamer *dreamer, int index, double value)
{
	const Variable *variable = &dreamer->dream->variables[index];
	double change = bounded(value - dreamer->values[index]);
	dreamer->values[index] = value = bounded(value);
	if (change != 0 && (index < BUILT_IN_VALUES || variable->shown))
		narrator_say(dreamer, change > 0 ? PASSAGE_GAIN : PASSAGE_LOSS,
			     SIGNED_FIGURE " %s, now " FIGURE, change, variable->name, value);
	if (index == VALUE_XP)
		gain_levels(dreamer);
	if (index == VALUE_HP && value <= 0)
		end_dream(dreamer, FATE_DEAD, dreamer->dream->death);
}

static void add_value(Dreamer *dreamer, int index, double amount)
{
	set_value(dreamer, index, sum(dreamer->values[index], amount));
}

static void open_event(Dreamer *dreamer, int event)
{
	dreamer->event = event;
	dreamer->events_seen++;
	dreamer->scene = tale_end(&dreamer->tale);
	narrator_tell(dreamer, &dreamer->dream->events.cards[event], KEY_TEXT);
}

/* A pool is a bag: nothing comes out of it twice until it is empty, and then it is refilled. */
static int draw_event(Dreamer *dreamer, int pool_index)
{
	if (pool_index == NOTHING)
		return rng_below(&dreamer->dice, dreamer->dream->events.count);
	const Pool *pool = &dreamer->dream->pools[pool_index];
	int *bag = dreamer->bags + pool->offset;
	int next = dreamer->drawn[pool_index];
	int at = rng_between(&dreamer->dice, next, pool->count - 1);
	int event = bag[at];
	bag[at] = bag[next];
	bag[next] = event;
	dreamer->drawn[pool_index] = (next + 1) % pool->count;
	return event;
}

static void open_fight(Dreamer *dreamer)
{
	const Dream *dream = dreamer->dream;
	const Card *foe = &dream->enemies.cards[dream->events.cards[dreamer->event].enemy];
	double *values = dreamer->values;
	dreamer->foe = foe;
	dreamer->foe_hp = foe->health;
	dreamer->braced = false;
	dreamer->scene = tale_end(&dreamer->tale);
	values[VALUE_WON] = values[VALUE_FLED] = values[VALUE_TALKED] = values[VALUE_ROUND] = 0;
	narrator_say(dreamer, PASSAGE_FIGHT, "%s", foe->name);
	narrator_tell(dreamer, foe, KEY_DESCRIPTION);
}

/* Returns whether the dream now waits for an action, or is over. */
static bool take_effect(Dreamer *dreamer, const Effect *effect)
{
	switch (effect->kind) {
	case EFFECT_ADD:
		add_value(dreamer, effect->target, effect->amount.number);
		return dreamer->fate != FATE_OPEN;
	case EFFECT_SET:
		set_value(dreamer, effect->target, conditions_value(dreamer, effect->amount));
		return dreamer->fate != FATE_OPEN;
	case EFFECT_SET_WORD:
		dreamer->words[effect->target] = effect->word;
		narrator_say(dreamer, PASSAGE_NOTE, "%s is now %s", dream_words[effect->target],
			     effect->word);
		return false;
	case EFFECT_COMBAT:
		open_fight(dreamer);
		break;
	case EFFECT_EVENT:
		open_event(dreamer, effect->target);
		break;
	case EFFECT_RANDOM:
		open_event(dreamer, draw_event(dreamer, effect->target));
		break;
	case EFFECT_END:
		end_dream(dreamer,
			  effect->target == dreamer->dream->death ? FATE_DEAD : FATE_FINISHED,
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
static void carry_on(Dreamer *dreamer)
{
	const Dream *dream = dreamer->dream;
	while (dreamer->errand_count) {
		Errand *errand = &dreamer->errands[dreamer->errand_count - 1];
		const Effect *effect = &dream->effects[errand->effects.first++];
		dreamer->event = errand->event;
		if (--errand->effects.count == 0)
			dreamer->errand_count--;
		if (take_effect(dreamer, effect))
			return;
	}
	while (dreamer->step < dream->step_count) {
		const Step *step = &dream->steps[dreamer->step++];
		if (!conditions_hold(dreamer, step->condition))
			continue;
		if (dreamer->events_seen)
			narrator_say(dreamer, PASSAGE_BREAK, "%s", "");
		take_effect(dreamer, &step->effect);
		return;
	}
	end_dream(dreamer, FATE_FINISHED, NOTHING);
}

double dreamer_blow(const Dreamer *dreamer)
{
	return bounded(dreamer->values[VALUE_STR] +
		       (dreamer->braced ? dreamer->values[VALUE_STA] : 0));
}

double dreamer_fight_chance(const Dreamer *dreamer, Action action)
{
	const double *values = dreamer->values;
	return fmax(0, action == RUN ? fmin(RUN_BASE + RUN_PER_LUC * values[VALUE_LUC], RUN_MOST)
				     : fmin(TALK_PER_INT * values[VALUE_INT], TALK_MOST));
}

/* `how` is the value that says so afterwards. */
static void end_fight(Dreamer *dreamer, int how, double reward)
{
	dreamer->foe = NULL;
	dreamer->values[how] = 1;
	dreamer->fights_won += how == VALUE_WON;
	dreamer->fights_fled += how == VALUE_FLED;
	dreamer->fights_talked += how == VALUE_TALKED;
	add_value(dreamer, VALUE_XP, reward);
	carry_on(dreamer);
}

/* The dreamer's half of a round. Returns whether the fight goes on. */
static bool take_turn(Dreamer *dreamer, Action action)
{
	const Card *foe = dreamer->foe;
	if (action == IGNORE) {
		dreamer->braced = true;
		narrator_say(dreamer, PASSAGE_NOTE, "You brace yourself, and wait for an opening");
	} else if (action == ATTACK) {
		double blow = dreamer_blow(dreamer);
		dreamer->braced = false;
		dreamer->foe_hp = sum(dreamer->foe_hp, -blow);
		if (dreamer->foe_hp <= 0) {
			narrator_say(dreamer, PASSAGE_NOTE, "You deal " FIGURE ". %s falls", blow,
				     foe->name);
			end_fight(dreamer, VALUE_WON, foe->reward);
			return false;
		}
		narrator_say(dreamer, PASSAGE_NOTE, "You deal " FIGURE ", leaving " FIGURE, blow,
			     dreamer->foe_hp);
	} else if (rng_below(&dreamer->dice, 100 * CHANCE_GRAIN) <
		   dreamer_fight_chance(dreamer, action) * CHANCE_GRAIN) {
		narrator_say(dreamer, PASSAGE_NOTE,
			     action == RUN ? "You get away" : "You are heard. The fight is over");
		end_fight(dreamer, action == RUN ? VALUE_FLED : VALUE_TALKED,
			  action == RUN ? 0 : foe->reward / 2);
		return false;
	} else {
		narrator_say(dreamer, PASSAGE_NOTE,
			     action == RUN ? "You can't get away" : "Your words go unheard");
	}
	return true;
}

static void fight_round(Dreamer *dreamer, Action action)
{
	const Card *foe = dreamer->foe;
	dreamer->values[VALUE_ROUND]++;
	if (!take_turn(dreamer, action))
		return;
	narrator_tell(dreamer, foe, KEY_PROMPT);
	add_value(dreamer, VALUE_HP, action == IGNORE ? -foe->damage / 2 : -foe->damage);
}

static int roll_check(Dreamer *dreamer, const Check *check)
{
	int roll = check->bonus;
	for (int i = 0; i < check->dice; i++)
		roll += rng_between(&dreamer->dice, 1, check->sides);
	dreamer->values[VALUE_PASSED] = roll <= dreamer->values[check->variable];
	dreamer->values[VALUE_FAILED] = roll > dreamer->values[check->variable];
	return roll;
}

static void answer(Dreamer *dreamer, Action action)
{
	const Dream *dream = dreamer->dream;
	const Card *event = &dream->events.cards[dreamer->event];
	const Clause *clause = conditions_choose(dreamer, event, KEY_CHECK + (int)action);
	if (clause) {
		int variable = clause->check.variable;
		int roll = roll_check(dreamer, &clause->check);
		narrator_say(dreamer, PASSAGE_NOTE, "%s " FIGURE " against a roll of %d: %s",
			     dream->variables[variable].name, dreamer->values[variable], roll,
			     dreamer->values[VALUE_PASSED] != 0 ? "passed" : "failed");
	}
	narrator_tell(dreamer, event, KEY_ANSWER + (int)action);
	clause = conditions_choose(dreamer, event, KEY_CONSEQUENCE + (int)action);
	if (clause && clause->effects.count)
		PUSH(dreamer->errands, dreamer->errand_count,
		     (Errand){dreamer->event, clause->effects});
	carry_on(dreamer);
}

/* Whether the action could leave one more runevent waiting, whatever the dice say. */
static bool may_nest(const Dreamer *dreamer, Action action)
{
	const Dream *dream = dreamer->dream;
	Range clauses = dream->events.cards[dreamer->event].clauses;
	for (int i = 0; i < clauses.count; i++) {
		const Clause *clause = &dream->clauses[clauses.first + i];
		for (int j = 0; j + 1 < clause->effects.count; j++)
			if (clause->key == KEY_CONSEQUENCE + (int)action &&
			    dream->effects[clause->effects.first + j].kind == EFFECT_EVENT)
				return true;
	}
	return false;
}

const char *dreamer_act(Dreamer *dreamer, Action action)
{
	if (dreamer->fate != FATE_OPEN)
		return "the dream is over";
	if (!dreamer->foe && dreamer->errand_count >= DREAM_MOST_WAITING &&
	    may_nest(dreamer, action))
		return "that would pass the limit of 1000 runevents waiting to carry on";
	dreamer->choices[action]++;
	narrator_say(dreamer, PASSAGE_CHOICE, "%s", dream_actions[action]);
	if (dreamer->foe)
		fight_round(dreamer, action);
	else
		answer(dreamer, action);
	return NULL;
}

Dreamer *dreamer_start(const Dream *dream, uint64_t seed, bool silent)
{
	Dreamer *dreamer = NEW(Dreamer);
	*dreamer = (Dreamer){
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
	memcpy(dreamer->words, dream->words, sizeof dream->words);
	for (int i = 0; i < dream->variable_count; i++)
		dreamer->values[i] = dream->variables[i].start;
	dreamer->values[VALUE_HP] = bounded(HP_PER_END * dreamer->values[VALUE_END]);
	for (int i = 0; i < dream->pool_count; i++)
		memcpy(dreamer->bags + dream->pools[i].offset, dream->pools[i].events,
		       (size_t)dream->pools[i].count * sizeof(int));

	if (dream->from == NOTHING)
		narrator_open(dreamer);
	dreamer->opening_end = tale_end(&dreamer->tale);
	if (dreamer->values[VALUE_HP] <= 0)
		end_dream(dreamer, FATE_DEAD, dream->death);
	else if (dream->from != NOTHING)
		open_event(dreamer, dream->from);
	else
		carry_on(dreamer);
	return dreamer;
}

Dreamer *dreamer_copy(const Dreamer *dreamer, bool silent)
{
	const Dream *dream = dreamer->dream;
	Dreamer *copy = NEW(Dreamer);
	*copy = *dreamer;
	copy->values = CLONE(dreamer->values, dream->variable_count);
	copy->bags = CLONE(dreamer->bags, dream->pooled);
	copy->drawn = CLONE(dreamer->drawn, dream->pool_count);
	copy->errands = CLONE(dreamer->errands, dreamer->errand_count);
	copy->silent = silent;
	copy->tale = silent ? (Tale){0} : tale_copy(&dreamer->tale);
	return copy;
}

void dreamer_free(Dreamer *dreamer)
{
	free(dreamer->values);
	free(dreamer->bags);
	free(dreamer->drawn);
	free(dreamer->errands);
	tale_free(&dreamer->tale);
	free(dreamer);
}
