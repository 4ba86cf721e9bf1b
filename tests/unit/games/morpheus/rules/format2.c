#include "support/test.h"

#define HEAD "[META]\nFORMAT : parlor 2\n[COUNTERS]\nn : 0\n[ITEMS]\nkey : a brass key\n"
#define ANSWERS "ATTACK : a\nRUN : r\nIGNORE : i\nTALK : k\n"
#define ONE(keys) HEAD "[ORDER]\n1 : a\n[EVENTS]\n@a\nTEXT : t\n" ANSWERS keys
#define ENEMY(id)                                                                                  \
	"[ENEMIES]\n@" id "\nNAME : Eel\nDESCRIPTION : d\nATTACK_PROMPT : p\nHEALTH : 20\n"        \
	"XP_REWARD : 10\nDAMAGE : 4\n"
#define FIGHT(keys) ONE("ATTACK_CONSEQUENCE : combat eel\n") ENEMY("eel") keys

static const char *run(const char *text, const char *command)
{
	write_text("a.dream", text);
	Ran ran = run_shell("%s", command);
	return keep(mem_format("%s%s", ran.out, ran.err));
}

static const char *replay(const char *text, const char *moves)
{
	return run(text, keep(mem_format("parlor replay a.dream --json --moves '%s'", moves)));
}

static const char *plain(const char *text, const char *lines)
{
	return run(text, keep(mem_format("printf '%s' | parlor a.dream --plain --seed 1", lines)));
}

static const char *check(const char *text)
{
	return run(text, "parlor check a.dream");
}

static void assert_comes_to(const char *amount, const char *value)
{
	const char *text = keep(mem_format(ONE("RUN_CONSEQUENCE : set n = %s\n"), amount));
	assert_contains(replay(text, "r"), keep(mem_format("\"n\":%s,", value)));
}

TEST(morpheus_arithmetic_binds_as_on_paper)
{
	assert_comes_to("2 + 3 * 4", "14");
	assert_comes_to("(2+3)*4 - -1", "21");
	assert_comes_to("10 - 3 - 2", "5");
	assert_comes_to("(STR / 2)", "2.5");
	assert_comes_to("(7 / 0) + 7 % 0 + 7 % 4", "3");
	assert_comes_to("0.1 + 0.2 = 0.3", "1");
	assert_comes_to("STR or STR and key", "1");
	assert_comes_to("(STR or STR) and key", "0");
	assert_comes_to("not (TRAIT = Brave) and not STR > 5", "1");
	assert_comes_to("visits + visits(a) + (action = RUN)", "3");
}

TEST(morpheus_dice_give_every_total_and_no_other)
{
	const char *out = run(ONE("RUN_CONSEQUENCE : -2d2 + 10 n\n"),
			      "for s in $(seq 30); do parlor replay a.dream --json --seed $s "
			      "--moves r; done | grep -o '\"n\":[-0-9]*' | sort -u | tr -d '\\n'");
	assert_string_equal(out, "\"n\":-12\"n\":-13\"n\":-14");
}

TEST(morpheus_faulty_expressions_are_named)
{
	assert_contains(check(ONE("RUN if (n > 1 : x\n")), "16:14: error: a closing parenthesis");
	assert_contains(check(ONE("RUN if n > d6 : x\n")), "a condition rolls no dice");
	assert_contains(check(ONE("RUN if visits(b) : x\n")), "names no event");
	assert_contains(check(ONE("RUN if 1 < n < 5 : x\n")), "is missing here");
	assert_contains(check(ONE("RUN_CONSEQUENCE : +11d6 n\n")), "at most 10 dice");
	assert_contains(check(ONE("RUN_CONSEQUENCE : fight won\n")), "no fight is going on");
	assert_contains(check(FIGHT("AFTER : usual\n")), "\"usual\" belongs");
	char deep[2000] = "";
	for (int i = 0; i < COUNT(deep) - 1; i++)
		deep[i] = '(';
	assert_contains(check(keep(mem_format(ONE("RUN if %s : x\n"), deep))), "limit of 50");
}

TEST(morpheus_an_enemys_consequence_replaces_the_usual_rule)
{
	const char *text = FIGHT("ATTACK_CONSEQUENCE if round = 1 : none\n"
				 "ATTACK_CONSEQUENCE if round = 2 : usual, -3 enemy_hp\n");
	assert_contains(replay(text, "a a"), "\"hp\":96,\"xp\":0,\"level\":1,\"enemy_hp\":20");
	assert_contains(replay(text, "a a a"), "\"enemy_hp\":12");
	assert_contains(replay(text, "a a a a"), "\"enemy_hp\":7");
}

