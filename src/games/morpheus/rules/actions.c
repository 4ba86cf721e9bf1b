/* The rules that move a dream on: the order, events, checks and consequences. */
#include "games/morpheus/rules/state.h"

#include <math.h>
#include <string.h>

#include "games/morpheus/rules/changes.h"
#include "games/morpheus/rules/conditions.h"
#include "games/morpheus/rules/fight.h"
#include "games/morpheus/rules/narrator.h"

/* Stream 1 is the playtest's. */
enum { DICE_STREAM = 0 };

/* This leaves any fight, with no result. */
static void open_event(DreamState *state, int event)
{
	state->foe = NULL;
	state->event = event;
	if (!changes_may_go_on(state))
		return;
	state->events_seen++;
	if (state->visits)
		state->visits[event]++;
	state->scene = tale_end(&state->tale);
	dream_state_queue(state, PENDING_TEXT, (Range){0});
	changes_queue(state, dream_state_card(state), KEY_BEFORE);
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

static void change_value(DreamState *state, const Effect *effect)
{
	double value = conditions_value(state, effect->amount, &state->dice);
	if (effect->kind == EFFECT_ADD)
		value = dream_sum(state->values[effect->target], value);
	if (effect->target != VALUE_ENEMY_HP)
		changes_set(state, effect->target, value);
	else if (state->foe)
		fight_set_health(state, value);
}

static void take_effect(DreamState *state, const Effect *effect)
{
	switch (effect->kind) {
	case EFFECT_ADD:
	case EFFECT_SET:
		change_value(state, effect);
		break;
	case EFFECT_SET_WORD:
		state->words[effect->target] = effect->word;
		narrator_say(state, PASSAGE_NOTE, "%s is now %s", dream_words[effect->target],
			     effect->word);
		break;
	case EFFECT_USUAL:
		if (state->foe)
			fight_as_usual(state);
		break;
	case EFFECT_FIGHT:
		if (state->foe)
			fight_end(state, effect->target);
		break;
	case EFFECT_COMBAT:
		fight_open(state, &state->dream->enemies.cards[effect->target]);
		break;
	case EFFECT_EVENT:
		open_event(state, effect->target);
		break;
	case EFFECT_RANDOM:
		open_event(state, draw_event(state, effect->target));
		break;
	case EFFECT_END:
		changes_end(state,
			    effect->target == state->dream->death ? FATE_DEAD : FATE_FINISHED,
			    effect->target);
		break;
	}
}

/*
 * Runs a little of what was queued last, and returns whether the dream now waits for an action.
 * An entry is dropped before its last effect runs rather than after, so an event that ends by
 * running itself leaves nothing behind, however often it goes round.
 */
static bool run_pending(DreamState *state)
{
	Pending *last = &state->pending[state->pending_count - 1];
	const Card *event = &state->dream->events.cards[last->event];
	state->event = last->event;
	if (last->kind == PENDING_EFFECTS) {
		state->pending_count -= --last->effects.count == 0;
		take_effect(state, &state->dream->effects[last->effects.first++]);
		return false;
	}
	state->pending_count--;
	if (last->kind == PENDING_TEXT) {
		narrator_tell(state, event, KEY_TEXT);
		if (changes_offer_actions(state))
			return true;
	}
	changes_queue(state, event, KEY_AFTER);
	return false;
}

static void take_step(DreamState *state)
{
	const DreamStep *step = &state->dream->steps[state->step++];
	if (!conditions_hold(state, step->condition))
		return;
	if (state->events_seen)
		narrator_say(state, PASSAGE_BREAK, "%s", "");
	state->cushioned = false;
	take_effect(state, &step->effect);
}

/* Goes on until an action is needed: with the fight, with what is queued, and then the order. */
static void carry_on(DreamState *state)
{
	for (bool waiting = false; !waiting && state->fate == FATE_OPEN;) {
		if (state->foe && state->pending_count == state->fight_base)
			waiting = fight_advance(state);
		else if (state->pending_count)
			waiting = run_pending(state);
		else if (state->step < state->dream->step_count)
			take_step(state);
		else
			changes_end(state, FATE_FINISHED, NOTHING);
	}
}

static void roll_check(DreamState *state, const Check *check)
{
	double *values = state->values;
	int roll = check->bonus + conditions_roll(&state->dice, check->dice, check->sides);
	values[VALUE_PASSED] = roll <= values[check->variable];
	values[VALUE_FAILED] = roll > values[check->variable];
	narrator_say(state, PASSAGE_NOTE, "%s " FIGURE " against a roll of %d: %s",
		     state->dream->variables[check->variable].name, values[check->variable], roll,
		     values[VALUE_PASSED] != 0 ? "passed" : "failed");
}

static void answer(DreamState *state, Action action)
{
	const Card *card = dream_state_card(state);
	const Clause *clause = conditions_choose(state, card, KEY_CHECK + (int)action);
	if (clause)
		roll_check(state, &clause->check);
	if (clause && state->values[VALUE_FAILED] != 0 &&
	    dream_has_twist(state->dream, SECOND_CHANCE)) {
		narrator_say(state, PASSAGE_NOTE, "You have a second chance");
		roll_check(state, &clause->check);
	}
	narrator_tell(state, card, KEY_ANSWER + (int)action);
	if (!state->foe && dream_has_key(card, KEY_AFTER))
		dream_state_queue(state, PENDING_AFTER, (Range){0});
	if (!changes_queue(state, card, KEY_CONSEQUENCE + (int)action) && state->foe)
		fight_as_usual(state);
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
	if (!state->open[action]) {
		const Clause *blocked = conditions_choose(state, dream_state_card(state),
							  KEY_BLOCKED + (int)action);
		bool worded = blocked && *blocked->text && !strpbrk(blocked->text, "{\n");
		return worded ? blocked->text : "that can't be done here";
	}
	if (!state->foe && state->pending_count >= DREAM_MOST_WAITING && !state->dream->extended &&
	    may_nest(state, action))
		return "that would pass the limit of 1000 runevents waiting to carry on";
	return NULL;
}

static void tell_choice(DreamState *state, Action action)
{
	char *label = state->silent ? NULL : narrator_label(state, action);
	narrator_say(state, PASSAGE_CHOICE, "%s%s%s", dream_actions[action], label ? ": " : "",
		     label ? label : "");
	free(label);
}

const char *dream_state_act(DreamState *state, Action action)
{
	const char *refusal = dream_state_refusal(state, action);
	if (refusal)
		return refusal;
	tell_choice(state, action);
	state->choices[action]++;
	state->unasked = 0;
	state->values[VALUE_ACTION] = action + 1;
	/* Format 1 counts a round when its action is taken, and format 2 when it begins. */
	state->values[VALUE_ROUND] += state->foe && !state->dream->extended;
	answer(state, action);
	carry_on(state);
	return NULL;
}

/* hp follows from END, unless it is preset too. Levels for preset xp count as earned. */
static void set_first_values(DreamState *state, const Start *start)
{
	const Dream *dream = state->dream;
	double *values = state->values;
	bool has_hp = false;
	for (int i = 0; i < dream->variable_count; i++)
		values[i] = dream->variables[i].start;
	for (int i = 0; i < start->preset_count; i++) {
		values[start->presets[i].variable] = start->presets[i].value;
		has_hp = has_hp || start->presets[i].variable == VALUE_HP;
	}
	if (!has_hp)
		values[VALUE_HP] = dream_bounded(HP_PER_END * values[VALUE_END]);
	state->levels_earned = fmax(floor(values[VALUE_XP] / XP_PER_LEVEL), 0);
}

DreamState *dream_state_start_at(const Dream *dream, const Start *start, uint64_t seed, bool silent)
{
	DreamState *state = NEW(DreamState);
	*state = (DreamState){
		.dream = dream,
		.dice = rng_stream(seed, DICE_STREAM),
		.variety = seed,
		.values = NEW_ARRAY(double, dream->variable_count),
		.bags = NEW_ARRAY(int, dream->pooled),
		.drawn = NEW_ARRAY(int, dream->pool_count),
		.visits = dream->extended ? NEW_ARRAY(int, dream->events.count) : NULL,
		.shown = dream->extended && !silent ? NEW_ARRAY(int, dream->clause_count) : NULL,
		.ending = NOTHING,
		.step = start->step,
		.event = NOTHING,
		.silent = silent,
	};
	memcpy(state->words, dream->words, sizeof dream->words);
	set_first_values(state, start);
	for (int i = 0; i < dream->pool_count; i++)
		memcpy(state->bags + dream->pools[i].offset, dream->pools[i].events,
		       (size_t)dream->pools[i].count * sizeof(int));

	if (start->event == NOTHING)
		narrator_open(state);
	state->opening_end = tale_end(&state->tale);
	if (state->values[VALUE_HP] <= 0)
		changes_end(state, FATE_DEAD, dream->death);
	else if (start->event != NOTHING)
		open_event(state, start->event);
	carry_on(state);
	return state;
}

DreamState *dream_state_start(const Dream *dream, uint64_t seed, bool silent)
{
	return dream_state_start_at(dream, &dream->start, seed, silent);
}
