/*
 * `normal` plays a game a hundred times faster than `hard`, so the search is done with it: a point
 * is moved near some start, and stays if the shares come nearer to their aim. `hard` then tries
 * the result. Where it finds a seat weak, that seat gets a point before the next search, which
 * leans the same way.
 */
#include "games/influence/solver/balance.h"

#include <string.h>

#include "base/rng.h"
#include "games/influence/rules/battle.h"
#include "games/influence/solver/arena.h"

/* Work is counted in cells times turns of `normal`. */
enum {
	USUAL_WORK = 130000000,
	HARD_TURNS_IMAGINED = 120,
	MOST_HARD_WORK = 50000,
	TRIAL_ROUNDS = 150
};
enum { NORMAL_GAMES = 400, HARD_SEATS = 480, FIRST_GAMES = 24, NUDGES = 40 };

/* Shares are in thousandths. A game longer than LONG_ROUNDS counts as unfair too. */
enum { WHOLE = 1000, FAIR = 50, LONG_ROUNDS = 35, ROUND_COST = 10 };
enum { REACH = 2, MOST_NEUTRAL = 6 };

typedef struct {
	Balance *balance;
	Work *work;
	Rng rng;
	int64_t budget, spent;
	int tolerance;
	int aim[MOST_TEAMS + 1]; /* for the shares under `normal` */
	int fair[MOST_TEAMS + 1];
} Search;

static bool may_go_on(const Search *search)
{
	return search->spent < search->budget && !work_should_stop(search->work);
}

static int miss(const Shares *shares, const int *aim)
{
	int most = 0;
	for (int team = 1; team <= MOST_TEAMS; team++)
		most = MAX(most, abs(shares->permille[team] - aim[team]));
	return most;
}

static int fault(const Shares *shares, const int *aim)
{
	return miss(shares, aim) + MAX(shares->rounds - LONG_ROUNDS, 0) * ROUND_COST;
}

static Shares shares_of(const Search *search, const Arena *arena)
{
	Shares shares = {.games = arena->played};
	if (!arena->played)
		return shares;
	for (int team = 1; team <= arena->map->teams; team++)
		shares.permille[team] =
			(WHOLE * arena->team_wins[team] + search->fair[team] * arena->draws) /
			arena->played;
	shares.stray = miss(&shares, search->fair);
	shares.rounds = (int)(arena->rounds / arena->played);
	return shares;
}

/* With more teams a game takes longer, but each share is smaller and so strays less by luck. */
static int hard_games(const HexMap *map)
{
	return MAX(HARD_SEATS / MAX(map->teams, 2), 4 * FIRST_GAMES);
}

/* Plays more and more games, but gives up once luck can't explain a fault over `to_beat`. */
static Shares try_out(Search *search, const HexMap *map, Agent agent, const int *aim, int to_beat)
{
	int most = agent == AGENT_HARD ? hard_games(map) : NORMAL_GAMES;
	Arena arena = arena_among(map, agent, 0, TRIAL_ROUNDS);
	arena.seed = rng_next(&search->rng);
	arena.threads = search->balance->threads;
	int turn_work = map->count;
	if (agent == AGENT_HARD)
		turn_work += MIN(map->count * map->teams * HARD_TURNS_IMAGINED, MOST_HARD_WORK);
	Shares shares = {0};
	while (arena.games < most && may_go_on(search)) {
		int64_t rounds = arena.rounds;
		arena.games = clamp(2 * arena.games, FIRST_GAMES, most);
		arena_run(&arena, search->work);
		search->spent += (arena.rounds - rounds + 1) * map->teams * turn_work;
		work_report(search->work, (double)search->spent / (double)search->budget,
			    "balancing");
		shares = shares_of(search, &arena);
		int excess = fault(&shares, aim) - to_beat;
		if (excess > 0 &&
		    (int64_t)excess * excess * arena.games > WHOLE * WHOLE / 3 / MAX(map->teams, 2))
			break;
	}
	return shares;
}

/* A cell of that team, or a neutral one a few links from it; or NO_HEX. */
static int cell_near(const HexMap *map, int team, Rng *rng)
{
	int cell = NO_HEX;
	for (int i = 0, seen = 0; i < map->count; i++)
		if (map->hexes[i].team == team && rng_below(rng, ++seen) == 0)
			cell = i;
	for (int steps = rng_percent(rng, 50) ? 0 : rng_between(rng, 1, REACH);
	     cell != NO_HEX && steps > 0; steps--) {
		HexLink link = (HexLink)rng_below(rng, LINKS);
		int next = cell + map->step[link];
		if (hex_has_link(map->hexes[cell], link) && map->hexes[next].team == NEUTRAL)
			cell = next;
	}
	return cell;
}

