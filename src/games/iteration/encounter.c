/* A vault: a small level, against the clock. The margin is the ticks that were left. */
#include "games/iteration/iteration.h"

#include <string.h>

#include "games/iteration/format/format.h"
#include "games/iteration/solver/generator.h"
#include "games/iteration/solver/solver.h"

/*
 * The comment that marks a vault whose idea rests on its clock. With more time it could be walked,
 * so the ticks that the player brings are added to the margin instead.
 */
#define FIXED_CLOCK "// Its clock is fixed.\n"

enum { PLAN_EFFORT = 1 << 21 };

static const EncounterTerm terms[] = {{"ticks", "# ticks"}, {0}};

enum { TWO_IDEAS_GRADE, FIRST_SLACK, LEAST_SLACK, WHOLE_UNDO };
static const Dial dials[] = {{"two-ideas-grade", 7, 1, MOST_GRADE + 1},
			     {"first-slack", 6, 0, 99},
			     {"least-slack", 1, 0, 99},
			     {PARAM_WHOLE_UNDO, 0, 0, 1},
			     {0}};

/* The letters with spaces between, as a new string. */
static char *spaced(const char *letters)
{
	char *text = mem_string("");
	for (; *letters; letters++)
		mem_append(&text, letters[1] ? "%c " : "%c", *letters);
	return text;
}

static bool has_fixed_clock(const Level *level)
{
	return level->extras && strstr(level->extras, FIXED_CLOCK);
}

static void tell_goal(const Level *level, char text[SENTENCE_SIZE])
{
	snprintf(text, SENTENCE_SIZE, "Use the terminal before tick %d.%s", level->critical,
		 has_fixed_clock(level) ? " Here, extra ticks add only to your margin." : "");
}

static void write_with_ticks(Level *level, int ticks, Source *source)
{
	ticks = has_fixed_clock(level) ? MIN(ticks, 0) : ticks;
	level->limit = clamp(level->limit + ticks, 1, LEVEL_MOST_TIME);
	level->critical = clamp(level->critical + ticks, 1, level->limit);
	free(source->bytes);
	FILE *out = mem_stream(&source->bytes, &source->size);
	level_write(level, out);
	fclose(out);
}

/* The ticks that could come off the clock, with those moves still winning. */
static int slack_of(const Level *level, const char *moves)
{
	LevelState state = level_state_start(level);
	level_state_play_all(&state, moves, (int)strlen(moves));
	int slack =
		MIN(level->critical - state.time, level->limit - level_state_extent(&state)) - 1;
	level_state_free(&state);
	return slack;
}

static bool make(const ChallengeOrder *order, Challenge *challenge, Diags *diags)
{
	unsigned ideas = ideas_for_vault(order->run_seed, order->serial,
					 order->grade >= order->dials[TWO_IDEAS_GRADE]);
	char *moves;
	Level *level = level_generate_vault(order->seed, ideas, &moves);
	(void)diags;
	challenge->idea = NULL;
	int slack = order->serial ? order->dials[LEAST_SLACK] + (MOST_GRADE - order->grade) / 4
				  : order->dials[FIRST_SLACK];
	for (int i = 0; i < IDEAS; i++) {
		if (!(ideas >> i & 1))
			continue;
		mem_append(&challenge->idea, "%s%s", challenge->idea ? "+" : "",
			   idea_kinds[i].name);
		if (idea_kinds[i].timed && !has_fixed_clock(level))
			mem_append(&level->extras, FIXED_CLOCK);
	}
	challenge->source.name = mem_string("vault.txt");
	write_with_ticks(level, slack - slack_of(level, moves), &challenge->source);
	challenge->par = slack_of(level, moves);
	challenge->title = mem_string(level->title);
	if (order->dials[WHOLE_UNDO])
		params_set_int(&challenge->params, PARAM_WHOLE_UNDO, 1);
	challenge->goal = NEW_ARRAY(char, SENTENCE_SIZE);
	tell_goal(level, challenge->goal);
	challenge->line = spaced(moves);
	level_free(level);
	free(moves);
	return true;
}

static void stage(Journal *journal, const Params *terms)
{
	Level *level = level_read(&journal->source, DIAGS_IGNORED);
	if (level)
		write_with_ticks(level, encounter_term(terms, "ticks"), &journal->source);
	level_free(level);
}

static void settle(const void *data, Params *terms)
{
	const LevelState *state = data;
	int unused = has_fixed_clock(state->level) ? MAX(encounter_term(terms, "ticks"), 0) : 0;
	params_set_int(terms, "spare", state->level->critical - state->time + unused);
}

static void goal(const void *state, char text[SENTENCE_SIZE])
{
	tell_goal(((const LevelState *)state)->level, text);
}

static char *plan(const void *state)
{
	char *moves = level_solve(state, PLAN_EFFORT, &(Work){0}).moves;
	mem_replace(&moves, moves ? spaced(moves) : NULL);
	return moves;
}

const Encounter level_encounter = {
	.game = "iteration",
	.title = "Iteration II",
	.rules = &level_rules,
	.noun = "vault",
	.role = "run.vault",
	.margin = "# ticks to spare",
	.terms = terms,
	.dials = dials,
	.lesson =
		"Each step is a tick. A time machine takes you back, and your past self then does "
		"again all that you did: leave it holding a door open.",
	.make = make,
	.stage = stage,
	.settle = settle,
	.goal = goal,
	.plan = plan,
};
