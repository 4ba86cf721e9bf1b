/* Twists, and the skirmishes that must stay winnable under them. */
#include <string.h>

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
	/* Three besiegers would take 2 from it, but it keeps its last. */
	assert_contains(replay("2,3,2\n1:1,1:1\n2:2\n1:1\n", "--twists siege", "end"),
			"[[2,1],null]");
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
		maps_assert_coherent(&map);
		if (!maps_is_one_piece(&map))
			FAIL("%s is in pieces", skirmish_ideas[i / 4].name);
		hexmap_free(&map);
	}
}

static Match open_skirmish(const Challenge *challenge, unsigned twists, const Params *terms)
{
	Journal journal = {.game = mem_string("influence"),
			   .source = source_copy(&challenge->source),
			   .seed = challenge->dice};
	params_merge(&journal.params, &challenge->params);
	twists_write(lineup_twists, twists, &journal.params);
	hexmap_encounter.stage(&journal, terms);
	Match match;
	assert_true(match_open(&match, &hexmap_rules, journal, &(Diags){0}));
	return match;
}

static Hint hint_for(const Match *match)
{
	Hint hint = {0};
	hexmap_rules.hint(match->state, &(Work){0}, &hint);
	return hint;
}

static void assert_hints_win(const Challenge *challenge, unsigned twists, const Params *terms)
{
	Match match = open_skirmish(challenge, twists, terms);
	char goal[SENTENCE_SIZE];
	hexmap_encounter.goal(match.state, goal);
	if (!terms->count)
		assert_string_equal(goal, challenge->goal);
	while (match_result(&match).status == STATUS_PLAYING) {
		if (match_computer_move(&match))
			continue;
		Hint hint = hint_for(&match);
		assert_false(str_starts(hint.step, "No win"));
		assert_int_equal(match_move(&match, hint.move, true, NULL), MOVE_DONE);
	}
	assert_int_equal(match_result(&match).status, STATUS_WON);
	match_close(&match);
}

/* One round on that map, in which the player only ends both phases. */
static Match idle_skirmish(const char *csv)
{
	Challenge challenge = {.source = source_from("s.csv", csv, strlen(csv))};
	params_set(&challenge.params, "rounds", "1");
	Match match = open_skirmish(&challenge, 0, &(Params){0});
	challenge_free(&challenge);
	return match;
}

static void assert_verdict(const char *csv, Status status, const char *verdict)
{
	Match match = idle_skirmish(csv);
	while (match_result(&match).status == STATUS_PLAYING)
		if (!match_computer_move(&match))
			match_move(&match, "end", true, NULL);
	char text[SENTENCE_SIZE];
	hexmap_rules.describe(match.state, text);
	assert_string_equal(text, verdict);
	assert_int_equal(match_result(&match).status, status);
	match_close(&match);
}

TEST(influence_skirmish_explains_a_tie)
{
	assert_verdict("4,1,2\n1:1,8,8,1:2\n", STATUS_DRAWN,
		       "a tie is a loss here: only a win opens the door");
	assert_verdict("4,1,2\n0:1,8,8,1:2\n", STATUS_LOST,
		       "a tie in cells, so strength decides: your 1 to 2");
	assert_verdict("4,1,2\n1:1,8,1:2,1:2\n", STATUS_LOST, "B wins in round 1");
}

TEST(influence_skirmish_hint_says_when_no_win_is_left)
{
	Match match = idle_skirmish("4,1,2\n1:1,8,1:2,1:2\n");
	assert_string_equal(hint_for(&match).step,
			    "No win is in sight. No attack is worth its cost: end them, and grow.");
	assert_null(hexmap_encounter.plan(match.state));
	match_close(&match);
}

TEST(influence_relay_stage_is_a_round)
{
	Source source = source_from("m.csv", "4,1,2\n1:1,8,8,1:2\n", 18);
	Match match;
	assert_true(match_start(&match, &hexmap_rules, &source, &(Params){0}, &(Diags){0}));
	match_play_by_hand(&match);
	/* Each team ends its attacks, and then its growth. */
	for (int ends = 0; ends < 9; ends++) {
		assert_int_equal(hexmap_rules.relay_stage(match.state), 1 + ends / 4);
		assert_int_equal(match_move(&match, "end", true, NULL), MOVE_DONE);
	}
	match_close(&match);
	source_free(&source);
}

TEST(influence_skirmishes_repeat_no_idea_and_their_hints_win_with_any_relics)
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
			Params terms = {0};
			assert_hints_win(&challenge, 0, &terms);
			params_set_int(&terms, "troops", serial % 7);
			params_set_int(&terms, "fog", serial % 3 == 0);
			params_set_int(&terms, "folly", serial % 5 == 0);
			assert_hints_win(&challenge, (unsigned)serial % 16, &terms);
			params_free(&terms);
			challenge_free(&challenge);
		}
		free(seen);
	}
}

TEST(influence_a_rival_with_an_army_is_fought_with_no_ally)
{
	int dials[MOST_DIALS] = {0};
	for (int army = 0; army < 2; army++) {
		for (int i = 0; hexmap_encounter.dials[i].name; i++)
			dials[i] = str_equal(hexmap_encounter.dials[i].name, "rival-troops")
					   ? army
					   : hexmap_encounter.dials[i].usual;
		int allied = 0;
		for (int serial = 0; serial < SKIRMISH_IDEAS - 1; serial++) {
			Challenge challenge = {0};
			ChallengeOrder order = {1, (uint64_t)serial, 1, serial, .dials = dials};
			assert_true(hexmap_encounter.make(&order, &challenge, &(Diags){0}));
			allied += params_get(&challenge.params, "alliances") != NULL;
			challenge_free(&challenge);
		}
		assert_int_equal(allied, !army);
	}
}
