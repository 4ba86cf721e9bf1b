/*
 * Morpheus for the engine. The content is a Dream, the state a DreamState, and a move one of the
 * four actions, whole or by its first letter. format/start.h describes the set-up.
 */
#include "games/morpheus/rules/state.h"

#include <math.h>

#include "base/str.h"
#include "base/utf8.h"
#include "engine/report.h"
#include "games/morpheus/format/format.h"
#include "games/morpheus/format/start.h"
#include "games/morpheus/rules/narrator.h"
#include "games/morpheus/solver/solver.h"

enum { LONGEST_TOLD = 56 };

/* Up to here, a double holds every whole number. */
#define LARGEST_WHOLE 9e15

static const Twist twists[] = {
	[SECOND_CHANCE] = {"second-chance", "a check that fails is rolled once more"},
	[FEATHER_BED] = {"feather-bed", "the first harm in each scene does not hurt"},
	[HARD_LESSONS] = {"hard-lessons", "each hp that you lose gives 2 xp"},
	[FORESIGHT] = {"foresight", "each action shows what it will do to your hp, dice and all"},
	{0},
};

static void *load(const Source *source, const Params *params, Diags *diags)
{
	Dream *dream = dream_read(source, false, diags);
	if (!dream || (start_read_params(dream, params, diags) &&
		       twists_read(twists, params, &dream->twists, diags)))
		return dream;
	dream_free(dream);
	return NULL;
}

static void unload(void *content)
{
	dream_free(content);
}

static const char *title(const void *content)
{
	return ((const Dream *)content)->title;
}

static void *start(const void *content, uint64_t seed)
{
	return dream_state_start(content, seed, false);
}

static void *copy(const void *state)
{
	return dream_state_copy(state, false);
}

static void release(void *state)
{
	dream_state_free(state);
}

static MoveResult apply(void *state, const char *move, const char **why)
{
	int action = dream_find_action(move);
	*why = action == NOTHING ? "the actions are ATTACK, RUN, IGNORE and TALK"
				 : dream_state_act(state, (Action)action);
	return *why ? MOVE_ILLEGAL : MOVE_DONE;
}

static const char *read_move(const char **text, char move[MOVE_SIZE + 1])
{
	str_word(text, move, MOVE_SIZE + 1);
	int action = dream_find_action(move);
	return action != NOTHING && str_equal(move, dream_actions[action])
		       ? NULL
		       : "only ATTACK, RUN, IGNORE and TALK count, whole and in capitals";
}

static int to_move(const void *data)
{
	return ((const DreamState *)data)->fate == FATE_OPEN ? 1 : NO_SEAT;
}

static void list_moves(const void *data, MoveFn *take, void *context)
{
	for (Action action = 0; action < ACTIONS; action++)
		if (!dream_state_refusal(data, action))
			take(context, dream_actions[action], NULL);
}

static Result result_of(const void *data, int seat)
{
	(void)seat;
	const DreamState *state = data;
	Result result = {state->fate == FATE_OPEN   ? STATUS_PLAYING
			 : state->fate == FATE_DEAD ? STATUS_LOST
						    : STATUS_WON,
			 .rank_by = RANK_BY_WIN};
	if (result.status == STATUS_WON && state->ending != NOTHING)
		dream_tag(&state->dream->endings.cards[state->ending], result.tag, TAG_SIZE);
	snprintf(result.progress, sizeof result.progress, "hp " FIGURE ", xp " FIGURE,
		 state->values[VALUE_HP], state->values[VALUE_XP]);
	return result;
}

static const char *event_id(const DreamState *state)
{
	return state->event == NOTHING ? NULL : state->dream->events.cards[state->event].id;
}

/* For "%.*s": short enough to leave the figures room, and never half a character. */
static int shortened(const char *text)
{
	return (int)utf8_cut(text, LONGEST_TOLD);
}

static void describe(const void *data, char text[SENTENCE_SIZE])
{
	const DreamState *state = data;
	const double *values = state->values;
	const char *where = event_id(state) ? event_id(state) : "the start";
	const char *ending = narrator_ending(state);
	char *words;
	if (state->fate == FATE_FINISHED)
		words = mem_format("finished: %.*s", shortened(ending), ending);
	else if (state->foe)
		words = mem_format("at %.*s, fighting %.*s", shortened(where), where,
				   shortened(state->foe->name), state->foe->name);
	else
		words = mem_format("%sat %.*s", state->fate == FATE_DEAD ? "dead " : "",
				   shortened(where), where);
	snprintf(text, SENTENCE_SIZE, "%s, hp " FIGURE ", xp " FIGURE ", level " FIGURE, words,
		 values[VALUE_HP], values[VALUE_XP], values[VALUE_LEVEL]);
	free(words);
}

static json_t *figure(double number)
{
	bool whole = number == floor(number) && fabs(number) < LARGEST_WHOLE;
	return whole ? json_integer((json_int_t)number) : json_real(number);
}

