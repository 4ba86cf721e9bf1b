/* A story's map, for its writer: as text, for Graphviz, or as JSON. */
#include "games/morpheus/format/check.h"

#include "base/str.h"
#include "base/utf8.h"
#include "engine/report.h"
#include "games/morpheus/format/format.h"

enum { NUMBER_WIDTH = 5, INDENT = 2, DEEPEST = 8 };

typedef struct {
	int scene, depth;
} Branch;

typedef struct {
	const Dream *dream;
	FILE *out;
	bool *shown;       /* for each scene */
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
	return (clause->key >= KEY_CONSEQUENCE && clause->key < KEY_LABEL) ||
	       (clause->key >= KEY_RESULT_CONSEQUENCE && clause->key <= KEY_AFTER);
}

static bool is_check(const Clause *clause)
{
	return clause->key >= KEY_CHECK && clause->key < KEY_LABEL;
}

static const char *action_of(const Clause *clause)
{
	int key = clause->key;
	return dream_key_name(key < KEY_RESULT   ? key % ACTIONS
			      : key < KEY_BEFORE ? key - RESULTS
						 : key);
}

static void print_scene(StoryMap *map, Branch branch, bool named)
{
	const Dream *dream = map->dream;
	const Card *event = dream_scene(dream, branch.scene);
	int margin = NUMBER_WIDTH + INDENT * (1 + MIN(branch.depth, DEEPEST));
	if (!named) {
		fprintf(map->out, "%*s", margin, "");
		put(map->out, branch.scene < dream->events.count ? "" : "fight: ", event->id);
		fputc('\n', map->out);
	}
	if (event->enemy != NOTHING) {
		const Card *foe = &dream->enemies.cards[event->enemy];
		fprintf(map->out, "%*s| ENEMY ", margin, "");
		put(map->out, " ", foe->id);
		fprintf(map->out, " (health %g", foe->health);
		put(map->out, ", damage ", dream_plain_clause(dream, foe, KEY_DAMAGE)->text);
		fputs(")\n", map->out);
	}
	for (int i = 0; i < event->clauses.count; i++) {
		const Clause *clause = &dream->clauses[event->clauses.first + i];
		if (!is_logic(clause) || !*clause->text)
			continue;
		fprintf(map->out, "%*s| %-6s", margin, "", action_of(clause));
		put(map->out, " if ", clause->condition_text);
		fputs(clause->condition_text ? ": " : " ", map->out);
		put(map->out, is_check(clause) ? "check " : "", clause->text);
		fputc('\n', map->out);
	}
}

/*
 * Queues what an effect leads to, if that has more to show: an event, a pool's, a scripted enemy.
 */
static void branch_out(StoryMap *map, const Effect *effect, int depth)
{
	const Dream *dream = map->dream;
	int scene = dream_scene_of(dream, effect);
	if (scene != NOTHING &&
	    (effect->kind == EFFECT_EVENT || dream_scene(dream, scene)->scripted))
		PUSH(map->stack, map->stacked, (Branch){scene, depth});
	if (effect->kind != EFFECT_RANDOM || map->shown_pools[effect->target + 1])
		return;
	map->shown_pools[effect->target + 1] = true;
	for (int i = effect->target == NOTHING ? 0 : dream->pools[effect->target].count; i-- > 0;)
		PUSH(map->stack, map->stacked,
		     (Branch){dream->pools[effect->target].events[i], depth});
}

/* Each scene is set out once, under the first that runs it. Chains can be too long to recurse. */
static void print_tree(StoryMap *map, const Effect *root, int depth, bool named)
{
	const Dream *dream = map->dream;
	branch_out(map, root, depth);
	for (; map->stacked; named = false) {
		Branch branch = map->stack[--map->stacked];
		if (map->shown[branch.scene])
			continue;
		map->shown[branch.scene] = true;
		print_scene(map, branch, named);
		Range effects = dream_effects_of(dream, dream_scene(dream, branch.scene));
		for (int i = effects.first + effects.count - 1; i >= effects.first; i--)
			branch_out(map, &dream->effects[i], branch.depth + 1);
	}
}

