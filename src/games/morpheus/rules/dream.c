#include "games/morpheus/rules/dream.h"

#include <ctype.h>
#include <strings.h>

#include "base/utf8.h"

const char *const dream_actions[ACTIONS] = {"ATTACK", "RUN", "IGNORE", "TALK"};
const char *const dream_words[WORDS] = {"TYPE", "SEX", "TRAIT"};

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
	*dream = (Dream){.file = mem_string(file),
			 .words = {"", "", ""},
			 .death = NOTHING,
			 .most_hp = NOTHING,
			 .start.event = NOTHING};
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
	Deck *decks[] = {&dream->events, &dream->enemies, &dream->endings, &dream->pictures,
			 &dream->tests};
	for (int i = 0; i < COUNT(decks); i++) {
		free(decks[i]->cards);
		table_free(&decks[i]->index);
	}
	for (int i = 0; i < dream->copy_count; i++)
		free(dream->copies[i]);
	for (int i = 0; i < dream->pool_count; i++)
		free(dream->pools[i].events);
	table_free(&dream->variable_index);
	table_free(&dream->pool_index);
	void *arrays[] = {dream->file,      dream->text,    dream->copies,        dream->opening,
			  dream->steps,     dream->pools,   dream->clauses,       dream->nodes,
			  dream->variables, dream->effects, dream->start.presets, dream->includes};
	for (int i = 0; i < COUNT(arrays); i++)
		free(arrays[i]);
	free(dream);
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
	for (int i = 0; i < WORDS; i++)
		if (strcasecmp(name, dream_words[i]) == 0)
			return i;
	return NOTHING;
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
	return dream->endings.count - (dream->death != NOTHING);
}

void dream_tag(const Card *ending, char *tag, size_t size)
{
	const char *name = *ending->name ? ending->name : ending->id;
	snprintf(tag, size, "%.*s", (int)utf8_cut(name, size - 1), name);
}

const Clause *dream_plain_clause(const Dream *dream, const Card *card, int key)
{
	for (int i = card->clauses.count - 1; i >= 0; i--) {
		const Clause *clause = &dream->clauses[card->clauses.first + i];
		if (clause->key == key && !clause->also && clause->condition == ALWAYS)
			return clause;
	}
	return NULL;
}

const Card *dream_scene(const Dream *dream, int scene)
{
	int events = dream->events.count;
	return scene < events ? &dream->events.cards[scene] : &dream->enemies.cards[scene - events];
}

int dream_scene_of(const Dream *dream, const Effect *effect)
{
	if (effect->kind == EFFECT_COMBAT && effect->target != NOTHING)
		return dream->events.count + effect->target;
	return effect->kind == EFFECT_EVENT ? effect->target : NOTHING;
}

Range dream_effects_of(const Dream *dream, const Card *card)
{
	if (!card->clauses.count)
		return (Range){0};
	Range first = dream->clauses[card->clauses.first].effects;
	Range last = dream->clauses[card->clauses.first + card->clauses.count - 1].effects;
	return (Range){first.first, last.first + last.count - first.first};
}

typedef struct {
	const Dream *dream;
	int step;
	int *reached_by;
	int *queue;
	int queued;
	bool *drawn; /* for each pool, after one for the whole deck */
} Flood;

static void reach_scene(Flood *flood, int scene)
{
	if (scene == NOTHING || flood->reached_by[scene] != NOTHING)
		return;
	flood->reached_by[scene] = flood->step;
	flood->queue[flood->queued++] = scene;
}

static void follow(Flood *flood, const Effect *effect)
{
	reach_scene(flood, dream_scene_of(flood->dream, effect));
	if (effect->kind != EFFECT_RANDOM || flood->drawn[effect->target + 1])
		return;
	flood->drawn[effect->target + 1] = true;
	const Dream *dream = flood->dream;
	const Pool *pool = effect->target == NOTHING ? NULL : &dream->pools[effect->target];
	for (int i = 0; i < (pool ? pool->count : dream->events.count); i++)
		reach_scene(flood, pool ? pool->events[i] : i);
}

/*
 * One flood from each step in turn, taking every consequence whatever its condition. A flood
 * stops at what an earlier one reached, so that all of them together visit each scene once.
 */
int *dream_reach(const Dream *dream, bool backwards)
{
	Flood flood = {
		.dream = dream,
		.reached_by = NEW_ARRAY(int, dream_scene_count(dream)),
		.queue = NEW_ARRAY(int, dream_scene_count(dream)),
		.drawn = NEW_ARRAY(bool, dream->pool_count + 1),
	};
	for (int i = 0; i < dream_scene_count(dream); i++)
		flood.reached_by[i] = NOTHING;
	for (int i = 0, done = 0; i < dream->step_count; i++) {
		flood.step = backwards ? dream->step_count - 1 - i : i;
		follow(&flood, &dream->steps[flood.step].effect);
		for (; done < flood.queued; done++) {
			Range effects =
				dream_effects_of(dream, dream_scene(dream, flood.queue[done]));
			for (int j = 0; j < effects.count; j++)
				follow(&flood, &dream->effects[effects.first + j]);
		}
	}
	free(flood.queue);
	free(flood.drawn);
	return flood.reached_by;
}
