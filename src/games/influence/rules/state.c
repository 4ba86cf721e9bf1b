#include "games/influence/rules/state.h"

#include "games/influence/solver/opponent.h"

/* In a skirmish a tie is as bad as a defeat, so it is explained. False if there was none. */
static bool explain_tie(const HexMapState *state, char text[SENTENCE_SIZE])
{
	const Battle *battle = &state->battle;
	Holding own = battle_side_holds(battle, 1);
	Holding rival = battle_best_rival(battle, 1);
	if (!battle->lineup->skirmish || battle->phase != PHASE_OVER)
		return false;
	if (!battle->winner)
		snprintf(text, SENTENCE_SIZE, "a tie, so the door stays shut: only a win opens it");
	else if (own.cells == rival.cells && !order_is_declaration(hexmap_state_last(state).order))
		snprintf(text, SENTENCE_SIZE, "a tie in cells, so strength decides: your %d to %d",
			 own.strength, rival.strength);
	else
		return false;
	return true;
}

void hexmap_state_verdict(const HexMapState *state, char text[SENTENCE_SIZE])
{
	const Battle *battle = &state->battle;
	char winners[2 * MOST_TEAMS + 1] = "";
	int size = 0;
	if (explain_tie(state, text))
		return;
	for (int team = 1; battle->winner && team <= battle->map.teams; team++)
		if (lineup_allied(battle->lineup, team, battle->winner))
			size += sprintf(winners + size, "%s%c", size ? "+" : "", team_letter(team));
	if (size)
		snprintf(text, SENTENCE_SIZE, "%s win%s in round %d", winners, size > 1 ? "" : "s",
			 battle->round);
	else
		snprintf(text, SENTENCE_SIZE, "%s in round %d",
			 battle->phase == PHASE_OVER                           ? "a draw"
			 : hexmap_state_last(state).order.kind == ORDER_RESIGN ? "resigned"
									       : "wiped out",
			 battle->round);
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

bool event_is_seen(const Event *event, int seat)
{
	return seat == NO_SEAT || (event->saw_from | event->saw_to) >> seat & 1;
}

int hexmap_state_news(const HexMapState *state, int seat)
{
	int first = state->event_count;
	while (first &&
	       !(state->events[first - 1].team == seat && state->events[first - 1].ends_turn))
		first--;
	return first;
}

bool hexmap_state_may_claim(const HexMapState *state, int team)
{
	const Battle *battle = &state->battle;
	const Lineup *lineup = battle->lineup;
	for (int other = 1; other <= lineup->teams; other++)
		if (battle->held[other].cells && !lineup_allied(lineup, team, other) &&
		    !lineup_is_computer(lineup, other))
			return false;
	return team != NO_SEAT && battle_is_decided_for(battle, team);
}

bool hexmap_state_is_stalled(const HexMapState *state)
{
	enum { STALLED_ROUNDS = 15, SWAY_PERCENT = 20, LEAST_SWAY = 2 };
	int teams = state->battle.map.teams;
	int first = state->sample_count - STALLED_ROUNDS * teams;
	for (int i = MAX(first, 0); i < state->sample_count; i++) {
		int now = state->battle.held[i % teams + 1].cells;
		if (abs(state->samples[i].cells - now) > MAX(now * SWAY_PERCENT / 100, LEAST_SWAY))
			return false;
	}
	return first > 0;
}
