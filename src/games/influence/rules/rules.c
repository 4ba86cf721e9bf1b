/* The table through which the engine plays a map. Its state is a HexMapState, and a seat a team. */
#include "games/influence/rules/state.h"

#include "base/str.h"
#include "games/influence/format/format.h"
#include "games/influence/solver/skirmish.h"

#define HOW_TO_MOVE "x,y/link attacks along link 1 to 6, x,y+ grows, and end ends the phase"

static void unload(void *content)
{
	hexmap_free(&((HexMapContent *)content)->map);
	free(content);
}

static void *load(const Source *source, const Params *params, Diags *diags)
{
	HexMapContent *content = NEW(HexMapContent);
	Dialect dialect;
	bool sound = hexmap_dialect(params, &dialect, diags) &&
		     hexmap_read(&content->map, source, &dialect, diags);
	Lineup *lineup = &content->lineup;
	*lineup = lineup_default(content->map.teams, AGENT_NORMAL);
	if (!sound || !lineup_read(lineup, params, diags)) {
		unload(content);
		return NULL;
	}
	if (!lineup->rounds && !lineup_people(lineup))
		lineup->rounds = UNATTENDED_ROUNDS;
	return content;
}

static void take_samples(HexMapState *state)
{
	const Battle *battle = &state->battle;
	for (int team = 1; team <= battle->map.teams; team++)
		PUSH(state->samples, state->sample_count, battle->held[team]);
}

static void *start(const void *loaded, uint64_t seed)
{
	const HexMapContent *content = loaded;
	HexMapState *state = NEW(HexMapState);
	state->battle = battle_start(&content->map, &content->lineup);
	state->opening = battle_copy(&state->battle);
	state->seed = seed;
	state->start = &content->map;
	take_samples(state);
	return state;
}

static void *copy(const void *data)
{
	const HexMapState *state = data;
	HexMapState *twin = mem_copy(state, sizeof *state);
	twin->battle = battle_copy(&state->battle);
	twin->opening = battle_copy(&state->opening);
	twin->samples = CLONE(state->samples, state->sample_count);
	twin->events = CLONE(state->events, state->event_count);
	twin->plan = (Orders){0};
	twin->thought = NULL;
	return twin;
}

static void release(void *data)
{
	HexMapState *state = data;
	computer_forget(state);
	battle_free(&state->battle);
	battle_free(&state->opening);
	free(state->samples);
	free(state->events);
	free(state);
}

static void open_turn(HexMapState *state)
{
	const Battle *battle = &state->battle;
	if (battle->round != state->opening.round)
		take_samples(state);

	battle_assign(&state->opening, battle);
	state->made = 0;
	computer_forget(state);
}

static Event begin_event(const Battle *battle, Order order)
{
	Event event = {order, order.team ? order.team : battle->team, battle->round,
		       order_target(&battle->map, order), .saw_from = ~0U};
	if (order.kind != ORDER_ATTACK && order.kind != ORDER_GROW)
		return event;
	event.from = battle->map.hexes[order.cell];
	event.to = battle->map.hexes[event.target];
	event.saw_from = battle_witnesses(battle, order.cell);
	event.saw_to = battle_witnesses(battle, event.target);
	event.caught = battle_catches(battle, event.target);
	return event;
}

static MoveResult apply(void *data, const char *move, const char **why)
{
	HexMapState *state = data;
	Battle *battle = &state->battle;
	Order order;
	*why = order_parse(&battle->map, move, &order) ? order_refuse(battle, order) : HOW_TO_MOVE;
	if (*why)
		return MOVE_ILLEGAL;

	Event event = begin_event(battle, order);
	event.taken = order_obey(battle, order, state->seed);
	event.caught *= event.taken;
	event.ends_turn = battle->team != state->opening.team;
	PUSH(state->events, state->event_count, event);
	state->made += !order_is_declaration(order);
	if (event.ends_turn || order.kind == ORDER_RESIGN)
		open_turn(state);
	return MOVE_DONE;
}

