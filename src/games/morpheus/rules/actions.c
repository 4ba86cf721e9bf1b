/*
 * The rules that move a dream on: the order, events and consequences.
 *
 * Consequences are not run where they are chosen, but put on the state's `pending` stack, because
 * one may start a fight or an event that waits for the reader with more still to do. carry_on runs
 * that stack, the stages of any fight, and the order, until an action is needed.
 */
#include "games/morpheus/rules/state.h"

#include <string.h>

#include "games/morpheus/rules/parts.h"

enum { DICE_STREAM = 0 }; /* a playtest's choices come from stream 1 */

/* This leaves any fight, with no result. */
static void open_event(DreamState *state, const Card *event)
{
	state->foe = NULL;
	state->event = event;
	if (!progress_may_go_on(state))
		return;
	state->events_seen++;
	state->visits[event->number]++;
	state->scene = tale_end(&state->tale);
	progress_queue(state, PENDING_TEXT, NULL, 0);
	progress_queue_effects(state, event, KEY_BEFORE);
}

/* A named pool is a bag: nothing comes out twice until it is empty, and then it is refilled. */
static const Card *draw_event(DreamState *state, const Card *pool)
{
	if (pool == state->dream->pools.cards)
		return pool->leads[rng_below(&state->dice, pool->lead_count)];
	const Card **bag = state->bags + pool->bag;
	int next = state->visits[pool->number]++ % pool->lead_count;
	int at = rng_between(&state->dice, next, pool->lead_count - 1);
	const Card *event = bag[at];
	bag[at] = bag[next];
	return bag[next] = event;
}

static void go_to(DreamState *state, const Card *card)
{
	if (card->kind == CARD_ENEMY)
		fight_open(state, card);
	else if (card->kind == CARD_ENDING)
		progress_end(state, card == state->dream->death ? FATE_DEAD : FATE_FINISHED, card);
	else
		open_event(state, card->kind == CARD_POOL ? draw_event(state, card) : card);
}

static void change_value(DreamState *state, const Effect *effect)
{
	double value = conditions_value(state, effect->amount, &state->dice);
	if (effect->kind == EFFECT_ADD)
		value = dream_sum(state->values[effect->target], value);
	if (effect->target == VALUE_HP)
		progress_set_hp(state, value);
	else if (effect->target != VALUE_ENEMY_HP)
		progress_store(state, effect->target, value);
	else if (state->foe)
		fight_set_health(state, value);
	if (effect->target == state->dream->most_hp && value < state->values[VALUE_HP])
		progress_store(state, VALUE_HP, value);
}

static void take_effect(DreamState *state, const Effect *effect)
{
	if (effect->kind <= EFFECT_SET) {
		change_value(state, effect);
	} else if (effect->kind == EFFECT_CARD) {
		go_to(state, effect->card);
	} else if (effect->kind == EFFECT_SET_WORD) {
		state->words[effect->target] = effect->word;
		narrator_say(state, PASSAGE_NOTE, "%s is now %s", dream_words[effect->target],
			     effect->word);
	} else if (state->foe && effect->kind == EFFECT_USUAL) {
		fight_as_usual(state);
	} else if (state->foe) {
		fight_end(state, effect->target);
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
	state->event = last->event;
	if (last->kind == PENDING_EFFECTS) {
		state->pending_count -= --last->count == 0;
		take_effect(state, last->effects++);
		return false;
	}
	state->pending_count--;
	if (last->kind == PENDING_TEXT) {
		narrator_tell(state, state->event, KEY_TEXT);
		if (progress_offer_actions(state))
			return true;
	}
	progress_queue_effects(state, state->event, KEY_AFTER);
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
	go_to(state, step->card);
}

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
			progress_end(state, FATE_FINISHED, NULL);
	}
}

/* Returns whether the check was passed. */
static bool roll_check(DreamState *state, const Check *check)
{
	double *values = state->values;
	int roll = check->bonus + conditions_roll(&state->dice, check->dice, check->sides);
	values[VALUE_PASSED] = roll <= values[check->variable];
	values[VALUE_FAILED] = roll > values[check->variable];
	narrator_say(state, PASSAGE_NOTE, "%s " FIGURE " against a roll of %d: %s",
		     state->dream->variables[check->variable].name, values[check->variable], roll,
		     values[VALUE_PASSED] != 0 ? "passed" : "failed");
	return values[VALUE_FAILED] == 0;
}

