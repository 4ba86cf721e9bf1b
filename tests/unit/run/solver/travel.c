/* What holds for every walk that the program chooses, over many floors. */
#include "run/solver/travel.h"

#include "run/rules/moves.h"
#include "run/rules/sight.h"
#include "run/rules/walk.h"
#include "unit/run/fixture.h"

enum { SEEDS = 8, MOST_WALKS = 60 }; /* eight floors a seed, with the lamp in three states */

static int count_known(const RunState *state)
{
	int count = 0;
	for (int i = 0; i < FLOOR_WIDTH * FLOOR_HEIGHT; i++)
		count += state->known[i / FLOOR_WIDTH][i % FLOOR_WIDTH];
	for (int i = 0; i < MOST_SITES; i++)
		count += state->spent[i];
	return count;
}

/* Takes the steps of one "explore". False if there were none. */
static bool check_walk(RunState *state)
{
	const char *why;
	const char *rest = keep(travel_expand(state, "explore", &why));
	int steps = 0;
	bool hurt = false;
	int known = count_known(state);
	bool trodden[FLOOR_HEIGHT][FLOOR_WIDTH] = {{false}};
	for (char step[MOVE_SIZE]; str_word(&rest, step, sizeof step); steps++) {
		RunState before = *state;
		assert_false(hurt);
		trodden[state->at.y][state->at.x] = true;
		assert_int_equal(run_apply(state, step, &why), MOVE_DONE);
		bool stepped = steps_between(before.at, state->at) == 1 &&
			       !(state->events & EVENT_ATTACKED);
		assert_false(stepped && trodden[state->at.y][state->at.x]);
		if (count_known(state) > known)
			memset(trodden, 0, sizeof trodden);
		known = count_known(state);
		hurt = state->hp < before.hp;
		assert_true(state->hp > 0);
		for (int i = 0; i < MOST_WANDERERS; i++) {
			const Wanderer *was = &before.wanderers[i];
			bool woken = was->asleep && run_knows_of(&before, was) &&
				     !state->wanderers[i].asleep;
			/* Noise wakes one too, and a slide may go on into the unknown. */
			bool slid = steps_between(before.at, state->at) > 1;
			bool heard = !point_equal(state->wanderers[i].noise, was->noise) ||
				     !state->wanderers[i].hunting ||
				     state->wanderers[i].hp < was->hp ||
				     run_ground(&before, state->at)->triggers.count;
			bool refilled = !before.oil && state->oil;
			assert_true(!woken || heard || slid || refilled ||
				    state->events & EVENT_ATTACKED ||
				    steps_between(before.at, was->at) <=
					    state->tuning->waking_reach);
		}
	}
	return steps > 0;
}

TEST(run_explore_never_paces_wakes_a_known_sleeper_or_goes_on_hurt)
{
	int walks = 0;
	for (uint64_t seed = 1; seed <= SEEDS; seed++) {
		Match match = seeded_start(seed);
		for (int i = 0; i < 3 * ((const RunState *)match.state)->descent->floor_count;
		     i++) {
			RunState *state = run_state_copy(match.state);
			state->depth = i / 3;
			state->shuttered = i % 3 == 1;
			state->oil = i % 3 == 2 ? 0 : state->oil;
			state->hp = i % 3 == 2 ? 5 : state->hp;
			walk_arrive(state);
			for (int j = 0; j < MOST_WALKS && !run_is_over(state) && check_walk(state);
			     j++)
				walks++;
			run_state_free(state);
		}
		match_close(&match);
	}
	assert_true(walks > SEEDS * 24 * 3);
}

TEST(run_journal_holds_single_steps_and_a_walk_is_one_step_of_them)
{
	Match match = corridor_start((Corridor){0});
	run_play(&match, "4,1");
	assert_int_equal(match.journal.done, 4);
	assert_int_equal(journal_steps(&match.journal), 2);
	assert_string_equal(match.journal.moves[3].text, "e");
	match_close(&match);
}

TEST(run_explore_will_not_end_a_third_time_where_it_shows_nothing_new)
{
	Match match = corridor_start((Corridor){0});
	RunState *state = (RunState *)run_play(&match, "4,1");
	const char *why;
	for (int i = 0; i < 3 * FLOOR_WIDTH; i++)
		state->known[i / FLOOR_WIDTH][i % FLOOR_WIDTH] = i % FLOOR_WIDTH < 20;
	state->oil = 0;
	state->turns = 0;
	assert_string_equal(keep(travel_expand(state, "explore", &why)), "e e e ");
	state->trail[3] = state->trail[9] = (Point){7, 1};
	assert_string_equal(keep(travel_expand(state, "explore", &why)), "");
	assert_contains(why, "keeps turning you back");
	match_close(&match);
}

TEST(run_journey_to_a_door_that_is_shut_away_ends_at_its_room_with_the_clue)
{
	Match match = seeded_start(19);
	RunState *state = match.state;
	const Floor *floor = run_floor(state);
	char word[MOVE_SIZE];
	const char *why;
	memset(state->wanderers, 0, sizeof state->wanderers);
	memset(state->known, true, sizeof state->known);
	travel_word(floor->sites->at, word);
	for (int i = 0; i < MOST_WALKS && *keep(travel_expand(state, word, &why)); i++)
		run_play(&match, word);
	assert_true(point_equal(state->at, floor->room.way_in));
	assert_string_equal(why, floor->room.clue);
	match_close(&match);
}

TEST(run_journey_says_when_a_wanderer_bars_it)
{
	Match match =
		corridor_start((Corridor){.sections = "'wanderer w':{'name':'w','traits':'blind'},",
					  .lairs = "{'breed':0,'at':[3,1],'asleep':true}"});
	const char *why;
	assert_string_equal(keep(travel_expand(match.state, "4,1", &why)), "");
	assert_contains(why, "a wanderer is in the way");
	run_play(&match, "e");
	assert_string_equal(keep(travel_expand(match.state, "explore", &why)), "");
	assert_contains(why, "a wanderer is in the way");
	match_close(&match);

	match = corridor_start((Corridor){
		.sections = "'terrain t':{'name':'t','letter':'[','traits':'doorway','when':'turn "
			    "5: fade'},",
		.ground = "....["});
	assert_string_equal(keep(travel_expand(match.state, "6,1", &why)), "");
	assert_contains(why, "a door that keeps time");
	match_close(&match);
}
