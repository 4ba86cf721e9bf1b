/*
 * The rules of thumb of `expert`. They weigh more than those of tactics.c: how far each enemy could
 * run, what lies two steps on, and how many points a cell needs to be of any use.
 */
#include "games/influence/solver/tactics.h"

#include <limits.h>

/* A cell's distance and danger are those of Exposure, below. Weak cells have 1 or less. */
typedef enum {
	/* What it is worth to take a cell. */
	TAKE_ENEMY,
	TAKE_NEUTRAL,
	TAKE_DISTANCE, /* each step of a neutral one's distance */
	TAKE_CONTACT,  /* a neutral one that touches an enemy */
	TAKE_DEAD_END,
	TAKE_RIVALS, /* each enemy beside it */
	TAKE_THREAT, /* each point of the strongest of them */
	/* And to stand on it with points to spare. */
	ON_WAY,      /* each cell that could surely be taken next */
	ON_STACK,    /* each point that could be used against a strong enemy */
	ON_PREY,     /* each spare point, beside a weak enemy */
	ON_BLOCKED,  /* each, where no attack is sure */
	ON_STRANDED, /* each, where there is none at all */
	ON_DISTANCE, /* each, for every four steps of distance */
	/* What an attack costs. */
	SURE_NEUTRAL, /* each point over 1 of a cell that is surely taken */
	SURE_ENEMY,
	HURT_NEUTRAL, /* each point that any other attack takes off its target */
	HURT_ENEMY,
	SPEND_ON_NEUTRAL, /* and each that it takes off the attacker */
	SPEND_ON_ENEMY,
	SPEND_FULL, /* added if the attacker is full */
	WEAR,       /* it has no chance to take the cell */
	/* What makes a cell ready to attack for less. */
	LEAVE_DANGER,
	LEAVE_DISTANCE,
	LEAVE_FRONT,
	/* Which cell attacks first, besides the one whose attack is worth most. */
	FIRST_VALUE,
	FIRST_TARGETS,
	FIRST_GAMBLE,
	/* What each point is worth to a cell. */
	AT_DANGER,
	AT_DISTANCE,
	AT_BEHIND, /* it has no target */
	AT_ENEMY,  /* it has an enemy for one */
	AT_TARGETS,
	AT_PREY,        /* each weak enemy beside it */
	AT_THREAT,      /* each point of the strongest enemy */
	AT_OPEN_BEYOND, /* each weak neutral cell beside its best target */
	/* And what that depends on the value that the point makes. */
	UP_AT_ENEMY, /* times the value */
	UP_AT_NEUTRAL,
	UP_SQUARE,    /* times an eighth of its square */
	UP_TO_ATTACK, /* it is 2, beside an enemy */
	UP_SHORT,     /* it is no more than the weakest target's */
	UP_LIKELY,    /* it is one more than that */
	UP_SURE,      /* two more */
	UP_IN_DANGER, /* the cell could still surely be taken */
	UP_HOLDS,     /* it is the least with which it could not */
	UP_SAFE,      /* it is the least with which no attack has a chance */
	UP_FULL,
	KEEN_WHIM /* the most that chance adds to each choice */
} KeenWeight;

enum { NEAR = 2, FAR = 5, ATTACK_PASSES = 2, MOST_WAYS = 2 };

static PhaseFn attack, grow;

/*
 * The weights were found by playing a few million games, against `normal` and against themselves,
 * in pairs that differed by a small random change to every weight, and keeping what did better.
 */
const Tactics tactics_keen = {
	attack, grow, {[TAKE_ENEMY] = 277,     [TAKE_NEUTRAL] = -63,   [TAKE_DISTANCE] = 70,
		       [TAKE_CONTACT] = 102,   [TAKE_DEAD_END] = -87,  [TAKE_RIVALS] = -52,
		       [TAKE_THREAT] = -15,    [ON_WAY] = 115,         [ON_STACK] = 70,
		       [ON_PREY] = 78,         [ON_BLOCKED] = -15,     [ON_STRANDED] = -103,
		       [ON_DISTANCE] = -9,     [SURE_NEUTRAL] = -151,  [SURE_ENEMY] = 73,
		       [HURT_NEUTRAL] = -33,   [HURT_ENEMY] = 144,     [SPEND_ON_NEUTRAL] = -59,
		       [SPEND_ON_ENEMY] = -92, [SPEND_FULL] = -31,     [WEAR] = -90,
		       [LEAVE_DANGER] = -36,   [LEAVE_DISTANCE] = 159, [LEAVE_FRONT] = 201,
		       [FIRST_VALUE] = -172,   [FIRST_TARGETS] = -154, [FIRST_GAMBLE] = 188,
		       [AT_DANGER] = 43,       [AT_DISTANCE] = -42,    [AT_BEHIND] = -82,
		       [AT_ENEMY] = 194,       [AT_TARGETS] = 55,      [AT_PREY] = 70,
		       [AT_THREAT] = 62,       [AT_OPEN_BEYOND] = 91,  [UP_AT_ENEMY] = -46,
		       [UP_AT_NEUTRAL] = -27,  [UP_SQUARE] = -20,      [UP_TO_ATTACK] = 393,
		       [UP_SHORT] = -163,      [UP_LIKELY] = -163,     [UP_SURE] = 109,
		       [UP_IN_DANGER] = 295,   [UP_HOLDS] = 196,       [UP_SAFE] = 247,
		       [UP_FULL] = 17,         [KEEN_WHIM] = 6}};

