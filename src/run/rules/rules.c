#include "run/rules/rules.h"

#include <string.h>

#include "engine/report.h"
#include "run/format/format.h"
#include "run/rules/doors.h"
#include "run/rules/narration.h"
#include "run/rules/pack.h"
#include "run/rules/sight.h"
#include "run/rules/walk.h"
#include "run/rules/words.h"

/* The second seat is whoever the player faces in an encounter. */
enum { PLAYER_SEAT = 1, OPPONENT_SEAT = 2 };

static void *load(const Source *source, const Params *params, Diags *diags)
{
	(void)params;
	return descent_read(source, diags);
}

static void unload(void *content)
{
	descent_free(content);
}

static void *start(const void *content, uint64_t seed)
{
	const Descent *descent = content;
	RunState *state = NEW(RunState);
	(void)seed;
	state->descent = descent;
	state->dice = rng_stream(descent->seed, 0);
	state->hp = 1;
	state->oil = LAMP_OIL;
	walk_arrive(state);
	return state;
}

static void *copy(const void *state)
{
	return run_state_copy(state);
}

static void release(void *state)
{
	run_state_free(state);
}

static const char *enter(RunState *state)
{
	const Site *site = run_site_at(state, state->at);
	if (!site)
		return "there is nothing to enter here";
	if (site->kind == SITE_STAIRS)
		return walk_descend(state);
	if (site->encounter)
		return doors_enter(state, site) ? NULL : "this door is damaged, and won't open";
	state->site = site;
	state->phase = RUN_CHOOSING;
	return NULL;
}

static const char *resign(RunState *state)
{
	run_end(state, RUN_DEAD, "Gave up");
	return NULL;
}

static const struct {
	const char *name;
	const char *(*make)(RunState *state);
	const char *meaning;
} verbs[] = {
	{"explore", walk_explore, "explore walks on until there is news."},
	{"enter", enter, "enter goes into what is here, or down the stairs."},
	{"wait", walk_wait, "wait lets a turn go by."},
	{"shutter", walk_shutter, "shutter closes or opens the lamp."},
	{"flare", walk_flare, "flare spends oil to dazzle what is in sight."},
	{"resign", resign, "resign ends the run."},
};

static bool read_place(const char *move, Point *at)
{
	char copy[MOVE_SIZE];
	char *x;
	char *y;
	snprintf(copy, sizeof copy, "%s", move);
	return str_split(copy, ',', &x, &y) && str_to_int(x, 0, FLOOR_WIDTH - 1, &at->x) &&
	       str_to_int(y, 0, FLOOR_HEIGHT - 1, &at->y);
}

static const char *walk(RunState *state, const char *move)
{
	for (int i = 0; i < COUNT(verbs); i++)
		if (str_equal(move, verbs[i].name))
			return verbs[i].make(state);
	for (int way = 0; way < COMPASS; way++) {
		size_t length = strlen(run_way_names[way]);
		if (str_equal(move, run_way_names[way]))
			return walk_step(state, way);
		if (str_starts(move, run_way_names[way]) && str_equal(move + length, "+"))
			return walk_run(state, way);
	}
	Point goal;
	return read_place(move, &goal)
		       ? walk_travel(state, goal)
		       : "the moves here are n, ne and so on, explore, x,y and enter";
}

static const char *choose_item(RunState *state, const char *move)
{
	int number;
	if (state->site && str_equal(move, "leave")) {
		state->phase = RUN_WALKING;
		return NULL;
	}
	if (!str_to_int(move, 1, pack_offer(state)->count, &number))
		return "choose by number, from 1";
	const char *refusal = pack_refusal(state, number - 1);
	if (!refusal)
		pack_choose(state, number - 1);
	return refusal;
}

static MoveResult apply(void *data, const char *move, const char **why)
{
	RunState *state = data;
	MoveResult result;
	state->moves++;
	if (state->phase == RUN_INSIDE) {
		result = doors_move(state, move, why);
	} else {
		*why = run_is_over(state)             ? "the run is over"
		       : state->phase == RUN_CHOOSING ? choose_item(state, move)
						      : walk(state, move);
		result = *why ? MOVE_ILLEGAL : MOVE_DONE;
	}
	if (result == MOVE_DONE)
		state->advised = str_equal(move, "hint");
	else
		state->moves--;
	return result;
}

static int to_move(const void *data)
{
	const RunState *state = data;
	if (run_is_over(state))
		return NO_SEAT;
	bool waiting = state->phase == RUN_INSIDE && match_awaits_computer(&state->inner);
	return waiting ? OPPONENT_SEAT : PLAYER_SEAT;
}