static const char *stamp(const void *data, int seat, char move[MOVE_SIZE])
{
	const HexMapState *state = data;
	const Battle *battle = &state->battle;
	Order order;
	bool parsed = order_parse(&battle->map, move, &order);
	if (battle->phase == PHASE_OVER)
		return NULL;
	if (!parsed || order.dice)
		return HOW_TO_MOVE;
	if (order.team && order.team != seat)
		return "you can't speak for another team";
	if (order.kind == ORDER_CLAIM && !hexmap_state_may_claim(state, seat))
		return "nobody has offered to resign";

	if (order_is_declaration(order))
		order.team = seat;
	else if (order.kind == ORDER_ATTACK && order.cell != NO_HEX && battle->lineup->fresh_dice)
		order.dice = order_draw_dice();
	else
		return NULL;
	order_spell(&battle->map, order, move);
	return NULL;
}

/* Records are kept apart by the strongest opponent in the game. */
static const char *tag_of(const HexMapState *state)
{
	const Lineup *lineup = state->battle.lineup;
	Agent strongest = AGENT_PERSON;
	for (int team = 1; team <= lineup->teams; team++)
		if (state->samples[team - 1].cells &&
		    !(lineup_side_of(lineup, team) & lineup_people(lineup)))
			strongest = MAX(strongest, lineup->agents[team]);

	return strongest == AGENT_PERSON ? "hot-seat" : lineup_agent_name(strongest);
}

static Result result_of(const void *data, int seat)
{
	const HexMapState *state = data;
	const Battle *battle = &state->battle;
	Result result = {STATUS_PLAYING, .score = battle->round};
	snprintf(result.progress, sizeof result.progress, "round %d", battle->round);
	bool over = battle->phase == PHASE_OVER;
	if (!over && (seat == NO_SEAT || battle_side_holds(battle, seat).cells))
		return result;

	bool won = over && lineup_allied(battle->lineup, seat, battle->winner);
	bool drawn = over && (!battle->winner || seat == NO_SEAT);
	result.status = drawn ? STATUS_DRAWN : won ? STATUS_WON : STATUS_LOST;
	snprintf(result.tag, sizeof result.tag, "%s%s%s",
		 seat == NO_SEAT ? "watched" : tag_of(state),
		 battle->lineup->no_undo ? ", no undo" : "",
		 battle->lineup->twists[seat] ? ", twists" : "");
	return result;
}

static void describe(const void *data, char text[SENTENCE_SIZE])
{
	const HexMapState *state = data;
	const Battle *battle = &state->battle;
	int cells = battle->held[battle->team].cells;
	if (battle->phase == PHASE_OVER)
		words_for_verdict(state, text);
	else if (battle->lineup->fog)
		snprintf(text, SENTENCE_SIZE, "round %d, %c to move", battle->round,
			 team_letter(battle->team));
	else if (battle->phase == PHASE_GROW)
		snprintf(text, SENTENCE_SIZE, "round %d, %c to grow by %d", battle->round,
			 team_letter(battle->team), battle->to_grow);
	else
		snprintf(text, SENTENCE_SIZE, "round %d, %c to attack, with %d cell%s",
			 battle->round, team_letter(battle->team), cells, str_plural(cells));
}

typedef enum { REPORT_HOLDER, REPORT_LINKS, REPORT_MOST } CellReport;

/* The holder of a cell in the fog is an empty list. */
static json_t *report_cell(const Battle *battle, int seat, Point at, CellReport what)
{
	Hex hex = hexmap_get(&battle->map, at);
	if (!hex.max)
		return json_null();
	if (what == REPORT_MOST)
		return json_integer(hex.max);
	if (what == REPORT_HOLDER &&
	    (seat == NO_SEAT || battle_sees(battle, seat, hexmap_index(&battle->map, at))))
		return json_pack("[ii]", hex.team, hex.value);
	json_t *list = json_array();
	for (unsigned rest = what == REPORT_LINKS ? hex.links : 0; rest; rest &= rest - 1)
		json_array_append_new(list, json_integer(link_first(rest) + 1));
	return list;
}