Tactics tactics_vary_keen(Phase phase, Rng *whim)
{
	enum { LEAST_STRAY = 4, MOST_WHIM = 200 };
	Tactics tactics = tactics_keen;
	for (KeenWeight weight = 0; weight < KEEN_WHIM; weight++) {
		int stray = abs(tactics.weights[weight]) + LEAST_STRAY;
		tactics.weights[weight] += rng_between(whim, -stray, stray);
	}
	tactics.weights[KEEN_WHIM] = rng_below(whim, MOST_WHIM * (phase == PHASE_GROW ? 2 : 1));
	return tactics;
}

/* Where a cell stands towards the enemies of the team to move, when the phase begins. */
typedef struct {
	uint8_t distance; /* in links from the nearest, up to FAR */
	uint8_t danger;   /* the greatest value that one could attack it with */
} Exposure;

typedef struct {
	const Battle *seen;
	const int *weights;
	Exposure *exposure; /* for each cell */
	Rng *whim;
} KeenOutlook;

/* Follows every chain of sure attacks that an enemy of that value could make from a cell. */
static void spread_danger(const KeenOutlook *outlook, int cell, int value)
{
	const HexMap *map = &outlook->seen->map;
	for (unsigned rest = map->hexes[cell].links; rest; rest &= rest - 1) {
		int next = cell + map->step[link_first(rest)];
		if (outlook->exposure[next].danger >= value || !outlook->exposure[next].distance)
			continue;
		outlook->exposure[next].danger = (uint8_t)value;
		int left = value - MAX(map->hexes[next].value, 1);
		if (left >= LEAST_ATTACKER)
			spread_danger(outlook, next, left);
	}
}

static KeenOutlook look_out(const Battle *seen, const int *weights, Rng *whim)
{
	const HexMap *map = &seen->map;
	Exposure *exposure = mem_resize(NULL, (size_t)map->count, sizeof(Exposure));
	KeenOutlook outlook = {seen, weights, exposure, whim};
	int *queue = mem_resize(NULL, (size_t)map->count + 1, sizeof(int));
	int count = 0;
	for (int i = 0; i < map->count; i++) {
		int team = map->hexes[i].team;
		bool enemy = (team != NEUTRAL) & !lineup_allied(seen->lineup, seen->team, team);
		exposure[i] = (Exposure){.distance = !enemy * FAR};
		queue[count] = i;
		count += enemy & (battle_fronts_of(seen, i) != 0);
	}
	for (int i = 0; i < count && exposure[queue[i]].distance < FAR - 1; i++) {
		int cell = queue[i];
		uint8_t distance = exposure[cell].distance;
		if (!distance && map->hexes[cell].value >= LEAST_ATTACKER)
			spread_danger(&outlook, cell, map->hexes[cell].value);
		for (unsigned rest = map->hexes[cell].links; rest; rest &= rest - 1) {
			int next = cell + map->step[link_first(rest)];
			queue[count] = next;
			count += exposure[next].distance == FAR;
			exposure[next].distance =
				(uint8_t)MIN(exposure[next].distance, distance + 1);
		}
	}
	free(queue);
	return outlook;
}

