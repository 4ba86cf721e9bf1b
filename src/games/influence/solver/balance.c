/*
 * `normal` plays a game a hundred times faster than `hard`, so the search is done with it. A value
 * near some start is changed by one, and the change stays if the shares of wins come nearer to
 * their aim. `hard` then tries the result. If it finds a seat weak, that seat gets a point, and the
 * next search aims to give it a little more than its share.
 */
#include "games/influence/solver/balance.h"

#include <math.h>
#include <string.h>

#include "games/influence/rules/battle.h"
#include "games/influence/rules/symmetry.h"

/* Work and shares are as balance.h has them. */
enum { USUAL_WORK = 130000000, FAIR = 50, LOPSIDED = 150 };
enum { NORMAL_GAMES = 400, HARD_SEATS = 480, LEAST_HARD_GAMES = 96, NUDGES = 40 };
enum { REACH = 2, MOST_NEUTRAL = 6 };

typedef struct {
	Trial trial;
	int aim[MOST_TEAMS + 1];      /* for the shares under `normal` */
	unsigned of_ground, of_teams; /* the symmetries to keep, as symmetry_find gives them */
} BalanceSearch;

/* With more teams a game takes longer, but each share is smaller and so strays less by luck. */
static int hard_games(const HexMap *map)
{
	return MAX(HARD_SEATS / MAX(map->teams, 2), LEAST_HARD_GAMES);
}

static Shares try_out(BalanceSearch *search, const HexMap *map, Agent agent, const int *aim,
		      int to_beat)
{
	return trial_run(&search->trial, map, agent,
			 agent == AGENT_HARD ? hard_games(map) : NORMAL_GAMES, aim, to_beat);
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

/* Sets the value of a cell, and of all its images under those symmetries. */
static void set_alike(HexMap *map, unsigned symmetries, Point at, int value)
{
	if (hexmap_get(map, at).value == value)
		return;
	map->hexes[hexmap_index(map, at)].value = (uint8_t)value;
	for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++)
		for (int i = 1; symmetries >> symmetry & 1 && i < symmetry_images(symmetry); i++)
			set_alike(map, symmetries, symmetry_point(map, symmetry, i, at), value);
}

/* Helps or hinders a team by a point: most often the one that is farthest from its aim. */
static void nudge(BalanceSearch *search, HexMap *map, const Shares *shares, const int *aim)
{
	int team = rng_between(&search->trial.rng, 1, map->teams);
	int other = rng_between(&search->trial.rng, 1, map->teams);
	if (abs(shares->permille[other] - aim[other]) > abs(shares->permille[team] - aim[team]))
		team = other;
	int cell = cell_near(map, team, &search->trial.rng);
	if (cell == NO_HEX)
		return;
	Hex *hex = &map->hexes[cell];
	int help = shares->permille[team] < aim[team] ? 1 : -1;
	int value = hex->value + (hex->team ? help : -help);
	if (value >= (hex->team ? LEAST_ATTACKER : 0) &&
	    value <= (hex->team ? hex->max : MOST_NEUTRAL))
		set_alike(map, hex->team ? search->of_teams : search->of_ground,
			  hexmap_point(map, cell), value);
}

/* Brings the shares under `normal` near their aim. */
static void approach(BalanceSearch *search, HexMap *map, Shares *shares)
{
	HexMap changed = hexmap_copy(map);
	/* Some work is charged in advance, so that the search ends even if nothing can change. */
	search->trial.spent += (int64_t)map->count * NUDGES * NORMAL_GAMES;
	for (int i = 0; i < NUDGES && trial_may_go_on(&search->trial); i++) {
		int to_beat = trial_fault(&search->trial, shares, search->aim);
		if (to_beat <= 2 * FAIR / 3 && shares->games == NORMAL_GAMES)
			break;
		hexmap_assign(&changed, map);
		for (int points = rng_between(&search->trial.rng, 1, 3); points > 0; points--)
			nudge(search, &changed, shares, search->aim);
		if (hexmap_equal(&changed, map))
			continue;
		Shares tried = try_out(search, &changed, AGENT_NORMAL, search->aim, to_beat);
		if (tried.games == NORMAL_GAMES &&
		    trial_fault(&search->trial, &tried, search->aim) <= to_beat) {
			hexmap_assign(map, &changed);
			*shares = tried;
		}
	}
	hexmap_free(&changed);
}

void balance_for_normal(Trial *trial, HexMap *map)
{
	BalanceSearch search = {.trial = *trial};
	memcpy(search.aim, trial->fair, sizeof search.aim);
	/* Each pass starts with a new trial, since the last one was picked for looking good. */
	while (trial_may_go_on(&search.trial)) {
		Shares shares = try_out(&search, map, AGENT_NORMAL, search.aim, WHOLE);
		if (shares.stray <= 2 * FAIR / 3)
			break;
		approach(&search, map, &shares);
	}
	*trial = search.trial;
}

