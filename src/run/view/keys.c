#include "run/view/keys.h"

#include "run/rules/doors.h"
#include "run/rules/sight.h"
#include "run/view/parts.h"

static const Binding bindings[] = {
	{ACT_EXPLORE, "explore", "x o", "explore, until there is news"},
	{ACT_NEXT, "next", "Tab _", "choose a door to travel to"},
	{ACT_DESCEND, "descend", ">", "travel to the stairs, or go down"},
	{ACT_SHUTTER, "shutter", "s", "shutter the lamp, or open it"},
	{ACT_FLARE, "flare", "f", "flare the lamp, to dazzle what is in sight"},
	{ACT_TOOL, "tool", "t a", "use up a tool"},
	{ACT_WAIT, "wait", ". z 5", "wait a turn"},
	{ACT_LOOK, "look", "; /", "look about"},
	{ACT_ZOOM_IN, "zoom-in", "+ =", "zoom in"},
	{ACT_ZOOM_OUT, "zoom-out", "- <", "zoom out"},
	{ACT_PACK, "pack", "i", "your bag"},
	{ACT_LOG, "log", "m C-p", "the log"},
	{ACT_SCORES, "scores", "S", "your best runs"},
	{ACT_CODEX, "codex", "C", "the codex of all that you have met"},
	{ACT_WAGER, "wager", "w", "go in at a door, with a wager"},
	{ACT_MORE, "more", "v", "more of a card, or of the ending"},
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

/* In a dream, letters are typed; so these are control keys. */
static const Binding inside[] = {
	{ACT_UNDO, "undo", "C-u", "spend an undo"},
	{ACT_HINT, "hint", "C-g", "spend a hint; again for more"},
	{ACT_BAG, "bag", "C-x", "your bag"},
};

const KeyTable run_encounter_keys = KEY_TABLE("encounter", "Behind every door", inside);

/* One that is wounded already comes first, and then one that is hunting. */
int run_way_to_strike(const RunState *state)
{
	int found = -1;
	for (int way = 0, most = -1; way < COMPASS && !run_site_at(state, state->at); way++) {
		int index = run_wanderer_at(state, step_from(state->at, way));
		const Wanderer *one = &state->wanderers[MAX(index, 0)];
		if (index < 0 || !wanderer_feels_blows(one))
			continue;
		int urgency = 2 * (one->hp < one->breed->hp) + (one->hunting > 0);
		found = urgency > most ? way : found;
		most = MAX(most, urgency);
	}
	return found;
}

static const char *walking_hints(const RunState *state, RunView *view)
{
	const Site *site = run_site_at(state, state->at);
	if (view->picking)
		return state->tool_count > 1 ? "1-5 use that one  {back} none"
					     : "1 use it  {back} none";
	if (view->throwing)
		return "{accept} throw it there  {move} aim  {next} next  {back} keep it";
	if (view->looking)
		return "{accept} go there  {next} next  {move} look about  {back} stop";
	if (site) {
		snprintf(view->hints, sizeof view->hints,
			 "{accept} %s%s%s  {next} go elsewhere  {explore} explore  {pack} bag%s",
			 run_card_verb(state, site),
			 view->hidden_rows && !view->card_hidden ? "  {more} more" : "",
			 site->encounter && doors_par(state, site) != NO_WAGER ? "  {wager} wager"
									       : "",
			 view->card_hidden ? "" : "  {back} hide");
		return view->hints;
	}
	if (run_way_to_strike(state) >= 0)
		return "{accept} strike  {flare} flare  {shutter} shutter  {tool} tool  {look} "
		       "look  {move} walk";
	if (run_danger(state) < NO_DANGER)
		return "{explore} explore  {flare} flare  {shutter} shutter  {tool} tool  {look} "
		       "look  {wait} wait";
	return "{explore} explore  {next} go to  {move} walk  {descend} stairs  {pack} bag  "
	       "{shutter} shutter";
}

const char *run_keys_hints(const RunState *state, RunView *view)
{
	if (run_is_over(state))
		return view->card_hidden ? "{restart} go down again  {look} the ending  {log} the "
					   "story  {quit} quit"
		       : view->hidden_rows
			       ? "{restart} go again  {more} more  {codex} codex  {log} story  "
				 "{look} floor  {pack} bag  {scores} scores"
			       : "{restart} go again  {codex} codex  {log} story  {look} floor  "
				 "{pack} bag  {scores} scores";
	if (state->phase == RUN_INSIDE)
		return "{accept} go back in  {abandon} walk away  {pack} bag";
	if (state->phase == RUN_WALKING)
		return walking_hints(state, view);
	if (!state->site)
		return view->offers_daily ? "{up}{down} choose  {accept} begin  {daily} daily run  "
					    "{codex} codex  "
					    "{scores} scores"
					  : "{up}{down} choose  {accept} begin  {codex} codex";
	if (view->chosen == NONE_CHOSEN)
		return "{up}{down} choose  {back} leave  {pack} bag";
	return state->site->kind == SITE_SHOP
		       ? "{accept} buy  {back} leave  {up}{down} choose  {pack} bag"
		       : "{up}{down} choose  {accept} take  {back} leave  {pack} bag";
}