TEST(morpheus_an_enemy_announces_a_blow_that_depends_on_the_answer)
{
	const char *text = FIGHT("TEXT if round % 2 = 0 : It rears.\nRUN_CONSEQUENCE : none\n"
				 "DAMAGE if round % 2 = 0 and action != RUN : 30\n");
	assert_lacks(plain(text, "a\\n"), "It rears.");
	assert_contains(plain(text, "restart\\na\\na\\n"), "It rears.");
	assert_contains(replay(text, "a a a"), "\"hp\":66");
	assert_contains(replay(text, "a a i"), "\"hp\":81");
	assert_contains(replay(text, "a a r"), "\"hp\":92");
}

TEST(morpheus_each_result_of_a_fight_leads_its_own_way)
{
	const char *text = FIGHT("ATTACK_CONSEQUENCE : -99 enemy_hp\nRUN_CONSEQUENCE : fight fled\n"
				 "TALK_CONSEQUENCE : fight talked, +10 n\nWON_CONSEQUENCE : +1 n\n"
				 "FLED_CONSEQUENCE : +2 n\nTALKED_CONSEQUENCE : +3 n\n");
	assert_contains(replay(text, "a a"), "\"n\":1,\"key\":0},\"items\":{},\"fight\":\"won\"");
	assert_contains(replay(text, "a r"), "\"n\":2,\"key\":0},\"items\":{},\"fight\":\"fled\"");
	assert_contains(replay(text, "a t"), "\"n\":13,");
	assert_contains(replay(text, "a t"), "\"hp\":100,\"xp\":5");
}

TEST(morpheus_a_second_phase_takes_over_the_fight)
{
	const char *text = FIGHT("AFTER if enemy_hp < 15 : combat pike\n")
		ENEMY("pike") "ATTACK_CONSEQUENCE : fight won\n";
	assert_contains(replay(text, "a a a"), "\"hp\":92,\"xp\":0,\"level\":1,\"enemy_hp\":20");
	assert_contains(replay(text, "a a a a"), "\"status\":\"finished\"");
}

TEST(morpheus_bracing_does_not_carry_over_to_the_next_enemy)
{
	const char *text = FIGHT("AFTER : combat pike\n") ENEMY("pike");
	assert_contains(replay(text, "a i a"), "\"enemy_hp\":15");
}

TEST(morpheus_an_item_unblocks_an_action)
{
	const char *text = ONE("RUN_BLOCKED if not key : the door is locked\n"
			       "TALK_CONSEQUENCE : +1 key, runevent a\nRUN_CONSEQUENCE : -2 key\n");
	assert_contains(replay(text, "r"), "the door is locked");
	assert_contains(replay(text, "t"), "\"items\":{\"key\":1}");
	assert_contains(replay(text, "t r"), "\"key\":0}");
}

TEST(morpheus_events_with_no_choice_go_straight_on)
{
	const char *text = ONE("RUN_CONSEQUENCE : runevent random p\nAFTER if n = 2 : +5 hp\n"
			       "@b\nPOOL : p\nBEFORE : +1 n\nTEXT : n is {n}\nAFTER : +1 n\n");
	assert_contains(plain(text, "r\\n"), "n is 1");
	assert_contains(replay(text, "r"), "\"status\":\"finished\",\"event\":\"a\",\"hp\":105");
}

TEST(morpheus_a_loop_with_no_choice_is_cut_short)
{
	const char *text = ONE("RUN_CONSEQUENCE : runevent b\n@b\nTEXT : t\nAFTER : runevent b\n");
	assert_contains(check(text), "\"b\" is in a loop with no way out");
	assert_contains(plain(text, "r\\n"), "The dream goes round for ever");
	assert_contains(replay(FIGHT("BEFORE : combat eel, +1 n\n"), "a"), "\"status\":\"dead\"");
}

TEST(morpheus_text_varies_with_each_showing)
{
	const char *out = plain(
		ONE("TEXT if 1 : <{x|y {n}}{&1|2|}{visits}>\nTALK_CONSEQUENCE : runevent a\n"),
		"t\\nt\\nt\\nt\\n");
	assert_contains(out, "<x11>");
	assert_contains(out, "<y 022>");
	assert_contains(out, "<y 03>");
	assert_contains(out, "<y 014>");
}

