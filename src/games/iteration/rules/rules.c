/* The table through which the engine plays a level. */
#include "games/iteration/rules/log.h"

#include <limits.h>
#include <string.h>

#include "base/str.h"
#include "base/utf8.h"
#include "games/iteration/format/format.h"
#include "games/iteration/solver/solver.h"

static const Twist twists[] = {
	{"linger", "a clone whose time is up stays where it stands, for good"},
	{"pocket", "once in a level, you can use any bare floor as a time machine"},
	{"sticky", "a plate stays down for three ticks after it is left"},
	{"wedge", "a door stays open for as long as someone stands in it"},
	{0},
};

static const char *const status_names[] = {"playing", "won", "lost"};

static void *load(const Source *source, const Params *params, Diags *diags)
{
	int par = 0;
	int whole_undo = 0;
	unsigned twisted = 0;
	bool sound = params_int(params, "par", 0, INT_MAX / 2, &par, diags) &&
		     params_int(params, PARAM_WHOLE_UNDO, 0, 1, &whole_undo, diags) &&
		     twists_read(twists, params, &twisted, diags);
	Level *level = sound ? level_read(source, diags) : NULL;
	if (!level)
		return NULL;
	if (par || twisted)
		level->par = twisted ? 0 : par;
	level->twists = twisted;
	level->undoes_selves = whole_undo;
	return level;
}

static void unload(void *content)
{
	level_free(content);
}

static const char *title(const void *content)
{
	return ((const Level *)content)->title;
}

static void *start(const void *content, uint64_t seed)
{
	(void)seed;
	LevelState state = level_state_start(content);
	return mem_copy(&state, sizeof state);
}

static void *copy(const void *data)
{
	LevelState state = level_state_copy(data);
	return mem_copy(&state, sizeof state);
}

static void release(void *state)
{
	level_state_free(state);
	free(state);
}

static MoveResult apply(void *state, const char *move, const char **why)
{
	if (strlen(move) != 1 || !strchr(MOVE_LETTERS, *move)) {
		*why = "the moves are u, d, l and r to step, z to act and x to wait";
		return MOVE_ILLEGAL;
	}
	if (level_state_play(state, *move))
		return MOVE_DONE;
	*why = level_state_refusal(state, *move);
	return MOVE_IGNORED;
}

static const char *read_move(const char **text, char move[MOVE_SIZE + 1])
{
	utf8_bytes(utf8_next(text), move);
	return NULL;
}

static int to_move(const void *data)
{
	return ((const LevelState *)data)->status == STATUS_PLAYING ? 1 : NO_SEAT;
}

static void list_moves(const void *data, MoveFn *take, void *context)
{
	for (const char *letter = MOVE_LETTERS; *letter; letter++) {
		LevelState trial = level_state_copy(data);
		if (level_state_play(&trial, *letter))
			take(context, (char[]){*letter, '\0'}, NULL);
		level_state_free(&trial);
	}
}

static Result result_of(const void *data, int seat)
{
	(void)seat;
	const LevelState *state = data;
	Result result = {state->status, .score = state->move_count, .par = state->level->par};
	snprintf(result.progress, sizeof result.progress, "time %d of %d, %d sel%s", state->time,
		 state->level->critical, state->count, state->count == 1 ? "f" : "ves");
	for (int i = 0, length = 0; twists[i].name; i++)
		if (state->level->twists >> i & 1)
			length += snprintf(result.tag + length, sizeof result.tag - (size_t)length,
					   "%s%s", length ? "," : "", twists[i].name);
	return result;
}

static void describe(const void *data, char text[SENTENCE_SIZE])
{
	const LevelState *state = data;
	const Body *body = level_state_body(state);
	Point at = level_point(state->level, body->square);
	const char *where = state->inside ? "inside the machine at" : body->dead ? "dead at" : "at";
	snprintf(text, SENTENCE_SIZE,
		 "%s: time %d of %d, critical at %d, %d move%s, %d sel%s; you are %.3s, %s %d,%d",
		 status_names[state->status], state->time, state->level->limit,
		 state->level->critical, state->move_count, str_plural(state->move_count),
		 state->count, state->count == 1 ? "f" : "ves", self_name(state->current).text,
		 where, at.x, at.y);
}

/* The mark is the first time that has yet to be told. */
static int narrate(const void *data, int seat, int told, FILE *out)
{
	(void)seat;
	const LevelState *state = data;
	char text[SENTENCE_SIZE];
	level_narrate(state, MAX(told, 0), out);
	describe(state, text);
	fprintf(out, "%s\n", text);
	return state->time + 1;
}

static void report(const void *data, int seat, json_t *object)
{
	(void)seat;
	static const char *const fields[DEVICE_KINDS] = {"doors", "levers", "plates", "alarms"};
	const LevelState *state = data;
	const Level *level = state->level;
	World world = level_state_world_at(state, state->time);
	json_t *selves = json_array();
	for (const Body *body = world.bodies; body < world.bodies + world.count; body++) {
		Point at = level_point(level, body->square);
		json_t *self = body->square == NOWHERE ? json_null()
						       : json_pack("{si si sb}", "x", at.x, "y",
								   at.y, "dead", body->dead);
		json_array_append_new(selves, self);
	}
	json_object_update_new(
		object, json_pack("{ss si so si sb si}", "status", status_names[state->status],
				  "time", state->time, "selves", selves, "current", state->current,
				  "inside", state->inside, "move_count", state->move_count));
	char *digits = NEW_ARRAY(char, level_devices(level) + 1);
	for (int i = 0; i < level_devices(level); i++)
		digits[i] = world.on[i] ? '1' : '0';
	for (DeviceKind kind = 0; kind < DEVICE_KINDS; kind++) {
		size_t count = (size_t)(level->first[kind + 1] - level->first[kind]);
		json_object_set_new(object, fields[kind],
				    json_stringn(digits + level->first[kind], count));
	}
	free(digits);
	world_free(&world);
}

static int relay_stage(const void *state)
{
	return ((const LevelState *)state)->count;
}

static int undo_length(const void *data)
{
	const LevelState *state = data;
	int count = state->move_count;
	return state->level->undoes_selves ? count - level_state_before_self(state, count) : 0;
}

const Rules level_rules = {
	.load = load,
	.unload = unload,
	.title = title,
	.start = start,
	.copy = copy,
	.release = release,
	.twists = twists,
	.to_move = to_move,
	.moves = list_moves,
	.apply = apply,
	.read_move = read_move,
	.result = result_of,
	.describe = describe,
	.report = report,
	.narrate = narrate,
	.hint = level_hint,
	.undo_length = undo_length,
	.relay_stage = relay_stage,
};
