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

/* With the seed's dice the turn is planned from its opening, and with fresh ones from here. */
static Thought *begin_thought(HexMapState *state)
{
	Thought *thought = NEW(Thought);
	thought->dice = state->battle.lineup->fresh_dice ? order_draw_dice() : 0;
	thought->seed = thought->dice ? (uint64_t)thought->dice : state->seed;
	thought->rehearsal = battle_copy(thought->dice ? &state->battle : &state->opening);
	state->planned_at = thought->dice ? state->made : 0;
	return thought;
}

static void think(void *data, Work *work)
{
	Thought *thought = data;
	Battle *battle = &thought->rehearsal;
	opponent_work(battle, battle->lineup->agents[battle->team], thought->seed, &thought->orders,
		      work);
	for (int i = 0; i < thought->orders.count; i++)
		thought->orders.items[i].dice = thought->dice;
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

/* Starts a slow opponent thinking on a thread. */
static bool is_thinking(HexMapState *state)
{
	const Battle *battle = &state->battle;
	if (!state->plan.count && !state->thought &&
	    opponent_is_slow(battle, battle->lineup->agents[battle->team])) {
		state->thought = begin_thought(state);
		state->thought->job = job_start(think, state->thought, 0, 0);
	}
	return state->thought && !job_is_done(state->thought->job);
}

/* The computer takes a draw if it is well behind, or if the game has stalled. */
static bool accepts_draw(const HexMapState *state)
{
	const Battle *battle = &state->battle;
	if (!battle->drawing || battle->drawing >> battle->team & 1)
		return false;
	int own = battle_side_holds(battle, battle->team).cells;
	for (int team = 1; team <= battle->map.teams; team++)
		if (2 * battle_side_holds(battle, team).cells >
		    3 * own + battle->held[NEUTRAL].cells)
			return true;
	return hexmap_state_is_stalled(state);
}

bool computer_choose(void *data, bool wait, char move[MOVE_SIZE])
{
	HexMapState *state = data;
	const Battle *battle = &state->battle;
	if (accepts_draw(state)) {
		order_spell(&battle->map, (Order){ORDER_DRAW, .team = battle->team}, move);
		return true;
	}
	if (!wait && is_thinking(state))
		return false;
	if (!state->plan.count && !state->thought) {
		state->thought = begin_thought(state);
		think(state->thought, NULL);
	}
	if (state->thought)
		end_thought(state);
	/* A turn that another release began may have left the plan. */
	Order order = {.kind = ORDER_END};
	int next = state->made - state->planned_at;
	if (next < state->plan.count && !order_refuse(battle, state->plan.items[next]))
		order = state->plan.items[next];
	order_spell(&battle->map, order, move);
	return true;
}
