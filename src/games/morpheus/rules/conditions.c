/* Works out conditions and amounts. Nothing here changes the state. */
#include "games/morpheus/rules/state.h"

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

/* Dividing by 0 gives 0, so that every value stays finite. */
static double combine(Operator op, double left, double right)
{
	switch (op) {
	case OP_AND:
	case OP_OR:
		return right != 0;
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

double conditions_value(const DreamState *state, int node, Rng *dice)
{
	const Node *at = &state->dream->nodes[node];
	switch (at->op) {
	case OP_NUMBER:
		return at->number;
	case OP_VALUE:
		return state->values[at->left];
	case OP_WORD:
		return lists(state->words[at->left], at->word);
	case OP_VISITS:
		return at->left != NOTHING ? state->visits[at->left]
		       : state->event      ? state->visits[state->event->number]
					   : 0;
	case OP_DICE:
		return conditions_roll(dice, at->left, at->right);
	default:
		break;
	}
	/* The left side rolls first. If that settles an "and" or "or", the right rolls no dice. */
	double left = conditions_value(state, at->left, dice);
	if (at->op == OP_NOT)
		return left == 0;
	if (at->op == (left == 0 ? OP_AND : OP_OR))
		return left != 0;
	return combine(at->op, left, conditions_value(state, at->right, dice));
}

bool conditions_hold(const DreamState *state, int condition)
{
	return condition == ALWAYS || conditions_value(state, condition, &(Rng){0}) != 0;
}

const Clause *conditions_choose(const DreamState *state, const Card *card, int key)
{
	const Clause *plain = NULL;
	for (int at = card->first[key]; at; at = card->clauses[at - 1].next) {
		const Clause *clause = &card->clauses[at - 1];
		if (clause->condition == ALWAYS)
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
