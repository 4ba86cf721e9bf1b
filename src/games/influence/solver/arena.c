#include "games/influence/solver/arena.h"

#include <math.h>
#include <pthread.h>
#include <sched.h>

#include "base/rng.h"
#include "games/influence/solver/opponent.h"

/* The normal distribution has 95% of its weight within this many deviations. */
#define Z_95 1.96

/* Threads share out the games, each of which depends only on its number. */
typedef struct {
	Arena *arena;
	Work *work;
	atomic_int next;
	pthread_mutex_t lock; /* of the arena's results */
} Schedule;

/* Which of the agents has a team's seat in that game. */
static int seated(const Arena *arena, int game, int team)
{
	return modulo(team - 1 - game, arena->map->teams);
}

static void score(Arena *arena, int game, const Battle *battle)
{
	for (int team = 1; battle->winner && team <= battle->map.teams; team++) {
		if (lineup_allied(battle->lineup, team, battle->winner)) {
			arena->team_wins[team]++;
			arena->wins[seated(arena, game, team)]++;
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

int arena_cores(void)
{
	cpu_set_t allowed;
	return sched_getaffinity(0, sizeof allowed, &allowed) ? 1 : CPU_COUNT(&allowed);
}

/* Returns how many games have been played by all the threads. */
static int play_game(Schedule *schedule, int game)
{
	Arena *arena = schedule->arena;
	Rng seeds = rng_stream(arena->seed, (uint64_t)game);
	uint64_t seed = rng_next(&seeds);
	int64_t attacks = 0;
	Battle battle = battle_start(arena->map, &arena->lineup);
	while (battle.phase != PHASE_OVER && !work_should_stop(schedule->work))
		attacks += opponent_play(&battle, arena->agents[seated(arena, game, battle.team)],
					 seed, NULL);

	pthread_mutex_lock(&schedule->lock);
	if (battle.phase == PHASE_OVER) {
		score(arena, game, &battle);
		arena->attacks += attacks;
	}
	int played = arena->played;
	pthread_mutex_unlock(&schedule->lock);
	battle_free(&battle);
	return played;
}

/* Only the caller's thread reports to the work that is watched. */
static void play_games(void *data, Work *progress)
{
	Schedule *schedule = data;
	int games = schedule->arena->games;
	for (int game; !work_should_stop(schedule->work) && (game = schedule->next++) < games;) {
		int played = play_game(schedule, game);
		work_report(progress, (double)played / games, "%d of %d games", played, games);
	}
}

void arena_run(Arena *arena, Work *work)
{
	Schedule schedule = {arena, work, arena->played, PTHREAD_MUTEX_INITIALIZER};
	int count = clamp(arena->games - arena->played, 0, MAX(arena->threads, 1)) - 1;
	Job **jobs = NEW_ARRAY(Job *, MAX(count, 1));
	for (int i = 0; i < count; i++)
		jobs[i] = job_start(play_games, &schedule, 0, 0);
	play_games(&schedule, work);
	for (int i = 0; i < count; i++)
		job_end(jobs[i]);
	free(jobs);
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
