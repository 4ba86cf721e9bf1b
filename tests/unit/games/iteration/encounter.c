#include "engine/play/match.h"
#include "games/iteration/iteration.h"
#include "games/iteration/solver/generator.h"
#include "games/iteration/solver/search.h"
#include "unit/games/iteration/fixture.h"

enum { USUAL_VAULTS = 9, MOST_VAULTS = 16, MOST_BONUS = 8 };

static Challenge make_vault(uint64_t run_seed, int serial, int whole_undo)
{
	const int dials[] = {7, 6, 1, whole_undo};
	ChallengeOrder order = {.run_seed = run_seed,
				.seed = run_seed + (uint64_t)serial,
				.grade = 1 + serial / 2,
				.serial = serial,
				.dials = dials};
	Challenge challenge = {0};
	assert_true(level_encounter.make(&order, &challenge, &(Diags){0}));
	return challenge;
}

static Match enter(const Challenge *challenge, int ticks)
{
	Match match;
	Params terms = {0};
	Journal journal = {.source = source_copy(&challenge->source)};
	params_merge(&journal.params, &challenge->params);
	params_set_int(&terms, "ticks", ticks);
	level_encounter.stage(&journal, &terms);
	assert_true(match_open(&match, &level_rules, journal, &(Diags){0}));
	params_free(&terms);
	return match;
}

TEST(iteration_vaults_begin_with_light_ideas_and_deal_all_twelve)
{
	unsigned all = 0;
	for (uint64_t seed = 0; seed < 200; seed++) {
		unsigned seen = 0;
		for (int serial = 0; serial < USUAL_VAULTS; serial++) {
			unsigned ideas = ideas_for_vault(seed, serial, false);
			unsigned deep = ideas_for_vault(seed, serial, true);
			int idea = __builtin_ctz(ideas);
			assert_int_equal(ideas & ~seen, 1U << idea);
			assert_int_equal(idea_kinds[idea].weight == 2 || idea >= IDEA_INTERRUPT,
					 serial >= 3);
			assert_true(idea_kinds[idea].weight > 0);
			assert_int_equal(__builtin_popcount(deep), 2);
			seen |= ideas;
			all |= deep;
		}
	}
	assert_int_equal(all, (1U << IDEAS) - 1);
}

TEST(iteration_no_two_vaults_of_a_run_have_the_same_ideas)
{
	for (uint64_t seed = 0; seed < 200; seed++) {
		unsigned dealt[MOST_VAULTS];
		for (int serial = 0; serial < MOST_VAULTS; serial++) {
			dealt[serial] = ideas_for_vault(seed, serial, serial > (int)(seed % 10));
			for (int i = 0; i < serial; i++)
				assert_int_not_equal(dealt[i], dealt[serial]);
		}
		assert_int_equal(dealt[0], 1U << IDEA_HOLD);
	}
}

TEST(iteration_a_vault_names_its_ideas_and_its_line_wins_with_any_twists)
{
	for (int serial = 0; serial < MOST_VAULTS; serial++) {
		Challenge challenge = make_vault(5, serial, 0);
		unsigned ideas = ideas_for_vault(5, serial, 1 + serial / 2 >= 7);
		for (int i = 0; i < IDEAS; i++)
			assert_int_equal(!!strstr(challenge.idea, idea_kinds[i].name),
					 ideas >> i & 1);
		for (unsigned twists = 0; twists <= TWIST_ALL; twists++) {
			params_set(&challenge.params, OPTION_TWISTS, NULL);
			for (int i = 0; level_rules.twists[i].name; i++)
				if (twists >> i & 1)
					twist_turn_on(&challenge.params,
						      level_rules.twists[i].name);
			Match match = enter(&challenge, -challenge.par);
			assert_true(match_play(&match, challenge.line, &(Diags){0}));
			assert_int_equal(match_result(&match).status, STATUS_WON);
			match_close(&match);
		}
		challenge_free(&challenge);
	}
}

TEST(iteration_a_vault_with_the_most_bonus_needs_its_machine_and_pays_the_bonus)
{
	for (int serial = 0; serial < MOST_VAULTS; serial++) {
		Challenge challenge = make_vault(3, serial, 0);
		int spare[2];
		for (int i = 0; i < 2; i++) {
			Match match = enter(&challenge, i * MOST_BONUS);
			Effort effort = {&(Work){0}, .allowed = 1 << 24, .total = 1 << 24};
			Sweep sweep = sweep_search(match.state, &effort);
			assert_true(sweep.finished);
			assert_null(sweep.moves);
			assert_in_range(((const Level *)match.content)->height, 1, 8);
			assert_true(match_play(&match, challenge.line, &(Diags){0}));
			Params terms = {0};
			params_set_int(&terms, "ticks", i * MOST_BONUS);
			level_encounter.settle(match.state, &terms);
			spare[i] = encounter_term(&terms, "spare");
			params_free(&terms);
			match_close(&match);
		}
		assert_true(challenge.par >= 0 && spare[0] >= challenge.par);
		assert_int_equal(spare[1], spare[0] + MOST_BONUS);
		challenge_free(&challenge);
	}
}

TEST(iteration_a_vault_gives_its_goal_after_relics_and_its_undo_by_the_pack)
{
	for (int whole = 0; whole < 2; whole++) {
		Challenge challenge = make_vault(1, 0, whole);
		int critical = (int)strtol(strpbrk(challenge.goal, "123456789"), NULL, 10);
		Match match = enter(&challenge, 8);
		char goal[SENTENCE_SIZE];
		level_encounter.goal(match.state, goal);
		assert_string_equal(
			goal, keep(mem_format("Use the terminal before tick %d.", critical + 8)));
		assert_int_equal(((const Level *)match.content)->undoes_selves, whole);
		match_close(&match);
		challenge_free(&challenge);
	}
}