/* Helps or hinders a team by a point: most often the one that is farthest from its aim. */
static void nudge(Search *search, HexMap *map, const Shares *shares, const int *aim)
{
	int team = rng_between(&search->rng, 1, map->teams);
	int other = rng_between(&search->rng, 1, map->teams);
	if (abs(shares->permille[other] - aim[other]) > abs(shares->permille[team] - aim[team]))
		team = other;
	int cell = cell_near(map, team, &search->rng);
	if (cell == NO_HEX)
		return;
	Hex *hex = &map->hexes[cell];
	int help = shares->permille[team] < aim[team] ? 1 : -1;
	int value = hex->value + (hex->team ? help : -help);
	if (value >= (hex->team ? LEAST_ATTACKER : 0) &&
	    value <= (hex->team ? hex->max : MOST_NEUTRAL))
		hex->value = (uint8_t)value;
}

/* Brings the shares under `normal` near their aim. */
static void approach(Search *search, HexMap *map, Shares *shares)
{
	HexMap trial = hexmap_copy(map);
	search->spent += (int64_t)map->count * NUDGES *
			 NORMAL_GAMES; /* so that a map with nothing to change ends too */
	size_t size = (size_t)map->count * sizeof(Hex);
	for (int i = 0; i < NUDGES && may_go_on(search); i++) {
		int to_beat = fault(shares, search->aim);
		if (to_beat <= 2 * search->tolerance / 3 && shares->games == NORMAL_GAMES)
			break;
		memcpy(trial.hexes, map->hexes, size);
		for (int points = rng_between(&search->rng, 1, 3); points > 0; points--)
			nudge(search, &trial, shares, search->aim);
		if (hexmap_equal(&trial, map))
			continue;
		Shares tried = try_out(search, &trial, AGENT_NORMAL, search->aim, to_beat);
		if (tried.games == NORMAL_GAMES && fault(&tried, search->aim) <= to_beat) {
			memcpy(map->hexes, trial.hexes, size);
			*shares = tried;
		}
	}
	hexmap_free(&trial);
}

static int unfairness(const Search *search, const Fairness *fairness)
{
	return MAX(fault(&fairness->normal, search->fair), fault(&fairness->hard, search->fair));
}

/* A trial that was cut short says little, and so counts as worse than it looked. */
static int doubt(const HexMap *map, const Fairness *fairness)
{
	return fairness->hard.games ? 2 * FAIR - 2 * FAIR * fairness->hard.games / hard_games(map)
				    : WHOLE;
}

static void take_aim(Search *search, const Fairness *last)
{
	for (int team = 1; last->hard.games && team <= MOST_TEAMS; team++) {
		int gap = last->hard.permille[team] - last->normal.permille[team];
		search->aim[team] = search->fair[team] -
				    clamp(gap / 2, -search->tolerance / 3, search->tolerance / 3);
	}
}

void hexmap_balance(void *data, Work *work)
{
	Balance *balance = data;
	HexMap *best = &balance->map;
	HexMap original = hexmap_copy(best);
	HexMap map = hexmap_copy(best);
	Search search = {balance, work, rng_stream(balance->seed, 0),
			 .budget = (int64_t)USUAL_WORK / 100 *
				   (balance->effort ? balance->effort : 100)};
	search.tolerance = balance->tolerance ? balance->tolerance : FAIR;
	unsigned missing = hexmap_missing_teams(best);
	for (int team = 1; team <= best->teams; team++)
		if (!(missing >> team & 1))
			search.aim[team] = search.fair[team] =
				WHOLE / (best->teams - __builtin_popcount(missing));

	Fairness now = {.normal = try_out(&search, &map, AGENT_NORMAL, search.fair, WHOLE)};
	now.hard = try_out(&search, &map, AGENT_HARD, search.fair, search.tolerance);
	balance->before = balance->after = now;
	while (may_go_on(&search) &&
	       unfairness(&search, &balance->after) + doubt(best, &balance->after) >
		       search.tolerance) {
		int to_beat = unfairness(&search, &balance->after) + doubt(best, &balance->after);
		take_aim(&search, &now);
		const Shares *guide = now.hard.stray > now.normal.stray ? &now.hard : &now.normal;
		for (int points = 1 + guide->stray / (2 * FAIR); points > 0; points--)
			nudge(&search, &map, guide, search.fair);
		now.normal = try_out(&search, &map, AGENT_NORMAL, search.aim, search.tolerance);
		approach(&search, &map, &now.normal);
		if (fault(&now.normal, search.fair) >= to_beat)
			continue;
		now.hard = try_out(&search, &map, AGENT_HARD, search.fair,
				   MIN(to_beat, search.tolerance));
		if (unfairness(&search, &now) + doubt(best, &now) < to_beat) {
			memcpy(best->hexes, map.hexes, (size_t)map.count * sizeof(Hex));
			balance->after = now;
		}
	}
	balance->changed = 0;
	for (int i = 0; i < best->count; i++)
		balance->changed += best->hexes[i].value != original.hexes[i].value;
	hexmap_free(&original);
	hexmap_free(&map);
}
