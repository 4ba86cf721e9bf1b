/* The rules of thumb of `easy`, `normal` and `hard`. Their time grows only with the map. */
#include "games/influence/solver/tactics.h"

#include <limits.h>

typedef enum {
	/* What an attack is worth. Only one worth more than nothing is made. */
	FOR_NEUTRAL_CELL,
	FOR_ENEMY_CELL,
	FOR_NEUTRAL_POINT, /* each point that the target loses */
	FOR_ENEMY_POINT,
	FOR_OWN_POINT, /* and each that the attacker does */
	FOR_WAY_ON,    /* each cell that could be taken next */
	FOR_STRANDED,  /* each point carried to where it has nothing to attack */
	FOR_SHELTER,   /* each friendly cell beside the target */
	FOR_DANGER,    /* each point of the strongest enemy beside it */
	FOR_PREY,      /* each weak enemy cell beside it */
	ATTACK_WHIM,   /* the most that chance adds */
	/* How much a cell deserves a point. */
	TO_FACE_NEUTRAL,
	TO_FACE_ENEMY,
	TO_BACK_UP,     /* it stands behind a cell that faces an enemy */
	TO_WEAK_TARGET, /* each that it has */
	TO_THREAT,      /* each point of the strongest enemy beside it */
	TO_BARRIER,     /* each point of the weakest cell that it faces */
	TO_VALUE,       /* each point that it has, at the front */
	TO_SPREAD,      /* each point that it has just been given */
	GROW_WHIM,
	WEIGHTS
} Weight;

enum { ATTACK_PASSES = 3, MOST_WAYS = 2, RANKS = 512, MIDDLE_RANK = RANKS / 2 };

static PhaseFn attack, grow;

const Tactics tactics_normal = {
	attack, grow, {[FOR_NEUTRAL_CELL] = 71, [FOR_ENEMY_CELL] = 97, [FOR_NEUTRAL_POINT] = 1,
		       [FOR_ENEMY_POINT] = 32,  [FOR_OWN_POINT] = -10, [FOR_WAY_ON] = 18,
		       [FOR_STRANDED] = -16,    [FOR_SHELTER] = -6,    [FOR_DANGER] = -2,
		       [FOR_PREY] = 25,         [ATTACK_WHIM] = 3,     [TO_FACE_NEUTRAL] = 2,
		       [TO_FACE_ENEMY] = 25,    [TO_BACK_UP] = -52,    [TO_WEAK_TARGET] = 22,
		       [TO_THREAT] = 16,        [TO_BARRIER] = -3,     [TO_VALUE] = -21,
		       [TO_SPREAD] = -18,       [GROW_WHIM] = 3}};

Tactics tactics_vary(Rng *whim)
{
	enum { LEAST_STRAY = 4, MOST_WHIM = 40 };
	Tactics tactics = tactics_normal;
	for (Weight weight = 0; weight < WEIGHTS; weight++) {
		int stray = abs(tactics.weights[weight]) / 2 + LEAST_STRAY;
		tactics.weights[weight] += rng_between(whim, -stray, stray);
	}
	tactics.weights[ATTACK_WHIM] = rng_below(whim, MOST_WHIM);
	tactics.weights[GROW_WHIM] = rng_below(whim, 2 * MOST_WHIM);
	return tactics;
}

