#include "games/influence/rules/state.h"

#include "engine/play/match.h"
#include "unit/games/influence/fixture.h"
#include <string.h>

/* `option` may be NULL. */
static Match start(const char *csv, uint64_t seed, const char *option, const char *value)
{
	Diags diags = {0};
	Params params = {0};
	Source source = source_from("m.csv", csv, strlen(csv));
	Match match;
	params_set_int(&params, "seed", (int)seed);
	if (option)
		params_set(&params, option, value);
	assert_true(match_start(&match, &hexmap_rules, &source, &params, &diags));
	params_free(&params);
	source_free(&source);
	diags_free(&diags);
	return match;
}

static const Battle *play(Match *match, const char *moves)
{
	Diags diags = {0};
	Match seated = *match;
	match_play_by_hand(match);
	bool played = match_play(match, moves, &diags);
	memcpy(match->seats, seated.seats, sizeof seated.seats);
	match->seat = seated.seat;
	if (!played)
		FAIL("%s", diags.items->text);
	return &((const HexMapState *)match->state)->battle;
}

static void assert_leads_to(const char *csv, const char *moves, const char *result)
{
	Match match = start(csv, 0, NULL, NULL);
	assert_string_equal(maps_to_text(&play(&match, moves)->map, DIALECT_DOCUMENTED), result);
	match_close(&match);
}

static void assert_refuses(Match *match, const char *move, const char *part)
{
	const char *why;
	assert_int_equal(match_move(match, move, true, &why), MOVE_ILLEGAL);
	assert_contains(why, part);
}

TEST(influence_attacks_follow_the_table)
{
	assert_leads_to("3,1,2\n5:1,0,1:2\n", "0,0/2", "3,1,2\n1:1,4:1,1:2\n");
	assert_leads_to("3,1,2\n7:1,3:2,1:2\n", "0,0/2", "3,1,2\n1:1,4:1,1:2\n");
	assert_leads_to("3,1,2\n12:1+,1,1:2\n", "0,0/2", "3,1,2\n3:1+,8:1,1:2\n");
	assert_leads_to("3,1,2\n3:1,8:2,1:2\n", "0,0/2", "3,1,2\n1:1,5:2,1:2\n");
}

TEST(influence_close_attacks_have_their_odds)
{
	for (int lead = -1; lead <= 1; lead++) {
		const char *csv = keep(mem_format("3,1,2\n%d:1,4,1:2\n", 4 + lead));
		int taken = 0;
		for (int seed = 0; seed < 1000; seed++) {
			Match match = start(csv, (uint64_t)seed, NULL, NULL);
			const Hex *hexes = play(&match, "0,0/2")->map.hexes;
			assert_true(hexes[0].value == 1 && hexes[1].value == 1);
			taken += hexes[1].team;
			match_close(&match);
		}
		assert_in_range(taken, 450 + 250 * lead, 550 + 250 * lead);
	}
}

TEST(influence_no_order_of_attacks_changes_a_roll)
{
	for (uint64_t seed = 0; seed < 50; seed++) {
		Match match = start("5,1,2\n4:1,4,1:2,4,4:1\n", seed, NULL, NULL);
		HexMap first = hexmap_copy(&play(&match, "0,0/2 4,0/5")->map);
		assert_true(match_undo(&match) && match_undo(&match));
		assert_true(hexmap_equal(&first, &play(&match, "4,0/5 0,0/2")->map));
		hexmap_free(&first);
		match_close(&match);
	}
}

/* Saves hold only a seed, so these must never change. */
TEST(influence_dice_are_the_same_in_every_release)
{
	char rolls[21] = "";
	for (uint64_t seed = 0; seed < 20; seed++) {
		Match match = start("3,1,2\n4:1,4,1:2\n", seed, NULL, NULL);
		rolls[seed] = (char)('0' + play(&match, "0,0/2")->map.hexes[1].team);
		match_close(&match);
	}
	assert_string_equal(rolls, "11110000001010001100");
}

TEST(influence_illegal_moves_say_why)
{
	Match match = start("5,1,2\n5:1/2,3:1/5,1:1,0,8:2\n", 0, NULL, NULL);
	assert_refuses(&match, "0,0/2", "no link");
	assert_refuses(&match, "1,0/2", "own side");
	assert_refuses(&match, "2,0/2", "2 or more");
	assert_refuses(&match, "4,0/5", "not yours");
	assert_refuses(&match, "9,9/1", "no cell");
	assert_refuses(&match, "0,0+", "only after");
	assert_refuses(&match, "0,0/7", "x,y/link");
	play(&match, "end");
	assert_refuses(&match, "0,0+4", "no room");
	assert_refuses(&match, "2,0+4", "so many points");
	match_close(&match);
}

