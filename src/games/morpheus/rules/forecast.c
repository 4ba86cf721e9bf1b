/* What an action would do, in a few words: "55% to escape". */
#include "games/morpheus/rules/narrator.h"

/* A scripted enemy's DAMAGE is not shown, since its TEXT is meant to be the warning. */
static void forecast_fight(const DreamState *state, Action action, bool brief, char *text)
{
	double blow = dream_state_blow(state);
	const Clause *plain = dream_plain_clause(state->foe, KEY_DAMAGE);
	double damage = state->foe->scripted ? 0 : state->dream->nodes[plain->amount].number;
	if (dream_has_twist(state->dream, FEATHER_BED) && !state->cushioned)
		damage = 0;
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
			 brief ? 0 - half : half);
	else if (action == IGNORE)
		snprintf(text, FORECAST_SIZE, "take " FIGURE ", next " SIGNED_FIGURE, half,
			 state->values[VALUE_STA]);
	else
		snprintf(text, FORECAST_SIZE, "%.0f%%%s", chance,
			 brief           ? ""
			 : action == RUN ? " to escape"
					 : " for peace");
}

/* Takes the action on a copy, whose dice fall as the real ones will. */
static void foresee(const DreamState *state, Action action, bool checked, char *text)
{
	DreamState *copy = dream_state_copy(state, true);
	dream_state_act(copy, (int)action);
	double change = dream_sum(copy->values[VALUE_HP], -state->values[VALUE_HP]);
	const char *check = !checked                          ? ""
			    : copy->values[VALUE_PASSED] != 0 ? "passes, "
							      : "fails, ";
	if (copy->fate == FATE_DEAD || change == 0)
		snprintf(text, FORECAST_SIZE, "%s%s", check,
			 copy->fate == FATE_DEAD ? "fatal" : "unhurt");
	else
		snprintf(text, FORECAST_SIZE, "%s" SIGNED_FIGURE " hp", check, change);
	dream_state_free(copy);
}

static double chance_of(const DreamState *state, const Check *check)
{
	double chance = conditions_chance(state, check);
	return dream_has_twist(state->dream, SECOND_CHANCE) ? chance * (2 - chance / 100) : chance;
}

void forecast_describe(const DreamState *state, Action action, bool brief, char text[FORECAST_SIZE])
{
	const Dream *dream = state->dream;
	*text = '\0';
	if (state->fate != FATE_OPEN || !state->open[action])
		return;
	const Card *card = dream_state_card(state);
	const Clause *clause = conditions_choose(state, card, KEY_CHECK + (int)action);
	if (dream_has_twist(dream, FORESIGHT))
		foresee(state, action, clause != NULL, text);
	else if (!clause && state->foe && !card->first[KEY_CONSEQUENCE + action])
		forecast_fight(state, action, brief, text);
	else if (clause)
		snprintf(text, FORECAST_SIZE, "%s%s %.0f%%",
			 dream->variables[clause->check.variable].name, brief ? "" : " check,",
			 chance_of(state, &clause->check));
}
