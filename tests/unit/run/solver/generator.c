/* What every new run must hold, and that the bots can play it. */
#include "run/solver/generator.h"
#include "run/format/sections.h"
#include "run/rules/doors.h"
#include "run/rules/items.h"
#include "run/rules/moves.h"
#include "run/rules/sight.h"
#include "run/rules/walk.h"
#include "run/solver/travel.h"
#include "unit/run/fixture.h"

TEST(run_floors_are_joined_and_offer_more_than_the_stairs_need)
{
	for (uint64_t seed = 1; seed <= 5; seed++) {
		Match match = seeded_start(seed);
		RunState *state = match.state;
		unsigned keepers = 0;
		for (state->depth = 0; state->depth < state->descent->floor_count;) {
			state->forks[state->depth] =
				(int)seed % state->descent->fork_counts[state->depth];
			walk_arrive(state);
			const Floor *floor = run_floor(state);
			Distances distances;
			sight_measure(state, floor->start, &distances);
			int doors = 0;
			for (const Site *site = floor->sites;
			     site < floor->sites + floor->site_count; site++) {
				bool shut_away = rect_contains(floor->room.area, site->at);
				assert_true(site_is_find(site) || shut_away ||
					    distance_to(&distances, site->at) < UNREACHED);
				doors += site->encounter && !shut_away;
				assert_true(site->kind != SITE_DOOR ||
					    shut_away == (site->offer.count > 1));
				for (int i = 0; site->kind == SITE_KEEPER && encounter_at(i); i++)
					keepers |= (unsigned)(encounter_at(i) == site->encounter)
						   << i;
			}
			assert_true(doors > floor->seals);
		}
		assert_int_equal(keepers, 0xf);
		match_close(&match);
	}
}

static const Item *item_named(const RunState *state, const char *name)
{
	for (int i = 0; i < state->descent->pack.item_count; i++)
		if (str_equal(state->descent->pack.items[i].label.name, name))
			return &state->descent->pack.items[i];
	FAIL("there is no %s", name);
}

TEST(run_lines_still_win_under_the_relics_that_have_a_price)
{
	for (uint64_t seed = 1; seed <= 3; seed++) {
		Match match = seeded_start(seed);
		RunState *state = match.state;
		((Descent *)state->descent)->tier = MOST_TIERS;
		items_take(state, item_named(state, "Glass Hammer"));
		for (int i = 0; i < state->descent->floor_count * MOST_SITES; i++) {
			const Site *site =
				&state->descent->floors[i / MOST_SITES]->sites[i % MOST_SITES];
			if (!site->line)
				continue;
			state->depth = 1 + i / MOST_SITES;
			assert_true(doors_enter(state, site, false));
			assert_true(match_play(&state->inner, site->line, &(Diags){0}));
			assert_int_equal(match_result(&state->inner).status, STATUS_WON);
			match_close(&state->inner);
		}
		match_close(&match);
	}
}

/* All that the player would be playing, and playing for, at each door of the first two floors. */
static char *set_up_of(RunState *state)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	for (int i = 0; i < 2 * MOST_SITES; i++) {
		const Site *site = &state->descent->floors[i / MOST_SITES]->sites[i % MOST_SITES];
		if (!site->encounter)
			continue;
		const char *game = site->encounter->game;
		assert_true(doors_enter(state, site, false));
		state->inner.journal.seed = 0;
		state->inner.journal.key = mem_string("");
		journal_write(&state->inner.journal, out);
		fprintf(out, "%d %d %d", doors_stake(state, site), items_term(state, game, "heal"),
			items_term(state, game, "prize"));
		state->met[state->met_count - 1] = (Meeting){site, true, 2, false};
		match_close(&state->inner);
	}
	fclose(out);
	return keep(text);
}

