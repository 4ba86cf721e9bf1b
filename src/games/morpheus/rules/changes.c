#include "games/morpheus/rules/changes.h"

#include <math.h>

#include "games/morpheus/rules/conditions.h"
#include "games/morpheus/rules/narrator.h"

enum { XP_A_LESSON = 2 };

void changes_end(DreamState *state, DreamFate fate, int ending)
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

static void tell_change(DreamState *state, int index, double change)
{
	const Variable *variable = &state->dream->variables[index];
	PassageKind kind = change > 0 ? PASSAGE_GAIN : PASSAGE_LOSS;
	double value = state->values[index];
	if (variable->item && value == 1 && change == 1)
		narrator_say(state, kind, "You have %s", variable->item);
	else if (variable->item && value == 0 && change == -1)
		narrator_say(state, kind, "You no longer have %s", variable->item);
	else if (index == state->dream->most_hp)
		narrator_say(state, kind, SIGNED_FIGURE " maximum hp, now " FIGURE, change, value);
	else if (index < BUILT_IN_VALUES || variable->shown || variable->item)
		narrator_say(state, kind, SIGNED_FIGURE " %s, now " FIGURE, change,
			     variable->item ? variable->item : variable->name, value);
}

static void set_value(DreamState *state, int variable, double value)
{
	if (state->dream->variables[variable].item)
		value = fmax(value, 0);
	double change = dream_bounded(value - state->values[variable]);
	state->values[variable] = value = dream_bounded(value);
	if (change != 0 && !state->silent)
		tell_change(state, variable, change);
	if (variable == VALUE_XP)
		gain_levels(state);
	if (variable == VALUE_HP && value <= 0)
		changes_end(state, FATE_DEAD, state->dream->death);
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
	set_value(state, VALUE_HP,
		  dream_is_in_run(dream) ? fmin(hp, state->values[dream->most_hp]) : hp);
	if (harm > 0 && dream_has_twist(dream, HARD_LESSONS) && state->fate == FATE_OPEN)
		set_value(state, VALUE_XP, dream_sum(state->values[VALUE_XP], XP_A_LESSON * harm));
}

void changes_set(DreamState *state, int variable, double value)
{
	if (variable == VALUE_HP)
		set_hp(state, value);
	else
		set_value(state, variable, value);
	if (variable == state->dream->most_hp && value < state->values[VALUE_HP])
		set_value(state, VALUE_HP, value);
}

void changes_add(DreamState *state, int variable, double amount)
{
	changes_set(state, variable, dream_sum(state->values[variable], amount));
}

bool changes_queue(DreamState *state, const Card *card, int key)
{
	const Clause *clause =
		dream_has_key(card, key) ? conditions_choose(state, card, key) : NULL;
	if (clause && clause->effects.count)
		dream_state_queue(state, PENDING_EFFECTS, clause->effects);
	return clause != NULL;
}

bool changes_offer_actions(DreamState *state)
{
	const Card *card = dream_state_card(state);
	bool any = false;
	for (int action = 0; action < ACTIONS; action++) {
		state->open[action] = (state->foe || dream_has_key(card, KEY_ANSWER + action)) &&
				      !(dream_has_key(card, KEY_BLOCKED + action) &&
					conditions_choose(state, card, KEY_BLOCKED + action));
		any = any || state->open[action];
	}
	return any;
}

bool changes_may_go_on(DreamState *state)
{
	state->stuck = state->dream->extended && (++state->unasked > DREAM_MOST_UNASKED ||
						  state->pending_count > DREAM_MOST_WAITING);
	if (!state->stuck)
		return true;
	narrator_say(state, PASSAGE_NOTE, "This is past the limit of %s",
		     state->unasked > DREAM_MOST_UNASKED ? "1000 events and rounds with no choice"
							 : "1000 runevents waiting to carry on");
	changes_end(state, FATE_DEAD, NOTHING);
	return false;
}
