/*
 * Plans are invented by shaking the weights of some rules of thumb, and meet in a knock-out. In
 * each heat those that remain are played out against the same futures, and the worse half drop out,
 * so most of the work goes to telling the best few apart.
 *
 * `hard` does this with the rules of tactics.h. `expert` does it with those of keen.h, and with
 * more plans. It also judges every turn on the way, which depends less on the dice than the last
 * turn alone does.
 */
#include "games/influence/solver/opponent.h"

#include <string.h>

#include "games/influence/solver/keen.h"
#include "games/influence/solver/tactics.h"

/* A turn imagined costs about as much as the map has cells. The work is for one knock-out. */
enum { HARD_WORK = 200000, HARD_PLANS = 16, HARD_FUTURES = 4, HARD_TURNS = 7, LEAST_PLANS = 3 };
enum { WIDE_WORK = 60000, WIDE_PLANS = 8, WIDE_TURNS = 5, CROWD = 4 };
enum { EXPERT_WORK = 40000, EXPERT_PLANS = 64, EXPERT_FUTURES = 2, EXPERT_TURNS = 8 };

/* How far a plan's weights stray, and what a position is worth. */
enum { LEAST_STRAY = 4, MOST_KEEN_WHIM = 200, CELL_WORTH = 3, POINT_WORTH = 1 };
enum { WIN_WORTH = 1000000, EXPERT_WIN_WORTH = 60 };

/* A way to play one phase. The same plan makes the same choices, until the dice differ. */
typedef struct {
	union {
		Tactics tactics;
		Keen keen; /* if it is an expert's */
	};
	bool expert;
	Rng whim;
	int64_t worth;
} TurnPlan;

typedef struct {
	int plans, futures; /* in the first heat */
	int turns;          /* that are imagined after this one */
	unsigned idle;      /* a bit for each team that is imagined to pass */
	bool expert;
} SearchEffort;

static void follow(Turn *turn, TurnPlan plan)
{
	bool attacking = turn->seen->phase == PHASE_ATTACK;
	if (plan.expert)
		(attacking ? keen_attack : keen_grow)(turn, &plan.keen, &plan.whim);
	else
		(attacking ? tactics_attack : tactics_grow)(turn, &plan.tactics, &plan.whim);
}

/* Where plans lead. Many lead to the same cells, and need be played on from there only once. */
typedef struct {
	Lineup clear; /* the game's, with no fog */
	const Battle *start;
	Battle dream; /* where the last plan led */
	Hex *reached; /* a whole map for each different position */
	int count;
} Rehearsal;

static Rehearsal *rehearsal_new(const Battle *start, int plans)
{
	Rehearsal *rehearsal = NEW(Rehearsal);
	*rehearsal = (Rehearsal){*start->lineup, start, battle_copy(start),
				 .reached = NEW_ARRAY(Hex, plans * start->map.count)};
	rehearsal->clear.fog = false;
	return rehearsal;
}

static void rehearsal_free(Rehearsal *rehearsal)
{
	battle_free(&rehearsal->dream);
	free(rehearsal->reached);
	free(rehearsal);
}

/* Follows a plan with made-up dice. Returns the number of its position, counting new ones up. */
static int rehearse(Rehearsal *rehearsal, const TurnPlan *plan, uint64_t dice)
{
	Battle *dream = &rehearsal->dream;
	Turn turn;
	battle_assign(dream, rehearsal->start);
	dream->lineup = &rehearsal->clear;
	turn_begin(&turn, dream, dice, NULL);
	follow(&turn, *plan);
	turn_end(&turn);

	size_t size = (size_t)dream->map.count * sizeof(Hex);
	Hex *cells = rehearsal->reached;
	for (int i = 0; i < rehearsal->count; i++, cells += dream->map.count)
		if (memcmp(cells, dream->map.hexes, size) == 0)
			return i;
	memcpy(cells, dream->map.hexes, size);
	return rehearsal->count++;
}

static int worth_of(Holding held)
{
	return held.cells * CELL_WORTH + held.strength * POINT_WORTH;
}

