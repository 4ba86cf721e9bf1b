/*
 * A dream in a run is one of the pack's short stories. It shares the run's hp, and whichever of the
 * run's numbers it has a counter for. Fleeing, or the flag `lost`, loses it. The margin is a tenth
 * of the xp. A challenge without OPTION_IN_RUN is from 2.0, and shares only hp, coins and oil.
 */
#include "games/morpheus/morpheus.h"

#include <string.h>

#include "games/morpheus/format/format.h"
#include "games/morpheus/rules/narrator.h"
#include "games/morpheus/solver/solver.h"

enum { USUAL_STAT = 5, XP_FOR_A_POINT = 10, PLAN_TRIES = 6, LARGEST = 9999, MOST_DIAL = 99 };

static const EncounterTerm terms[] = {{"STR", "# STR"}, {"INT", "# INT"}, {"LUC", "# LUC"}, {0}};

enum { DEEP_GRADE, SEQUEL_AFTER, KEEPER_DREAM };
static const Dial dials[] = {{"deep-grade", 5, 1, MOST_GRADE + 1},
			     {"sequel-after", 5, 1, MOST_DIAL},
			     {"keeper-dream", 1, 1, MOST_DIAL},
			     {0}};

/* As a new string, the file of the same name in another of the pack's folders; or NULL. */
static char *namesake(const ChallengeOrder *order, const char *folder, const char *path)
{
	char *other = mem_format("%s/%s/%s", order->folder, folder, path_base(path));
	if (!path_exists(other))
		mem_replace(&other, NULL);
	return other;
}

/*
 * As a new string, the dream with that number in a folder, or NULL. Keepers go by name, and each
 * run takes the others in an order of its own, leaving out the sequels.
 */
static char *nth_dream(const ChallengeOrder *order, const char *name, int number)
{
	char *folder = path_join(order->folder, name);
	Strings files = path_list(folder);
	int *places = NEW_ARRAY(int, files.count + 1);
	int count = 0;
	for (int i = 0; i < files.count; i++) {
		char *first =
			str_equal(name, "deep") ? namesake(order, "shallow", files.items[i]) : NULL;
		if (!first && str_equal(path_extension(files.items[i]), ".dream"))
			places[count++] = i;
		free(first);
	}
	if (count && !order->keeper) {
		Rng rng = rng_stream(order->run_seed, (uint64_t)count);
		rng_shuffle(&rng, places, count);
		number %= count;
	}
	char *path = number < count ? mem_string(files.items[places[number]]) : NULL;
	free(places);
	strings_free(&files);
	free(folder);
	return path;
}

/* A deep dream with the name of a shallow one is its sequel, and comes a fixed time after it. */
static char *choose_file(const ChallengeOrder *order, Diags *diags)
{
	bool deep = !order->keeper && order->grade >= order->dials[DEEP_GRADE];
	const char *folder = order->keeper ? "keeper" : deep ? "deep" : "shallow";
	int earlier = order->serial - order->dials[SEQUEL_AFTER];
	char *path = deep && earlier >= 0 ? nth_dream(order, "shallow", earlier) : NULL;
	if (path)
		mem_replace(&path, namesake(order, "deep", path));
	if (!path)
		path = nth_dream(order, folder,
				 order->keeper ? order->dials[KEEPER_DREAM] - 1 : order->serial);
	if (!path)
		diag_error(diags, (Place){.file = order->folder},
			   "the pack needs another .dream file in its folder \"%s\"", folder);
	return path;
}

/* The first line of [META] that has no label. */
static const char *summary_of(const Dream *dream)
{
	for (int i = 0; i < dream->opening_count; i++)
		if (dream->opening[i].part == OPENING_META && !dream->opening[i].label)
			return dream->opening[i].text;
	return "See it through. What hurts you there hurts you here.";
}

static bool make(const ChallengeOrder *order, Challenge *challenge, Diags *diags)
{
	char *path = choose_file(order, diags);
	Source file = {0};
	Dream *dream = path && source_read(&file, path, diags) ? dream_read(&file, diags) : NULL;
	if (dream) {
		challenge->source =
			(Source){mem_string(path_base(path)), source_text(&file, diags), 0};
		challenge->title = dream->title ? mem_string(dream->title) : path_stem(path);
		char *folder = path_folder(path);
		challenge->idea = path_join(path_base(folder), path_base(path));
		free(folder);
		challenge->goal = mem_string(summary_of(dream));
		challenge->dice = order->seed >> 32;
		params_set(&challenge->params, OPTION_IN_RUN, "yes");
	}
	dream_free(dream);
	source_free(&file);
	free(path);
	return challenge->title != NULL;
}

