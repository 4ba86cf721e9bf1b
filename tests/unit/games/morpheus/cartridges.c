#include "base/str.h"
#include "games/morpheus/format/check.h"
#include "games/morpheus/solver/playtest.h"
#include "support/test.h"

static const char *const names[] = {"lost-property", "the-forty-second-lamp", "wet-floor"};

static char *path_of(const char *name)
{
	return project_path(keep(mem_format("cartridges/%s.dream", name)));
}

/* The first keeps to the original language. */
static Dream *load(int index)
{
	Source source = text_source(names[index], read_text(path_of(names[index])));
	Diags diags = {0};
	Dream *dream = dream_check(&source, index == 0, &diags);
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
		Playtest playtest = playtest_run(dream, DREAMER_RANDOM, 1, 20000, &(Work){0});
		assert_int_equal(playtest.endless.runs, 0);
		for (int j = 0; j < dream->events.count; j++)
			assert_true(playtest.reached[j]);
		replay_to(names[i], &playtest, &playtest.finished, "\"status\":\"finished\"");
		if (str_equal(names[i], "wet-floor"))
			assert_true(playtest.finished.runs < playtest.runs / 20);
		playtest_free(&playtest);
		dream_free(dream);
	}
}

TEST(morpheus_a_path_replays_to_every_ending)
{
	for (int i = 1; i < COUNT(names); i++) {
		Dream *dream = load(i);
		bool careful = str_equal(names[i], "wet-floor");
		Playtest playtest = playtest_run(dream, careful ? DREAMER_CAREFUL : DREAMER_RANDOM,
						 1, 500, &(Work){0});
		assert_true(playtest.finished.runs > playtest.runs * 4 / 5);
		for (int j = 0; j < dream->endings.count; j++)
			replay_to(
				names[i], &playtest,
				j == dream->death ? &playtest.dead : &playtest.endings[j + 1],
				keep(mem_format("\"ending\":\"%s\"", dream->endings.cards[j].id)));
		playtest_free(&playtest);
		dream_free(dream);
	}
}