static void list_walks(const RunState *state, MoveFn *take, void *context)
{
	const Floor *floor = run_floor(state);
	const char *meaning = "n, ne, e and so on step or strike; n+ runs; x,y travels.";
	for (int way = 0; way < COMPASS; way++) {
		if (floor_is_open(floor, step_from(state->at, way))) {
			take(context, run_way_names[way], meaning);
			meaning = NULL;
		}
	}
	for (int i = 0; i < COUNT(verbs); i++) {
		const char *name = verbs[i].name;
		bool idle = str_equal(name, "explore") ? !walk_find_frontier(state, &(Point){0})
			    : str_equal(name, "enter")
				    ? !run_site_at(state, state->at)
				    : str_equal(name, "flare") && state->oil < FLARE_OIL;
		if (!idle)
			take(context, name, verbs[i].meaning);
	}
	for (const Site *site = floor->sites; site < floor->sites + floor->site_count; site++) {
		char move[MOVE_SIZE];
		if (run_is_on_offer(state, site) && walk_way_to(state, state->at, site->at) >= 0)
			take(context, walk_travel_move(site->at, move), NULL);
	}
}

/* Running, and travel to a place where there is nothing, are legal but are left out. */
static void list_moves(const void *data, MoveFn *take, void *context)
{
	const RunState *state = data;
	if (state->phase == RUN_WALKING)
		list_walks(state, take, context);
	if (state->phase == RUN_INSIDE)
		state->inner.rules->moves(state->inner.state, take, context);
	for (int i = 0; state->phase == RUN_CHOOSING && i < pack_offer(state)->count; i++)
		if (!pack_refusal(state, i))
			take(context, (char[]){(char)('1' + i), '\0'}, NULL);
	if (state->phase == RUN_INSIDE && to_move(state) == PLAYER_SEAT)
		take(context, "leave",
		     "leave ends the encounter; unless it is won, that costs the stake.");
	if (state->phase == RUN_CHOOSING && state->site)
		take(context, "leave", "A number takes that one, and leave takes none.");
}

static Outcome outcome(const void *data, int seat)
{
	const RunState *state = data;
	Outcome result = {.status = state->phase == RUN_WON    ? STATUS_WON
				    : state->phase == RUN_DEAD ? STATUS_LOST
							       : STATUS_PLAYING,
			  .score = state->moves};
	(void)seat;
	if (result.status != STATUS_PLAYING && state->character)
		snprintf(result.tag, sizeof result.tag, "%s", state->character->name);
	return result;
}

static void report(const void *data, int seat, json_t *object)
{
	const RunState *state = data;
	(void)seat;
	json_t *met = json_array();
	for (int i = 0; i < state->met_count; i++)
		json_array_append_new(met, json_string(state->met[i].site->encounter->game));
	json_t *relics = json_array();
	for (int i = 0; i < state->pack_count; i++)
		if (state->pack[i] != state->character)
			json_array_append_new(relics, json_string(state->pack[i]->name));
	json_object_update_new(
		object,
		json_pack("{sI ss si si si so so so so si si si}", "seed",
			  (json_int_t)state->descent->seed, "status",
			  state->phase == RUN_WON    ? "won"
			  : state->phase == RUN_DEAD ? "dead"
						     : "playing",
			  "depth", state->depth, "hp", state->hp, "score", run_score(state), "met",
			  met, "character",
			  report_text(state->character ? state->character->name : NULL), "cause",
			  report_text(*state->cause ? state->cause : NULL), "relics", relics, "oil",
			  state->oil, "coins", state->coins, "turns", state->turns));
}

static Occupant occupant(const void *content, int seat)
{
	(void)content;
	return seat == PLAYER_SEAT ? SEAT_HERE : seat == OPPONENT_SEAT ? SEAT_COMPUTER : SEAT_EMPTY;
}

static void choose(void *data, char move[MOVE_SIZE])
{
	Match *inner = &((RunState *)data)->inner;
	inner->rules->choose(inner->state, move);
}

const Rules run_rules = {
	.load = load,
	.unload = unload,
	.start = start,
	.copy = copy,
	.release = release,
	.to_move = to_move,
	.moves = list_moves,
	.apply = apply,
	.outcome = outcome,
	.describe = words_describe,
	.report = report,
	.narrate = run_narrate,
	.occupant = occupant,
	.choose = choose,
};
