#include "games/morpheus/rules/dream.h"

#include <ctype.h>
#include <strings.h>

#include "base/utf8.h"

const char *const dream_actions[ACTIONS] = {"ATTACK", "RUN", "IGNORE", "TALK"};
const char *const dream_words[WORDS] = {"TYPE", "SEX", "TRAIT"};
const char *const dream_nouns[CARD_KINDS] = {"event", "enemy", "ending", "pool", "picture", "test"};

static const struct {
	const char *name;
	double start;
} built_in[BUILT_IN_VALUES] = {
	{"hp", 0},   {"xp", 0},     {"LEVEL", 1}, {"STR", 5},    {"END", 10},     {"LUC", 5},
	{"INT", 5},  {"STA", 5},    {"AGE", 0},   {"passed", 0}, {"failed", 0},   {"won", 0},
	{"fled", 0}, {"talked", 0}, {"round", 0}, {"action", 0}, {"enemy_hp", 0},
};

Dream *dream_new(const char *file)
{
	Dream *dream = NEW(Dream);
	*dream = (Dream){.file = mem_string(file), .words = {"", "", ""}, .most_hp = NOTHING};
	PUSH(dream->pools.cards, dream->pools.count, (Card){.id = "any event", .kind = CARD_POOL});
	PUSH(dream->nodes, dream->node_count, (Node){.op = OP_NUMBER, .number = 1});
	for (int i = 0; i < BUILT_IN_VALUES; i++)
		PUSH(dream->variables, dream->variable_count,
		     (Variable){.name = built_in[i].name, .start = built_in[i].start});
	return dream;
}

void dream_free(Dream *dream)
{
	if (!dream)
		return;
	for (int i = 0; i < dream->card_count; i++)
		free(dream->cards[i]->leads);
	for (int i = 0; i < dream->clause_count; i++)
		free(dream->clauses[i].effects);
	for (int i = 0; i < CARD_KINDS; i++) {
		free(dream->decks[i].cards);
		table_free(&dream->decks[i].index);
	}
	strings_free(&dream->copies);
	table_free(&dream->variable_index);
	void *arrays[] = {dream->file,          dream->text,    dream->opening, dream->steps,
			  dream->cards,         dream->clauses, dream->nodes,   dream->variables,
			  dream->start.presets, dream->includes};
	for (int i = 0; i < COUNT(arrays); i++)
		free(arrays[i]);
	free(dream);
}

Card *dream_find_card(const Deck *deck, const char *id)
{
	int index = table_get(&deck->index, id);
	return index == NOTHING ? NULL : &deck->cards[index];
}

int dream_find_variable(const Dream *dream, const char *name)
{
	for (int i = 0; i < (dream->extended ? BUILT_IN_VALUES : VALUE_ACTION); i++)
		if (strcasecmp(name, built_in[i].name) == 0)
			return i;
	return table_get(&dream->variable_index, name);
}

int dream_find_word(const char *name)
{
	return str_index(name, "TYPE SEX TRAIT");
}

int dream_find_action(const char *word)
{
	for (int i = 0; i < ACTIONS; i++)
		if (toupper((unsigned char)*word) == *dream_actions[i] &&
		    (!word[1] || strcasecmp(word, dream_actions[i]) == 0))
			return i;
	return NOTHING;
}

int dream_ending_count(const Dream *dream)
{
	return dream->endings.count - (dream->death != NULL);
}

void dream_tag(const Card *ending, char *tag, size_t size)
{
	const char *name = *ending->name ? ending->name : ending->id;
	snprintf(tag, size, "%.*s", (int)utf8_cut(name, size - 1), name);
}

const Clause *dream_plain_clause(const Card *card, int key)
{
	const Clause *plain = NULL;
	for (int at = card->first[key]; at; at = card->clauses[at - 1].next)
		if (card->clauses[at - 1].condition == ALWAYS)
			plain = &card->clauses[at - 1];
	return plain;
}

/* The search from each step stops at what an earlier one reached, so each card is visited once. */
int *dream_reach(const Dream *dream, bool backwards)
{
	int *steps = NEW_ARRAY(int, dream->card_count);
	for (int i = 0; i < dream->card_count; i++)
		steps[i] = NOTHING;
	const Card **stack = NULL;
	for (int i = 0, stacked = 0; i < dream->step_count; i++) {
		int step = backwards ? dream->step_count - 1 - i : i;
		PUSH(stack, stacked, dream->steps[step].card);
		while (stacked) {
			const Card *card = stack[--stacked];
			if (!card || steps[card->number] != NOTHING)
				continue;
			steps[card->number] = step;
			for (int j = 0; j < card->lead_count; j++)
				PUSH(stack, stacked, card->leads[j]);
		}
	}
	free(stack);
	return steps;
}
