#include "base/str.h"
#include "games/influence/rules/symmetry.h"
#include "games/influence/solver/arena.h"
#include "games/influence/solver/balance.h"
#include "games/influence/solver/opponent.h"
#include "unit/games/influence/fixture.h"

static void assert_counts_are_true(const Battle *battle)
{
	Battle fresh = battle_start(&battle->map, battle->lineup);
	assert_int_equal(fresh.fronts, battle->fronts);
	assert_memory_equal(fresh.fronts_of, battle->fronts_of, (size_t)battle->map.count);
	assert_memory_equal(fresh.held, battle->held, sizeof fresh.held);
	battle_free(&fresh);
}

/* Plays a turn, and has a referee check each of its orders and reach the same position. */
static void referee_turn(Battle *battle, Agent agent, uint64_t seed)
{
	Battle checked = battle_copy(battle);
	Orders orders = {0};
	int team = battle->team;
	opponent_play(battle, agent, seed, &orders);
	for (int i = 0; i < orders.count; i++) {
		char text[MOVE_SIZE];
		Order order;
		order_spell(&checked.map, orders.items[i], text);
		assert_true(checked.team == team && order_parse(&checked.map, text, &order));
		assert_null(order_refuse(&checked, order));
		order_obey(&checked, order, seed);
	}
	assert_true(battle->phase == PHASE_OVER || battle->team != team);
	assert_true(hexmap_equal(&checked.map, &battle->map));
	free(orders.items);
	battle_free(&checked);
}

TEST(influence_opponents_move_legally_and_every_game_ends)
{
	Rng rng = {2};
	for (uint64_t game = 0; game < 150; game++) {
		HexMap map = maps_at_random(&rng, 6);
		Lineup lineup = lineup_default(map.teams, AGENT_NORMAL);
		lineup.rounds = 12;
		lineup.fog = game % 3 == 0;
		lineup.sides[3] = game % 4 ? 3 : 1;
		Battle battle = battle_start(&map, &lineup);
		while (battle.phase != PHASE_OVER) {
			assert_true(battle.round <= lineup.rounds);
			Agent agent = (Agent)rng_between(&rng, AGENT_RANDOM, AGENT_NORMAL);
			referee_turn(&battle,
				     rng_percent(&rng, 4) ? (game % 5 ? AGENT_HARD : AGENT_EXPERT)
							  : agent,
				     game);
		}
		maps_assert_coherent(&battle.map);
		assert_counts_are_true(&battle);
		battle_free(&battle);
		hexmap_free(&map);
	}
}

static Order first_order(const char *csv, Agent agent)
{
	HexMap map = maps_from_text(csv);
	Lineup lineup = lineup_default(map.teams, agent);
	lineup.fog = true;
	Battle battle = battle_start(&map, &lineup);
	Orders orders = {0};
	opponent_play(&battle, agent, 1, &orders);
	Order first = orders.items[0];
	free(orders.items);
	battle_free(&battle);
	hexmap_free(&map);
	return first;
}

TEST(influence_opponents_do_not_see_through_the_fog)
{
	for (Agent agent = AGENT_RANDOM; agent < AGENTS; agent++)
		assert_int_equal(first_order("7,1,2\n1:2,1:2,0,6:1,0,8,8\n", agent).link,
				 first_order("7,1,2\n8,8,0,6:1,0,1:2,1:2\n", agent).link);
}

/* Either attack is an even chance, so an opponent that knew the rolls would take 3 cells in 4. */
TEST(influence_searchers_do_not_know_the_dice)
{
	HexMap map = maps_from_text("3,1,2\n8:2,8:1,8:2\n");
	for (Agent agent = AGENT_HARD; agent <= AGENT_EXPERT; agent++) {
		Lineup lineup = lineup_default(map.teams, agent);
		int taken = 0;
		for (uint64_t seed = 0; seed < 200; seed++) {
			Battle battle = battle_start(&map, &lineup);
			opponent_play(&battle, agent, seed, NULL);
			taken += battle.held[1].cells - 1;
			battle_free(&battle);
		}
		assert_in_range(taken, 75, 125);
	}
	hexmap_free(&map);
}

TEST(influence_each_opponent_beats_the_one_below)
{
	HexMap map = maps_from_file(project_path("maps/example.csv"));
	for (Agent agent = AGENT_EASY; agent <= AGENT_EXPERT; agent++) {
		Arena arena = {&map, lineup_default(2, agent), {agent, agent - 1}, .games = 30};
		arena.lineup.rounds = UNATTENDED_ROUNDS;
		arena_run(&arena, &(Work){0});
		assert_in_range(arena.wins[0], 18, 30);
		assert_int_equal(arena.wins[0] + arena.wins[1] + arena.draws, 30);
	}
	hexmap_free(&map);
}

