/* The computer in a seat: it plans a whole turn, on a thread if that is slow, and then gives it. */
#include "games/influence/rules/state.h"

#include "games/influence/solver/opponent.h"

/* All that planning touches. */
typedef struct Thought {
	Battle rehearsal;
	uint64_t seed;
	int dice; /* if they are fresh */
	Orders orders;
	Job *job; /* or NULL */
} Thought;

static void think(void *data, Work *work)
{
	Thought *thought = data;
	Battle *battle = &thought->rehearsal;
	opponent_work(battle, battle->lineup->agents[battle->team], thought->seed, &thought->orders,
		      work);
	for (int i = 0; i < thought->orders.count; i++)
		thought->orders.items[i].dice = thought->dice;
}

/* With the seed's dice the turn is planned from its opening, and with fresh ones from here. */
static void begin_thought(HexMapState *state, bool wait)
{
	const Battle *battle = &state->battle;
	Thought *thought = state->thought = NEW(Thought);
	thought->dice = battle->lineup->fresh_dice ? order_draw_dice() : 0;
	thought->seed = thought->dice ? (uint64_t)thought->dice : state->seed;
	thought->rehearsal = battle_copy(thought->dice ? battle : &state->opening);
	state->planned_at = thought->dice ? state->made : 0;
	if (!wait && opponent_is_slow(battle, battle->lineup->agents[battle->team]))
		thought->job = job_start(think, thought, 0, 0);
	else
		think(thought, NULL);
}

static void end_thought(HexMapState *state)
{
	Thought *thought = state->thought;
	if (thought->job)
		job_end(thought->job);
	state->plan = thought->orders;
	battle_free(&thought->rehearsal);
	free(thought);
	state->thought = NULL;
}

void computer_forget(HexMapState *state)
{
	if (state->thought) {
		job_work(state->thought->job)->cancelled = true;
		end_thought(state);
	}
	free(state->plan.items);
	state->plan = (Orders){0};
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

bool hexmap_state_may_claim(const HexMapState *state, int team)
{
	const Battle *battle = &state->battle;
	const Lineup *lineup = battle->lineup;
	unsigned rivals = battle_living(battle) & ~lineup_side_of(lineup, team);
	unsigned stubborn = lineup_people(lineup) | lineup_teams_of(lineup, AGENT_PROGRAM);
	return team != NO_SEAT && !(rivals & stubborn) && battle_is_decided_for(battle, team);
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

/* The computer takes a draw if it is well behind, or if the game has stalled. */
static bool accepts_draw(const HexMapState *state)
{
	const Battle *battle = &state->battle;
	if (!battle->drawing || battle->drawing >> battle->team & 1)
		return false;
	int own = battle_side_holds(battle, battle->team).cells;
	int best = battle_best_rival(battle, battle->team).cells;
	return 2 * best > 3 * own + battle->held[NEUTRAL].cells || hexmap_state_is_stalled(state);
}

bool computer_choose(void *data, bool wait, char move[MOVE_SIZE])
{
	HexMapState *state = data;
	const Battle *battle = &state->battle;
	if (accepts_draw(state)) {
		order_spell(&battle->map, (Order){ORDER_DRAW, .team = battle->team}, move);
		return true;
	}
	if (!state->plan.count && !state->thought)
		begin_thought(state, wait);
	if (state->thought && state->thought->job && !wait && !job_is_done(state->thought->job))
		return false;
	if (state->thought)
		end_thought(state);
	/* If another release began this turn, the plan may not fit it. The phase then ends. */
	Order order = {.kind = ORDER_END};
	int next = state->made - state->planned_at;
	if (next < state->plan.count && !order_refuse(battle, state->plan.items[next]))
		order = state->plan.items[next];
	order_spell(&battle->map, order, move);
	return true;
}
