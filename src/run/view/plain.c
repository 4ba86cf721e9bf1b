/* What --plain adds to the run's narration: all that depends on the player's records. */
#include "run/run.h"

#include "run/format/format.h"
#include "run/rules/items.h"
#include "run/view/parts.h"

static void tell_locks(const Match *match, const Career *career, Pager *text)
{
	const RunState *state = match->state;
	const Descent *descent = state->descent;
	for (int i = 0; i < descent->characters.count; i++) {
		const Item *one = items_offered(state, i);
		if (career_locks(career, &match->journal, one))
			run_page_add(text, NULL, NULL, "%d. %s is locked. %s", i + 1,
				     one->label.name, one->deed.text);
	}
	int highest = scores_is_own_run(&match->journal) ? career_tier(career, &descent->pack) : 0;
	if (highest)
		run_page_add(text, NULL, NULL,
			     "This is tier %d. Type tier and a number up to %d for another.",
			     descent->tier, highest);
	run_pages_add_tiers(text, descent);
}

void run_plain_notes(const App *app, const Match *match, FILE *out)
{
	const RunState *state = match->state;
	if (state->character && !run_is_over(state))
		return;
	Career career = career_load(&app->home, match->journal.key, state);
	Pager text = {0};
	if (state->character) {
		const Story *story = &state->descent->pack.story;
		pager_add(&text, NULL, state->phase == RUN_WON ? story->won : story->dead);
		run_ending_sum_up(state, &match->journal, &career, &text);
	} else {
		tell_locks(match, &career, &text);
	}
	run_pages_print(text, out);
	career_free(&career);
}

char *run_plain_refusal(const App *app, const Match *match, const char *moves)
{
	const RunState *state = match->state;
	char word[MOVE_SIZE];
	int number;
	if (state->character || !str_word(&moves, word, sizeof word) ||
	    !str_to_int(word, 1, items_offer(state)->count, &number))
		return NULL;
	const Item *one = items_offered(state, number - 1);
	Career career = career_load(&app->home, match->journal.key, NULL);
	bool locked = career_locks(&career, &match->journal, one);
	career_free(&career);
	return locked ? mem_format("%s is locked. %s", one->label.name, one->deed.text) : NULL;
}

static void choose_tier(void *session, const char *rest, Diags *diags)
{
	const Match *match = session_match(session);
	const RunState *state = match->state;
	Career career = career_load(&session_app(session)->home, match->journal.key, NULL);
	int highest = career_tier(&career, &state->descent->pack);
	int tier;
	career_free(&career);
	if (state->character || !scores_is_own_run(&match->journal)) {
		diag_error(diags, (Place){0}, "the tier of this run is settled");
	} else if (!str_to_int(rest, 0, state->descent->pack.tier_count, &tier)) {
		diag_error(diags, (Place){0}, "type a tier from 0 to %d", highest);
	} else if (tier > highest) {
		diag_error(diags, (Place){0}, TIER_IS_LOCKED, tier, highest);
	} else {
		Source source = descent_at_tier(state->descent, tier);
		session_replace(session, &source, diags);
		source_free(&source);
	}
}

static void show_codex(void *session, const char *rest, Diags *diags)
{
	const Match *match = session_match(session);
	(void)rest, (void)diags;
	run_pages_print(run_pages_own_codex(session_app(session), &match->journal, match->state),
			stdout);
}

static void show_bag(void *session, const char *rest, Diags *diags)
{
	const Match *match = session_match(session);
	(void)rest, (void)diags;
	run_pages_print(run_pages_bag(session_app(session), &match->journal, match->state), stdout);
}

static void show_log(void *session, const char *rest, Diags *diags)
{
	(void)rest, (void)diags;
	run_pages_print(run_pages_log(session_match(session)->state), stdout);
}

static void show_scores(void *session, const char *rest, Diags *diags)
{
	(void)rest, (void)diags;
	run_pages_print(run_pages_scores(session_app(session), session_match(session)->journal.key),
			stdout);
}

const PlainCommand run_plain_commands[] = {
	{"tier", "N", "before you begin", choose_tier},   {"bag", NULL, NULL, show_bag},
	{"log", NULL, "the newest first", show_log},      {"scores", NULL, NULL, show_scores},
	{"codex", NULL, "what you have met", show_codex}, {0},
};
