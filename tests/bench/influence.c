#include <math.h>

#include "base/path.h"
#include "base/str.h"
#include "engine/play/match.h"
#include "games/influence/format/format.h"
#include "games/influence/influence.h"
#include "games/influence/rules/state.h"
#include "games/influence/solver/arena.h"
#include "games/influence/solver/generator.h"
#include "games/influence/solver/opponent.h"
#include "support/bench.h"
#include "support/driver.h"

/* The opponents were tuned on none of these seeds, and `expert` on none of our own maps. */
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

/* In points: how far luck could move a share of that many games, 95 times in 100. */
static void note_chance(int wins, int games)
{
	Interval interval = arena_interval(wins, games);
	bench_figure(keep(mem_format("  give or take, in %d games", games)),
		     50 * (interval.high - interval.low), "points");
}

static void measure_wins(const char *what, const Maps *maps, Agent first, Agent others, int games,
			 double target)
{
	int wins = 0;
	for (int i = 0; i < maps->count; i++)
		wins += fight(&maps->items[i], first, others, games).wins[0];
	bench_at_least(what, 100.0 * wins / (games * maps->count), target, "%");
	note_chance(wins, games * maps->count);
}

BENCH(influence_strength)
{
	Maps duels = maps_for(2);
	Maps fours = maps_for(4);
	measure_wins("hard against random", &duels, AGENT_HARD, AGENT_RANDOM, 8, 95);
	measure_wins("hard against three randoms", &fours, AGENT_HARD, AGENT_RANDOM, 4, 80);
	for (Agent agent = AGENT_EASY; agent <= AGENT_HARD; agent++)
		measure_wins(keep(mem_format("%s against %s", lineup_agent_name(agent),
					     lineup_agent_name(agent - 1))),
			     &duels, agent, agent - 1, 16, 60);
}

static Maps generated_duels(Point size, int count)
{
	Maps maps = {0};
	for (; maps.count < count; maps.count++)
		maps.items[maps.count] = generated(size, 2, (uint64_t)maps.count);
	return maps;
}

BENCH(influence_expert)
{
	Maps duels = generated_duels((Point){9, 7}, 2 * UNSEEN_MAPS);
	measure_wins("expert against hard, on generated maps", &duels, AGENT_EXPERT, AGENT_HARD, 16,
		     70);
	duels = maps_for(2);
	duels.count -= UNSEEN_MAPS;
	measure_wins("on our own", &duels, AGENT_EXPERT, AGENT_HARD, 24, 70);
	duels = generated_duels((Point){13, 11}, UNSEEN_MAPS / 2);
	measure_wins("on 13x11", &duels, AGENT_EXPERT, AGENT_HARD, 10, 70);
}