/* A side's lead over the mean of its rivals, in parts of a point. */
static int64_t judge(const Battle *battle, int team, int win_worth)
{
	int64_t theirs = 0;
	int rivals = 0;
	for (int other = 1; other <= battle->map.teams; other++) {
		if (!lineup_allied(battle->lineup, team, other)) {
			theirs += worth_of(battle->held[other]);
			rivals++;
		}
	}
	int64_t lead = (int64_t)worth_of(battle_side_holds(battle, team)) * rivals - theirs;
	if (battle->phase == PHASE_OVER && battle->winner)
		lead += lineup_allied(battle->lineup, team, battle->winner) ? win_worth
									    : -win_worth;
	return lead;
}

static void skip_idle(Battle *dream, const SearchEffort *effort)
{
	while (dream->phase != PHASE_OVER && effort->idle >> dream->team & 1)
		battle_pass_turn(dream);
}

/* Lets the teams play on as `normal` would, and says how it goes for `team`. */
static int64_t imagine(Battle *dream, int team, const SearchEffort *effort, uint64_t future)
{
	Rng whim = {future};
	Turn turn;
	turn_begin(&turn, dream, future, NULL);
	tactics_grow(&turn, &tactics_sound, &whim);
	for (int i = 0; i < effort->turns; i++) {
		skip_idle(dream, effort);
		if (dream->phase != PHASE_OVER)
			tactics_play(&turn, &whim);
	}
	turn_end(&turn);
	return judge(dream, team, WIN_WORTH);
}

/* `team` plays keenly in every future, and the others do in half of them. */
static int64_t imagine_keenly(Battle *dream, int team, const SearchEffort *effort, uint64_t future)
{
	int64_t sum = 0;
	Turn turn;
	turn_begin(&turn, dream, future, NULL);
	keen_grow(&turn, &keen_usual, &(Rng){future});
	for (int i = 0; i < effort->turns; i++) {
		Rng whim = rng_stream(future, (uint64_t)i);
		skip_idle(dream, effort);
		if (dream->phase != PHASE_OVER && (dream->team == team || future & 1))
			keen_play(&turn, &keen_usual, &whim);
		else if (dream->phase != PHASE_OVER)
			tactics_play(&turn, &whim);
		sum += judge(dream, team, EXPERT_WIN_WORTH);
	}
	turn_end(&turn);
	return sum;
}