TEST(morpheus_random_text_never_repeats_its_last_choice)
{
	const char *out = run(ONE("TEXT if 1 : <{~a|b|c}>\nTALK_CONSEQUENCE : runevent a\n"),
			      "yes t | head -60 | parlor a.dream --plain --seed 1 | grep -o '<.>' "
			      ">picks; uniq picks | wc -l; sort -u picks | wc -l");
	assert_string_equal(out, "61\n3\n");
}

TEST(morpheus_without_the_format_line_nothing_new_has_a_meaning)
{
	const char *text =
		"[ITEMS]\nsword : +1\n[ORDER]\n1 : a\n[EVENTS]\n@a\nTEXT : {a|b}\n" ANSWERS
		"BEFORE : -99 hp\nENEMY : eel\nATTACK_CONSEQUENCE : set enemy_hp, set "
		"d6, set visits, combat\n" ENEMY("eel") "ATTACK_CONSEQUENCE : none\n";
	assert_contains(plain(text, ""), "{a|b}");
	assert_contains(replay(text, "a a"), "\"hp\":96,\"xp\":0,\"level\":1,\"enemy_hp\":15");
	assert_contains(check(text), "BEFORE in [EVENTS] needs the line \"FORMAT : parlor 2\"");
}

TEST(morpheus_strict_flags_each_addition)
{
	const char *out = run(FIGHT("TALK : {a|b}\nRUN_BLOCKED : no\nAFTER if (n+1) : -d6 hp\n"
				    "[TESTS]\n"),
			      "parlor check --strict a.dream");
	const char *const wanted[] = {"FORMAT is", "TALK is",        "RUN_BLOCKED is",
				      "AFTER is",  "parenthesis is", "arithmetic is",
				      "dice is",   "varies} is",     "after combat is"};
	for (int i = 0; i < COUNT(wanted); i++)
		assert_contains(out, wanted[i]);
}

TEST(morpheus_from_presets_flags_and_counters)
{
	const char *text = ONE("RUN if lamp : x\nTALK_CONSEQUENCE : set lamp\n");
	assert_contains(run(text, "parlor replay a.dream --json --from 'a, lamp, n=3, hp = 7'"),
			"\"hp\":7");
	assert_contains(run(text, "parlor replay a.dream --json --from a,lamp,n=3"),
			"\"n\":3,\"key\":0,\"lamp\":1");
	assert_contains(run(text, "parlor replay a.dream --from a,lamb"), "did you mean lamp?");
}

#define TESTED(keys) ONE("RUN_CONSEQUENCE : +d2 n\nTALK_BLOCKED : no\n[TESTS]\n@t\n" keys)

TEST(morpheus_check_plays_the_cartridges_tests)
{
	assert_string_equal(
		check(TESTED("FROM : a, n=5\nMOVES : r\nREACH : finished\nEXPECT : n > 5\n")),
		"a.dream: ok\n");
	assert_contains(check(TESTED("MOVES : r\nREACH : a\n")),
			"19:1: error: the test \"t\" fails: with seed 1, it reaches \"finished\"");
	assert_contains(check(TESTED("MOVES : r\nEXPECT : n = 1\n")), "\"n = 1\" does not hold");
	assert_contains(check(TESTED("MOVES : t\nREACH : a\n")), "move 1, t, is refused: no");
	assert_contains(check(TESTED("MOVES : r\n")), "asks for nothing");
}

static const char *twisted(const char *text, const char *twist, const char *lines)
{
	return run(text,
		   keep(mem_format("printf '%s' | parlor a.dream --plain --seed 1 --twists %s",
				   lines, twist)));
}

TEST(morpheus_second_chance_rolls_a_failed_check_once_more)
{
	const char *text = ONE("RUN_CHECK : LUC vs 1d10\nRUN_CONSEQUENCE if failed : -100 hp\n"
			       "TALK_CHECK : LUC vs 1d4+5\n");
	const char *out = twisted(text, "second-chance", "t\\n");
	assert_contains(out, "RUN (LUC check, 75%)");
	assert_contains(out, "failed)\n(You have a second chance)\n(LUC 5 against");
	assert_lacks(strstr(out, "second chance") + 1, "second chance");
}

TEST(morpheus_feather_bed_takes_the_first_harm_of_each_scene)
{
	const char *text = ONE("RUN_CONSEQUENCE : -7 hp, -2 hp\n") "[ORDER]\n2 : a\n";
	assert_contains(twisted(text, "feather-bed", "r\\nr\\n"), "You have 96 hp");
}

TEST(morpheus_hard_lessons_turn_harm_into_xp)
{
	const char *text = ONE("RUN_CONSEQUENCE : -50 hp, +5 hp\n");
	assert_contains(twisted(text, "hard-lessons", "r\\n"), "55 hp and 100 xp, at level 2");
}

