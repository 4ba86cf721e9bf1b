/*
 * A route says where an attack goes from each cell, and which cell starts first. It is improved by
 * annealing: one way is turned, or two sources swapped, the attacks are played out on a copy, and
 * the change stays unless the position looks clearly worse. No rolls are made. A gamble is taken
 * to succeed, and its prize is marked down by the chance that it won't.
 */
#include "games/influence/solver/route.h"

#include <limits.h>
#include <string.h>

/* Beside the links, a cell's way may be to stay, or to take whatever is weakest. */
enum { STAY = LINKS, WEAKEST };

enum { SWAP_CHANCE = 25, FIRST_TOLERANCE = 8, TASTE_STRAY = 12 };

/* What a side has, as far as a glance can tell. Points are those over 1. */
typedef enum {
	CELLS,
	FRONT_CELLS, /* that face an enemy */
	FRONT_POINTS,
	FRONT_LINKS,
	FRONT_LEAD, /* of each over the weakest enemy beside it */
	SAFE_CELLS, /* those of them that no enemy could attack yet */
	OPEN_CELLS, /* that face only neutral cells */
	OPEN_POINTS,
	INLAND_POINTS,
	ASSETS
} Asset;

typedef struct {
	int own[ASSETS], theirs[ASSETS];
} Taste;

/* Found by playing slightly different tastes against each other, and moving towards the winner. */
static const Taste usual_taste = {{66, -15, 3, 1, 8, 7, 3, -7, -2},
				  {-62, 13, -25, 0, -20, 0, 3, -50, -12}};

static Taste vary_taste(Rng *whim)
{
	Taste taste = usual_taste;
	for (Asset asset = 0; asset < ASSETS; asset++) {
		taste.own[asset] += rng_between(whim, -TASTE_STRAY, TASTE_STRAY);
		taste.theirs[asset] += rng_between(whim, -TASTE_STRAY, TASTE_STRAY);
	}
	return taste;
}

static int glance_at_cell(const Battle *battle, const Hex *hex, const int *weights)
{
	int enemies = 0;
	int weakest = LARGE_MAX;
	int strongest = 0;
	bool open = false;
	for (unsigned rest = hex->links; rest; rest &= rest - 1) {
		Hex other = hex[battle->map.step[link_first(rest)]];
		bool enemy = other.team && !lineup_allied(battle->lineup, other.team, hex->team);
		open |= other.team == NEUTRAL;
		enemies += enemy;
		weakest = MIN(weakest, enemy ? other.value : LARGE_MAX);
		strongest = MAX(strongest, enemy ? other.value : 0);
	}
	int points = hex->value - 1;
	if (!enemies)
		return open ? weights[OPEN_CELLS] + points * weights[OPEN_POINTS]
			    : points * weights[INLAND_POINTS];
	return weights[FRONT_CELLS] + points * weights[FRONT_POINTS] +
	       enemies * weights[FRONT_LINKS] + MAX(hex->value - weakest, 0) * weights[FRONT_LEAD] +
	       (strongest < LEAST_ATTACKER) * weights[SAFE_CELLS];
}

static int glance(const Battle *battle, const Taste *taste)
{
	int worth = 0;
	for (const Hex *hex = battle->map.hexes; hex < battle->map.hexes + battle->map.count;
	     hex++) {
		const int *weights = lineup_allied(battle->lineup, hex->team, battle->team)
					     ? taste->own
					     : taste->theirs;
		if (hex->team != NEUTRAL)
			worth += weights[CELLS] + glance_at_cell(battle, hex, weights);
	}
	return worth;
}

/* The link that a route takes from a cell, or LINKS to stay. */
static HexLink way_from(const Battle *battle, const Route *route, int cell)
{
	unsigned targets = battle_targets(battle, cell);
	HexLink way = route->ways[cell];
	if (way == LINKS || targets >> way & 1)
		return way;
	const Hex *from = &battle->map.hexes[cell];
	int least = INT_MAX;
	for (way = LINKS; targets; targets &= targets - 1) {
		Hex to = from[battle->map.step[link_first(targets)]];
		int cost = 2 * MAX(to.value, 1) + (to.team == NEUTRAL);
		if (cost < least) {
			least = cost;
			way = link_first(targets);
		}
	}
	return way;
}