static json_t *report_rows(const Battle *battle, int seat, CellReport what)
{
	json_t *rows = json_array();
	for (Point at = {0, 0}; at.y < battle->map.height; at.y++) {
		json_t *row = json_array();
		for (at.x = 0; at.x < battle->map.width; at.x++)
			json_array_append_new(row, report_cell(battle, seat, at, what));
		json_array_append_new(rows, row);
	}
	return rows;
}

/* Fog hides none of this, from a person either. */
static void report_setting(const void *state, json_t *object)
{
	const Battle *battle = &((const HexMapState *)state)->battle;
	int rounds = battle->lineup->rounds;
	json_object_set_new(object, "links", report_rows(battle, NO_SEAT, REPORT_LINKS));
	json_object_set_new(object, "most", report_rows(battle, NO_SEAT, REPORT_MOST));
	json_object_set_new(object, "rounds", rounds ? json_integer(rounds) : json_null());
}

static void report(const void *state, int seat, json_t *object)
{
	const Battle *battle = &((const HexMapState *)state)->battle;
	bool hidden = battle->lineup->fog && seat != NO_SEAT &&
		      !lineup_allied(battle->lineup, seat, battle->team);
	json_object_update_new(
		object,
		json_pack("{ss so si ss si si so}", "status",
			  battle->phase == PHASE_OVER ? "over" : "playing", "winner",
			  battle->winner ? json_integer(battle->winner) : json_null(), "team",
			  battle->team, "phase", battle->phase == PHASE_GROW ? "grow" : "attack",
			  "to_grow", hidden ? 0 : battle->to_grow, "round", battle->round, "cells",
			  report_rows(battle, seat, REPORT_HOLDER)));
}

/* A hint is what `hard` would do. Only in a skirmish may it look at the dice, to find a win. */
static void hint(void *data, Work *work, Hint *advice)
{
	const HexMapState *state = data;
	const Battle *battle = &state->battle;
	bool skirmish = battle->lineup->skirmish;
	Orders orders =
		skirmish ? skirmish_find_win(battle, state->seed, HINT_STYLES, work) : (Orders){0};
	const char *warning = skirmish && !orders.count ? "No win is in sight. " : "";
	if (!orders.count)
		orders = hexmap_state_advice(state, AGENT_HARD);
	if (orders.count) {
		order_spell(&battle->map, orders.items[0], advice->move);
		words_for_advice(battle, orders.items[0], warning, advice->step);
	}
	free(orders.items);
}

static int to_move(const void *data)
{
	const Battle *battle = &((const HexMapState *)data)->battle;
	return battle->phase == PHASE_OVER ? NO_SEAT : battle->team;
}

/* A person whose team has no cell only watches. */
static Occupant occupant(const void *loaded, int seat)
{
	const HexMapContent *content = loaded;
	if (seat > content->map.teams || hexmap_missing_teams(&content->map) >> seat & 1)
		return SEAT_EMPTY;
	Agent agent = content->lineup.agents[seat];
	return agent == AGENT_PERSON    ? SEAT_HERE
	       : agent == AGENT_PROGRAM ? SEAT_PROGRAM
					: SEAT_COMPUTER;
}

static int relay_stage(const void *state)
{
	return ((const HexMapState *)state)->battle.round;
}

static const char *secrecy(const void *content)
{
	return ((const HexMapContent *)content)->lineup.fog ? "in fog" : NULL;
}

const Rules hexmap_rules = {
	.load = load,
	.unload = unload,
	.start = start,
	.copy = copy,
	.release = release,
	.to_move = to_move,
	.moves = hexmap_list_moves,
	.apply = apply,
	.stamp = stamp,
	.twists = lineup_twists,
	.chance = CHANCE_EACH_GAME,
	.result = result_of,
	.describe = describe,
	.report = report,
	.report_setting = report_setting,
	.narrate = hexmap_narrate,
	.hint = hint,
	.relay_stage = relay_stage,
	.occupant = occupant,
	.choose = computer_choose,
	.secrecy = secrecy,
	.resignation = "resign",
	.out_of_turn = "resign draw claim",
};
