/*
 * A dream: one of the pack's short stories. It is given the run's hp,
 * coins, oil and depth, and gives the first three back. Fleeing, or the flag `lost`, loses it. The
 * margin is a tenth of the xp.
 */
#include "games/morpheus/morpheus.h"

#include <math.h>

#include "base/path.h"
#include "games/morpheus/format/meta.h"
#include "games/morpheus/rules/state.h"
#include "games/morpheus/solver/solver.h"

enum { USUAL_STAT = 5, XP_FOR_A_POINT = 10, PLAN_TRIES = 6, LARGEST = 9999 };

static const EncounterTerm terms[] = {{"STR", "# STR"}, {"INT", "# INT"}, {"LUC", "# LUC"}, {0}};

enum { DEEP_GRADE };
static const Dial dials[] = {{"deep-grade", 5, 1, MOST_GRADE + 1}, {0}};

/* Each run takes a folder's dreams in an order of its own. */
static char *choose_file(const ChallengeOrder *order, const char *folder)
{
	Strings files = path_list(folder);
	int *places = NEW_ARRAY(int, files.count + 1);
	int count = 0;
	for (int i = 0; i < files.count; i++)
		if (str_equal(path_extension(files.items[i]), ".dream"))
			places[count++] = i;
	Rng rng = rng_stream(order->run_seed, (uint64_t)count);
	rng_shuffle(&rng, places, count);
	char *path = count ? mem_string(files.items[places[order->serial % count]]) : NULL;
	free(places);
	strings_free(&files);
	return path;
}

static bool make(const ChallengeOrder *order, Challenge *challenge, Diags *diags)
{
	char *folder =
		path_join(order->folder, order->keeper                             ? "keeper"
					 : order->grade < order->dials[DEEP_GRADE] ? "shallow"
										   : "deep");
	char *path = choose_file(order, folder);
	Source file = {0};
	if (!path)
		diag_error(diags, (Place){.file = folder},
			   "the pack needs a .dream file in this folder");
	else if (source_read(&file, path, diags))
		challenge->source =
			(Source){mem_string(path_base(path)), source_text(&file, diags), 0};
	challenge->title = challenge->source.bytes ? dream_read_title(&file) : NULL;
	if (challenge->source.bytes && !challenge->title)
		challenge->title = path_stem(path);
	challenge->goal = mem_string("See it through. What hurts you there hurts you here.");
	challenge->dice = order->seed >> 32;
	source_free(&file);
	free(path);
	free(folder);
	return challenge->title != NULL;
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
	params_set(&journal->params, "with", with);
	free(with);
}

static int whole(double value)
{
	return (int)ceil(fmax(0, fmin(value, LARGEST)));
}

static bool is_lost(const DreamState *state)
{
	int lost = dream_find_variable(state->dream, "lost");
	return state->values[VALUE_FLED] != 0 || (lost != NOTHING && state->values[lost] != 0);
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
	params_set_int(terms, "failed", is_lost(state));
}

/* A dream that is lost gives no xp, so the careful dreamer of a playtest avoids it. */
static char *plan(const void *data)
{
	const DreamState *state = data;
	Rng rng = rng_stream(state->dice.state, 0);
	Prospects prospects = prospects_weigh(state, PLAN_TRIES, &rng);
	return mem_string(dream_actions[prospects_best(&prospects, &rng)]);
}

const Encounter dream_encounter = {
	.game = "morpheus",
	.title = "Morpheus",
	.rules = &dream_rules,
	.noun = "dream",
	.role = "run.dream",
	.terms = terms,
	.dials = dials,
	.lesson = "You may ATTACK, RUN, IGNORE or TALK. Read closely: whatever you meet gives away "
		  "what it will do next, and what it wants.",
	.make = make,
	.stage = stage,
	.settle = settle,
	.plan = plan,
};
