#include "run/rules/forecast.h"

#include "run/rules/effects.h"
#include "run/rules/items.h"
#include "run/rules/moves.h"
#include "run/rules/sight.h"
#include "run/rules/traits.h"
#include "run/rules/walk.h"

enum { LONGEST_FIGHT = 40 };

RunState *forecast_copy(const RunState *state, bool exact)
{
	RunState *trial = mem_copy(state, sizeof *state);
	trial->news = NULL;
	trial->news_count = 0;
	for (int i = 0; i < MOST_WANDERERS && !exact; i++)
		trial->wanderers[i].hp *= run_knows_of(state, &state->wanderers[i]);
	trial->dice.state += !exact;
	return trial;
}

void forecast_free(RunState *trial)
{
	trial->kept = (Params){0};
	trial->inner = (Match){0};
	run_state_free(trial);
}

void forecast_intents(const RunState *state, Intent intents[MOST_WANDERERS])
{
	RunState *trial = forecast_copy(state, true);
	trial->hp = MOST_AMOUNT;
	walk_wait(trial);
	for (int i = 0; i < MOST_WANDERERS; i++) {
		const Wanderer *now = &state->wanderers[i];
		const Wanderer *next = &trial->wanderers[i];
		Intent *intent = &intents[i];
		*intent = (Intent){.to = next->at,
				   .hits = now->hp && str_equal(next->deed, "attacks")};
		bool steals = next->loot > now->loot;
		if (intent->hits && !steals && wanderer_trait(now, TRAIT_BITES))
			snprintf(intent->word, TAG_SIZE, "hits %d", traits_bite(state, now));
		else
			snprintf(intent->word, TAG_SIZE, "%s",
				 steals                         ? "steals"
				 : intent->hits                 ? "attacks"
				 : !next->hp                    ? "goes"
				 : now->asleep && !next->asleep ? "wakes"
								: next->deed);
	}
	forecast_free(trial);
}

const char *forecast_fight(const RunState *state, const Wanderer *one, char text[SENTENCE_SIZE])
{
	RunState *trial = forecast_copy(state, false);
	const Wanderer *foe = &trial->wanderers[one - state->wanderers];
	while (foe->hp && !run_is_over(trial) && trial->turns < state->turns + LONGEST_FIGHT) {
		int way = sight_way_to(trial, foe->at);
		if (way < 0 || walk_step(trial, way))
			walk_wait(trial);
	}
	int turns = trial->turns - state->turns;
	if (foe->hp && wanderer_trait(one, TRAIT_ARMORED))
		snprintf(text, SENTENCE_SIZE,
			 "Blows are wasted on it, unless it is asleep or stunned.");
	else if (run_is_over(trial))
		snprintf(text, SENTENCE_SIZE, "A fight would kill you.");
	else if (foe->hp)
		snprintf(text, SENTENCE_SIZE, "You would not catch it%s.",
			 foe->loot ? ", and it would have your coins" : "");
	else if (trial->coins < state->coins)
		snprintf(text, SENTENCE_SIZE,
			 "A fight would cost %d hp and %d coins, in %d turn%s.",
			 MAX(0, state->hp - trial->hp), state->coins - trial->coins, turns,
			 str_plural(turns));
	else
		snprintf(text, SENTENCE_SIZE, "A fight would cost %d hp and %d oil, in %d turn%s.",
			 MAX(0, state->hp - trial->hp), MAX(0, state->oil - trial->oil), turns,
			 str_plural(turns));
	forecast_free(trial);
	return text;
}

bool forecast_is_fatal(const RunState *state, const char *move)
{
	const char *why;
	RunState *trial = forecast_copy(state, true);
	run_apply(trial, move, &why);
	bool fatal = trial->phase == RUN_DEAD;
	forecast_free(trial);
	return fatal;
}

bool forecast_is_wasted(const RunState *state, const Item *item)
{
	const ItemEffect *effect = item->effects.items;
	if ((item->origin != FOUND_SHOP && item->origin != FOUND_DOOR) ||
	    item->effects.count != 1 || !effect_kind(effect) ||
	    effect_kind(effect)->time != EFFECT_AT_ONCE)
		return false;
	RunState *trial = forecast_copy(state, true);
	bool wasted = 2 * items_give(trial, effect->term, effect->amount) < effect->amount;
	forecast_free(trial);
	return wasted;
}
