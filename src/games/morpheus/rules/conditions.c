#include "games/morpheus/rules/conditions.h"

#include <string.h>
#include <strings.h>

double conditions_value(const DreamState *state, Operand operand)
{
	return operand.variable == NOTHING ? operand.number : state->values[operand.variable];
}

/* TRAIT may be a list: "Stubborn, Kind". */
static bool lists(const char *list, const char *word)
{
	size_t size = strlen(word);
	for (const char *at = list; at; at = strchr(at, ',')) {
		at += strspn(at, ", ");
		if (strncasecmp(at, word, size) == 0 &&
		    strchr(",", at[size + strspn(at + size, " ")]))
			return true;
	}
	return false;
}

static bool term_holds(const DreamState *state, const Comparison *comparison)
{
	if (comparison->word)
		return comparison->holds_if &
		       (lists(state->words[comparison->subject], comparison->word) ? IS_EQUAL
										   : IS_LESS);
	double value = state->values[comparison->subject];
	double other = conditions_value(state, comparison->other);
	return comparison->holds_if & (value < other   ? IS_LESS
				       : value > other ? IS_MORE
						       : IS_EQUAL);
}

bool conditions_hold(const DreamState *state, Range condition)
{
	bool holds = true;
	for (int i = 0; i < condition.count; i++) {
		const Comparison *comparison = &state->dream->comparisons[condition.first + i];
		if (comparison->after_or && holds)
			return true;
		holds = (holds || comparison->after_or) && term_holds(state, comparison);
	}
	return holds;
}

const Clause *conditions_choose(const DreamState *state, const Card *card, int key)
{
	const Clause *plain = NULL;
	for (int i = 0; i < card->clauses.count; i++) {
		const Clause *clause = &state->dream->clauses[card->clauses.first + i];
		if (clause->key != key || clause->also)
			continue;
		if (!clause->condition.count)
			plain = clause;
		else if (conditions_hold(state, clause->condition))
			return clause;
	}
	return plain;
}

/* ways[n] is the chance that the dice so far come to n. Each further die spreads it out. */
double conditions_chance(const DreamState *state, const Check *check)
{
	double ways[DREAM_MOST_DICE * DREAM_MOST_SIDES + 1] = {1};
	int most = check->dice * check->sides;
	for (int die = 0; die < check->dice; die++) {
		for (int sum = most; sum >= 0; sum--) {
			ways[sum] = 0;
			for (int face = 1; face <= MIN(check->sides, sum); face++)
				ways[sum] += ways[sum - face] / check->sides;
		}
	}
	double chance = 0;
	for (int sum = 0; sum <= most && sum + check->bonus <= state->values[check->variable];
	     sum++)
		chance += ways[sum];
	return 100 * chance;
}
