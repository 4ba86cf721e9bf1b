/* The run told line by line, for --plain. */
#include "run/rules/words.h"

#include "base/utf8.h"
#include "run/rules/doors.h"
#include "run/rules/forecast.h"
#include "run/rules/items.h"
#include "run/rules/sight.h"

/* `told` packs two counts: the run's lines of news, times this, plus the encounter's own `told`. */
enum { INNER_MARKS = 10000 };
/* The limits on finding a hint, which are within a kiosk's. */
enum { HINT_MS = 5000, HINT_BYTES = 16 << 20 };

static void tell_offer(const RunState *state, FILE *out)
{
	utf8_print_line(out, "%s Type a number%s.",
			state->picks  ? "Choose two."
			: state->site ? "Choose."
				      : "Who goes down?",
			state->site ? ", or leave" : "");
	for (int i = 0; i < items_offer(state)->count; i++) {
		const Item *item = items_offered(state, i);
		const char *refusal = items_refusal(state, i);
		fprintf(out, "%d. ", i + 1);
		if (items_price(state, i))
			fprintf(out, "For %d coins, ", items_price(state, i));
		utf8_print_line(out, "%s: %s%s", item->label.name, item->label.text,
				refusal ? " (Not to be had.)" : "");
	}
}

static void tell_wanderers(const RunState *state, bool all, FILE *out)
{
	char text[SENTENCE_SIZE];
	Intent intents[MOST_WANDERERS];
	forecast_intents(state, intents);
	for (int i = 0; i < MOST_WANDERERS; i++) {
		const Wanderer *one = &state->wanderers[i];
		if (one->hp && run_is_lit(state, one->at))
			utf8_print_line(out, "The %s, %d %s at %d,%d, has %d hp. Next: %s. %s",
					one->breed->label.name, steps_between(one->at, state->at),
					run_way_names[MAX(0, way_between(state->at, one->at))],
					one->at.x, one->at.y, one->hp, intents[i].word,
					all ? forecast_fight(state, one, text) : "");
	}
	if (run_is_low(state))
		utf8_print_line(out, "Your hp is low.");
}

static void tell_door(const RunState *state, const Site *site, FILE *out)
{
	char text[SENTENCE_SIZE];
	if (doors_phase(site))
		utf8_print_line(out, "This is phase %d of %d.", doors_phase(site),
				doors_keepers_at(state->descent, state->depth));
	if (site->keeper)
		utf8_print_line(out, "Its rule: %s", site->keeper->item.label.text);
	utf8_print_line(out, "%s", doors_goal(state, site, text));
	if (*words_of_relics(state, site->encounter->game, text))
		utf8_print_line(out, "These bear on it: %s.", text);
	if (*words_of_bonus(state, site, text))
		utf8_print_line(out, "You bring %s", text);
	if (*words_of_wager(state, site, text))
		utf8_print_line(out, "Or type wager. %s", text);
}