/* The items held, and how the last fight ended. */
static void report_additions(const DreamState *state, json_t *object)
{
	const Variable *variables = state->dream->variables;
	json_t *items = json_object();
	for (int i = BUILT_IN_VALUES; i < state->dream->variable_count; i++)
		if (variables[i].item && state->values[i] > 0)
			json_object_set_new(items, variables[i].name, figure(state->values[i]));
	json_object_set_new(object, "items", items);
	const char *result = NULL;
	for (int i = VALUE_WON; i <= VALUE_TALKED; i++)
		result = state->values[i] != 0 ? variables[i].name : result;
	json_object_set_new(object, "fight", report_text(result));
}

static void report(const void *data, int seat, json_t *object)
{
	(void)seat;
	static const char *const fates[] = {"playing", "finished", "dead"};
	const DreamState *state = data;
	const Dream *dream = state->dream;
	json_object_set_new(object, "status", json_string(fates[state->fate]));
	json_object_set_new(object, "event", report_text(event_id(state)));
	json_object_set_new(object, "hp", figure(state->values[VALUE_HP]));
	json_object_set_new(object, "xp", figure(state->values[VALUE_XP]));
	json_object_set_new(object, "level", figure(state->values[VALUE_LEVEL]));
	json_object_set_new(object, "enemy_hp",
			    state->foe ? figure(state->values[VALUE_ENEMY_HP]) : json_null());
	json_object_set_new(object, "ending",
			    report_text(state->ending == NOTHING
						? NULL
						: dream->endings.cards[state->ending].id));
	json_t *values = json_object();
	for (int i = VALUE_STR; i < dream->variable_count; i++)
		if (i <= VALUE_STA || dream->variables[i].counter ||
		    (i >= BUILT_IN_VALUES && state->values[i] != 0))
			json_object_set_new(values, dream->variables[i].name,
					    figure(state->values[i]));
	json_object_set_new(object, "values", values);
	if (dream->extended)
		report_additions(state, object);
}

/* "TALK: ask about the key (INT check, 58%)", a line each. False if none has a label. */
static bool print_labelled_actions(const DreamState *state, FILE *out)
{
	char *labels[ACTIONS];
	bool any = false;
	for (Action action = 0; action < ACTIONS; action++)
		any |= (labels[action] = narrator_label(state, action)) || !state->open[action];
	for (Action action = 0; any && action < ACTIONS; action++) {
		char forecast[FORECAST_SIZE];
		forecast_describe(state, action, false, forecast);
		char *line =
			mem_format("%s%s%s%s%s%s%s", dream_actions[action],
				   state->open[action] ? "" : " is unavailable",
				   labels[action] ? ": " : "", labels[action] ? labels[action] : "",
				   *forecast ? " (" : "", forecast, *forecast ? ")" : "");
		utf8_print(out, line);
		fputc('\n', out);
		free(line);
		free(labels[action]);
	}
	return any;
}

static void print_actions(const DreamState *state, FILE *out)
{
	for (Action action = 0; action < ACTIONS; action++) {
		char forecast[FORECAST_SIZE];
		forecast_describe(state, action, false, forecast);
		fprintf(out, "%s%s",
			action == ATTACK ? ""
			: action == TALK ? " or "
					 : ", ",
			dream_actions[action]);
		if (*forecast) {
			fputs(" (", out);
			utf8_print(out, forecast);
			fputc(')', out);
		}
	}
	fputs("?\n", out);
}

static int narrate(const void *data, int seat, int told, FILE *out)
{
	(void)seat;
	const DreamState *state = data;
	const double *values = state->values;
	tale_print(&state->tale, told == TOLD_NOW ? state->scene : told, false, out);
	fputc('\n', out);
	const Card *picture = dream_state_picture(state);
	if (picture && told <= (picture == state->dream->cover ? 0 : state->scene)) {
		fputs("Picture: ", out);
		utf8_print(out, picture->name);
		fputc('\n', out);
	}
	if (state->foe)
		fprintf(out, "You have " FIGURE " hp, and your enemy " FIGURE ".\n",
			values[VALUE_HP], state->values[VALUE_ENEMY_HP]);
	else if (told == TOLD_NOW || state->fate != FATE_OPEN)
		fprintf(out, "You have " FIGURE " hp and " FIGURE " xp, at level " FIGURE ".\n",
			values[VALUE_HP], values[VALUE_XP], values[VALUE_LEVEL]);
	if (state->fate == FATE_OPEN && !print_labelled_actions(state, out))
		print_actions(state, out);
	return tale_end(&state->tale);
}

const Rules dream_rules = {
	.load = load,
	.unload = unload,
	.title = title,
	.start = start,
	.copy = copy,
	.release = release,
	.to_move = to_move,
	.moves = list_moves,
	.apply = apply,
	.read_move = read_move,
	.twists = twists,
	.chance = CHANCE_EACH_START,
	.result = result_of,
	.describe = describe,
	.report = report,
	.hint = dream_hint,
	.narrate = narrate,
};
