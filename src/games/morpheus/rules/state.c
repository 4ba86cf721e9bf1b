#include "games/morpheus/rules/state.h"

const Card *dream_state_picture(const DreamState *state)
{
	const Card *card = state->ending                       ? state->ending
			   : state->foe && state->foe->picture ? state->foe
							       : state->event;
	return card && card->picture ? card->picture : state->dream->cover;
}

bool dream_state_is_lost(const DreamState *state)
{
	int lost = dream_find_variable(state->dream, "lost");
	return state->values[VALUE_FLED] != 0 || (lost != NOTHING && state->values[lost] != 0);
}

DreamState *dream_state_copy(const DreamState *state, bool silent)
{
	const Dream *dream = state->dream;
	DreamState *copy = NEW(DreamState);
	*copy = *state;
	copy->values = CLONE(state->values, dream->variable_count);
	copy->bags = CLONE(state->bags, dream->pooled);
	copy->pending = CLONE(state->pending, state->pending_count);
	copy->pending_room = state->pending_count;
	copy->visits = CLONE(state->visits, dream->card_count);
	copy->shown = state->shown && !silent ? CLONE(state->shown, dream->clause_count) : NULL;
	copy->silent = silent;
	copy->tale = silent ? (Tale){0} : tale_copy(&state->tale);
	return copy;
}

void dream_state_free(DreamState *state)
{
	free(state->values);
	free(state->bags);
	free(state->pending);
	free(state->visits);
	free(state->shown);
	tale_free(&state->tale);
	free(state);
}
