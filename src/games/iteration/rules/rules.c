#include "games/iteration/rules/rules.h"

#include <limits.h>
#include <string.h>

#include "base/str.h"
#include "games/iteration/format/format.h"
#include "games/iteration/solver/hint.h"

static void *load(const Source *source, const Params *params, Diags *diags)
{
	int par = 0;
	Level *level = params_int(params, "par", 0, INT_MAX / 2, &par, diags)
			       ? level_read(source, diags)
			       : NULL;
	if (level)
		level->par = par;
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
	History *history = NEW(History);
	*history = history_start(content);
	return history;
}

static void *copy(const void *state)
{
	History *history = NEW(History);
	*history = history_copy(state);
	return history;
}

static void release(void *state)
{
	history_free(state);
	free(state);
}

static MoveResult apply(void *state, const char *move, const char **why)
{
	if (strlen(move) != 1 || !strchr(MOVE_LETTERS, *move)) {
		*why = "the moves are u, d, l and r to step, z to act and x to wait";
		return MOVE_ILLEGAL;
	}
	if (history_play(state, *move))
		return MOVE_DONE;
	*why = history_refusal(state, *move);
	return MOVE_IGNORED;
}

static Outcome outcome(const void *state)
{
	const History *history = state;
	return (Outcome){.status = history->status,
			 .score = history->move_count,
			 .par = history->level->par};
}

static const char *status_name(Status status)
{
	return status == STATUS_WON ? "won" : status == STATUS_LOST ? "lost" : "playing";
}

static void describe(const void *state, char text[SENTENCE_SIZE])
{
	const History *history = state;
	const Body *body = history_body(history);
	Point at = level_point(history->level, body->square);
	char name[SELF_NAME_SIZE];
	snprintf(text, SENTENCE_SIZE,
		 "%s: time %d of %d, critical at %d, %d move%s, %d sel%s; you are %s, %s %d,%d",
		 status_name(history->status), history->time, history->level->limit,
		 history->level->critical, history->move_count, str_plural(history->move_count),
		 history->count, history->count == 1 ? "f" : "ves",
		 history_self_name(history->current, name),
		 history->inside ? "inside the machine at"
		 : body->dead    ? "dead at"
				 : "at",
		 at.x, at.y);
}

static json_t *report_devices(const Level *level, const World *world, DeviceKind kind)
{
	int first = level->first[kind];
	int count = level->first[kind + 1] - first;
	char *digits = NEW_ARRAY(char, count + 1);
	for (int i = 0; i < count; i++)
		digits[i] = world->on[first + i] ? '1' : '0';
	json_t *text = json_string(digits);
	free(digits);
	return text;
}

static void report(const void *state, json_t *object)
{
	static const char *const fields[DEVICE_KINDS] = {"doors", "levers", "plates", "alarms"};
	const History *history = state;
	const Level *level = history->level;
	World world = history_world_at(history, history->time);
	json_t *selves = json_array();
	for (const Body *body = world.bodies; body < world.bodies + world.count; body++) {
		Point at = level_point(level, body->square);
		json_array_append_new(selves, body->square == NOWHERE
						      ? json_null()
						      : json_pack("{si si sb}", "x", at.x, "y",
								  at.y, "dead", body->dead));
	}
	json_object_update_new(object,
			       json_pack("{ss si so si sb si}", "status",
					 status_name(history->status), "time", history->time,
					 "selves", selves, "current", history->current, "inside",
					 history->inside, "move_count", history->move_count));
	for (DeviceKind kind = 0; kind < DEVICE_KINDS; kind++)
		json_object_set_new(object, fields[kind], report_devices(level, &world, kind));
	world_free(&world);
}

const Rules level_rules = {
	.load = load,
	.unload = unload,
	.title = title,
	.start = start,
	.copy = copy,
	.release = release,
	.apply = apply,
	.letter_moves = true,
	.outcome = outcome,
	.describe = describe,
	.report = report,
	.hint = hint_for_level,
};