static int worth_of_attack(const Battle *battle, int cell, HexLink link, const int *weights)
{
	int target = cell + battle->map.step[link];
	Hex from = battle->map.hexes[cell];
	Hex to = battle->map.hexes[target];
	Forecast forecast = battle_forecast(from, to);
	bool sure = forecast.chance == CERTAIN;
	bool enemy = to.team != NEUTRAL;
	int damage = to.value - (sure ? 0 : forecast.target);
	int spent = from.value - forecast.left - (sure ? forecast.target : 0);
	/* A full cell loses nothing by trying. Without that, two walls would face off for ever. */
	if (from.value == from.max && !sure)
		spent /= 2 * (2 - enemy);

	int prize = weights[enemy ? FOR_ENEMY_CELL : FOR_NEUTRAL_CELL];
	if (forecast.chance) {
		Around around = tactics_look_round(battle, target, forecast.target);
		prize += battle_catches(battle, target) * weights[FOR_ENEMY_CELL];
		prize += around.friends * weights[FOR_SHELTER];
		prize += around.threat * weights[FOR_DANGER];
		if (forecast.target >= LEAST_ATTACKER)
			prize += MIN(around.beaten, MOST_WAYS) * weights[FOR_WAY_ON] +
				 around.prey * weights[FOR_PREY] +
				 (around.targets ? 0 : forecast.target - 1) * weights[FOR_STRANDED];
	}
	return prize * forecast.chance / CERTAIN + spent * weights[FOR_OWN_POINT] +
	       damage * weights[enemy ? FOR_ENEMY_POINT : FOR_NEUTRAL_POINT];
}

/* The best attack whose fine worth is `least` or more; or LINKS. */
static HexLink choose_link(const Battle *battle, int cell, const int *weights, Rng *whim, int least)
{
	HexLink best = LINKS;
	for (unsigned rest = battle_targets(battle, cell); rest; rest &= rest - 1) {
		int worth = tactics_jitter(worth_of_attack(battle, cell, link_first(rest), weights),
					   weights[ATTACK_WHIM], whim);
		if (worth >= least) {
			least = worth;
			best = link_first(rest);
		}
	}
	return best;
}

HexLink tactics_best_link(const Battle *battle, int cell)
{
	return choose_link(battle, cell, tactics_normal.weights, &(Rng){0}, INT_MIN);
}

/* Attacks from a cell, and then from each that it takes. Returns whether it attacked at all. */
static bool run_chain(Turn *turn, int cell, const int *weights, Rng *whim)
{
	const Battle *seen = turn->seen;
	int before = turn->attacks;
	/* A full cell attacks whatever it is worth, so that no game stands still. */
	int least = seen->map.hexes[cell].value == seen->map.hexes[cell].max ? INT_MIN : FINE;
	for (; seen->phase == PHASE_ATTACK; least = FINE) {
		HexLink link = choose_link(seen, cell, weights, whim, least);
		if (link == LINKS || !turn_do(turn, order_attack(cell, link)))
			break;
		cell += seen->map.step[link];
	}
	return turn->attacks > before;
}

/*
 * Each cell in turn runs as far as it is worth going, the strongest first, since the others'
 * gains could wall it in. One that found nothing worth doing gets another look afterwards, when
 * its targets may have been worn down.
 */
static void attack(Turn *turn, const int *weights, Rng *whim)
{
	const Battle *seen = turn->seen;
	int *cells = mem_resize(NULL, (size_t)seen->map.count, sizeof(int));
	int count = 0;
	for (int i = 0; i < seen->map.count; i++) {
		cells[count] = i;
		count += battle_targets(seen, i) != 0;
	}
	rng_shuffle(whim, cells, count);

	bool busy = true;
	for (int pass = 0; busy && pass < ATTACK_PASSES; pass++) {
		unsigned values = 0;
		for (int i = 0; i < count; i++)
			values |= 1U << seen->map.hexes[cells[i]].value;
		busy = false;
		for (int value = LARGE_MAX; value >= LEAST_ATTACKER; value--)
			for (int i = 0; values >> value & 1 && i < count; i++)
				if (seen->map.hexes[cells[i]].value == value)
					busy |= run_chain(turn, cells[i], weights, whim);
	}
	free(cells);
}

/* A cell's claim to the points: its first has this rank, and each further one a lower. */
typedef struct {
	int cell, rank, room;
} Claim;

static int rank_at_front(Hex hex, Around around, const int *weights)
{
	return weights[around.enemies ? TO_FACE_ENEMY : TO_FACE_NEUTRAL] +
	       around.weak * weights[TO_WEAK_TARGET] + around.threat * weights[TO_THREAT] +
	       around.barrier * weights[TO_BARRIER] + hex.value * weights[TO_VALUE];
}