static int unfairness(const BalanceSearch *search, const Fairness *fairness)
{
	return MAX(trial_fault(&search->trial, &fairness->normal, search->trial.fair),
		   trial_fault(&search->trial, &fairness->hard, search->trial.fair));
}

/* How far luck alone may take a share, 99 times in 100: 2.6 standard deviations. */
static int margin(const HexMap *map, const Shares *shares)
{
	return (int)(2.6 * WHOLE * sqrt((map->teams - 1.0) / MAX(shares->games, 1)) / map->teams);
}

static bool is_unfair(const BalanceSearch *search, const HexMap *map, const Shares *shares)
{
	return trial_fault(&search->trial, shares, search->trial.fair) >
	       MAX(margin(map, shares), FAIR);
}

static bool is_settled(const BalanceSearch *search, const HexMap *map, const Fairness *fairness)
{
	return !is_unfair(search, map, &fairness->normal) &&
	       !is_unfair(search, map, &fairness->hard) && fairness->hard.games == hard_games(map);
}

/* A trial that was cut short says little, and so counts as worse than it looked. */
static int doubt(const HexMap *map, const Fairness *fairness)
{
	return fairness->hard.games ? 2 * FAIR - 2 * FAIR * fairness->hard.games / hard_games(map)
				    : WHOLE;
}

static void take_aim(BalanceSearch *search, const Fairness *last)
{
	for (int team = 1; last->hard.games && team <= MOST_TEAMS; team++) {
		int gap = last->hard.permille[team] - last->normal.permille[team];
		search->aim[team] = search->trial.fair[team] - clamp(gap / 2, -FAIR / 3, FAIR / 3);
	}
}

/* The best map was picked for how it did, so its figures flatter it. New games give true ones. */
static void try_afresh(BalanceSearch *search, const HexMap *map, Fairness *fairness)
{
	search->trial.budget = search->trial.spent + search->trial.budget / 2;
	Fairness fresh = {.normal = try_out(search, map, AGENT_NORMAL, search->trial.fair, WHOLE)};
	fresh.hard = try_out(search, map, AGENT_HARD, search->trial.fair, WHOLE);
	if (fresh.hard.games)
		*fairness = fresh;
}

void hexmap_balance(void *data, Work *work)
{
	Balance *balance = data;
	HexMap *best = &balance->map;
	HexMap original = hexmap_copy(best);
	HexMap map = hexmap_copy(best);
	int64_t budget = (int64_t)USUAL_WORK / 100 * (balance->effort ? balance->effort : 100);
	BalanceSearch search = {.trial = trial_begin(best, balance->seed, budget, work),
				.of_ground = symmetry_find(best, false),
				.of_teams = symmetry_find(best, true)};
	search.trial.threads = balance->threads;
	memcpy(search.aim, search.trial.fair, sizeof search.aim);

	Fairness now = {.normal = try_out(&search, &map, AGENT_NORMAL, search.trial.fair, WHOLE)};
	now.hard = try_out(&search, &map, AGENT_HARD, search.trial.fair,
			   is_unfair(&search, best, &now.normal) ? FAIR : WHOLE / 4);
	balance->before = balance->after = now;
	/* If moving first is worth so much, only unequal starts can make up for it. */
	if (now.normal.stray > LOPSIDED)
		search.of_teams = 0;
	while (trial_may_go_on(&search.trial) && !is_settled(&search, best, &balance->after)) {
		int to_beat = unfairness(&search, &balance->after) + doubt(best, &balance->after);
		take_aim(&search, &now);
		const Shares *guide = now.hard.stray > now.normal.stray ? &now.hard : &now.normal;
		for (int points = 1 + guide->stray / (2 * FAIR); points > 0; points--)
			nudge(&search, &map, guide, search.trial.fair);
		now.normal = try_out(&search, &map, AGENT_NORMAL, search.aim, FAIR);
		approach(&search, &map, &now.normal);
		if (trial_fault(&search.trial, &now.normal, search.trial.fair) >= to_beat)
			continue;
		now.hard =
			try_out(&search, &map, AGENT_HARD, search.trial.fair, MIN(to_beat, FAIR));
		if (unfairness(&search, &now) + doubt(best, &now) < to_beat) {
			hexmap_assign(best, &map);
			balance->after = now;
		}
	}
	if (!hexmap_equal(best, &original))
		try_afresh(&search, best, &balance->after);
	Fairness *before = &balance->before;
	if (!(is_unfair(&search, best, &before->normal) ||
	      is_unfair(&search, best, &before->hard)) ||
	    unfairness(&search, before) - unfairness(&search, &balance->after) <=
		    margin(best, &before->normal)) {
		hexmap_assign(best, &original);
		balance->after = *before;
	}
	balance->changed = 0;
	for (int i = 0; i < best->count; i++)
		balance->changed += best->hexes[i].value != original.hexes[i].value;
	hexmap_free(&original);
	hexmap_free(&map);
}
