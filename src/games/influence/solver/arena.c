#include "games/influence/solver/arena.h"

#include <math.h>
#include <pthread.h>
#include <unistd.h>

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

static void score(Arena *arena, const Bout *bout)
{
	for (int team = 1; team <= arena->map->teams; team++) {
		bool won = lineup_allied(&arena->lineup, team, bout->winner);
		arena->team_wins[team] += won;
		arena->wins[bout->seats[team]] += won;
		arena->forfeits[bout->seats[team]] += (int)(bout->forfeits >> team & 1);
	}
	arena->draws += !bout->winner;
	arena->rounds += bout->rounds;
	arena->attacks += bout->attacks;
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
	return MAX((int)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

static void fight(const Arena *arena, Bout *bout, const Work *work)
{
	Battle battle = battle_start(arena->map, &arena->lineup);
	while (battle.phase != PHASE_OVER && !work_should_stop(work))
		bout->attacks += opponent_work(&battle, arena->agents[bout->seats[battle.team]],
					       bout->seed, NULL, work);
	bout->winner = battle.winner;
	bout->rounds = battle.phase == PHASE_OVER && !work->cancelled ? battle.round : 0;
	battle_free(&battle);
}

/* Returns how many games have been played by all the threads. */
static int play_game(Schedule *schedule, int game)
{
	Arena *arena = schedule->arena;
	Rng seeds = rng_stream(arena->seed, (uint64_t)game);
	Bout bout = {game, .seed = rng_next(&seeds)};
	for (int team = 1; team <= arena->map->teams; team++)
		bout.seats[team] = modulo(team - 1 - game, arena->map->teams);
	if (arena->referee)
		arena->referee(arena->context, &bout);
	else
		fight(arena, &bout, schedule->work);

	pthread_mutex_lock(&schedule->lock);
	if (bout.rounds)
		score(arena, &bout);
	int played = arena->played;
	pthread_mutex_unlock(&schedule->lock);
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
