#include "run/view/keys.h"

#include "run/rules/sight.h"
#include "run/view/cards.h"

static const Binding bindings[] = {
	{ACT_EXPLORE, "explore", "x o", "explore, until there is news"},
	{ACT_NEXT, "next", "Tab _", "choose a door to travel to"},
	{ACT_DESCEND, "descend", ">", "travel to the stairs, or go down"},
	{ACT_SHUTTER, "shutter", "s", "shutter the lamp, or open it"},
	{ACT_FLARE, "flare", "f", "flare the lamp, to dazzle what is in sight"},
	{ACT_WAIT, "wait", ". z 5", "wait a turn"},
	{ACT_LOOK, "look", "; /", "look about"},
	{ACT_PACK, "pack", "i", "your pack"},
	{ACT_LOG, "log", "m C-p", "the log"},
	{ACT_SCORES, "scores", "S", "your best runs"},
	{ACT_DAILY, "daily", "d", "the daily run, before you have begun"},
	{ACT_ABANDON, "abandon", "W",
	 "give up the run, or an encounter that you have stepped out of"},
	{ACT_DIAGONAL + 3, "up-left", "y Home", "up and left"},
	{ACT_DIAGONAL, "up-right", "u PgUp", "up and right"},
	{ACT_DIAGONAL + 2, "down-left", "b End", "down and left"},
	{ACT_DIAGONAL + 1, "down-right", "n PgDn", "down and right"},
	{ACT_RUN + 3, "run-left", "H", "run left"},
	{ACT_RUN + 2, "run-down", "J", "run down"},
	{ACT_RUN, "run-up", "K", "run up"},
	{ACT_RUN + 1, "run-right", "L", "run right"},
	{ACT_RUN + 7, "run-up-left", "Y", "run up and left"},
	{ACT_RUN + 4, "run-up-right", "U", "run up and right"},
	{ACT_RUN + 6, "run-down-left", "B", "run down and left"},
	{ACT_RUN + 5, "run-down-right", "N", "run down and right"},
};

const KeyTable run_keys = KEY_TABLE("run", "In the run", bindings);

/* clang-format off */
const char run_help[] =
	"Go down to the last floor and beat its keeper. You have one life, and every move is "
	"saved. There is no restart, but after the end {restart} begins another run.\n"
	"{move} walk, and {up-left} {up-right} {down-left} {down-right} walk diagonally. Most of "
	"the way, {explore} explores for you, and {next} and {accept} take you to a door.\n"
	"# Doors\n"
	"Each leads to a small game. Stand on it to see the stake and the reward. A win breaks a "
	"seal, and two unseal the stairs; or you can force them, for hp. Undos and hints come out "
	"of your pack. Losing costs the stake, which the list of doors shows as -10. So does "
	"giving up: {back} steps out of the game, and then {abandon} walks away.\n"
	"{run.vault:0}\ta vault: Iteration II, against the clock\n"
	"{run.lock:0}\ta lock: Cubes, with only so many strikes\n"
	"{run.skirmish:0}\ta skirmish: Influence, for a few rounds\n"
	"{run.dream:0}\ta dream: Morpheus, with your own hp\n"
	"{run.keeper:0}\ta keeper, who stands on the stairs\n"
	"# The lamp\n"
	"Every step burns oil, and so does every door. With none, the dark hurts. {shutter} hides "
	"you and halves the oil that you burn, but you see only one step.\n"
	"# Wanderers\n"
	"They hunt by your light. The number after one's name is its hp. To strike it, walk into "
	"it or press {accept} beside it; a sleeper takes three times the blow. {flare} dazzles "
	"them for eight turns, and costs 20 oil.\n"
	"{run.rat:0} {run.hound:0} {run.footman:0}\ta rat, a hound and a footman, who take hp\n"
	"{run.moth:0} {run.jackdaw:0}\ta moth, who takes oil, and a jackdaw, who takes coins\n"
	"# Also on the floor\n"
	"{run.stairs:0}\tthe stairs\n"
	"{run.hearth:0}\ta hearth, for one rest\n"
	"{run.shop:0}\tthe pedlar; any coins that you bring home instead are points\n"
	"{run.oil:0} {run.coins:0} {run.parcel:0}\toil, coins and a parcel\n"
	"{run.curtain:0}\ta curtain, which light doesn't pass\n"
	"{run.wall:0}\ta pillar";
/* clang-format on */

int run_way_to_strike(const RunState *state)
{
	int found = -1;
	for (int way = 0; way < COMPASS && !run_site_at(state, state->at); way++) {
		int index = run_wanderer_at(state, step_from(state->at, way));
		if (index >= 0 && (found < 0 || state->wanderers[index].hunting))
			found = way;
	}
	return found;
}

static const char *walking_hints(const RunState *state, RunView *view)
{
	const Site *site = run_site_at(state, state->at);
	if (view->looking)
		return "{accept} go there  {next} next  {move} look about  {back} stop";
	if (site) {
		snprintf(view->hints, sizeof view->hints,
			 "{accept} %s  {next} go elsewhere  {explore} explore  {pack} pack%s",
			 run_card_verb(site), view->card_hidden ? "" : "  {back} hide");
		return view->hints;
	}
	if (run_way_to_strike(state) >= 0)
		return "{accept} strike  {flare} flare  {shutter} shutter  {move} walk  {next} go "
		       "to  {look} look";
	if (run_danger(state) < NO_DANGER)
		return "{explore} explore  {flare} flare  {shutter} shutter  {wait} wait  "
		       "{next} go to  {move} walk";
	return "{explore} explore  {next} go to  {move} walk  {descend} stairs  {pack} pack  "
	       "{shutter} shutter";
}

const char *run_keys_hints(const RunState *state, RunView *view)
{
	if (run_is_over(state))
		return view->card_hidden ? "{restart} go down again  {look} the ending  {log} the "
					   "story  {quit} quit"
					 : "{restart} go down again  {log} the story  {look} the "
					   "floor  {pack} pack  {scores} scores";
	if (state->phase == RUN_INSIDE)
		return "{accept} go back in  {abandon} walk away  {pack} pack";
	if (state->phase == RUN_WALKING)
		return walking_hints(state, view);
	if (!state->site)
		return "{up}{down} choose  {accept} begin  {daily} daily run  {scores} scores";
	return state->site->kind == SITE_SHOP
		       ? "{accept} buy  {back} leave  {up}{down} choose  {pack} pack"
		       : "{up}{down} choose  {accept} take  {back} leave  {pack} pack";
}
