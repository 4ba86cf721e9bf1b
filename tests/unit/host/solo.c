/* Competing at different times: records, ghosts, dares and graves. */
#include "engine/play/play.h"
#include "run/view/board.h"
#include "unit/host/fixture.h"

static const char *solution(void)
{
	return run_shell("parlor solve %s", project_path("levels/levels/night-shift.txt")).out;
}

TEST(solo_record_goes_to_the_lowest_unassisted_win)
{
	const char *best = solution();
	host_plain("ann", "iteration night-shift", keep(mem_format("x%s", best)));
	host_plain("cy", "iteration night-shift", keep(mem_format("hint\n%s", best)));
	assert_string_equal(host_sql("SELECT player FROM records"), "ann");
	const char *race =
		host_plain("bob", "lobby", keep(mem_format("records\nshow 1\n%s", best))).out;
	assert_contains(
		race, keep(mem_format("ann's ghost wins in %d: you beat it.", (int)strlen(best))));
	host_plain("di", "iteration night-shift", best);
	assert_string_equal(host_sql("SELECT group_concat(player) FROM records"), "bob");
	assert_string_equal(host_sql("SELECT group_concat(player || ' ' || substr(text, 1, 4)) "
				     "FROM news WHERE kind = 'record'"),
			    "ann set ,bob took");

	Driver *ed = host_driver("ed", "lobby");
	host_press(ed, "\t\t\t\t\t\t\t\t\n");
	assert_contains(driver_text(ed), "bob's ghost");
	driver_keys(ed, "l l");
	assert_contains(driver_text(ed), "2 of 30, 1 self.");
	assert_contains(driver_text(ed), "far:");
	driver_keys(ed, "Esc");
	assert_contains(driver_text(ed), "race the ghost");
	driver_stop(ed);
}

TEST(solo_puzzle_of_a_collection_has_a_record)
{
	json_t *solved = json_loads(run_shell("parlor solve %s --json | head -1",
					      project_path("puzzles/archipelago.json"))
					    .out,
				    0, NULL);
	const char *strikes = "";
	const json_t *hits = json_object_get(solved, "hits");
	for (size_t cube = 0; cube < json_array_size(hits); cube++)
		for (json_int_t i = json_integer_value(json_array_get(hits, cube)); i > 0; i--)
			strikes = keep(mem_format("%s%zu\n", strikes, cube));
	host_plain("ann",
		   keep(mem_format("cubes %s", json_string_value(json_object_get(solved, "id")))),
		   strikes);
	json_decref(solved);
	assert_string_equal(host_sql("SELECT player FROM records"), "ann");
}

TEST(solo_dare_is_won_by_the_better_score_and_is_not_rated)
{
	const char *best = solution();
	host_plain("bob", "lobby", "");
	host_plain("ann", "iteration night-shift", keep(mem_format("x%s", best)));
	assert_contains(host_plain("bob", "lobby", "records\ndare ann 1\n").out, "one of your own");
	assert_contains(host_plain("ann", "lobby", "records\ndare bob 1\n").out, "You dare bob");
	assert_contains(host_plain("bob", "join ann-1", best).out, "you won");
	assert_string_equal(host_sql("SELECT total(games) FROM players"), "0.0");

	host_plain("ann", "run --seed 3", "1\nresign\n");
	host_plain("ann", "lobby", "news\ndare bob 1\n");
	assert_string_equal(run_shell("grep '^seed' " HOST "/games/2.save").out,
			    run_shell("grep '^seed' " HOST "/games/best-ann.save").out);
}

TEST(solo_grave_bears_last_words_for_others_to_read)
{
	host_plain("bob", "lobby", "");
	assert_contains(
		host_plain("ann", "run --seed 3", "1\nresign\nepitaph mind the \033cat\n").out,
		"Others will read");
	const char *out = host_plain("bob", "run --seed 4", "1\n").out;
	assert_contains(out, "Here lies ann: mind the ");
	assert_lacks(out, "\033");
	assert_lacks(host_plain("ann", "run --seed 4", "1\n").out, "Here lies");
	host_plain("cy", "run --daily", "1\nresign\n");
	assert_string_equal(host_sql("SELECT count(*) FROM graves"), "1");

	Driver *bob = host_driver("bob", "run --seed 4");
	driver_press(bob, (Key){.code = '.'});
	RunState *state = (RunState *)play_state((Play *)driver_top(bob));
	Graves found = app_graves(&bob->shell.app, "run", 1);
	memset(state->known, true, sizeof state->known);
	for (int i = 0; i < FLOOR_TILES; i++)
		if (run_board_grave_at(state, &found, floor_tile(i)) == 0)
			state->at = floor_tile(i);
	driver_resize(bob, bob->size);
	driver_press(bob, (Key){.code = ';'});
	assert_contains(driver_text(bob), "Here lies ann: mind the ");
	driver_stop(bob);

	Driver *di = host_driver("di", "run --seed 3");
	driver_keys(di, "Enter");
	assert_true(play_relay((Play *)driver_top(di), "resign"));
	driver_keys(di, "alas");
	assert_contains(driver_text(di), "Last words, for your grave: alas");
	driver_keys(di, "Enter");
	Graves graves = app_graves(&di->shell.app, "run", 1);
	assert_int_equal(graves.count, 1);
	assert_string_equal(graves.items->player, "ann");
	driver_stop(di);
	assert_string_equal(host_sql("SELECT words FROM graves WHERE player = 'di'"), "alas");
}
