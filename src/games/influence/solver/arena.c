#include "games/influence/solver/arena.h"

#include <math.h>

#include "base/rng.h"
#include "games/influence/solver/opponent.h"

/* The normal distribution has 95% of its weight within this many deviations. */
#define Z_95 1.96

enum { TURNS_BETWEEN_LOOKS = 16 };

/* Which of the agents has a team's seat in the game at hand. */
static int seated(const Arena *arena, int team)
{
	return modulo(team - 1 - arena->played, arena->map->teams);
}

static void score(Arena *arena, const Battle *battle)
{
	for (int team = 1; battle->winner && team <= battle->map.teams; team++) {
		if (lineup_allied(battle->lineup, team, battle->winner)) {
			arena->team_wins[team]++;
			arena->wins[seated(arena, team)]++;
		}
	}
	arena->draws += !battle->winner;
	arena->rounds += battle->round;
	arena->played++;
}

Arena arena_among(const HexMap *map, Agent agent, int games, int rounds)
{
	Arena arena = {.map = map, .lineup = lineup_default(map->teams, agent), .games = games};
	arena.lineup.rounds = rounds;
	for (int i = 0; i < map->teams; i++)
		arena.agents[i] = agent;
	return arena;
}

void arena_run(Arena *arena, Work *work)
{
	while (arena->played < arena->games && !work_should_stop(work)) {
		Rng seeds = rng_stream(arena->seed, (uint64_t)arena->played);
		uint64_t seed = rng_next(&seeds);
		Battle battle = battle_start(arena->map, &arena->lineup);
		for (int turns = 1; battle.phase != PHASE_OVER; turns++) {
			Agent agent = arena->agents[seated(arena, battle.team)];
			arena->attacks += opponent_play(&battle, agent, seed, NULL);
			if (turns % TURNS_BETWEEN_LOOKS == 0 && work_should_stop(work))
				break;
		}
		if (battle.phase == PHASE_OVER)
			score(arena, &battle);
		battle_free(&battle);
		work_report(work, (double)arena->played / arena->games, "%d of %d games",
			    arena->played, arena->games);
	}
}

/* Wilson's score interval, which stays honest near 0% and 100%, where opponents often are. */
Interval arena_interval(int wins, int games)
{
	double square = Z_95 * Z_95;
	double middle = (wins + square / 2) / (games + square);
	double variance = games ? (double)wins * (games - wins) / games : 0;
	double reach = Z_95 * sqrt(variance + square / 4) / (games + square);
	return (Interval){fmax(middle - reach, 0), fmin(middle + reach, 1)};
}
