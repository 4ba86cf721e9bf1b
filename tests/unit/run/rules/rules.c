/* The floor's rules, on a small descent that is written out here. */
#include "run/rules/rules.h"
#include "run/rules/pack.h"
#include "support/test.h"

#define LOCK                                                                                       \
	"'game':'cubes','grade':1,'stake':7,'file':'l.json','dice':1,'line':'0 0',"                \
	"'options':{'strikes':'3'},'content':'{`id`:`l`,`type`:`SPIN`,`count`:2,"                  \
	"`connection`:[[0],[1]],`direction`:[`N`,`S`]}'"

/* A corridor: the player at 1, a door at 2, oil at 3, and the stairs at 4. `more` adds sites. */
static char *floor_with(const char *lairs, const char *more)
{
	char *rows = mem_string("'#############################','#...........+...............#'");
	for (int y = 2; y < FLOOR_HEIGHT; y++)
		mem_replace(&rows, mem_format("%s,'#############################'", rows));
	return keep(mem_format(
		"{'name':'Hall','text':'Dark.','rows':[%s],'start':[1,1],'seals':1,'toll':9,'sites'"
		":[%s"
		"{'kind':'door','at':[2,1],'name':'Lock','text':'','offer':[1,2]," LOCK "},"
		"{'kind':'oil','at':[3,1],'name':'Oil','text':'','offer':[3]},"
		"{'kind':'stairs','at':[4,1],'name':'Stairs','text':'','offer':[]}],'lairs':[%s]}",
		keep(rows), more, lairs));
}

static Match start(const char *lairs)
{
	char *text = keep(mem_format(
		"{'run':1,'seed':1,'characters':[0],'items':["
		"{'name':'Me','text':'','price':0,'relic':true,"
		"'effects':['most-hp 20','hp 20','undos 1','coins 9']},"
		"{'name':'Key','text':'','price':0,'relic':true,"
		"'effects':['cubes.opening 5','cubes.undos 1']},"
		"{'name':'Tie','text':'','price':0,'relic':true,'effects':['cubes.strikes 2 per "
		"cubes']},"
		"{'name':'Oil','text':'','price':0,'relic':false,'effects':['oil 5']}],'breeds':["
		"{'name':'dog','attack':'bites','about':'','role':'run.rat','hp':3,'pace':2,'bite':"
		"2,"
		"'thirst':0,'greed':0},"
		"{'name':'crow','attack':'robs','about':'','role':'run.rat','hp':1,'pace':2,'bite':"
		"1,"
		"'thirst':0,'greed':5}],'floors':[%s,%s]}",
		floor_with(lairs, ""),
		floor_with("",
			   "{'kind':'keeper','at':[4,1],'name':'Boss','text':'','offer':[]," LOCK
			   "},")));
	Source source = {.name = mem_string("run")};
	FILE *out = mem_stream(&source.bytes, &source.size);
	for (; *text; text++)
		fputs(*text == '\'' ? "\"" : *text == '`' ? "\\\"" : (char[]){*text, '\0'}, out);
	fclose(out);
	Match match;
	assert_true(match_start(&match, &run_rules, &source, &(Params){0}, &(Diags){0}));
	assert_true(match_play(&match, "1", &(Diags){0}));
	source_free(&source);
	return match;
}

static const RunState *play(Match *match, const char *moves)
{
	Diags diags = {0};
	if (!match_play(match, moves, &diags))
		FAIL("%s", diags.items->text);
	return match->state;
}

static void assert_refused(Match *match, const char *move)
{
	assert_int_equal(match_move(match, move, true, NULL), MOVE_ILLEGAL);
}

TEST(run_win_breaks_a_seal_and_the_last_keeper_ends_it)
{
	Match match = start("");
	const RunState *state = play(&match, "e enter 0 0 leave");
	assert_int_equal(state->phase, RUN_CHOOSING);
	assert_int_equal(state->oil, LAMP_OIL - 1 - DOOR_OIL);
	play(&match, "leave 4,1 enter");
	assert_int_equal(state->depth, 2);
	assert_int_equal(state->hp, 20);
	play(&match, "4,1 enter leave");
	assert_int_equal(state->hp, 13);
	play(&match, "enter 0 0 leave");
	assert_int_equal(match_outcome(&match).status, STATUS_WON);
	assert_refused(&match, "wait");
	match_close(&match);
}

TEST(run_loss_costs_the_stake_and_the_door_and_stairs_can_be_forced)
{
	Match match = start("");
	const RunState *state = play(&match, "e enter 0 1 0 leave");
	assert_int_equal(state->hp, 13);
	assert_refused(&match, "enter");
	play(&match, "4,1 enter 4,1 enter leave");
	assert_int_equal(state->phase, RUN_DEAD);
	assert_string_equal(state->cause, "Killed by Boss");
	match_close(&match);
}

TEST(run_undos_come_out_of_the_pack_after_the_free_ones)
{
	Match match = start("");
	const RunState *state = play(&match, "e enter 0 0 leave 1 4,1 enter e enter");
	assert_int_equal(state->inner.journal.done, 1);
	assert_refused(&match, "undo");
	assert_refused(&match, "hint");
	play(&match, "1 undo 0 leave leave");
	assert_int_equal(state->undos, 1);
	play(&match, "4,1 enter 1 &1 undo 1 undo 1");
	assert_refused(&match, "undo");
	play(&match, "leave");
	assert_int_equal(state->undos, 0);
	match_close(&match);
}

TEST(run_margin_of_a_win_feeds_a_relic)
{
	Match match = start("");
	const RunState *state = play(&match, "e enter 0 0 leave 2 4,1 enter e enter");
	assert_string_equal(params_get(&state->inner.journal.params, "strikes"), "5");
	match_close(&match);
}

TEST(run_wanderers_hunt_by_the_light_and_a_flare_stops_them)
{
	Match match = start("{'breed':0,'at':[5,1],'asleep':false}");
	const RunState *state = play(&match, "wait wait wait wait wait wait");
	assert_true(state->hp < 20);
	int hp = state->hp;
	play(&match, "flare e e e");
	assert_int_equal(state->hp, hp);
	assert_int_equal(state->wanderers[0].hp, 0);
	assert_int_equal(state->oil, LAMP_OIL - FLARE_OIL - 9);
	match_close(&match);
}

TEST(run_shuttered_lamp_wakes_nothing_and_a_sleeper_takes_a_triple_blow)
{
	Match match = start("{'breed':0,'at':[3,1],'asleep':true}");
	const RunState *state =
		play(&match, "shutter e wait wait wait wait wait wait wait wait wait");
	assert_true(state->wanderers[0].asleep);
	assert_int_equal(state->oil, LAMP_OIL - 5);
	assert_false(run_is_lit(state, (Point){4, 1}));
	play(&match, "e");
	assert_int_equal(state->wanderers[0].hp, 0);
	match_close(&match);
}

TEST(run_thief_can_be_caught)
{
	Match match = start("{'breed':1,'at':[2,1],'asleep':false}");
	const RunState *state = play(&match, "wait wait wait wait");
	assert_int_equal(state->coins, 4);
	for (int i = 0; i < FLOOR_WIDTH && state->wanderers[0].hp; i++)
		play(&match, "e");
	assert_int_equal(state->coins, 14);
	match_close(&match);
}

TEST(run_dark_kills)
{
	Match match = start("");
	const RunState *state = match.state;
	while (!run_is_over(state))
		play(&match, "wait");
	assert_string_equal(state->cause, "Killed by the dark");
	assert_int_equal(state->turns, LAMP_OIL + 3 * 20);
	match_close(&match);
}
