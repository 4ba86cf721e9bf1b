/*
 * How `hard` and `expert` play. For each phase they invent many plans, by changing the weights of
 * some tactics at random, and the plans meet in a knock-out. In each heat those that remain are
 * played out against the same made-up dice, and the worse half drop out. So most of the work goes
 * to telling the best few apart.
 *
 * `hard` varies `normal`'s tactics. `expert` varies those of keen.c, and has more plans. It also
 * judges every turn on the way, which depends less on the dice than the last turn alone does.
 */
#include "games/influence/solver/tactics.h"

#include <string.h>

/* A turn imagined costs about as much as the map has cells. The work is for one knock-out. */
enum { HARD_WORK = 200000, HARD_PLANS = 16, HARD_FUTURES = 4, HARD_TURNS = 7, LEAST_PLANS = 3 };
enum { WIDE_WORK = 60000, WIDE_PLANS = 8, WIDE_TURNS = 5, CROWD = 4 };
enum { EXPERT_WORK = 40000, EXPERT_PLANS = 64, EXPERT_FUTURES = 2, EXPERT_TURNS = 8 };

/* What a position is worth, where a point of strength is 1. */
enum { CELL_WORTH = 3, WIN_WORTH = 1000000, EXPERT_WIN_WORTH = 60 };

/* A way to play one phase. The same plan makes the same choices, until the dice differ. */
typedef struct {
	Tactics tactics;
	Rng whim;
	int64_t worth;
} TurnPlan;

typedef struct {
	int plans, futures; /* in the first heat; a future is one set of made-up dice */
	int turns;          /* that are imagined after this one */
	unsigned idle;      /* a bit for each team that is imagined to pass */
} SearchEffort;

typedef struct {
	const Battle *start;
	bool expert;
	SearchEffort effort;
	Battle dream; /* where the last plan led */
	/* Many plans lead to the same cells, and need be played on from there only once. */
	Hex *reached; /* a whole map for each different position */
	int reached_count;
} PlanSearch;

/* In a crowd, the teams that don't touch the one to move, and so aren't worth imagining. */
static unsigned distant_teams(const Battle *seen)
{
	unsigned teams = battle_living(seen);
	if (__builtin_popcount(teams) <= CROWD)
		return 0;
	for (const Hex *hex = seen->map.hexes; hex < seen->map.hexes + seen->map.count; hex++)
		for (unsigned rest = hex->team == seen->team ? hex->links : 0; rest;
		     rest &= rest - 1)
			teams &= ~(1U << hex[seen->map.step[link_first(rest)]].team);
	return teams & ~(1U << seen->team);
}

static SearchEffort choose_effort(const Battle *seen, bool expert)
{
	int cells = seen->map.count;
	unsigned idle = distant_teams(seen);
	int near = __builtin_popcount(battle_living(seen) & ~idle);
	if (expert) {
		int turns = MIN(2 * near, EXPERT_TURNS);
		int plans = EXPERT_WORK / (cells * (turns + 1));
		return (SearchEffort){clamp(plans, LEAST_PLANS, EXPERT_PLANS),
				      clamp(plans / LEAST_PLANS, 1, EXPERT_FUTURES), turns, idle};
	}
	int turns = clamp(2 * __builtin_popcount(battle_living(seen)) - 1, 1, HARD_TURNS);
	int plans = MIN(HARD_WORK / (2 * HARD_FUTURES * (turns + 1) * cells), HARD_PLANS);
	if (plans >= LEAST_PLANS)
		return (SearchEffort){plans, HARD_FUTURES, turns, 0};
	/* A large map's long fronts average out the dice, so one future tells plans apart. */
	return (SearchEffort){clamp(WIDE_WORK / cells, LEAST_PLANS, WIDE_PLANS), 1,
			      MIN(2 * near - 1, WIDE_TURNS), idle};
}

/* Follows a plan with made-up dice. Returns its place among the positions that were reached. */
static int rehearse(PlanSearch *search, const TurnPlan *plan, uint64_t dice)
{
	Battle *dream = &search->dream;
	Turn turn = turn_on(dream, dice);
	battle_assign(dream, search->start);
	turn_play_phase(&turn, &plan->tactics, &(Rng){plan->whim.state});

	size_t size = (size_t)dream->map.count * sizeof(Hex);
	Hex *cells = search->reached;
	for (int i = 0; i < search->reached_count; i++, cells += dream->map.count)
		if (memcmp(cells, dream->map.hexes, size) == 0)
			return i;
	memcpy(cells, dream->map.hexes, size);
	return search->reached_count++;
}

