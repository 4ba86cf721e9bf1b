/* Trials of a map's fairness: one opponent plays every seat, within a budget of work. */
#include "games/influence/solver/balance.h"

#include "games/influence/rules/battle.h"
#include "games/influence/solver/arena.h"

enum { FIRST_GAMES = 24, MOST_ROUNDS_PLAYED = 150, ROUND_COST = 10 };
enum { HARD_TURNS_IMAGINED = 120, MOST_HARD_WORK = 50000 };

Trial trial_begin(const HexMap *map, uint64_t seed, int64_t budget, Work *work)
{
	Trial trial = {rng_stream(seed, 0), work, budget, .rounds = LONG_ROUNDS};
	unsigned missing = hexmap_missing_teams(map);
	for (int team = 1; team <= map->teams; team++)
		if (!(missing >> team & 1))
			trial.fair[team] = WHOLE / (map->teams - __builtin_popcount(missing));
	return trial;
}

bool trial_may_go_on(const Trial *trial)
{
	return trial->spent < trial->budget && !work_should_stop(trial->work);
}

static int miss(const Shares *shares, const int *aim)
{
	int most = 0;
	for (int team = 1; team <= MOST_TEAMS; team++)
		most = MAX(most, abs(shares->permille[team] - aim[team]));
	return most;
}

int trial_fault(const Trial *trial, const Shares *shares, const int *aim)
{
	return miss(shares, aim) + MAX(shares->rounds - trial->rounds, 0) * ROUND_COST;
}

static Shares shares_of(const Trial *trial, const Arena *arena)
{
	Shares shares = {.games = arena->played};
	if (!arena->played)
		return shares;
	for (int team = 1; team <= arena->map->teams; team++)
		shares.permille[team] =
			(WHOLE * arena->team_wins[team] + trial->fair[team] * arena->draws) /
			arena->played;
	shares.stray = miss(&shares, trial->fair);
	shares.rounds = (int)(arena->rounds / arena->played);
	return shares;
}

Shares trial_run(Trial *trial, const HexMap *map, Agent agent, int games, const int *aim,
		 int to_beat)
{
	Arena arena = arena_among(map, agent, 0, MOST_ROUNDS_PLAYED);
	arena.seed = rng_next(&trial->rng);
	arena.threads = trial->threads;
	int turn_work = map->count;
	if (agent == AGENT_HARD)
		turn_work += MIN(map->count * map->teams * HARD_TURNS_IMAGINED, MOST_HARD_WORK);
	Shares shares = {0};
	while (arena.games < games && trial_may_go_on(trial)) {
		int64_t rounds = arena.rounds;
		arena.games = clamp(2 * arena.games, FIRST_GAMES, games);
		arena_run(&arena, trial->work);
		trial->spent += (arena.rounds - rounds + 1) * map->teams * turn_work;
		work_report(trial->work, (double)trial->spent / (double)trial->budget,
			    "trying out maps");
		shares = shares_of(trial, &arena);
		int excess = trial_fault(trial, &shares, aim) - to_beat;
		if (excess > 0 &&
		    (int64_t)excess * excess * arena.games > WHOLE * WHOLE / 3 / MAX(map->teams, 2))
			break;
	}
	return shares;
}

/* How many teams of that team's side are among `teams`. */
static int count_allies(const Lineup *lineup, int team, unsigned teams)
{
	return __builtin_popcount(lineup_side_of(lineup, team) & teams);
}

static bool start_alike(const Battle *start, int team, int other)
{
	const Lineup *lineup = start->lineup;
	Agent one = lineup->agents[team];
	Agent two = lineup->agents[other];
	if (one != AGENT_PERSON || two != AGENT_PERSON)
		return one == AGENT_PERSON || two == AGENT_PERSON || one == two;
	unsigned people = lineup_people(lineup);
	return !lineup->twists[team] &&
	       battle_side_holds(start, team).cells == battle_side_holds(start, other).cells &&
	       count_allies(lineup, team, people) == count_allies(lineup, other, people) &&
	       count_allies(lineup, team, ~people) == count_allies(lineup, other, ~people);
}

bool trial_is_even(const HexMap *map, const Lineup *lineup)
{
	enum { WORK = 16000000, MOST_GAMES = 2000 };
	Battle start = battle_start(map, lineup);
	bool alike = true;
	for (int team = 1; team <= map->teams; team++)
		for (int other = 1; other < team; other++)
			alike &= !start.held[team].cells || !start.held[other].cells ||
				 start_alike(&start, team, other);
	bool level_duel = map->teams == 2 && start.held[1].strength == start.held[2].strength;
	battle_free(&start);
	if (!alike || level_duel)
		return alike;

	/* On a large map there are fewer games, and on the largest they are cut short. */
	int all_rounds = WORK / (map->count * map->teams);
	int games = clamp(all_rounds / LONG_ROUNDS, FIRST_GAMES, MOST_GAMES);
	Arena arena = arena_among(map, AGENT_NORMAL, games, 0);
	arena.lineup = *lineup;
	arena.lineup.rounds =
		clamp(all_rounds / games, 1, lineup->rounds ? lineup->rounds : MOST_ROUNDS_PLAYED);
	arena_run(&arena, &(Work){0});
	int most = 0;
	int least = games;
	for (unsigned rest = lineup_people(lineup) & ~hexmap_missing_teams(map); rest;
	     rest &= rest - 1) {
		most = MAX(most, arena.team_wins[__builtin_ctz(rest)]);
		least = MIN(least, arena.team_wins[__builtin_ctz(rest)]);
	}
	return arena_interval(most, most + least).low <= 5.0 / 8;
}
