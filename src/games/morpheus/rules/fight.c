#include "games/morpheus/rules/fight.h"

#include "games/morpheus/rules/changes.h"
#include "games/morpheus/rules/conditions.h"
#include "games/morpheus/rules/narrator.h"

enum { CHANCE_GRAIN = 100 };

void fight_open(DreamState *state, const Card *foe)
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

void fight_end(DreamState *state, int result)
{
	const Card *foe = state->foe;
	state->foe = NULL;
	state->values[result] = 1;
	state->fights_won += result == VALUE_WON;
	state->fights_fled += result == VALUE_FLED;
	state->fights_talked += result == VALUE_TALKED;
	narrator_tell(state, foe, KEY_RESULT + result - VALUE_WON);
	changes_add(state, VALUE_XP,
		    result == VALUE_WON      ? foe->reward
		    : result == VALUE_TALKED ? foe->reward / 2
					     : 0);
	changes_queue(state, foe, KEY_RESULT_CONSEQUENCE + result - VALUE_WON);
}

static void deal(DreamState *state, double blow)
{
	double left = dream_sum(state->values[VALUE_ENEMY_HP], -blow);
	state->values[VALUE_ENEMY_HP] = left;
	if (left > 0) {
		narrator_say(state, PASSAGE_NOTE, "You deal " FIGURE ", leaving " FIGURE, blow,
			     left);
		return;
	}
	if (dream_has_key(state->foe, KEY_RESULT))
		narrator_say(state, PASSAGE_NOTE, "You deal " FIGURE, blow);
	else
		narrator_say(state, PASSAGE_NOTE, "You deal " FIGURE ". %s falls", blow,
			     state->foe->name);
	fight_end(state, VALUE_WON);
}

void fight_set_health(DreamState *state, double health)
{
	double change = dream_sum(health, -state->values[VALUE_ENEMY_HP]);
	if (change < 0) {
		deal(state, -change);
	} else if (change > 0) {
		state->values[VALUE_ENEMY_HP] = health;
		narrator_say(state, PASSAGE_NOTE, "%s gains " FIGURE ", now " FIGURE,
			     state->foe->name, change, health);
	}
}

void fight_as_usual(DreamState *state)
{
	Action action = (Action)(state->values[VALUE_ACTION] - 1);
	if (action == IGNORE) {
		state->braced = state->guarded = true;
		narrator_say(state, PASSAGE_NOTE, "You brace yourself, and wait for an opening");
	} else if (action == ATTACK) {
		double blow = dream_state_blow(state);
		state->braced = false;
		deal(state, blow);
	} else if (rng_below(&state->dice, 100 * CHANCE_GRAIN) <
		   dream_state_fight_chance(state, action) * CHANCE_GRAIN) {
		narrator_say(state, PASSAGE_NOTE,
			     action == RUN ? "You get away" : "You are heard. The fight is over");
		fight_end(state, action == RUN ? VALUE_FLED : VALUE_TALKED);
	} else {
		narrator_say(state, PASSAGE_NOTE,
			     action == RUN ? "You can't get away" : "Your words go unheard");
	}
}

static void strike(DreamState *state)
{
	narrator_tell(state, state->foe, KEY_PROMPT);
	const Clause *clause = conditions_choose(state, state->foe, KEY_DAMAGE);
	double damage = conditions_value(state, clause->amount, &state->dice);
	changes_add(state, VALUE_HP, state->guarded ? -damage / 2 : -damage);
}

bool fight_advance(DreamState *state)
{
	DreamStage stage = state->stage;
	state->stage = stage == STAGE_AFTER ? STAGE_BEFORE : stage + 1;
	switch (stage) {
	case STAGE_BEFORE:
		state->guarded = false;
		state->values[VALUE_ROUND] += state->dream->extended;
		if (changes_may_go_on(state))
			changes_queue(state, state->foe, KEY_BEFORE);
		break;
	case STAGE_TEXT:
		state->values[VALUE_ACTION] = 0;
		narrator_tell(state, state->foe, KEY_TEXT);
		return changes_offer_actions(state);
	case STAGE_BLOW:
		strike(state);
		break;
	case STAGE_AFTER:
		changes_queue(state, state->foe, KEY_AFTER);
		break;
	}
	return false;
}