TEST(morpheus_foresight_shows_the_dice_as_they_will_fall)
{
	const char *text = ONE("ATTACK_CONSEQUENCE : -100 hp\nRUN_CONSEQUENCE : -1d90 hp\n"
			       "TALK_CHECK : LUC vs 1d4\n");
	const char *out = twisted(text, "foresight", "r\\n");
	assert_contains(out, "ATTACK (fatal), RUN (-");
	assert_contains(out, "IGNORE (unhurt) or TALK (passes, unhurt)");
	long harm = strtol(strstr(out, "RUN (-") + strlen("RUN (-"), NULL, 10);
	assert_contains(out, keep(mem_format("You have %ld hp", 100 - harm)));
}

TEST(morpheus_playtests_and_their_careful_dreamers_allow_for_twists)
{
	const char *text = ONE("ATTACK_CONSEQUENCE : -100 hp, end rich\n") "[ENDINGS]\n@rich\nNAME "
									   ": R\nTEXT : r\n";
	assert_contains(run(text, "parlor playtest a.dream --runs 50 --json --twists feather-bed"),
			"\"dead\":0,");
	text = ONE("ATTACK_CONSEQUENCE : -100 hp, +9 xp, end rich\n") "[ENDINGS]\n@rich\nNAME : "
								      "R\nTEXT : r\n";
	assert_contains(run(text, "parlor playtest a.dream --runs 50 --json --dreamer careful "
				  "--twists feather-bed"),
			"\"rich\":50");
}

#define PICTURE(keys) "[PICTURES]\n@p\nNAME : A pea.\n" keys

TEST(morpheus_plain_names_a_picture_once_and_does_not_draw_it)
{
	const char *out = plain(FIGHT("PICTURE : p\n") PICTURE("DRAWING :\n| {o}\n"), "a\\na\\n");
	assert_contains(out, "Picture: A pea.\nYou have 100 hp");
	assert_lacks(strstr(out, "A pea."), "Picture:");
	assert_lacks(out, "{o}");
}

TEST(morpheus_faulty_pictures_are_reported)
{
	assert_contains(check(ONE("PICTURE : q\n")), "a.dream:16:11: warning: there is no picture");
	assert_contains(check(ONE("") PICTURE("")),
			"a.dream:17:1: error: the picture \"p\" is empty");
	assert_contains(check(ONE("") PICTURE("PIXELS :\n| gg\n| gx\n")),
			"a.dream:19:1: error: row 2 has a pixel of no colour");
	assert_contains(check(keep(mem_format(ONE("") PICTURE("DRAWING : %0201d\n"), 0))),
			"past the limit of 200 rows or columns");
}

TEST(morpheus_warns_of_a_comparison_that_is_only_half_written)
{
	assert_contains(check(ONE("RUN if n = 1 or 2 : x\n")),
			"16:17: warning: this tests nothing");
	assert_contains(check(ONE("AFTER if action = RUN or TALK : +1 n\n")), "this tests nothing");
}

/* Saves of 2.0 depend on this test and the next. */
TEST(morpheus_enemy_forgets_the_action_of_the_round_before)
{
	const char *tiring = FIGHT("IGNORE_BLOCKED if action = IGNORE : not twice running\n");
	assert_lacks(replay(tiring, "a i i"), "not twice running");
	assert_contains(replay(tiring, "a i a i"), "\"hp\":92,");
}

TEST(morpheus_damage_below_0_heals)
{
	assert_contains(replay(FIGHT("DAMAGE if round = 1 : 3 - STA\n"), "a a"), "\"hp\":102,");
	assert_contains(replay(FIGHT("DAMAGE if round = 1 : -3\n"), "a a"), "\"hp\":103,");
}

TEST(morpheus_takes_any_id_with_its_at_sign)
{
	const char *text = ONE(
		"PICTURE : @p\n") "[PICTURES]\n@p\nNAME : n\nPIXELS : w\n"
				  "[TESTS]\n@t\nFROM : @a\nREACH : @a\nEXPECT : visits(@a) = 1\n";
	assert_string_equal(check(text), "a.dream: ok\n");
}

TEST(morpheus_includes_files_whatever_the_opening_says)
{
	write_text("b.scenes", "[EVENTS]\n@a\nTEXT : t\n" ANSWERS);
	assert_string_equal(check("[META]\nFORMAT : parlor 2\nINCLUDE : b.scenes\n[SETTING]\n"
				  "[FILE] 0231, unsolved\n[ORDER]\n1 : a\n"),
			    "a.dream: ok\n");
}
