/* The table through which the engine plays a map. Its state is a HexMapState, and a seat a team. */
#include "games/influence/rules/state.h"

#include "base/str.h"
#include "games/influence/format/format.h"
#include "games/influence/rules/words.h"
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
	if (!lineup->rounds && !lineup_persons(lineup))
		lineup->rounds = UNATTENDED_ROUNDS;
	return content;
}

static void take_samples(HexMapState *state)
{
	const Battle *battle = &state->battle;
	for (int team = 1; team <= battle->map.teams; team++)
		PUSH(state->samples, state->sample_count,
		     (Sample){battle->held[team].cells, battle->held[team].strength});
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
	Event event = {order, order.team ? order.team : battle->team, .round = battle->round};
	if (order.kind == ORDER_ATTACK || order.kind == ORDER_GROW) {
		event.from = battle->map.hexes[order.cell];
		event.saw_from = battle_witnesses(battle, order.cell);
	} else {
		event.saw_from = ~0U;
	}
	if (order.kind == ORDER_ATTACK) {
		int target = order.cell + battle->map.step[order.link];
		event.to = battle->map.hexes[target];
		event.caught = battle_catches(battle, target);
		event.saw_to = battle_witnesses(battle, target);
	}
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

/* Whether any person is on the side of that team. */
static bool has_person(const Lineup *lineup, int team)
{
	for (int other = 1; other <= lineup->teams; other++)
		if (lineup->agents[other] == AGENT_PERSON && lineup_allied(lineup, team, other))
			return true;
	return false;
}

/* Records go by the strongest opponent met. */
static const char *tag_of(const HexMapState *state)
{
	const Lineup *lineup = state->battle.lineup;
	Agent strongest = AGENT_PERSON;
	for (int team = 1; team <= lineup->teams; team++)
		if (!has_person(lineup, team) && state->samples[team - 1].cells)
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
	if (!over &&
	    (seat == NO_SEAT || battle->held[seat].cells || battle_side_holds(battle, seat).cells))
		return result;

	if (over && (!battle->winner || seat == NO_SEAT))
		result.status = STATUS_DRAWN;
	else
		result.status = over && lineup_allied(battle->lineup, seat, battle->winner)
					? STATUS_WON
					: STATUS_LOST;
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
		hexmap_state_verdict(state, text);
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

typedef json_t *CellReport(const Battle *battle, int seat, int cell);

/* Rows, with null where there is no cell. */
static json_t *report_rows(const Battle *battle, int seat, CellReport *report_one)
{
	const HexMap *map = &battle->map;
	json_t *rows = json_array();
	for (Point at = {0, 0}; at.y < map->height; at.y++) {
		json_t *row = json_array();
		for (at.x = 0; at.x < map->width; at.x++)
			json_array_append_new(
				row, hexmap_get(map, at).max
					     ? report_one(battle, seat, hexmap_index(map, at))
					     : json_null());
		json_array_append_new(rows, row);
	}
	return rows;
}

/* A cell in the fog is an empty list. */
static json_t *report_cell(const Battle *battle, int seat, int cell)
{
	Hex hex = battle->map.hexes[cell];
	return seat == NO_SEAT || battle_sees(battle, seat, cell)
		       ? json_pack("[ii]", hex.team, hex.value)
		       : json_array();
}

static json_t *report_links(const Battle *battle, int seat, int cell)
{
	(void)seat;
	json_t *links = json_array();
	for (unsigned rest = battle->map.hexes[cell].links; rest; rest &= rest - 1)
		json_array_append_new(links, json_integer(link_first(rest) + 1));
	return links;
}

static json_t *report_most(const Battle *battle, int seat, int cell)
{
	(void)seat;
	return json_integer(battle->map.hexes[cell].max);
}

/* Fog hides none of this, from a person either. */
static void report_setting(const void *state, json_t *object)
{
	const Battle *battle = &((const HexMapState *)state)->battle;
	int rounds = battle->lineup->rounds;
	json_object_update_new(
		object, json_pack("{so so so}", "links", report_rows(battle, NO_SEAT, report_links),
				  "most", report_rows(battle, NO_SEAT, report_most), "rounds",
				  rounds ? json_integer(rounds) : json_null()));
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
			  report_rows(battle, seat, report_cell)));
}

static void explain(const Battle *battle, Order order, const char *warning,
		    char text[SENTENCE_SIZE])
{
	if (order.kind == ORDER_END) {
		snprintf(text, SENTENCE_SIZE, "%s%s", warning,
			 battle->phase == PHASE_GROW
				 ? "The front is full: end the turn."
				 : "No attack is worth its cost: end them, and grow.");
		return;
	}
	const Hex *from = &battle->map.hexes[order.cell];
	if (order.kind == ORDER_GROW)
		snprintf(text, SENTENCE_SIZE, "%sGive %d point%s to this %d.", warning,
			 order.points, str_plural(order.points), from->value);
	else
		snprintf(text, SENTENCE_SIZE, "%sAttack this %d, %s from your %d.", warning,
			 from[battle->map.step[order.link]].value, words_for_link(order.link),
			 from->value);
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
		explain(battle, orders.items[0], warning, advice->step);
	}
	free(orders.items);
}

static void take_attack(const Battle *battle, Order order, MoveFn *take, void *context)
{
	const Hex *from = &battle->map.hexes[order.cell];
	Hex to = from[battle->map.step[order.link]];
	char move[MOVE_SIZE];
	char meaning[SENTENCE_SIZE];
	order_spell(&battle->map, order, move);
	const char owner[] = {team_letter(to.team), '\'', 's', '\0'};
	snprintf(meaning, sizeof meaning, "%s: your %d attacks %s %d, %s; %d%% to take.", move,
		 from->value, to.team ? owner : "a neutral", to.value, words_for_link(order.link),
		 battle_forecast(*from, to).chance);
	take(context, move, meaning);
}

static void take_growth(const Battle *battle, int cell, MoveFn *take, void *context)
{
	char move[MOVE_SIZE];
	char meaning[SENTENCE_SIZE];
	order_spell(&battle->map, (Order){ORDER_GROW, cell, .points = 1}, move);
	snprintf(meaning, sizeof meaning, "%s: your %d%s grows.", move,
		 battle->map.hexes[cell].value,
		 battle_fronts_of(battle, cell) ? " at the front" : "");
	take(context, move, meaning);
}

static int to_move(const void *data)
{
	const Battle *battle = &((const HexMapState *)data)->battle;
	return battle->phase == PHASE_OVER ? NO_SEAT : battle->team;
}

static void list_moves(const void *data, MoveFn *take, void *context)
{
	const Battle *battle = &((const HexMapState *)data)->battle;
	if (battle->phase == PHASE_OVER)
		return;
	take(context, "end",
	     "x,y/link attacks, x,y+ grows, and end ends the phase. At any time, resign gives up "
	     "and draw offers a draw.");
	for (int cell = 0; cell < battle->map.count; cell++) {
		if (!battle_refuse_growth(battle, cell, 1))
			take_growth(battle, cell, take, context);
		for (HexLink link = 0; link < LINKS; link++)
			if (!battle_refuse_attack(battle, cell, link))
				take_attack(battle, order_attack(cell, link), take, context);
	}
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
	.moves = list_moves,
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
