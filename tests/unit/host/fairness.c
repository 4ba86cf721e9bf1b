/* Nobody gains by opening a table, by staying away, or by having friends who watch. */
#include "unit/host/fixture.h"

static const char *rated_games(void)
{
	return host_sql("SELECT sum(games) FROM players");
}

TEST(host_rolls_no_dice_until_the_table_is_full)
{
	write_text("duel.csv", DUEL_MAP);
	assert_contains(host_plain("ann", "duel.csv --table t", "0,0/2\n").out,
			"every seat is taken");
	assert_lacks(read_text(HOST "/games/1.save"), "\nmove ");
}

TEST(host_rates_a_game_only_if_everyone_has_moved)
{
	host_duel("");
	host_plain("ann", "join t", "end\nend\n");
	assert_contains(host_plain("bob", "join t", "resign\n").out, "ann won");
	assert_string_equal(rated_games(), "0");
	host_duel("");
	host_plain("ann", "join t", "end\nend\n");
	host_plain("bob", "join t", "end\nresign\n");
	assert_string_equal(rated_games(), "2");
}

TEST(host_rates_no_handicap_map_and_no_race_that_could_be_rehearsed)
{
	write_text("a.txt", "9\n1\nP..T\n");
	write_text("rigged.csv", "4,1,2\n8:1,8:1,0,1:2\n");
	run_shell("cp %s copy.csv", project_path("maps/atoll.csv"));
	run_shell("cp %s even.csv", project_path("maps/example.csv"));
	static const char *const cases[][2] = {
		{"copy.csv", "0"},
		{"rigged.csv", "0"},
		{"even.csv", "1"},
		{"even.csv --twists siege", "0"},
		{"influence crossroads --agents person,person,expert,random --alliances 1+3", "0"},
		{"influence atoll --agents person,person", "0"},
		{"influence --agents person,person", "1"},
		{"a.txt", "0"},
		{"cubes --seed 4", "0"},
		{"cubes", "1"}};
	for (int i = 0; i < COUNT(cases); i++) {
		host_plain("ann", keep(mem_format("%s --table t%d", cases[i][0], i)), "");
		assert_string_equal(host_sql(keep(mem_format(
					    "SELECT rated FROM tables WHERE name = 't%d'", i))),
				    cases[i][1]);
	}
}

TEST(host_clock_waits_for_the_opener_to_come_back)
{
	host_duel("--clock 600");
	host_let_time_pass(601);
	assert_contains(host_plain("bob", "join t", "").out, "ann to move");
	assert_contains(host_plain("ann", "join t", "").out, "Table t: your move");
}

TEST(host_keeps_a_watchers_advice_from_the_players_until_the_end)
{
	host_duel("");
	host_plain("cy", "watch t", "say go east\n");
	assert_lacks(host_plain("ann", "join t", "").out, "go east");
	assert_contains(host_plain("di", "watch t", "").out, "go east");
	host_plain("bob", "join t", "resign\n");
	assert_contains(host_plain("ann", "join t", "").out, "go east");
}

TEST(host_finds_a_name_in_any_letter_case)
{
	host_plain("Otto", "lobby", "");
	host_plain("ann", "lobby", "tell otto hello\n");
	host_plain("ann", "influence example --challenge OTTO", "");
	const char *out = host_plain("Otto", "lobby", "").out;
	assert_contains(out, "ann: hello");
	assert_contains(out, "challenge");
}

TEST(host_race_counts_help_that_was_taken_in_another_pane)
{
	write_text("a.txt", "9\n1\nP..T\n");
	host_plain("ann", "a.txt --table r", "");
	host_plain("bob", "join r", "");
	host_plain("bob", "a.txt", "hint\n");
	assert_contains(host_plain("bob", "join r", "rrrz\n").out, "assisted");
}

TEST(host_watcher_who_has_left_still_may_not_advise)
{
	host_duel("");
	host_plain("cy", "watch t", "");
	assert_contains(host_plain("cy", "lobby", "tell ann go east\n").out, "must wait");
	assert_contains(host_plain("di", "lobby", "tell ann hello\n").out, "Sent");
	host_plain("bob", "join t", "resign\n");
	assert_contains(host_plain("cy", "lobby", "tell ann well played\n").out, "Sent");
}

TEST(host_daily_knows_a_player_in_any_letter_case)
{
	host_plain("Case", "run --daily", "1\nresign\n");
	assert_contains(host_plain("case", "run --daily", "").out, "practice");
	assert_contains(host_plain("case", "lobby", "daily\n").out, "1 Case: 0\n");
	host_plain("Case", "cubes --daily", "hint\n");
	host_plain("case", "cubes --daily", "0\n");
	assert_int_equal(
		run_shell("grep -q helped .local/state/parlor/players/case/saves/*cubes*").status,
		0);
}

TEST(host_does_not_rate_a_table_with_twists_or_uneven_seats)
{
	const char *twist = game_find("cubes")->rules->twists->name;
	host_plain("ann", "cubes --table plain", "");
	host_plain("ann", keep(mem_format("cubes --table r --twists %s", twist)), "");
	host_plain("bob", "join r", "resign\n");
	host_plain("ann", "join r", "resign\nrematch\n");
	host_plain("ann", "influence example --table even", "");
	host_plain("ann", "influence example --table twisted --twists supply", "");
	write_text("rigged.csv", "4,1,2\n8:1,8:1,0,1:2\n");
	host_plain("ann", "rigged.csv --table rigged", "");
	assert_string_equal(
		host_sql("SELECT group_concat(rated) FROM (SELECT rated FROM tables ORDER BY id)"),
		"1,0,0,1,0,0");
}

TEST(host_plain_numbers_a_bad_move_only_among_several)
{
	const char *out = host_plain("ann", "cubes --daily", "rubbish\n0 junk\n").out;
	assert_contains(out, "> \"rubbish\" is illegal");
	assert_contains(out, "move 2, \"junk\", is illegal");
}

TEST(host_keeps_a_private_players_table_from_everyone_but_its_players)
{
	host_duel("");
	host_plain("ann", "lobby", "private\n");
	host_plain("bob", "join t", "say between us\n");
	const char *out = host_plain("cy", "watch t", "say hello\n").out;
	assert_contains(out, "A player at this table does not want to be watched.");
	assert_contains(out, "This table is private.");
	assert_lacks(out, "between us");
	host_plain("bob", "join t", "resign\n");
	assert_contains(host_plain("cy", "watch t", "").err, "ann does not want to be watched");
	assert_contains(host_plain("bob", "watch t", "").out, "played back");
}

TEST(host_watcher_who_sits_down_may_write_to_their_rival)
{
	write_text("duel.csv", DUEL_MAP);
	host_plain("ann", "duel.csv --table t", "");
	host_plain("bob", "watch t", "");
	host_plain("bob", "join t", "");
	assert_contains(host_plain("bob", "lobby", "tell ann good luck\n").out, "Sent to ann.");
}
