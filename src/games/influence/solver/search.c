/*
 * Plans are invented by shaking the sound weights, and meet in a knock-out. In each heat those
 * that remain are played out against the same futures, and the worse half drop out, so most of the
 * work goes to telling the best few apart.
 *
 * `expert` adds routes to the plans for attacking, and plans again when it has seen how a gamble
 * fell. It imagines further, and judges every turn on the way, which depends less on the dice than
 * the last turn alone does.
 */
#include "games/influence/solver/search.h"

#include "games/influence/solver/route.h"

/* A turn imagined costs about as much as the map has cells. The work is for one knock-out. */
enum { HARD_WORK = 200000, HARD_PLANS = 16, HARD_FUTURES = 4, HARD_TURNS = 7, LEAST_PLANS = 3 };
enum { WIDE_WORK = 60000, WIDE_PLANS = 8, WIDE_TURNS = 5, CROWD = 4 };
enum { EXPERT_WORK = 60000, EXPERT_PLANS = 96, EXPERT_TURNS = 9, EXPERT_REPLANS = 2 };
enum { ROUTE_WORK = 2400000, ROUTE_TRIES = 300 };

/* How far a plan's weights stray, and what a position is worth. */
enum { LEAST_STRAY = 4, MOST_WHIM = 40, CELL_WORTH = 3, POINT_WORTH = 1 };
enum { WIN_WORTH = 1000000, EXPERT_WIN_WORTH = 60 };

/* A way to play one phase. The same plan makes the same choices, until the dice differ. */
typedef struct {
	Tactics tactics;
	Rng whim;
	const Route *route; /* or NULL; it takes the place of the tactics */
	int64_t worth;
} Plan;

typedef struct {
	int plans, futures; /* in the first heat */
	int turns;          /* that are imagined after this one */
	unsigned idle;      /* a bit for each team that is imagined to pass */
	bool expert;
} Effort;

static Plan vary_plan(const Tactics *tactics, Rng *whim)
{
	Plan plan = {*tactics, .whim = {rng_next(whim)}};
	for (Weight weight = 0; weight < WEIGHTS; weight++) {
		int stray = abs(tactics->weights[weight]) / 2 + LEAST_STRAY;
		plan.tactics.weights[weight] += rng_between(whim, -stray, stray);
	}
	plan.tactics.weights[ATTACK_WHIM] = rng_below(whim, MOST_WHIM);
	plan.tactics.weights[GROW_WHIM] = rng_below(whim, 2 * MOST_WHIM);
	return plan;
}

