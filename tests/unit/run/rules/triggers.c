/* What each action does, and the floors' own games, on the usual pack's things in a bare hall. */
#include "run/rules/forecast.h"
#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "unit/run/fixture.h"

enum { ROW = 8, START = 5 };

/*
 * The Tinker, with 30 of 40 hp, stands at column START of ROW. `row` goes on from the next column,
 * in the letters of terrain and of wanderers, who are hunting.
 */
static RunState *hall(Match *match, const char *row)
{
	*match = seeded_start(1);
	RunState *state = match->state;
	const Pack *pack = &state->descent->pack;
	memset(state->wanderers, 0, sizeof state->wanderers);
	memset(state->spent, true, sizeof state->spent);
	for (Floor *floor = (Floor *)run_floor(state); floor->site_count;)
		params_free(&floor->sites[--floor->site_count].params);
	state->held_count = 0;
	state->hp = 30;
	state->most_hp = 40;
	state->at = (Point){START, ROW};
	for (int i = 0; i <= MOST_ECHO; i++)
		state->trail[i] = state->at;
	Wanderer *one = state->wanderers;
	for (int i = 0; i < FLOOR_TILES; i++) {
		Point at = floor_tile(i);
		int place = at.x - START - 1;
		int letter = !floor_encloses(at)                                     ? '#'
			     : at.y == ROW && place >= 0 && place < (int)strlen(row) ? row[place]
										     : '.';
		for (const Breed *breed = pack->breeds; breed < pack->breeds + pack->breed_count;
		     breed++)
			if (breed->likeness.letter == letter)
				*one++ = (Wanderer){breed, at, breed->hp, .hunting = 6};
		state->ground[at.y][at.x] = ((Floor *)run_floor(state))->ground[at.y][at.x] =
			pack_terrain(pack, pack_terrain(pack, letter) ? letter : '.');
		state->laid[at.y][at.x] = 0;
	}
	sight_look(state);
	return state;
}

static const char *row_of(const RunState *state, int length)
{
	char *row = keep(NEW_ARRAY(char, length + 1));
	for (int i = 0; i < length; i++)
		row[i] = (char)run_ground(state, (Point){START + 1 + i, ROW})->likeness.letter;
	return row;
}

static void give(RunState *state, const char *id)
{
	const Pack *pack = &state->descent->pack;
	items_take(state, PACK_FIND(pack->items, pack->item_count, id));
}

