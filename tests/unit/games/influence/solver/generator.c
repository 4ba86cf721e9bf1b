#include "games/influence/solver/generator.h"
#include "base/path.h"
#include "base/str.h"
#include "games/influence/rules/symmetry.h"
#include "games/influence/solver/arena.h"
#include "games/influence/solver/opponent.h"
#include "unit/games/influence/fixture.h"

static void assert_playable(const HexMap *map)
{
	maps_assert_coherent(map);
	assert_true(maps_is_one_piece(map));
	assert_int_equal(hexmap_missing_teams(map), 0);
}

/* Work that is already stopped gives the first draft, without the trials. */
TEST(influence_generated_maps_are_connected)
{
	Rng rng = {3};
	for (uint64_t seed = 0; seed < 400; seed++) {
		MapRecipe recipe = {.shape = (MapShape)(seed % SHAPES)};
		recipe.size.x = rng_between(&rng, LEAST_SIDE, 16);
		recipe.size.y = rng_between(&rng, LEAST_SIDE, 16);
		recipe.teams = rng_between(&rng, 2, seed % 5 ? 6 : MOST_TEAMS);
		recipe.density = rng_between(&rng, LEAST_DENSITY, 100);
		if (!hexmap_recipe_fits(recipe))
			continue;
		HexMap map = hexmap_generate(recipe, seed, &(Work){.cancelled = true});
		assert_playable(&map);
		hexmap_free(&map);
	}
}

TEST(influence_generated_maps_have_their_symmetry_and_density)
{
	MapRecipe recipe = {{15, 11}, 2, 60, .shape = SHAPE_ROTATE};
	HexMap map = hexmap_generate(recipe, 1, &(Work){.cancelled = true});
	int cells = 0;
	int gates = 0;
	for (int i = 0; i < map.count; i++) {
		Hex hex = map.hexes[i];
		Hex image = hexmap_get(
			&map, symmetry_point(&map, SYMMETRY_HALVES, 1, hexmap_point(&map, i)));
		assert_int_equal(hex.max, image.max);
		gates += hex.value != image.value;
		assert_int_equal(image.team, symmetry_team(&map, SYMMETRY_HALVES, 1, hex.team));
		for (HexLink link = 0; link < LINKS; link++)
			assert_true(hex_has_link(hex, link) ==
				    hex_has_link(image, link_opposite(link)));
		cells += hex.max > 0;
	}
	assert_int_equal(gates, 2);
	assert_in_range(100 * cells / map.count, 57, 61);
	hexmap_free(&map);
}

TEST(influence_generated_duels_are_fair_as_drafted)
{
	for (uint64_t seed = 0; seed < 3; seed++) {
		HexMap map = hexmap_generate(hexmap_usual_recipe, seed, &(Work){.cancelled = true});
		Arena arena = arena_among(&map, AGENT_NORMAL, 600, UNATTENDED_ROUNDS);
		arena_run(&arena, &(Work){0});
		assert_in_range(arena.team_wins[1], 240, 360);
		hexmap_free(&map);
	}
}

TEST(influence_the_daily_maps_dice_let_the_player_out_by_the_second_turn)
{
	Lineup lineup = lineup_default(2, AGENT_NORMAL);
	for (uint64_t seed = 20300101; seed <= 20300131; seed++) {
		HexMap map = hexmap_generate(hexmap_usual_recipe, seed, &(Work){.cancelled = true});
		Battle battle = battle_start(&map, &lineup);
		for (int turn = 0; turn < 3; turn++)
			opponent_play(&battle, AGENT_EASY, seed, NULL);
		assert_true(battle.held[1].cells > 1);
		battle_free(&battle);
		hexmap_free(&map);
	}
}

TEST(influence_generate_prints_the_same_map_for_a_seed)
{
	assert_string_equal(run_shell("parlor generate map --seed 1 --size 5x3").out,
			    "5,3,2\n1/2+,2:2/245,8/5,,\n0/1,0/2,2/5,0/4,\n,,8/2,2:1/125,1/5+\n");
	assert_int_equal(run_shell("parlor generate map --size 2x9").status, 2);
	assert_int_equal(run_shell("parlor generate map --size 3x3 --teams 9").status, 2);
}

TEST(influence_our_maps_are_playable_and_described)
{
	Strings files = path_list(project_path("maps"));
	const char *about = read_text(project_path("maps/about.ini"));
	unsigned team_counts = 0;
	int maps = 0;
	for (int i = 0; i < files.count; i++) {
		if (!str_equal(path_extension(files.items[i]), ".csv"))
			continue;
		HexMap map = maps_from_file(files.items[i]);
		assert_playable(&map);
		assert_contains(about,
				keep(mem_format("\n%s = ", keep(path_stem(files.items[i])))));
		team_counts |= 1U << map.teams;
		maps++;
		hexmap_free(&map);
	}
	assert_true(maps >= 12);
	assert_int_equal(team_counts, 0x7c);
	strings_free(&files);
}
