/* Every condition is taken to be one that might hold, so that a warning is never a false alarm. */
#include "games/morpheus/format/check.h"

#include <string.h>

#include "base/nearest.h"
#include "games/morpheus/format/format.h"

enum { MOST_GUESSES = 1000000 };

static void warn_of_unused(const Deck *deck, const bool *used, const char *noun, const char *mend,
			   Diags *diags)
{
	for (int i = 0; i < deck->count; i++)
		if (!used[i] && table_get(&deck->index, deck->cards[i].id) == i)
			diag_warning(diags, deck->cards[i].place,
				     "nothing reaches the %s \"%s\"; %s", noun, deck->cards[i].id,
				     mend);
}

static void audit_reach(const Dream *dream, const int *steps, Diags *diags)
{
	bool *scenes = NEW_ARRAY(bool, dream_scene_count(dream));
	bool *endings = NEW_ARRAY(bool, dream->endings.count);
	for (int i = 0; i < dream_scene_count(dream); i++) {
		Range effects = dream_effects_of(dream, dream_scene(dream, i));
		scenes[i] = steps[i] != NOTHING;
		for (int j = 0; scenes[i] && j < effects.count; j++) {
			const Effect *effect = &dream->effects[effects.first + j];
			if (effect->kind == EFFECT_END && effect->target != NOTHING)
				endings[effect->target] = true;
		}
	}
	for (int i = 0; i < dream->step_count; i++)
		if (dream->steps[i].effect.kind == EFFECT_END &&
		    dream->steps[i].effect.target != NOTHING)
			endings[dream->steps[i].effect.target] = true;
	if (dream->death != NOTHING)
		endings[dream->death] = true;
	warn_of_unused(&dream->events, scenes, "event", "name it in [ORDER] or in a runevent",
		       diags);
	warn_of_unused(&dream->enemies, scenes + dream->events.count, "enemy",
		       "make it the ENEMY of an event with combat", diags);
	warn_of_unused(&dream->endings, endings, "ending", "name it after \"end\" somewhere",
		       diags);
	free(scenes);
	free(endings);
}

static void audit_flags(const Dream *dream, Diags *diags)
{
	int guesses = 0;
	for (int i = BUILT_IN_VALUES; i < dream->variable_count; i++) {
		const Variable *flag = &dream->variables[i];
		if (flag->counter || flag->set || !flag->read.line)
			continue;
		Nearest nearest = {.word = flag->name};
		for (int j = 0; j < dream->variable_count && guesses++ < MOST_GUESSES; j++)
			if (j < BUILT_IN_VALUES || dream->variables[j].set ||
			    dream->variables[j].counter)
				nearest_offer(&nearest, dream->variables[j].name);
		if (nearest.best)
			diag_warning(diags, flag->read,
				     "the flag \"%s\" is read but never set; did you mean %s?",
				     flag->name, nearest.best);
		else
			diag_warning(diags, flag->read,
				     "the flag \"%s\" is read but never set; add the consequence "
				     "\"set %s\"",
				     flag->name, flag->name);
	}
}

/* One runevent, in a list of those that name the same event. */
typedef struct {
	int caller, clause;
	int next;
} EventCall;

typedef struct {
	const Dream *dream;
	EventCall *calls;
	int call_count;
	int *first_call; /* for each event, plus one so that 0 is none */
	int *unsettled;  /* for each clause, its runevents not yet known to have a way out */
	bool *has_exit;
	int *queue;
	int queued;
} Exits;

static void grant_exit(Exits *exits, int event)
{
	if (!exits->has_exit[event])
		exits->queue[exits->queued++] = event;
	exits->has_exit[event] = true;
}

/* A scripted enemy may end the dream too. */
static bool may_end(const Dream *dream, const Effect *effect)
{
	return effect->kind == EFFECT_END ||
	       (effect->kind == EFFECT_COMBAT && effect->target != NOTHING &&
		dream->enemies.cards[effect->target].scripted);
}

/*
 * An event with no choice is judged by its AFTER, and any other by its actions. A BEFORE that leads
 * anywhere is taken for a way out.
 */
