/*
 * A draft is nearly fair as it is made; draft.c says why. `normal` then plays itself on one after
 * another, to weed out those with long games, and those where its habits favour a seat.
 */
#include "games/influence/solver/generator.h"

#include <limits.h>

#include "games/influence/solver/balance.h"
#include "games/influence/solver/opponent.h"

/* Work is counted in cells times turns. The rest are as balance.h has them. */
enum { WORK = 100000000, MOST_GAMES = 3200, LEAST_GAMES = 100, FAIR = 25, CUT_SHORT = 40 };
enum { DRAFT_WORK = 25000, MOST_DRAFTS = 100, ADJUSTMENTS = 3, LEAST_TRIALS = 4 };

typedef struct {
	Trial trial;
	HexMap best;
	int fault, stray; /* of the best */
} MapContest;

const MapRecipe hexmap_usual_recipe = {{9, 7}, 2, 80, SHAPE_AUTO};

bool hexmap_recipe_fits(MapRecipe recipe)
{
	return recipe.size.x * recipe.size.y - recipe.size.y / 2 >= recipe.teams * CELLS_FOR_A_TEAM;
}

/* The daily map is played with its own seed's dice, which must not shut A in for a second turn. */
static bool opens_in_time(const HexMap *map, uint64_t dice)
{
	Lineup lineup = lineup_default(map->teams, AGENT_NORMAL);
	Battle battle = battle_start(map, &lineup);
	while (battle.phase != PHASE_OVER && battle.round <= 2)
		opponent_play(&battle, AGENT_NORMAL, dice, NULL);
	bool open = battle.held[1].cells > 1;
	battle_free(&battle);
	return open;
}

/* False if the map is too cramped for camps. */
static bool next_draft(MapDraft *draft, MapRecipe recipe, uint64_t seed, Rng *rng)
{
	int tries = clamp(DRAFT_WORK / (recipe.size.x * recipe.size.y), LEAST_TRIALS, MOST_DRAFTS);
	for (int i = 0; i < tries; i++) {
		if (!draft_with_camps(draft, recipe, rng))
			continue;
		if (opens_in_time(&draft->map, seed))
			return true;
		hexmap_free(&draft->map);
	}
	return false;
}

/* Takes a point from the weakest team's guard, or gives one to the strongest's. */
static void move_guard(MapDraft *draft, const Shares *shares)
{
	int strongest = 1;
	int weakest = 1;
	for (int team = 2; team <= draft->map.teams; team++) {
		strongest = shares->permille[team] > shares->permille[strongest] ? team : strongest;
		weakest = shares->permille[team] < shares->permille[weakest] ? team : weakest;
	}
	Hex *weak = &draft->map.hexes[draft->gates[weakest]];
	Hex *strong = &draft->map.hexes[draft->gates[strongest]];
	if (weak->value > 0)
		weak->value--;
	else if (strong->value < MOST_GUARD)
		strong->value++;
}

static bool goes_on(const MapContest *contest)
{
	return contest->fault > FAIR && trial_may_go_on(&contest->trial);
}

/* A symmetrical duel's guards are fair for every player as they are, so they are left alone. */
static void try_draft(MapContest *contest, MapDraft *draft, int games)
{
	const HexMap *map = &draft->map;
	bool tossed = map->teams == 2 && draft->alike && draft->symmetry != SYMMETRY_NONE;
	for (int i = 0; i < (tossed ? 1 : ADJUSTMENTS) && goes_on(contest); i++) {
		Trial *trial = &contest->trial;
		Shares shares = trial_run(trial, map, AGENT_NORMAL, games, trial->fair,
					  MIN(contest->fault, 2 * FAIR));
		/* A trial that was cut short may have been lucky. */
		int doubt = shares.games < games ? CUT_SHORT : 0;
		int fault = trial_fault(trial, &shares, trial->fair) + doubt;
		if (fault < contest->fault) {
			hexmap_free(&contest->best);
			contest->best = hexmap_copy(map);
			contest->fault = fault;
			contest->stray = shares.stray + doubt;
		}
		move_guard(draft, &shares);
	}
}

/* A map that takes `normal` longer than this has a narrow front, where games may drag on. */
static int usual_rounds(MapRecipe recipe)
{
	return MIN(16 + 2 * recipe.teams + (recipe.size.x + recipe.size.y) / 4, LONG_ROUNDS);
}

HexMap hexmap_generate(MapRecipe recipe, uint64_t seed, Work *work)
{
	Rng rng = rng_stream(seed, 0);
	MapDraft draft;
	bool camps = next_draft(&draft, recipe, seed, &rng);
	if (!camps)
		draft = draft_open(recipe, &rng);
	MapContest contest = {trial_begin(&draft.map, rng_next(&rng), WORK, work), draft.map,
			      INT_MAX, WHOLE};
	contest.trial.rounds = usual_rounds(recipe);
	int game_work = contest.trial.rounds * recipe.teams * draft.map.count;
	int games = MIN(WORK / LEAST_TRIALS / game_work, MOST_GAMES);
	if (games < LEAST_GAMES)
		return contest.best;
	for (int i = 0; camps && i < MOST_DRAFTS && goes_on(&contest); i++) {
		if (next_draft(&draft, recipe, seed, &rng)) {
			try_draft(&contest, &draft, games);
			hexmap_free(&draft.map);
		}
	}
	/* Without camps, or without symmetry, it may be that no draft is fair as it is. */
	if (contest.stray > 2 * FAIR) {
		contest.trial.budget += WORK;
		balance_for_normal(&contest.trial, &contest.best);
	}
	return contest.best;
}
