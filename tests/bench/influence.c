#include <math.h>

#include "base/path.h"
#include "base/str.h"
#include "games/influence/format/format.h"
#include "games/influence/solver/arena.h"
#include "games/influence/solver/generator.h"
#include "games/influence/solver/opponent.h"
#include "games/influence/solver/skirmish.h"
#include "support/bench.h"
#include "support/driver.h"

/* The opponents were tuned on none of these seeds. */
enum { UNSEEN_SEED = 900000, UNSEEN_MAPS = 10, MOST_MAPS = 64, LONGEST_GAME = 150 };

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

static bool read_map(const char *path, HexMap *map)
{
	Diags diags = {0};
	Source source = {0};
	bool read = source_read(&source, path, &diags) &&
		    hexmap_read(map, &source, &(Dialect){DIALECT_UNKNOWN}, &diags);
	source_free(&source);
	diags_free(&diags);
	return read;
}

/* Ours for that many teams, and some generated ones. */
static Maps maps_for(int teams)
{
	Maps maps = {0};
	Strings files = path_list(project_path("maps"));
	for (int i = 0; i < files.count && maps.count < MOST_MAPS - UNSEEN_MAPS; i++) {
		HexMap *map = &maps.items[maps.count];
		if (str_equal(path_extension(files.items[i]), ".csv") &&
		    read_map(files.items[i], map))
			maps.count += map->teams == teams;
	}
	for (uint64_t seed = 0; seed < UNSEEN_MAPS; seed++)
		maps.items[maps.count++] = generated((Point){9, teams > 2 ? 9 : 7}, teams, seed);
	strings_free(&files);
	return maps;
}

static Arena fight(const HexMap *map, Agent first, Agent others, int games)
{
	Arena arena = {map, lineup_default(map->teams, others), .games = games};
	arena.seed = UNSEEN_SEED;
	arena.lineup.rounds = LONGEST_GAME;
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
	for (Agent agent = AGENT_EASY; agent <= AGENT_HARD; agent++)
		bench_at_least(keep(mem_format("%s against %s", lineup_agent_name(agent),
					       lineup_agent_name(agent - 1))),
			       share_won(&duels, agent, agent - 1), 60, "%");
}

BENCH(influence_expert)
{
	Maps duels = maps_for(2);
	bench_at_least("expert against hard", share_won(&duels, AGENT_EXPERT, AGENT_HARD), 70, "%");
	duels.count = 0;
	for (uint64_t seed = 0; seed < UNSEEN_MAPS / 2; seed++)
		duels.items[duels.count++] = generated((Point){13, 11}, 2, seed);
	bench_at_least("  on 13x11", share_won(&duels, AGENT_EXPERT, AGENT_HARD), 70, "%");
}

BENCH(influence_hard_on_large_maps)
{
	Maps duels = {0};
	for (uint64_t seed = 0; seed < UNSEEN_MAPS / 2; seed++)
		duels.items[duels.count++] = generated((Point){60, 45}, 2, seed);
	bench_at_least("hard against normal on 60x45", share_won(&duels, AGENT_HARD, AGENT_NORMAL),
		       60, "%");
}

/* Every cell is there and empty, with teams of 5 in the corners. */
static HexMap open_map(int teams)
{
	enum { SIDE = 15, START = 5 };
	HexMap map = hexmap_new(SIDE, SIDE, teams);
	for (int i = 0; i < map.count; i++)
		hexmap_set(&map, hexmap_point(&map, i), (Hex){SMALL_MAX, .links = ALL_LINKS});
	for (int i = 0; i < teams; i++)
		hexmap_set(&map, (Point){i % 2 * (SIDE - 1), i / 2 * (SIDE - 1)},
			   (Hex){SMALL_MAX, START, (uint8_t)(i + 1), ALL_LINKS});
	return map;
}

static double slowest_turn(int teams, Agent agent)
{
	HexMap map = open_map(teams);
	Lineup lineup = lineup_default(teams, AGENT_HARD);
	lineup.rounds = 25;
	Battle battle = battle_start(&map, &lineup);
	double slowest = 0;
	while (battle.phase != PHASE_OVER) {
		double start = bench_cpu();
		opponent_play(&battle, battle.team == 1 ? agent : AGENT_HARD, 1, NULL);
		slowest = fmax(slowest, bench_cpu() - start);
	}
	return slowest;
}