static void goal(const void *data, char text[SENTENCE_SIZE])
{
	const DreamState *state = data;
	snprintf(text, SENTENCE_SIZE,
		 "%s You have STR " FIGURE ", INT " FIGURE " and LUC " FIGURE ".",
		 summary_of(state->dream), state->values[VALUE_STR], state->values[VALUE_INT],
		 state->values[VALUE_LUC]);
}

static void stage(Journal *journal, const Params *terms)
{
	int most = encounter_term(terms, "most-hp");
	char *with = mem_format("hp=%d, END=%d, STR=%d, INT=%d, LUC=%d, coins=%d, oil=%d, depth=%d",
				encounter_term(terms, "hp"), (most + HP_PER_END - 1) / HP_PER_END,
				USUAL_STAT + encounter_term(terms, "STR"),
				USUAL_STAT + encounter_term(terms, "INT"),
				USUAL_STAT + encounter_term(terms, "LUC"),
				encounter_term(terms, "coins"), encounter_term(terms, "oil"),
				encounter_term(terms, "depth"));
	if (params_get(&journal->params, OPTION_IN_RUN)) {
		/* The dreamer may not trade away the free undos and hints that relics lend. */
		mem_append(&with, ", most_hp=%d, undos=%d, hints=%d", most,
			   journal->policy.undos - MAX(0, encounter_term(terms, "undos")),
			   journal->policy.hints - MAX(0, encounter_term(terms, "hints")));
		for (const Param *term = terms->items; term < terms->items + terms->count; term++)
			if (str_starts(term->name, KEPT_TERM))
				mem_append(&with, ", " KEPT_COUNTER "%s=%s",
					   term->name + strlen(KEPT_TERM), term->value);
	}
	params_set(&journal->params, "with", with);
	free(with);
}

static int whole(double value)
{
	return (int)ceil(fmax(0, fmin(value, LARGEST)));
}

static void settle_counters(const DreamState *state, Params *terms)
{
	const Dream *dream = state->dream;
	params_set_int(terms, "most-hp", whole(state->values[dream->most_hp]));
	for (int i = 0; i < dream->start.preset_count; i++) {
		const Preset *given = &dream->start.presets[i];
		const char *name = dream->variables[given->variable].name;
		if (str_equal(name, "undos") || str_equal(name, "hints"))
			params_set_int(terms,
				       str_equal(name, "undos") ? "undos-gained" : "hints-gained",
				       whole(state->values[given->variable]) - whole(given->value));
	}
	for (int i = BUILT_IN_VALUES; i < dream->variable_count; i++) {
		if (!str_starts(dream->variables[i].name, KEPT_COUNTER))
			continue;
		char *term =
			mem_format(KEPT_TERM "%s", dream->variables[i].name + strlen(KEPT_COUNTER));
		params_set_int(terms, term, whole(state->values[i]));
		free(term);
	}
}

static void settle(const void *data, Params *terms)
{
	static const char *const shared[] = {"hp", "coins", "oil"};
	const DreamState *state = data;
	for (int i = 0; i < COUNT(shared); i++) {
		int variable = dream_find_variable(state->dream, shared[i]);
		if (variable != NOTHING)
			params_set_int(terms, shared[i], whole(state->values[variable]));
	}
	params_set_int(terms, "spare", whole(state->values[VALUE_XP]) / XP_FOR_A_POINT);
	params_set_int(terms, "failed", dream_state_is_lost(state));
	if (dream_is_in_run(state->dream))
		settle_counters(state, terms);
}

static char *plan(const void *data)
{
	const DreamState *state = data;
	Rng rng = rng_stream(state->dice.state, 0);
	return mem_string(dream_actions[dream_best_action(state, PLAN_TRIES, &rng)]);
}

const Encounter dream_encounter = {
	.game = "morpheus",
	.title = "Morpheus",
	.rules = &dream_rules,
	.noun = "dream",
	.role = "run.dream",
	.margin = "as much hp as you brought",
	.terms = terms,
	.dials = dials,
	.lesson = "You may ATTACK, RUN, IGNORE or TALK. Read closely: a creature gives away "
		  "what it will do next, and a bargain has a price. Hp, coins and oil carry over.",
	.make = make,
	.stage = stage,
	.settle = settle,
	.goal = goal,
	.plan = plan,
};
