#include "games/influence/rules/state.h"

#include "base/str.h"
#include "games/influence/format/format.h"
#include "games/influence/solver/opponent.h"

typedef struct {
	HexMap map;
	Lineup lineup;
} HexMapContent;

static const char *const ways[] = {"up-right",  "right", "down-right",
				   "down-left", "left",  "up-left"};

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
	if (!sound || (!params_get(params, "daily") && !lineup_read(lineup, params, diags))) {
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
	for (int team = content->map.teams; team >= 1; team--)
		if (content->lineup.agents[team] == AGENT_PERSON && state->battle.held[team].cells)
			state->viewer = team;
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
	twin->plan = (Orders){0};
	return twin;
}

static void release(void *data)
{
	HexMapState *state = data;
	battle_free(&state->battle);
	battle_free(&state->opening);
	free(state->samples);
	free(state->plan.items);
	free(state);
}

static void open_turn(HexMapState *state)
{
	const Battle *battle = &state->battle;
	if (battle->round != state->opening.round)
		take_samples(state);
	if (battle->lineup->agents[battle->team] == AGENT_PERSON)
		state->viewer = battle->team;
	battle_assign(&state->opening, battle);
	state->made = state->plan.count = 0;
}

static MoveResult apply(void *data, const char *move, const char **why)
{
	HexMapState *state = data;
	Battle *battle = &state->battle;
	Order order;
	*why = order_parse(&battle->map, move, &order)
		       ? order_refuse(battle, order)
		       : "x,y/link attacks along link 1 to 6, x,y+ grows, and end ends the phase";
	if (*why)
		return MOVE_ILLEGAL;

	state->last = (LastOrder){.order = order, .team = battle->team};
	if (order.kind == ORDER_ATTACK) {
		state->last.from = battle->map.hexes[order.cell];
		state->last.to = battle->map.hexes[order.cell + battle->map.step[order.link]];
	}
	state->last.taken = order_obey(battle, order, state->seed);
	state->made++;
	if (battle->team != state->opening.team)
		open_turn(state);
	return MOVE_DONE;
}

/* Whether any person is on the side of that team. */
static bool has_person(const Lineup *lineup, int team)
{
	for (int other = 1; other <= lineup->teams; other++)
		if (lineup->agents[other] == AGENT_PERSON && lineup_allied(lineup, team, other))
			return true;
	return false;
}

bool hexmap_state_is_over(const HexMapState *state)
{
	const Battle *battle = &state->battle;
	if (battle->phase == PHASE_OVER || !state->viewer)
		return battle->phase == PHASE_OVER;
	for (int team = 1; team <= battle->map.teams; team++)
		if (battle->held[team].cells && has_person(battle->lineup, team))
			return false;
	return true;
}

bool hexmap_state_shows(const HexMapState *state, int cell)
{
	return !state->viewer || battle_sees(&state->battle, state->viewer, cell);
}

/* Records go by the strongest opponent met. */
static const char *tag_of(const HexMapState *state)
{
	const Lineup *lineup = state->battle.lineup;
	Agent strongest = AGENT_PERSON;
	for (int team = 1; team <= lineup->teams; team++)
		if (!has_person(lineup, team) && state->samples[team - 1].cells)
			strongest = MAX(strongest, lineup->agents[team]);
	if (!state->viewer)
		return "watched";
	return strongest == AGENT_PERSON ? "hot-seat" : lineup_agent_name(strongest);
}

static Outcome outcome(const void *data)
{
	const HexMapState *state = data;
	const Battle *battle = &state->battle;
	Outcome result = {STATUS_PLAYING, .score = battle->round};
	if (!hexmap_state_is_over(state))
		return result;
	if (battle->phase == PHASE_OVER && (!battle->winner || !state->viewer))
		result.status = STATUS_DRAWN;
	else if (battle->winner && has_person(battle->lineup, battle->winner))
		result.status = STATUS_WON;
	else
		result.status = STATUS_LOST;
	snprintf(result.tag, sizeof result.tag, "%s", tag_of(state));
	return result;
}

void hexmap_state_verdict(const HexMapState *state, char text[SENTENCE_SIZE])
{
	const Battle *battle = &state->battle;
	char winners[2 * MOST_TEAMS + 1] = "";
	int size = 0;
	for (int team = 1; battle->winner && team <= battle->map.teams; team++)
		if (lineup_allied(battle->lineup, team, battle->winner))
			size += sprintf(winners + size, "%s%c", size ? "+" : "", team_letter(team));
	if (size)
		snprintf(text, SENTENCE_SIZE, "%s win%s in round %d", winners, size > 1 ? "" : "s",
			 battle->round);
	else
		snprintf(text, SENTENCE_SIZE, "%s in round %d",
			 battle->phase == PHASE_OVER ? "a draw" : "wiped out", battle->round);
}

static void describe(const void *data, char text[SENTENCE_SIZE])
{
	const HexMapState *state = data;
	const Battle *battle = &state->battle;
	int cells = battle->held[battle->team].cells;
	if (battle->phase == PHASE_OVER)
		hexmap_state_verdict(state, text);
	else if (battle->phase == PHASE_GROW)
		snprintf(text, SENTENCE_SIZE, "round %d, %c to grow by %d", battle->round,
			 team_letter(battle->team), battle->to_grow);
	else
		snprintf(text, SENTENCE_SIZE, "round %d, %c to attack, with %d cell%s",
			 battle->round, team_letter(battle->team), cells, str_plural(cells));
}

