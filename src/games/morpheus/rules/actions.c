/*
 * The rules that move a dream on: the order, events, fights and consequences.
 *
 * Consequences are not run where they are chosen, but put on the state's `pending` stack, because
 * one may start a fight or an event that waits for the reader with more still to do. carry_on runs
 * that stack, the stages of any fight, and the order, until an action is needed.
 */
#include "games/morpheus/rules/state.h"

#include <string.h>

#include "games/morpheus/rules/narrator.h"

enum { DICE_STREAM = 0 }; /* a playtest's choices come from stream 1 */
enum { XP_A_LESSON = 2, CHANCE_GRAIN = 100 };

static void end_dream(DreamState *state, DreamFate fate, const Card *ending)
{
	state->fate = fate;
	state->ending = ending;
	state->foe = NULL;
	state->scene = tale_end(&state->tale);
	if (ending)
		narrator_tell(state, ending, KEY_TEXT);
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

/* This also brings the level that xp earns, and death when hp runs out. */
static void store_value(DreamState *state, int variable, double value)
{
	if (state->dream->variables[variable].item)
		value = fmax(value, 0);
	double change = dream_bounded(value - state->values[variable]);
	state->values[variable] = value = dream_bounded(value);
	if (change != 0 && !state->silent)
		narrator_tell_change(state, variable, change);
	if (variable == VALUE_XP)
		gain_levels(state);
	if (variable == VALUE_HP && value <= 0)
		end_dream(state, FATE_DEAD, state->dream->death);
}

static void set_hp(DreamState *state, double hp)
{
	const Dream *dream = state->dream;
	double harm = dream_sum(state->values[VALUE_HP], -hp);
	if (harm > 0 && dream_has_twist(dream, FEATHER_BED) && !state->cushioned) {
		state->cushioned = true;
		narrator_say(state, PASSAGE_NOTE, "The feather bed saves you " FIGURE " hp", harm);
		return;
	}
	store_value(state, VALUE_HP,
		    dream_is_in_run(dream) ? fmin(hp, state->values[dream->most_hp]) : hp);
	if (harm > 0 && dream_has_twist(dream, HARD_LESSONS) && state->fate == FATE_OPEN)
		store_value(state, VALUE_XP,
			    dream_sum(state->values[VALUE_XP], XP_A_LESSON * harm));
}

/* The stack is empty after most moves, so PUSH would reallocate it every time. */
static void queue(DreamState *state, PendingKind kind, const Effect *effects, int count)
{
	if (state->pending_count == state->pending_room) {
		state->pending_room = 2 * state->pending_room + 4;
		state->pending =
			mem_resize(state->pending, (size_t)state->pending_room, sizeof(Pending));
	}
	state->pending[state->pending_count++] = (Pending){kind, state->event, effects, count};
}

/* Has the card's consequences for that key run next. False if no line of them applies. */
static bool queue_effects(DreamState *state, const Card *card, int key)
{
	const Clause *clause = card->first[key] ? conditions_choose(state, card, key) : NULL;
	if (clause && clause->effect_count)
		queue(state, PENDING_EFFECTS, clause->effects, clause->effect_count);
	return clause != NULL;
}

/* Sets `open` from the current event or enemy. False if that leaves nothing to choose. */
static bool offer_actions(DreamState *state)
{
	const Card *card = dream_state_card(state);
	bool any = false;
	for (int action = 0; action < ACTIONS; action++) {
		bool blocked = card->first[KEY_BLOCKED + action] &&
			       conditions_choose(state, card, KEY_BLOCKED + action);
		state->open[action] = (state->foe || card->first[KEY_ANSWER + action]) && !blocked;
		any = any || state->open[action];
	}
	return any;
}

/* Counts an event or a round. False, having ended the dream, if it is past a limit. */
static bool may_go_on(DreamState *state)
{
	state->stuck = state->dream->extended && (++state->unasked > DREAM_MOST_UNASKED ||
						  state->pending_count > DREAM_MOST_WAITING);
	if (!state->stuck)
		return true;
	narrator_say(state, PASSAGE_NOTE, "This is past the limit of %s",
		     state->unasked > DREAM_MOST_UNASKED ? "1000 events and rounds with no choice"
							 : "1000 runevents waiting to carry on");
	end_dream(state, FATE_DEAD, NULL);
	return false;
}

/* If a fight is going on, the new enemy takes the place of the old. */
static void open_fight(DreamState *state, const Card *foe)
{
	double *values = state->values;
	state->foe = foe;
	state->stage = STAGE_BEFORE;
	state->fight_base = state->pending_count;
	state->braced = false;
	state->scene = tale_end(&state->tale);
	values[VALUE_ENEMY_HP] = foe->health;
	values[VALUE_WON] = values[VALUE_FLED] = values[VALUE_TALKED] = values[VALUE_ROUND] = 0;
	narrator_say(state, PASSAGE_FIGHT, "%s", foe->name);
	narrator_tell(state, foe, KEY_DESCRIPTION);
}

/* `result` is VALUE_WON, VALUE_FLED or VALUE_TALKED. */
static void end_fight(DreamState *state, int result)
{
	const Card *foe = state->foe;
	state->foe = NULL;
	state->values[result] = 1;
	state->fights_won += result == VALUE_WON;
	state->fights_fled += result == VALUE_FLED;
	state->fights_talked += result == VALUE_TALKED;
	narrator_tell(state, foe, KEY_RESULT + result - VALUE_WON);
	double xp = result == VALUE_WON      ? foe->reward
		    : result == VALUE_TALKED ? foe->reward / 2
					     : 0;
	store_value(state, VALUE_XP, dream_sum(state->values[VALUE_XP], xp));
	queue_effects(state, foe, KEY_RESULT_CONSEQUENCE + result - VALUE_WON);
}

static void hurt_foe(DreamState *state, double blow)
{
	double left = dream_sum(state->values[VALUE_ENEMY_HP], -blow);
	state->values[VALUE_ENEMY_HP] = left;
	if (left > 0)
		narrator_say(state, PASSAGE_NOTE, "You deal " FIGURE ", leaving " FIGURE, blow,
			     left);
	else if (state->foe->first[KEY_RESULT])
		narrator_say(state, PASSAGE_NOTE, "You deal " FIGURE, blow);
	else
		narrator_say(state, PASSAGE_NOTE, "You deal " FIGURE ". %s falls", blow,
			     state->foe->name);
	if (left <= 0)
		end_fight(state, VALUE_WON);
}

static void set_foe_health(DreamState *state, double health)
{
	double change = dream_sum(health, -state->values[VALUE_ENEMY_HP]);
	if (change < 0) {
		hurt_foe(state, -change);
	} else if (change > 0) {
		state->values[VALUE_ENEMY_HP] = health;
		narrator_say(state, PASSAGE_NOTE, "%s gains " FIGURE ", now " FIGURE,
			     state->foe->name, change, health);
	}
}

/* The usual rule for the action just taken. */
static void fight_as_usual(DreamState *state)
{
	Action action = (Action)(state->values[VALUE_ACTION] - 1);
	if (action == IGNORE) {
		state->braced = state->guarded = true;
		narrator_say(state, PASSAGE_NOTE, "You brace yourself, and wait for an opening");
	} else if (action == ATTACK) {
		double blow = dream_state_blow(state);
		state->braced = false;
		hurt_foe(state, blow);
	} else if (rng_below(&state->dice, 100 * CHANCE_GRAIN) <
		   dream_state_fight_chance(state, action) * CHANCE_GRAIN) {
		narrator_say(state, PASSAGE_NOTE,
			     action == RUN ? "You get away" : "You are heard. The fight is over");
		end_fight(state, action == RUN ? VALUE_FLED : VALUE_TALKED);
	} else {
		narrator_say(state, PASSAGE_NOTE,
			     action == RUN ? "You can't get away" : "Your words go unheard");
	}
}

/* Plays the next stage of the round. Returns whether it now waits for an action. */
static bool advance_fight(DreamState *state)
{
	const Card *foe = state->foe;
	DreamStage stage = state->stage;
	state->stage = stage == STAGE_AFTER ? STAGE_BEFORE : stage + 1;
	if (stage == STAGE_BEFORE) {
		state->guarded = false;
		state->values[VALUE_ROUND] += state->dream->extended;
		if (may_go_on(state))
			queue_effects(state, foe, KEY_BEFORE);
	} else if (stage == STAGE_TEXT) {
		state->values[VALUE_ACTION] = 0;
		narrator_tell(state, foe, KEY_TEXT);
		return offer_actions(state);
	} else if (stage == STAGE_BLOW) {
		narrator_tell(state, foe, KEY_PROMPT);
		int amount = conditions_choose(state, foe, KEY_DAMAGE)->amount;
		double damage = conditions_value(state, amount, &state->dice);
		set_hp(state,
		       dream_sum(state->values[VALUE_HP], state->guarded ? -damage / 2 : -damage));
	} else {
		queue_effects(state, foe, KEY_AFTER);
	}
	return false;
}

/* This leaves any fight, with no result. */
static void open_event(DreamState *state, const Card *event)
{
	state->foe = NULL;
	state->event = event;
	if (!may_go_on(state))
		return;
	state->events_seen++;
	state->visits[event->number]++;
	state->scene = tale_end(&state->tale);
	queue(state, PENDING_TEXT, NULL, 0);
	queue_effects(state, event, KEY_BEFORE);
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
		open_fight(state, card);
	else if (card->kind == CARD_ENDING)
		end_dream(state, card == state->dream->death ? FATE_DEAD : FATE_FINISHED, card);
	else
		open_event(state, card->kind == CARD_POOL ? draw_event(state, card) : card);
}

static void change_value(DreamState *state, const Effect *effect)
{
	double value = conditions_value(state, effect->amount, &state->dice);
	if (effect->kind == EFFECT_ADD)
		value = dream_sum(state->values[effect->target], value);
	if (effect->target == VALUE_HP)
		set_hp(state, value);
	else if (effect->target != VALUE_ENEMY_HP)
		store_value(state, effect->target, value);
	else if (state->foe)
		set_foe_health(state, value);
	if (effect->target == state->dream->most_hp && value < state->values[VALUE_HP])
		store_value(state, VALUE_HP, value);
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
		end_fight(state, effect->target);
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
		if (offer_actions(state))
			return true;
	}
	queue_effects(state, state->event, KEY_AFTER);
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
			waiting = advance_fight(state);
		else if (state->pending_count)
			waiting = run_pending(state);
		else if (state->step < state->dream->step_count)
			take_step(state);
		else
			end_dream(state, FATE_FINISHED, NULL);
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
		queue(state, PENDING_AFTER, NULL, 0);
	if (!queue_effects(state, card, KEY_CONSEQUENCE + action) && state->foe)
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
		end_dream(state, FATE_DEAD, dream->death);
	else if (start->event)
		open_event(state, start->event);
	carry_on(state);
	return state;
}
