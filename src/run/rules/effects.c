#include "run/rules/effects.h"

#include <ctype.h>
#include <string.h>

const ItemEffectKind run_effects[] = {
	{"hp", EFFECT_AT_ONCE, "# hp", offsetof(RunState, hp)},
	{"most-hp", EFFECT_AT_ONCE, "# maximum hp", offsetof(RunState, most_hp)},
	{"oil", EFFECT_AT_ONCE, "# oil", offsetof(RunState, oil)},
	{"coins", EFFECT_AT_ONCE, "# coins", offsetof(RunState, coins)},
	{"undos", EFFECT_AT_ONCE, "# undos", offsetof(RunState, undos)},
	{"hints", EFFECT_AT_ONCE, "# hints", offsetof(RunState, hints)},
	{"points", EFFECT_AT_ONCE, "# points", offsetof(RunState, points)},
	{"edge", EFFECT_AT_ONCE, "# edge", offsetof(RunState, edge)},
	{"guard", EFFECT_LASTING, "# to your guard against bites", 0},
	{"prices", EFFECT_LASTING, "#% to the pedlar's prices", 0},
	{"might", EFFECT_LASTING, "# to each blow at a wanderer", 0},
	{"stealth", EFFECT_LASTING, "sleepers never wake to your lamp", 0},
	{"reach", EFFECT_LASTING, "# steps to the lamp's light", 0},
	{"stake", EFFECT_AT_DOORS, "# hp at stake", 0},
	{"heal", EFFECT_AT_DOORS, "# hp for a win", 0},
	{"prize", EFFECT_AT_DOORS, "# coins for a win", 0},
	{"undos", EFFECT_AT_DOORS, "# free undos", 0},
	{"hints", EFFECT_AT_DOORS, "# free hints", 0},
	{"opening", EFFECT_AT_DOORS, "# first moves made for you", 0},
	{"no-undos", EFFECT_AT_DOORS, "no undo", 0},
	{"no-hints", EFFECT_AT_DOORS, "no hint", 0},
	{"burn", EFFECT_AT_DOORS, "# oil burnt by each move", 0},
};
const int run_effect_count = COUNT(run_effects);

enum { COINS_TO_A_PURSE = 30, HP_TO_A_WOUND = 10 };

static int purses(const RunState *state)
{
	return state->coins / COINS_TO_A_PURSE;
}

static int wounds(const RunState *state)
{
	return (state->most_hp - state->hp) / HP_TO_A_WOUND;
}

static int tools(const RunState *state)
{
	return state->tool_count;
}

static int dark(const RunState *state)
{
	return !run_is_shining(state);
}

const Gauge *effect_gauge(const char *name)
{
	static const Gauge gauges[] = {{"purse", "for each 30 coins that you have", purses},
				       {"wound", "for each 10 hp that you lack", wounds},
				       {"tool", "for each tool that you carry", tools},
				       {"dark", "while your lamp is not shining", dark}};
	for (int i = 0; i < COUNT(gauges); i++)
		if (str_equal(gauges[i].name, name))
			return &gauges[i];
	return NULL;
}

const ItemEffectKind *effect_kind(const ItemEffect *effect)
{
	for (const ItemEffectKind *kind = run_effects; kind < run_effects + run_effect_count;
	     kind++)
		if (str_equal(kind->name, effect->term) &&
		    (kind->time == EFFECT_AT_DOORS) == (*effect->game != '\0'))
			return kind;
	return NULL;
}

const char *effect_description(const ItemEffect *effect)
{
	const Encounter *encounter = encounter_of(effect->game);
	if (*effect->game && !encounter && !str_equal(effect->game, "any"))
		return NULL;
	for (const EncounterTerm *term = encounter ? encounter->terms : NULL; term && term->name;
	     term++)
		if (str_equal(term->name, effect->term))
			return term->description;
	int twist = encounter ? twist_find(encounter->rules->twists, effect->term) : -1;
	if (twist >= 0)
		return encounter->rules->twists[twist].description;
	return effect_kind(effect) ? effect_kind(effect)->description : NULL;
}

char *describe_amount(const char *description, const char *amount)
{
	const char *mark = strchr(description, '#');
	if (!mark)
		return mem_string(description);
	const char *end = mark + 1;
	/* The noun is one of the next two words. */
	for (int i = 0; i < 2 && *end == ' ' && end[-1] != 's'; i++)
		end += 1 + strcspn(end + 1, " ");
	end -= end[-1] == 's';
	bool singular = *end == 's' && str_equal(amount + strspn(amount, "+-"), "1");
	return mem_format("%.*s%s%.*s%s", (int)(mark - description), description, amount,
			  (int)(end - mark - 1), mark + 1, end + singular);
}

char *effects_describe(const ItemEffects *effects)
{
	char *text;
	size_t size;
	FILE *out = mem_stream(&text, &size);
	for (const ItemEffect *effect = effects->items; effect < effects->items + effects->count;
	     effect++) {
		char amount[TERM_SIZE];
		snprintf(amount, sizeof amount, "%+d", effect->amount);
		char *clause = describe_amount(effect_description(effect), amount);
		fprintf(out, "%s%s", effect > effects->items ? "; " : "", clause);
		free(clause);
		if (*effect->game)
			fprintf(out, " in every %s",
				encounter_of(effect->game) ? encounter_of(effect->game)->noun
							   : "encounter");
		if (effect_gauge(effect->per))
			fprintf(out, ", %s", effect_gauge(effect->per)->description);
		else if (*effect->per)
			fprintf(out, ", for each point of your last %s's margin",
				encounter_of(effect->per)->noun);
	}
	fputc('.', out);
	fclose(out);
	*text = (char)toupper((unsigned char)*text);
	return text;
}