TEST(run_relics_each_fire_or_change_an_encounter_and_few_are_plain_numbers)
{
	Match match = seeded_start(1);
	RunState *state = match.state;
	set_up_of(state);
	int met = state->met_count;
	int relics = 0;
	int plain = 0;
	state->coins = 90;
	state->hp = 1;
	state->tools[state->tool_count++] = item_named(state, "Matches");
	const char *bare = set_up_of(state);
	for (int i = 0; i < state->descent->pack.item_count; i++) {
		const Item *item = &state->descent->pack.items[i];
		if (item->origin != FOUND_RELIC)
			continue;
		state->met_count = met;
		state->held[1] = item;
		state->held_count = 2;
		const ItemEffect *first = item->effects.items;
		if (*first->game && str_equal(set_up_of(state), bare))
			FAIL("%s changes nothing", item->label.name);
		const Encounter *encounter = encounter_of(first->game);
		relics++;
		plain += !item->triggers.count &&
			 !(encounter && twist_find(encounter->rules->twists, first->term) >= 0);
	}
	assert_true(relics >= 60 && 3 * plain <= relics);
	match_close(&match);
}

TEST(run_dreams_are_many_and_sound)
{
	const char *folder = project_path("cartridges/run");
	Ran ran = run_shell("parlor check '%s'/*/*.dream", folder);
	assert_int_equal(ran.status, 0);
	assert_string_equal(ran.err, "");
	assert_string_equal(
		run_shell("cat '%s'/*/*.dream | grep -c '^@' | awk '$1 < 40'", folder).out, "");
}

TEST(run_bots_moves_replay_from_the_command_line)
{
	json_t *played =
		json_loads(run_shell("parlor run --bot careful --seed 2 --json").out, 0, NULL);
	assert_non_null(json_string_value(json_object_get(played, "cause")));
	write_text("moves", json_string_value(json_object_get(played, "moves")));
	json_t *replayed = json_loads(
		run_shell("parlor run --seed 2 --json --moves \"$(cat moves)\"").out, 0, NULL);
	assert_true(json_equal(played, replayed));
	json_decref(played);
	json_decref(replayed);

	assert_contains(run_shell("parlor run --bot random --runs 2").out, "won 0 of 2");
	assert_string_equal(run_shell("parlor scores").out, "");
	assert_int_equal(run_shell("parlor run --moves '1 fly'").status, 1);
	assert_int_equal(run_shell("parlor run --daily --seed 1").status, 2);
	assert_int_equal(run_shell("parlor run --kiosk --bot hasty").status, 2);
}

TEST(run_stairs_lead_to_other_floors_with_the_same_doors_and_none_comes_twice)
{
	for (uint64_t seed = 1; seed <= 3; seed++) {
		Match match = seeded_start(seed);
		const Descent *descent = ((const RunState *)match.state)->descent;
		uint64_t kinds = 0;
		for (int i = 0; i < descent->floor_count; i++) {
			const Floor *floors = descent->floors[i];
			for (int j = 0; j < descent->fork_counts[i]; j++) {
				kinds += UINT64_C(1) << (floors[j].kind - descent->pack.kinds);
				assert_string_equal(floors[j].sites[3].content,
						    floors->sites[3].content);
			}
		}
		assert_int_equal(kinds, (1 << 14) - 1);
		match_close(&match);
	}

	for (int fork = 0; fork < 2; fork++) {
		Match match = seeded_start(1);
		RunState *state = match.state;
		const Site *stairs = &run_floor(state)->sites[4 + fork];
		state->at = stairs->at;
		sight_look(state);
		run_play(&match, "enter");
		assert_ptr_equal(run_floor(state), &state->descent->floors[1][fork]);
		json_t *report = json_object();
		match.rules->report(state, NO_SEAT, report);
		assert_contains(stairs->name, json_string_value(json_array_get(
						      json_object_get(report, "floors"), 1)));
		assert_int_equal(json_array_size(json_object_get(report, "doors")), 8);
		json_decref(report);
		match_close(&match);
	}
}

static void assert_new(Strings *seen, char *name)
{
	for (int i = 0; i < seen->count; i++)
		if (str_equal(seen->items[i], name))
			FAIL("%s comes twice", name);
	PUSH(seen->items, seen->count, name);
}

