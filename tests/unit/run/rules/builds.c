/* Wagers, edge, relics that chain, keepers, the finale, tiers and deeds. */
#include "run/rules/doors.h"
#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/walk.h"
#include "run/rules/words.h"
#include "unit/run/fixture.h"

#define WAGERS "'rules':{'wager-grade':'1','hinted-percent':'50'},"

static const char *last_news(const RunState *state)
{
	return state->news[state->news_count - 1].text;
}

/* Gives the player the pack's item of that id. */
static const Item *take(Match *match, const char *id)
{
	RunState *state = match->state;
	const Pack *pack = &state->descent->pack;
	const Item *item = PACK_FIND(pack->items, pack->item_count, id);
	assert_non_null(item);
	items_take(state, item);
	return item;
}

TEST(run_wager_won_doubles_the_points_and_gives_two_picks)
{
	Match match = corridor_start(
		(Corridor){.sections = WAGERS, .effects = "hints 2", .keeper = true});
	assert_refused(&match, "wager");
	const RunState *state = run_play(&match, "e wager");
	assert_refused(&match, "hint");
	run_play(&match, "0");
	assert_refused(&match, "undo");
	run_play(&match, "0 leave 1");
	assert_refused(&match, "1");
	run_play(&match, "2");
	assert_int_equal(state->phase, RUN_WALKING);
	int got[] = {state->held_count, run_score(state), state->undos, state->hints, state->hp};
	assert_memory_equal(got, ((int[]){3, 2 * 125, 1, 2, 20}), sizeof got);
	match_close(&match);
}

TEST(run_wager_short_of_par_breaks_the_seal_and_costs_the_stake)
{
	Match match = corridor_start(
		(Corridor){.sections = WAGERS, .effects = "cubes.strikes 4", .keeper = true});
	const RunState *state = run_play(&match, "e wager 1 1 1 1 0 0 leave");
	assert_int_equal(doors_par(state, run_floor(state)->sites), 1 + 4);
	int got[] = {(int)state->phase, state->seals, state->hp};
	assert_memory_equal(got, ((int[]){RUN_WALKING, 1, 13}), sizeof got);
	match_close(&match);
}

TEST(run_no_wager_is_taken_at_an_easy_door_a_relics_door_or_one_with_nothing_to_spare)
{
	static const Corridor cases[] = {
		{.sections = "'rules':{'wager-grade':'2'},", .keeper = true},
		{.sections = WAGERS},
		{.sections = WAGERS, .effects = "cubes.strikes -1", .keeper = true}};
	for (int i = 0; i < COUNT(cases); i++) {
		Match match = corridor_start(cases[i]);
		run_play(&match, "e");
		assert_refused(&match, "wager");
		match_close(&match);
	}
}

TEST(run_bonus_has_a_limit_which_is_lower_in_the_finale_and_so_has_the_bag)
{
	char text[SENTENCE_SIZE];
	Match match = corridor_start((Corridor){
		.sections = "'rules':{'most-bonus':'5','finale-bonus':'2','most-aids':'3'},",
		.effects = "edge 2, cubes.strikes 4, undos 9, hints 9"});
	RunState *state = match.state;
	assert_contains(doors_goal(state, run_floor(state)->sites, text), "in 8 strikes");
	assert_string_equal(words_of_bonus(state, run_floor(state)->sites, text),
			    "+5 strikes, the most that counts here; your edge is spent.");
	state->depth = 2;
	assert_contains(doors_goal(state, run_floor(state)->sites, text), "in 5 strikes");
	assert_int_equal(state->undos, 3);
	assert_int_equal(state->hints, 3);
	assert_string_equal(state->news[state->news_count - 2].text,
			    "Your bag holds only 3 undos.");
	match_close(&match);
}

TEST(run_win_with_a_hint_scores_less_even_if_it_was_lent)
{
	Match match = corridor_start((Corridor){.sections = WAGERS, .effects = "any.hints 1"});
	const RunState *state = run_play(&match, "e enter hint 0 0 leave");
	assert_int_equal(run_score(state), 25 / 2);
	assert_int_equal(state->tallies[WHEN_FLAWLESS], 0);
	match_close(&match);
}

TEST(run_edge_is_spent_at_one_door_and_nothing_takes_a_lock_below_its_par)
{
	char text[SENTENCE_SIZE];
	Match match = corridor_start((Corridor){.effects = "edge 2, cubes.strikes -9"});
	const RunState *state = run_play(&match, "e");
	assert_contains(doors_goal(state, run_site_at(state, state->at), text), "in 4 strikes");
	run_play(&match, "enter 0 0 leave");
	assert_int_equal(state->met->spare, 2);
	assert_int_equal(state->edge, 0);
	match_close(&match);
}