BENCH(influence_hard_on_large_maps)
{
	Maps duels = generated_duels((Point){60, 45}, UNSEEN_MAPS / 2);
	measure_wins("hard against normal on 60x45", &duels, AGENT_HARD, AGENT_NORMAL, 4, 60);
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
	int dials[MOST_DIALS] = {0};
	for (int i = 0; hexmap_encounter.dials[i].name; i++)
		dials[i] = hexmap_encounter.dials[i].usual;
	for (int i = 0; i < UNSEEN_MAPS; i++) {
		Challenge challenge = {0};
		ChallengeOrder order = {1, (uint64_t)i, MOST_GRADE, i, .dials = dials};
		hexmap_encounter.make(&order, &challenge, &(Diags){0});
		challenge_free(&challenge);
	}
	bench_at_most("a skirmish", (bench_cpu() - start) / UNSEEN_MAPS, 200, "ms");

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

static void measure_generated(const Maps *maps, Agent agent, int games)
{
	double worst = 0;
	double sum = 0;
	double longest = 0;
	for (int i = 0; i < maps->count; i++) {
		Arena arena = fight(&maps->items[i], agent, agent, games);
		worst = fmax(worst, stray_of(&arena));
		sum += stray_of(&arena);
		longest = fmax(longest, (double)arena.rounds / games);
	}
	bench_at_most(keep(mem_format("the worst seat of %d maps, for %s", maps->count,
				      lineup_agent_name(agent))),
		      worst, 6, "points");
	note_chance(games / maps->items->teams, games);
	bench_figure("  each map's worst, on average", sum / maps->count, "points");
	bench_at_most("  the longest map's games", longest, 40, "rounds");
}

static void measure_fairness(Point size, int teams, int hard_maps, int hard_games)
{
	enum { NORMAL_GAMES = 4000 };
	Maps maps = {0};
	double slowest = 0;
	for (; maps.count < UNSEEN_MAPS; maps.count++) {
		double start = bench_cpu();
		maps.items[maps.count] = generated(size, teams, (uint64_t)maps.count);
		slowest = fmax(slowest, bench_cpu() - start);
	}
	bench_figure("generating one, at the slowest", slowest, "ms");
	measure_generated(&maps, AGENT_NORMAL, NORMAL_GAMES);
	maps.count = hard_maps;
	measure_generated(&maps, AGENT_HARD, hard_games);
}

BENCH(influence_fairness_of_duels)
{
	measure_fairness((Point){9, 7}, 2, UNSEEN_MAPS, 1400);
}

BENCH(influence_fairness_of_fours)
{
	measure_fairness((Point){9, 9}, 4, 4, 720);
}

/* The rounds that a game goes on for, once the computer would have resigned it. */
static int rounds_after_decision(const HexMap *map, Agent agent, uint64_t seed)
{
	Lineup lineup = lineup_default(2, agent);
	lineup.rounds = LONGEST_GAME;
	Battle battle = battle_start(map, &lineup);
	int decided = 0;
	while (battle.phase != PHASE_OVER) {
		if (!decided && battle_is_decided_for(&battle, battle.team))
			decided = battle.round;
		opponent_play(&battle, agent, seed, NULL);
	}
	int rounds = decided ? battle.round - decided : 0;
	battle_free(&battle);
	return rounds;
}

BENCH(influence_stalling)
{
	enum { GAMES = 180 };
	Maps duels = maps_for(2);
	for (Agent agent = AGENT_NORMAL; agent <= AGENT_HARD; agent++) {
		double rounds[GAMES];
		for (int i = 0; i < GAMES; i++)
			rounds[i] = rounds_after_decision(&duels.items[i % duels.count], agent,
							  UNSEEN_SEED + (uint64_t)i);
		bench_figure(
			keep(mem_format("%s finishes a decided game in", lineup_agent_name(agent))),
			bench_quantile(rounds, GAMES, 0.5), "rounds");
		bench_figure("  19 times in 20, within", bench_quantile(rounds, GAMES, 0.95),
			     "rounds");
	}
}

BENCH(influence_our_maps)
{
	enum { NORMAL_GAMES = 2000, HARD_SEATS = 1200, HANDICAP_GAMES = 24 };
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
		Arena hard = fight(&map, AGENT_HARD, AGENT_HARD,
				   handicap ? HANDICAP_GAMES : HARD_SEATS / map.teams);
		bench_at_most(keep(mem_format("%s, off its shares for normal", name)),
			      stray_of(&normal), handicap ? 100 : 12, "points");
		bench_at_most("  for hard", stray_of(&hard), handicap ? 100 : 12, "points");
		note_chance(hard.played / map.teams, hard.played);
		bench_at_most("  the longer of their games",
			      fmax((double)normal.rounds / normal.played,
				   (double)hard.rounds / hard.played),
			      handicap ? LONGEST_GAME : 40, "rounds");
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

typedef enum { AS_MADE, A_TROOP_MORE, ANY_RELICS, THE_FINALE, STAGINGS } Staging;

/* The finale is as the run's pack has it, on any of its first six tries and with any edge. */
static Match open_skirmish(Staging staging, Rng *rng)
{
	int dials[MOST_DIALS];
	for (int i = 0; hexmap_encounter.dials[i].name; i++)
		dials[i] = hexmap_encounter.dials[i].usual;
	bool finale = staging == THE_FINALE;
	ChallengeOrder order = {.run_seed = rng_next(rng), .serial = 1, finale, dials};
	order.seed = rng_next(rng);
	order.grade = rng_between(rng, 1, MOST_GRADE);
	order.twists = (unsigned)finale << TWIST_SIEGE;
	Challenge challenge = {0};
	assert_true(hexmap_encounter.make(&order, &challenge, &(Diags){0}));
	Journal journal = {.source = source_copy(&challenge.source), .seed = challenge.dice};
	params_merge(&journal.params, &challenge.params);
	challenge_free(&challenge);

	Params terms = {0};
	params_set_int(&terms, "troops", staging == A_TROOP_MORE);
	if (staging >= ANY_RELICS) {
		twists_write(lineup_twists, order.twists | (unsigned)rng_below(rng, 16),
			     &journal.params);
		params_set_int(&terms, "troops", rng_below(rng, 9));
		params_set_int(&terms, "sap", 3 * (rng_below(rng, 2) - finale));
		params_set_int(&terms, "folly", rng_below(rng, 2));
		params_set_int(&terms, "fog", rng_below(rng, 2));
		journal.seed += (uint64_t)(finale * rng_below(rng, 6));
	}
	hexmap_encounter.stage(&journal, &terms);
	params_free(&terms);
	Match match;
	assert_true(match_open(&match, &hexmap_rules, journal, &(Diags){0}));
	return match;
}

/* The player chooses one order at a time, on other dice, so it knows no roll in advance. */
static bool wins_as(Match *match, Agent agent)
{
	while (match_result(match).status == STATUS_PLAYING) {
		const HexMapState *state = match->state;
		if (match_computer_move(match))
			continue;
		char move[MOVE_SIZE];
		Orders orders = hexmap_state_advice(state, agent);
		order_spell(&state->battle.map, orders.items[0], move);
		free(orders.items);
		assert_int_equal(match_move(match, move, true, NULL), MOVE_DONE);
	}
	bool won = match_result(match).status == STATUS_WON;
	match_seek(match, 0);
	return won;
}

BENCH(influence_skirmishes)
{
	enum { SKIRMISHES = 5000 };
	static const char *const names[] = {"as made", "with a troop more",
					    "with any relics and tools", "in the finale"};
	double slowest = 0;
	for (Staging staging = 0; staging < STAGINGS; staging++) {
		int lost = 0;
		int won[AGENT_HARD] = {0};
		for (int i = 0; i < SKIRMISHES; i++) {
			Rng rng = rng_stream(UNSEEN_SEED, (uint64_t)i);
			Match match = open_skirmish(staging, &rng);
			double start = bench_cpu();
			char *plan = hexmap_encounter.plan(match.state);
			slowest = fmax(slowest, bench_cpu() - start);
			lost += !plan;
			for (Agent agent = AGENT_RANDOM; agent < AGENT_HARD; agent++)
				won[agent] += wins_as(&match, agent);
			free(plan);
			match_close(&match);
		}
		bench_at_most(keep(mem_format("the hints lose, %s", names[staging])), lost, 0,
			      "of 5,000");
		for (Agent agent = AGENT_RANDOM; agent < AGENT_HARD; agent++)
			bench_figure(keep(mem_format("  %s wins", lineup_agent_name(agent))),
				     100.0 * won[agent] / SKIRMISHES, "%");
	}
	bench_at_most("the slowest first hint", slowest, 1000, "ms");
}
