#include "games/morpheus/format/format.h"
#include "games/morpheus/rules/state.h"
#include "support/test.h"

#define ANSWERS "TEXT : t\nATTACK : a\nRUN : r\nIGNORE : i\nTALK : k\n"
#define EEL(health)                                                                                \
	"[ENEMIES]\n@eel : NAME : Eel\nDESCRIPTION : d\nATTACK_PROMPT : p\nDAMAGE : 4\nXP_REWARD " \
	": 100\nHEALTH : " health "\n"
#define ONE(keys) "[ORDER]\n1 : a\n[EVENTS]\n@a\n" ANSWERS keys
#define FIGHT(health) ONE("ENEMY : eel\nATTACK_CONSEQUENCE : combat\n") EEL(health)

static const char *replay(const char *text, const char *moves)
{
	write_text("a.dream", text);
	Ran ran = run_shell("parlor replay a.dream --json --moves '%s'", moves);
	return keep(mem_format("%s%s", ran.out, ran.err));
}

static const char *check(const char *text, const char *options)
{
	write_text("a.dream", text);
	return run_shell("parlor check %s a.dream", options).err;
}

TEST(morpheus_bracing_halves_a_blow_and_adds_sta_once)
{
	assert_contains(replay(FIGHT("30"), "a i i a a"),
			"\"hp\":88,\"xp\":0,\"level\":1,\"enemy_hp\":15");
	assert_contains(replay(FIGHT("10"), "a a a"), "\"hp\":96,\"xp\":100,\"level\":2");
}

TEST(morpheus_a_level_is_earned_only_once)
{
	assert_contains(replay(ONE("RUN_CONSEQUENCE : +250 xp, -200 xp, + 200 XP\n"), "RUN"),
			"\"level\":3");
}

TEST(morpheus_decimals_add_up_as_they_do_on_paper)
{
	assert_contains(replay(ONE("RUN_CONSEQUENCE : -33.3 hp, -33.3 hp, -33.4 hp\n"), "r"),
			"\"status\":\"dead\",\"event\":\"a\",\"hp\":0,");
	assert_contains(replay(ONE("RUN_CONSEQUENCE : +0.1 xp, +64.1 xp, +35.8 xp\n"), "r"),
			"\"xp\":100,\"level\":2");
	assert_contains(replay(FIGHT("0.9") "[PARTY]\nSTR : 0.3\n", "a a a a"),
			"\"enemy_hp\":null");
}

TEST(morpheus_a_no_break_space_is_a_space_outside_the_story)
{
	const char *text =
		ONE("RUN\u00a0CONSEQUENCE\u00a0: +\u00a010\u00a0hp, runevent\u00a0b\u00a0c\n"
		    "@b\u00a0c\n" ANSWERS);
	assert_contains(replay(text, "r"), "\"event\":\"b c\",\"hp\":110");
}

TEST(morpheus_a_heading_may_share_its_line)
{
	const char *text =
		"[EVENTS] @a1\n" ANSWERS "@b 2\n" ANSWERS "[ORDER] 1 : a1 2 : b 2 3:a1\n";
	assert_string_equal(check(text, ""), "");
	assert_contains(replay(text, "r"), "\"event\":\"b 2\"");
	assert_contains(replay(text, "r r r"), "finished");
	assert_contains(check("[META]\n[PARTY] END : 3\n" ONE(""), ""),
			"a.dream:2:1: warning: [PARTY] is shown as text");
}

TEST(morpheus_conditions_choose_the_first_that_holds)
{
	const char *text =
		ONE("RUN_CONSEQUENCE : set lamp, set TRAIT = Bold, runevent a\n"
		    "TALK_CONSEQUENCE : +1 xp\n"
		    "TALK_CONSEQUENCE if lamp and STR > 5 : +2 xp\n"
		    "TALK_CONSEQUENCE if hp < 1 or trait = bold and not STR != 5 : +3 xp\n");
	assert_contains(replay(text, "TALK"), "\"xp\":1");
	assert_contains(replay(text, "RUN TALK"), "\"xp\":3");
}

TEST(morpheus_only_runevents_with_more_to_do_count_as_waiting)
{
	char moves[2 * 1001 + 1] = "";
	for (int i = 0; i < 1001; i++)
		memcpy(moves + 2 * i, "r ", 3);
	assert_lacks(replay(ONE("RUN_CONSEQUENCE : +1 xp, runevent a\n"), moves), "error");
	assert_contains(replay(ONE("RUN_CONSEQUENCE : runevent a, +1 xp\n"), moves), "move 1001");
}