TEST(influence_arena_rotates_seats_and_repeats_itself)
{
	write_text("m.csv", "2,1,2\n8:1,1:2\n");
	Ran ran = run_shell("parlor arena m.csv --agents easy,random --games 10 --json");
	assert_contains(ran.out, "\"wins\":[5,5]");
	assert_contains(ran.out, "\"team_wins\":[10,0]");

	const char *map = project_path("maps/islands.csv");
	ran = run_shell("parlor arena %s --agents normal,random --games 8 --seed 4", map);
	assert_contains(ran.out, "8 games");
	assert_string_equal(
		ran.out,
		run_shell("parlor arena %s --agents normal,random --games 8 --seed 4", map).out);
}

TEST(influence_intervals_are_wilsons)
{
	assert_float_equal(arena_interval(50, 100).low, 0.4038, 0.0001);
	assert_float_equal(arena_interval(0, 10).high, 0.2775, 0.0001);
}

TEST(influence_arena_is_the_same_on_any_number_of_threads)
{
	HexMap map = maps_from_file(project_path("maps/islands.csv"));
	Arena one = arena_among(&map, AGENT_NORMAL, 50, 100);
	one.agents[0] = AGENT_EASY;
	Arena many = one;
	many.threads = 5;
	arena_run(&one, &(Work){0});
	arena_run(&many, &(Work){0});
	assert_true(one.played == 50 && one.attacks == many.attacks && one.rounds == many.rounds);
	assert_memory_equal(one.wins, many.wins, sizeof one.wins);
	assert_memory_equal(one.team_wins, many.team_wins, sizeof one.team_wins);
	hexmap_free(&map);
}

/* A day's results are checked by playing against it, so it may change only with the version. */
TEST(influence_normal_plays_as_it_was_released)
{
	write_text("m.csv", "5,3,2\n6:1,0,1/2,2/5+,0\n0,3,0,1,\n1,0,0,0,6:2\n");
	assert_contains(run_shell("parlor arena m.csv --games 50 --seed 1 --json").out,
			"\"attacks\":720,\"rounds\":199");
}

/* `expert` is measured against it, and the maps are balanced for it. */
TEST(influence_hard_plays_as_it_was_released)
{
	write_text("m.csv", "5,3,2\n6:1,0,1/2,2/5+,0\n0,3,0,1,\n1,0,0,0,6:2\n");
	assert_contains(
		run_shell("parlor arena m.csv --agents hard --games 10 --seed 1 --json").out,
		"\"attacks\":229,\"rounds\":48");
}

TEST(influence_balancing_evens_out_a_lopsided_map)
{
	const char *csv = "5,3,2\n8:1,0,1,0,0\n0,1,1,0,\n0,0,1,0,2:2\n";
	Balance balance = {maps_from_text(csv), .effort = 20};
	hexmap_balance(&balance, &(Work){0});
	assert_true(balance.before.normal.permille[1] > 900 && balance.changed);
	assert_true(balance.after.normal.stray < 250 && balance.after.hard.stray < 350);
	hexmap_free(&balance.map);

	balance = (Balance){.map = maps_from_text(csv)};
	hexmap_balance(&balance, &(Work){.cancelled = true});
	assert_string_equal(maps_to_text(&balance.map, DIALECT_DOCUMENTED), csv);
	hexmap_free(&balance.map);
}

/* The same leaves, with each team moved on to the next one. */
static HexMap turn_seats(const HexMap *map)
{
	HexMap turned = hexmap_copy(map);
	for (int i = 0; i < map->count; i++) {
		Point to = symmetry_point(map, SYMMETRY_THIRDS, 1, hexmap_point(map, i));
		if (map->hexes[i].team) {
			turned.hexes[hexmap_index(map, to)].team = map->hexes[i].team;
			turned.hexes[hexmap_index(map, to)].value = map->hexes[i].value;
		}
	}
	return turned;
}

TEST(influence_opponents_win_as_often_from_any_leaf_of_the_trefoil)
{
	enum { GAMES = 600, LUCK = 60 };
	HexMap map = maps_from_file(project_path("maps/trefoil.csv"));
	HexMap turned = turn_seats(&map);
	for (Agent agent = AGENT_EASY; agent <= AGENT_NORMAL; agent++) {
		Arena here = arena_among(&map, agent, GAMES, 200);
		Arena there = arena_among(&turned, agent, GAMES, 200);
		arena_run(&here, &(Work){0});
		arena_run(&there, &(Work){0});
		for (int team = 1; team <= map.teams; team++)
			assert_in_range(abs(here.team_wins[team] - there.team_wins[team]), 0, LUCK);
	}
	hexmap_free(&turned);
	hexmap_free(&map);
}

