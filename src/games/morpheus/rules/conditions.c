#include "games/morpheus/rules/conditions.h"

#include <math.h>
#include <string.h>
#include <strings.h>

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

/* Dividing by nothing gives 0, so that every value stays finite. */
static double combine(Operator op, double left, double right)
{
	switch (op) {
	case OP_LESS:
		return left < right;
	case OP_AT_MOST:
		return left <= right;
	case OP_EQUAL:
		return left == right;
	case OP_UNEQUAL:
		return left != right;
	case OP_AT_LEAST:
		return left >= right;
	case OP_MORE:
		return left > right;
	case OP_ADD:
		return dream_sum(left, right);
	case OP_SUBTRACT:
		return dream_sum(left, -right);
	case OP_MULTIPLY:
		return dream_sum(left * right, 0);
	case OP_DIVIDE:
		return right == 0 ? 0 : dream_sum(left / right, 0);
	default:
		return right == 0 ? 0 : dream_sum(fmod(left, right), 0);
	}
}

int conditions_roll(Rng *dice, int count, int sides)
{
	int total = 0;
	for (int i = 0; i < count; i++)
		total += rng_between(dice, 1, sides);
	return total;
}

static double work_out(const DreamState *state, const Node *at, Rng *dice);

/* Most nodes are a number or a name, which this reads without a call. */
static inline double value_of(const DreamState *state, int node, Rng *dice)
{
	const Node *at = &state->dream->nodes[node];
	return at->op == OP_NUMBER  ? at->number
	       : at->op == OP_VALUE ? state->values[at->left]
				    : work_out(state, at, dice);
}

static double work_out(const DreamState *state, const Node *at, Rng *dice)
{
	switch (at->op) {
	case OP_WORD:
		return lists(state->words[at->left], at->word);
	case OP_VISITS: {
		int event = at->left == NOTHING ? state->event : at->left;
		return event == NOTHING ? 0 : state->visits[event];
	}
	case OP_DICE:
		return conditions_roll(dice, at->left, at->right);
	case OP_NOT:
		return value_of(state, at->left, dice) == 0;
	case OP_AND:
		return value_of(state, at->left, dice) != 0 &&
		       value_of(state, at->right, dice) != 0;
	case OP_OR:
		return value_of(state, at->left, dice) != 0 ||
		       value_of(state, at->right, dice) != 0;
	default: {
		/* The left side rolls its dice first, on every compiler. */
		double left = value_of(state, at->left, dice);
		return combine(at->op, left, value_of(state, at->right, dice));
	}
	}
}

double conditions_value(const DreamState *state, int node, Rng *dice)
{
	return value_of(state, node, dice);
}

bool conditions_hold(const DreamState *state, int condition)
{
	return condition == ALWAYS || value_of(state, condition, &(Rng){0}) != 0;
}

const Clause *conditions_choose(const DreamState *state, const Card *card, int key)
{
	const Clause *plain = NULL;
	Rng unrolled = {0};
	for (int at = card->first[key]; at;) {
		const Clause *clause = &state->dream->clauses[card->clauses.first + at - 1];
		at = clause->next;
		if (clause->condition == ALWAYS)
			plain = clause;
		else if (value_of(state, clause->condition, &unrolled) != 0)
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
