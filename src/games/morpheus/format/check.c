/*
 * Looks for a writer's slips: what nothing reaches, flags that nothing sets, and loops with no way
 * out. Every condition is taken to be one that might hold, so that a warning is never a false
 * alarm.
 */
#include <string.h>

#include "games/morpheus/format/reader.h"

static void check_reach(const Dream *dream, const int *steps, Diags *diags)
{
	static const char *const mends[] = {[CARD_EVENT] = "name it in [ORDER] or in a runevent",
					    [CARD_ENEMY] =
						    "make it the ENEMY of an event with combat",
					    [CARD_ENDING] = "name it after \"end\" somewhere"};
	for (int i = 0; i < dream->card_count; i++) {
		const Card *card = dream->cards[i];
		/* A card whose id is repeated has had an error already. */
		if (steps[i] == NOTHING && card->kind <= CARD_ENDING && card != dream->death &&
		    dream_find_card(&dream->decks[card->kind], card->id) == card)
			diag_warning(diags, card->place, "nothing reaches the %s \"%s\"; %s",
				     dream_nouns[card->kind], card->id, mends[card->kind]);
	}
}

static void check_flags(const Dream *dream, Diags *diags)
{
	for (int i = BUILT_IN_VALUES, guesses = 0; i < dream->variable_count; i++) {
		const Variable *flag = &dream->variables[i];
		if (flag->counter || flag->set || !flag->read.line)
			continue;
		Nearest nearest = {.word = flag->name};
		for (int j = 0; j < dream->variable_count && guesses++ < MOST_GUESSES; j++)
			if (j < BUILT_IN_VALUES || dream->variables[j].set ||
			    dream->variables[j].counter)
				nearest_offer(&nearest, dream->variables[j].name);
		char *mend = mem_format("add the consequence \"set %s\"", flag->name);
		diag_warning(diags, flag->read, "the flag \"%s\" is read but never set; %s",
			     flag->name, nearest_advice(&nearest, mend));
		free(mend);
	}
}

/* One line of an event's consequences, as a possible way out of that event. */
typedef struct {
	int event;
	int unsettled; /* how many of its runevents are not yet known to have a way out */
} WayOut;

/* What is known so far of an event. */
typedef struct {
	WayOut **callers; /* one for each runevent that names it */
	int caller_count;
	bool has_way_out;
	int walked_from; /* the event whose walk came here, plus one */
} LoopNode;

/*
 * Adds the event's runevents to the nodes that they name, and returns whether it has a way out that
 * depends on none. An event with no choice is judged by its AFTER, and any other by its actions.
 */
static bool list_calls(const Card *event, WayOut *ways, LoopNode *nodes)
{
	const int16_t *first = event->first;
	bool has_choice = first[ATTACK] || first[RUN] || first[IGNORE] || first[TALK];
	int from = has_choice ? KEY_CONSEQUENCE : KEY_AFTER;
	int to = has_choice ? KEY_CHECK : KEY_AFTER + 1;
	bool found = false;
	for (int key = from; key < to; key++)
		found |= !dream_plain_clause(event, key) &&
			 !dream_plain_clause(event, KEY_BLOCKED + key - from);
	for (int i = 0; i < event->clause_count; i++) {
		const Clause *clause = &event->clauses[i];
		bool counts = clause->key >= from && clause->key < to;
		ways[i].event = event->number;
		for (int j = 0; j < clause->effect_count; j++) {
			const Card *card = clause->effects[j].card;
			/* A BEFORE that leads elsewhere is a way out. So is a scripted enemy. */
			found |=
				clause->key == KEY_BEFORE && clause->effects[j].kind == EFFECT_CARD;
			if (card && (card->kind == CARD_ENDING || card->scripted))
				break;
			if (counts && card && card->kind == CARD_EVENT) {
				PUSH(nodes[card->number].callers, nodes[card->number].caller_count,
				     &ways[i]);
				ways[i].unsettled++;
			}
		}
		found |= counts && !ways[i].unsettled;
	}
	return found;
}

/* Follows runevents among the events with no way out, and warns at the one that closes the loop. */
static void warn_of_loop(const Card *event, LoopNode *nodes, Diags *diags)
{
	int walk = event->number + 1;
	while (!nodes[event->number].has_way_out && !nodes[event->number].walked_from) {
		nodes[event->number].walked_from = walk;
		const Card *next = event;
		for (int i = event->lead_count - 1; i >= 0; i--)
			if (event->leads[i]->kind == CARD_EVENT &&
			    !nodes[event->leads[i]->number].has_way_out)
				next = event->leads[i];
		event = next;
	}
	if (nodes[event->number].walked_from == walk)
		diag_warning(diags, event->place,
			     "the event \"%s\" is in a loop with no way out; let one of its "
			     "actions go without a runevent, or end the dream",
			     event->id);
}

/*
 * An event has a way out if one of its actions has a consequence whose every runevent names an
 * event with a way out. That is settled backwards from the actions that run no event at all.
 */
static void check_loops(const Dream *dream, Diags *diags)
{
	const Deck *events = &dream->events;
	LoopNode *nodes = NEW_ARRAY(LoopNode, events->count);
	WayOut *ways = NEW_ARRAY(WayOut, dream->clause_count);
	int *found = NULL;
	int count = 0;
	for (int i = 0; i < events->count; i++)
		if (list_calls(&events->cards[i],
			       ways + (events->cards[i].clauses - dream->clauses), nodes))
			PUSH(found, count, i);
	while (count) {
		LoopNode *node = &nodes[found[--count]];
		for (int i = 0; !node->has_way_out && i < node->caller_count; i++)
			if (--node->callers[i]->unsettled == 0)
				PUSH(found, count, node->callers[i]->event);
		node->has_way_out = true;
	}
	for (int i = 0; i < events->count; i++) {
		warn_of_loop(&events->cards[i], nodes, diags);
		free(nodes[i].callers);
	}
	free(found);
	free(ways);
	free(nodes);
}

static bool comes_after(const Diag *a, const Diag *b)
{
	int order = strncmp(a->text, b->text, a->file_size + 1);
	return order ? order > 0 : a->line > b->line;
}

/* An insertion sort keeps the order within a line, and there are at most a few thousand faults. */
static void sort_by_line(Diags *diags, int first)
{
	for (int i = first + 1; i < diags->count; i++) {
		Diag diag = diags->items[i];
		int at = i;
		for (; at > first && comes_after(&diags->items[at - 1], &diag); at--)
			diags->items[at] = diags->items[at - 1];
		diags->items[at] = diag;
	}
}

Dream *dream_check(const Source *source, bool strict, Diags *diags)
{
	int errors = diags_errors(diags);
	int earlier = diags->count;
	Dream *dream = dream_read_faulty(source, strict, diags);
	if (!dream)
		return NULL;
	bool sound = diags_errors(diags) == errors;
	int *steps = dream_reach(dream, false);
	if (dream->step_count)
		check_reach(dream, steps, diags);
	check_flags(dream, diags);
	check_loops(dream, diags);
	/* A number that couldn't be read would make a fight look hopeless. */
	if (sound) {
		dream_check_fights(dream, steps, diags);
		dream_check_tests(dream, diags);
	}
	free(steps);
	sort_by_line(diags, earlier);
	if (!sound)
		dream_free(dream);
	return sound ? dream : NULL;
}

Dream *dream_check_file(const Home *home, const char *path, bool strict, Diags *diags)
{
	Source source;
	Dream *dream = dream_read_file(home, path, &source, diags)
			       ? dream_check(&source, strict, diags)
			       : NULL;
	source_free(&source);
	return dream;
}
