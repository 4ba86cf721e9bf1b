/*
 * Morpheus for the engine. The content is a Dream, the state a DreamState, and a move one of the
 * four actions, whole or by its first letter. format/format.h describes the set-up.
 */
#include "games/morpheus/rules/state.h"

#include "base/utf8.h"
#include "games/morpheus/format/format.h"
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
	Dream *dream = dream_read(source, diags);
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
	return dream_state_start(content, &((const Dream *)content)->start, seed, false);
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
	*why = dream_state_act(state, dream_find_action(move));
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
	for (int action = 0; action < ACTIONS; action++)
		if (!dream_state_refusal(data, action))
			take(context, dream_actions[action], NULL);
}

static Result result_of(const void *data, int seat)
{
	(void)seat;
	const DreamState *state = data;
	static const Status statuses[] = {STATUS_PLAYING, STATUS_WON, STATUS_LOST};
	Result result = {statuses[state->fate], .rank_by = RANK_BY_WIN};
	if (result.status == STATUS_WON && state->ending)
		dream_tag(state->ending, result.tag, TAG_SIZE);
	snprintf(result.progress, sizeof result.progress, "hp " FIGURE ", xp " FIGURE,
		 state->values[VALUE_HP], state->values[VALUE_XP]);
	return result;
}

/* A length for "%.*s" that leaves room for the figures, and never cuts a character in two. */
static int shortened(const char *text)
{
	return (int)utf8_cut(text, LONGEST_TOLD);
}

static void describe(const void *data, char text[SENTENCE_SIZE])
{
	const DreamState *state = data;
	const double *values = state->values;
	const char *where = state->event ? state->event->id : "the start";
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

static void report(const void *data, int seat, json_t *object)
{
	(void)seat;
	static const char *const fates[] = {"playing", "finished", "dead"};
	const DreamState *state = data;
	const double *values = state->values;
	json_t *named = json_object();
	json_t *items = json_object();
	const char *fight = NULL;
	for (int i = VALUE_STR; i < state->dream->variable_count; i++) {
		const Variable *variable = &state->dream->variables[i];
		if (i <= VALUE_STA || variable->counter || (i >= BUILT_IN_VALUES && values[i] != 0))
			json_object_set_new(named, variable->name, figure(values[i]));
		if (variable->item && values[i] > 0)
			json_object_set_new(items, variable->name, figure(values[i]));
		if (i >= VALUE_WON && i <= VALUE_TALKED && values[i] != 0)
			fight = variable->name;
	}
	json_t *fields =
		json_pack("{ss ss? so so so so? ss? so}", "status", fates[state->fate], "event",
			  state->event ? state->event->id : NULL, "hp", figure(values[VALUE_HP]),
			  "xp", figure(values[VALUE_XP]), "level", figure(values[VALUE_LEVEL]),
			  "enemy_hp", state->foe ? figure(values[VALUE_ENEMY_HP]) : NULL, "ending",
			  state->ending ? state->ending->id : NULL, "values", named);
	json_object_update_new(object, fields);
	if (state->dream->extended)
		json_object_update_new(object,
				       json_pack("{sO ss?}", "items", items, "fight", fight));
	json_decref(items);
}

/* The actions share a line, unless one has a label or is blocked. */
static void print_actions(const DreamState *state, FILE *out)
{
	char *texts[ACTIONS];
	bool apart = false;
	for (Action action = 0; action < ACTIONS; action++) {
		char forecast[FORECAST_SIZE];
		char *label = narrator_label(state, action);
		forecast_describe(state, action, false, forecast);
		texts[action] = mem_format("%s%s", dream_actions[action],
					   state->open[action] ? "" : " is unavailable");
		if (label)
			mem_append(&texts[action], ": %s", label);
		if (*forecast)
			mem_append(&texts[action], " (%s)", forecast);
		apart = apart || label || !state->open[action];
		free(label);
	}
	if (!apart)
		utf8_print_line(out, "%s, %s, %s or %s?", texts[0], texts[1], texts[2], texts[3]);
	for (Action action = 0; action < ACTIONS; action++) {
		if (apart)
			utf8_print_line(out, "%s", texts[action]);
		free(texts[action]);
	}
}

static int narrate(const void *data, int seat, int told, FILE *out)
{
	(void)seat;
	const DreamState *state = data;
	const double *values = state->values;
	tale_print(&state->tale, told == TOLD_NOW ? state->scene : told, false, out);
	fputc('\n', out);
	const Card *picture = dream_state_picture(state);
	if (picture && told <= (picture == state->dream->cover ? 0 : state->scene))
		utf8_print_line(out, "Picture: %s", picture->name);
	if (state->foe)
		fprintf(out, "You have " FIGURE " hp, and your enemy " FIGURE ".\n",
			values[VALUE_HP], state->values[VALUE_ENEMY_HP]);
	else if (told == TOLD_NOW || state->fate != FATE_OPEN)
		fprintf(out, "You have " FIGURE " hp and " FIGURE " xp, at level " FIGURE ".\n",
			values[VALUE_HP], values[VALUE_XP], values[VALUE_LEVEL]);
	if (state->fate == FATE_OPEN)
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