static void print_step(StoryMap *map, const DreamStep *step)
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
	print_tree(map, effect, effect->kind == EFFECT_RANDOM, effect->kind == EFFECT_EVENT);
}

void storymap_print_text(const Dream *dream, FILE *out)
{
	StoryMap map = {.dream = dream,
			.out = out,
			.shown = NEW_ARRAY(bool, dream_scene_count(dream)),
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
		print_tree(&map, &(Effect){.kind = EFFECT_EVENT, .target = i}, 0, false);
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
		utf8_bytes(code, bytes);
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

/* The node that an effect leads to. Pool 0 is the whole deck. */
static void put_target(FILE *out, const Effect *effect)
{
	static const char *const kinds[] = {[EFFECT_COMBAT] = "enemy",
					    [EFFECT_EVENT] = "event",
					    [EFFECT_RANDOM] = "pool",
					    [EFFECT_END] = "ending"};
	fprintf(out, " -> %s%d [label=\"", kinds[effect->kind],
		effect->target + (effect->kind == EFFECT_RANDOM));
}

static void dot_edges(const Dream *dream, const Card *card, const char *kind, int index, FILE *out)
{
	for (int i = 0; i < card->clauses.count; i++) {
		const Clause *clause = &dream->clauses[card->clauses.first + i];
		for (int j = 0; j < clause->effects.count; j++) {
			const Effect *effect = &dream->effects[clause->effects.first + j];
			if (effect->kind < EFFECT_COMBAT)
				continue;
			fprintf(out, "\t%s%d", kind, index);
			put_target(out, effect);
			fputs(action_of(clause), out);
			put_escaped(out, "\\nif ", clause->condition_text);
			fputs("\"];\n", out);
		}
	}
}

static void dot_step(const Dream *dream, int index, FILE *out)
{
	const DreamStep *step = &dream->steps[index];
	const Effect *effect = &step->effect;
	fprintf(out, "\tstep%d [label=\"%.15g\", shape=circle];\n", index, step->number);
	if (index)
		fprintf(out, "\tstep%d -> step%d [style=bold, weight=10];\n", index - 1, index);
	fprintf(out, "\tstep%d", index);
	put_target(out, effect);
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
	for (int i = 0; i < dream->effect_count; i++)
		draws_any |= dream->effects[i].kind == EFFECT_RANDOM &&
			     dream->effects[i].target == NOTHING;
	if (draws_any)
		put_node(out, "pool", 0, "any event", ", shape=diamond");
	for (int i = 0; i < dream->pool_count; i++) {
		put_node(out, "pool", i + 1, dream->pools[i].name, ", shape=diamond");
		for (int j = 0; j < dream->pools[i].count; j++)
			fprintf(out, "\tpool%d -> event%d [style=dashed];\n", i + 1,
				dream->pools[i].events[j]);
	}
	for (int i = 0; i < dream->events.count; i++) {
		put_node(out, "event", i, dream->events.cards[i].id, "");
		dot_edges(dream, &dream->events.cards[i], "event", i, out);
	}
	for (int i = 0; i < dream->enemies.count; i++) {
		put_node(out, "enemy", i, dream->enemies.cards[i].name,
			 ", shape=octagon, color=red");
		dot_edges(dream, &dream->enemies.cards[i], "enemy", i, out);
	}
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
							is_check(clause) ? "check" : "does",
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
	json_t *enemies = json_array();
	json_t *endings = json_array();
	for (int i = 0; i < dream->step_count; i++) {
		const DreamStep *step = &dream->steps[i];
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
	for (int i = 0; i < dream->enemies.count; i++) {
		json_t *enemy = event_as_json(dream, &dream->enemies.cards[i]);
		json_object_del(enemy, "enemy");
		json_array_append_new(enemies, enemy);
	}
	for (int i = 0; i < dream->endings.count; i++)
		json_array_append_new(endings, report_text(dream->endings.cards[i].id));
	report_print(json_pack("{so so so so so}", "title", report_text(dream->title), "order",
			       order, "events", events, "endings", endings, "enemies", enemies),
		     out);
}
