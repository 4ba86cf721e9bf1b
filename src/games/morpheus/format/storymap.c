#include "games/morpheus/format/storymap.h"

#include "base/str.h"
#include "base/utf8.h"
#include "engine/report.h"

enum { NUMBER_WIDTH = 5, INDENT = 2, DEEPEST = 8 };

typedef struct {
	int event, depth;
} Branch;

typedef struct {
	const Dream *dream;
	FILE *out;
	bool *shown;       /* for each event */
	bool *shown_pools; /* after one for the whole deck */
	Branch *stack;
	int stacked;
} StoryMap;

static void put(FILE *out, const char *before, const char *text)
{
	if (!text)
		return;
	fputs(before, out);
	utf8_print(out, text);
}

/* The id that a step names, or its pool's name; NULL for a draw from all events. */
static const char *target_of(const Dream *dream, const Effect *effect)
{
	if (effect->kind == EFFECT_RANDOM)
		return effect->target == NOTHING ? NULL : dream->pools[effect->target].name;
	return (effect->kind == EFFECT_END ? &dream->endings : &dream->events)
		->cards[effect->target]
		.id;
}

static bool is_logic(const Clause *clause)
{
	return clause->key >= KEY_CONSEQUENCE && clause->key < KEY_TEXT;
}

static const char *action_of(const Clause *clause)
{
	return dream_actions[clause->key % ACTIONS];
}

static void print_event(StoryMap *map, Branch branch, bool named)
{
	const Dream *dream = map->dream;
	const Card *event = &dream->events.cards[branch.event];
	int margin = NUMBER_WIDTH + INDENT * (1 + MIN(branch.depth, DEEPEST));
	if (!named) {
		fprintf(map->out, "%*s", margin, "");
		put(map->out, "", event->id);
		fputc('\n', map->out);
	}
	if (event->enemy != NOTHING) {
		const Card *foe = &dream->enemies.cards[event->enemy];
		fprintf(map->out, "%*s| ENEMY ", margin, "");
		put(map->out, " ", foe->id);
		fprintf(map->out, " (health %g, damage %g)\n", foe->health, foe->damage);
	}
	for (int i = 0; i < event->clauses.count; i++) {
		const Clause *clause = &dream->clauses[event->clauses.first + i];
		if (!is_logic(clause) || !*clause->text)
			continue;
		fprintf(map->out, "%*s| %-6s", margin, "", action_of(clause));
		put(map->out, " if ", clause->condition_text);
		fputs(clause->condition_text ? ": " : " ", map->out);
		put(map->out, clause->key >= KEY_CHECK ? "check " : "", clause->text);
		fputc('\n', map->out);
	}
}

/* Each event is set out once, under the first that runs it. Chains can be too long to recurse. */
static void print_tree(StoryMap *map, int root, int depth, bool named)
{
	const Dream *dream = map->dream;
	PUSH(map->stack, map->stacked, (Branch){root, depth});
	for (; map->stacked; named = false) {
		Branch branch = map->stack[--map->stacked];
		if (map->shown[branch.event])
			continue;
		map->shown[branch.event] = true;
		print_event(map, branch, named);
		Range effects = dream_effects_of(dream, &dream->events.cards[branch.event]);
		for (int i = effects.first + effects.count - 1; i >= effects.first; i--)
			if (dream->effects[i].kind == EFFECT_EVENT)
				PUSH(map->stack, map->stacked,
				     (Branch){dream->effects[i].target, branch.depth + 1});
	}
}

static void print_step(StoryMap *map, const Step *step)
{
	const Dream *dream = map->dream;
	const Effect *effect = &step->effect;
	fprintf(map->out, "%*.15g  %s", NUMBER_WIDTH, step->number,
		effect->kind == EFFECT_RANDOM ? "random"
		: effect->kind == EFFECT_END  ? "end"
					      : "");
	put(map->out, effect->kind == EFFECT_EVENT ? "" : " ", target_of(dream, effect));
	put(map->out, ", if ", step->condition_text);
	fputc('\n', map->out);
	if (effect->kind == EFFECT_EVENT)
		print_tree(map, effect->target, 0, true);
	if (effect->kind != EFFECT_RANDOM || map->shown_pools[effect->target + 1])
		return;
	map->shown_pools[effect->target + 1] = true;
	for (int i = 0; effect->target != NOTHING && i < dream->pools[effect->target].count; i++)
		print_tree(map, dream->pools[effect->target].events[i], 1, false);
}

void storymap_print_text(const Dream *dream, FILE *out)
{
	StoryMap map = {.dream = dream,
			.out = out,
			.shown = NEW_ARRAY(bool, dream->events.count),
			.shown_pools = NEW_ARRAY(bool, dream->pool_count + 1)};
	int endings = dream_ending_count(dream);
	put(out, "", dream->title ? dream->title : dream->file);
	fprintf(out, ": %d event%s, %d enem%s, %d named ending%s\n\n", dream->events.count,
		str_plural(dream->events.count), dream->enemies.count,
		dream->enemies.count == 1 ? "y" : "ies", endings, str_plural(endings));
	for (int i = 0; i < dream->step_count; i++)
		print_step(&map, &dream->steps[i]);
	for (int i = 0, left = 0; i < dream->events.count; i++) {
		if (!map.shown[i] && !left++)
			fputs(map.shown_pools[0] ? "\nOnly by random:\n" : "\nNever reached:\n",
			      out);
		print_tree(&map, i, 0, false);
	}
	for (int i = 0; i < dream->endings.count; i++) {
		put(out, i ? "       " : "\nEndings:\n       ", dream->endings.cards[i].id);
		put(out, ": ", dream->endings.cards[i].name);
		fputc('\n', out);
	}
	free(map.shown);
	free(map.shown_pools);
	free(map.stack);
}

