/* Twists, and the skirmishes that must stay winnable under them. */
#include "base/str.h"
#include "engine/play/match.h"
#include "games/influence/influence.h"
#include "games/influence/rules/state.h"
#include "games/influence/solver/opponent.h"
#include "games/influence/solver/skirmish.h"
#include "unit/games/influence/fixture.h"

static const char *replay(const char *map, const char *options, const char *moves)
{
	return run_shell("printf '%s' >a.csv; parlor replay a.csv --dialect documented --json %s "
			 "--moves '%s' 2>&1",
			 map, options, moves)
		.out;
}

TEST(influence_twist_pincer_takes_what_lies_between)
{
	const char *map = "5,1,2\\n4:1,0:0,8:2,1:1,1:2\\n";
	assert_contains(replay(map, "--twists pincer", "0,0/2"), "[[1,1],[1,3],[1,1],[1,1],[2,1]]");
	assert_contains(replay(map, "", "0,0/2"), "[[1,1],[1,3],[2,8],[1,1],[2,1]]");
	assert_contains(replay("5,1,2\\n4:1,0:0,8:2,1:1,1:0\\n", "--twists pincer", "0,0/2"),
			"\"status\":\"over\",\"winner\":1");
}

TEST(influence_twist_rearguard_keeps_half_for_people_alone)
{
	const char *map = "5,1,2\\n7:1,2:0,0:0,2:0,7:2\\n";
	const char *moves = "0,0/2 end end 4,0/5";
	assert_contains(replay(map, "--twists rearguard", moves),
			"[[1,5],[1,5],[0,0],[2,5],[2,1]]");
	assert_contains(replay(map, "--twists rearguard --agents person,person", moves),
			"[2,5],[2,3]]");
	assert_contains(replay(map, "--twists rearguard --agents hard,person", moves),
			"[[1,3],[1,5],[0,0],[2,5],[2,3]]");
}

TEST(influence_twist_supply_calls_up_the_rear)
{
	const char *out = replay("4,1,2\\n6:1,3:1,0:0,1:2\\n", "--twists supply", "end");
	assert_contains(out, "\"to_grow\":7");
	assert_contains(out, "[[1,1],[1,3],[0,0],[2,1]]");
}

TEST(influence_twist_siege_wears_down_rivals_that_face_several)
{
	assert_contains(replay("6,1,2\\n1:1,5:2,1:1,5:0,1:1,5:2\\n", "--twists siege", "end"),
			"[[1,1],[2,4],[1,1],[0,5],[1,1],[2,5]]");
}

TEST(influence_opponents_give_only_legal_orders_under_twists)
{
	Rng rng = {3};
	for (int game = 0; game < 80; game++) {
		HexMap map = maps_at_random(&rng, 6);
		Lineup lineup = lineup_default(map.teams, AGENT_NORMAL);
		lineup.rounds = 4;
		lineup.fog = game % 2;
		for (int team = 1; team <= map.teams; team++)
			lineup.twists[team] = (uint8_t)rng_below(&rng, 1 << LINEUP_TWISTS);
		Battle battle = battle_start(&map, &lineup);
		Battle referee = battle_copy(&battle);
		while (battle.phase != PHASE_OVER) {
			Orders log = {0};
			opponent_play(&battle, (Agent)(AGENT_RANDOM + game % 5), 9, &log);
			for (int i = 0; i < log.count; i++) {
				assert_null(order_refuse(&referee, log.items[i]));
				order_obey(&referee, log.items[i], 9);
			}
			free(log.items);
		}
		assert_true(hexmap_equal(&battle.map, &referee.map));
		battle_free(&battle);
		battle_free(&referee);
		hexmap_free(&map);
	}
}

TEST(influence_skirmish_maps_are_one_piece)
{
	for (int i = 0; i < SKIRMISH_IDEAS * 4; i++) {
		HexMap map = skirmish_draw(&skirmish_ideas[i / 4], 3, &(Rng){(uint64_t)i});
		int largest;
		maps_assert_coherent(&map);
		if (hexmap_regions(&map, (int[64]){0}, &largest) != 1)
			FAIL("%s is in pieces", skirmish_ideas[i / 4].name);
		hexmap_free(&map);
	}
}

static void assert_winnable(const Challenge *challenge, unsigned twists)
{
	Journal journal = {.game = mem_string("influence"),
			   .source = source_copy(&challenge->source),
			   .seed = challenge->dice};
	params_merge(&journal.params, &challenge->params);
	twists_write(lineup_twists, twists, &journal.params);
	hexmap_encounter.stage(&journal, &(Params){0});
	Match match;
	Diags diags = {0};
	assert_true(match_open(&match, &hexmap_rules, journal, &diags));
	char goal[SENTENCE_SIZE];
	hexmap_encounter.goal(match.state, goal);
	assert_string_equal(goal, challenge->goal);
	Battle *battle = &((HexMapState *)match.state)->battle;
	while (battle->phase != PHASE_OVER)
		opponent_play(battle,
			      battle->team == 1 ? AGENT_NORMAL
						: battle->lineup->agents[battle->team],
			      challenge->dice, NULL);
	assert_int_equal(battle->winner, 1);
	match_close(&match);
	diags_free(&diags);
}

TEST(influence_skirmishes_repeat_no_idea_and_can_be_won_under_any_twists)
{
	int dials[MOST_DIALS] = {0};
	for (int i = 0; hexmap_encounter.dials[i].name; i++)
		dials[i] = hexmap_encounter.dials[i].usual;
	for (int grade = 1; grade <= MOST_GRADE; grade += 3) {
		char *seen = mem_string("");
		for (int serial = 0; serial < SKIRMISH_IDEAS; serial++) {
			Challenge challenge = {0};
			ChallengeOrder order = {(uint64_t)grade, (uint64_t)serial, grade, serial,
						.dials = dials};
			assert_true(hexmap_encounter.make(&order, &challenge, &(Diags){0}));
			assert_false(str_among(challenge.idea, seen));
			mem_replace(&seen, mem_format("%s %s", seen, challenge.idea));
			for (unsigned twists = 0; twists < 1 << LINEUP_TWISTS; twists++)
				assert_winnable(&challenge, twists);
			challenge_free(&challenge);
		}
		free(seen);
	}
}