/* A side's lead over the mean of its rivals, times their number. */
static int64_t judge(const Battle *battle, int team, int win_worth)
{
	Holding own = battle_side_holds(battle, team);
	int64_t lead = 0;
	for (int other = 1; other <= battle->map.teams; other++)
		if (!lineup_allied(battle->lineup, team, other))
			lead += (own.cells - battle->held[other].cells) * CELL_WORTH +
				own.strength - battle->held[other].strength;
	if (battle->phase != PHASE_OVER || !battle->winner)
		return lead;
	return lead +
	       (lineup_allied(battle->lineup, team, battle->winner) ? win_worth : -win_worth);
}

/*
 * Plays on from the dream, and says how it goes for the team that is searching. `hard` imagines
 * everybody as `normal`. `expert` plays keenly itself, and so do the others in half of its futures.
 */
static int64_t imagine(PlanSearch *search, uint64_t future)
{
	Battle *dream = &search->dream;
	int team = search->start->team;
	int64_t sum = 0;
	Rng whim = {future};
	Turn turn = turn_on(dream, future);
	if (dream->phase == PHASE_GROW)
		turn_play(&turn, search->expert ? &tactics_keen : &tactics_normal, &whim);
	for (int i = 0; i < search->effort.turns; i++) {
		while (dream->phase != PHASE_OVER && search->effort.idle >> dream->team & 1)
			battle_pass_turn(dream);
		bool keen = search->expert && (dream->team == team || future & 1);
		whim = search->expert ? rng_stream(future, (uint64_t)i) : whim;
		turn_play(&turn, keen ? &tactics_keen : &tactics_normal, &whim);
		sum += search->expert ? judge(dream, team, EXPERT_WIN_WORTH) : 0;
	}
	return search->expert ? sum : judge(dream, team, WIN_WORTH);
}

static void try_future(PlanSearch *search, TurnPlan *plans, int count, uint64_t future)
{
	int64_t worths[EXPERT_PLANS] = {0};
	search->reached_count = 0;
	for (TurnPlan *plan = plans; plan < plans + count; plan++) {
		int known = search->reached_count;
		int position = rehearse(search, plan, future);
		if (position == known)
			worths[position] = imagine(search, future);
		plan->worth += worths[position];
	}
}

static int better_first(const void *left, const void *right)
{
	const TurnPlan *a = left;
	const TurnPlan *b = right;
	if (a->worth != b->worth)
		return a->worth > b->worth ? -1 : 1;
	return (a->whim.state > b->whim.state) - (a->whim.state < b->whim.state);
}

/* Adds more plans to the first, and returns the count. `expert` drops any that end alike. */
static int invent_plans(PlanSearch *search, TurnPlan *plans, Rng *whim)
{
	bool expert = search->expert;
	uint64_t dice = expert ? rng_next(whim) : 0;
	int count = expert ? rehearse(search, plans, dice) + 1 : 1;
	for (int i = 1; i < search->effort.plans; i++) {
		TurnPlan *plan = &plans[count];
		plan->whim.state = rng_next(whim);
		plan->tactics =
			expert ? tactics_vary_keen(search->start->phase, whim) : tactics_vary(whim);
		count += !expert || rehearse(search, plan, dice) == count;
	}
	return count;
}

/* Leaves the winner first. */
static void knock_out(const Turn *turn, TurnPlan *plans, bool expert, Rng *whim)
{
	const Battle *seen = turn->seen;
	SearchEffort effort = choose_effort(seen, expert);
	PlanSearch search = {seen, expert, effort, battle_copy(seen),
			     .reached = NEW_ARRAY(Hex, effort.plans * seen->map.count)};
	for (int count = invent_plans(&search, plans, whim); count > 1;
	     count = (count + expert) / 2) {
		for (int i = 0; i < effort.futures && !(turn->work && turn->work->cancelled); i++)
			try_future(&search, plans, count, rng_next(whim));
		qsort(plans, (size_t)count, sizeof(TurnPlan), better_first);
		effort.futures += expert ? (effort.futures + 1) / 2 : 0;
	}
	battle_free(&search.dream);
	free(search.reached);
}

void search_play(Turn *turn, Agent agent, Rng *whim)
{
	bool expert = agent == AGENT_EXPERT;
	for (Phase phase = PHASE_ATTACK; phase <= PHASE_GROW; phase++) {
		if (turn->seen->phase != phase)
			continue;
		TurnPlan plans[EXPERT_PLANS] = {
			{expert ? tactics_keen : tactics_normal, {rng_next(whim)}, 0}};
		/* With nobody in sight, plans can't be compared, so the first is followed. */
		if (__builtin_popcount(battle_living(turn->seen)) > 1)
			knock_out(turn, plans, expert, whim);
		turn_play_phase(turn, &plans->tactics, &plans->whim);
	}
}