/* Whether the action could leave one more runevent waiting, whatever the dice say. */
static bool may_nest(const Card *event, int action)
{
	for (const Clause *clause = event->clauses;
	     clause && clause < event->clauses + event->clause_count; clause++)
		for (int i = 0;
		     clause->key == KEY_CONSEQUENCE + action && i + 1 < clause->effect_count; i++)
			if (clause->effects[i].card && clause->effects[i].card->kind == CARD_EVENT)
				return true;
	return false;
}

const char *dream_state_refusal(const DreamState *state, int action)
{
	if (action == NOTHING)
		return "the actions are ATTACK, RUN, IGNORE and TALK";
	if (state->fate != FATE_OPEN)
		return "the dream is over";
	if (!state->open[action]) {
		const Clause *blocked =
			conditions_choose(state, dream_state_card(state), KEY_BLOCKED + action);
		bool worded = blocked && *blocked->text && !strpbrk(blocked->text, "{\n");
		return worded ? blocked->text : "that can't be done here";
	}
	if (!state->foe && state->pending_count >= DREAM_MOST_WAITING && !state->dream->extended &&
	    may_nest(state->event, action))
		return "that would pass the limit of 1000 runevents waiting to carry on";
	return NULL;
}

const char *dream_state_act(DreamState *state, int action)
{
	const char *refusal = dream_state_refusal(state, action);
	if (refusal)
		return refusal;
	char *label = state->silent ? NULL : narrator_label(state, (Action)action);
	narrator_say(state, PASSAGE_CHOICE, "%s%s%s", dream_actions[action], label ? ": " : "",
		     label ? label : "");
	free(label);
	state->choices[action]++;
	state->unasked = 0;
	state->values[VALUE_ACTION] = action + 1;
	/* Format 1 counts a round when its action is taken, and format 2 when it begins. */
	state->values[VALUE_ROUND] += state->foe && !state->dream->extended;

	const Card *card = dream_state_card(state);
	const Clause *check = conditions_choose(state, card, KEY_CHECK + action);
	if (check && !roll_check(state, &check->check) &&
	    dream_has_twist(state->dream, SECOND_CHANCE)) {
		narrator_say(state, PASSAGE_NOTE, "You have a second chance");
		roll_check(state, &check->check);
	}
	narrator_tell(state, card, KEY_ANSWER + action);
	if (!state->foe && card->first[KEY_AFTER])
		progress_queue(state, PENDING_AFTER, NULL, 0);
	if (!progress_queue_effects(state, card, KEY_CONSEQUENCE + action) && state->foe)
		fight_as_usual(state);
	carry_on(state);
	return NULL;
}

/* hp follows from END, unless it is preset too. Levels for preset xp count as earned. */
static void set_first_values(DreamState *state, const Start *start)
{
	double *values = state->values;
	bool has_hp = false;
	for (int i = 0; i < state->dream->variable_count; i++)
		values[i] = state->dream->variables[i].start;
	for (int i = 0; i < start->preset_count; i++) {
		values[start->presets[i].variable] = start->presets[i].value;
		has_hp = has_hp || start->presets[i].variable == VALUE_HP;
	}
	if (!has_hp)
		values[VALUE_HP] = dream_bounded(HP_PER_END * values[VALUE_END]);
	state->levels_earned = fmax(floor(values[VALUE_XP] / XP_PER_LEVEL), 0);
}

DreamState *dream_state_start(const Dream *dream, const Start *start, uint64_t seed, bool silent)
{
	DreamState *state = NEW(DreamState);
	*state = (DreamState){
		.dream = dream,
		.dice = rng_stream(seed, DICE_STREAM),
		.variety = seed,
		.values = NEW_ARRAY(double, dream->variable_count),
		.bags = NEW_ARRAY(const Card *, dream->pooled),
		.visits = NEW_ARRAY(int, dream->card_count),
		.shown = dream->extended && !silent ? NEW_ARRAY(int, dream->clause_count) : NULL,
		.step = start->step,
		.silent = silent,
	};
	memcpy(state->words, dream->words, sizeof dream->words);
	set_first_values(state, start);
	for (const Card *pool = dream->pools.cards + 1;
	     pool < dream->pools.cards + dream->pools.count; pool++)
		memcpy(state->bags + pool->bag, pool->leads,
		       (size_t)pool->lead_count * sizeof(Card *));

	if (!start->event)
		narrator_open(state);
	state->opening_end = tale_end(&state->tale);
	if (state->values[VALUE_HP] <= 0)
		progress_end(state, FATE_DEAD, dream->death);
	else if (start->event)
		open_event(state, start->event);
	carry_on(state);
	return state;
}