TEST(run_floor_plays_out_as_each_text_says)
{
	static const struct {
		const char *row, *tool, *moves;
		const char *after; /* the ground */
		int x, hp, foe_hp; /* the player's column from START; and the first wanderer's hp */
	} cases[] = {
		{"////", NULL, "e", "////", 5, 30, 0},
		{"////", NULL, "shutter e", "////", 1, 30, 0},
		{"...''''.", NULL, "flare wait", "...WW''.", 0, 30, 0},
		{"...'8~", NULL, "flare wait wait", "...WW:", 0, 30, 0},
		{"'", NULL, "e flare wait", "W", 1, 27, 0},
		{"6.9.9", NULL, "e", "9.6.9", 0, 30, 0},
		{"6.6.X", NULL, "e", "9.9..", 0, 30, 0},
		{"O..O.X", NULL, "e e e e", "O..O.X", 4, 30, 0},
		{"O..O.X", NULL, "e e e e wait", "O..O..", 4, 30, 0},
		{"Fxx.X", NULL, "e", "E``..", 1, 30, 0},
		{"..H", NULL, "e", "..+", 1, 30, 0},
		{"..H", NULL, "shutter e", "..H", 1, 30, 0},
		{"{.", NULL, "e e", "N.", 2, 30, 0},
		{"C", NULL, "e", ".", 0, 30, 0},
		{"U...B", NULL, "e", "...UB", 0, 30, 0},
		{"U...B", NULL, "n se", "U...B", 0, 30, 0},
		{"U..,X", NULL, "e", "...0.", 0, 30, 0},
		{"U...f", NULL, "e", "...U.", 0, 30, 2},
		{"U..,Y", NULL, "e e e ne e se", "U..,Y", 4, 30, 0},
		{"12", NULL, "e e", "21", 2, 30, 0},
		{".}", NULL, "wait wait wait wait", ".}", 0, 30, 0},
		{".}", NULL, "shutter wait wait wait", ".Q", 0, 30, 0},
		{".\\X", NULL, "e wait", ".i.", 1, 30, 0},
		{"zz.X", NULL, "e e", "Nz.X", 2, 30, 0},
		{"zz.X", NULL, "e e e", "NN..", 3, 30, 0},
		{"h", NULL, "e e e e", "", 0, 24, 0},
		{"h", NULL, "flare e e e e", "", 0, 30, 0},
		{"h", "salt", "use:1 wait wait wait", "", 0, 30, 4},
		{"...h", "trap", "use:1:7,8 wait", "...", 0, 30, 0},
		{"...h", "cracker", "use:1", "", 0, 30, 0},
		{"h", "cracker", "use:1", "", 0, 25, 0},
		{"h", "music-box", "use:1 e", "", 0, 30, 1},
		{"h", "bellows", "use:1 wait wait", "", 0, 30, 4},
		{"", "beef-tea", "use:1", "", 0, 40, 0},
		{"", "watch", "e e e use:1", "", 0, 30, 0},
		{"#", "hammer", "use:1", ".", 0, 30, 0},
		{"f", NULL, "wait wait wait", "", 0, 25, 5},
		{"f", NULL, "wait n wait", "", 0, 30, 5},
		{"...g", NULL, "wait wait", "", 0, 27, 4},
		{"...g", NULL, "wait n wait wait", "", 0, 30, 4},
		{"u", NULL, "e wait", "", 0, 30, 3},
		{"u", NULL, "shutter wait", "", 0, 27, 3},
		{"b", NULL, "wait wait", "", 0, 30, 5},
		{"b", NULL, "shutter wait", "", 0, 27, 5},
		{"..A", NULL, "flare", "", 0, 30, 0},
		{"~~..h", NULL, "e wait wait wait", "", 1, 28, 4},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Match match;
		RunState *state = hall(&match, cases[i].row);
		if (cases[i].tool)
			give(state, cases[i].tool);
		run_play(&match, cases[i].moves);
		const char *form = "%s, %s: %s at %d, hp %d and %d";
		assert_string_equal(
			keep(mem_format(form, cases[i].row, cases[i].moves,
					row_of(state, (int)strlen(cases[i].after)),
					state->at.x - START, state->hp, state->wanderers->hp)),
			keep(mem_format(form, cases[i].row, cases[i].moves, cases[i].after,
					cases[i].x, cases[i].hp, cases[i].foe_hp)));
		assert_int_equal(state->tool_count, 0);
		match_close(&match);
	}
}

TEST(run_water_puts_the_lamp_out_and_a_web_costs_turns)
{
	Match match;
	RunState *state = hall(&match, "~.Z");
	assert_int_equal(run_play(&match, "e")->doused, 3);
	assert_refused(&match, "flare");
	assert_false(run_is_lit(state, (Point){START + 3, ROW}));
	assert_int_equal(run_play(&match, "e e")->turns, 5);
	assert_true(run_is_shining(state));
	match_close(&match);
}

TEST(run_noise_wakes_the_blind_and_a_decoy_draws_them_off)
{
	Match match;
	RunState *state = hall(&match, "._...M");
	*state->wanderers =
		(Wanderer){state->wanderers->breed, state->wanderers->at, 3, .asleep = true};
	give(state, "mouse");
	assert_true(run_play(&match, "e")->wanderers->asleep);
	assert_int_equal(run_play(&match, "e")->wanderers->hunting, 5);
	run_play(&match, "use:1:11,4 wait wait wait wait wait wait wait wait wait");
	assert_true(steps_between(state->wanderers->at, (Point){11, 4}) <= 1);
	match_close(&match);
}

