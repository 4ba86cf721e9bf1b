#include <math.h>

#include "base/path.h"
#include "base/str.h"
#include "games/influence/format/format.h"
#include "games/influence/solver/arena.h"
#include "games/influence/solver/generator.h"
#include "games/influence/solver/opponent.h"
#include "support/bench.h"
#include "support/driver.h"

/* The opponents were tuned on none of these seeds. */
enum { UNSEEN_SEED = 900000, UNSEEN_MAPS = 10, MOST_MAPS = 64 };

typedef struct {
	HexMap items[MOST_MAPS];
	int count;
} Maps;

static HexMap generated(Point size, int teams, uint64_t seed)
{
	MapRecipe recipe = hexmap_usual_recipe;
	recipe.size = size;
	recipe.teams = teams;
	return hexmap_generate(recipe, UNSEEN_SEED + seed, &(Work){0});
}

/* Ours for that many teams, and some generated ones. */
static Maps maps_for(int teams)
{
	Maps maps = {0};
	Strings files = path_list(project_path("maps"));
	for (int i = 0; i < files.count && maps.count < MOST_MAPS - UNSEEN_MAPS; i++) {
		Diags diags = {0};
		Source source = {0};
		HexMap *map = &maps.items[maps.count];
		if (str_equal(path_extension(files.items[i]), ".csv") &&
		    source_read(&source, files.items[i], &diags) &&
		    hexmap_read(map, &source, &(Dialect){DIALECT_UNKNOWN}, &diags))
			maps.count += map->teams == teams;
		source_free(&source);
	}
	for (uint64_t seed = 0; seed < UNSEEN_MAPS; seed++)
		maps.items[maps.count++] = generated((Point){9, teams > 2 ? 9 : 7}, teams, seed);
	strings_free(&files);
	return maps;
}

static Arena fight(const HexMap *map, Agent first, Agent others, int games)
{
	Arena arena = {map, lineup_default(map->teams, others), .games = games};
	arena.lineup.rounds = UNATTENDED_ROUNDS;
	for (int i = 0; i < map->teams; i++)
		arena.agents[i] = i ? others : first;
	arena_run(&arena, &(Work){0});
	return arena;
}

static double share_won(const Maps *maps, Agent first, Agent others)
{
	enum { GAMES = 4 };
	int wins = 0;
	for (int i = 0; i < maps->count; i++)
		wins += fight(&maps->items[i], first, others, GAMES).wins[0];
	return 100.0 * wins / (GAMES * maps->count);
}

BENCH(influence_strength)
{
	Maps duels = maps_for(2);
	Maps fours = maps_for(4);
	bench_at_least("hard against random", share_won(&duels, AGENT_HARD, AGENT_RANDOM), 95, "%");
	bench_at_least("hard against three randoms", share_won(&fours, AGENT_HARD, AGENT_RANDOM),
		       80, "%");
	for (Agent agent = AGENT_EASY; agent < AGENTS; agent++)
		bench_at_least(keep(mem_format("%s against %s", lineup_agent_name(agent),
					       lineup_agent_name(agent - 1))),
			       share_won(&duels, agent, agent - 1), 60, "%");
}

/* Every cell is there and empty, with a team of 5 in each corner. */
static HexMap open_map(void)
{
	enum { SIDE = 15, TEAMS = 4, START = 5 };
	HexMap map = hexmap_new(SIDE, SIDE, TEAMS);
	for (int i = 0; i < map.count; i++)
		hexmap_set(&map, hexmap_point(&map, i), (Hex){SMALL_MAX, .links = ALL_LINKS});
	for (int i = 0; i < TEAMS; i++)
		hexmap_set(&map, (Point){i % 2 * (SIDE - 1), i / 2 * (SIDE - 1)},
			   (Hex){SMALL_MAX, START, (uint8_t)(i + 1), ALL_LINKS});
	return map;
}