TEST(morpheus_text_is_continued_and_filled_in_and_checks_have_exact_odds)
{
	Source source = text_source(
		"a.dream",
		ONE("TEXT if hp : {STR} {odd}\n | on\n|\n| next\nALSO if xp : no\nALSO : yes\n"));
	Diags diags = {0};
	Dream *dream = dream_check(&source, false, &diags);
	assert_non_null(dream);
	DreamState *state = dream_state_start(dream, &dream->start, 1, false);
	const Passage *told = state->tale.kept + state->opening_end;
	assert_string_equal(told[0].text, "5 {odd} on");
	assert_string_equal(told[1].text, "next");
	assert_string_equal(told[2].text, "yes");
	assert_int_equal((int)conditions_chance(state, &(Check){VALUE_STR, 2, 6, 0}), 1000 / 36);
	dream_state_free(state);
	dream_free(dream);
	diags_free(&diags);
}

TEST(morpheus_check_reports_every_fault_with_a_guess)
{
	const char *said = check(ONE("RUN_CONSEQUENCE : runevent bb, +1 gold\nATACK : x\nTALK if "
				     "lamp : x\n@b\n" ANSWERS),
				 "");
	assert_contains(said, "a.dream:10:28: error: there is no event \"bb\"; did you mean b?");
	assert_contains(said, "\"gold\" is not");
	assert_contains(said, "did you mean ATTACK?");
	assert_contains(said, "\"lamp\" is read but never set");
	assert_contains(said, "nothing reaches the event \"b\"");
}

TEST(morpheus_party_warns_of_repeated_and_unknown_keys)
{
	const char *said = check("[PARTY]\nEND : 3\nEND : 4\nNOTE if any : x\n" ONE(""), "");
	assert_contains(said, "a.dream:3:1: warning: this END replaces the one on line 2");
	assert_lacks(said, "error");
}

TEST(morpheus_check_finds_traps_and_hopeless_fights)
{
	assert_contains(
		check(ONE("ATTACK_CONSEQUENCE : runevent a\nRUN_CONSEQUENCE : runevent a\n"
			  "IGNORE_CONSEQUENCE : runevent a\nTALK_CONSEQUENCE : runevent a\n"),
		      ""),
		"no way out");
	assert_contains(check(FIGHT("500"), ""), "can't be won");
	assert_string_equal(check(FIGHT("100"), ""), "");
	assert_string_equal(check(EEL("500") ONE("ENEMY : eel\nATTACK_CONSEQUENCE : "
						 "combat\nRUN_CONSEQUENCE : +1 STR, runevent a\n"),
				  ""),
			    "");
}

TEST(morpheus_strict_check_points_out_additions)
{
	assert_contains(check(ONE("RUN_CONSEQUENCE : +1 STR\n"), "--strict"),
			"a.dream:10:19: warning");
	assert_string_equal(check(FIGHT("10"), "--strict"), "");
}

TEST(morpheus_plain_is_strict_when_asked_and_saves_at_the_end_of_input)
{
	write_text("a.dream", FIGHT("30"));
	Ran ran =
		run_shell("printf 'attack\\nATTACK\\nATTACK\\n' | parlor a.dream --plain --strict");
	assert_int_equal(ran.status, 0);
	assert_contains(ran.out, "whole and in capitals");
	assert_contains(run_shell("parlor a.dream --plain </dev/null").out, "your enemy 25");
}

TEST(morpheus_dot_keeps_an_id_inside_its_label)
{
	write_text("a.dream", "[ORDER]\n1 : a\"];\\\n[EVENTS]\n@a\"];\\\n" ANSWERS);
	assert_contains(run_shell("parlor show --dot a.dream").out, "[label=\"a\\\"];\\\\\"];");
}

TEST(morpheus_cuts_a_long_name_between_characters)
{
	char *id = keep(mem_string("a"));
	for (int i = 0; i < 120; i++)
		id = keep(mem_format("%sé", id));
	write_text("a.dream",
		   keep(mem_format("[PARTY]\nTYPE : %s\n[EVENTS]\n@%s :\nTEXT : {TYPE}\n"
				   "ATTACK : a\nRUN : r\nIGNORE : i\nTALK : t\n[ORDER]\n1 : %s\n",
				   id, id, id)));
	Ran ran = run_shell("parlor replay a.dream && parlor a.dream --plain </dev/null");
	assert_contains(ran.out, "é, hp 100");
	assert_lacks(ran.out, "\ufffd");
}