static void try_future(Rehearsal *rehearsal, TurnPlan *plans, int count, const SearchEffort *effort,
		       uint64_t future)
{
	int64_t worths[EXPERT_PLANS] = {0};
	rehearsal->count = 0;
	for (TurnPlan *plan = plans; plan < plans + count; plan++) {
		int known = rehearsal->count;
		int position = rehearse(rehearsal, plan, future);
		if (position == known)
			worths[position] = (effort->expert ? imagine_keenly : imagine)(
				&rehearsal->dream, rehearsal->start->team, effort, future);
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

/* Leaves the winner first. */
static void knock_out(const Turn *turn, TurnPlan *plans, SearchEffort effort, Rng *whim)
{
	Rehearsal *rehearsal = rehearsal_new(turn->seen, effort.plans);
	for (int count = effort.plans; count > 1; count = (count + effort.expert) / 2) {
		for (int i = 0; i < effort.futures && !turn_is_cancelled(turn); i++)
			try_future(rehearsal, plans, count, &effort, rng_next(whim));
		qsort(plans, (size_t)count, sizeof(TurnPlan), better_first);
		effort.futures += effort.expert ? (effort.futures + 1) / 2 : 0;
	}
	rehearsal_free(rehearsal);
}

/* A bit for each. */
static unsigned teams_in_sight(const Battle *seen)
{
	unsigned teams = 0;
	for (int team = 1; team <= seen->map.teams; team++)
		teams |= (unsigned)(seen->held[team].cells > 0) << team;
	return teams;
}

/* In a crowd, those that don't touch the team to move, and so aren't worth imagining. */
static unsigned distant_teams(const Battle *seen)
{
	unsigned teams = teams_in_sight(seen);
	if (__builtin_popcount(teams) <= CROWD)
		return 0;
	for (const Hex *hex = seen->map.hexes; hex < seen->map.hexes + seen->map.count; hex++)
		for (unsigned rest = hex->team == seen->team ? hex->links : 0; rest;
		     rest &= rest - 1)
			teams &= ~(1U << hex[seen->map.step[link_first(rest)]].team);
	return teams & ~(1U << seen->team);
}

/* A large map's long fronts average out the dice, so there a single future tells plans apart. */
static SearchEffort hard_effort(const Battle *seen)
{
	int cells = seen->map.count;
	unsigned teams = teams_in_sight(seen);
	int turns = clamp(2 * __builtin_popcount(teams) - 1, 1, HARD_TURNS);
	int plans = MIN(HARD_WORK / (2 * HARD_FUTURES * (turns + 1) * cells), HARD_PLANS);
	if (plans >= LEAST_PLANS)
		return (SearchEffort){plans, HARD_FUTURES, .turns = turns};
	unsigned idle = distant_teams(seen);
	turns = MIN(2 * __builtin_popcount(teams & ~idle) - 1, WIDE_TURNS);
	return (SearchEffort){clamp(WIDE_WORK / cells, LEAST_PLANS, WIDE_PLANS), 1, turns, idle,
			      false};
}

static TurnPlan vary_hard_plan(Rng *whim)
{
	TurnPlan plan = {.whim = {rng_next(whim)}};
	plan.tactics = tactics_vary(whim);
	return plan;
}

/* With nobody in sight there is nothing to judge by, and the sound plan is taken on trust. */
static void play_hard_phase(Turn *turn, Rng *whim)
{
	TurnPlan plans[HARD_PLANS] = {{.tactics = tactics_sound, .whim = {rng_next(whim)}}};
	if (__builtin_popcount(teams_in_sight(turn->seen)) > 1) {
		SearchEffort effort = hard_effort(turn->seen);
		for (int i = 1; i < effort.plans; i++)
			plans[i] = vary_hard_plan(whim);
		knock_out(turn, plans, effort, whim);
	}
	follow(turn, plans[0]);
}

void search_play_hard(Turn *turn, Rng *whim)
{
	if (turn->seen->phase == PHASE_ATTACK)
		play_hard_phase(turn, whim);
	if (turn->seen->phase == PHASE_GROW)
		play_hard_phase(turn, whim);
}

static SearchEffort expert_effort(const Battle *seen)
{
	SearchEffort effort = {.idle = distant_teams(seen), .expert = true};
	int teams = __builtin_popcount(teams_in_sight(seen) & ~effort.idle);
	effort.turns = MIN(2 * teams, EXPERT_TURNS);
	int plans = EXPERT_WORK / (seen->map.count * (effort.turns + 1));
	effort.plans = clamp(plans, LEAST_PLANS, EXPERT_PLANS);
	effort.futures = clamp(plans / LEAST_PLANS, 1, EXPERT_FUTURES);
	return effort;
}

static TurnPlan vary_expert_plan(Phase phase, Rng *whim)
{
	TurnPlan plan = {.keen = keen_usual, true, .whim = {rng_next(whim)}};
	for (KeenWeight weight = 0; weight < KEEN_WEIGHTS; weight++) {
		int stray = abs(plan.keen.weights[weight]) + LEAST_STRAY;
		plan.keen.weights[weight] += rng_between(whim, -stray, stray);
	}
	plan.keen.whim = rng_below(whim, MOST_KEEN_WHIM * (phase == PHASE_GROW ? 2 : 1));
	return plan;
}

/* Adds to the first plan, leaving out any that leads where another does. Returns the count. */
static int invent_expert_plans(const Battle *seen, TurnPlan *plans, int tries, Rng *whim)
{
	Rehearsal *rehearsal = rehearsal_new(seen, tries);
	uint64_t dice = rng_next(whim);
	int count = rehearse(rehearsal, plans, dice) + 1;
	for (int i = 1; i < tries; i++) {
		plans[count] = vary_expert_plan(seen->phase, whim);
		count += rehearse(rehearsal, &plans[count], dice) == count;
	}
	rehearsal_free(rehearsal);
	return count;
}

static void play_expert_phase(Turn *turn, Rng *whim)
{
	TurnPlan plans[EXPERT_PLANS] = {{.keen = keen_usual, true, .whim = {rng_next(whim)}}};
	if (__builtin_popcount(teams_in_sight(turn->seen)) > 1) {
		SearchEffort effort = expert_effort(turn->seen);
		effort.plans = invent_expert_plans(turn->seen, plans, effort.plans, whim);
		knock_out(turn, plans, effort, whim);
	}
	follow(turn, plans[0]);
}

void search_play_expert(Turn *turn, Rng *whim)
{
	if (turn->seen->phase == PHASE_ATTACK)
		play_expert_phase(turn, whim);
	if (turn->seen->phase == PHASE_GROW)
		play_expert_phase(turn, whim);
}