BENCH(influence_speed)
{
	HexMap map = open_map();
	double start = bench_cpu();
	Arena arena = fight(&map, AGENT_RANDOM, AGENT_RANDOM, 300);
	bench_at_least("four randoms on 15x15",
		       (double)arena.attacks / (bench_cpu() - start) / 1000, 3,
		       "million attacks/s");

	Lineup lineup = lineup_default(map.teams, AGENT_HARD);
	lineup.rounds = 25;
	Battle battle = battle_start(&map, &lineup);
	double slowest = 0;
	while (battle.phase != PHASE_OVER) {
		start = bench_cpu();
		opponent_play(&battle, AGENT_HARD, 1, NULL);
		double took = bench_cpu() - start;
		slowest = MAX(slowest, took);
	}
	bench_at_most("hard's slowest turn on 15x15", slowest, 100, "ms");

	map = generated((Point){9, 7}, 2, 0);
	start = bench_cpu();
	fight(&map, AGENT_HARD, AGENT_RANDOM, 100);
	bench_at_most("100 duels on 9x7, hard against random", (bench_cpu() - start) / 1000, 10,
		      "s");
	start = bench_cpu();
	fight(&map, AGENT_HARD, AGENT_HARD, 100);
	bench_at_most("100 duels on 9x7, hard against hard", (bench_cpu() - start) / 1000, 10, "s");
}

BENCH(influence_fairness)
{
	enum { GAMES = 500 };
	for (int teams = 2; teams <= 4; teams += 2) {
		double worst = 0;
		double making = 0;
		for (uint64_t seed = 0; seed < UNSEEN_MAPS; seed++) {
			double start = bench_cpu();
			HexMap map = generated((Point){9, teams > 2 ? 9 : 7}, teams, seed);
			making += bench_cpu() - start;
			Arena arena = fight(&map, AGENT_NORMAL, AGENT_NORMAL, GAMES);
			for (int team = 1; team <= teams; team++)
				worst = fmax(worst, fabs(100.0 * arena.team_wins[team] / GAMES -
							 100.0 / teams));
		}
		bench_figure(keep(mem_format("generating a map for %d", teams)),
			     making / UNSEEN_MAPS, "ms");
		bench_figure("  the seat furthest from its share", worst, "points");
	}
}

static double time_keys(Driver *driver, const char *keys, int times)
{
	double start = bench_cpu();
	for (int i = 0; i < times; i++)
		driver_keys(driver, keys);
	return (bench_cpu() - start) / times;
}

BENCH(influence_largest)
{
	enum { STALL_MS = 100 };
	double start = bench_cpu();
	HexMap map = generated((Point){MOST_SIDE, MOST_SIDE}, MOST_TEAMS, 0);
	bench_figure("generating 255x255 for 15 teams", bench_cpu() - start, "ms");
	FILE *out = fopen("large.csv", "w");
	assert_non_null(out);
	hexmap_write_csv(&map, DIALECT_DOCUMENTED, out);
	fclose(out);

	start = bench_cpu();
	Driver *driver = driver_start("-e large.csv");
	bench_at_most("opening it", bench_cpu() - start, STALL_MS, "ms");
	bench_at_most("a step across it", time_keys(driver, "l", 200), 1, "ms");
	bench_at_most("an edit of it", time_keys(driver, "t", 20), STALL_MS, "ms");
	bench_at_most("an edit of all of it", time_keys(driver, "gg ^ v G $ u", 3), STALL_MS, "ms");
	driver_stop(driver);

	driver = driver_start("large.csv --agents person,hard --seed 1");
	driver_keys(driver, "vv");
	time_keys(driver, "s", 10);
	bench_figure("round 11 on it, with 14 hard opponents", time_keys(driver, "s", 1), "ms");
	assert_contains(driver_text(driver), "round 12");
	bench_figure("undoing that", time_keys(driver, "u", 1), "ms");
	driver_stop(driver);
}