/* Lists the claims of the cells at the front, and of those just behind it. Returns how many. */
static int gather_claims(const Battle *seen, const int *weights, Claim *claims)
{
	const HexMap *map = &seen->map;
	bool *inland = mem_resize(NULL, (size_t)map->count, sizeof(bool)); /* and with no claim */
	int count = 0;
	for (int i = 0; i < map->count; i++) {
		bool own = map->hexes[i].team == seen->team;
		inland[i] = own & !battle_fronts_of(seen, i);
		claims[count].cell = i;
		count += own & !inland[i];
	}
	for (int i = 0, front = count; i < front; i++) {
		int cell = claims[i].cell;
		Hex hex = map->hexes[cell];
		unsigned fronts = battle_fronts_of(seen, cell);
		Around around = tactics_look_round(seen, cell, 0);
		claims[i].rank = rank_at_front(hex, around, weights);
		for (unsigned rest = around.enemies ? hex.links & ~fronts : 0; rest;
		     rest &= rest - 1) {
			int behind = cell + map->step[link_first(rest)];
			claims[count] = (Claim){behind, .rank = weights[TO_BACK_UP]};
			count += inland[behind];
			inland[behind] = false;
		}
	}
	free(inland);
	return count;
}

static int rank_of_point(const Claim *claim, int point, const int *weights)
{
	return clamp(MIDDLE_RANK + claim->rank + point * MIN(weights[TO_SPREAD], 0), 0, RANKS - 1);
}

/*
 * Every point that a cell has room for is ranked, and the best are granted. Counting the points
 * of each rank finds the lowest rank that can be afforded, with no sorting.
 */
static void grow(Turn *turn, const int *weights, Rng *whim)
{
	const Battle *seen = turn->seen;
	Claim *claims = mem_resize(NULL, (size_t)seen->held[seen->team].cells + 1, sizeof(Claim));
	int count = gather_claims(seen, weights, claims);
	int wanted[RANKS] = {0};
	int cut = 0;
	for (int i = 0; i < count; i++) {
		Hex hex = seen->map.hexes[claims[i].cell];
		claims[i].room = hex.max - hex.value;
		claims[i].rank += rng_below(whim, MAX(weights[GROW_WHIM], 0) + 1);
		cut = MAX(cut, rank_of_point(&claims[i], 0, weights));
		for (int point = 0; point < claims[i].room; point++)
			wanted[rank_of_point(&claims[i], point, weights)]++;
	}
	int spare = seen->to_grow; /* for the points of the rank at the cut, which draw lots */
	while (cut > 0 && wanted[cut] < spare)
		spare -= wanted[cut--];

	for (int i = 0; i < count; i++) {
		int points = 0;
		for (int point = 0; point < claims[i].room; point++) {
			int rank = rank_of_point(&claims[i], point, weights);
			if (rank < cut)
				break;
			bool lucky = rank == cut && rng_below(whim, wanted[cut]--) < spare;
			points += rank > cut || lucky;
			spare -= lucky;
		}
		if (points)
			turn_do(turn, (Order){ORDER_GROW, claims[i].cell, .points = points});
	}
	free(claims);
}

static void attack_as_normal(Turn *turn, const int *weights, Rng *whim)
{
	(void)weights;
	attack(turn, tactics_normal.weights, whim);
}

/* With the supply twist, points that fell behind the front would only be called up again. */
static void grow_if_supplied(Turn *turn, const int *weights, Rng *whim)
{
	if (lineup_has_twist(turn->seen->lineup, turn->seen->team, TWIST_SUPPLY))
		grow(turn, weights, whim);
}

/* It attacks with sense, but lets its points fall on its lowest cells, wherever they are. */
const Tactics tactics_easy = {attack_as_normal,
			      grow_if_supplied,
			      {[TO_VALUE] = -8, [TO_SPREAD] = -8, [TO_BACK_UP] = -200}};