TEST(run_relics_chain_and_each_link_fires_once_and_says_so)
{
	Match match = corridor_start((Corridor){
		.effects = "hp -10, oil -100",
		.sections = "'relic a':{'name':'A','text':'t','when':'flared: coins 1'},"
			    "'relic b':{'name':'B','text':'t','when':'earned: oil 5'},"
			    "'relic c':{'name':'C','text':'t','when':'refilled: coins 2'},"
			    "'relic d':{'name':'D','text':'t','when':'flared every 2: hints 1'},"});
	take(&match, "a");
	take(&match, "b");
	const Item *c = take(&match, "c");
	const Item *d = take(&match, "d");
	const RunState *state = run_play(&match, "flare");
	assert_int_equal(state->coins, 9 + 1 + 2);
	assert_int_equal(state->oil, 200 - 20 + 5);
	assert_string_equal(last_news(state), "C: +2 coins.");
	assert_true(run_has_fired(state, c) && !run_has_fired(state, d));
	run_play(&match, "flare");
	assert_int_equal(state->hints, 1);
	assert_string_equal(state->news[state->news_count - 3].text, "D: +1 hint.");
	run_play(&match, "wait");
	assert_false(run_has_fired(state, c));
	match_close(&match);
}

TEST(run_trigger_on_a_win_may_ask_for_a_margin)
{
	Match match = corridor_start(
		(Corridor){.sections = "'relic a':{'name':'A','text':'t','when':'won 1: edge 3, "
				       "won 2: coins 5, flawless: tool'},"
				       "'tool t':{'name':'T','effects':'any.heal 1'},"});
	take(&match, "a");
	const RunState *state = run_play(&match, "e enter 0 0 leave");
	int got[] = {state->edge, state->coins, state->tool_count};
	assert_memory_equal(got, ((int[]){3, 9, 1}), sizeof got);
	match_close(&match);
}

TEST(run_gauges_scale_an_effect)
{
	Match match = corridor_start(
		(Corridor){.effects = "might 3 per purse, reach 2 per wound, guard 4 per dark"});
	RunState *state = match.state;
	state->coins = 64;
	state->hp = 9;
	assert_int_equal(items_term(state, "", "might"), 6);
	assert_int_equal(items_term(state, "", "reach"), 2);
	assert_int_equal(items_term(state, "", "guard"), 0);
	run_play(&match, "shutter");
	assert_int_equal(items_term(state, "", "guard"), 4);
	match_close(&match);
}

TEST(run_ambush_scorch_and_guard_act_on_wanderers)
{
	Match match = corridor_start((Corridor){
		.effects = "guard 2",
		.sections = "'wanderer w':{'name':'w','hp':'20','traits':'bites 5'},"
			    "'relic a':{'name':'A','text':'t','when':'ambushed: scorch 4'},",
		.lairs = "{'breed':0,'at':[2,1],'asleep':true}"});
	take(&match, "a");
	const RunState *state = run_play(&match, "e e");
	assert_int_equal(state->wanderers->hp, 20 - 3 - 4 - 1);
	assert_int_equal(state->hp, 20 - 2 * 3);
	match_close(&match);
}

TEST(run_tiers_add_up_and_raise_the_score)
{
	Match match = corridor_start(
		(Corridor){.tier = 2,
			   .sections = "'rules':{'tier-percent':'10'},"
				       "'tier 1':{'name':'A','effects':'most-hp -5, cubes.burn 7'},"
				       "'tier 2':{'name':'B','when':'arrived: oil -30'},"
				       "'tier 3':{'name':'C','effects':'coins 50'},"});
	const RunState *state = run_play(&match, "e enter 0 0 leave");
	int got[] = {state->most_hp, state->coins, state->oil, run_score(state)};
	assert_memory_equal(got, ((int[]){15, 9, 300 - 30 - 1 - 10 - 14, 25 + 5}), sizeof got);
	match_close(&match);
}

TEST(run_dream_leaves_its_gains_and_losses)
{
	Match match = corridor_start((Corridor){
		.effects = "hints 2",
		.door = "'game':'morpheus','file':'d.dream','options':{'in-run':'yes'},'content':'"
			"[META]\\nFORMAT : parlor 2\\n[COUNTERS]\\nmost_hp : 1\\nundos : 0\\nhints "
			": 0\\n"
			"[EVENTS]\\n@start :\\nTEXT : t\\nATTACK : a\\nRUN : r\\nIGNORE : i\\nTALK "
			": k\\n"
			"TALK_CONSEQUENCE : -4 most_hp, +3 undos, -1 hints\\n[ORDER]\\n1 : "
			"start\\n'"});
	const RunState *state = run_play(&match, "e enter TALK leave");
	int got[] = {state->most_hp, state->hp, state->undos, state->hints};
	assert_memory_equal(got, ((int[]){16, 16, 4, 1}), sizeof got);
	match_close(&match);
}