TEST(run_has_no_idea_dream_or_relic_twice)
{
	for (uint64_t seed = 1; seed <= 8; seed++) {
		Match match = seeded_start(seed);
		const Descent *descent = ((const RunState *)match.state)->descent;
		Strings seen = {0};
		for (int i = 0; i < descent->floor_count * MOST_FORKS * MOST_SITES; i++) {
			int fork = i / MOST_SITES % MOST_FORKS;
			const Site *site = &descent->floors[i / MOST_SITES / MOST_FORKS][fork]
						    .sites[i % MOST_SITES];
			if (fork && site->kind != SITE_DOOR)
				continue;
			if (site->encounter && !fork)
				assert_new(&seen,
					   mem_format("%s %s", site->encounter->game, site->idea));
			for (int j = 0; j < site->offer.count; j++) {
				const Item *item = &descent->pack.items[site->offer.items[j]];
				if (item_is_kept(item))
					assert_new(&seen, mem_string(item->label.name));
			}
		}
		strings_free(&seen);
		match_close(&match);
	}
}

TEST(run_tier_changes_nothing_that_the_seed_holds)
{
	json_t *made[2];
	Source source;
	for (int i = 0; i < 2; i++) {
		assert_true(descent_make(NULL, 4, i * MOST_TIERS, &source, &(Diags){0}));
		made[i] = json_loads(source.bytes, 0, NULL);
		assert_int_equal(json_integer_value(json_object_get(made[i], "tier")),
				 i * MOST_TIERS);
		json_object_del(made[i], "tier");
		source_free(&source);
	}
	assert_true(json_equal(made[0], made[1]));
	json_decref(made[0]);
	json_decref(made[1]);
	Diags diags = {0};
	assert_false(descent_make(NULL, 4, MOST_TIERS + 1, &source, &diags));
	source_free(&source);
	diags_free(&diags);
}

/* The first floor, made round that room, with no wanderer on it. */
static Match floor_round(const Pack *pack, const Drawing *room, uint64_t seed)
{
	Match match;
	Source source = {.name = mem_string("trial")};
	FILE *out = mem_stream(&source.bytes, &source.size);
	assert_true(descent_try_room(pack, project_path("cartridges/run"), room, seed, out,
				     &(Diags){0}));
	fclose(out);
	assert_true(match_start(&match, &run_rules, &source, &(Params){0}, &(Diags){0}));
	source_free(&source);
	RunState *state = (RunState *)run_play(&match, "1");
	memset(state->wanderers, 0, sizeof state->wanderers);
	return match;
}

/* A door that keeps time may need some waiting first. */
static bool answer_opens(const RunState *state, Point door)
{
	enum { MOST_WAITS = 10 };
	bool opened = false;
	for (int waits = 0; waits < MOST_WAITS && !opened; waits++) {
		RunState *trial = run_state_copy(state);
		const char *rest = run_floor(state)->room.answer;
		const char *why;
		for (int i = 0; i < waits; i++)
			walk_wait(trial);
		for (char move[MOVE_SIZE]; str_word(&rest, move, sizeof move);)
			run_apply(trial, move, &why);
		opened = sight_way_to(trial, door) >= 0 && trial->hp == state->hp;
		run_state_free(trial);
	}
	return opened;
}

TEST(run_relic_door_is_shut_away_until_the_rooms_answer_is_played)
{
	Pack *pack = folder_read_pack(NULL, &(Diags){0});
	int answered = 0;
	pack->floor_count = 1;
	pack->floors[0].doors = 1;
	for (const Drawing *room = pack->rooms; room < pack->rooms + pack->room_count; room++) {
		for (uint64_t seed = 1; seed <= 3 && room->answer; seed++) {
			Match match = floor_round(pack, room, seed);
			RunState *state = match.state;
			const Site *door = run_floor(state)->sites;
			assert_int_equal(door->offer.count, 2);
			assert_true(run_is_on_offer(state, door));
			state->at = run_floor(state)->room.way_in;
			walk_wait(state);
			assert_int_equal(travel_route(state, door->at, (Point[LONGEST_ROUTE]){0}),
					 0);
			if (!answer_opens(state, door->at))
				print_error("the answer of %s opens nothing\n", room->label.id);
			else
				answered++;
			match_close(&match);
		}
	}
	assert_int_equal(answered, 3 * 25);
	pack_close(pack);
}