/* Within a quoted label, where Graphviz would also read entities and backslashes. */
static void put_escaped(FILE *out, const char *before, const char *text)
{
	if (!text)
		return;
	fputs(before, out);
	while (*text) {
		char bytes[UTF8_SIZE];
		uint32_t code = utf8_printable(utf8_next(&text));
		utf8_encode(code, bytes);
		fprintf(out, "%s%s", code == '"' || code == '\\' ? "\\" : "",
			code == '&' ? "&amp;" : bytes);
	}
}

/* Nodes are named by kind and number, so that no id is ever anything but a label. */
static void put_node(FILE *out, const char *kind, int index, const char *label, const char *look)
{
	fprintf(out, "\t%s%d [label=\"", kind, index);
	put_escaped(out, "", label);
	fprintf(out, "\"%s];\n", look);
}

static void dot_event(const Dream *dream, int index, FILE *out)
{
	const Card *event = &dream->events.cards[index];
	put_node(out, "event", index, event->id, "");
	for (int i = 0; i < event->clauses.count; i++) {
		const Clause *clause = &dream->clauses[event->clauses.first + i];
		for (int j = 0; j < clause->effects.count; j++) {
			const Effect *effect = &dream->effects[clause->effects.first + j];
			if (effect->kind < EFFECT_COMBAT)
				continue;
			bool fight = effect->kind == EFFECT_COMBAT;
			fprintf(out, "\tevent%d -> %s%d [label=\"%s", index,
				fight                        ? "enemy"
				: effect->kind == EFFECT_END ? "ending"
							     : "event",
				fight ? event->enemy : effect->target, action_of(clause));
			put_escaped(out, "\\nif ", clause->condition_text);
			fputs("\"];\n", out);
		}
	}
}

static void dot_step(const Dream *dream, int index, FILE *out)
{
	const Step *step = &dream->steps[index];
	const Effect *effect = &step->effect;
	fprintf(out, "\tstep%d [label=\"%.15g\", shape=circle];\n", index, step->number);
	if (index)
		fprintf(out, "\tstep%d -> step%d [style=bold, weight=10];\n", index - 1, index);
	bool drawn = effect->kind == EFFECT_RANDOM;
	fprintf(out, "\tstep%d -> %s%d [label=\"", index,
		drawn                        ? "pool"
		: effect->kind == EFFECT_END ? "ending"
					     : "event",
		effect->target + drawn);
	put_escaped(out, "if ", step->condition_text);
	fputs("\"];\n", out);
}

void storymap_print_dot(const Dream *dream, FILE *out)
{
	fputs("digraph dream {\n\tlabel=\"", out);
	put_escaped(out, "", dream->title);
	fputs("\";\n\tnode [shape=box, style=rounded];\n", out);
	bool draws_any = false;
	for (int i = 0; i < dream->step_count; i++) {
		const Effect *effect = &dream->steps[i].effect;
		draws_any =
			draws_any || (effect->kind == EFFECT_RANDOM && effect->target == NOTHING);
		dot_step(dream, i, out);
	}
	if (draws_any)
		put_node(out, "pool", 0, "any event", ", shape=diamond");
	for (int i = 0; i < dream->pool_count; i++) {
		put_node(out, "pool", i + 1, dream->pools[i].name, ", shape=diamond");
		for (int j = 0; j < dream->pools[i].count; j++)
			fprintf(out, "\tpool%d -> event%d [style=dashed];\n", i + 1,
				dream->pools[i].events[j]);
	}
	for (int i = 0; i < dream->events.count; i++)
		dot_event(dream, i, out);
	for (int i = 0; i < dream->enemies.count; i++)
		put_node(out, "enemy", i, dream->enemies.cards[i].name,
			 ", shape=octagon, color=red");
	for (int i = 0; i < dream->endings.count; i++)
		put_node(out, "ending", i, dream->endings.cards[i].name, ", peripheries=2");
	fputs("}\n", out);
}

static json_t *event_as_json(const Dream *dream, const Card *event)
{
	json_t *consequences = json_array();
	for (int i = 0; i < event->clauses.count; i++) {
		const Clause *clause = &dream->clauses[event->clauses.first + i];
		if (is_logic(clause))
			json_array_append_new(consequences,
					      json_pack("{ss so so}", "action", action_of(clause),
							"if", report_text(clause->condition_text),
							clause->key >= KEY_CHECK ? "check" : "does",
							report_text(clause->text)));
	}
	const char *enemy = event->enemy == NOTHING ? NULL : dream->enemies.cards[event->enemy].id;
	return json_pack("{so so so}", "id", report_text(event->id), "enemy", report_text(enemy),
			 "consequences", consequences);
}

void storymap_print_json(const Dream *dream, FILE *out)
{
	json_t *order = json_array();
	json_t *events = json_array();
	json_t *endings = json_array();
	for (int i = 0; i < dream->step_count; i++) {
		const Step *step = &dream->steps[i];
		EffectKind kind = step->effect.kind;
		json_array_append_new(order, json_pack("{so so}",
						       kind == EFFECT_RANDOM ? "random"
						       : kind == EFFECT_END  ? "end"
									     : "event",
						       report_text(target_of(dream, &step->effect)),
						       "if", report_text(step->condition_text)));
	}
	for (int i = 0; i < dream->events.count; i++)
		json_array_append_new(events, event_as_json(dream, &dream->events.cards[i]));
	for (int i = 0; i < dream->endings.count; i++)
		json_array_append_new(endings, report_text(dream->endings.cards[i].id));
	report_print(json_pack("{so so so so}", "title", report_text(dream->title), "order", order,
			       "events", events, "endings", endings),
		     out);
}
