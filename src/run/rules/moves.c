#include "run/rules/moves.h"

#include <inttypes.h>
#include <string.h>

#include "base/table.h"
#include "run/rules/doors.h"
#include "run/rules/items.h"
#include "run/rules/sight.h"
#include "run/rules/triggers.h"
#include "run/rules/walk.h"

#define DAMAGED "this door is damaged, and won't open"

RunState *run_start(const Descent *descent)
{
	RunState *state = NEW(RunState);
	state->descent = descent;
	state->tuning = &descent->pack.tuning;
	state->dice = rng_stream(descent->seed, 0);
	state->hp = 1;
	state->oil = state->tuning->lamp_oil;
	walk_arrive(state);
	return state;
}

static const char *enter(RunState *state)
{
	const Site *site = run_site_at(state, state->at);
	if (!site)
		return "there is nothing to enter here";
	if (site->kind == SITE_STAIRS)
		return walk_descend(state);
	if (site->encounter)
		return doors_enter(state, site, false) ? NULL : DAMAGED;
	state->site = site;
	state->phase = RUN_CHOOSING;
	return NULL;
}

static bool takes_wager(const RunState *state)
{
	const Site *site = run_site_at(state, state->at);
	return site && site->encounter && doors_par(state, site) != NO_WAGER;
}

static const char *wager(RunState *state)
{
	const Site *site = run_site_at(state, state->at);
	if (!takes_wager(state))
		return site && site_is_relic_door(site) ? "the door with the relic takes no wager"
							: "there is no wager to make here";
	return doors_enter(state, site, true) ? NULL : DAMAGED;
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
	{"enter", enter, "enter goes into what is here, or down the stairs."},
	{"wager", wager, "wager enters a door for a double reward, on harder terms."},
	{"wait", walk_wait, "wait lets a turn go by."},
	{"shutter", walk_shutter, "shutter closes or opens the lamp."},
	{"flare", walk_flare, "flare spends oil to dazzle what is in sight."},
	{"resign", resign, "resign ends the run."},
};

bool run_read_place(const char *word, Point *at)
{
	char copy[MOVE_SIZE];
	char *x;
	char *y;
	snprintf(copy, sizeof copy, "%s", word);
	return str_split(copy, ',', &x, &y) && str_to_int(x, 0, FLOOR_WIDTH - 1, &at->x) &&
	       str_to_int(y, 0, FLOOR_HEIGHT - 1, &at->y);
}

int run_read_dash(const char *word)
{
	for (int way = 0; way < COMPASS; way++)
		if (str_starts(word, run_way_names[way]) &&
		    str_equal(word + strlen(run_way_names[way]), "+"))
			return way;
	return -1;
}

/* "2", or "2:12,5" to throw it there. */
static const char *use(RunState *state, const char *words)
{
	int tool = *words - '1';
	if (tool < 0 || tool >= state->tool_count)
		return "you have no tool of that number";
	Point at = walk_target(state, state->tools[tool]);
	if (words[1] && (words[1] != ':' || !run_read_place(words + 2, &at)))
		return "type use:1, or use:1:12,5 to throw it there";
	return walk_use(state, tool, at);
}

static const char *walk(RunState *state, const char *move)
{
	for (int i = 0; i < COUNT(verbs); i++)
		if (str_equal(move, verbs[i].name))
			return verbs[i].make(state);
	for (int way = 0; way < COMPASS; way++)
		if (str_equal(move, run_way_names[way]))
			return walk_step(state, way);
	if (str_starts(move, USE_MARK))
		return use(state, move + strlen(USE_MARK));
	return "the moves here are n, ne and so on, explore, x,y and enter";
}

static const char *choose_item(RunState *state, const char *move)
{
	int number;
	if (state->site && str_equal(move, "leave")) {
		state->phase = RUN_WALKING;
		state->picks = 0;
		return NULL;
	}
	if (!str_to_int(move, 1, items_offer(state)->count, &number))
		return "choose by number, from 1";
	const char *refusal = items_refusal(state, number - 1);
	if (!refusal)
		items_choose(state, number - 1);
	return refusal;
}

MoveResult run_apply(void *data, const char *move, const char **why)
{
	RunState *state = data;
	unsigned events = state->events;
	MoveResult result;
	state->moves++;
	state->events = 0;
	if (state->phase == RUN_INSIDE) {
		result = doors_move(state, move, why);
	} else {
		*why = run_is_over(state)             ? "the run is over"
		       : state->phase == RUN_CHOOSING ? choose_item(state, move)
						      : walk(state, move);
		result = *why ? MOVE_ILLEGAL : MOVE_DONE;
	}
	if (result == MOVE_DONE) {
		triggers_settle(state);
		state->advised = str_equal(move, "hint");
		for (int i = 0; state->phase == RUN_CHOOSING && i < items_offer(state)->count; i++)
			state->seen_items[items_offer(state)->items[i]] = true;
	} else {
		state->moves--;
		state->events = events;
	}
	return result;
}

uint32_t run_checksum(const void *data)
{
	const RunState *state = data;
	if (!(state->events & (EVENT_ARRIVED | EVENT_CAME_OUT)) && !run_is_over(state))
		return 0;
	char text[SENTENCE_SIZE];
	snprintf(text, sizeof text, "%d %d %d %d %d %d %d %d %d %d %" PRIu64, state->depth,
		 state->turns, state->hp, state->most_hp, state->oil, state->coins, state->undos,
		 state->hints, run_score(state), state->held_count, state->dice.state);
	return (uint32_t)(table_hash(text) >> 32) | 1;
}

static void list_walks(const RunState *state, MoveFn *take, void *context)
{
	const char *meaning = "n, ne, e and so on step or strike; n+ runs; x,y travels; explore "
			      "walks on until there is news.";
	for (int way = 0; way < COMPASS; way++) {
		if (run_is_open(state, step_from(state->at, way))) {
			take(context, run_way_names[way], meaning);
			meaning = NULL;
		}
	}
	for (int i = 0; i < state->tool_count; i++) {
		char move[MOVE_SIZE];
		snprintf(move, sizeof move, USE_MARK "%d", i + 1);
		if (state->tools[i]->triggers.count && !items_holds(state, state->tools[i]))
			take(context, move,
			     i ? NULL
			       : "use:1 uses up your first tool, and use:1:x,y throws it there.");
	}
	for (int i = 0; i < COUNT(verbs); i++) {
		bool idle =
			verbs[i].make == enter ? !run_site_at(state, state->at)
			: verbs[i].make == wager
				? !takes_wager(state)
				: verbs[i].make == walk_flare &&
					  (state->oil < state->tuning->flare_oil || state->doused);
		if (!idle)
			take(context, verbs[i].name, verbs[i].meaning);
	}
}

void run_list_moves(const void *data, MoveFn *take, void *context)
{
	const RunState *state = data;
	if (state->phase == RUN_WALKING)
		list_walks(state, take, context);
	if (state->phase == RUN_INSIDE)
		state->inner.rules->moves(state->inner.state, take, context);
	for (int i = 0; state->phase == RUN_CHOOSING && i < items_offer(state)->count; i++)
		if (!items_refusal(state, i))
			take(context, (char[]){(char)('1' + i), '\0'}, NULL);
	if (state->phase == RUN_INSIDE && !match_awaits_computer(&state->inner))
		take(context, "leave",
		     "leave ends the encounter; unless it is won, that costs the stake.");
	if (state->phase == RUN_CHOOSING && state->site)
		take(context, "leave", "A number takes that one, and leave takes none.");
}