static void list_calls(Exits *exits, int event)
{
	const Dream *dream = exits->dream;
	const Card *card = &dream->events.cards[event];
	Range clauses = card->clauses;
	bool has_choice = card->keys & ((1U << ACTIONS) - 1);
	int first = has_choice ? KEY_CONSEQUENCE : KEY_AFTER;
	int ways = has_choice ? ACTIONS : 1;
	bool always[ACTIONS] = {0};
	for (int i = clauses.first; i < clauses.first + clauses.count; i++) {
		const Clause *clause = &dream->clauses[i];
		for (int j = 0; clause->key == KEY_BEFORE && j < clause->effects.count; j++)
			if (dream->effects[clause->effects.first + j].kind >= EFFECT_COMBAT)
				grant_exit(exits, event);
		if (clause->key < first || clause->key >= first + ways)
			continue;
		always[clause->key - first] |= clause->condition == ALWAYS;
		for (int j = 0; j < clause->effects.count; j++) {
			const Effect *effect = &dream->effects[clause->effects.first + j];
			if (may_end(dream, effect))
				break;
			if (effect->kind != EFFECT_EVENT || effect->target == NOTHING)
				continue;
			PUSH(exits->calls, exits->call_count,
			     (EventCall){event, i, exits->first_call[effect->target]});
			exits->first_call[effect->target] = exits->call_count;
			exits->unsettled[i]++;
		}
		if (!exits->unsettled[i])
			grant_exit(exits, event);
	}
	for (int way = 0; way < ways; way++)
		if (!always[way] && !dream_plain_clause(dream, card, KEY_BLOCKED + way))
			grant_exit(exits, event);
}

/* An event with no way out runs only others like it, so following them must come round. */
static int next_trap(const Exits *exits, int event)
{
	const Dream *dream = exits->dream;
	Range effects = dream_effects_of(dream, &dream->events.cards[event]);
	for (int i = 0; i < effects.count; i++) {
		const Effect *effect = &dream->effects[effects.first + i];
		if (effect->kind == EFFECT_EVENT && effect->target != NOTHING &&
		    !exits->has_exit[effect->target])
			return effect->target;
	}
	return event;
}

static void warn_of_traps(const Exits *exits, Diags *diags)
{
	const Dream *dream = exits->dream;
	int *walked_from = NEW_ARRAY(int, dream->events.count);
	for (int start = 0; start < dream->events.count; start++) {
		int at = start;
		for (; !exits->has_exit[at] && !walked_from[at]; at = next_trap(exits, at))
			walked_from[at] = start + 1;
		if (walked_from[at] == start + 1)
			diag_warning(
				diags, dream->events.cards[at].place,
				"the event \"%s\" is in a loop with no way out; let one of its "
				"actions go without a runevent, or end the dream",
				dream->events.cards[at].id);
	}
	free(walked_from);
}

/*
 * An event has a way out if one of its actions has a consequence whose every runevent names an
 * event with a way out. That is settled backwards from the actions that run no event at all.
 */
static void audit_loops(const Dream *dream, Diags *diags)
{
	int count = dream->events.count;
	Exits exits = {.dream = dream,
		       .first_call = NEW_ARRAY(int, count),
		       .unsettled = NEW_ARRAY(int, dream->clause_count),
		       .has_exit = NEW_ARRAY(bool, count),
		       .queue = NEW_ARRAY(int, count)};
	for (int i = 0; i < count; i++)
		list_calls(&exits, i);
	for (int done = 0; exits.calls && done < exits.queued; done++)
		for (int at = exits.first_call[exits.queue[done]]; at;
		     at = exits.calls[at - 1].next)
			if (--exits.unsettled[exits.calls[at - 1].clause] == 0)
				grant_exit(&exits, exits.calls[at - 1].caller);
	warn_of_traps(&exits, diags);
	free(exits.calls);
	free(exits.first_call);
	free(exits.unsettled);
	free(exits.has_exit);
	free(exits.queue);
}

/* A fault's text starts with the name of its file. */
static bool comes_after(const Diag *a, const Diag *b)
{
	int order = strncmp(a->text, b->text, strcspn(a->text, ":") + 1);
	return order ? order > 0 : a->line > b->line;
}

/* By insertion, which keeps the order within a line; and there are at most a few thousand. */
static void sort_by_line(Diag *items, int count)
{
	for (int i = 1; i < count; i++) {
		Diag diag = items[i];
		int at = i;
		for (; at > 0 && comes_after(&items[at - 1], &diag); at--)
			items[at] = items[at - 1];
		items[at] = diag;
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
		audit_reach(dream, steps, diags);
	audit_flags(dream, diags);
	audit_loops(dream, diags);
	/* A number that couldn't be read would make a fight look hopeless. */
	if (sound) {
		dream_check_fights(dream, steps, diags);
		dream_check_tests(dream, diags);
	}
	free(steps);
	if (diags->items)
		sort_by_line(diags->items + earlier, diags->count - earlier);
	if (!sound)
		dream_free(dream);
	return sound ? dream : NULL;
}