/* A has a way to its left and one to its right, alike, and can use only one. */
TEST(influence_every_opponent_breaks_ties_either_way)
{
	enum { GAMES = 200, LUCK = 25 };
	static const char *const maps[] = {"7,1,2\n1:2,8,0,2:1,0,8,1:2\n",
					   "9,1,2\n1:2,8,8,1:1,8:1,1:1,8,8,1:2\n"};
	for (int i = 0; i < COUNT(maps) * (AGENTS - 1); i++) {
		HexMap map = maps_from_text(maps[i % COUNT(maps)]);
		Agent agent = (Agent)(AGENT_RANDOM + i / COUNT(maps));
		Lineup lineup = lineup_default(2, agent);
		int lean = 0;
		for (uint64_t seed = 0; seed < GAMES; seed++) {
			Battle battle = battle_start(&map, &lineup);
			opponent_play(&battle, agent, seed, NULL);
			const Hex *middle = &battle.map.hexes[map.count / 2];
			lean += clamp(middle[1].value - middle[-1].value, -1, 1);
			battle_free(&battle);
		}
		assert_in_range(abs(lean), 0, 2 * LUCK);
		hexmap_free(&map);
	}
}

TEST(influence_balancing_leaves_a_fair_map_alone)
{
	const char *csv = "7,5,2\n,0,1,2+,1,1,\n0,0,1/2,1/5,0,0,\n4:1,1,2,3+,2,0,6:2\n"
			  "0,0,1/2,1/5,0,1,\n,0,1,2+,1,0,\n";
	Balance balance = {maps_from_text(csv), .effort = 20};
	hexmap_balance(&balance, &(Work){0});
	assert_int_equal(balance.changed, 0);
	hexmap_free(&balance.map);
}

TEST(influence_balancing_keeps_symmetry)
{
	Balance balance = {maps_from_text("5,3,2\n0,1,0,1,0\n8:1,0,0,2:2\n0,1,0,1,0\n"),
			   .effort = 20};
	unsigned mirrors = 1U << SYMMETRY_ACROSS | 1U << SYMMETRY_DOWN | 1U << SYMMETRY_HALVES |
			   1U << SYMMETRY_QUARTERS;
	assert_int_equal(symmetry_find(&balance.map, false), mirrors);
	assert_int_equal(symmetry_find(&balance.map, true), 1U << SYMMETRY_DOWN);
	hexmap_balance(&balance, &(Work){0});
	assert_true(balance.changed);
	assert_int_equal(symmetry_find(&balance.map, false), mirrors);
	hexmap_free(&balance.map);
}

TEST(influence_balancing_gives_unequal_starts_where_moving_first_decides)
{
	Balance balance = {maps_from_text("5,3,2\n0,0,0,0,0\n5:1,0,0,5:2\n0,0,0,0,0\n"),
			   .effort = 20};
	hexmap_balance(&balance, &(Work){0});
	assert_true(balance.before.normal.stray > 400 && balance.after.normal.stray < 150);
	assert_true(hexmap_get(&balance.map, (Point){0, 1}).value <
		    hexmap_get(&balance.map, (Point){3, 1}).value);
	hexmap_free(&balance.map);
}

static bool is_even(HexMap map, const char *agents, const char *option, const char *value)
{
	Params params = {0};
	params_set(&params, "agents", agents);
	if (option)
		params_set(&params, option, value);
	Lineup lineup = lineup_default(map.teams, AGENT_NORMAL);
	assert_true(lineup_read(&lineup, &params, &(Diags){0}));
	bool even = trial_is_even(&map, &lineup);
	params_free(&params);
	hexmap_free(&map);
	return even;
}

static HexMap our_map(const char *name)
{
	return maps_from_file(project_path(keep(mem_format("maps/%s.csv", name))));
}

TEST(influence_tells_even_seats_from_the_map_and_the_set_up)
{
	const char *names = "bridges crossroads example fortresses hourglass islands labyrinth "
			    "prairie rapids trefoil atoll continents siege";
	for (char name[16]; str_word(&names, name, sizeof name);)
		if (is_even(our_map(name), "person", NULL, NULL) ==
		    str_among(name, "atoll continents siege"))
			fail_msg("%s is misjudged", name);
	assert_false(is_even(maps_from_text("4,1,2\n8:1,8:1,0,1:2\n"), "person", NULL, NULL));
	assert_false(is_even(maps_from_text("3,1,2\n8:1,0,1:2\n"), "person", NULL, NULL));
	assert_false(is_even(our_map("example"), "person", "twists", "supply"));
	assert_false(
		is_even(our_map("crossroads"), "person,person,expert,random", "alliances", "1+3"));
	assert_false(is_even(our_map("crossroads"), "person,person,expert,random", NULL, NULL));
	assert_false(is_even(our_map("crossroads"), "person", "alliances", "1+2+3"));
	assert_true(is_even(our_map("starfish"), "person,person,hard", NULL, NULL));
}

TEST(influence_no_twist_makes_an_opponent_worse)
{
	HexMap map = our_map("example");
	for (int i = 0; i < 2 * LINEUP_TWISTS; i++) {
		Arena arena = arena_among(&map, i % 2 ? AGENT_EASY : AGENT_NORMAL, 60, 200);
		arena.lineup.twists[1] = (uint8_t)(1U << i / 2);
		arena_run(&arena, &(Work){0});
		assert_in_range(arena.team_wins[1], 31, 60);
	}
	hexmap_free(&map);
}
