/* The run as the engine plays it. parlor-run(6) lists the moves. */
#include "run/rules/moves.h"

#include <string.h>

#include "engine/report.h"
#include "run/format/format.h"
#include "run/rules/words.h"
#include "run/solver/travel.h"

/* The second seat is whoever the player faces in an encounter. */
enum { PLAYER_SEAT = 1, OPPONENT_SEAT = 2 };

static void *load(const Source *source, const Params *params, Diags *diags)
{
	(void)params;
	if (str_among(path_extension(source->name), ROOM_EXTENSION) && *source->bytes != '{') {
		diag_error(diags, (Place){.file = source->name},
			   "a room is only a part of a pack; parlor edit shows it, and lets you "
			   "walk in");
		return NULL;
	}
	return descent_read(source, diags);
}

static void unload(void *content)
{
	descent_free(content);
}

static const char *title(const void *content)
{
	return ((const Descent *)content)->pack.story.label.name;
}

static void *start(const void *content, uint64_t seed)
{
	(void)seed;
	return run_start(content);
}

static void *copy(const void *state)
{
	return run_state_copy(state);
}

static void release(void *state)
{
	run_state_free(state);
}

static int to_move(const void *data)
{
	const RunState *state = data;
	if (run_is_over(state))
		return NO_SEAT;
	bool waiting = state->phase == RUN_INSIDE && match_awaits_computer(&state->inner);
	return waiting ? OPPONENT_SEAT : PLAYER_SEAT;
}

static Result result_of(const void *data, int seat)
{
	const RunState *state = data;
	Result result = {.status = state->phase == RUN_WON    ? STATUS_WON
				   : state->phase == RUN_DEAD ? STATUS_LOST
							      : STATUS_PLAYING,
			 .rank_by = RANK_BY_POINTS,
			 .score = run_score(state),
			 .place = state->character ? state->depth : 0};
	words_of_progress(state, result.progress);
	(void)seat;
	if (result.status != STATUS_PLAYING && state->character)
		snprintf(result.tag, sizeof result.tag, "%s", state->character->label.name);
	return result;
}

static void report_floors(const RunState *state, json_t *object)
{
	json_t *floors = json_array();
	json_t *doors = json_array();
	for (int depth = 1; depth <= state->depth; depth++) {
		const Floor *floor = run_floor_at(state, depth);
		json_array_append_new(floors, json_string(floor->name));
		for (const Site *site = floor->sites; site < floor->sites + floor->site_count;
		     site++)
			if (site->encounter)
				json_array_append_new(
					doors,
					json_pack("{ss ss}", "game", site->encounter->game, "idea",
						  site->idea ? site->idea : site->name));
	}
	json_object_update_new(object, json_pack("{si so so}", "tier", state->descent->tier,
						 "floors", floors, "doors", doors));
}

static void report(const void *data, int seat, json_t *object)
{
	const RunState *state = data;
	(void)seat;
	json_t *met = json_array();
	for (int i = 0; i < state->met_count; i++)
		json_array_append_new(met, json_string(state->met[i].site->encounter->game));
	json_t *relics = json_array();
	for (int i = 0; i < state->held_count; i++)
		if (state->held[i] != state->character && item_is_kept(state->held[i]))
			json_array_append_new(relics, json_string(state->held[i]->label.name));
	json_object_update_new(
		object,
		json_pack("{sI ss si si si so so so so si si si}", "seed",
			  (json_int_t)state->descent->seed, "status",
			  state->phase == RUN_WON    ? "won"
			  : state->phase == RUN_DEAD ? "dead"
						     : "playing",
			  "depth", state->depth, "hp", state->hp, "score", run_score(state), "met",
			  met, "character",
			  report_text(state->character ? state->character->label.name : NULL),
			  "cause", report_text(*state->cause ? state->cause : NULL), "relics",
			  relics, "oil", state->oil, "coins", state->coins, "turns", state->turns));
	report_floors(state, object);
}

/* In a relay, the turn passes when the player has come out of a door and taken its reward. */
static int relay_stage(const void *data)
{
	const RunState *state = data;
	bool there = state->phase == RUN_INSIDE ||
		     (state->phase == RUN_CHOOSING && state->site && state->site->encounter);
	return state->met_count - there;
}

static Occupant occupant(const void *content, int seat)
{
	(void)content;
	return seat == PLAYER_SEAT ? SEAT_HERE : seat == OPPONENT_SEAT ? SEAT_COMPUTER : SEAT_EMPTY;
}

static bool choose(void *data, bool wait, char move[MOVE_SIZE])
{
	Match *inner = &((RunState *)data)->inner;
	return inner->rules->choose(inner->state, wait, move);
}

const Rules run_rules = {
	.upgrade = run_upgrade,
	.load = load,
	.unload = unload,
	.title = title,
	.start = start,
	.copy = copy,
	.release = release,
	.to_move = to_move,
	.chance = CHANCE_EACH_GAME,
	.moves = run_list_moves,
	.apply = run_apply,
	.expand = travel_expand,
	.checksum = run_checksum,
	.result = result_of,
	.describe = words_describe,
	.report = report,
	.narrate = run_narrate,
	.relay_stage = relay_stage,
	.occupant = occupant,
	.choose = choose,
};
