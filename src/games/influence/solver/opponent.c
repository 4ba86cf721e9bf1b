#include "games/influence/solver/opponent.h"

#include "games/influence/solver/tactics.h"

/* The dice use only streams from 2^32 up. */
enum { WHIM_STREAM = 1 };

/*
 * A turn imagined costs about as much as the map has cells. `hard` may spend SEARCH_WORK on each
 * phase, in trials of several plans against the same few futures.
 */
enum { SEARCH_WORK = 200000, MOST_PLANS = 16, LEAST_PLANS = 3, FUTURES = 4, DEEPEST_TURNS = 7 };

/* How far a plan's weights stray, and what a position is worth. */
enum { LEAST_STRAY = 4, MOST_WHIM = 40, CELL_WORTH = 3, POINT_WORTH = 1, WIN_WORTH = 1000000 };

/* Picks one of a set of links, each as likely as any other. */
static HexLink any_link(unsigned links, Rng *whim)
{
	HexLink choices[LINKS] = {0};
	int count = 0;
	for (; links; links &= links - 1)
		choices[count++] = link_first(links);
	return choices[rng_below(whim, count)];
}

/* Fills `cells` with those of the team to move that have `least` or more. Returns how many. */
static int list_own(const Battle *seen, int least, int *cells)
{
	int count = 0;
	for (int i = 0; i < seen->map.count; i++) {
		cells[count] = i;
		count += (seen->map.hexes[i].team == seen->team) &
			 (seen->map.hexes[i].value >= least);
	}
	return count;
}

/*
 * The list holds every cell that can attack, and some that can't. Drawing from it, and striking
 * out the draws that can't, is a uniform choice among those that can.
 */
static void attack_at_random(Turn *turn, int *cells, Rng *whim)
{
	const Battle *seen = turn->seen;
	int count = list_own(seen, LEAST_ATTACKER, cells);
	while (count && seen->phase == PHASE_ATTACK) {
		int drawn = rng_below(whim, count);
		int cell = cells[drawn];
		unsigned targets = battle_targets(seen, cell);
		cells[drawn] = cells[--count];
		if (!targets)
			continue;
		HexLink link = any_link(targets, whim);
		if (turn_do(turn, order_attack(cell, link)))
			cells[count++] = cell + seen->map.step[link];
		if (seen->map.hexes[cell].value >= LEAST_ATTACKER)
			cells[count++] = cell;
	}
	if (seen->phase == PHASE_ATTACK)
		turn_do(turn, (Order){.kind = ORDER_END});
}

static void grow_at_random(Turn *turn, int *cells, Rng *whim)
{
	const Battle *seen = turn->seen;
	int count = list_own(seen, 0, cells);
	while (seen->phase == PHASE_GROW) {
		int cell = cells[rng_below(whim, count)];
		bool full = seen->map.hexes[cell].value == seen->map.hexes[cell].max;
		turn_do(turn, (Order){full ? ORDER_WASTE : ORDER_GROW, full ? NO_HEX : cell,
				      .points = 1});
	}
}

static void play_random(Turn *turn, Rng *whim)
{
	int *cells = mem_resize(NULL, (size_t)turn->seen->map.count, sizeof(int));
	if (turn->seen->phase == PHASE_ATTACK)
		attack_at_random(turn, cells, whim);
	grow_at_random(turn, cells, whim);
	free(cells);
}

/* It attacks with sense, but lets its points fall on its lowest cells, wherever they are. */
static void play_easy(Turn *turn, Rng *whim)
{
	if (turn->seen->phase == PHASE_ATTACK)
		tactics_attack(turn, &tactics_sound, whim);
	if (turn->seen->phase == PHASE_GROW)
		turn_do(turn, (Order){.kind = ORDER_END});
}

static void play_normal(Turn *turn, Rng *whim)
{
	if (turn->seen->phase == PHASE_ATTACK)
		tactics_attack(turn, &tactics_sound, whim);
	tactics_grow(turn, &tactics_sound, whim);
}

/* A way to play one phase. The same plan makes the same choices, until the dice differ. */
typedef struct {
	Tactics tactics;
	Rng whim;
	int64_t worth;
} Plan;

static Plan invent_plan(Rng *whim)
{
	Plan plan = {tactics_sound, {rng_next(whim)}, 0};
	for (Weight weight = 0; weight < WEIGHTS; weight++) {
		int stray = abs(plan.tactics.weights[weight]) / 2 + LEAST_STRAY;
		plan.tactics.weights[weight] += rng_between(whim, -stray, stray);
	}
	plan.tactics.weights[ATTACK_WHIM] = rng_below(whim, MOST_WHIM);
	plan.tactics.weights[GROW_WHIM] = rng_below(whim, 2 * MOST_WHIM);
	return plan;
}