static json_t *report_cells(const HexMap *map)
{
	json_t *rows = json_array();
	for (Point at = {0, 0}; at.y < map->height; at.y++) {
		json_t *row = json_array();
		for (at.x = 0; at.x < map->width; at.x++) {
			Hex hex = hexmap_get(map, at);
			json_array_append_new(row, hex.max ? json_pack("[ii]", hex.team, hex.value)
							   : json_null());
		}
		json_array_append_new(rows, row);
	}
	return rows;
}

static void report(const void *state, json_t *object)
{
	const Battle *battle = &((const HexMapState *)state)->battle;
	json_object_update_new(
		object,
		json_pack("{ss so si ss si si so}", "status",
			  battle->phase == PHASE_OVER ? "over" : "playing", "winner",
			  battle->winner ? json_integer(battle->winner) : json_null(), "team",
			  battle->team, "phase", battle->phase == PHASE_GROW ? "grow" : "attack",
			  "to_grow", battle->to_grow, "round", battle->round, "cells",
			  report_cells(&battle->map)));
}

Orders hexmap_state_advice(const HexMapState *state, Agent agent)
{
	Orders orders = {0};
	Battle battle = battle_copy(&state->battle);
	if (battle.phase != PHASE_OVER)
		opponent_play(&battle, agent, ~state->seed, &orders);
	battle_free(&battle);
	return orders;
}

static void hint(void *state, Work *work, Hint *advice)
{
	(void)work;
	const Battle *battle = &((HexMapState *)state)->battle;
	const HexMap *map = &battle->map;
	Orders orders = hexmap_state_advice(state, AGENT_HARD);
	if (!orders.count)
		return;
	Order order = orders.items[0];
	free(orders.items);
	order_spell(map, order, advice->move);
	if (order.kind == ORDER_END) {
		snprintf(advice->step, SENTENCE_SIZE, "%s",
			 battle->phase == PHASE_GROW
				 ? "The front is full: end the turn."
				 : "No attack is worth its cost: end them, and grow.");
		return;
	}
	const Hex *from = &map->hexes[order.cell];
	if (order.kind == ORDER_GROW)
		snprintf(advice->step, SENTENCE_SIZE, "Give %d point%s to this %d.", order.points,
			 str_plural(order.points), from->value);
	else
		snprintf(advice->step, SENTENCE_SIZE, "Attack this %d, %s from your %d.",
			 from[map->step[order.link]].value, ways[order.link], from->value);
}

static void explain_attack(const Battle *battle, Order order, FILE *out)
{
	const Hex *from = &battle->map.hexes[order.cell];
	Hex to = from[battle->map.step[order.link]];
	Forecast forecast = battle_forecast(*from, to);
	char move[MOVE_SIZE];
	order_spell(&battle->map, order, move);
	fprintf(out, "%s: your %d attacks ", move, from->value);
	if (to.team)
		fprintf(out, "%c's ", team_letter(to.team));
	else
		fputs("a neutral ", out);
	fprintf(out, "%d, %s; %d%% to take.\n", to.value, ways[order.link], forecast.chance);
}

/* The picture has no coordinates, and a screen reader can make nothing of it. */
static void explain(const void *state, FILE *out)
{
	const Battle *battle = &((const HexMapState *)state)->battle;
	const HexMap *map = &battle->map;
	fputs("x,y/link attacks, x,y+ grows, and end ends the phase.\n", out);
	for (int cell = 0; cell < map->count && !hexmap_state_is_over(state); cell++) {
		Point at = hexmap_point(map, cell);
		if (!battle_refuse_growth(battle, cell, 1))
			fprintf(out, "%d,%d+: your %d%s grows.\n", at.x, at.y,
				map->hexes[cell].value,
				battle_fronts_of(battle, cell) ? " at the front" : "");
		for (HexLink link = 0; link < LINKS; link++)
			if (!battle_refuse_attack(battle, cell, link))
				explain_attack(battle, (Order){ORDER_ATTACK, cell, link, 0}, out);
	}
}

static bool computer_to_move(const void *data)
{
	const HexMapState *state = data;
	const Battle *battle = &state->battle;
	return battle->lineup->agents[battle->team] != AGENT_PERSON && !hexmap_state_is_over(state);
}

static void computer_choose(void *data, char move[MOVE_SIZE])
{
	HexMapState *state = data;
	const Battle *battle = &state->battle;
	if (!state->plan.count) {
		Battle rehearsal = battle_copy(&state->opening);
		opponent_play(&rehearsal, battle->lineup->agents[battle->team], state->seed,
			      &state->plan);
		battle_free(&rehearsal);
	}
	/* A turn that another release began may have left the plan. */
	Order order = {.kind = ORDER_END};
	if (state->made < state->plan.count &&
	    !order_refuse(battle, state->plan.items[state->made]))
		order = state->plan.items[state->made];
	order_spell(&battle->map, order, move);
}

const Rules hexmap_rules = {
	.load = load,
	.unload = unload,
	.start = start,
	.copy = copy,
	.release = release,
	.apply = apply,
	.uses_chance = true,
	.outcome = outcome,
	.describe = describe,
	.report = report,
	.hint = hint,
	.explain = explain,
	.computer_to_move = computer_to_move,
	.computer_choose = computer_choose,
};