static void follow(Turn *turn, Plan plan)
{
	if (plan.route)
		route_follow(turn, plan.route);
	else if (turn->seen->phase == PHASE_ATTACK)
		tactics_attack(turn, &plan.tactics, &plan.whim);
	else
		tactics_grow(turn, &plan.tactics, &plan.whim);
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

/* Follows a plan on `dream`, and lets the teams play on by rules of thumb, with made-up dice. */
static int64_t imagine(Battle *dream, const Plan *plan, const Effort *effort, uint64_t future)
{
	int team = dream->team;
	const Tactics *growth = effort->expert && future & 1 ? &tactics_keen : &tactics_sound;
	int64_t sum = 0;
	Rng whim = {future};
	Turn turn;
	turn_begin(&turn, dream, future, NULL);
	follow(&turn, *plan);
	tactics_grow(&turn, effort->expert ? &tactics_keen : &tactics_sound, &whim);
	for (int i = 0; i < effort->turns; i++) {
		while (dream->phase != PHASE_OVER && effort->idle >> dream->team & 1)
			battle_pass_turn(dream);
		if (dream->phase != PHASE_OVER)
			tactics_play(&turn, growth, &whim);
		sum += effort->expert ? judge(dream, team, EXPERT_WIN_WORTH) : 0;
	}
	turn_end(&turn);
	return sum + judge(dream, team, effort->expert ? EXPERT_WIN_WORTH : WIN_WORTH);
}

static int better_first(const void *left, const void *right)
{
	const Plan *a = left;
	const Plan *b = right;
	if (a->worth != b->worth)
		return a->worth > b->worth ? -1 : 1;
	return (a->whim.state > b->whim.state) - (a->whim.state < b->whim.state);
}

/* Leaves the winner first. */
static void knock_out(const Turn *turn, Plan *plans, Effort effort, Rng *whim)
{
	Lineup clear = *turn->seen->lineup;
	clear.fog = false;
	Battle dream = battle_copy(turn->seen);
	for (int count = effort.plans; count > 1; count /= 2) {
		for (int i = 0; i < effort.futures && !turn_is_cancelled(turn); i++) {
			uint64_t future = rng_next(whim);
			for (Plan *plan = plans; plan < plans + count; plan++) {
				battle_assign(&dream, turn->seen);
				dream.lineup = &clear;
				plan->worth += imagine(&dream, plan, &effort, future);
			}
		}
		qsort(plans, (size_t)count, sizeof(Plan), better_first);
		effort.futures += effort.expert ? (effort.futures + 1) / 2 : 0;
	}
	battle_free(&dream);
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
static Effort hard_effort(const Battle *seen)
{
	int cells = seen->map.count;
	unsigned teams = teams_in_sight(seen);
	int turns = clamp(2 * __builtin_popcount(teams) - 1, 1, HARD_TURNS);
	int plans = MIN(HARD_WORK / (2 * HARD_FUTURES * (turns + 1) * cells), HARD_PLANS);
	if (plans >= LEAST_PLANS)
		return (Effort){plans, HARD_FUTURES, .turns = turns};
	unsigned idle = distant_teams(seen);
	turns = MIN(2 * __builtin_popcount(teams & ~idle) - 1, WIDE_TURNS);
	return (Effort){clamp(WIDE_WORK / cells, LEAST_PLANS, WIDE_PLANS), 1, turns, idle, false};
}

/* With nobody in sight there is nothing to judge by, and the sound plan is taken on trust. */
static void play_hard_phase(Turn *turn, Rng *whim)
{
	Plan plans[HARD_PLANS] = {{tactics_sound, .whim = {rng_next(whim)}}};
	if (__builtin_popcount(teams_in_sight(turn->seen)) > 1) {
		Effort effort = hard_effort(turn->seen);
		for (int i = 1; i < effort.plans; i++)
			plans[i] = vary_plan(&tactics_sound, whim);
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

/* Follows a plan as far as the first attack that is left to chance. */
static void follow_to_gamble(Turn *turn, Plan plan)
{
	const Battle *seen = turn->seen;
	Lineup clear = *seen->lineup;
	clear.fog = false;
	Battle dream = battle_copy(seen);
	dream.lineup = &clear;
	Orders orders = {0};
	Turn rehearsal;
	turn_begin(&rehearsal, &dream, 0, &orders);
	follow(&rehearsal, plan);
	turn_end(&rehearsal);
	bool sure = true;
	for (int i = 0; sure && i < orders.count && !order_refuse(seen, orders.items[i]); i++) {
		Order order = orders.items[i];
		if (order.kind == ORDER_ATTACK) {
			const Hex *from = &seen->map.hexes[order.cell];
			sure = battle_forecast(*from, from[seen->map.step[order.link]]).chance %
				       CERTAIN ==
			       0;
		}
		turn_do(turn, order);
	}
	free(orders.items);
	battle_free(&dream);
}

static Effort expert_effort(const Battle *seen)
{
	Effort effort = {.idle = distant_teams(seen), .expert = true};
	effort.turns =
		MIN(2 * __builtin_popcount(teams_in_sight(seen) & ~effort.idle) + 1, EXPERT_TURNS);
	int plans = EXPERT_WORK / (seen->map.count * (effort.turns + 1));
	effort.plans = clamp(plans, WIDE_PLANS, EXPERT_PLANS);
	effort.futures = clamp(plans / 2, 1, HARD_FUTURES);
	return effort;
}

/* Two in three of the plans for attacking are routes. */
static void play_expert_phase(Turn *turn, bool to_gamble, Rng *whim)
{
	const Battle *seen = turn->seen;
	Effort effort = expert_effort(seen);
	Plan plans[EXPERT_PLANS];
	Route routes[EXPERT_PLANS] = {0};
	int tries = MIN(ROUTE_WORK / (effort.plans * seen->map.count), ROUTE_TRIES);
	for (int i = 0; i < effort.plans; i++) {
		plans[i] = vary_plan(i % 4 ? &tactics_keen : &tactics_sound, whim);
		if (seen->phase == PHASE_ATTACK && i % 3 && !turn_is_cancelled(turn)) {
			routes[i] = route_find(seen, tries, whim);
			plans[i].route = &routes[i];
		}
	}
	plans[0].tactics = tactics_sound;
	knock_out(turn, plans, effort, whim);
	(to_gamble ? follow_to_gamble : follow)(turn, plans[0]);
	for (int i = 0; i < effort.plans; i++)
		route_free(&routes[i]);
}

void search_play_expert(Turn *turn, Rng *whim)
{
	for (int i = 0; turn->seen->phase == PHASE_ATTACK; i++)
		play_expert_phase(turn, i < EXPERT_REPLANS, whim);
	if (turn->seen->phase == PHASE_GROW)
		play_expert_phase(turn, false, whim);
}
