/*
 * `normal` plays itself on a few drafts, and the fairest is kept. Between trials, the start that
 * won least gains a point, or the one that won most loses one.
 */
#include "games/influence/solver/generator.h"

#include <limits.h>

#include "games/influence/rules/battle.h"
#include "games/influence/solver/arena.h"
#include "games/influence/solver/draft.h"

/* Trials are paid for in cells times turns. Unfairness is in thousandths of the games played. */
enum { WORK = 100000, TRIAL_GAMES = 48, PROOF_GAMES = 320, CHECK_GAMES = 1200, TRIAL_ROUNDS = 120 };
enum { PROMISING = 110, FAIR = 45, CHECK_DOUBT = 10, LONG_ROUNDS = 35, ROUND_COST = 10 };
enum { MOST_DRAFTS = 60, ADJUSTMENTS = 5 };

typedef struct {
	Rng rng;
	int64_t budget;
	HexMap best;
	int unfairness; /* of the best */
} Contest;

/* How far the team that strays most is from its share, and who won most and least. */
typedef struct {
	int unfairness;
	int strongest, weakest;
} SkirmishVerdict;

static bool goes_on(const Contest *contest)
{
	return contest->budget > 0 && contest->unfairness > FAIR;
}

static SkirmishVerdict try_out(Contest *contest, const HexMap *map, int games, uint64_t seed)
{
	Arena arena = arena_among(map, AGENT_NORMAL, games, TRIAL_ROUNDS);
	arena.seed = seed;
	arena_run(&arena, &(Work){0});
	contest->budget -= arena.rounds * map->teams * map->count;

	SkirmishVerdict verdict = {0, 1, 1};
	for (int team = 1; team <= map->teams; team++) {
		int wins = arena.team_wins[team];
		verdict.unfairness =
			MAX(verdict.unfairness, abs(1000 * wins / games - 1000 / map->teams));
		verdict.strongest =
			wins > arena.team_wins[verdict.strongest] ? team : verdict.strongest;
		verdict.weakest = wins < arena.team_wins[verdict.weakest] ? team : verdict.weakest;
	}
	verdict.unfairness += games == CHECK_GAMES ? CHECK_DOUBT : 0;
	verdict.unfairness += MAX((int)(arena.rounds / games) - LONG_ROUNDS, 0) * ROUND_COST;
	return verdict;
}

/* A map that looks fair in a short trial gets two longer ones. The fairest so far is kept. */
static SkirmishVerdict judge(Contest *contest, const HexMap *map)
{
	SkirmishVerdict verdict = try_out(contest, map, TRIAL_GAMES, rng_next(&contest->rng));
	if (verdict.unfairness <= PROMISING && contest->budget > 0)
		verdict = try_out(contest, map, PROOF_GAMES, rng_next(&contest->rng));
	if (verdict.unfairness <= FAIR && contest->budget > 0)
		verdict = try_out(contest, map, CHECK_GAMES, 0);
	if (verdict.unfairness < contest->unfairness) {
		hexmap_free(&contest->best);
		contest->best = hexmap_copy(map);
		contest->unfairness = verdict.unfairness;
	}
	return verdict;
}

static void adjust_starts(Contest *contest, MapDraft *draft)
{
	for (int i = 0; i < ADJUSTMENTS && goes_on(contest); i++) {
		SkirmishVerdict verdict = judge(contest, &draft->map);
		Hex *strongest = &draft->map.hexes[draft->starts[verdict.strongest]];
		Hex *weakest = &draft->map.hexes[draft->starts[verdict.weakest]];
		if (i % 2 && strongest->value > LEAST_ATTACKER)
			strongest->value--;
		else if (weakest->value < SMALL_MAX)
			weakest->value++;
	}
}

HexMap skirmish_generate(MapRecipe recipe, uint64_t seed)
{
	Contest contest = {rng_stream(seed, 0), WORK, .unfairness = INT_MAX};
	contest.best = draft_open(recipe, &contest.rng).map;
	for (int i = 0; i < MOST_DRAFTS && goes_on(&contest); i++) {
		MapDraft draft = draft_open(recipe, &contest.rng);
		adjust_starts(&contest, &draft);
		hexmap_free(&draft.map);
	}
	return contest.best;
}