/* What it is worth to have taken a cell, and to stand on it with that value. */
static int worth_of_taking(const KeenOutlook *outlook, int cell, int value)
{
	const int *w = outlook->weights;
	Hex hex = outlook->seen->map.hexes[cell];
	int distance = outlook->exposure[cell].distance;
	Around around = tactics_look_round(outlook->seen, cell, value);
	int worth = hex.team ? w[TAKE_ENEMY]
			     : w[TAKE_NEUTRAL] + distance * w[TAKE_DISTANCE] +
				       (around.enemies > 0) * w[TAKE_CONTACT];
	worth += !around.targets * w[TAKE_DEAD_END] + around.enemies * w[TAKE_RIVALS] +
		 around.threat * w[TAKE_THREAT];
	worth += battle_catches(outlook->seen, cell) * w[TAKE_ENEMY];
	int spare = value - 1;
	if (!spare)
		return worth;
	return worth + MIN(around.beaten, MOST_WAYS) * w[ON_WAY] +
	       (around.prey > 0) * spare * w[ON_PREY] +
	       (around.threat >= LEAST_ATTACKER) * MIN(value, around.threat) * w[ON_STACK] +
	       distance * spare * w[ON_DISTANCE] / 4 +
	       (!around.targets ? w[ON_STRANDED] : !around.beaten * w[ON_BLOCKED]) * spare;
}

static int worth_of_attack(const KeenOutlook *outlook, Hex from, int target, Forecast forecast)
{
	const int *w = outlook->weights;
	Hex to = outlook->seen->map.hexes[target];
	int worth = forecast.chance ? worth_of_taking(outlook, target, forecast.target) *
					      forecast.chance / CERTAIN
				    : w[WEAR];
	if (forecast.chance == CERTAIN)
		return worth + (MAX(to.value, 1) - 1) * w[to.team ? SURE_ENEMY : SURE_NEUTRAL];
	return worth + (to.value - forecast.target) * w[to.team ? HURT_ENEMY : HURT_NEUTRAL] +
	       (from.value - 1) * (w[to.team ? SPEND_ON_ENEMY : SPEND_ON_NEUTRAL] +
				   (from.value == from.max) * w[SPEND_FULL]);
}

typedef struct {
	int cell;
	HexLink link; /* LINKS to stay */
	int urgency;
} Strike;

/* A full cell attacks whatever it is worth, so that no game stands still. */
static Strike best_strike(const KeenOutlook *outlook, int cell)
{
	const int *w = outlook->weights;
	const HexMap *map = &outlook->seen->map;
	Hex from = map->hexes[cell];
	Exposure exposure = outlook->exposure[cell];
	Strike strike = {cell, LINKS, 0};
	int eagerness = exposure.danger * w[LEAVE_DANGER] + exposure.distance * w[LEAVE_DISTANCE] +
			(exposure.distance <= 1) * w[LEAVE_FRONT];
	int best = from.value == from.max ? INT_MIN : (1 - eagerness) * FINE;
	int targets = 0;
	for (unsigned rest = battle_targets(outlook->seen, cell); rest; rest &= rest - 1) {
		int target = cell + map->step[link_first(rest)];
		Forecast forecast = battle_forecast(from, map->hexes[target]);
		int worth = tactics_jitter(worth_of_attack(outlook, from, target, forecast),
					   w[KEEN_WHIM], outlook->whim);
		targets++;
		if (worth >= best) {
			best = worth;
			strike.link = link_first(rest);
			strike.urgency =
				worth + (forecast.chance % CERTAIN > 0) * w[FIRST_GAMBLE] * FINE;
		}
	}
	strike.urgency += (from.value * w[FIRST_VALUE] + targets * w[FIRST_TARGETS]) * FINE;
	return strike;
}

/* The attack that each cell would like to make, the most urgent first. Returns how many. */
static int list_strikes(const KeenOutlook *outlook, Strike *strikes)
{
	int count = 0;
	for (int cell = 0; cell < outlook->seen->map.count; cell++) {
		if (!battle_targets(outlook->seen, cell))
			continue;
		Strike strike = best_strike(outlook, cell);
		if (strike.link == LINKS)
			continue;
		int place = count++;
		for (; place > 0 && strikes[place - 1].urgency < strike.urgency; place--)
			strikes[place] = strikes[place - 1];
		strikes[place] = strike;
	}
	return count;
}

/* Attacks from a cell, and then from each that it takes. */
static void run_chain(Turn *turn, const KeenOutlook *outlook, int cell)
{
	while (turn->seen->phase == PHASE_ATTACK && battle_targets(turn->seen, cell)) {
		HexLink link = best_strike(outlook, cell).link;
		if (link == LINKS || !turn_do(turn, order_attack(cell, link)))
			return;
		cell += turn->seen->map.step[link];
	}
}

