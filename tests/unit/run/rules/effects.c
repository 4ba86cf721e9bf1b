/* The exact value of each effect that an item may have. */
#include "run/rules/effects.h"

#include "unit/run/fixture.h"

#define VAULT                                                                                      \
	"'game':'iteration','file':'v.txt','line':'r r r "                                         \
	"z','options':{},'content':'9\\n1\\nP..T\\n'"
#define SKIRMISH                                                                                   \
	"'game':'influence','file':'s.csv','options':{'agents':'person,normal'},"                  \
	"'content':'5,1,2\\n3:1,0,0,0,6:2\\n'"
#define DREAM_TEXT                                                                                 \
	"[META]\\nFORMAT : parlor 2\\n[EVENTS]\\n@start :\\nTEXT : t\\nATTACK : a\\nRUN : "        \
	"r\\nIGNORE : i\\nTALK : k\\n[ORDER]\\n1 : start\\n"
#define DREAM "'game':'morpheus','file':'d.dream','options':{},'content':'" DREAM_TEXT "'"

static Match entered(const char *effects, const char *door)
{
	Match match = corridor_start((Corridor){.effects = effects, .door = door});
	run_play(&match, "e enter");
	return match;
}

TEST(run_effects_that_act_at_once_add_their_amounts)
{
	Match match = corridor_start((Corridor){.effects = "hp -4, oil -40, hints 6, points 70"});
	const RunState *state = match.state;
	int held[] = {state->most_hp, state->hp,    state->oil,      state->coins,
		      state->undos,   state->hints, run_score(state)};
	assert_memory_equal(held, ((int[]){20, 17, 260, 9, 1, 6, 70}), sizeof held);
	match_close(&match);
}

TEST(run_effects_of_a_win_heal_and_pay)
{
	Match match = entered("hp -10, cubes.heal 2, any.heal 3, cubes.prize 30", NULL);
	const RunState *state = run_play(&match, "0 0 leave");
	assert_int_equal(state->hp, 11 + 5);
	assert_int_equal(state->coins, 9 + 30);
	assert_int_equal(run_score(state), 20 + 5);
	match_close(&match);
}

TEST(run_effects_change_the_stake_but_never_to_nothing)
{
	static const struct {
		const char *effects;
		int hp;
	} cases[] = {{"cubes.stake 2", 11},
		     {"any.stake -3", 16},
		     {"any.stake -30", 19},
		     {"iteration.stake 5", 13}};
	for (int i = 0; i < COUNT(cases); i++) {
		Match match = entered(cases[i].effects, NULL);
		assert_int_equal(run_play(&match, "leave")->hp, cases[i].hp);
		match_close(&match);
	}
}

TEST(run_effects_give_free_undos_hints_and_first_moves)
{
	Match match = entered("any.undos 2, iteration.hints 4, iteration.opening 2", VAULT);
	const Journal *inner = &((const RunState *)match.state)->inner.journal;
	assert_int_equal(inner->policy.undos, 1 + 2);
	assert_int_equal(inner->policy.hints, 4);
	assert_int_equal(inner->done, 2);
	match_close(&match);
}

TEST(run_effects_set_each_games_own_terms)
{
	static const struct {
		const char *effects, *door, *option, *wanted;
	} cases[] = {
		{"", VAULT, NULL, "Critical: 20\n"},
		{"iteration.ticks 4", VAULT, NULL, "Critical: 24\n"},
		{"cubes.strikes -1", NULL, "strikes", "2"},
		{"influence.troops 2", SKIRMISH, NULL, "5,1,2\n5:1,0,0,0,6:2\n"},
		{"influence.sap 2", SKIRMISH, NULL, "5,1,2\n3:1,0,0,0,4:2\n"},
		{"influence.outposts 1", SKIRMISH, NULL, "5,1,2\n3:1,0,3:1,0,6:2\n"},
		{"influence.folly 1", SKIRMISH, "agents", "person,easy"},
		{"influence.fog 1", SKIRMISH, "fog", ""},
		{"morpheus.STR 1, morpheus.INT 2, morpheus.LUC 3", DREAM, "with",
		 "hp=20, END=2, STR=6, INT=7, LUC=8, coins=9, oil=299, depth=1"},
	};
	for (int i = 0; i < COUNT(cases); i++) {
		Match match = corridor_start(
			(Corridor){.effects = cases[i].effects, .door = cases[i].door});
		const Journal *inner = &run_play(&match, "e enter")->inner.journal;
		if (cases[i].option)
			assert_string_equal(params_get(&inner->params, cases[i].option),
					    cases[i].wanted);
		else
			assert_contains(inner->source.bytes, cases[i].wanted);
		match_close(&match);
	}
}

TEST(run_effects_of_might_and_stealth_last)
{
	Match match = corridor_start(
		(Corridor){.effects = "might 2, stealth 1",
			   .sections = "'wanderer ox':{'name':'ox','letter':'o','hp':'20'},",
			   .lairs = "{'breed':0,'at':[2,1],'asleep':true}"});
	const RunState *state = match.state;
	for (int i = 0; i < 50; i++)
		run_play(&match, "wait");
	assert_true(state->wanderers[0].asleep);
	assert_int_equal(run_play(&match, "e")->wanderers[0].hp, 20 - 3 * 3);
	assert_int_equal(run_play(&match, "e")->wanderers[0].hp, 20 - 3 * 3 - 3);
	match_close(&match);
}