void route_follow(Turn *turn, const Route *route)
{
	const Battle *seen = turn->seen;
	for (int i = 0; i < route->count; i++) {
		for (int cell = route->sources[i]; seen->phase == PHASE_ATTACK;) {
			HexLink link = way_from(seen, route, cell);
			if (link == LINKS || !turn_do(turn, order_attack(cell, link)))
				break;
			cell += seen->map.step[link];
		}
	}
	if (seen->phase == PHASE_ATTACK)
		turn_do(turn, (Order){.kind = ORDER_END});
}

typedef struct {
	const Battle *seen;
	Battle dream;
	Taste taste;
	int *visited; /* the cells where the last route tried had a choice */
	int visits;
} Trial;

/* Only the cells of the dream are kept up, and not its counts. */
static int try_route(Trial *trial, const Route *route)
{
	Battle *dream = &trial->dream;
	Hex *hexes = dream->map.hexes;
	int luck = 0;
	battle_assign(dream, trial->seen);
	trial->visits = 0;
	for (int i = 0; i < route->count; i++) {
		for (int cell = route->sources[i]; hexes[cell].value >= LEAST_ATTACKER;) {
			trial->visited[trial->visits++] = cell;
			HexLink link = way_from(dream, route, cell);
			if (link == LINKS)
				break;
			int target = cell + dream->map.step[link];
			Forecast forecast = battle_forecast(hexes[cell], hexes[target]);
			int prize = trial->taste.own[CELLS] -
				    (hexes[target].team ? trial->taste.theirs[CELLS] : 0);
			hexes[cell].value = (uint8_t)forecast.left;
			hexes[target].value = (uint8_t)forecast.target;
			if (forecast.chance == 0)
				break;
			hexes[target].team = (uint8_t)dream->team;
			luck -= prize * (CERTAIN - forecast.chance) / CERTAIN;
			cell = target;
		}
	}
	return glance(dream, &trial->taste) + luck;
}

static void swap(int *items, int a, int b)
{
	int item = items[a];
	items[a] = items[b];
	items[b] = item;
}

/* The strongest cells start first, and each attack takes whatever is weakest. */
static Route plain_route(const Battle *seen)
{
	int cells = seen->map.count;
	Route route = {NEW_ARRAY(int, cells), 0, NEW_ARRAY(uint8_t, cells)};
	memset(route.ways, WEAKEST, (size_t)cells);
	for (int value = LARGE_MAX; value >= LEAST_ATTACKER; value--)
		for (int i = 0; i < cells; i++)
			if (seen->map.hexes[i].value == value && battle_targets(seen, i))
				route.sources[route.count++] = i;
	return route;
}

static uint8_t any_way(const Battle *seen, int cell, Rng *whim)
{
	Hex hex = seen->map.hexes[cell];
	unsigned ways =
		(hex.team == seen->team ? battle_fronts_of(seen, cell) : hex.links) | 1U << STAY;
	int way = rng_below(whim, WEAKEST);
	while (!(ways >> way & 1))
		way = rng_below(whim, WEAKEST);
	return (uint8_t)way;
}

Route route_find(const Battle *seen, int tries, Rng *whim)
{
	Route route = plain_route(seen);
	Trial trial = {seen, battle_copy(seen), vary_taste(whim),
		       .visited = NEW_ARRAY(int, seen->map.count)};
	int worth = try_route(&trial, &route);
	for (int i = 0; i < tries && route.count; i++) {
		int a = rng_below(whim, route.count);
		int b = rng_percent(whim, SWAP_CHANCE) ? rng_below(whim, route.count) : a;
		int cell = trial.visited[rng_below(whim, trial.visits)];
		uint8_t way = route.ways[cell];
		if (a == b)
			route.ways[cell] = any_way(seen, cell, whim);
		swap(route.sources, a, b);
		int tried = try_route(&trial, &route);
		if (tried >= worth - rng_below(whim, 1 + FIRST_TOLERANCE * (tries - i) / tries)) {
			worth = tried;
		} else {
			route.ways[cell] = way;
			swap(route.sources, a, b);
		}
	}
	free(trial.visited);
	battle_free(&trial.dream);
	return route;
}

void route_free(Route *route)
{
	free(route->sources);
	free(route->ways);
	*route = (Route){0};
}
