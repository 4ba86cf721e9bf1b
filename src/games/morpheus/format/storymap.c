/* A story's map, for its writer: as text, for Graphviz, or as JSON. */
#include "base/utf8.h"
#include "engine/report.h"
#include "games/morpheus/format/reader.h"

enum { NUMBER_WIDTH = 5, INDENT = 2, DEEPEST = 8 };

typedef struct {
	const Card *card;
	int depth;
} Branch;

/* What the order calls a step to a card of each kind. */
static const char *const step_words[] = {
	[CARD_EVENT] = "event", [CARD_ENDING] = "end", [CARD_POOL] = "random"};

/* The id that a step names; NULL for a draw from all events. */
static const char *id_of(const Dream *dream, const DreamStep *step)
{
	return step->card == dream->pools.cards ? NULL : step->card->id;
}

static bool is_logic(const Clause *clause)
{
	return (clause->key >= KEY_CONSEQUENCE && clause->key < KEY_LABEL) ||
	       (clause->key >= KEY_RESULT_CONSEQUENCE && clause->key <= KEY_AFTER);
}

static bool is_check(const Clause *clause)
{
	return clause->key >= KEY_CHECK && clause->key < KEY_LABEL;
}

/* The key without its ending: TALK for TALK_CONSEQUENCE, and WON for WON_CONSEQUENCE. */
static const char *action_of(const Clause *clause)
{
	int key = clause->key;
	return dream_key_name(key < KEY_RESULT   ? key % ACTIONS
			      : key < KEY_BEFORE ? key - RESULTS
						 : key);
}

static void print_card(Branch branch, bool with_id, FILE *out)
{
	const Card *card = branch.card;
	int margin = NUMBER_WIDTH + INDENT * (1 + MIN(branch.depth, DEEPEST));
	if (with_id)
		utf8_print_line(out, "%*s%s%s", margin, "",
				card->kind == CARD_ENEMY ? "fight: " : "", card->id);
	if (card->enemy)
		utf8_print_line(out, "%*s| ENEMY  %s (health %g, damage %s)", margin, "",
				card->enemy->id, card->enemy->health,
				dream_plain_clause(card->enemy, KEY_DAMAGE)->text);
	for (int i = 0; i < card->clause_count; i++) {
		const Clause *clause = &card->clauses[i];
		const char *condition = clause->condition_text;
		if (is_logic(clause) && *clause->text)
			utf8_print_line(out, "%*s| %-6s%s%s%s %s%s", margin, "", action_of(clause),
					condition ? " if " : "", condition ? condition : "",
					condition ? ":" : "", is_check(clause) ? "check " : "",
					clause->text);
	}
}

/*
 * Prints each event and scripted enemy that the root leads to, once, under the first that does. A
 * pool stands for its events. Chains can be too long to recurse, so this keeps a stack.
 */
static void print_tree(const Dream *dream, const Card *root, bool with_id, bool *shown, FILE *out)
{
	Branch *stack = NULL;
	int stacked = 0;
	PUSH(stack, stacked, (Branch){root, root->kind == CARD_POOL});
	for (; stacked; with_id = true) {
		Branch branch = stack[--stacked];
		const Card *card = branch.card;
		bool pool = card->kind == CARD_POOL;
		if (shown[card->number])
			continue;
		shown[card->number] = true;
		if (card->kind == CARD_EVENT || card->scripted)
			print_card(branch, with_id, out);
		for (int i = card->lead_count - 1; i >= 0 && card != dream->pools.cards; i--)
			PUSH(stack, stacked, (Branch){card->leads[i], branch.depth + !pool});
	}
	free(stack);
}

void storymap_print_text(const Dream *dream, FILE *out)
{
	bool *shown = NEW_ARRAY(bool, dream->card_count);
	int endings = dream_ending_count(dream);
	utf8_print(out, dream->title ? dream->title : dream->file);
	fprintf(out, ": %d event%s, %d enem%s, %d named ending%s\n\n", dream->events.count,
		str_plural(dream->events.count), dream->enemies.count,
		dream->enemies.count == 1 ? "y" : "ies", endings, str_plural(endings));
	for (const DreamStep *step = dream->steps; step && step < dream->steps + dream->step_count;
	     step++) {
		const char *id = id_of(dream, step);
		bool event = step->card->kind == CARD_EVENT;
		utf8_print_line(out, "%*.15g  %s%s%s%s%s", NUMBER_WIDTH, step->number,
				event ? "" : step_words[step->card->kind], id && !event ? " " : "",
				id ? id : "", step->condition_text ? ", if " : "",
				step->condition_text ? step->condition_text : "");
		print_tree(dream, step->card, !event, shown, out);
	}
	bool draws_any = shown[dream->pools.cards->number];
	for (int i = 0, left = 0; i < dream->events.count; i++) {
		if (!shown[i] && !left++)
			fputs(draws_any ? "\nOnly by random:\n" : "\nNever reached:\n", out);
		print_tree(dream, dream->cards[i], true, shown, out);
	}
	fputs(dream->endings.count ? "\nEndings:\n" : "", out);
	for (int i = 0; i < dream->endings.count; i++)
		utf8_print_line(out, "       %s: %s", dream->endings.cards[i].id,
				dream->endings.cards[i].name);
	free(shown);
}