BENCH(influence_speed)
{
	HexMap map = open_map(4);
	double start = bench_cpu();
	Arena arena = fight(&map, AGENT_RANDOM, AGENT_RANDOM, 300);
	bench_at_least("four randoms on 15x15",
		       (double)arena.attacks / (bench_cpu() - start) / 1000, 3,
		       "million attacks/s");

	bench_at_most("hard's slowest turn on 15x15", slowest_turn(4, AGENT_HARD), 100, "ms");
	bench_at_most("expert's, among four", slowest_turn(4, AGENT_EXPERT), 300, "ms");
	bench_at_most("expert's, in a duel", slowest_turn(2, AGENT_EXPERT), 300, "ms");

	start = bench_cpu();
	for (uint64_t seed = 0; seed < UNSEEN_MAPS; seed++)
		skirmish_generate((MapRecipe){{7, 5}, 2, 80, SHAPE_AUTO}, seed);
	bench_at_most("a skirmish of 7x5", (bench_cpu() - start) / UNSEEN_MAPS, 200, "ms");

	map = generated((Point){9, 7}, 2, 0);
	start = bench_cpu();
	fight(&map, AGENT_HARD, AGENT_RANDOM, 100);
	bench_at_most("100 duels on 9x7, hard against random", (bench_cpu() - start) / 1000, 10,
		      "s");
	start = bench_cpu();
	fight(&map, AGENT_HARD, AGENT_HARD, 100);
	bench_at_most("100 duels on 9x7, hard against hard", (bench_cpu() - start) / 1000, 10, "s");
}

/* In points: how far the seat that strays most is from its share. A draw is shared out. */
static double stray_of(const Arena *arena)
{
	int teams = arena->map->teams;
	double worst = 0;
	for (int team = 1; team <= teams; team++)
		worst = fmax(worst, fabs(arena->team_wins[team] -
					 (double)(arena->played - arena->draws) / teams));
	return 100 * worst / arena->played;
}

static void measure_generated(Agent agent, int teams, int games)
{
	double worst = 0;
	double longest = 0;
	double making = 0;
	for (uint64_t seed = 0; seed < UNSEEN_MAPS; seed++) {
		double start = bench_cpu();
		HexMap map = generated((Point){9, teams > 2 ? 9 : 7}, teams, seed);
		making += bench_cpu() - start;
		Arena arena = fight(&map, agent, agent, games);
		worst = fmax(worst, stray_of(&arena));
		longest = fmax(longest, (double)arena.rounds / games);
	}
	bench_figure(keep(mem_format("generating a map for %d", teams)), making / UNSEEN_MAPS,
		     "ms");
	bench_at_most(keep(mem_format("  the seat furthest from its share, for %s",
				      lineup_agent_name(agent))),
		      worst, 6, "points");
	bench_at_most("  the longest map's games", longest, 40, "rounds");
}

BENCH(influence_fairness)
{
	measure_generated(AGENT_NORMAL, 2, 2000);
	measure_generated(AGENT_NORMAL, 4, 2000);
	measure_generated(AGENT_HARD, 2, 100);
}

BENCH(influence_our_maps)
{
	enum { NORMAL_GAMES = 1000, HARD_SEATS = 400 };
	Strings files = path_list(project_path("maps"));
	const char *about = read_text(project_path("maps/about.ini"));
	for (int i = 0; i < files.count; i++) {
		const char *name = keep(path_stem(files.items[i]));
		HexMap map;
		if (!str_equal(path_extension(files.items[i]), ".csv") ||
		    !read_map(files.items[i], &map))
			continue;
		bool handicap = strstr(about, keep(mem_format("\n%s = A handicap", name)));
		Arena normal = fight(&map, AGENT_NORMAL, AGENT_NORMAL, NORMAL_GAMES);
		Arena hard = fight(&map, AGENT_HARD, AGENT_HARD, HARD_SEATS / map.teams);
		bench_at_most(keep(mem_format("%s, off its shares for normal", name)),
			      stray_of(&normal), handicap ? 100 : 12, "points");
		bench_at_most("  for hard", stray_of(&hard), handicap ? 100 : 12, "points");
		bench_at_most("  the longer of their games",
			      fmax((double)normal.rounds / normal.played,
				   (double)hard.rounds / hard.played),
			      40, "rounds");
	}
	strings_free(&files);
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
