#include "run/rules/words.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"
#include "run/rules/doors.h"
#include "run/rules/effects.h"
#include "run/rules/items.h"
#include "run/rules/traits.h"

const char *words_of_grade(int grade)
{
	static const char *const words[] = {"easy", "fair", "tricky", "hard", "dire"};
	return words[(grade - 1) * COUNT(words) / MOST_GRADE];
}

const char *words_of_reward(const RunState *state, const Site *site)
{
	if (doors_is_last(state, site))
		return site->keeper && site - run_floor(state)->sites + 1 <
					       doors_keepers_at(state->descent, state->depth)
			       ? "the next phase"
			       : "the run";
	return site->offer.count == 1 ? run_item_of(state, site)->label.name
	       : site->offer.count    ? "a relic"
				      : "points";
}

const char *words_of_rule(const Site *site, char text[SENTENCE_SIZE])
{
	*text = '\0';
	if (site->keeper)
		snprintf(text, SENTENCE_SIZE, "%s, with a %s. %s", site->name,
			 site->encounter->noun, site->keeper->item.label.text);
	text[utf8_cut(text, SENTENCE_SIZE - UTF8_SIZE)] = '\0';
	return text;
}

const char *words_of_wager(const RunState *state, const Site *site, char text[SENTENCE_SIZE])
{
	int par = doors_par(state, site);
	snprintf(text, SENTENCE_SIZE, "%d", par);
	char *margin = describe_amount(site->encounter->margin, text);
	*text = '\0';
	if (par != NO_WAGER)
		snprintf(text, SENTENCE_SIZE,
			 "Win with %s, and no undo or hint, for %s. Miss, and you pay the stake.",
			 margin, site->offer.count > 1 ? "two relics" : "twice the reward");
	free(margin);
	return text;
}

const char *words_of_bonus(const RunState *state, const Site *site, char text[SENTENCE_SIZE])
{
	int bonus = doors_bonus(state, site);
	snprintf(text, SENTENCE_SIZE, "%+d", bonus);
	char *amount = describe_amount(site->encounter->terms->description, text);
	*text = '\0';
	if (bonus == doors_most_bonus(state, site) || state->edge)
		snprintf(text, SENTENCE_SIZE, "%s%s%s.", amount,
			 bonus == doors_most_bonus(state, site) ? ", the most that counts here"
								: "",
			 state->edge ? "; your edge is spent" : "");
	free(amount);
	return text;
}

const char *words_of_site(const RunState *state, const Site *site, char text[SENTENCE_SIZE])
{
	int toll = run_toll(state);
	if (site->encounter)
		snprintf(text, SENTENCE_SIZE, "%s, %s %s: risk %d hp, win %s.", site->name,
			 words_of_grade(site->grade), site->encounter->noun,
			 doors_stake(state, site), words_of_reward(state, site));
	else if (site->kind == SITE_STAIRS && toll)
		snprintf(text, SENTENCE_SIZE, "%s, sealed: win %d more, or force them for %d hp.",
			 site->name, run_floor(state)->seals - state->seals, toll);
	else
		snprintf(text, SENTENCE_SIZE, "%s: %s", site->name,
			 site_is_find(site) ? run_item_of(state, site)->label.text : site->text);
	text[utf8_cut(text, SENTENCE_SIZE - UTF8_SIZE)] = '\0';
	return text;
}

const char *words_of_relics(const RunState *state, const char *game, char text[SENTENCE_SIZE])
{
	*text = '\0';
	for (int i = 0; i < state->held_count; i++) {
		const Item *item = state->held[i];
		size_t size = strlen(text);
		if (items_bears_on(state, item, game))
			snprintf(text + size, SENTENCE_SIZE - size, "%s%s", size ? ", " : "",
				 item->label.name);
	}
	return text;
}

static int letter_at(const RunState *state, Point at)
{
	const Site *site = run_site_at(state, at);
	int wanderer = run_wanderer_at(state, at);
	if (point_equal(at, state->at))
		return '@';
	if (wanderer >= 0 && run_is_lit(state, at))
		return state->wanderers[wanderer].breed->likeness.letter;
	if (site)
		return site->kind == SITE_DOOR ? toupper(*site->encounter->noun)
					       : "$!?P^ K>"[site->kind];
	return !run_is_known(state, at)           ? ' '
	       : run_trait(state, at, TRAIT_WALL) ? GROUND_WALL
						  : run_ground(state, at)->likeness.letter;
}

void words_print_floor(const RunState *state, FILE *out)
{
	for (Point at = {0, 0}; at.y < FLOOR_HEIGHT; at.y++) {
		char row[FLOOR_WIDTH + 1] = "";
		for (at.x = 0; at.x < FLOOR_WIDTH; at.x++)
			row[at.x] = (char)letter_at(state, at);
		if (*str_trim_end(row))
			fprintf(out, "%s\n", row);
	}
}

void words_of_progress(const RunState *state, char text[TAG_SIZE])
{
	if (run_is_over(state))
		snprintf(text, TAG_SIZE, "%s on floor %d", state->phase == RUN_WON ? "won" : "dead",
			 state->depth);
	else if (!state->character)
		snprintf(text, TAG_SIZE, "choosing a character");
	else
		snprintf(text, TAG_SIZE, "floor %d, %d hp", state->depth, state->hp);
}

const char *words_of_seed(uint64_t seed, char text[TAG_SIZE])
{
	if (seed_is_reserved(seed))
		return "a secret seed";
	snprintf(text, TAG_SIZE, "seed %" PRIu64, seed);
	return text;
}

void words_describe(const void *data, char text[SENTENCE_SIZE])
{
	const RunState *state = data;
	char progress[TAG_SIZE];
	words_of_progress(state, progress);
	if (state->character)
		snprintf(text, SENTENCE_SIZE, "%s, %s%d point%s", progress,
			 run_is_over(state) ? "with " : "", run_score(state),
			 str_plural(run_score(state)));
	else
		snprintf(text, SENTENCE_SIZE, "%s", progress);
}
