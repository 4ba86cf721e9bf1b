#include "base/rng.h"
#include "engine/play/match.h"
#include "games/iteration/rules/log.h"
#include "games/iteration/rules/state.h"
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
	LevelState state = fixture_play(level, "rxzzxr");
	assert_true(state.current == 1 && state.world.on[0]);
	level_state_play(&state, 'x');
	assert_true(state.current == 0 && !state.world.on[0]);
	assert_int_equal(state.world.bodies[1].square, NOWHERE);
	level_state_free(&state);
	level_free(level);
}

TEST(iteration_a_door_interrupts_or_crushes_a_past_self)
{
	Level *level = fixture_level("4\n1\nPDYL\nLink: Lever#1 => Door#1\n");
	LevelState stopped = fixture_play(level, "xxrrzzzzxrzx");
	LevelState crushed = fixture_play(level, "xrrzzzxrzx");
	Fate fates = fixture_fate(&stopped);
	assert_int_equal(fates.stopped_at, 3);
	assert_true(level_state_body(&crushed)->dead);
	assert_false(level_state_play(&crushed, 'r'));
	assert_true(level_state_play(&crushed, 'x'));
	level_state_free(&stopped);
	level_state_free(&crushed);
	level_free(level);
}

TEST(iteration_the_world_is_the_same_forwards_or_rewound)
{
	Level *level = fixture_level(busy);
	for (uint64_t seed = 0; seed < 200; seed++) {
		Rng rng = {seed};
		LevelState state = level_state_start(level);
		for (int i = 0; i < 100; i++) {
			World before = world_copy(&state.world, level);
			level_state_play(&state, "udlrzzx"[rng_below(&rng, 7)]);
			if (state.world.time > before.time) {
				World rewound = level_state_world_at(&state, before.time);
				assert_same_world(level, &before, &rewound);
				world_free(&rewound);
			}
			world_free(&before);
		}
		level_state_free(&state);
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
		LevelState before = level_state_copy(match.state);
		for (int i = rng_below(&rng, 60); i > 0; i--)
			match_undo(&match);
		while (match_redo(&match))
			continue;
		const LevelState *after = match.state;
		assert_true(after->time == before.time && after->current == before.current);
		assert_same_world(after->level, &before.world, &after->world);
		level_state_free(&before);
		match_close(&match);
	}
	source_free(&source);
}

TEST(iteration_the_machine_makes_no_more_than_the_most_selves)
{
	Level *level = fixture_level("2\n1\nPY\n");
	LevelState state = fixture_play(level, "r");
	while (state.count <= MOST_SELVES && level_state_play_all(&state, "zxx", 3) == 3)
		continue;
	assert_int_equal(state.count, 1000);
	assert_string_equal(level_state_refusal(&state, 'z'),
			    "the machine can make no more selves");
	level_state_free(&state);
	level_free(level);
}

TEST(iteration_a_crushed_clone_leaves_no_body_when_its_time_is_up)
{
	Level *level = fixture_level("4\n1\nPY_D\nLink: Plate#1 => Door#1\n");
	LevelState state = fixture_play(level, "rxxxzzzzxrr");
	assert_true(state.current == 1 && state.world.bodies[1].dead);
	level_state_play_all(&state, "xx", 2);
	assert_int_equal(state.world.bodies[1].square, NOWHERE);
	assert_false(state.world.bodies[1].dead);
	assert_int_equal(fixture_fate(&state).died_at, 0);
	level_state_free(&state);
	level_free(level);
}
