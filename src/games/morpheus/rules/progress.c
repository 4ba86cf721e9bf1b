/* What events and fights both do: change values, queue consequences, offer actions and end. */
#include "games/morpheus/rules/parts.h"

enum { XP_A_LESSON = 2 };

void progress_end(DreamState *state, DreamFate fate, const Card *ending)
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

void progress_store(DreamState *state, int variable, double value)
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
		progress_end(state, FATE_DEAD, state->dream->death);
}

void progress_set_hp(DreamState *state, double hp)
{
	const Dream *dream = state->dream;
	double harm = dream_sum(state->values[VALUE_HP], -hp);
	if (harm > 0 && dream_has_twist(dream, FEATHER_BED) && !state->cushioned) {
		state->cushioned = true;
		narrator_say(state, PASSAGE_NOTE, "The feather bed saves you " FIGURE " hp", harm);
		return;
	}
	progress_store(state, VALUE_HP,
		       dream_is_in_run(dream) ? fmin(hp, state->values[dream->most_hp]) : hp);
	if (harm > 0 && dream_has_twist(dream, HARD_LESSONS) && state->fate == FATE_OPEN)
		progress_store(state, VALUE_XP,
			       dream_sum(state->values[VALUE_XP], XP_A_LESSON * harm));
}

/* The stack is empty after most moves, so PUSH would reallocate it every time. */
void progress_queue(DreamState *state, PendingKind kind, const Effect *effects, int count)
{
	if (state->pending_count == state->pending_room) {
		state->pending_room = 2 * state->pending_room + 4;
		state->pending =
			mem_resize(state->pending, (size_t)state->pending_room, sizeof(Pending));
	}
	state->pending[state->pending_count++] = (Pending){kind, state->event, effects, count};
}

bool progress_queue_effects(DreamState *state, const Card *card, int key)
{
	const Clause *clause = card->first[key] ? conditions_choose(state, card, key) : NULL;
	if (clause && clause->effect_count)
		progress_queue(state, PENDING_EFFECTS, clause->effects, clause->effect_count);
	return clause != NULL;
}

bool progress_offer_actions(DreamState *state)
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

bool progress_may_go_on(DreamState *state)
{
	state->stuck = state->dream->extended && (++state->unasked > DREAM_MOST_UNASKED ||
						  state->pending_count > DREAM_MOST_WAITING);
	if (!state->stuck)
		return true;
	narrator_say(state, PASSAGE_NOTE, "This is past the limit of %s",
		     state->unasked > DREAM_MOST_UNASKED ? "1000 events and rounds with no choice"
							 : "1000 runevents waiting to carry on");
	progress_end(state, FATE_DEAD, NULL);
	return false;
}
