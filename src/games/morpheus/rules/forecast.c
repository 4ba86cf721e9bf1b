/* What an action would do, in a few words: "55% to escape". */
#include "games/morpheus/rules/conditions.h"
#include "games/morpheus/rules/narrator.h"
#include "games/morpheus/rules/state.h"

/* A scripted enemy keeps its blow to itself: the reader has its TEXT to go by. */
static void forecast_fight(const DreamState *state, Action action, bool brief, char *text)
{
	double blow = dream_state_blow(state);
	const Clause *plain = dream_plain_clause(state->dream, state->foe, KEY_DAMAGE);
	double damage = state->foe->scripted ? 0 : state->dream->nodes[plain->amount].number;
	double half = damage / 2;
	double chance = dream_state_fight_chance(state, action);
	if (action == ATTACK && blow >= state->values[VALUE_ENEMY_HP])
		snprintf(text, FORECAST_SIZE, brief ? "wins" : "deal " FIGURE " and win", blow);
	else if (action == ATTACK)
		snprintf(text, FORECAST_SIZE,
			 brief || state->foe->scripted ? "deal " FIGURE
						       : "deal " FIGURE ", take " FIGURE,
			 blow, damage);
	else if (action == IGNORE && state->foe->scripted)
		snprintf(text, FORECAST_SIZE, brief ? "brace" : "halve the blow");
	else if (action == IGNORE && (brief || state->braced))
		snprintf(text, FORECAST_SIZE, brief ? SIGNED_FIGURE " hp" : "take " FIGURE,
			 brief ? -half : half);
	else if (action == IGNORE)
		snprintf(text, FORECAST_SIZE, "take " FIGURE ", next " SIGNED_FIGURE, half,
			 state->values[VALUE_STA]);
	else
		snprintf(text, FORECAST_SIZE, "%.0f%%%s", chance,
			 brief           ? ""
			 : action == RUN ? " to escape"
					 : " for peace");
}

void forecast_describe(const DreamState *state, Action action, bool brief, char text[FORECAST_SIZE])
{
	const Dream *dream = state->dream;
	*text = '\0';
	if (state->fate != FATE_OPEN || !state->open[action])
		return;
	const Card *card = dream_state_card(state);
	const Clause *clause = conditions_choose(state, card, KEY_CHECK + (int)action);
	if (!clause && state->foe && !dream_has_key(card, KEY_CONSEQUENCE + (int)action))
		forecast_fight(state, action, brief, text);
	if (clause)
		snprintf(text, FORECAST_SIZE, "%s%s %.0f%%",
			 dream->variables[clause->check.variable].name, brief ? "" : " check,",
			 conditions_chance(state, &clause->check));
}