/* Puts the player on the first site of a depth. */
static RunState *go_to_depth(Match *match, int depth)
{
	RunState *state = match->state;
	state->depth = depth - 1;
	walk_arrive(state);
	memset(state->wanderers, 0, sizeof state->wanderers);
	state->at = run_floor(state)->sites->at;
	sight_look(state);
	return state;
}

TEST(run_finale_is_announced_and_carries_each_margin_to_the_next_phase)
{
	char text[SENTENCE_SIZE];
	Match match = seeded_start(1);
	RunState *state = go_to_depth(&match, 7);
	const Site *phases = state->descent->floors[7]->sites;
	int told = 0;
	for (int i = 0; i < 4 * state->news_count; i++)
		told += !!strstr(state->news[i / 4].text, words_of_rule(&phases[i % 4], text));
	assert_int_equal(told, 4);

	go_to_depth(&match, 8);
	assert_refused(&match, "wager");
	run_play(&match, "enter leave");
	assert_ptr_equal(run_site_at(state, state->at), phases);
	state->edge = 2;
	run_play(&match, keep(mem_format("enter %s leave", phases[0].line)));
	int margin = state->met[1].spare;
	assert_true(margin > 0);
	assert_int_equal(doors_phase(run_site_at(state, state->at)), 2);
	state->hp = state->most_hp;
	run_play(&match, keep(mem_format("enter leave enter %s leave", phases[1].line)));
	assert_int_equal(margin, 3);
	assert_int_equal(state->met[3].spare, 2);
	assert_int_equal(state->edge, 1);
	assert_int_equal(state->phase, RUN_WALKING);
	assert_true(run_has_met(state, &phases[1].keeper->item.label));
	assert_false(run_has_met(state, &phases[2].keeper->item.label));
	match_close(&match);
}

TEST(run_keeper_bars_undos_and_gives_them_back)
{
	Match match = seeded_start(1);
	RunState *state = go_to_depth(&match, 8);
	const Pack *pack = &state->descent->pack;
	Site *lock = (Site *)&run_floor(state)->sites[1];
	lock->keeper = PACK_FIND(pack->keepers, pack->keeper_count, "turnkey");
	state->undos = 3;
	assert_true(doors_enter(state, lock, false));
	assert_contains(last_news(state), lock->keeper->before);
	assert_int_equal(state->inner.journal.policy.undos, 0);
	run_play(&match, "leave");
	assert_int_equal(state->undos, 3);
	match_close(&match);
}

TEST(run_prices_grow_with_depth_and_relics_cut_them)
{
	Match match = seeded_start(1);
	RunState *state = go_to_depth(&match, 5);
	for (state->site = run_floor(state)->sites; state->site->kind != SITE_SHOP; state->site++)
		continue;
	assert_int_equal(items_offered(state, 0)->price, 30);
	assert_int_equal(items_price(state, 0), 44);
	take(&match, "pedlars-token");
	assert_int_equal(items_price(state, 0), 33);
	match_close(&match);
}

TEST(run_deed_is_done_when_its_moment_has_come_often_enough)
{
	Match match = corridor_start((Corridor){
		.sections = "'character c':{'name':'C','deed':'d','deed-moment':'flared',"
			    "'deed-times':'2'},"});
	const RunState *state = run_play(&match, "flare");
	const Item *earned = &state->descent->pack.items[1];
	assert_false(run_has_earned(state, earned));
	run_play(&match, "flare");
	assert_true(run_has_earned(state, earned));
	assert_false(run_has_earned(state, state->character));
	match_close(&match);
}

TEST(run_each_try_at_the_last_keeper_has_other_dice)
{
	Match match = corridor_start((Corridor){.effects = "most-hp 20, hp 20"});
	RunState *state = go_to_depth(&match, 2);
	assert_int_equal(run_play(&match, "enter")->inner.journal.seed, 1);
	run_play(&match, "leave enter");
	assert_int_equal(state->inner.journal.seed, 2);
	match_close(&match);
}

TEST(run_lamp_that_was_put_out_is_lit_again_on_the_next_floor)
{
	Match match = corridor_start((Corridor){0});
	RunState *state = (RunState *)run_play(&match, "e e e");
	state->doused = 5;
	assert_int_equal(run_play(&match, "enter")->doused, 0);
	match_close(&match);
}