TEST(influence_ending_early_grows_the_lowest_cells)
{
	assert_leads_to("5,1,2\n1:1,3:1,1:1,8:1,8:2\n", "end end", "5,1,2\n3:1,3:1,3:1,8:1,8:2\n");
	assert_leads_to("4,1,2\n1:1,3:1,1:1,8:2\n", "end 1,0+2 waste", "4,1,2\n1:1,5:1,1:1,8:2\n");
}

TEST(influence_turns_pass_over_teams_with_no_cell_or_no_room)
{
	Match match = start("3,1,4\n8:2,0,8:4\n", 0, NULL, NULL);
	assert_int_equal(play(&match, "")->team, 2);
	assert_int_equal(play(&match, "end")->team, 4);
	assert_int_equal(play(&match, "end")->round, 2);
	match_close(&match);
}

TEST(influence_stalled_games_go_by_cells_and_then_strength)
{
	static const struct {
		const char *csv, *moves;
		int winner;
	} games[] = {{"4,1,2\n2:1,0,,8:2\n", "0,0/2", 1},
		     {"3,1,2\n2:1,,3:2\n", "", 2},
		     {"3,1,2\n2:1,,2:2\n", "", 0},
		     {"3,1,2\n8:1,0,7:2\n", "end end end", 0},
		     {"3,1,2\n8:1,0,6:2\n", "end end end", 1}};
	for (int i = 0; i < COUNT(games); i++) {
		Match match = start(games[i].csv, 0, "rounds", "1");
		const Battle *battle = play(&match, games[i].moves);
		assert_int_equal(battle->phase, PHASE_OVER);
		assert_int_equal(battle->winner, games[i].winner);
		match_close(&match);
	}
}

TEST(influence_allies_spare_each_other_and_win_together)
{
	Match match = start("3,1,3\n1:3,5:1,1:2\n", 0, "alliances", "A+3");
	assert_refuses(&match, "1,0/5", "own side");
	char text[SENTENCE_SIZE];
	play(&match, "1,0/2");
	hexmap_rules.describe(match.state, text);
	assert_string_equal(text, "A+C win in round 1");
	assert_int_equal(match_result(&match).status, STATUS_WON);
	match_close(&match);
}

TEST(influence_outcomes_are_tagged_with_the_strongest_opponent)
{
	Match match = start("4,1,3\n1:1,8:2,0,1:3\n", 0, "agents", "person,hard,easy");
	play(&match, "end end 1,0/5");
	assert_int_equal(match_result(&match).status, STATUS_LOST);
	assert_string_equal(match_result(&match).tag, "hard");
	assert_false(match_awaits_computer(&match));
	match_close(&match);
}

TEST(influence_computer_goes_on_the_same_after_a_resume)
{
	const char *csv = read_text(project_path("maps/example.csv"));
	Match whole = start(csv, 3, "agents", "hard,random");
	while (match_computer_move(&whole))
		continue;
	for (int cut = 1; cut < whole.journal.count; cut += 7) {
		Match resumed = start(csv, 3, "agents", "hard,random");
		for (int i = 0; i < cut; i++)
			play(&resumed, whole.journal.moves[i].text);
		assert_string_equal(match_computer_move(&resumed), whole.journal.moves[cut].text);
		match_close(&resumed);
	}
	match_close(&whole);
}

TEST(influence_wrong_options_are_usage_errors)
{
	static const char *const options[] = {"--agents hard,sly", "--agents easy,easy,easy",
					      "--agents person",   "--alliances 1+1",
					      "--alliances 1+3",   "--games 0"};
	for (int i = 0; i < COUNT(options); i++)
		assert_int_equal(run_shell("parlor arena %s %s", project_path("maps/example.csv"),
					   options[i])
					 .status,
				 2);
}

static const char *last_move(const Match *match)
{
	return match->journal.moves[match->journal.done - 1].text;
}

TEST(influence_a_seat_may_resign_out_of_turn_but_only_for_itself)
{
	Match match = start("5,1,3\n2:1,0,3:2,0,4:3\n", 0, NULL, NULL);
	const Battle *battle = play(&match, "end end");
	assert_refuses(&match, "end", "it is not your turn");
	assert_refuses(&match, "resign:2", "another team");
	assert_refuses(&match, "claim", "nobody has offered");
	assert_int_equal(match_move(&match, "resign", true, NULL), MOVE_DONE);
	assert_string_equal(last_move(&match), "resign:1");
	assert_string_equal(maps_to_text(&battle->map, DIALECT_DOCUMENTED),
			    "5,1,3\n3,0,3:2,0,4:3\n");
	assert_int_equal(match_result(&match).status, STATUS_LOST);
	assert_true(match_take(&match, "resign:2", true));
	assert_int_equal(battle->winner, 3);
	match_close(&match);
}