static void attack(Turn *turn, const int *weights, Rng *whim)
{
	const Battle *seen = turn->seen;
	KeenOutlook outlook = look_out(seen, weights, whim);
	Strike *strikes = mem_resize(NULL, (size_t)seen->map.count, sizeof(Strike));
	for (int pass = 0; pass < ATTACK_PASSES; pass++) {
		int count = list_strikes(&outlook, strikes);
		for (int i = 0; i < count; i++)
			run_chain(turn, &outlook, strikes[i].cell);
	}
	free(strikes);
	free(outlook.exposure);
}

/* A cell's bid for points: so many more, which are worth `rate` each. */
typedef struct {
	int cell;
	Around around;
	int base, slope; /* a point is worth the first, and the second times the value it makes */
	int luck;        /* which is added to the rate, as a fine worth */
	int points, rate;
} Bid;

static Bid open_bid(const KeenOutlook *outlook, int cell)
{
	const int *w = outlook->weights;
	const Battle *seen = outlook->seen;
	Exposure exposure = outlook->exposure[cell];
	Around around = tactics_look_round(seen, cell, 0);
	Bid bid = {cell, around, .luck = tactics_jitter(0, w[KEEN_WHIM], outlook->whim)};
	bid.base = exposure.danger * w[AT_DANGER] + exposure.distance * w[AT_DISTANCE];
	if (!around.targets) {
		bid.base += w[AT_BEHIND];
		return bid;
	}
	int beyond = 0;
	for (unsigned rest = battle_fronts_of(seen, cell); rest; rest &= rest - 1) {
		Around next = tactics_look_round(seen, cell + seen->map.step[link_first(rest)], 0);
		beyond = MAX(beyond, next.weak - next.prey);
	}
	bid.base += (around.enemies > 0) * w[AT_ENEMY] + around.targets * w[AT_TARGETS] +
		    around.prey * w[AT_PREY] + around.threat * w[AT_THREAT] +
		    beyond * w[AT_OPEN_BEYOND];
	bid.slope = w[around.enemies ? UP_AT_ENEMY : UP_AT_NEUTRAL];
	return bid;
}

/* Some points are of use only together, so a cell bids for the number with the best average. */
static void price_bid(const KeenOutlook *outlook, Bid *bid)
{
	const int *w = outlook->weights;
	Hex hex = outlook->seen->map.hexes[bid->cell];
	int danger = outlook->exposure[bid->cell].danger;
	int sum = 0;
	int best = 0;
	bid->points = 0;
	for (int points = 1; points <= MIN(hex.max - hex.value, outlook->seen->to_grow); points++) {
		int value = hex.value + points;
		int lead = value - bid->around.barrier;
		sum += bid->base + value * bid->slope + value * value * w[UP_SQUARE] / 8 +
		       (value == LEAST_ATTACKER && bid->around.enemies) * w[UP_TO_ATTACK] +
		       (lead < 1) * w[UP_SHORT] + (lead == 1) * w[UP_LIKELY] +
		       (lead == 2) * w[UP_SURE] + (value == danger + 2) * w[UP_SAFE] +
		       (value == danger - 1) * w[UP_HOLDS] +
		       (value < danger - 1) * w[UP_IN_DANGER] + (value == hex.max) * w[UP_FULL];
		if (!bid->points || sum * bid->points > best * points) {
			best = sum;
			bid->points = points;
		}
	}
	bid->rate = bid->points ? best / bid->points * FINE + bid->luck : INT_MIN;
}

static void grow(Turn *turn, const int *weights, Rng *whim)
{
	const Battle *seen = turn->seen;
	KeenOutlook outlook = look_out(seen, weights, whim);
	Bid *bids = mem_resize(NULL, (size_t)seen->held[seen->team].cells, sizeof(Bid));
	int count = 0;
	for (int cell = 0; cell < seen->map.count; cell++) {
		if (seen->map.hexes[cell].team == seen->team &&
		    (battle_fronts_of(seen, cell) || outlook.exposure[cell].distance <= NEAR)) {
			bids[count] = open_bid(&outlook, cell);
			price_bid(&outlook, &bids[count++]);
		}
	}
	while (count && seen->phase == PHASE_GROW) {
		Bid *best = bids;
		for (Bid *bid = bids + 1; bid < bids + count; bid++)
			best = bid->rate > best->rate ? bid : best;
		if (!best->points)
			break;
		/* A bid for more points than are left is not granted, but priced again. */
		if (best->points <= seen->to_grow)
			turn_do(turn, (Order){ORDER_GROW, best->cell, .points = best->points});
		price_bid(&outlook, best);
	}
	free(bids);
	free(outlook.exposure);
}
