#include "base/str.h"
#include "games/morpheus/format/format.h"
#include "games/morpheus/solver/solver.h"
#include "support/test.h"

static const char *const names[] = {"lost-property", "the-forty-second-lamp", "wet-floor"};

static char *path_of(const char *name)
{
	return project_path(keep(mem_format("cartridges/%s.dream", name)));
}

/* This plays its tests too. */
static Dream *load(int index)
{
	Source source = text_source(names[index], read_text(path_of(names[index])));
	Diags diags = {0};
	Dream *dream = dream_check(&source, false, &diags);
	if (diags.count)
		FAIL("%s", diags.items->text);
	return dream;
}

static void replay_to(const char *name, const Playtest *playtest, const Tally *tally,
		      const char *wanted)
{
	Ran ran = run_shell("parlor replay '%s' --json --seed %d --moves '%s'", path_of(name),
			    (int)tally->seed, keep(playtest_moves(playtest, tally->seed)));
	assert_contains(ran.out, wanted);
}

TEST(morpheus_cartridges_are_sound_and_random_dreamers_reach_every_event)
{
	for (int i = 0; i < COUNT(names); i++) {
		Dream *dream = load(i);
		Playtest playtest = playtest_run(dream, false, 1, 20000, &(Work){0});
		assert_int_equal(playtest.endless.runs, 0);
		for (int j = 0; j < dream->events.count; j++)
			assert_true(playtest.reached[j]);
		replay_to(names[i], &playtest, &playtest.dead, "\"status\":\"dead\"");
		if (str_equal(names[i], "wet-floor"))
			assert_true(playtest.finished.runs < playtest.runs / 100);
		playtest_free(&playtest);
		dream_free(dream);
	}
}

TEST(morpheus_careful_dreamers_come_through)
{
	for (int i = 0; i < COUNT(names); i++) {
		Dream *dream = load(i);
		Playtest playtest = playtest_run(dream, true, 1, 40, &(Work){0});
		assert_true(playtest.finished.runs > playtest.runs * 4 / 5);
		replay_to(names[i], &playtest, &playtest.finished, "\"status\":\"finished\"");
		playtest_free(&playtest);
		dream_free(dream);
	}
}

static bool is_tested(const Dream *dream, const Card *ending)
{
	for (int i = 0; i < dream->tests.count; i++) {
		const Clause *reach = dream_plain_clause(&dream->tests.cards[i], KEY_REACH);
		if (reach && str_equal(reach->text, ending->id))
			return true;
	}
	return false;
}

/* Records know an ending by its name, so a new name would take it from those who found it. */
TEST(morpheus_every_ending_has_a_test_and_its_released_name)
{
	static const char *const released[] = {
		"",
		"The Ten Past Four/The Count Is Correct/Thirty-Two/A Hundred and Seven/Above the "
		"Water "
		"Line/Forty-Two/A Dry Valley/By the Collar/Forty-One/",
		"Full Stop/Dirt, on Purpose/The Next Day/Out of Service/"};
	for (int i = 0; i < COUNT(names); i++) {
		Dream *dream = load(i);
		const char *found = "";
		for (int j = 0; j < dream->endings.count; j++) {
			assert_true(is_tested(dream, &dream->endings.cards[j]));
			found = keep(mem_format("%s%s/", found, dream->endings.cards[j].name));
		}
		assert_string_equal(found, released[i]);
		dream_free(dream);
	}
}

/* The usual rules would let one roll of RUN or TALK end a fight. */
TEST(morpheus_no_enemy_of_ours_leaves_its_fight_to_luck)
{
	for (int i = 0; i < COUNT(names); i++) {
		Dream *dream = load(i);
		for (int j = 0; j < dream->enemies.count; j++) {
			const Card *enemy = &dream->enemies.cards[j];
			assert_true(enemy->first[KEY_TEXT]);
			for (int action = RUN; action <= TALK; action += TALK - RUN)
				assert_true(dream_plain_clause(enemy, KEY_CONSEQUENCE + action) ||
					    dream_plain_clause(enemy, KEY_BLOCKED + action));
		}
		dream_free(dream);
	}
}
