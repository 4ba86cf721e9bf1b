/* Fights: the stages of a round, and the usual rule for each action. */
#include "games/morpheus/rules/parts.h"

/* In percent. */
enum { RUN_BASE = 40, RUN_PER_LUC = 3, RUN_MOST = 90, TALK_PER_INT = 3, TALK_MOST = 60 };

enum { CHANCE_GRAIN = 100 };

double dream_state_blow(const DreamState *state)
{
	return dream_bounded(state->values[VALUE_STR] +
			     (state->braced ? state->values[VALUE_STA] : 0));
}

double dream_state_fight_chance(const DreamState *state, Action action)
{
	const double *values = state->values;
	return fmax(0, action == RUN ? fmin(RUN_BASE + RUN_PER_LUC * values[VALUE_LUC], RUN_MOST)
				     : fmin(TALK_PER_INT * values[VALUE_INT], TALK_MOST));
}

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
	double xp = result == VALUE_WON      ? foe->reward
		    : result == VALUE_TALKED ? foe->reward / 2
					     : 0;
	progress_store(state, VALUE_XP, dream_sum(state->values[VALUE_XP], xp));
	progress_queue_effects(state, foe, KEY_RESULT_CONSEQUENCE + result - VALUE_WON);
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
		fight_end(state, VALUE_WON);
}

void fight_set_health(DreamState *state, double health)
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

void fight_as_usual(DreamState *state)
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
		fight_end(state, action == RUN ? VALUE_FLED : VALUE_TALKED);
	} else {
		narrator_say(state, PASSAGE_NOTE,
			     action == RUN ? "You can't get away" : "Your words go unheard");
	}
}

bool fight_advance(DreamState *state)
{
	const Card *foe = state->foe;
	DreamStage stage = state->stage;
	state->stage = stage == STAGE_AFTER ? STAGE_BEFORE : stage + 1;
	if (stage == STAGE_BEFORE) {
		state->guarded = false;
		state->values[VALUE_ROUND] += state->dream->extended;
		if (progress_may_go_on(state))
			progress_queue_effects(state, foe, KEY_BEFORE);
	} else if (stage == STAGE_TEXT) {
		state->values[VALUE_ACTION] = 0;
		narrator_tell(state, foe, KEY_TEXT);
		return progress_offer_actions(state);
	} else if (stage == STAGE_BLOW) {
		narrator_tell(state, foe, KEY_PROMPT);
		int amount = conditions_choose(state, foe, KEY_DAMAGE)->amount;
		double damage = conditions_value(state, amount, &state->dice);
		progress_set_hp(state, dream_sum(state->values[VALUE_HP],
						 state->guarded ? -damage / 2 : -damage));
	} else {
		progress_queue_effects(state, foe, KEY_AFTER);
	}
	return false;
}
