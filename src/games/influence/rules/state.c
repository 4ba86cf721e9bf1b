#include "games/influence/rules/state.h"

#include "games/influence/solver/opponent.h"

void hexmap_state_verdict(const HexMapState *state, char text[SENTENCE_SIZE])
{
	const Battle *battle = &state->battle;
	char winners[2 * MOST_TEAMS + 1] = "";
	int size = 0;
	for (int team = 1; battle->winner && team <= battle->map.teams; team++)
		if (lineup_allied(battle->lineup, team, battle->winner))
			size += sprintf(winners + size, "%s%c", size ? "+" : "", team_letter(team));
	if (size)
		snprintf(text, SENTENCE_SIZE, "%s win%s in round %d", winners, size > 1 ? "" : "s",
			 battle->round);
	else
		snprintf(text, SENTENCE_SIZE, "%s in round %d",
			 battle->phase == PHASE_OVER ? "a draw" : "wiped out", battle->round);
}

Orders hexmap_state_advice(const HexMapState *state, Agent agent)
{
	Orders orders = {0};
	Battle battle = battle_copy(&state->battle);
	if (battle.phase != PHASE_OVER)
		opponent_play(&battle, agent, ~state->seed, &orders);
	battle_free(&battle);
	return orders;
}