static void tell_surroundings(const RunState *state, bool all, FILE *out)
{
	const Floor *floor = run_floor(state);
	char text[SENTENCE_SIZE];
	if (!state->turns)
		utf8_print_line(out, "Type explore to find the doors, look for a map, or help for "
				     "the other moves.");
	if (all)
		words_print_floor(state, out);
	for (int i = 0; all && i < state->held_count + state->descent->tier; i++)
		utf8_print_line(out, "%s: %s", run_item_at(state, i)->label.name,
				run_item_at(state, i)->label.text);
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++) {
		bool here = point_equal(site->at, state->at);
		if (run_is_on_offer(state, site) && (all || here))
			utf8_print_line(out, "%s Type %s%d,%d.", words_of_site(state, site, text),
					here ? "enter; it is here, at " : "", site->at.x,
					site->at.y);
		if (here && site->encounter && run_is_on_offer(state, site))
			tell_door(state, site, out);
		const Offer *below = run_relics_below(state, site);
		for (int i = 0; here && site->kind == SITE_STAIRS && run_is_on_offer(state, site) &&
				i < below->count;
		     i++) {
			const Label *relic = &state->descent->pack.items[below->items[i]].label;
			utf8_print_line(out, "A relic there, %s: %s", relic->name, relic->text);
		}
	}
	for (int i = 0; all && i < state->tool_count; i++)
		utf8_print_line(out, "%s: %s Type use:%d.", state->tools[i]->label.name,
				state->tools[i]->label.text, i + 1);
	tell_wanderers(state, all, out);
	if (state->edge)
		utf8_print_line(
			out,
			"You have %d edge: so many more ticks, strikes, troops or STR at your next "
			"door.",
			state->edge);
	utf8_print_line(out,
			"Floor %d at %d,%d: %d/%d hp, %d oil, %d coin%s, %d undo%s, %d hint%s, %d "
			"of %d seals.",
			state->depth, state->at.x, state->at.y, state->hp, state->most_hp,
			state->oil, state->coins, str_plural(state->coins), state->undos,
			str_plural(state->undos), state->hints, str_plural(state->hints),
			MIN(state->seals, floor->seals), floor->seals);
}

static void tell_score(const RunState *state, FILE *out)
{
	ScorePart parts[SCORE_PARTS];
	run_score_parts(state, parts);
	for (int i = 0; i < SCORE_PARTS; i++)
		if (parts[i].points)
			utf8_print_line(out, "%s: %d.", parts[i].name, parts[i].points);
	utf8_print_line(out, "The run is over, with %d point%s.", run_score(state),
			str_plural(run_score(state)));
}

static void tell_advice(const Match *inner, FILE *out)
{
	Hint hint = match_hint(
		inner, &(Work){.deadline = clock_now() + HINT_MS, .most_bytes = HINT_BYTES});
	utf8_print_line(out, "%s%s%s", *hint.step ? hint.step : hint.nudge,
			*hint.move ? " Type " : "", hint.move);
}

static int tell_encounter(const RunState *state, int told, FILE *out)
{
	const Match *inner = &state->inner;
	char text[SENTENCE_SIZE];
	if (told <= 0) {
		snprintf(text, sizeof text, "%s", state->site->text);
		if (state->site->encounter->goal)
			state->site->encounter->goal(inner->state, text);
		utf8_print_line(out, "%s. %s", state->site->name, text);
		if (doors_is_wagered(state))
			utf8_print_line(out, "You have wagered. %s",
					words_of_wager(state, state->site, text));
		utf8_print_line(out, "You may also type undo (%d left), hint (%d left) or leave.",
				inner->journal.policy.undos, inner->journal.policy.hints);
	}
	if (inner->rules->narrate) {
		told = inner->rules->narrate(inner->state, inner->seat, told, out);
	} else {
		inner->rules->describe(inner->state, text);
		utf8_print_line(out, "%s", text);
		told = 1;
	}
	if (state->advised)
		tell_advice(inner, out);
	if (match_result(inner).status != STATUS_PLAYING)
		utf8_print_line(out, "It is over. Type leave to go on.");
	return clamp(told, 1, INNER_MARKS - 1);
}

int run_narrate(const void *data, int seat, int told, FILE *out)
{
	const RunState *state = data;
	(void)seat;
	bool now = told == TOLD_NOW;
	int first = now ? state->news_count : told / INNER_MARKS;
	for (int i = first; i < state->news_count; i++)
		utf8_print_line(out, "%s", state->news[i].text);

	int inner = 0;
	if (state->phase == RUN_CHOOSING)
		tell_offer(state, out);
	else if (state->phase == RUN_WALKING)
		tell_surroundings(state, now, out);
	else if (state->phase == RUN_INSIDE)
		inner = tell_encounter(state, now ? TOLD_NOW : told % INNER_MARKS, out);
	else
		tell_score(state, out);
	return MIN(state->news_count, INT32_MAX / INNER_MARKS - 1) * INNER_MARKS + inner;
}