TEST(influence_a_draw_needs_every_team_and_lapses)
{
	Match match = start("5,1,3\n2:1,0,3:2,0,4:3\n", 0, "agents", "person");
	const Battle *battle = play(&match, "draw end end draw end end end end");
	assert_int_equal(battle->drawing, 0);
	play(&match, "draw end end draw end end draw");
	assert_true(battle->phase == PHASE_OVER && !battle->winner);
	match_close(&match);
}

TEST(influence_fresh_dice_are_not_the_seeds_and_are_kept)
{
	enum { GAMES = 100 };
	int taken = 0;
	for (int i = 0; i < GAMES; i++) {
		Match match = start("4,1,2\n4:1,4:2,8:2,1:1\n", 1, "fresh-dice", "");
		assert_refuses(&match, "0,0/2@7", "x,y/link");
		const Battle *battle = play(&match, "0,0/2");
		assert_contains(last_move(&match), "0,0/2@");
		taken += battle->map.hexes[1].team == 1;
		play(&match, "end end");
		assert_contains(match_computer_move(&match), "@");
		while (match_computer_move(&match))
			continue;

		Match again;
		assert_true(match_open(&again, &hexmap_rules, journal_copy(&match.journal),
				       &(Diags){0}));
		assert_true(hexmap_equal(&battle->map, &((HexMapState *)again.state)->battle.map));
		match_close(&again);
		match_close(&match);
	}
	assert_in_range(taken, 20, 80);
}

TEST(influence_plain_tells_in_words_and_keeps_the_fog)
{
	write_text("m.csv", "8,1,2\n4:1,3,8,8,1,0,0,7:2\n");
	const char *clear = run_shell("echo end end | parlor m.csv --plain --seed 1").out;
	assert_contains(clear, "0,0/2, right, a neutral 3 at 1,0: 75% to take it.");
	assert_contains(clear, "B's 7 at 7,0 took a neutral 0 at 6,0.");
	write_text("f.csv", read_text("m.csv"));
	const char *fogged = run_shell("echo end end | parlor f.csv --plain --seed 1 --fog").out;
	assert_contains(fogged, "Round 2");
	assert_lacks(fogged, "B's");
	assert_lacks(fogged, "B has");
}

TEST(influence_wins_without_undo_are_recorded_apart)
{
	write_text("m.csv", "2,1,2\n8:1,1:2\n");
	assert_contains(run_shell("printf 'hint\\n0,0/2\\n' | parlor m.csv --plain --no-undo").out,
			"no hints");
	assert_contains(run_shell("cat $(find . -name records)").out, "normal, no undo");
}

static bool may_claim(const char *csv)
{
	Match match = start(csv, 0, NULL, NULL);
	bool may = hexmap_state_may_claim(match.state, 1);
	match_close(&match);
	return may;
}

TEST(influence_computer_resigns_at_a_third_of_the_cells_and_half_the_strength)
{
	assert_true(may_claim("4,1,2\n2:1,2:1,2:1,3:2\n"));
	assert_false(may_claim("4,1,2\n2:1,2:1,1:1,3:2\n"));
	assert_false(may_claim("7,1,2\n8:1,8:1,8:1,8:1,8:1,1:2,1:2\n"));
	assert_true(may_claim("6,1,2\n2:1,2:1,2:1,0,0,3:2\n"));
	assert_false(may_claim("7,1,2\n2:1,2:1,2:1,0,0,0,3:2\n"));
}

/* Every cell of A's is full, so its turn ends with its attacks. */
static bool takes_draw(const char *csv)
{
	Match match = start(csv, 0, NULL, NULL);
	char move[MOVE_SIZE];
	play(&match, "draw end");
	assert_true(computer_choose(match.state, true, move));
	match_close(&match);
	return strcmp(move, "draw:2") == 0;
}

TEST(influence_computer_takes_a_draw_when_its_rival_has_over_half_as_much_again)
{
	assert_false(takes_draw("5,1,2\n8:1,8:1,8:1,1:2,1:2\n"));
	assert_true(takes_draw("6,1,2\n8:1,8:1,8:1,8:1,1:2,1:2\n"));
	assert_false(takes_draw("8,1,2\n8:1,8:1,8:1,8:1,0,0,1:2,1:2\n"));
}
