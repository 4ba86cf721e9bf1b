/* Starting a dream elsewhere than at its beginning: for --from, for tests, and inside a run. */
#include <string.h>

#include "games/morpheus/format/reader.h"

enum { COIN_WORTH = 3 };

/* "lamp" or "coins=3" */
static char *read_preset(const Dream *dream, char *text, bool lenient, Start *start)
{
	char *name = text;
	char *value = NULL;
	str_split(text, '=', &name, &value);
	Preset preset = {dream_find_variable(dream, name), 1};
	if (value && !str_to_double(value, &preset.value))
		return mem_format("\"%s\" is not a finite number; write such as %s=3", value, name);
	if (preset.variable != NOTHING)
		PUSH(start->presets, start->preset_count, preset);
	if (preset.variable != NOTHING || lenient)
		return NULL;
	Nearest nearest = {.word = name};
	for (int i = 0; i < dream->variable_count; i++)
		nearest_offer(&nearest, dream->variables[i].name);
	return mem_format("the dream has no flag, counter or item \"%s\"; %s", name,
			  nearest_advice(&nearest, "write such as lamp or coins=3"));
}

static char *read_presets(const Dream *dream, const char *text, bool lenient, Start *start)
{
	char *copy = mem_string(text);
	char *fault = NULL;
	for (char *rest = copy; rest && !fault;) {
		char *preset = str_trim(strsep(&rest, ","));
		fault = *preset ? read_preset(dream, preset, lenient, start) : NULL;
	}
	free(copy);
	return fault;
}

static char *read_event(const Dream *dream, const char *id, Start *start)
{
	start->event = dream_find_card(
		&dream->events, dream_find_card(&dream->events, id) ? id : dream_bare_id(id));
	if (!start->event) {
		Nearest nearest = {.word = id};
		for (int i = 0; i < dream->events.count; i++)
			nearest_offer(&nearest, dream->events.cards[i].id);
		return mem_format("there is no event \"%s\" to start from; %s", id,
				  nearest_advice(&nearest, "parlor show lists them"));
	}
	int *steps = dream_reach(dream, false);
	int step = steps[start->event->number];
	start->step = step == NOTHING ? dream->step_count : step + 1;
	free(steps);
	return NULL;
}

char *start_read(const Dream *dream, const char *text, Start *start)
{
	/* An id may have a comma in it. */
	size_t size = dream_find_card(&dream->events, text) ? strlen(text) : strcspn(text, ",");
	char *id = mem_copy(text, size);
	char *fault = read_event(dream, str_trim(id), start);
	free(id);
	return fault ? fault : read_presets(dream, text + size, false, start);
}

static void join_run(Dream *dream)
{
	static const struct {
		const char *name;
		int worth;
	} worths[] = {{"most_hp", 15}, {"coins", COIN_WORTH}, {"oil", 1},
		      {"undos", 25},   {"hints", 15},         {"lost", -400}};
	if (dream_find_variable(dream, "most_hp") == NOTHING) {
		table_put(&dream->variable_index, "most_hp", dream->variable_count);
		PUSH(dream->variables, dream->variable_count,
		     (Variable){.name = "most_hp",
				.start = HP_PER_END * dream->variables[VALUE_END].start});
	}
	dream->most_hp = dream_find_variable(dream, "most_hp");
	for (int i = BUILT_IN_VALUES; i < dream->variable_count; i++) {
		Variable *variable = &dream->variables[i];
		/* A counter is worth nothing unless the run shares it or keeps it. */
		bool kept = str_starts(variable->name, KEPT_COUNTER);
		variable->worth = kept ? variable->worth / COUNTER_WORTH * COIN_WORTH : 0;
		for (int j = 0; j < COUNT(worths); j++)
			if (str_equal(variable->name, worths[j].name))
				variable->worth = worths[j].worth;
	}
}

bool start_read_params(Dream *dream, const Params *params, Diags *diags)
{
	if (params_get(params, OPTION_IN_RUN))
		join_run(dream);
	const char *from = params_get(params, "from");
	char *fault = from ? start_read(dream, from, &dream->start) : NULL;
	if (!fault)
		fault = read_presets(dream, params_get(params, "with"), true, &dream->start);
	if (from && params_get(params, "alone"))
		dream->start.step = dream->step_count;
	bool sound = !fault || diag_usage(diags, "%s", fault);
	free(fault);
	return sound;
}