TEST(run_wanderers_split_and_hunt_one_another)
{
	Match match;
	hall(&match, "w");
	assert_int_equal(run_play(&match, "e")->wanderers[1].hp, 2);
	match_close(&match);

	RunState *state = hall(&match, "....cr");
	assert_int_equal(run_play(&match, "wait")->wanderers[1].hp, 0);
	assert_int_equal(state->hp, 30);
	match_close(&match);
}

TEST(run_forecasts_say_what_will_happen_and_change_nothing)
{
	Match match;
	RunState *state = hall(&match, "h..R");
	Intent intents[MOST_WANDERERS];
	char text[SENTENCE_SIZE];
	forecast_intents(state, intents);
	assert_string_equal(intents[0].word, "hits 2");
	assert_string_equal(intents[1].word, "nears");
	assert_true(point_equal(intents[1].to, (Point){START + 3, ROW}));
	state->wanderers[1].hp = 0;
	assert_string_equal(forecast_fight(state, state->wanderers, text),
			    "A fight would cost 6 hp and 4 oil, in 4 turns.");
	assert_false(forecast_is_fatal(state, "e"));
	state->hp = 2;
	assert_string_equal(forecast_fight(state, state->wanderers, text),
			    "A fight would kill you.");
	assert_true(forecast_is_fatal(state, "e"));
	assert_int_equal(state->turns, 0);
	match_close(&match);
}

TEST(run_relic_fires_on_its_moments_and_a_circle_of_them_ends)
{
	Match match = corridor_start((Corridor){
		.sections = "'relic it':{'name':'It','text':'-','when':'flared: hp -2, hurt: coins "
			    "3, turn 2: undos 1'},"
			    "'relic loop':{'name':'Loop','text':'-','when':'hurt: hp 1, hp -1'},"});
	RunState *state = match.state;
	give(state, "it");
	run_play(&match, "flare wait wait wait");
	assert_memory_equal(((int[]){state->hp, state->coins, state->undos}), ((int[]){18, 12, 2}),
			    3 * sizeof(int));
	give(state, "loop");
	assert_int_equal(run_play(&match, "flare")->phase, RUN_WALKING);
	match_close(&match);
}

TEST(run_tool_on_a_door_acts_there_once)
{
	Match match = corridor_start(
		(Corridor){.sections = "'tool it':{'name':'It','effects':'cubes.stake -4'},"});
	RunState *state = match.state;
	give(state, "it");
	assert_refused(&match, "use:1");
	run_play(&match, "e use:1 enter leave");
	assert_int_equal(state->hp, 20 - 3);
	assert_int_equal(state->tool_count + items_term(state, "cubes", "stake"), 0);
	match_close(&match);
}

TEST(run_tool_is_kept_where_its_bonus_would_not_count)
{
	Match match = corridor_start(
		(Corridor){.effects = "edge 2",
			   .sections = "'rules':{'most-bonus':'2'},'tool "
				       "it':{'name':'It','effects':'cubes.strikes 4'},"});
	give(match.state, "it");
	run_play(&match, "e");
	assert_refused(&match, "use:1");
	match_close(&match);
}

TEST(run_supply_is_wasted_if_less_than_half_of_it_would_fit)
{
	Match match = seeded_start(1);
	RunState *state = match.state;
	const Pack *pack = &state->descent->pack;
	const Item *bandages = PACK_FIND(pack->items, pack->item_count, "bandages");
	state->hp = state->most_hp - 7;
	assert_true(forecast_is_wasted(state, bandages));
	state->hp--;
	assert_false(forecast_is_wasted(state, bandages));
	match_close(&match);
}