/* Prints within a quoted label, where Graphviz would read entities and backslashes. */
static void put_escaped(FILE *out, const char *before, const char *text)
{
	fputs(text ? before : "", out);
	while (text && *text) {
		char bytes[UTF8_SIZE];
		uint32_t code = utf8_printable(utf8_next(&text));
		utf8_bytes(code, bytes);
		fprintf(out, "%s%s", code == '"' || code == '\\' ? "\\" : "",
			code == '&' ? "&amp;" : bytes);
	}
}

/* Nodes are named by kind and number, so that no id is ever anything but a label. */
static void put_node(const Dream *dream, const char *before, const Card *card, FILE *out)
{
	fprintf(out, "%s%s%td", before, dream_nouns[card->kind],
		card - dream->decks[card->kind].cards);
}

static void dot_card(const Dream *dream, const Card *card, FILE *out)
{
	static const char *const looks[] = {[CARD_EVENT] = "",
					    [CARD_ENEMY] = ", shape=octagon, color=red",
					    [CARD_ENDING] = ", peripheries=2",
					    [CARD_POOL] = ", shape=diamond"};
	bool pool = card->kind == CARD_POOL;
	put_node(dream, "\t", card, out);
	put_escaped(out, " [label=\"", pool || card->kind == CARD_EVENT ? card->id : card->name);
	fprintf(out, "\"%s];\n", looks[card->kind]);
	for (int i = 0; pool && card != dream->pools.cards && i < card->lead_count; i++) {
		put_node(dream, "\t", card, out);
		fprintf(out, " -> event%d [style=dashed];\n", card->leads[i]->number);
	}
	for (int i = 0; i < card->clause_count; i++) {
		const Clause *clause = &card->clauses[i];
		for (int j = 0; j < clause->effect_count; j++) {
			if (!clause->effects[j].card)
				continue;
			put_node(dream, "\t", card, out);
			put_node(dream, " -> ", clause->effects[j].card, out);
			fprintf(out, " [label=\"%s", action_of(clause));
			put_escaped(out, "\\nif ", clause->condition_text);
			fputs("\"];\n", out);
		}
	}
}

void storymap_print_dot(const Dream *dream, FILE *out)
{
	put_escaped(out, "digraph dream {\n\tlabel=\"", dream->title ? dream->title : "");
	fputs("\";\n\tnode [shape=box, style=rounded];\n", out);
	for (int i = 0; i < dream->step_count; i++) {
		fprintf(out, "\tstep%d [label=\"%.15g\", shape=circle];\n", i,
			dream->steps[i].number);
		if (i)
			fprintf(out, "\tstep%d -> step%d [style=bold, weight=10];\n", i - 1, i);
		fprintf(out, "\tstep%d", i);
		put_node(dream, " -> ", dream->steps[i].card, out);
		fputs(" [label=\"", out);
		put_escaped(out, "if ", dream->steps[i].condition_text);
		fputs("\"];\n", out);
	}
	for (Card **card = dream->cards; card < dream->cards + dream->card_count; card++)
		if ((*card)->kind < CARD_POOL || (*card)->lead_count)
			dot_card(dream, *card, out);
	fputs("}\n", out);
}

static json_t *deck_as_json(const Deck *deck)
{
	json_t *cards = json_array();
	for (int i = 0; i < deck->count; i++) {
		const Card *card = &deck->cards[i];
		json_t *lines = json_array();
		for (const Clause *clause = card->clauses;
		     clause && clause < card->clauses + card->clause_count; clause++)
			if (is_logic(clause))
				json_array_append_new(
					lines, json_pack("{ss ss? ss}", "action", action_of(clause),
							 "if", clause->condition_text,
							 is_check(clause) ? "check" : "does",
							 clause->text));
		json_t *enemy = card->kind == CARD_EVENT
					? report_text(card->enemy ? card->enemy->id : NULL)
					: NULL;
		json_array_append_new(cards, json_pack("{ss so* so}", "id", card->id, "enemy",
						       enemy, "consequences", lines));
	}
	return cards;
}

void storymap_print_json(const Dream *dream, FILE *out)
{
	json_t *order = json_array();
	json_t *endings = json_array();
	for (const DreamStep *step = dream->steps; step && step < dream->steps + dream->step_count;
	     step++)
		json_array_append_new(order,
				      json_pack("{ss? ss?}", step_words[step->card->kind],
						id_of(dream, step), "if", step->condition_text));
	for (int i = 0; i < dream->endings.count; i++)
		json_array_append_new(endings, json_string(dream->endings.cards[i].id));
	report_print(json_pack("{ss? so so so so}", "title", dream->title, "order", order, "events",
			       deck_as_json(&dream->events), "endings", endings, "enemies",
			       deck_as_json(&dream->enemies)),
		     out);
}
