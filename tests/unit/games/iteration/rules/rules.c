#include "games/iteration/rules/rules.h"
#include "base/rng.h"
#include "engine/play/match.h"
#include "games/iteration/rules/fate.h"
#include "unit/games/iteration/fixture.h"

static const char busy[] = "5\n3\nPYlD_\nd=YDL\nY_dlY\nTimelimit: 30\nLink: Lever#1 => Door#1\n"
			   "Link: Plate#2 ~> Door#3\nLink: Alarm#1 => Lever#3\n";

static void assert_same_world(const Level *level, const World *a, const World *b)
{
	assert_int_equal(a->time, b->time);
	assert_memory_equal(a->on, b->on, (size_t)level_devices(level));
	for (int i = 0; i < MIN(a->count, b->count); i++)
		assert_true(a->bodies[i].square == b->bodies[i].square &&
			    a->bodies[i].dead == b->bodies[i].dead);
}

TEST(iteration_a_clone_vanishes_and_frees_its_plate)
{
	Level *level = fixture_level("3\n1\nPY_\n");
	History history = fixture_play(level, "rxzzxr");
	assert_true(history.current == 1 && history.world.on[0]);
	history_play(&history, 'x');
	assert_true(history.current == 0 && !history.world.on[0]);
	assert_int_equal(history.world.bodies[1].square, NOWHERE);
	history_free(&history);
	level_free(level);
}

TEST(iteration_a_door_interrupts_or_crushes_a_past_self)
{
	Level *level = fixture_level("4\n1\nPDYL\nLink: Lever#1 => Door#1\n");
	History stopped = fixture_play(level, "xxrrzzzzxrzx");
	History crushed = fixture_play(level, "xrrzzzxrzx");
	Fate *fates = fates_foresee(&stopped);
	assert_string_equal(keep(fate_describe(fates, 0)), "A is interrupted at 3: Door#1 is shut");
	assert_true(history_body(&crushed)->dead);
	assert_false(history_play(&crushed, 'r'));
	assert_true(history_play(&crushed, 'x'));
	free(fates);
	history_free(&stopped);
	history_free(&crushed);
	level_free(level);
}

TEST(iteration_the_world_is_the_same_forwards_or_rewound)
{
	Level *level = fixture_level(busy);
	for (uint64_t seed = 0; seed < 200; seed++) {
		Rng rng = {seed};
		History history = history_start(level);
		for (int i = 0; i < 100; i++) {
			World before = world_copy(&history.world, level);
			history_play(&history, "udlrzzx"[rng_below(&rng, 7)]);
			if (history.world.time > before.time) {
				World rewound = history_world_at(&history, before.time);
				assert_same_world(level, &before, &rewound);
				world_free(&rewound);
			}
			world_free(&before);
		}
		history_free(&history);
	}
	level_free(level);
}

TEST(iteration_undo_then_redo_changes_nothing)
{
	Source source = source_from("l.txt", busy, strlen(busy));
	for (uint64_t seed = 0; seed < 50; seed++) {
		Rng rng = {seed};
		Match match;
		assert_true(match_start(&match, &level_rules, &source, &(Params){0}, &(Diags){0}));
		for (int i = 0; i < 100; i++)
			match_move(&match, (char[]){"udlrzzx"[rng_below(&rng, 7)], '\0'}, true,
				   NULL);
		History before = history_copy(match.state);
		for (int i = rng_below(&rng, 60); i > 0; i--)
			match_undo(&match);
		while (match_redo(&match))
			continue;
		const History *after = match.state;
		assert_true(after->time == before.time && after->current == before.current);
		assert_same_world(after->level, &before.world, &after->world);
		history_free(&before);
		match_close(&match);
	}
	source_free(&source);
}