static void follow(Turn *turn, Plan plan)
{
	(turn->seen->phase == PHASE_ATTACK ? tactics_attack : tactics_grow)(turn, &plan.tactics,
									    &plan.whim);
}

static int worth_of(Holding held)
{
	return held.cells * CELL_WORTH + held.strength * POINT_WORTH;
}

/* A side's lead over the mean of its rivals, in parts of a point. */
static int64_t judge(const Battle *battle, int team)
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
		lead += lineup_allied(battle->lineup, team, battle->winner) ? WIN_WORTH
									    : -WIN_WORTH;
	return lead;
}

/* Follows a plan on `dream`, and lets every team play on as `normal` would, with made-up dice. */
static int64_t imagine(Battle *dream, const Plan *plan, int turns, uint64_t future)
{
	int team = dream->team;
	Rng whim = {future};
	Turn turn;
	turn_begin(&turn, dream, future, NULL);
	follow(&turn, *plan);
	tactics_grow(&turn, &tactics_sound, &whim);
	for (int i = 0; i < turns && dream->phase != PHASE_OVER; i++)
		play_normal(&turn, &whim);
	turn_end(&turn);
	return judge(dream, team);
}

static int better_first(const void *left, const void *right)
{
	const Plan *a = left;
	const Plan *b = right;
	if (a->worth != b->worth)
		return a->worth > b->worth ? -1 : 1;
	return (a->whim.state > b->whim.state) - (a->whim.state < b->whim.state);
}

static int teams_in_sight(const Battle *seen)
{
	int teams = 0;
	for (int team = 1; team <= seen->map.teams; team++)
		teams += seen->held[team].cells > 0;
	return teams;
}

/*
 * Invents plans by shaking the sound weights, and holds a knock-out between them. In each heat
 * the plans that remain are played out against the same futures, and the worse half drop out, so
 * most of the work goes to telling the best few apart. On a map too large for that, or with
 * nobody in sight, the sound plan is taken on trust.
 */
static Plan choose_plan(const Battle *seen, Rng *whim)
{
	Plan plans[MOST_PLANS] = {{tactics_sound, {rng_next(whim)}, 0}};
	int teams = teams_in_sight(seen);
	int turns = clamp(2 * teams - 1, 1, DEEPEST_TURNS);
	int count = MIN(SEARCH_WORK / (2 * FUTURES * (turns + 1) * seen->map.count), MOST_PLANS);
	if (count < LEAST_PLANS || teams < 2)
		return plans[0];
	for (int i = 1; i < count; i++)
		plans[i] = invent_plan(whim);

	Lineup clear = *seen->lineup;
	clear.fog = false;
	Battle dream = battle_copy(seen);
	for (; count > 1; count /= 2) {
		for (int i = 0; i < FUTURES; i++) {
			uint64_t future = rng_next(whim);
			for (Plan *plan = plans; plan < plans + count; plan++) {
				battle_assign(&dream, seen);
				dream.lineup = &clear;
				plan->worth += imagine(&dream, plan, turns, future);
			}
		}
		qsort(plans, (size_t)count, sizeof(Plan), better_first);
	}
	battle_free(&dream);
	return plans[0];
}

static void play_hard(Turn *turn, Rng *whim)
{
	if (turn->seen->phase == PHASE_ATTACK)
		follow(turn, choose_plan(turn->seen, whim));
	if (turn->seen->phase == PHASE_GROW)
		follow(turn, choose_plan(turn->seen, whim));
}

int opponent_play(Battle *battle, Agent agent, uint64_t seed, Orders *log)
{
	static void (*const players[])(Turn *, Rng *) = {[AGENT_RANDOM] = play_random,
							 [AGENT_EASY] = play_easy,
							 [AGENT_NORMAL] = play_normal,
							 [AGENT_HARD] = play_hard};
	Rng whims = rng_stream(seed, WHIM_STREAM);
	Rng whim = rng_stream(rng_next(&whims),
			      (uint64_t)battle->round * (MOST_TEAMS + 1) + (uint64_t)battle->team);
	Turn turn;
	turn_begin(&turn, battle, seed, log);
	players[agent](&turn, &whim);
	turn_end(&turn);
	return turn.attacks;
}
